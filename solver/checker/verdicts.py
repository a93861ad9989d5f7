"""The result of checking an answer."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from solver.errors import InputError
from solver.puzzle import Hand
from solver.rules import CLASSIC, Rules


class Reason(StrEnum):
    CORRECT = auto()
    UNREADABLE = auto()
    NEEDS_RULE = auto()
    BANNED_OPERATOR = auto()
    LEADING_ZERO = auto()
    JOINED_DIGITS = auto()
    NOT_IN_HAND = auto()
    USED_TOO_OFTEN = auto()
    UNUSED = auto()
    WRONG_ORDER = auto()
    LEADING_MINUS = auto()
    DIVISION_BY_ZERO = auto()
    NO_VALUE = auto()
    STEP_NOT_WHOLE = auto()
    WRONG_VALUE = auto()
    ROUGH_VALUE = auto()
    FALSE_CLAIM = auto()
    UNDECIDED = auto()
    WRONG_STEP = auto()
    STEP_NOT_INTEGER = auto()
    NEEDS_BRACKETS = auto()
    NOT_LEFT_TO_RIGHT = auto()


_MESSAGES = {
    Reason.CORRECT: "correct",
    Reason.UNREADABLE: "unreadable: {error}",
    Reason.NEEDS_RULE: "that needs a rule which is off: {needs}",
    Reason.BANNED_OPERATOR: "{found} is banned",
    Reason.LEADING_ZERO: "a number may not begin with 0: {found}",
    Reason.JOINED_DIGITS: "digits are joined without the rule 'joins': {numbers}",
    Reason.NOT_IN_HAND: "not in the hand: {numbers}",
    Reason.USED_TOO_OFTEN: "used too often: {numbers}",
    Reason.UNUSED: "not used: {numbers}",
    Reason.WRONG_ORDER: "the numbers are out of order",
    Reason.LEADING_MINUS: "that minus sign needs the rule 'minus'",
    Reason.DIVISION_BY_ZERO: "that divides by zero",
    Reason.NO_VALUE: "a step has no value",
    Reason.STEP_NOT_WHOLE: "a step is not a whole number above 0: {found}",
    Reason.STEP_NOT_INTEGER: "a step is not an integer: {found}",
    Reason.NEEDS_BRACKETS: "that is not one line with no brackets, where only the first number may have a sign",
    Reason.NOT_LEFT_TO_RIGHT: "that is not one line from left to right, where only the first number may have a sign",
    Reason.WRONG_VALUE: "that makes {value}, which is not the target",
    Reason.ROUGH_VALUE: "that makes about {found}, which is not the target",
    Reason.FALSE_CLAIM: "that makes {value}, not {found}",
    Reason.WRONG_STEP: "a step is false: {found}",
    Reason.UNDECIDED: "that is too large or too intricate to decide",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """The result of checking an answer. A verdict is truthy only when the answer is correct."""

    reason: Reason
    value: Fraction | None = None
    numbers: Hand = ()  # The numbers at fault.
    error: InputError | None = None  # Why the answer is unreadable.
    found: str = ""  # What is at fault: the `07`, the banned sign, the step, the rough value or the false claim.
    needs: Rules = CLASSIC  # The rules that would make the answer right or, for NEEDS_RULE, allow its operators.

    @property
    def correct(self) -> bool:
        return self.reason is Reason.CORRECT

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        numbers = ", ".join(map(str, self.numbers))
        return _MESSAGES[self.reason].format(
            value=self.value, numbers=numbers, error=self.error, found=self.found, needs=self.needs
        )
