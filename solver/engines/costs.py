"""How long work may take, known before it starts. Each figure is measured on one Cortex-A78 core."""

from functools import cache
from math import prod
from typing import Literal

from solver.puzzle import MAX_TO_COUNT, MAX_TO_SOLVE, SECONDS, Hand, Puzzle
from solver.rule_words import RULES
from solver.rules import CLASSIC, Rules

# Milliseconds for a search that finds nothing, by the size of the hand from 1 up.
_CLASSIC = (0.02, 0.03, 0.05, 0.2, 4, 2, 10, 50, 450, 5_000)
_ANY_ORDER = (0.05, 0.1, 0.2, 0.9, 6, 45, 400, 3_500, 30_000, 250_000)
_IN_ORDER = (0.05, 0.1, 0.2, 0.4, 1.1, 3.3, 20, 80, 300, 900)
_COUNTDOWN = 0.5
_COUNTING = (0.05, 0.05, 0.1, 1, 10, 300)
_SEARCHES_FOR_NEAREST = 100


def cost(puzzle: Puzzle, work: Literal["solve", "count", "nearest"] = "solve", *, targets: int = 1) -> float:
    """About how many seconds the work takes at worst, up to the default time limit. Easy puzzles take far less."""
    hand, rules = puzzle.numbers[:MAX_TO_SOLVE], puzzle.rules
    if work == "count":
        return _COUNTING[min(len(hand), MAX_TO_COUNT) - 1] / 1e3
    searches: float = targets
    if work == "nearest":
        searches = 4 if rules.countable and len(hand) <= 5 else _SEARCHES_FOR_NEAREST
    elif not is_countdown(hand, rules) and (rules or len(hand) < 6):  # These engines share tables between targets.
        searches = targets**0.6
    return min(search_seconds(hand, rules) * searches, SECONDS)


def search_seconds(hand: Hand, rules: Rules) -> float:
    if is_countdown(hand, rules):
        return _COUNTDOWN / 1e3
    base = _CLASSIC if rules == CLASSIC else _IN_ORDER if rules.ordered else _ANY_ORDER
    return base[len(hand) - 1] / 1e3 * _growth(rules) ** len(hand)


@cache
def _growth(rules: Rules) -> float:
    return prod(rule.growth for rule in RULES if rule.word in rules)


def is_countdown(hand: Hand, rules: Rules) -> bool:
    """Whether the engine for six whole numbers serves."""
    return len(hand) == 6 and 0 not in hand and rules.words in (("whole",), ("countdown",))
