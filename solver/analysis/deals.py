"""Deals puzzles that can be solved."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement, product

from solver.analysis import difficulty
from solver.engines.choice import Solver
from solver.engines.exact import Search
from solver.errors import Deadline
from solver.puzzle import SECONDS, Hand, Puzzle, checked_target
from solver.rules import CLASSIC, Rules

TILES = (*range(1, 11), *range(1, 11), 25, 50, 75, 100)
_COUNTDOWN_TARGETS = range(101, 1_000)
_MAX_DRAWS = 300  # How many six-number hands are tried before giving up.


def deal(
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    stars: int | Iterable[int] | None = None,
    avoid: Iterable[Iterable[int]] = (),
    seed: int | float | str | None = None,
    seconds: float = SECONDS,
) -> Puzzle | None:
    """Deals a solvable puzzle, or None if no hand was found. No hand in `avoid` is dealt, in any order.

    The puzzle has one of the wanted numbers of `stars` or, if no hand does, the nearest rating.
    """
    rules = Puzzle((), rules=rules, ordered=ordered).rules
    wanted = {stars} if isinstance(stars, int) else set(stars or ())
    if wanted >= {1, 2, 3, 4, 5}:
        wanted.clear()
    if wanted:
        rules.require_countable()
    rng, deadline = random.Random(seed), Deadline(seconds)
    avoided = {tuple(sorted(hand)) for hand in avoid}
    best, best_distance = None, 5
    for puzzle in _draw_puzzles(rng, None if target is None else checked_target(target), rules):
        hand, goal = puzzle.key.numbers, puzzle.target
        if tuple(sorted(hand)) in avoided or ("spare" in rules and goal in hand):
            continue
        if not Solver(hand, rules, deadline).reaches(goal):
            continue
        if not wanted:
            return puzzle
        rating = difficulty.stars(difficulty.rate_difficulty(Search(hand, rules.ordered, deadline), goal))
        if not (distance := min(abs(rating - count) for count in wanted)):
            return puzzle
        if distance < best_distance:
            best, best_distance = puzzle, distance
    return best


def _draw_puzzles(rng: random.Random, target: int | None, rules: Rules) -> Iterator[Puzzle]:
    if "countdown" in rules:
        for _ in range(_MAX_DRAWS):
            yield Puzzle(rng.sample(TILES, 6), rng.choice(_COUNTDOWN_TARGETS) if target is None else target, rules)
    elif "hectoc" in rules.words:
        for _ in range(_MAX_DRAWS):
            yield Puzzle(rng.choices(range(1, 10), k=6), target, rules)
    else:
        hands = _hands_of_four(range(1, 14) if target == 24 else range(10), rules.ordered)
        for hand in rng.sample(hands, len(hands)):
            yield Puzzle(hand if rules.ordered else rng.sample(hand, 4), target, rules)


@cache
def _hands_of_four(pool: range, ordered: bool) -> list[Hand]:
    return list(product(pool, repeat=4) if ordered else combinations_with_replacement(pool, 4))
