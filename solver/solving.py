"""Finds one solution: for a target, for each target in a range, for the nearest one, or by bending the rules."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from solver.engines.choice import Solver
from solver.engines.exact import Search, whole_values
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression
from solver.puzzle import MAX_TARGETS, MAX_TO_COUNT, MAX_TO_SOLVE, SECONDS, Puzzle, checked_target, posed
from solver.rules import CLASSIC, Rules

_NEIGHBOURS = 12  # How many targets are tried one by one, before everything that the hand makes is listed.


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
    found = Solver(puzzle.numbers, puzzle.rules | "anything", Deadline(seconds)).least_bent(puzzle.target)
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
    if rules.countable and len(hand) <= 4:
        wholes = whole_values(hand, rules.ordered)
        at = bisect(wholes, target)
        return _closest_of(wholes[max(at - 1, 0) : at + 1], target)
    made = filter(solver.reaches, _outwards(target))
    for candidate in islice(_outwards(target), _NEIGHBOURS):
        if solver.reaches(candidate):
            return candidate
    if rules.countable and len(hand) <= MAX_TO_COUNT:
        return _closest_of(Search(hand, rules.ordered, deadline).wholes(), target)
    with suppress(GaveUp):  # There is no room to list them, but time may be left.
        return _closest_of((above for above, below in solver.search(rules).values(hand) if below == 1), target)
    return next(made)


def _outwards(target: int) -> Iterator[int]:
    return (target + step // 2 * (1 if step % 2 else -1) for step in count(1))


def _closest_of(wholes: Iterable[int], target: int) -> int | None:
    return min(wholes, key=lambda whole: (abs(whole - target), whole), default=None)
