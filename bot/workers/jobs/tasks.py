"""Deals and solves the puzzles of rounds."""

from collections.abc import Sequence

import solver
from bot.model.match import Task
from bot.model.padding import variants
from solver import MAX_TO_RATE, Deal, Hand, Puzzle, Rules


def deal(wanted: Deal, solvable: bool, barred: list[Hand], seen: Sequence[Hand | Puzzle], seed: float) -> Task | None:
    """A hand in `seen` is dealt only if no other will do. One in `barred` never is, even with a 0 or a 1 added."""
    secret = [variant for hand in barred for variant in variants(hand)]
    for avoid in [*secret, *seen], secret:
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
