"""The search under house rules: tabulate the values of small parts, and work back from the target."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice, permutations
from math import inf, prod

from solver.engines.exact import Split, Step, splits
from solver.errors import Deadline, GaveUp
from solver.operators import OPERATORS
from solver.puzzle import Hand
from solver.ratios import ANY, LIMIT, Operands, Ratio
from solver.rules import Rules

# A value, and the unary operators that lead from it to another, outermost first.
Origin = tuple[Ratio, tuple[str, ...]]
# An operator, whether the known operand is its left one, and what gives the other from the result.
_Inverse = tuple[str, bool, Callable[[Ratio, Ratio], Operands]]

_ROOM = 1_000_000  # Values that one search may hold, at about 250 bytes each.
_ASKS_PER_VALUE = 2  # A part gets a table once it has been asked about as often as would have paid for one.
_ABSORBED = 8  # How many of the values that 0 × y or 1^y accepts are offered.


class _Table:
    def __init__(self, values: set[Ratio]) -> None:
        self.values = values

    @cached_property
    def simplest_first(self) -> list[Ratio]:
        return sorted(self.values, key=_complexity)

    @cached_property
    def sizes(self) -> list[Ratio]:
        return list(dict.fromkeys((abs(above), below) for above, below in self.simplest_first if above))

    @cached_property
    def floats(self) -> set[float]:
        return {abs(above) / below for above, below in self.values}

    def may_meet(self, other: "_Table", target: Ratio) -> list[Ratio]:
        """The values that might make a non-zero target with one of the other's, by + − × or ÷.

        Python rounds a quotient of integers correctly, so equal fractions are equal floats, and need no reducing.
        """
        floats, a, b = other.floats, abs(target[0]), target[1]
        sizes = [
            (c, d)
            for c, d in self.sizes
            if ((ad := a * d) + (bc := b * c)) / (bd := b * d) in floats
            or abs(ad - bc) / bd in floats
            or ad / bc in floats
            or bc / ad in floats
            or a * c / bd in floats
        ]
        if a / b in floats:
            sizes.append((0, 1))
        return [x for c, d in sizes for x in ((c, d), (-c, d))[: 1 + bool(c)] if x in self.values]


def _complexity(value: Ratio) -> tuple[bool, bool, int, int]:
    return value[1] > 1, value[0] < 0, abs(value[0]), value[1]


class HouseSearch:
    """Says what the parts of one hand make under one set of rules. Its tables go when it does."""

    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline) -> None:
        self.hand, self.rules, self.deadline = hand, rules, deadline
        self._ordered, self._whole, self._minus, self._joins, self._spare = (
            word in rules for word in ("in order", "whole", "minus", "joins", "spare")
        )
        self._minus &= not self._whole
        self._limit = LIMIT if rules.has_limits else inf
        self._only_integers = not rules.has_limits and (self._whole or "no /" in rules)
        allowed = [entry for entry in OPERATORS.values() if entry.is_allowed(rules)]
        self._unary = [(entry.name, entry.moves) for entry in allowed if entry.operands == 1]
        self._binary = [entry for entry in allowed if entry.operands == 2]
        # By where the smaller part stands: those that `may_meet` speaks for, then the others.
        self._inverses = {side: (self._undoing(side, True), self._undoing(side, False)) for side in (True, False, None)}
        self._tables: dict[Hand, _Table] = {}
        self._known: dict[tuple[Hand, Ratio], bool] = {}
        self._asks: Counter[Hand] = Counter()
        self._held = 0

    def _undoing(self, small_on_left: bool | None, classic: bool) -> list[_Inverse]:
        return [
            (entry.name, on_left, entry.moves.backward[on_left])
            for entry in self._binary
            if bool(entry.rule) != classic
            for on_left in (False, True)
            if on_left is small_on_left or (small_on_left is None and not (on_left and entry.commutative))
        ]

    def _fits(self, value: Ratio) -> bool:
        """Whether a step may have this value."""
        if self._whole:
            return value[1] == 1 and 0 < value[0] < self._limit
        return abs(value[0]) < self._limit > value[1]

    def fewer(self, part: Hand) -> Iterable[Hand]:
        """The part less one number, where numbers may be left unused."""
        if not self._spare or len(part) == 1:
            return ()
        # In order, a number between others is dropped from one side of a cut, so that only neighbours join.
        places = (0, len(part) - 1) if self._ordered else range(len(part))
        return dict.fromkeys(part[:place] + part[place + 1 :] for place in places)

    def is_written(self, part: Hand, value: Ratio) -> bool:
        """Whether the part is this value with no step at all."""
        if len(part) == 1:
            return value == (part[0], 1)
        if not self._joins or value[1] > 1 or not 10 ** (len(part) - 1) <= value[0] < 10 ** len(part):
            return False
        digits = map(int, str(value[0]))
        return tuple(digits if self._ordered else sorted(digits)) == part

    # Forwards.

    def wholes(self, part: Hand) -> Iterator[int]:
        """Every whole value of a part, some more than once, with no table for the part itself."""
        # No unary step makes a whole number of a fraction.
        for batch in self._batches(part):
            yield from (made for value in batch if value[1] == 1 for made, below in self._outcomes(value) if below == 1)
        for smaller in self.fewer(part):
            yield from (above for above, below in self._table(smaller).values if below == 1)

    def _batches(self, part: Hand) -> Iterator[Iterable[Ratio]]:
        """The values of a part before any unary step, using all of its numbers or those that its sides do."""
        yield self._written(part)
        for small, large, small_on_left in splits(part, self._ordered):
            many, on_left = self._table(large).values, None if small_on_left is None else not small_on_left
            for value in self._table(small).values:
                yield self._combined(many, value, on_left)

    def _lazy_values(self, part: Hand) -> Iterator[Ratio]:
        """Every value of a part, some more than once. The first come before any table is built."""
        for value in self._written(part):
            yield from self._outcomes(value)
        for small, large, small_on_left in splits(part, self._ordered):
            for y in self._some_values(large):
                for value in self._combined(self._table(small).simplest_first, y, small_on_left):
                    yield from self._outcomes(value)
        for smaller in self.fewer(part):
            yield from self._some_values(smaller)

    def _some_values(self, part: Hand) -> Iterator[Ratio]:
        if part not in self._tables and len(part) > 2:
            yield from islice(self._lazy_values(part), _ABSORBED)
        yield from self._table(part).simplest_first

    def _written(self, part: Hand) -> Iterator[Ratio]:
        if len(part) == 1:
            yield part[0], 1
        elif self._joins and max(part) < 10:
            for digits in [part] if self._ordered else permutations(part):
                self.deadline.check(2)
                if digits[0]:
                    yield int("".join(map(str, digits))), 1

    def _combined(self, xs: Iterable[Ratio], y: Ratio, x_on_left: bool | None) -> list[Ratio]:
        found: list[Ratio | None] = []
        for entry in self._binary:
            forward = entry.moves.forward
            if x_on_left is not False:
                found += [forward(x, y) for x in xs]
            if x_on_left is False or (x_on_left is None and not entry.commutative):
                found += [forward(y, x) for x in xs]
        self.deadline.check(len(found) + 2)
        return [value for value in dict.fromkeys(found) if value and self._fits(value)]

    def _outcomes(self, value: Ratio) -> list[Ratio]:
        """A value, and all that unary steps make of it."""
        found = [value]
        for operand in found:
            for _, moves in self._unary:
                if (result := moves.forward(operand)) and result not in found and self._fits(result):
                    found.append(result)
        return found

    def _table(self, part: Hand) -> _Table:
        if (table := self._tables.get(part)) is None:
            values: set[Ratio] = set()
            for batch in self._batches(part):
                values.update(batch)
                self._hold(0, len(values))
            for value in list(values) if self._unary else ():
                values.update(self._outcomes(value))
            for smaller in self.fewer(part):
                values |= self._table(smaller).values
            self._hold(len(values))
            table = self._tables[part] = _Table(values)
        return table

    def _hold(self, kept: int, pending: int = 0) -> None:
        self._held += kept
        if self._held + pending > _ROOM:
            raise GaveUp

    # Backwards.

    def reaches(self, part: Hand, value: Ratio) -> bool:
        if table := self._table_if_worthwhile(part):
            return value in table.values
        if self._minus:  # Whatever makes a value makes its opposite, with minus signs on the operands.
            value = abs(value[0]), value[1]
        if (known := self._known.get((part, value))) is None:
            if len(self._known) > _ROOM // 4:
                self._known.clear()
            self._asks[part] += 1
            known = self._known[part, value] = self._is_made(part, value)
        return known

    def _is_made(self, part: Hand, value: Ratio) -> bool:
        if self._only_integers and (value[1] > 1 or abs(value[0]) >= self._ceiling(part)):
            return False
        return any(self.reaches(smaller, value) for smaller in self.fewer(part)) or any(
            self.is_written(part, origin) or any(self.last_steps(part, origin))
            for origin, _ in self.origins(value)
            if origin[0] >= 0 or not self._minus
        )

    def _ceiling(self, part: Hand) -> int:
        """Without fractions, no classic step makes (a + 1)(b + 1) of a and b, and no two digits join to 10 × 10."""
        return prod(max(number + 1, 10 * self._joins) for number in part)

    def _table_if_worthwhile(self, part: Hand) -> _Table | None:
        if table := self._tables.get(part):
            return table
        if len(part) > 2:
            largest = self._tables.get(splits(part, self._ordered)[0][1])
            if not largest or self._asks[part] < _ASKS_PER_VALUE * len(largest.values):
                return None
            if self._held + 100 * len(part) * len(largest.values) > _ROOM // 2:
                return None
        return self._table(part)

    def origins(self, value: Ratio) -> list[Origin]:
        """The value itself, and every value from which unary steps lead to it."""
        found: list[Origin] = [(value, ())]
        if self._unary:
            seen = {value}
            for result, chain in found:
                for name, moves in self._unary if self._fits(result) else ():
                    for operand in moves.backward[0](result) or ():
                        if operand not in seen:
                            seen.add(operand)
                            found.append((operand, (*chain, name)))
        return found

    def last_steps(self, part: Hand, target: Ratio) -> Iterator[Step]:
        """The binary steps that make the target from a part."""
        if not self._fits(target):
            return
        for _, alike in groupby(splits(part, self._ordered), key=lambda split: len(split[0])):
            wanted = [step for split in alike for step in self._candidates(split, target)]
            # Small whole values are the likeliest to be made, so a large hand finds what is easy quickly.
            wanted.sort(key=lambda candidate: _complexity(candidate[1]))
            for large, y, step in wanted:
                if self.reaches(large, y):
                    yield step

    def _candidates(self, split: Split, target: Ratio) -> Iterator[tuple[Hand, Ratio, Step]]:
        """Each step that would make the target, with the value that it needs from the larger part."""
        small, large, small_on_left = split
        known, other = self._table(small), self._table_if_worthwhile(large)
        self.deadline.check(10 + len(known.values))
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
        values = self._table(part).simplest_first if part in self._tables else self._lazy_values(part)
        matches = (y for y in values if (forward(x, y) if on_left else forward(y, x)) == target)
        return tuple(islice(matches, _ABSORBED if len(part) <= 3 else 1))
