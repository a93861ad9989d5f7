"""Finds a training puzzle with about the wanted rating."""

from bisect import bisect
from random import Random
from typing import NamedTuple

import solver
from bot.model.padding import shares_hand
from solver import DEFAULT_TARGET, Hand, Puzzle

# A puzzle's rating is this at the difficulty 0, and rises by this much for each unit of difficulty.
_MIDDLE_RATING, _RATING_PER_UNIT = 1_500, 200
# The model was fitted on four numbers. Three have so few patterns that a beginner can try them all.
_EASIER_WITH_THREE = 300
_NEAR_ENOUGH = 40
_TRIES_BY_SIZE = {3: 60, 4: 25, 5: 2}  # Each is about 15 ms of work.


class Rung(NamedTuple):
    """One step of the ladder."""

    lowest_rating: int
    size: int
    highest_number: int
    targets: range
    # No solution has only whole, positive steps, which nearly always means a fraction.
    needs_non_whole_step: bool = False


_LADDER = [
    Rung(0, 3, 6, range(2, 16)),
    Rung(950, 3, 9, range(5, 51)),
    Rung(1_200, 4, 9, range(5, 25)),
    Rung(1_500, 4, 13, range(10, 61)),
    Rung(1_700, 5, 13, range(50, 151)),
    Rung(1_880, 4, 13, range(2, 61), needs_non_whole_step=True),
    Rung(2_100, 5, 13, range(10, 201), needs_non_whole_step=True),
]


class Rated(NamedTuple):
    puzzle: Puzzle
    rating: int


def find_puzzle(rating: int, seen: frozenset[str], dailies: list[Hand], seed: float) -> Rated:
    """`seen` holds the `key.code` of each puzzle not to deal. No puzzle is dealt that could spoil one of `dailies`."""
    rng, rung = Random(seed), _LADDER[bisect([rung.lowest_rating for rung in _LADDER], max(rating, 0)) - 1]
    found: list[Rated] = []
    while len(found) < _TRIES_BY_SIZE[rung.size]:
        numbers = tuple(rng.choices(range(1, rung.highest_number + 1), k=rung.size))
        targets = _list_targets(numbers, rung)
        if any(shares_hand(Puzzle(numbers), Puzzle(hand)) for hand in dailies):
            targets = [target for target in targets if target > DEFAULT_TARGET]
        if targets and (puzzle := Puzzle(numbers, rng.choice(targets))).key.code not in seen:
            found.append(Rated(puzzle, _rate(puzzle)))
            if abs(found[-1].rating - rating) <= _NEAR_ENOUGH:
                break
    return min(found, key=lambda rated: abs(rated.rating - rating))


def _rate(puzzle: Puzzle) -> int:
    rating = round(_MIDDLE_RATING + _RATING_PER_UNIT * solver.difficulty(puzzle))
    return rating - _EASIER_WITH_THREE if len(puzzle.numbers) == 3 else rating


def _list_targets(numbers: Hand, rung: Rung) -> list[int]:
    made = solver.reach(numbers, rung.targets[0], rung.targets[-1])
    if rung.needs_non_whole_step:
        made -= solver.reach(numbers, rung.targets[0], rung.targets[-1], rules="whole")
    return sorted(made)
