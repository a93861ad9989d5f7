"""Searches whose results a reply needs only part of. Each has the library's signature, as `App.search` expects."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import solver
from solver import MAX_TO_RATE, SECONDS, Expression, Hand, Puzzle, Rules, pretty

T = TypeVar("T")

_NEAREST_SECONDS = 0.05  # For a large hand, where it may take any number of searches.


class Solved(NamedTuple):
    """`ways` and `stars` are 0 where working them out would hold the reply up."""

    solution: str
    ways: int = 0
    stars: int = 0


class Unsolved(NamedTuple):
    nearest: int | None = None
    solution: str = ""


def on_puzzle(job: Callable[..., T], code: str, *more: object) -> T:
    puzzle = Puzzle.from_code(code)
    return job(puzzle.numbers, puzzle.target, *more, rules=puzzle.rules)


def make(numbers: Hand, target: int, *, rules: Rules) -> Solved | Unsolved:
    small = len(numbers) <= MAX_TO_RATE and rules.countable
    if small:
        found = solver.profile(numbers, target, rules=rules)
        if found.easiest:
            return Solved(pretty(found.easiest), found.ways, solver.stars(found.difficulty))
    elif solution := solver.solve(numbers, target, rules=rules):
        return Solved(pretty(solution))
    with suppress(solver.GaveUp):
        nearest = solver.nearest(numbers, target, rules=rules, seconds=SECONDS if small else _NEAREST_SECONDS)
        return Unsolved(int(nearest.value), pretty(nearest))
    return Unsolved()


def make_range(numbers: Hand, first: int, last: int, *, rules: Rules) -> dict[int, str | None]:
    found = solver.solve_range(numbers, first, last, rules=rules)
    return {target: pretty(solution) if solution else None for target, solution in found.items()}


def some_ways(numbers: Hand, target: int, start: int, stop: int, *, rules: Rules) -> tuple[int, list[str]]:
    """How many ways there are, and a slice of them."""
    ways = solver.ways(numbers, target, rules=rules)
    return len(ways), list(map(pretty, ways[start:stop]))


def equivalents(expression: Expression) -> list[str]:
    return list(map(pretty, solver.equivalents(expression)))
