"""Descriptions of many puzzles: a deal, which is a kind to draw from, and a survey, which is every one of a kind."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from math import comb

from solver.errors import InputError, Problem
from solver.puzzle import DEFAULT_TARGET, Hand, checked_hand, checked_target
from solver.rules import CLASSIC, Rules

LEVELS = "easy", "medium", "hard"
RANDOM_TARGETS = range(1, 101)
LARGE_TILES = 25, 50, 75, 100
TILES = (*range(1, 11), *range(1, 11), *LARGE_TILES)  # As on television.
_SIZES = range(3, 7)
_MAX_SURVEY_NUMBERS = 15


@dataclass(frozen=True, slots=True)
class Deal:
    """A field that is None takes the usual value for the rules. Raises InputError for a field past its limit."""

    target: int | range | None = None  # From a range, a target is drawn for each puzzle.
    rules: Rules = CLASSIC
    level: str | None = None
    size: int | None = None
    lowest: int | None = None
    highest: int | None = None
    large: int | None = None

    def __post_init__(self) -> None:
        if isinstance(self.target, int):
            checked_target(self.target)
        elif self.target is not None:
            if not self.target:
                raise InputError(Problem.BAD_TARGET)
            checked_target(max(abs(self.target[0]), abs(self.target[-1])))
        if self.level not in (None, *LEVELS):
            raise InputError(Problem.UNEXPECTED, found=str(self.level))
        self.rules.require_compatible()
        if self.hand_size not in _SIZES and not self.has_fixed_hand:
            raise InputError(Problem.DEAL_SIZE)
        checked_hand((self.pool[0], self.pool[-1]), 2, ordered=True)
        if self.large is not None and not (self.is_countdown and 0 <= self.large <= min(4, self.hand_size)):
            raise InputError(Problem.DEAL_LARGE)

    @property
    def is_countdown(self) -> bool:
        return "countdown" in self.rules

    @property
    def has_fixed_hand(self) -> bool:
        """Whether every puzzle has the hand of its rules, as in komachi, so that only the target is drawn."""
        is_drawn = self.size is not None or self.has_own_pool or self.is_countdown
        return self.rules.default_hand is not None and not is_drawn

    @property
    def strictest_rules(self) -> Rules:
        """The rules without those that allow more than the classic game. Spare tiles are normal in Countdown."""
        return self.rules.with_classic_steps if self.is_countdown else self.rules.with_classic_steps - "spare"

    @property
    def needs_its_rules(self) -> bool:
        """Whether the puzzles should have no solution under `strictest_rules`."""
        return self.strictest_rules != self.rules and self.level != "easy" and not self.has_fixed_hand

    @property
    def hand_size(self) -> int:
        if self.size is not None:
            return self.size
        if self.has_fixed_hand:
            return len(self.rules.default_hand or ())
        return 6 if self.is_countdown or "hectoc" in self.rules.words else 4

    @property
    def has_own_pool(self) -> bool:
        return self.lowest is not None or self.highest is not None

    @property
    def pool(self) -> range:
        """The numbers to draw from or, in Countdown, the small ones."""
        lowest, highest = 0, 9
        if self.is_countdown:
            lowest, highest = 1, 10
        elif "hectoc" in self.rules.words or "komachi" in self.rules:
            lowest = 1
        elif self.target == 24:
            lowest, highest = 1, 13
        ends = lowest if self.lowest is None else self.lowest, highest if self.highest is None else self.highest
        return range(min(ends), max(ends) + 1)

    @property
    def targets(self) -> range:
        if isinstance(self.target, range):
            return self.target
        if self.target is None and self.is_countdown:
            return range(101, 1_000)
        if self.target is None and self.has_fixed_hand:
            return RANDOM_TARGETS
        target = self.rules.default_target if self.target is None else self.target
        return range(target, target + 1)


@dataclass(frozen=True, slots=True)
class Survey:
    """Raises InputError for a field past its limit."""

    target: int = DEFAULT_TARGET
    lowest: int = 0
    highest: int = 9
    size: int = 4
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        checked_target(self.target)
        checked_hand((self.lowest, self.highest), 2, ordered=True)
        if self.highest - self.lowest >= _MAX_SURVEY_NUMBERS:
            raise InputError(Problem.SURVEY_TOO_WIDE, limit=_MAX_SURVEY_NUMBERS)
        if self.size not in _SIZES:
            raise InputError(Problem.DEAL_SIZE)

    @property
    def hand_count(self) -> int:
        numbers = len(range(self.lowest, self.highest + 1))
        return int(numbers**self.size) if self.rules.ordered else comb(numbers + self.size - 1, self.size)

    def list_hands(self) -> list[Hand]:
        return list_hands(range(self.lowest, self.highest + 1), self.size, self.rules.ordered)


def list_hands(pool: range, size: int, ordered: bool) -> list[Hand]:
    return list(product(pool, repeat=size) if ordered else combinations_with_replacement(pool, size))
