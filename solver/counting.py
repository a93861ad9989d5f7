"""Counts and lists the solutions of a hand, as patterns and as ways."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from solver import cores
from solver.cores import Core, Parts
from solver.ease import strain
from solver.errors import Deadline, InputError, Problem
from solver.expression import COMMUTATIVE, Expression, Number, Operation, rearrangements
from solver.puzzle import (
    DEFAULT_TARGET,
    MAX_TO_COUNT,
    MAX_TO_SOLVE,
    SECONDS,
    Hand,
    checked_hand,
    checked_target,
)
from solver.search import Fold, Ratio, Search, Step

Costed = tuple[int, Expression]
K = TypeVar("K")


@dataclass(frozen=True, slots=True)
class Count:
    ways: int
    patterns: int


def ways(
    numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False, seconds: float = SECONDS
) -> list[Expression]:
    """The easiest solution of each way, easiest first."""
    search = Search(checked_hand(numbers, MAX_TO_COUNT, ordered=ordered), ordered, Deadline(seconds))
    return list_ways(search, checked_target(target))


def count(
    numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False, seconds: float = SECONDS
) -> Count:
    search = Search(checked_hand(numbers, MAX_TO_COUNT, ordered=ordered), ordered, Deadline(seconds))
    return Count(len(list_ways(search, checked_target(target))), count_patterns(search, target))


def equivalents(expression: Expression) -> list[Expression]:
    """The rearrangements of a pattern that look different, starting with the expression itself."""
    if len(expression.numbers) > MAX_TO_SOLVE:
        raise InputError(Problem.TOO_MANY_NUMBERS, limit=MAX_TO_SOLVE)
    return list({str(tree): tree for tree in rearrangements(expression)}.values())


def list_ways(search: Search, target: int) -> list[Expression]:
    found = _cheapest((cores.closed(core), costed) for core, costed in _Ways(search).whole(target).items())
    return [expression for _, expression in sorted(found.values(), key=lambda costed: costed[0])]


def count_patterns(search: Search, target: int) -> int:
    return len(_OrderedPatterns(search).whole(target)) if search.ordered else _Patterns(search).whole(target)


def _cheapest(entries: Iterable[tuple[K, Costed]]) -> dict[K, Costed]:
    best: dict[K, Costed] = {}
    for key, costed in entries:
        if costed[0] < best.setdefault(key, costed)[0]:
            del best[key]  # Keeps the order of discovery, so ties fall as they do in `solve`.
            best[key] = costed
    return best


class _Ways(Fold[dict[Core, Costed]]):
    """The easiest expression for each open core."""

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self._sides: dict[tuple[Hand, Ratio, str], dict[Parts, Costed]] = {}

    def number(self, number: int) -> dict[Core, Costed]:
        return {cores.number_core(number): (0, Number(number))}

    def merge(self, steps: list[Step], value: Ratio) -> dict[Core, Costed]:
        best: dict[Core, Costed] = {}
        for operator, left, a, right, b in steps:
            self.search.deadline.check()
            kind, step_cost = cores.kind_of(operator), strain(operator, right, value)
            rights = self._side(right, b, kind).items()
            for left_parts, (left_cost, first) in self._side(left, a, kind).items():
                for right_parts, (right_cost, second) in rights:
                    core = cores.joined(operator, left_parts, a, right_parts, b, value)
                    cost = step_cost + left_cost + right_cost
                    if (known := best.get(core)) is None or cost < known[0]:
                        best.pop(core, None)
                        best[core] = cost, Operation(operator, first, second)
        return best

    def _side(self, hand: Hand, value: Ratio, kind: str) -> dict[Parts, Costed]:
        if (side := self._sides.get((hand, value, kind))) is None:
            found = self.of(hand, value).items()
            side = self._sides[hand, value, kind] = _cheapest((cores.parts(c, kind), e) for c, e in found)
        return side


class _Patterns(Fold[int]):
    def number(self, number: int) -> int:
        return 1

    def merge(self, steps: list[Step], value: Ratio) -> int:
        total = 0
        for operator, left, a, right, b in steps:
            lefts = self.of(left, a)
            alike = operator in COMMUTATIVE and (left, a) == (right, b)
            total += lefts * (lefts + 1) // 2 if alike else lefts * self.of(right, b)
        return total


class _OrderedPatterns(Fold[set[str]]):
    """In order, (1+1)+1 and 1+(1+1) come from different cuts, so patterns are told apart by name."""

    def number(self, number: int) -> set[str]:
        return {str(number)}

    def merge(self, steps: list[Step], value: Ratio) -> set[str]:
        return {
            f"({operator.join(sorted((x, y)) if operator in COMMUTATIVE else (x, y))})"
            for operator, left, a, right, b in steps
            for x in self.of(left, a)
            for y in self.of(right, b)
        }
