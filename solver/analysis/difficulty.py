"""How hard people find a hand. Each pattern has a chance of being spotted, and the chances add up."""

import json
from bisect import bisect
from collections.abc import Iterable
from importlib.resources import files
from math import exp, factorial, inf, log

from solver.analysis.features import Features, hand_features, step_features
from solver.engines.exact import Fold, Search, Step
from solver.puzzle import MAX_TO_RATE, SECONDS, Puzzle, build_puzzle
from solver.ratios import Ratio
from solver.rules import CLASSIC, Rules

_MODEL = json.loads(files("solver.analysis").joinpath("difficulty.json").read_bytes())
# The model was fitted on hands of four numbers only, so this amount for each further number is a guess.
_PER_EXTRA_NUMBER = 1.5
_STAR_THRESHOLDS = (-1.6, -0.9, -0.1, 1.0)


def difficulty(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> float:
    """Rates a puzzle. Higher is harder, and an impossible hand is infinite.

    0 is the median hand of the 24 game, and 1 is harder than about five in six of its hands.
    """
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_RATE)
    search = Search.from_puzzle(puzzle, seconds)
    return rate_difficulty(search, puzzle.target)


def stars(difficulty: float) -> int:
    """Converts a difficulty to 1 to 5 stars, or 0 for an impossible hand."""
    return 0 if difficulty == inf else 1 + bisect(_STAR_THRESHOLDS, difficulty)


def rate_difficulty(search: Search, target: int) -> float:
    if not (chance := _Chance(search, target).for_target(target)):
        return inf
    if search.ordered:  # A player who cannot reorder has that many fewer patterns to try.
        chance *= max(1, factorial(len(search.hand)) // 2)
    hand_score = _weighted_sum(hand_features(search.hand, target), _MODEL["hand"])
    extra = _PER_EXTRA_NUMBER * (len(search.hand) - 4)
    return float(_MODEL["offset"] - _MODEL["slope"] * log(chance) + hand_score + extra)


def _weighted_sum(features: Features, weights: dict[str, float]) -> float:
    return sum([weights[name] * amount for name, amount in features.items() if amount])


class _Chance(Fold[float]):
    """Adds up each pattern's chance of being spotted, which is the product of its steps' chances."""

    def __init__(self, search: Search, target: int) -> None:
        super().__init__(search)
        self._target = target

    def number(self, number: int) -> float:
        return 1.0

    def merge(self, steps: list[Step], value: Ratio) -> float:
        return sum(
            exp(_weighted_sum(step_features(step, value, self.search.hand, self._target), _MODEL["step"]))
            * self.for_part(step[1], step[2])
            * self.for_part(step[3], step[4])
            for step in steps
        )
