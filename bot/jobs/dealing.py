"""Deals hands for the daily and for rounds, and works out their solutions."""

from typing import NamedTuple

import solver
from solver import DEFAULT_TARGET, MAX_TO_RATE, Expression, Hand, Profile, Puzzle, Rules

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


class Dealt(NamedTuple):
    puzzle: Puzzle
    solution: str
    stars: int  # An unrated hand has 0 stars.


def deal(
    target: int | None, rules: Rules, stars: tuple[int, ...], barred: list[Hand], seen: list[Hand], seed: float
) -> Dealt | None:
    """Deals a solvable hand. A hand in `barred` is never dealt, and one in `seen` only if no other fits."""
    # House rules have no stars. If they only add operators, as powers does, pick the hand by its classic stars.
    rated_by = rules - "anything" if stars and (rules - "anything").countable and "hectoc" not in rules.words else rules
    for avoid in [*barred, *seen], barred:
        if puzzle := solver.deal(target, rules=rated_by, stars=stars, avoid=avoid, seed=seed):
            return solve_and_rate(puzzle.numbers, puzzle.target, rules=rules)
    return None


def solve_and_rate(numbers: Hand, target: int, *, rules: Rules) -> Dealt | None:
    """Returns the hand with a solution and its stars, or None if it has no solution."""
    if not (solution := solver.solve(numbers, target, rules=rules)):
        return None
    is_rated = rules.countable and len(numbers) <= MAX_TO_RATE
    stars = solver.stars(solver.difficulty(numbers, target, rules=rules)) if is_rated else 0
    return Dealt(Puzzle(numbers, target, rules), solver.pretty(solution), stars)
