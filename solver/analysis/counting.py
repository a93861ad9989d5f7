"""Counts and lists the solutions of a hand, as patterns and as ways."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from solver.analysis.ways import KINDS, Core, Parts, closed, joined, number_core, parts
from solver.engines.easiest import strain
from solver.engines.exact import Fold, Search, Step
from solver.errors import InputError, Problem
from solver.expression import Expression, Number, Operation, left_to_right, rearrangements
from solver.operators import COMMUTATIVE
from solver.puzzle import (
    MAX_TO_COUNT,
    MAX_TO_SOLVE,
    SECONDS,
    Hand,
    posed,
)
from solver.ratios import Ratio
from solver.rules import CLASSIC, Rules

Costed = tuple[int, Expression]
K = TypeVar("K")


@dataclass(frozen=True, slots=True)
class Count:
    ways: int
    patterns: int


def ways(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> list[Expression]:
    """The easiest solution of each way, easiest first."""
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_COUNT)
    search = Search.of(puzzle, seconds)
    return list_ways(search, puzzle.target)


def count(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Count:
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_COUNT)
    search = Search.of(puzzle, seconds)
    return Count(len(list_ways(search, puzzle.target)), count_patterns(search, puzzle.target))


def equivalents(expression: Expression) -> list[Expression]:
    """The rearrangements of a pattern that look different, starting with the expression itself."""
    if len(expression.numbers) > MAX_TO_SOLVE:
        raise InputError(Problem.TOO_MANY_NUMBERS, limit=MAX_TO_SOLVE)
    return list({str(tree): tree for tree in rearrangements(expression)}.values())


def list_ways(search: Search, target: int) -> list[Expression]:
    found = _cheapest((closed(core), costed) for core, costed in _Ways(search).whole(target).items())
    return [left_to_right(expression) for _, expression in sorted(found.values(), key=lambda costed: costed[0])]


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
        return {number_core(number): (0, Number(number))}

    def merge(self, steps: list[Step], value: Ratio) -> dict[Core, Costed]:
        best: dict[Core, Costed] = {}
        for operator, left, a, right, b in steps:
            self.search.deadline.check()
            kind, step_cost = KINDS[operator], strain(operator, right, value)
            rights = self._side(right, b, kind).items()
            for left_parts, (left_cost, first) in self._side(left, a, kind).items():
                for right_parts, (right_cost, second) in rights:
                    core = joined(operator, left_parts, a, right_parts, b, value)
                    cost = step_cost + left_cost + right_cost
                    if (known := best.get(core)) is None or cost < known[0]:
                        best.pop(core, None)
                        best[core] = cost, Operation(operator, first, second)
        return best

    def _side(self, hand: Hand, value: Ratio, kind: str) -> dict[Parts, Costed]:
        if (side := self._sides.get((hand, value, kind))) is None:
            found = self.of(hand, value).items()
            side = self._sides[hand, value, kind] = _cheapest((parts(c, kind), e) for c, e in found)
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
