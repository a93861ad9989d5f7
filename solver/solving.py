"""Finds a solution for a target, a range or the nearest number, or by bending the rules, and what a hand can reach."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from math import inf
from typing import NamedTuple

from solver.engines.batches import Decider
from solver.engines.choice import Solver
from solver.engines.costs import cost, fits_value_table
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression
from solver.puzzle import (
    MAX_TARGETS,
    MAX_TARGETS_TO_REACH,
    MAX_TO_RATE,
    MAX_TO_SOLVE,
    SECONDS,
    Puzzle,
    build_puzzle,
    checked_hand,
    checked_target,
    max_to_count,
)
from solver.rules import CLASSIC, Rules

_BATCH = 2_048
_FIRST_BUDGET = 20_000  # In the units of `Deadline.check`.
_FEW_TARGETS = 200  # Up to this many, a search for each is faster than listing values.
_LISTABLE_SECONDS = 0.15  # If a small hand is searched this fast, listing its values takes at most a few seconds.


class Bend(NamedTuple):
    rules: Rules
    solution: Expression


def solve(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Expression | None:
    """Finds the solution that uses the fewest house rules, or None if there is none within the search's limits."""
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_SOLVE)
    return Solver(puzzle.numbers, puzzle.rules, Deadline(seconds)).solve(puzzle.target)


def solvable(
    hands: Iterable[Iterable[int]],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> list[bool]:
    """Whether each hand makes the target. This agrees with `solve`, and is far faster for many hands."""
    deadline = Deadline(seconds)
    puzzle = build_puzzle([0], target, rules, ordered, MAX_TO_SOLVE)
    decider, remaining, results = Decider(puzzle.rules, deadline), iter(hands), []
    while batch := [checked_hand(hand, MAX_TO_SOLVE, ordered=puzzle.ordered) for hand in islice(remaining, _BATCH)]:
        deadline.check()
        for hand, result in zip(batch, decider.decide_in_arrays(batch, [puzzle.target] * len(batch)), strict=True):
            if result is None and (result := decider.decide(hand, puzzle.target)) is None:
                result = Solver(hand, puzzle.rules, deadline).solve(puzzle.target) is not None
            results.append(result)
    return results


def bend(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Bend | None:
    """Finds a solution by adding as few rules from `anything` as possible, and returns it with the rules it needs."""
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_SOLVE)
    widest = puzzle.rules | ("joins minus" if puzzle.rules.is_line else "anything")
    solver = Solver(puzzle.numbers, widest, Deadline(seconds))
    found = solver.solve_with_fewest_rules(puzzle.target, kept=puzzle.rules)
    if found is None:
        return None
    needed, solution = found
    return Bend(puzzle.rules | needed, solution)


def solve_range(
    numbers: Iterable[int] | Puzzle,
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


def reach(
    numbers: Iterable[int] | Puzzle,
    first: int,
    last: int,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> set[int]:
    """The whole targets from `first` to `last` that the hand makes."""
    from solver.engines import values  # NumPy is loaded only when it is needed.

    if checked_target(last) - checked_target(first) >= MAX_TARGETS_TO_REACH:
        raise InputError(Problem.TOO_MANY_TARGETS, limit=MAX_TARGETS_TO_REACH)
    puzzle, deadline = build_puzzle(numbers, first, rules, ordered, MAX_TO_SOLVE).key, Deadline(seconds)
    hand, rules, targets = puzzle.numbers, puzzle.rules, range(first, last + 1)
    if not targets:
        return set()
    if fits_value_table(hand, rules, needs_negatives=first < 0):
        return values.values_between(hand, rules, first, last, deadline)
    solver, found = Solver(hand, rules, deadline), set[int]()
    if len(targets) > _FEW_TARGETS:
        if _is_listable(puzzle):
            return {value for value in solver.whole_values() if value in targets}
        if not rules.is_line:
            found = values.some_values_between(hand, rules, first, last, deadline)
    return {target for target in targets if target in found or solver.reaches(target)}


def nearest(
    numbers: Iterable[int] | Puzzle,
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
    hand, target, rules = puzzle.numbers, puzzle.target, puzzle.rules
    if not fits_value_table(hand, rules, needs_negatives=target <= 0):
        closest = _search_for_nearest(puzzle, solver, deadline)
        return None if closest is None else solver.solve(closest)
    if len(hand) > MAX_TO_RATE and abs(target) < 5 ** len(hand):  # So large a hand probably comes very near.
        for distance in 0, -1, 1, -2, 2:
            if solution := solver.solve(target + distance):
                return solution

    from solver.engines import values

    closest = _pick_nearest(values.nearest_values(hand, rules, target, deadline), target)
    return None if closest is None else solver.solve(closest)


def _search_for_nearest(puzzle: Puzzle, solver: Solver, deadline: Deadline) -> int | None:
    """Trying the target's neighbours is fast if the hand makes many values, and listing them all if it makes few.

    Which applies is not known, so the two methods alternate, and the budget triples each time.
    """
    target, tried = puzzle.target, 0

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
    while (closest := deadline.run_with_budget(budget, try_neighbours)) is None:
        if listed := deadline.run_with_budget(inf if _is_listable(puzzle) else budget, list_values):
            return listed[0]
        deadline.check()
        budget *= 3
    return closest


def _is_listable(puzzle: Puzzle) -> bool:
    return len(puzzle.numbers) <= max_to_count(puzzle.rules) and cost(puzzle) < _LISTABLE_SECONDS


def _pick_nearest(values: Iterable[int], target: int) -> int | None:
    return min(values, key=lambda value: (abs(value - target), value), default=None)
