"""Everything that is known about a small hand, and about every four-number hand for a target."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement

from solver.counting import count_patterns, list_ways
from solver.errors import Deadline, InputError, Problem
from solver.expression import Expression
from solver.hinting import needs_fraction
from solver.puzzle import DEFAULT_TARGET, MAX_TO_RATE, SECONDS, Hand, checked_hand, checked_target
from solver.rating import rate
from solver.search import Search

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
        """One pattern, with a division that does not come out whole."""
        return self.patterns == 1 and self.easiest is not None and needs_fraction(self.easiest)


def profile(
    numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False, seconds: float = SECONDS
) -> Profile:
    """The easiest solution, the counts and the difficulty, for the price of one search."""
    search = Search(checked_hand(numbers, MAX_TO_RATE, ordered=ordered), ordered, Deadline(seconds))
    return _profile(search, checked_target(target))


def survey(
    target: int = DEFAULT_TARGET,
    lowest: int = 0,
    highest: int = 9,
    *,
    seconds: float = SECONDS,
) -> list[Profile]:
    """Every hand of four numbers from `lowest` to `highest`, in ascending order."""
    checked_hand((lowest, highest), 2, ordered=True)
    if highest - lowest >= MAX_SURVEY_NUMBERS:
        raise InputError(Problem.SURVEY_TOO_WIDE, limit=MAX_SURVEY_NUMBERS)
    deadline = Deadline(seconds)
    hands = combinations_with_replacement(range(lowest, highest + 1), 4)
    return [_profile(Search(hand, False, deadline), checked_target(target)) for hand in hands]


def _profile(search: Search, target: int) -> Profile:
    ways = list_ways(search, target)
    easiest = ways[0] if ways else None
    return Profile(search.hand, easiest, len(ways), count_patterns(search, target), rate(search, target))
