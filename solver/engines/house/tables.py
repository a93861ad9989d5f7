"""The forward half of the house-rule search: builds tables of the values that the parts of a hand make."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from math import inf

from solver.engines.house.literals import Literals
from solver.engines.splits import split_hand
from solver.errors import Deadline, GaveUp
from solver.operators import OPERATORS
from solver.puzzle import Hand
from solver.ratios import LIMIT, Ratio, Ratios
from solver.rules import Rules

MAX_VALUES = 450_000  # A search gives up once its tables hold more values than this.
_MAX_TABLE_GROWTH = 100  # One more number multiplies a table's size by less than this times the size of the part.
_BATCH_SIZE = 4_096
_PAIRS_AT_ONCE = 50_000
_VALUES_BEFORE_TABLE = 8  # How many of a large part's values `iter_values` yields before it builds the table.


def complexity(value: Ratio) -> tuple[bool, bool, int, int]:
    """A sort key that puts integers before fractions, then positive values before negative, then small before large."""
    return value[1] > 1, value[0] < 0, abs(value[0]), value[1]


class Table:
    def __init__(self, values: set[Ratio]) -> None:
        self.values = values

    @cached_property
    def simplest_first(self) -> list[Ratio]:
        return sorted(self.values, key=complexity)

    @cached_property
    def _magnitudes(self) -> list[Ratio]:
        return list(
            dict.fromkeys((abs(numerator), denominator) for numerator, denominator in self.simplest_first if numerator)
        )

    @cached_property
    def _floats(self) -> set[float]:
        return {abs(numerator) / denominator for numerator, denominator in self.values}

    def filter_operands(self, other: "Table", target: Ratio) -> list[Ratio]:
        """Lists the values that might make a non-zero target with a value of `other`, by + − × or ÷.

        Python rounds a quotient of integers correctly, so equal fractions give equal floats without being reduced.
        """
        floats, a, b = other._floats, abs(target[0]), target[1]
        magnitudes = [
            (c, d)
            for c, d in self._magnitudes
            if ((ad := a * d) + (bc := b * c)) / (bd := b * d) in floats
            or abs(ad - bc) / bd in floats
            or ad / bc in floats
            or bc / ad in floats
            or a * c / bd in floats
        ]
        if a / b in floats:
            magnitudes.append((0, 1))
        if not magnitudes:
            return []
        return [x for c, d in magnitudes for x in dict.fromkeys([(c, d), (-c, d)]) if x in self.values]


class Tables:
    """One set of rules, and the tables built under it so far."""

    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self.ordered, self.whole, self.joins, self.spare = (
            word in rules for word in ("in order", "whole", "joins", "spare")
        )
        self.rules, self.deadline = rules, deadline
        self._bans_fractions = rules.bans_fractions
        allowed = [entry for entry in OPERATORS.values() if entry.is_allowed(rules)]
        self.unary = [entry for entry in allowed if entry.operands == 1]
        self.binary = [entry for entry in allowed if entry.operands == 2]
        self.literals = Literals(rules, deadline)
        self.built: dict[Hand, Table] = {}
        self.value_count = 0
        self._limit = LIMIT if rules.has_limits else inf

    def allows(self, value: Ratio) -> bool:
        """Whether a step may have this value."""
        if self._bans_fractions:
            return value[1] == 1 and (0 if self.whole else -self._limit) < value[0] < self._limit
        return abs(value[0]) < self._limit and value[1] < self._limit

    def drop_one_number(self, part: Hand) -> Iterable[Hand]:
        """Each part that results from leaving one number out. There are none without the rule `spare`."""
        if not self.spare or len(part) == 1:
            return ()
        # In order, only an end is dropped, so that only neighbours join. A middle number is dropped after a split.
        positions = (0, len(part) - 1) if self.ordered else range(len(part))
        return dict.fromkeys(part[:position] + part[position + 1 :] for position in positions)

    def get_table(self, part: Hand) -> Table:
        if (table := self.built.get(part)) is None:
            values: set[Ratio] = set()
            for batch in self._iter_batches(part):
                values.update(batch)
                self.check_capacity(len(values))
            self._add_unary_steps(values)
            for smaller in self.drop_one_number(part):
                values |= self.get_table(smaller).values
            table = self.built[part] = Table(self.hold(values))
        return table

    def whole_values(self, part: Hand) -> set[int]:
        """Every whole value of a part, without building the part's own table."""
        # No unary step makes a whole number of a fraction, or a fraction of a whole number.
        found = {numerator for numerator, denominator in self.literals.values(part) if denominator == 1}
        lowest, limit = 0 if self.whole else -self._limit, self._limit
        for small, large, small_on_left in split_hand(part, self.ordered):
            xs, large_values = self.get_table(small).values, iter(self.get_table(large).values)
            while ys := list(islice(large_values, _PAIRS_AT_ONCE // (len(xs) + 1) + 1)):
                self.deadline.check(len(xs) * len(ys) // 2)
                results = self._whole_results(xs, ys, small_on_left) - found
                found.update([result for result in results if lowest < result < limit])
                self.check_capacity(len(found))
        fresh = list(found) if self.unary else []
        while fresh:
            batch = [(number, 1) for number in fresh[-_BATCH_SIZE:]]
            del fresh[-_BATCH_SIZE:]
            results = {numerator for numerator, _ in self._apply_unary_steps(batch) if lowest < numerator < limit}
            fresh += results - found
            found |= results
            self.check_capacity(len(found))
        for smaller in self.drop_one_number(part):
            found.update(numerator for numerator, denominator in self.get_table(smaller).values if denominator == 1)
        return found

    def _whole_results(self, xs: Ratios, ys: Ratios, x_on_left: bool | None) -> set[int]:
        found: set[int] = set()
        for entry in self.binary:
            if x_on_left is not False:
                found.update(entry.moves.list_whole_results(xs, ys))
            if x_on_left is False or (x_on_left is None and not entry.commutative):
                found.update(entry.moves.list_whole_results(ys, xs))
        return found

    def iter_values(self, part: Hand) -> Iterator[Ratio]:
        """Yields every value of a part, some more than once. The first few come at once, even for a large part."""
        if part not in self.built and len(part) > 2:
            yield from islice(self._first_values(part), _VALUES_BEFORE_TABLE)
        yield from self.get_table(part).simplest_first

    def _first_values(self, part: Hand) -> Iterator[Ratio]:
        small, large, small_on_left = split_hand(part, self.ordered)[0]
        for y in self.iter_values(large):
            yield from self._apply_binary_steps(self.get_table(small).simplest_first, y, small_on_left)

    def _iter_batches(self, part: Hand) -> Iterator[Iterable[Ratio]]:
        """Yields a part's values in batches: its literals, then the results of each last binary step."""
        yield self.literals.values(part)
        for small, large, small_on_left in split_hand(part, self.ordered):
            large_values = iter(self.get_table(large).values)
            on_left = None if small_on_left is None else not small_on_left
            while batch := list(islice(large_values, _BATCH_SIZE)):
                for value in self.get_table(small).values:
                    yield self._apply_binary_steps(batch, value, on_left)

    def _apply_binary_steps(self, xs: Iterable[Ratio], y: Ratio, x_on_left: bool | None) -> list[Ratio]:
        found: dict[Ratio | None, None] = {}
        for entry in self.binary:
            forward = entry.moves.forward
            if x_on_left is not False:
                found |= {forward(x, y): None for x in xs}
            if x_on_left is False or (x_on_left is None and not entry.commutative):
                found |= {forward(y, x): None for x in xs}
            self.deadline.check(len(found) // 3 + 1)
        return [value for value in found if value and self.allows(value)]

    def _add_unary_steps(self, values: set[Ratio]) -> None:
        """Adds everything that repeated unary steps make from the values."""
        fresh = values
        while fresh:
            fresh = set(filter(self.allows, self._apply_unary_steps(fresh) - values))
            values |= fresh
            self.check_capacity(len(values))

    def _apply_unary_steps(self, values: Ratios) -> set[Ratio]:
        self.deadline.check(len(values) * len(self.unary) // 3)
        return {result for entry in self.unary for result in filter(None, map(entry.moves.forward, values))}

    def hold(self, values: set[Ratio]) -> set[Ratio]:
        """Counts a table against the limit on memory, and returns it."""
        self.check_capacity(len(values))
        self.value_count += len(values) + 4  # The set itself takes as much room as a few values.
        return values

    def has_room_to_grow(self, part: Hand, values: int) -> bool:
        """Whether a part's table is sure to leave room for others, given the size of its largest sub-part's."""
        return self.value_count + _MAX_TABLE_GROWTH * len(part) * values <= MAX_VALUES // 2

    def check_capacity(self, more: int) -> None:
        if self.value_count + more > MAX_VALUES:
            raise GaveUp
