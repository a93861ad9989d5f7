"""The exact search, which finds the last steps that make a value from a hand. A "part" is a subset of the hand.

Counting, listing, rating and solving small hands are all folds over `Search.steps`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from math import inf
from typing import Generic, TypeVar

from solver.engines.splits import split_hand
from solver.errors import Deadline
from solver.operators import CLASSIC_OPERATORS, COMMUTATIVE
from solver.puzzle import Hand, Puzzle
from solver.ratios import ZERO, Ratio, reduce_ratio
from solver.rules import CLASSIC

# The operator, then the numbers and value of its left side and of its right side.
Step = tuple[str, Hand, Ratio, Hand, Ratio]
T = TypeVar("T")

_MAX_CACHED_SIZE = 3


@lru_cache(maxsize=4096)
def combine_values(a: Ratio, b: Ratio) -> tuple[Ratio | None, ...]:
    """Returns a+b, a−b, a×b, a÷b, b−a and b÷a, with None for a division by zero."""
    left, right, denominator = a[0] * b[1], b[0] * a[1], a[1] * b[1]
    return (
        reduce_ratio(left + right, denominator),
        reduce_ratio(left - right, denominator),
        reduce_ratio(a[0] * b[0], denominator),
        reduce_ratio(left, right),
        reduce_ratio(right - left, denominator),
        reduce_ratio(right, left),
    )


@lru_cache(maxsize=4096)
def _find_partners(target: Ratio, x: Ratio, x_on_left: bool | None) -> list[tuple[Ratio, str, bool]]:
    """Lists each y that combines with x to make the target, as (y, operator, whether x is the left operand)."""
    total, difference, multiple, quotient, reverse_difference, reverse_quotient = combine_values(target, x)
    found = [(difference, "+", bool(x_on_left)), (quotient, "*", bool(x_on_left))]
    if x_on_left is not False:
        found += [(reverse_difference, "-", True), (reverse_quotient if x[0] else None, "/", True)]
    if x_on_left is not True:
        found += [(total, "-", False), (multiple if x[0] else None, "/", False)]
    return [(y, operator, first) for y, operator, first in found if y]


def _compute_values(hand: Hand, ordered: bool, values_of: Callable[[Hand], set[Ratio]]) -> set[Ratio]:
    """Every value that a hand makes, given a function for the values of its parts."""
    if len(hand) == 1:
        return {(hand[0], 1)}
    found: set[Ratio | None] = set()
    for small, large, small_on_left in split_hand(hand, ordered):
        left, right = (small, large) if small_on_left else (large, small)
        for b in values_of(right):
            for a in values_of(left):
                found.update(combine_values(a, b)[:4] if ordered else combine_values(a, b))
    return set(filter(None, found))


@lru_cache(maxsize=1024)
def _cached_values(hand: Hand, ordered: bool) -> set[Ratio]:
    return _compute_values(hand, ordered, lambda part: _cached_values(part, ordered))


class Search:
    """The search of one hand. Large tables belong to the instance, so they are freed with it."""

    def __init__(self, hand: Hand, ordered: bool, deadline: Deadline) -> None:
        self.hand = hand
        self.ordered = ordered
        self.deadline = deadline
        # Parts up to this size get a table of values. Larger parts are searched for one value at a time.
        self._max_table_size = len(hand) // 2 + 1
        self._tables: dict[Hand, set[Ratio]] = {}
        self._lazy_values: dict[Hand, _LazyValues] = {}
        self._steps: dict[tuple[Hand, Ratio], list[Step]] = {}
        self._indexed: set[Hand] = set()

    @staticmethod
    def from_puzzle(puzzle: Puzzle, seconds: float) -> "Search":
        puzzle.rules.require_rated()
        return Search(puzzle.numbers, puzzle.ordered, Deadline(seconds))

    def values(self, hand: Hand) -> set[Ratio]:
        if len(hand) <= _MAX_CACHED_SIZE:
            return _cached_values(hand, self.ordered)
        if hand not in self._tables:
            self.deadline.check()
            self._tables[hand] = _compute_values(hand, self.ordered, self.values)
        return self._tables[hand]

    def steps(self, hand: Hand, target: Ratio) -> list[Step]:
        """Every last step that makes the target. Swapping the sides of + or × is the same step."""
        if (steps := self._steps.get((hand, target))) is None:
            if self.is_cached(hand):
                steps = _cached_steps(hand, target, self.ordered)
            else:
                steps = (
                    []
                    if hand in self._indexed or self._is_ruled_out(hand, target)
                    else list(self.find_steps(hand, target))
                )
            self._steps[hand, target] = steps
        return steps

    def possible_steps(self, hand: Hand, target: Ratio) -> list[Step]:
        """Like `steps`, but a large operand is not checked, so it may turn out that its part cannot make it."""
        if len(hand) <= _MAX_CACHED_SIZE + 1 or hand in self._indexed:
            return self.steps(hand, target)
        return [] if self._is_ruled_out(hand, target) else list(self.find_steps(hand, target, checks_large_parts=False))

    def _is_ruled_out(self, hand: Hand, target: Ratio) -> bool:
        """Five numbers nearly always make a near target, and seldom a far one, which arrays show sooner."""
        if len(hand) != 5 or hand != self.hand or self.ordered or 0 <= target[0] <= 3 * sum(hand):
            return False
        from solver.engines import many  # NumPy is loaded only when it is needed.

        return many.decide([hand], [target[0]], CLASSIC, self.deadline) == [False]

    def is_cached(self, part: Hand) -> bool:
        """Whether a part's results go in the module's caches. Small parts do, since they recur in other hands."""
        return len(part) <= _MAX_CACHED_SIZE and len(part) < len(self.hand) and part not in self._indexed

    def find_steps(self, hand: Hand, target: Ratio, *, checks_large_parts: bool = True) -> Iterator[Step]:
        self.deadline.check(25 * len(hand))
        for small, large, small_on_left in split_hand(hand, self.ordered):
            is_unchecked = not checks_large_parts and len(large) > _MAX_CACHED_SIZE
            reachable = () if is_unchecked else self._get_reachable(large)
            equal_parts = small == large and not self.ordered
            for x in self.values(small):
                for y, operator, x_first in _find_partners(target, x, small_on_left):
                    if (y in reachable or is_unchecked) and not (equal_parts and operator in COMMUTATIVE and x < y):
                        yield (operator, small, x, large, y) if x_first else (operator, large, y, small, x)
                if x == target == ZERO:
                    yield from self._zero_steps(small, large, small_on_left)

    def _get_reachable(self, hand: Hand) -> "set[Ratio] | _LazyValues":
        if len(hand) <= self._max_table_size:
            return self.values(hand)
        return self._lazy_values.setdefault(hand, _LazyValues(hand, self.find_steps))

    def _zero_steps(self, zero: Hand, rest: Hand, zero_on_left: bool | None) -> Iterator[Step]:
        """Yields the steps 0 × y and 0 ÷ y, which make 0 for any y and so cannot be found by working backwards."""
        for y in self.build_index(rest):
            # If the parts are equal, `find_steps` lists a positive y as y × 0, so do not repeat it.
            if y <= ZERO or zero != rest or self.ordered:
                yield ("*", zero, ZERO, rest, y) if zero_on_left else ("*", rest, y, zero, ZERO)
            if y != ZERO and zero_on_left is not False:
                yield "/", zero, ZERO, rest, y

    def build_index(self, hand: Hand) -> set[Ratio]:
        """Returns all values of a hand, and stores the steps for each in one pass. This pays off for many targets."""
        if len(hand) > 1 and hand not in self._indexed:
            found = defaultdict(list)
            for small, large, small_on_left in split_hand(hand, self.ordered):
                self.deadline.check()
                left, right = (small, large) if small_on_left else (large, small)
                equal_parts = small == large and not self.ordered
                for a, b in product(self.build_index(left), self.build_index(right)):
                    steps = [(operator, left, a, right, b) for operator in CLASSIC_OPERATORS]
                    if small_on_left is None:
                        steps += [(operator, right, b, left, a) for operator in "-/"]
                    for step, value in zip(steps, combine_values(a, b), strict=False):
                        if value and not (equal_parts and step[0] in COMMUTATIVE and a < b):
                            found[value].append(step)
            self._indexed.add(hand)
            self._tables[hand] = set(found)
            self._steps.update(((hand, value), steps) for value, steps in found.items())
        return self.values(hand)


@lru_cache(maxsize=4096)
def _cached_steps(hand: Hand, target: Ratio, ordered: bool) -> list[Step]:
    return Search(hand, ordered, Deadline(inf)).steps(hand, target)


class _LazyValues:
    """Acts as the set of a part's values, but searches for each on demand, which is cheaper for a large part."""

    def __init__(self, hand: Hand, find_steps: Callable[[Hand, Ratio], Iterator[Step]]) -> None:
        self._hand = hand
        self._find_steps = find_steps
        self._known: dict[Ratio, bool] = {}

    def __contains__(self, value: Ratio) -> bool:
        if (known := self._known.get(value)) is None:
            known = self._known[value] = any(self._find_steps(self._hand, value))
        return known


class Fold(Generic[T]):
    """Computes a result over all solutions, once for each part and value. Subclasses define `number` and `merge`."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self._cache: dict[tuple[Hand, Ratio], T] = {}

    def for_part(self, hand: Hand, value: Ratio) -> T:
        if (result := self._cache.get((hand, value))) is None:
            if value == (hand[0], 1) and len(hand) == 1:
                result = self.number(hand[0])
            else:
                result = self.merge(self.list_steps(hand, value), value)
            self._cache[hand, value] = result
        return result

    def for_target(self, target: int) -> T:
        return self.for_part(self.search.hand, (target, 1))

    def list_steps(self, hand: Hand, value: Ratio) -> list[Step]:
        return self.search.steps(hand, value)

    def number(self, number: int) -> T:
        """The result for a single number."""
        raise NotImplementedError

    def merge(self, steps: list[Step], value: Ratio) -> T:
        """The result for a value, from every last step that makes it. `for_part` gives an operand's result."""
        raise NotImplementedError
