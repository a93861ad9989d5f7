"""Forwards: the values that the parts of a hand make."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, permutations
from math import inf

from solver.engines.exact import splits
from solver.errors import Deadline, GaveUp
from solver.operators import OPERATORS
from solver.puzzle import Hand
from solver.ratios import LIMIT, Ratio
from solver.rules import Rules

ROOM = 800_000  # Values that one search may hold.
_AT_ONCE = 4_096
_WITHOUT_A_TABLE = 8  # How many of a large part's values are offered before its table is built.


def complexity(value: Ratio) -> tuple[bool, bool, int, int]:
    return value[1] > 1, value[0] < 0, abs(value[0]), value[1]


class Table:
    def __init__(self, values: set[Ratio]) -> None:
        self.values = values

    @cached_property
    def simplest_first(self) -> list[Ratio]:
        return sorted(self.values, key=complexity)

    @cached_property
    def _sizes(self) -> list[Ratio]:
        return list(dict.fromkeys((abs(above), below) for above, below in self.simplest_first if above))

    @cached_property
    def _floats(self) -> set[float]:
        return {abs(above) / below for above, below in self.values}

    def may_meet(self, other: "Table", target: Ratio) -> list[Ratio]:
        """The values that might make a non-zero target with one of the other's, by + − × or ÷.

        Python rounds a quotient of integers correctly, so equal fractions are equal floats, and need no reducing.
        """
        floats, a, b = other._floats, abs(target[0]), target[1]
        sizes = [
            (c, d)
            for c, d in self._sizes
            if ((ad := a * d) + (bc := b * c)) / (bd := b * d) in floats
            or abs(ad - bc) / bd in floats
            or ad / bc in floats
            or bc / ad in floats
            or a * c / bd in floats
        ]
        if a / b in floats:
            sizes.append((0, 1))
        return sizes and [x for c, d in sizes for x in dict.fromkeys([(c, d), (-c, d)]) if x in self.values]


class Tables:
    """One set of rules, and the tables built under it so far."""

    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self.ordered, self.whole, self.joins, self.spare = (
            word in rules for word in ("in order", "whole", "joins", "spare")
        )
        allowed = [entry for entry in OPERATORS.values() if entry.is_allowed(rules)]
        self.unary = [entry for entry in allowed if entry.operands == 1]
        self.binary = [entry for entry in allowed if entry.operands == 2]
        self.built: dict[Hand, Table] = {}
        self.held = 0
        self._limit = LIMIT if rules.has_limits else inf
        self._deadline = deadline

    def fits(self, value: Ratio) -> bool:
        """Whether a step may have this value."""
        if self.whole:
            return value[1] == 1 and 0 < value[0] < self._limit
        return abs(value[0]) < self._limit > value[1]

    def fewer(self, part: Hand) -> Iterable[Hand]:
        """The part less one number, where numbers may be left unused."""
        if not self.spare or len(part) == 1:
            return ()
        # In order, a number between others is dropped from one side of a cut, so that only neighbours join.
        places = (0, len(part) - 1) if self.ordered else range(len(part))
        return dict.fromkeys(part[:place] + part[place + 1 :] for place in places)

    def is_written(self, part: Hand, value: Ratio) -> bool:
        """Whether the part is this value with no step at all."""
        if len(part) == 1:
            return value == (part[0], 1)
        if not self.joins or value[1] > 1 or not 10 ** (len(part) - 1) <= value[0] < 10 ** len(part):
            return False
        digits = map(int, str(value[0]))
        return tuple(digits if self.ordered else sorted(digits)) == part

    def of(self, part: Hand) -> Table:
        if (table := self.built.get(part)) is None:
            values: set[Ratio] = set()
            for batch in self._batches(part):
                values.update(batch)
                self._require_room(len(values))
            for value in list(values) if self.unary else ():
                values.update(self._outcomes(value))
                self._require_room(len(values))
            for smaller in self.fewer(part):
                values |= self.of(smaller).values
            self.held += len(values)
            table = self.built[part] = Table(values)
        return table

    def wholes(self, part: Hand) -> Iterator[int]:
        """Every whole value of a part, some more than once, with no table for the part itself."""
        # No unary step makes a whole number of a fraction, or a fraction of a whole number.
        for batch in self._batches(part):
            yield from (made for value in batch if value[1] == 1 for made, _ in self._outcomes(value))
        for smaller in self.fewer(part):
            yield from (above for above, below in self.of(smaller).values if below == 1)

    def one_by_one(self, part: Hand) -> Iterator[Ratio]:
        """Every value of a part, some more than once. The first come at once, however large the part."""
        if part not in self.built and len(part) > 2:
            yield from islice(self._first_values(part), _WITHOUT_A_TABLE)
        yield from self.of(part).simplest_first

    def _first_values(self, part: Hand) -> Iterator[Ratio]:
        small, large, small_on_left = splits(part, self.ordered)[0]
        for y in self.one_by_one(large):
            yield from self._combined(self.of(small).simplest_first, y, small_on_left)

    def _batches(self, part: Hand) -> Iterator[Iterable[Ratio]]:
        """The values of a part as it is written, and by each last binary step."""
        yield self._written(part)
        for small, large, small_on_left in splits(part, self.ordered):
            many, on_left = iter(self.of(large).values), None if small_on_left is None else not small_on_left
            while some := list(islice(many, _AT_ONCE)):
                for value in self.of(small).values:
                    yield self._combined(some, value, on_left)

    def _written(self, part: Hand) -> Iterator[Ratio]:
        if len(part) == 1:
            yield part[0], 1
        elif self.joins and max(part) < 10:
            for digits in [part] if self.ordered else permutations(part):
                self._deadline.check(2)
                if digits[0]:
                    yield int("".join(map(str, digits))), 1

    def _combined(self, xs: Iterable[Ratio], y: Ratio, x_on_left: bool | None) -> list[Ratio]:
        found: dict[Ratio | None, None] = {}
        for entry in self.binary:
            forward = entry.moves.forward
            if x_on_left is not False:
                found |= {forward(x, y): None for x in xs}
            if x_on_left is False or (x_on_left is None and not entry.commutative):
                found |= {forward(y, x): None for x in xs}
            self._deadline.check(len(found) // 3 + 1)
        return [value for value in found if value and self.fits(value)]

    def _outcomes(self, value: Ratio) -> list[Ratio]:
        """A value, and all that unary steps make of it."""
        found = [value]
        for operand in found:
            for entry in self.unary:
                if (result := entry.moves.forward(operand)) and result not in found and self.fits(result):
                    found.append(result)
        return found

    def _require_room(self, more: int) -> None:
        if self.held + more > ROOM:
            raise GaveUp
