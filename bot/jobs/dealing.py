"""Deals hands for the daily and for rounds, and works out their solutions."""

from itertools import combinations
from typing import NamedTuple

import solver
from bot.model.match import Task
from solver import DEFAULT_TARGET, MAX_TO_RATE, Deal, Expression, Hand, Profile, Puzzle, Rules

SIDE_TARGETS = range(1, DEFAULT_TARGET)
_PADDINGS = (), (0,), (1,), (0, 0), (0, 1), (1, 1)


class Ticket(NamedTuple):
    """A daily hand's difficulty, and everything that a player can find in it."""

    stars: int
    ways: dict[str, Expression]  # This maps each way's id to its easiest solution, easiest way first.
    targets: dict[int, Expression]  # A solution for each target from 1 to 9 that the hand can make.


def analyse_ticket(numbers: Hand) -> Ticket:
    ways = {solver.way_id(way): way for way in solver.ways(numbers)}
    return Ticket(solver.stars(solver.difficulty(numbers)), ways, _solve_side_targets(numbers))


def tickets_by_difficulty() -> list[Hand]:
    """Returns the four-digit hands that suit the daily, easiest first."""
    suitable = filter(_suits_the_daily, solver.survey())
    return [hand.numbers for hand in sorted(suitable, key=lambda hand: hand.difficulty)]


def _suits_the_daily(hand: Profile) -> bool:
    if not hand.ways or hand.famously_hard or sum(hand.numbers) == DEFAULT_TARGET:
        return False
    return (hand.ways > 1 or solver.stars(hand.difficulty) >= 3) and len(_solve_side_targets(hand.numbers)) >= 7


def _solve_side_targets(numbers: Hand) -> dict[int, Expression]:
    found = solver.solve_range(numbers, SIDE_TARGETS[0], SIDE_TARGETS[-1])
    return {target: solution for target, solution in found.items() if solution}


def deal(wanted: Deal, solvable: bool, barred: list[Hand], seen: list[Hand], seed: float) -> Task | None:
    """A hand in `seen` is dealt only if no other will do. One in `barred` never is, even with a 0 or a 1 added."""
    padded = [(*hand, *more) for hand in barred for more in _PADDINGS]
    parts = [part for hand in barred for part in combinations(hand, 3) if sum(hand) - sum(part) <= 1]
    for avoid in [*padded, *parts, *seen], [*padded, *parts]:
        if puzzle := solver.deal(wanted, solvable=solvable, avoid=avoid, seed=seed):
            return solve_and_rate(puzzle.numbers, puzzle.target, rules=puzzle.rules)
    return None


def solve_and_rate(numbers: Hand, target: int, *, rules: Rules) -> Task | None:
    """Returns None if there is no solution, except in Countdown, where the nearest value will do."""
    puzzle = Puzzle(numbers, target, rules)
    if not (solution := solver.nearest(puzzle) if "countdown" in rules else solver.solve(puzzle)):
        return None
    is_rated = rules.is_rated and len(numbers) <= MAX_TO_RATE
    stars = solver.stars(solver.difficulty(puzzle)) if is_rated else 0
    return Task(puzzle, solver.pretty(solution), stars, None if solution.value == target else int(solution.value))
