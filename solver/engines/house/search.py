"""Backwards: which last steps make a value from a part of the hand."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from math import prod

from solver.engines.exact import Split, Step, splits
from solver.engines.house.tables import ROOM, Table, Tables, complexity
from solver.errors import Deadline
from solver.operators import OPERATORS
from solver.puzzle import Hand
from solver.ratios import ANY, Operands, Ratio
from solver.rules import Rules

# A value, and the unary operators that lead from it to another, outermost first.
Origin = tuple[Ratio, tuple[str, ...]]
# An operator, whether the known operand is its left one, and what gives the other from the result.
_Inverse = tuple[str, bool, Callable[[Ratio, Ratio], Operands]]

_ASKS_PER_VALUE = 2  # A part gets a table once it has been asked about as often as would have paid for one.
_GROWTH = 100  # More than one further number multiplies a table by, for each number in the part.
_ABSORBED = 8  # How many of a small part's values are offered for 0 × y or 1^y.


class HouseSearch:
    """Says what the parts of one hand make under one set of rules. Its tables go when it does."""

    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline) -> None:
        self.hand, self.rules, self._deadline = hand, rules, deadline
        self.tables = Tables(rules, deadline)
        self._ignores_signs = "minus" in rules and "whole" not in rules
        self._only_integers = not rules.has_limits and ("whole" in rules or "no /" in rules)
        # By where the smaller part stands: the inverses that `may_meet` speaks for, then the others.
        self._inverses = {side: (self._undoing(side, True), self._undoing(side, False)) for side in (True, False, None)}
        self._known: dict[tuple[Hand, Ratio], bool] = {}
        self._asks: Counter[Hand] = Counter()

    def _undoing(self, small_on_left: bool | None, classic: bool) -> list[_Inverse]:
        return [
            (entry.name, on_left, entry.moves.backward[on_left])
            for entry in self.tables.binary
            if bool(entry.rule) != classic
            for on_left in (False, True)
            if on_left is small_on_left or (small_on_left is None and not (on_left and entry.commutative))
        ]

    def reaches(self, part: Hand, value: Ratio) -> bool:
        if table := self._table_if_worthwhile(part):
            return value in table.values
        if self._ignores_signs:  # Whatever makes a value makes its opposite, with minus signs on the operands.
            value = abs(value[0]), value[1]
        if (known := self._known.get((part, value))) is None:
            if len(self._known) > ROOM // 4:
                self._known.clear()
            self._asks[part] += 1
            known = self._known[part, value] = self._is_made(part, value)
        return known

    def _is_made(self, part: Hand, value: Ratio) -> bool:
        if self._only_integers and (value[1] > 1 or abs(value[0]) >= self._ceiling(part)):
            return False
        return any(self.reaches(smaller, value) for smaller in self.tables.fewer(part)) or any(
            self.tables.is_written(part, origin) or any(self.last_steps(part, origin))
            for origin, _ in self.origins(value)
            if origin[0] >= 0 or not self._ignores_signs
        )

    def _ceiling(self, part: Hand) -> int:
        """Without fractions, no classic step makes (a + 1)(b + 1) of a and b, and no two digits join to 10 × 10."""
        return prod(max(number + 1, 10 * self.tables.joins) for number in part)

    def _table_if_worthwhile(self, part: Hand) -> Table | None:
        if table := self.tables.built.get(part):
            return table
        if len(part) > 2:
            largest = self.tables.built.get(splits(part, self.tables.ordered)[0][1])
            if not largest or self._asks[part] < _ASKS_PER_VALUE * len(largest.values):
                return None
            if self.tables.held + _GROWTH * len(part) * len(largest.values) > ROOM // 2:
                return None
        return self.tables.of(part)

    def origins(self, value: Ratio) -> list[Origin]:
        """The value itself, and every value from which unary steps lead to it."""
        found: list[Origin] = [(value, ())]
        seen = {value}
        for result, chain in found:
            for entry in self.tables.unary if self.tables.fits(result) else ():
                for operand in entry.moves.backward[0](result) or ():
                    if operand not in seen:
                        seen.add(operand)
                        found.append((operand, (*chain, entry.name)))
        return found

    def last_steps(self, part: Hand, target: Ratio) -> Iterator[Step]:
        """The binary steps that make the target from a part."""
        if not self.tables.fits(target):
            return
        for _, alike in groupby(splits(part, self.tables.ordered), key=lambda split: len(split[0])):
            wanted = [step for split in alike for step in self._candidates(split, target)]
            # Small whole values are the likeliest to be made, so a large hand finds what is easy quickly.
            wanted.sort(key=lambda candidate: complexity(candidate[1]))
            for large, y, step in wanted:
                if self.reaches(large, y):
                    yield step

    def _candidates(self, split: Split, target: Ratio) -> Iterator[tuple[Hand, Ratio, Step]]:
        """Each step that would make the target, with the value that it needs from the larger part."""
        small, large, small_on_left = split
        known, other = self.tables.of(small), self._table_if_worthwhile(large)
        self._deadline.check(6 + len(known.values))
        classic, others = self._inverses[small_on_left]
        promising = known.may_meet(other, target) if other and target[0] else known.simplest_first
        for inverses, xs in (classic, promising), (others, known.simplest_first):
            for name, on_left, undo in inverses if xs else ():
                for x in xs:
                    if (ys := undo(target, x)) is ANY:
                        ys = self._absorbed(name, x, on_left, large, target)
                    for y in ys:
                        if not other or y in other.values:
                            yield large, y, (name, small, x, large, y) if on_left else (name, large, y, small, x)

    def _absorbed(self, name: str, x: Ratio, on_left: bool, part: Hand, target: Ratio) -> tuple[Ratio, ...]:
        """Some values of a part that make the target with x, where working backwards cannot say which."""
        forward = OPERATORS[name].moves.forward
        matches = (y for y in self.tables.one_by_one(part) if (forward(x, y) if on_left else forward(y, x)) == target)
        return tuple(islice(matches, _ABSORBED if part in self.tables.built else 1))
