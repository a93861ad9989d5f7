"""Profiles of small hands: the easiest solution, the counts and the difficulty, for one hand or for a whole range."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import inf

from solver.analysis.counting import count_patterns, list_ways
from solver.analysis.difficulty import rate_difficulty
from solver.analysis.hints import needs_fraction
from solver.engines.exact import Search
from solver.errors import Deadline, InputError, Problem
from solver.expression import Expression
from solver.puzzle import DEFAULT_TARGET, MAX_TO_RATE, SECONDS, Hand, Puzzle, build_puzzle, checked_hand, checked_target
from solver.rules import CLASSIC, Rules

MAX_SURVEY_NUMBERS = 15


@dataclass(frozen=True, slots=True)
class Profile:
    numbers: Hand
    easiest: Expression | None
    ways: int
    patterns: int
    difficulty: float

    @property
    def famously_hard(self) -> bool:
        """Whether the hand has just one pattern, and that pattern needs a fraction."""
        return self.patterns == 1 and self.easiest is not None and needs_fraction(self.easiest)


def profile(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Profile:
    """Finds the easiest solution, the counts and the difficulty in one search."""
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_RATE)
    return _build_profile(Search.from_puzzle(puzzle, seconds), puzzle.target)


def survey(
    target: int = DEFAULT_TARGET,
    lowest: int = 0,
    highest: int = 9,
    *,
    seconds: float = SECONDS,
) -> list[Profile]:
    """Profiles every hand of four numbers from `lowest` to `highest`, in ascending order."""
    checked_hand((lowest, highest), 2, ordered=True)
    if highest - lowest >= MAX_SURVEY_NUMBERS:
        raise InputError(Problem.SURVEY_TOO_WIDE, limit=MAX_SURVEY_NUMBERS)
    deadline = Deadline(seconds)
    hands = combinations_with_replacement(range(lowest, highest + 1), 4)
    return [_build_profile(Search(hand, False, deadline), checked_target(target)) for hand in hands]


def _build_profile(search: Search, target: int) -> Profile:
    if not (ways := list_ways(search, target)):
        return Profile(search.hand, None, 0, 0, inf)
    return Profile(search.hand, ways[0], len(ways), count_patterns(search, target), rate_difficulty(search, target))
