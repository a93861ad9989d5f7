"""Judges an answer against a puzzle."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from solver.errors import InputError
from solver.notation.answers import Answer, read_answer
from solver.puzzle import MAX_TO_SOLVE, Hand, Puzzle, checked_hand, checked_target, posed
from solver.rules import CLASSIC, Rules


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
    LEADING_ZERO = auto()
    FALSE_CLAIM = auto()


_MESSAGES = {
    Reason.CORRECT: "correct",
    Reason.UNREADABLE: "unreadable: {error}",
    Reason.JOINED_DIGITS: "digits may not be joined: {numbers}",
    Reason.NOT_IN_HAND: "not in the hand: {numbers}",
    Reason.USED_TOO_OFTEN: "used too often: {numbers}",
    Reason.UNUSED: "not used: {numbers}",
    Reason.WRONG_ORDER: "the numbers are out of order",
    Reason.LEADING_MINUS: "a minus sign may not stand in front",
    Reason.DIVISION_BY_ZERO: "that divides by zero",
    Reason.WRONG_VALUE: "that makes {value}, which is not the target",
    Reason.LEADING_ZERO: "a number may not begin with 0: {found}",
    Reason.FALSE_CLAIM: "that makes {value}, not {found}",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """True only when it is correct."""

    reason: Reason
    value: Fraction | None = None
    numbers: Hand = ()  # The numbers at fault.
    error: InputError | None = None  # Why it is unreadable.
    found: str = ""  # What is at fault, as written: the `07`, or the false claim.

    @property
    def correct(self) -> bool:
        return self.reason is Reason.CORRECT

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        numbers = ", ".join(map(str, self.numbers))
        return _MESSAGES[self.reason].format(value=self.value, numbers=numbers, error=self.error, found=self.found)


def check(
    text: str, numbers: Iterable[int], target: int | None = None, *, ordered: bool = False, rules: Rules | str = CLASSIC
) -> Verdict:
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    try:
        answer = read_answer(text, rules=puzzle.rules)
    except InputError as error:
        return Verdict(Reason.UNREADABLE, error=error)
    return judge(answer, puzzle)


def judge(answer: Answer, puzzle: Puzzle) -> Verdict:
    puzzle.rules.require_countable()
    hand = checked_hand(puzzle.numbers, MAX_TO_SOLVE, ordered=True)
    if 0 in hand and (padded := [literal for literal in answer.literals if len(literal) > 1 and literal[0] == "0"]):
        return Verdict(Reason.LEADING_ZERO, answer.value, found=padded[0])
    reason, numbers = _fault(answer, hand, checked_target(puzzle.target), puzzle.ordered)
    if reason is Reason.CORRECT and answer.claim not in (None, puzzle.target):
        return Verdict(Reason.FALSE_CLAIM, answer.value, found=str(answer.claim))
    return Verdict(reason, answer.value, tuple(sorted(numbers)))


def _fault(answer: Answer, hand: Hand, target: int, ordered: bool) -> tuple[Reason, Iterable[int]]:
    extra, unused = Counter(answer.numbers) - Counter(hand), Counter(hand) - Counter(answer.numbers)
    joined = [
        int(literal)
        for literal in answer.literals
        if len(literal) > 1 and int(literal) in extra and all(int(digit) in hand for digit in literal)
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
