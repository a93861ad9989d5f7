"""Elo ratings for training. A puzzle's rating is fixed by its difficulty, so only the player's rating changes."""

from datetime import timedelta
from enum import Enum, auto
from math import log10

FIRST_RATING = 1_300
_LOWEST_RATING = 400
_WANTED_CHANCE = 0.75
_SCALE = 400  # A player this far above a puzzle solves it ten times in eleven.
# The K-factor starts large, so that a new player finds their level quickly, and shrinks with each rated puzzle.
_FIRST_K, _PUZZLES_TO_HALVE_K, _LEAST_K = 400, 6, 40
_MOST_LOST = 100
RATED_FOR = timedelta(minutes=15)  # After this long the player has walked away, and nothing changes the rating.


class Result(Enum):
    SOLVED = auto()
    SLOW = auto()  # This costs a little, so that a slow beginner is led to easier puzzles.
    FAILED = auto()  # The player took a hint or skipped.


def wanted_puzzle_rating(rating: int) -> int:
    """The rating of a puzzle that this player should solve about three times in four."""
    return round(rating - _SCALE * log10(_WANTED_CHANCE / (1 - _WANTED_CHANCE)))


def chance_of_solving(rating: float, puzzle_rating: float) -> float:
    return float(1 / (1 + 10 ** ((puzzle_rating - rating) / _SCALE)))


def after_puzzle(rating: int, rated: int, puzzle_rating: int, result: Result) -> int:
    """The new rating of a player who had `rated` results before this one."""
    k = max(_LEAST_K, _FIRST_K * _PUZZLES_TO_HALVE_K / (_PUZZLES_TO_HALVE_K + rated))
    chance = chance_of_solving(rating, puzzle_rating)
    if result is Result.SOLVED:
        return rating + max(1, round(k * (1 - chance)))
    loss = max(1, min(_MOST_LOST, round(k * chance)))
    return max(_LOWEST_RATING, rating - (loss // 3 if result is Result.SLOW else loss))


def good_time(size: int) -> timedelta:
    """How soon a solve must come to raise the rating: a minute for three numbers, and one more for each after."""
    return timedelta(minutes=size - 2)
