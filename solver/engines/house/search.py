"""The backward half of the house-rule search: finds the last steps that make a value from a part of the hand."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from math import prod

from solver.engines.exact import Step
from solver.engines.house.tables import MAX_VALUES, Table, Tables, complexity
from solver.engines.splits import Split, split_hand
from solver.operators import OPERATORS
from solver.puzzle import Hand
from solver.ratios import ANY, Operands, Ratio

# A starting value, and the unary operators that turn it into the wanted value, outermost first.
Origin = tuple[Ratio, tuple[str, ...]]
# An operator, whether the known operand is on its left, and the inverse that gives the other operand.
_Inverse = tuple[str, bool, Callable[[Ratio, Ratio], Operands]]

_WORK_PER_SPLIT = 6  # What a split counts for against the deadline, beyond its values.
_STEPS_AT_ONCE = 10_000
_QUERIES_PER_VALUE = 2  # A part gets a table after this many queries for each value of its largest sub-part.
_MAX_TRIAL_OPERANDS = 8  # How many values of y are tried for a step such as 0 × y or 1^y, if y's part has a table.


class HouseSearch:
    """Finds what any part of a hand can make under one set of rules. The tables are freed with the instance."""

    def __init__(self, tables: Tables, *, lists_every_step: bool = False) -> None:
        self.tables, self._lists_every_step, rules = tables, lists_every_step, tables.rules
        can_negate_decimals = not (rules.bans_fractions and "decimals" in rules)
        self._ignores_signs = "minus" in rules and "whole" not in rules and can_negate_decimals
        has_only_integers = rules.bans_fractions or "no /" in rules
        self._only_integers = has_only_integers and not (rules.has_limits or "decimals" in rules)
        # For each side that the smaller part may take: the inverses of the classic operators, then of the others.
        self._inverses = {
            side: (self._list_inverses(side, True), self._list_inverses(side, False)) for side in (True, False, None)
        }
        self._known: dict[tuple[Hand, Ratio], bool] = {}
        self._query_counts: Counter[Hand] = Counter()

    def _list_inverses(self, small_on_left: bool | None, classic: bool) -> list[_Inverse]:
        """`small_on_left` is None if the order is free. Knowing the left operand, the inverse gives the right one."""
        return [
            (entry.name, on_left, entry.moves.backward[1 if on_left else 0])
            for entry in self.tables.binary
            if bool(entry.rule) != classic
            for on_left in (False, True)
            if on_left is small_on_left or (small_on_left is None and not (on_left and entry.commutative))
        ]

    def reaches(self, part: Hand, value: Ratio) -> bool:
        if table := self._table_if_worthwhile(part):
            return value in table.values
        if self._ignores_signs:  # With unary minus, a part that makes a value also makes its negation.
            value = abs(value[0]), value[1]
        if (known := self._known.get((part, value))) is None:
            if len(self._known) > MAX_VALUES // 10:
                self._known.clear()
            self._query_counts[part] += 1
            known = self._known[part, value] = self._search_for_value(part, value)
        return known

    def _search_for_value(self, part: Hand, value: Ratio) -> bool:
        if self._only_integers and (value[1] > 1 or abs(value[0]) >= self._upper_bound(part)):
            return False
        return any(self.reaches(smaller, value) for smaller in self.tables.drop_one_number(part)) or any(
            self.tables.literals.find(part, origin) or any(self.last_steps(part, origin))
            for origin, _ in self.undo_unary_steps(value)
            if origin[0] >= 0 or not self._ignores_signs
        )

    def _upper_bound(self, part: Hand) -> int:
        """A bound on a part's values without fractions: a classic step on a and b makes less than (a + 1)(b + 1)."""
        least_factor = 10 if self.tables.joins else 0  # Each joined digit multiplies the bound by 10.
        return prod(max(number + 1, least_factor) for number in part)

    def _table_if_worthwhile(self, part: Hand) -> Table | None:
        if table := self.tables.built.get(part):
            return table
        if len(part) > 2:
            largest = self.tables.built.get(split_hand(part, self.tables.ordered)[0][1])
            if not largest or self._query_counts[part] < _QUERIES_PER_VALUE * len(largest.values):
                return None
            if not self.tables.has_room_to_grow(part, len(largest.values)):
                return None
        return self.tables.get_table(part)

    def undo_unary_steps(self, value: Ratio) -> list[Origin]:
        """Lists the value itself, and every value that unary steps turn into it: 6 comes from 3! and from √36."""
        found: list[Origin] = [(value, ())]
        seen = {value}
        for result, chain in found:
            if not self.tables.allows(result):
                continue
            for entry in self.tables.unary:
                for operand in entry.moves.backward[0](result) or ():
                    if operand not in seen:
                        seen.add(operand)
                        found.append((operand, (*chain, entry.name)))
        return found

    def last_steps(self, part: Hand, target: Ratio) -> Iterator[Step]:
        """The binary steps that make the target from a part."""
        if not self.tables.allows(target):
            return
        for _, same_size in groupby(split_hand(part, self.tables.ordered), key=lambda split: len(split[0])):
            proposed = (step for split in same_size for step in self._propose_steps(split, target))
            while candidates := list(islice(proposed, _STEPS_AT_ONCE)):
                # Small integers are the likeliest to be reachable, so trying them first finds easy solutions quickly.
                candidates.sort(key=lambda candidate: complexity(candidate[1]))
                self.tables.deadline.check(len(candidates))
                for large, y, step in candidates:
                    if self.reaches(large, y):
                        yield step

    def _propose_steps(self, split: Split, target: Ratio) -> Iterator[tuple[Hand, Ratio, Step]]:
        """Each step that would make the target, with the value that it needs from the larger part."""
        small, large, small_on_left = split
        small_table, large_table = self.tables.get_table(small), self._table_if_worthwhile(large)
        self.tables.deadline.check(_WORK_PER_SPLIT + len(small_table.values))
        classic, others = self._inverses[small_on_left]
        if large_table and target[0]:
            promising = small_table.filter_operands(large_table, target)
        else:
            promising = small_table.simplest_first
        for inverses, xs in (classic, promising), (others, small_table.simplest_first):
            if not xs:
                continue
            for name, on_left, undo in inverses:
                for x in xs:
                    if (ys := undo(target, x)) is ANY:
                        ys = self._try_operands(name, x, on_left, large, target)
                    for y in ys:
                        if not large_table or y in large_table.values:
                            yield large, y, (name, small, x, large, y) if on_left else (name, large, y, small, x)

    def _try_operands(self, name: str, x: Ratio, on_left: bool, part: Hand, target: Ratio) -> tuple[Ratio, ...]:
        """Finds a few values y of a part by trial, for a step with no inverse, such as 0 × y = 0 or 1^y = 1."""
        forward = OPERATORS[name].moves.forward
        matches = (y for y in self.tables.iter_values(part) if (forward(x, y) if on_left else forward(y, x)) == target)
        if self._lists_every_step:
            return tuple(matches)
        return tuple(islice(matches, _MAX_TRIAL_OPERANDS if part in self.tables.built else 1))
