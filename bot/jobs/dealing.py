"""Finding hands for the games, and what there is to find in them."""

from typing import NamedTuple

import solver
from solver import DEFAULT_TARGET, MAX_TO_RATE, Expression, Hand, Profile, Puzzle, Rules

SIDE_TARGETS = range(1, DEFAULT_TARGET)


class Ticket(NamedTuple):
    """Everything that a daily's hand holds."""

    stars: int
    ways: dict[str, Expression]  # The easiest solution of each way to make 10, by the way's id, easiest first.
    targets: dict[int, Expression]  # Those from 1 to 9 that it can make.


def ticket(numbers: Hand) -> Ticket:
    ways = {solver.way_id(way): way for way in solver.ways(numbers)}
    return Ticket(solver.stars(solver.difficulty(numbers)), ways, _side_targets(numbers))


def tickets_by_difficulty() -> list[Hand]:
    """The four-digit hands that are worth a day, easiest first."""
    return [hand.numbers for hand in sorted(filter(_is_worth_a_day, solver.survey()), key=lambda hand: hand.difficulty)]


def _is_worth_a_day(hand: Profile) -> bool:
    if not hand.ways or hand.famously_hard or sum(hand.numbers) == DEFAULT_TARGET:
        return False
    return (hand.ways > 1 or solver.stars(hand.difficulty) >= 3) and len(_side_targets(hand.numbers)) >= 7


def _side_targets(numbers: Hand) -> dict[int, Expression]:
    found = solver.solve_range(numbers, SIDE_TARGETS[0], SIDE_TARGETS[-1])
    return {target: solution for target, solution in found.items() if solution}


class Dealt(NamedTuple):
    puzzle: Puzzle
    solution: str
    stars: int  # 0 where there is no rating.


def deal(
    target: int | None, rules: Rules, stars: tuple[int, ...], barred: list[Hand], seen: list[Hand], seed: float
) -> Dealt | None:
    # Rules that only add to the classic ones can be rated by those.
    rated_by = rules - "anything" if stars and (rules - "anything").countable and "hectoc" not in rules.words else rules
    for avoid in [*barred, *seen], barred:
        if puzzle := solver.deal(target, rules=rated_by, stars=stars, avoid=avoid, seed=seed):
            return with_solution(puzzle.numbers, puzzle.target, rules=rules)
    return None


def with_solution(numbers: Hand, target: int, *, rules: Rules) -> Dealt | None:
    if not (solution := solver.solve(numbers, target, rules=rules)):
        return None
    is_rated = rules.countable and len(numbers) <= MAX_TO_RATE
    stars = solver.stars(solver.difficulty(numbers, target, rules=rules)) if is_rated else 0
    return Dealt(Puzzle(numbers, target, rules), solver.pretty(solution), stars)
