"""A puzzle, and the limits that every puzzle keeps to."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import index

from solver.errors import InputError, Problem

Hand = tuple[int, ...]

DEFAULT_TARGET = 10
MAX_TO_SOLVE = 9
MAX_TO_COUNT = 6
MAX_TO_RATE = 5
MAX_NUMBER = 9_999
MAX_TARGET = 999_999_999
MAX_TARGETS = 100
MAX_TEXT = 200
SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Puzzle:
    numbers: Hand
    target: int = DEFAULT_TARGET
    ordered: bool = False

    def __str__(self) -> str:
        """The form that `read_puzzle` reads back."""
        numbers = " ".join(map(str, self.numbers))
        return f"{self.target} with {numbers}{' in order' if self.ordered else ''}"


def checked_target(target: int) -> int:
    if abs(index(target)) > MAX_TARGET:
        raise InputError(Problem.TARGET_OUT_OF_RANGE, limit=MAX_TARGET)
    return index(target)


def checked_hand(numbers: Iterable[int], most: int, *, ordered: bool) -> Hand:
    """The hand within its limits, sorted unless its order matters."""
    hand = tuple(map(index, numbers))
    if not hand:
        raise InputError(Problem.NO_NUMBERS)
    if len(hand) > most:
        raise InputError(Problem.TOO_MANY_NUMBERS, limit=most)
    if min(hand) < 0 or max(hand) > MAX_NUMBER:
        raise InputError(Problem.NUMBER_OUT_OF_RANGE, limit=MAX_NUMBER)
    return hand if ordered else tuple(sorted(hand))
