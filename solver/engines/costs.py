"""Estimates how long a search will take, before it starts. The figures were measured on one Cortex-A78 core."""

from functools import cache
from math import prod
from typing import Literal

from solver.puzzle import MAX_TO_COUNT, MAX_TO_SOLVE, SECONDS, Hand, Puzzle
from solver.ratios import height_limit
from solver.rule_table import RULES
from solver.rules import CLASSIC, Rules

# Milliseconds for a search that finds nothing, by the size of the hand from 1 up.
_CLASSIC_MS = (0.02, 0.03, 0.05, 0.2, 2, 2, 10, 50, 450, 5_000)
_ANY_ORDER_MS = (0.05, 0.1, 0.2, 0.9, 6, 45, 400, 3_500, 30_000, 250_000)
_IN_ORDER_MS = (0.05, 0.1, 0.2, 0.4, 1.1, 3.3, 20, 80, 300, 900)
_COUNTDOWN_MS = 0.5
# Milliseconds to count an ordinary hand. The slowest known hands of six take about six times as long.
_COUNTING_MS = (0.05, 0.05, 0.1, 1, 10, 300)
_IN_ARRAYS_MS = (0.005, 0.005, 0.005, 0.01, 0.1, 1)
_SHARING_SAVING = 8  # Hands that are decided one by one still share tables.
_ORDER_SAVING = 4
_LISTING_SEARCHES = 3  # Under house rules, counting costs about as much as this many searches.
_SEARCHES_FOR_NEAREST = 100
_SHARED_TABLES_EXPONENT = 0.6  # Where targets share tables, n of them cost about n to this power searches.
# Milliseconds for a table of values. Larger hands than these would take too much memory.
_TABLE_MS = (0.05, 0.1, 0.15, 0.2, 0.7, 10, 300)
_WHOLE_TABLE_MS = (0.05, 0.1, 0.15, 0.2, 0.4, 1.5, 20, 400)
_IN_ORDER_TABLE_MS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.6, 3, 30)


def cost(puzzle: Puzzle, work: Literal["solve", "count", "nearest", "reach"] = "solve", *, targets: int = 1) -> float:
    """Estimates the seconds that the work takes, from the hand's size and the rules, up to the default time limit.

    The estimate is not an upper bound. A count of six numbers is put at 0.3 s, and the slowest known takes about 1.8 s.
    A solve is estimated as a search that finds nothing, so an easy puzzle takes far less.
    """
    hand, rules = puzzle.numbers[:MAX_TO_SOLVE], puzzle.rules
    if work == "count":
        if rules.is_line and rules.ordered:
            return _LISTING_SEARCHES * search_seconds(hand, rules)
        classic = _COUNTING_MS[min(len(hand), MAX_TO_COUNT) - 1] / 1e3
        if rules.is_rated:
            return classic / _ORDER_SAVING if rules.ordered else classic
        return min(_LISTING_SEARCHES * search_seconds(hand, rules), SECONDS)
    searches: float = targets
    if work in ("nearest", "reach") and fits_value_table(hand, rules):
        return search_seconds(hand, rules) + _table_milliseconds(rules)[len(hand) - 1] / 1e3
    if work == "nearest":
        searches = _SEARCHES_FOR_NEAREST
    elif not is_countdown(hand, rules) and (rules or len(hand) < 6):  # These engines share tables between targets.
        searches = targets**_SHARED_TABLES_EXPONENT
    return min(search_seconds(hand, rules) * searches, SECONDS)


def cost_of_solvable(puzzle: Puzzle) -> float:
    """Estimates the seconds that `solvable` takes for each of many hands like this one, of up to six numbers."""
    hand, rules = puzzle.numbers, puzzle.rules
    if rules.with_classic_steps == rules and not rules.is_line:
        return _IN_ARRAYS_MS[len(hand) - 1] / 1e3 / (_ORDER_SAVING if rules.ordered else 1)
    return search_seconds(hand, rules) / _SHARING_SAVING


def search_seconds(hand: Hand, rules: Rules) -> float:
    if is_countdown(hand, rules):
        return _COUNTDOWN_MS / 1e3
    if rules == CLASSIC:
        base: tuple[float, ...] = _CLASSIC_MS
    elif rules.ordered:
        base = _IN_ORDER_MS
    else:
        base = _ANY_ORDER_MS
    return base[len(hand) - 1] / 1e3 * _growth_per_number(rules) ** len(hand)


@cache
def _growth_per_number(rules: Rules) -> float:
    return prod(rule.growth for rule in RULES if rule.word in rules)


def is_countdown(hand: Hand, rules: Rules) -> bool:
    """Whether the Countdown engine can handle this hand and these rules."""
    return len(hand) == 6 and 0 not in hand and rules.words in (("whole",), ("countdown",))


def fits_value_table(hand: Hand, rules: Rules, *, needs_negatives: bool = False) -> bool:
    """Whether `engines.values` can take this hand and these rules."""
    most = len(_table_milliseconds(rules))
    if (needs_negatives or "no +" in rules) and not rules.ordered and "whole" not in rules:
        most -= 1  # Signed values make a table several times as large.
    has_only_classic_steps = rules.with_classic_steps == rules and not rules.is_line
    return len(hand) <= most and has_only_classic_steps and height_limit(hand) < 2**53


def _table_milliseconds(rules: Rules) -> tuple[float, ...]:
    if rules.ordered:
        return _IN_ORDER_TABLE_MS
    return _WHOLE_TABLE_MS if "whole" in rules else _TABLE_MS
