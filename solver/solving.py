"""Finds one solution: for a target, for each target in a range, or for the nearest one."""

from bisect import bisect
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count

from solver.engines.easiest import Easiest
from solver.engines.exact import Search, whole_values
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression, left_to_right
from solver.puzzle import (
    MAX_TARGETS,
    MAX_TO_RATE,
    MAX_TO_SOLVE,
    SECONDS,
    Puzzle,
    checked_target,
    posed,
)
from solver.rules import CLASSIC, Rules

_WORTH_AN_INDEX = 30


def solve(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Expression | None:
    """A solution, or None if there is none. Up to five numbers it is the easiest."""
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    solution = _solver(puzzle, Deadline(seconds))(puzzle.target)
    return solution and left_to_right(solution)


def solve_range(
    numbers: Iterable[int],
    first: int,
    last: int,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> dict[int, Expression | None]:
    """A solution or None for each target from `first` to `last`.

    If time runs out, the targets that were not reached are missing from the result.
    """
    if checked_target(last) - checked_target(first) >= MAX_TARGETS:
        raise InputError(Problem.TOO_MANY_TARGETS, limit=MAX_TARGETS)
    solution_for = _solver(posed(numbers, first, rules, ordered, MAX_TO_SOLVE), Deadline(seconds), last - first + 1)
    solutions = {}
    with suppress(GaveUp):
        for target in range(first, last + 1):
            solution = solution_for(target)
            solutions[target] = solution and left_to_right(solution)
    return solutions


def nearest(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Expression:
    """A solution for the closest whole number that can be made: the lower one, if two are as close."""
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    hand, goal = puzzle.numbers, puzzle.target
    deadline = Deadline(seconds)
    candidates: Iterable[int]
    if len(hand) <= MAX_TO_RATE:
        wholes = whole_values(hand, puzzle.ordered) if len(hand) <= 4 else Search.of(puzzle, seconds).wholes()
        at = bisect(wholes, goal)
        candidates = [min(wholes[max(at - 1, 0) : at + 1], key=lambda whole: abs(whole - goal))]
    else:
        candidates = (goal + step // 2 * (1 if step % 2 else -1) for step in count(1))
    return left_to_right(next(filter(None, map(_solver(puzzle, deadline), candidates))))


def _solver(puzzle: Puzzle, deadline: Deadline, targets: int = 1) -> Callable[[int], Expression | None]:
    puzzle.rules.require_countable()
    hand, ordered = puzzle.numbers, puzzle.ordered
    if len(hand) <= MAX_TO_RATE:
        easiest = Easiest(Search(hand, ordered, deadline))
        if targets >= _WORTH_AN_INDEX:
            with suppress(GaveUp):  # Each target will find that time is up.
                easiest.search.index(hand)
        return lambda target: easiest.whole(target)[1]
    if ordered:
        search = Search(hand, ordered, deadline)
        return lambda target: search.first(hand, (target, 1))
    from solver.engines import sieve  # NumPy takes longer to import than a thousand small hands take to solve.

    return lambda target: sieve.solve(hand, target, deadline)
