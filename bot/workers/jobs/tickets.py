"""Finds the hands that suit the daily, and all that a player can find in one."""

from typing import NamedTuple

import solver
from solver import DEFAULT_TARGET, Expression, Hand, Profile

SIDE_TARGETS = range(1, DEFAULT_TARGET)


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
