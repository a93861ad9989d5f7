"""Profiles of small hands: the easiest solution, the counts and the difficulty, for one hand or for a whole range."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from solver.analysis.counting import Trees, start_listing
from solver.analysis.difficulty import rate_difficulty
from solver.analysis.hints import needs_fraction
from solver.deal_spec import Survey
from solver.engines.costs import cost, cost_of_solvable
from solver.errors import Deadline, InputError, Problem
from solver.expression import Expression
from solver.puzzle import DEFAULT_TARGET, MAX_TO_RATE, SECONDS, Hand, Puzzle, build_puzzle
from solver.rules import CLASSIC, Rules
from solver.solving import solvable

# These are estimated seconds, so whether a survey is counted or refused is the same on every machine.
_SECONDS_TO_COUNT = 4.0
_SECONDS_TO_DECIDE = 6.0
_MAX_HANDS = 100_000


@dataclass(frozen=True, slots=True)
class Profile:
    numbers: Hand
    easiest: Expression | None
    ways: int
    patterns: int
    difficulty: float  # Infinite for a hand that is impossible or is not rated.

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
    puzzle.rules.require_rated()
    return _build_profile(puzzle, Deadline(seconds))


def survey(
    target: int = DEFAULT_TARGET,
    lowest: int = 0,
    highest: int = 9,
    *,
    size: int = 4,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> list[Profile]:
    """Profiles every hand of numbers from `lowest` to `highest`, in ascending order."""
    asked, deadline = Survey(target, lowest, highest, size, Rules.of(rules)), Deadline(seconds)
    asked.rules.require_countable()
    if asked.hand_count > _MAX_HANDS:
        raise InputError(Problem.SURVEY_TOO_LARGE)
    hands = asked.list_hands()
    found = solvable(hands, target, rules=rules, seconds=seconds)
    return [
        _build_profile(Puzzle(hand, target, rules), deadline) if is_solvable else Profile(hand, None, 0, 0, inf)
        for hand, is_solvable in zip(hands, found, strict=True)
    ]


def is_quick_to_count(asked: Survey) -> bool:
    """Whether `survey` would be quick. Raises InputError if even `solvable` would be slow on these hands."""
    puzzle = Puzzle(range(asked.size), asked.target, asked.rules)
    if asked.hand_count > min(_SECONDS_TO_DECIDE / cost_of_solvable(puzzle), _MAX_HANDS):
        raise InputError(Problem.SURVEY_TOO_LARGE)
    return asked.rules.countable and asked.hand_count * cost(puzzle, "count") <= _SECONDS_TO_COUNT


def _build_profile(puzzle: Puzzle, deadline: Deadline) -> Profile:
    listing = start_listing(puzzle, deadline)
    if not (ways := listing.list_ways()):
        return Profile(puzzle.numbers, None, 0, 0, inf)
    difficulty = inf
    if isinstance(listing, Trees) and puzzle.rules.is_rated and len(puzzle.numbers) <= MAX_TO_RATE:
        difficulty = rate_difficulty(listing.source.exact, puzzle.target)
    return Profile(puzzle.numbers, ways[0], len(ways), listing.count_patterns(), difficulty)
