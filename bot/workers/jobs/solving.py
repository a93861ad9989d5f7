"""Searches that return only what a reply shows. `App.search` calls them as `job(numbers, target, ..., rules=rules)`."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import solver
from bot.ui import pictures
from solver import MAX_TO_RATE, Expression, Hand, Puzzle, Rules, pretty

T = TypeVar("T")

_GAPS_LISTED = 15
_SECONDS_TO_DRAW = 0.03


class Solved(NamedTuple):
    """A solution. `ways` and `stars` are 0 if working them out would delay the reply."""

    solution: str
    ways: int = 0
    stars: int = 0


class Unsolved(NamedTuple):
    nearest: int | None = None
    solution: str = ""


def run_on_puzzle(job: Callable[..., T], code: str, *more: object) -> T:
    """Runs a job on a puzzle that was sent to the worker as its code."""
    puzzle = Puzzle.from_code(code)
    return job(puzzle.numbers, puzzle.target, *more, rules=puzzle.rules)


def make(numbers: Hand, target: int, *, rules: Rules) -> Solved | Unsolved:
    if _is_rated(numbers, rules):
        found = solver.profile(numbers, target, rules=rules)
        if found.easiest:
            return Solved(pretty(found.easiest), found.ways, solver.stars(found.difficulty))
    elif solution := solver.solve(numbers, target, rules=rules):
        return Solved(pretty(solution))
    with suppress(solver.GaveUp):
        if nearest := solver.nearest(numbers, target, rules=rules, seconds=_seconds_for_nearest(numbers)):
            return Unsolved(int(nearest.value), pretty(nearest))
    return Unsolved()


def cost_of_make(puzzle: Puzzle) -> float:
    nearest = min(solver.cost(puzzle, "nearest"), _seconds_for_nearest(puzzle.numbers))
    return solver.cost(puzzle, "count" if _is_rated(puzzle.numbers, puzzle.rules) else "solve") + nearest


def _is_rated(numbers: Hand, rules: Rules) -> bool:
    return len(numbers) <= MAX_TO_RATE and rules.is_rated


def _seconds_for_nearest(numbers: Hand) -> float:
    """Returns the time limit for finding the nearest number. The limit is short, as the reply can do without it."""
    return 1.0 if len(numbers) <= 6 else 0.05


def make_range(numbers: Hand, first: int, last: int, *, rules: Rules) -> dict[int, str | None]:
    found = solver.solve_range(numbers, first, last, rules=rules)
    return {target: pretty(solution) if solution else None for target, solution in found.items()}


class Reached(NamedTuple):
    made: int
    first_gaps: list[int]
    grid: bytes


def reach(numbers: Hand, first: int, last: int, *, rules: Rules) -> Reached:
    made, span = solver.reach(numbers, first, last, rules=rules), range(first, last + 1)
    first_gaps = [target for target in span if target not in made][:_GAPS_LISTED]
    return Reached(len(made), first_gaps, pictures.draw_grid(span, made))


def cost_of_reach(puzzle: Puzzle, targets: int) -> float:
    return solver.cost(puzzle, "reach", targets=targets) + _SECONDS_TO_DRAW


def list_ways(numbers: Hand, target: int, start: int, stop: int, *, rules: Rules) -> tuple[int, list[str]]:
    """Returns the number of ways, and the ways from `start` to `stop`."""
    ways = solver.ways(numbers, target, rules=rules)
    return len(ways), list(map(pretty, ways[start:stop]))


def equivalents(expression: Expression) -> list[str]:
    return list(map(pretty, solver.equivalents(expression)))
