"""Finds one solution: for a target, for each target in a range, or for the nearest one."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count

from solver.ease import Easiest
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression
from solver.puzzle import (
    DEFAULT_TARGET,
    MAX_TARGETS,
    MAX_TO_RATE,
    MAX_TO_SOLVE,
    SECONDS,
    Hand,
    checked_hand,
    checked_target,
)
from solver.search import Search

_WORTH_AN_INDEX = 30


def solve(
    numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False, seconds: float = SECONDS
) -> Expression | None:
    """A solution, or None if there is none. Up to five numbers it is the easiest."""
    hand = checked_hand(numbers, MAX_TO_SOLVE, ordered=ordered)
    return _solver(hand, ordered, Deadline(seconds))(checked_target(target))


def solve_range(
    numbers: Iterable[int], first: int, last: int, *, ordered: bool = False, seconds: float = SECONDS
) -> dict[int, Expression | None]:
    """A solution or None for each target from `first` to `last`.

    If time runs out, the targets that were not reached are missing from the result.
    """
    if checked_target(last) - checked_target(first) >= MAX_TARGETS:
        raise InputError(Problem.TOO_MANY_TARGETS, limit=MAX_TARGETS)
    solution_for = _solver(
        checked_hand(numbers, MAX_TO_SOLVE, ordered=ordered), ordered, Deadline(seconds), last - first + 1
    )
    solutions = {}
    with suppress(GaveUp):
        for target in range(first, last + 1):
            solutions[target] = solution_for(target)
    return solutions


def nearest(
    numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False, seconds: float = SECONDS
) -> Expression:
    """A solution for the closest whole number that can be made: the lower one, if two are as close."""
    hand = checked_hand(numbers, MAX_TO_SOLVE, ordered=ordered)
    target = checked_target(target)
    deadline = Deadline(seconds)
    candidates: Iterable[int]
    if len(hand) <= MAX_TO_RATE:
        wholes = (above for above, below in Search(hand, ordered, deadline).values(hand) if below == 1)
        candidates = sorted(wholes, key=lambda whole: (abs(whole - target), whole))
    else:
        candidates = (target + step // 2 * (1 if step % 2 else -1) for step in count(1))
    return next(filter(None, map(_solver(hand, ordered, deadline), candidates)))


def _solver(hand: Hand, ordered: bool, deadline: Deadline, targets: int = 1) -> Callable[[int], Expression | None]:
    if len(hand) <= MAX_TO_RATE:
        easiest = Easiest(Search(hand, ordered, deadline))
        if targets >= _WORTH_AN_INDEX:
            with suppress(GaveUp):  # Each target will find that time is up.
                easiest.search.index(hand)
        return lambda target: easiest.whole(target)[1]
    if ordered:
        search = Search(hand, ordered, deadline)
        return lambda target: search.first(hand, (target, 1))
    from solver import sieve  # NumPy takes longer to import than a thousand small hands take to solve.

    return lambda target: sieve.solve(hand, target, deadline)
