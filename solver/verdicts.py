"""Judges an answer against a puzzle."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from solver.errors import InputError
from solver.puzzle import DEFAULT_TARGET, MAX_TO_SOLVE, Hand, Puzzle, checked_hand, checked_target
from solver.reading.answers import Answer, read_answer


class Reason(StrEnum):
    CORRECT = auto()
    UNREADABLE = auto()
    JOINED_DIGITS = auto()
    NOT_IN_HAND = auto()
    USED_TOO_OFTEN = auto()
    UNUSED = auto()
    WRONG_ORDER = auto()
    LEADING_MINUS = auto()
    DIVISION_BY_ZERO = auto()
    WRONG_VALUE = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    reason: Reason
    value: Fraction | None = None
    numbers: Hand = ()  # The numbers at fault.
    error: InputError | None = None  # Why it is unreadable.

    @property
    def correct(self) -> bool:
        return self.reason is Reason.CORRECT


def check(text: str, numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False) -> Verdict:
    puzzle = Puzzle(tuple(numbers), target, ordered)
    try:
        answer = read_answer(text)
    except InputError as error:
        return Verdict(Reason.UNREADABLE, error=error)
    return judge(answer, puzzle)


def judge(answer: Answer, puzzle: Puzzle) -> Verdict:
    hand = checked_hand(puzzle.numbers, MAX_TO_SOLVE, ordered=True)
    reason, numbers = _fault(answer, hand, checked_target(puzzle.target), puzzle.ordered)
    return Verdict(reason, answer.value, tuple(sorted(numbers)))


def _fault(answer: Answer, hand: Hand, target: int, ordered: bool) -> tuple[Reason, Iterable[int]]:
    extra, unused = Counter(answer.numbers) - Counter(hand), Counter(hand) - Counter(answer.numbers)
    joined = [
        int(literal)
        for literal in answer.literals
        if (literal != str(int(literal)) and 0 in hand)
        or (len(literal) > 1 and int(literal) in extra and all(int(digit) in hand for digit in literal))
    ]
    if joined:
        return Reason.JOINED_DIGITS, joined
    if strangers := extra.keys() - hand:
        return Reason.NOT_IN_HAND, strangers
    if extra:
        return Reason.USED_TOO_OFTEN, extra
    if unused:
        return Reason.UNUSED, unused.elements()
    if ordered and answer.numbers != hand:
        return Reason.WRONG_ORDER, ()
    # Anywhere else, a leading minus can be turned into a subtraction, and so changes nothing.
    if answer.leading_minus and (ordered or target < 0):
        return Reason.LEADING_MINUS, ()
    if answer.value is None:
        return Reason.DIVISION_BY_ZERO, ()
    return Reason.CORRECT if answer.value == target else Reason.WRONG_VALUE, ()
