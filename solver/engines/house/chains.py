"""The search under `no brackets` and `left to right`, which lists every line that makes a value.

A chain is worked from left to right. Under `left to right` a line is one chain of numbers. Under `no brackets` it is a
chain of + and − whose operands are chains of × and ÷.
"""

from collections import Counter
from collections.abc import Iterator

from solver.engines.house.tables import MAX_VALUES, Tables, complexity
from solver.engines.splits import split_hand
from solver.expression import Expression, Operation, Unary
from solver.operators import Operator
from solver.puzzle import Hand
from solver.ratios import ANY, Ratio

_VALUES_PER_QUERY = 4  # A part gets a table after one query for this many values of its largest sub-part.


class _Numbers:
    """The numbers that a part spells. Under `spare`, it may leave some out."""

    def __init__(self, tables: Tables, *, may_have_sign: bool) -> None:
        self._tables = tables
        self._has_sign = may_have_sign and bool(tables.unary)
        self._built: dict[Hand, set[Ratio]] = {}

    def values(self, part: Hand) -> set[Ratio]:
        if part not in self._built:
            found = set(self._tables.literals.values(part))
            if self._has_sign:
                found |= set(filter(self._tables.allows, ((-top, bottom) for top, bottom in found)))
            self._built[part] = self._tables.hold(found.union(*map(self.values, self._tables.drop_one_number(part))))
        return self._built[part]

    def solutions(self, part: Hand, value: Ratio) -> Iterator[Expression]:
        found: dict[Expression, None] = dict.fromkeys(self._tables.literals.find(part, value))
        if self._has_sign and self._tables.allows(value):
            for number in self._tables.literals.find(part, (-value[0], value[1])):
                found[Unary("neg", number)] = None
        for smaller in self._tables.drop_one_number(part):
            if value in self.values(smaller):
                found |= dict.fromkeys(self.solutions(smaller, value))
        return iter(found)


class Chain:
    def __init__(self, tables: Tables, signs: str, first: "Chain | _Numbers", others: "Chain | _Numbers") -> None:
        self.tables, self._first, self._others = tables, first, others
        self._operators = [entry for entry in tables.binary if entry.name in signs]
        self._built: dict[Hand, set[Ratio]] = {}
        self._dead_ends: set[tuple[Hand, Ratio]] = set()
        self._query_counts: Counter[Hand] = Counter()

    def values(self, part: Hand) -> set[Ratio]:
        if part not in self._built:
            found = set(self._first.values(part))
            for left, right in self._split(part):
                for b in self._others.values(right):
                    for entry in self._operators:
                        self.tables.deadline.check(1 + len(self.values(left)) // 3)
                        results = (entry.moves.forward(a, b) for a in self.values(left))
                        found.update(result for result in results if result and self.tables.allows(result))
                        self.tables.check_capacity(len(found))
            self._built[part] = self.tables.hold(found)
        return self._built[part]

    def reaches(self, part: Hand, value: Ratio) -> bool:
        return value in self._built[part] if self._has_table(part) else any(self.solutions(part, value))

    def solutions(self, part: Hand, value: Ratio) -> Iterator[Expression]:
        """Yields every line. One comes more than once only if the part can spell its numbers in several ways."""
        if (part, value) in self._dead_ends or (self._has_table(part) and value not in self._built[part]):
            return
        self._query_counts[part] += 1
        is_dead_end = True
        for line in self._find_lines(part, value):
            is_dead_end = False
            yield line
        if is_dead_end:
            if len(self._dead_ends) > MAX_VALUES // 16:
                self._dead_ends.clear()
            self._dead_ends.add((part, value))

    def _find_lines(self, part: Hand, value: Ratio) -> Iterator[Expression]:
        for left, right in self._split(part) if self.tables.allows(value) else ():
            for a, entry, b in self._last_steps(left, right, value):
                for first in self.solutions(left, a):
                    for second in self._others.solutions(right, b):
                        self.tables.deadline.check(3)
                        yield Operation(entry.name, first, second)
        yield from self._first.solutions(part, value)

    def _last_steps(self, left: Hand, right: Hand, value: Ratio) -> list[tuple[Ratio, Operator, Ratio]]:
        """The steps that may make the value, with the likeliest left operands first."""
        steps = []
        table = self._built[left] if self._has_table(left) else None
        self.tables.deadline.check(3)
        for b in self._others.values(right):
            self.tables.deadline.check(2)
            for entry in self._operators:
                if (operands := entry.moves.backward[0](value, b)) is ANY:  # Anything times 0 is 0.
                    operands = tuple(self.values(left))
                steps += [(a, entry, b) for a in operands if table is None or a in table]
        return sorted(steps, key=lambda step: complexity(step[0]))

    def _has_table(self, part: Hand) -> bool:
        if part not in self._built:
            largest = len(self._built.get(part[:-1], ()))
            is_busy = 0 < largest < self._query_counts[part] * _VALUES_PER_QUERY
            if len(part) <= 2 or (is_busy and self.tables.has_room_to_grow(part, largest)):
                self.values(part)
        return part in self._built

    def _split(self, part: Hand) -> list[tuple[Hand, Hand]]:
        """Each left and right side, with the shortest right sides first."""
        splits = split_hand(part, self.tables.ordered)
        sides = [(large, small) for small, large, small_on_left in splits if not small_on_left]
        return sides + [(small, large) for small, large, small_on_left in splits if small_on_left is not False]


def build_chain(tables: Tables) -> Chain:
    """The chain whose solutions are the lines under the rules of `tables`."""
    signed, unsigned = _Numbers(tables, may_have_sign=True), _Numbers(tables, may_have_sign=False)
    if "left to right" in tables.rules:
        return Chain(tables, "+-*/", signed, unsigned)
    terms = Chain(tables, "*/", unsigned, unsigned)
    return Chain(tables, "+-", Chain(tables, "*/", signed, unsigned) if tables.unary else terms, terms)
