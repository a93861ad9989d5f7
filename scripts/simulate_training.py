"""Simulates trainees of known skill, to see whether their ratings find it. Exits 1 if they do not.

uv run python -m scripts.simulate_training [SEED]

A simulated player solves a puzzle with the chance that Elo gives their true skill against that puzzle's rating, and
otherwise skips it. The puzzles are dealt as in the game. So this tests the method and the ladder, and not whether the
difficulty model is right about people.
"""

import sys
import time
from random import Random
from statistics import correlation, mean
from typing import NamedTuple

from bot.games.training import ratings
from bot.workers.jobs.training import find_puzzle

SKILLS = range(1_000, 2_500, 50)
PUZZLES_TO_RATE, PUZZLES_IN_ALL = 30, 150


class Career(NamedTuple):
    early_rating: int
    settled_chance: float  # The mean chance of solving, after the first puzzles.
    slowest_deal: float


def play(skill: int, rng: Random) -> Career:
    rating, seen, chances, times, early_rating = ratings.FIRST_RATING, set[str](), [], [], 0
    for rated in range(PUZZLES_IN_ALL):
        start = time.thread_time()
        puzzle, puzzle_rating = find_puzzle(ratings.wanted_puzzle_rating(rating), frozenset(seen), [], rng.random())
        times.append(time.thread_time() - start)
        seen.add(puzzle.key.code)
        chances.append(ratings.chance_of_solving(skill, puzzle_rating))
        result = ratings.Result.SOLVED if rng.random() < chances[-1] else ratings.Result.FAILED
        rating = ratings.after_puzzle(rating, rated, puzzle_rating, result)
        if rated + 1 == PUZZLES_TO_RATE:
            early_rating = rating
    return Career(early_rating, mean(chances[PUZZLES_TO_RATE:]), max(times))


def rank_correlation(values: list[int]) -> float:
    """Of the values with their own order. Equal values share their mean rank."""
    ranks = [sum(other < value for other in values) + values.count(value) / 2 for value in values]
    return correlation(ranks, range(len(values)))


def main() -> int:
    rng = Random(sys.argv[1] if len(sys.argv) > 1 else "0")
    find_puzzle(2_200, frozenset(), [], 0)  # This loads NumPy.
    careers = [play(skill, rng) for skill in SKILLS]
    spearman = rank_correlation([career.early_rating for career in careers])
    chances = [career.settled_chance for career in careers]
    print(f"{len(careers)} players. Rank correlation after {PUZZLES_TO_RATE} puzzles: {spearman:.3f}")
    print(f"They settle at solving from {min(chances):.0%} to {max(chances):.0%}")
    print(f"The slowest deal took {max(career.slowest_deal for career in careers) * 1e3:.0f} ms")
    return int(spearman < 0.9 or min(chances) < 0.65 or max(chances) > 0.85)


if __name__ == "__main__":
    sys.exit(main())
