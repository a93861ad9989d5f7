"""Finds one solution: for a target, for each target in a range, for the nearest one, or by bending the rules."""

from bisect import bisect
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from solver.engines.choice import Solver
from solver.engines.costs import cost
from solver.engines.exact import MAX_FOR_WHOLE_VALUES, whole_values
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression
from solver.puzzle import MAX_TARGETS, MAX_TO_COUNT, MAX_TO_SOLVE, SECONDS, Puzzle, checked_target, posed
from solver.rules import CLASSIC, Rules

_FIRST_TURN = 20_000  # Microseconds of nominal work.
_LISTABLE_SECONDS = 0.1  # A small hand that is searched in this time can be listed in a few seconds.


class Bend(NamedTuple):
    rules: Rules
    solution: Expression


def solve(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Expression | None:
    """The solution that bends the rules least, or None if there is none within the search's limits."""
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    return Solver(puzzle.numbers, puzzle.rules, Deadline(seconds)).solve(puzzle.target)


def bend(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Bend | None:
    """The rules that a solution needs, with as few from `anything` as will do, and that solution."""
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    solver = Solver(puzzle.numbers, puzzle.rules | "anything", Deadline(seconds))
    found = solver.least_bent(puzzle.target, kept=puzzle.rules)
    return found and Bend(puzzle.rules | found[0], found[1])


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
    puzzle = posed(numbers, first, rules, ordered, MAX_TO_SOLVE)
    solver = Solver(puzzle.numbers, puzzle.rules, Deadline(seconds), last - first + 1)
    solutions = {}
    with suppress(GaveUp):
        for target in range(first, last + 1):
            solutions[target] = solver.solve(target)
    return solutions


def nearest(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Expression | None:
    """A solution for the closest whole number that can be made: the lower one, if two are as close.

    Under the classic rules there always is one. It is None where the rules let the hand make no whole number.
    """
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    deadline = Deadline(seconds)
    solver = Solver(puzzle.numbers, puzzle.rules, deadline)
    closest = _closest(puzzle, solver, deadline)
    return None if closest is None else solver.solve(closest)


def _closest(puzzle: Puzzle, solver: Solver, deadline: Deadline) -> int | None:
    hand, target, rules = puzzle.numbers, puzzle.target, puzzle.rules
    if rules.countable and len(hand) <= MAX_FOR_WHOLE_VALUES:
        wholes = whole_values(hand, rules.ordered)
        at = bisect(wholes, target)
        return _closest_of(wholes[max(at - 1, 0) : at + 1], target)
    # A neighbour is quick to find among many values, and a list quick to make of few. They take ever longer turns.
    tried = 0

    def neighbour() -> int:
        nonlocal tried
        while not solver.reaches(candidate := target + (tried + 1) // 2 * (-1 if tried % 2 else 1)):
            deadline.check()
            tried += 1
        return candidate

    work, is_listable = _FIRST_TURN, len(hand) <= MAX_TO_COUNT and cost(puzzle) < _LISTABLE_SECONDS
    while (closest := deadline.briefly(work, neighbour)) is None:
        if listed := deadline.briefly(inf if is_listable else work, lambda: [_closest_of(solver.wholes(), target)]):
            return listed[0]
        deadline.check()
        work *= 3
    return closest


def _closest_of(wholes: Iterable[int], target: int) -> int | None:
    return min(wholes, key=lambda whole: (abs(whole - target), whole), default=None)
