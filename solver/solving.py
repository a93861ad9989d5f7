"""Finds one solution: for a target, for each target in a range, for the nearest one, or by bending the rules."""

from bisect import bisect
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from solver.engines.choice import Solver
from solver.engines.costs import cost
from solver.engines.exact import MAX_FOR_WHOLE_VALUES, cached_whole_values
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression
from solver.puzzle import MAX_TARGETS, MAX_TO_COUNT, MAX_TO_SOLVE, SECONDS, Puzzle, build_puzzle, checked_target
from solver.rules import CLASSIC, Rules

_FIRST_BUDGET = 20_000  # In the units of `Deadline.check`.
_LISTABLE_SECONDS = 0.1  # If a small hand is searched this fast, listing its values takes a few seconds.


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
    """Finds the solution that uses the fewest house rules, or None if there is none within the search's limits."""
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_SOLVE)
    return Solver(puzzle.numbers, puzzle.rules, Deadline(seconds)).solve(puzzle.target)


def bend(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Bend | None:
    """Finds a solution by adding as few rules from `anything` as possible, and returns it with the rules it needs."""
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_SOLVE)
    solver = Solver(puzzle.numbers, puzzle.rules | "anything", Deadline(seconds))
    found = solver.solve_with_fewest_rules(puzzle.target, kept=puzzle.rules)
    if found is None:
        return None
    needed, solution = found
    return Bend(puzzle.rules | needed, solution)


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
    puzzle = build_puzzle(numbers, first, rules, ordered, MAX_TO_SOLVE)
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
    """Finds a solution for the closest whole number that can be made: the lower one, if two are as close.

    Returns None if the hand makes no whole number, which cannot happen under the classic rules.
    """
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_SOLVE)
    deadline = Deadline(seconds)
    solver = Solver(puzzle.numbers, puzzle.rules, deadline)
    closest = _find_nearest_target(puzzle, solver, deadline)
    return None if closest is None else solver.solve(closest)


def _find_nearest_target(puzzle: Puzzle, solver: Solver, deadline: Deadline) -> int | None:
    hand, target, rules = puzzle.numbers, puzzle.target, puzzle.rules
    if rules.countable and len(hand) <= MAX_FOR_WHOLE_VALUES:
        values = cached_whole_values(hand, rules.ordered)
        position = bisect(values, target)
        return _pick_nearest(values[max(position - 1, 0) : position + 1], target)
    # Trying the target's neighbours is fast if the hand makes many values, and listing every value is fast if it makes
    # few. Which applies is not known, so the two methods alternate, and the budget triples each time.
    tried = 0

    def try_neighbours() -> int:
        """Tries target, target − 1, target + 1, target − 2 and so on, resuming where the last call stopped."""
        nonlocal tried
        while not solver.reaches(candidate := target + (tried + 1) // 2 * (-1 if tried % 2 else 1)):
            deadline.check()
            tried += 1
        return candidate

    def list_values() -> list[int | None]:
        """The result is in a list, since a bare None from `run_with_budget` means that the budget ran out."""
        return [_pick_nearest(solver.whole_values(), target)]

    budget = _FIRST_BUDGET
    is_listable = len(hand) <= MAX_TO_COUNT and cost(puzzle) < _LISTABLE_SECONDS
    while (closest := deadline.run_with_budget(budget, try_neighbours)) is None:
        if listed := deadline.run_with_budget(inf if is_listable else budget, list_values):
            return listed[0]
        deadline.check()
        budget *= 3
    return closest


def _pick_nearest(values: Iterable[int], target: int) -> int | None:
    return min(values, key=lambda value: (abs(value - target), value), default=None)
