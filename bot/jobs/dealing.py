"""Finding hands for the games."""

import random
from itertools import combinations_with_replacement

import solver
from solver import Hand, pretty


def named_ways(numbers: Hand) -> dict[str, str]:
    """The easiest solution of each way to make 10, by the way's id, easiest first."""
    return {solver.way_id(way): pretty(way) for way in solver.ways(numbers)}


def stars(numbers: Hand) -> int:
    return solver.stars(solver.difficulty(numbers))


def tickets_by_difficulty() -> list[Hand]:
    """The solvable four-digit hands that are not famously hard, easiest first."""
    fair = (hand for hand in solver.survey() if hand.ways and not hand.famously_hard)
    return [hand.numbers for hand in sorted(fair, key=lambda hand: hand.difficulty)]


def deal_round(target: int, pool: range, stars: range, barred: list[Hand], seed: float) -> tuple[Hand, int] | None:
    """A solvable hand and its stars: within `stars`, if the target has such a hand."""
    rng = random.Random(seed)
    hands = [hand for hand in combinations_with_replacement(pool, 4) if hand not in barred]
    rng.shuffle(hands)
    best, least_miss = None, 5
    for hand in filter(lambda hand: solver.solve(hand, target), hands):
        rating = solver.stars(solver.difficulty(hand, target))
        if (miss := min(abs(rating - wanted) for wanted in stars)) < least_miss:
            best, least_miss = (tuple(rng.sample(hand, 4)), rating), miss
        if not miss:
            break
    return best
