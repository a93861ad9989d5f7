"""What can go wrong, as data. Putting it into words is the caller's job."""

import time
from enum import StrEnum, auto


class Problem(StrEnum):
    NO_NUMBERS = auto()
    TOO_MANY_NUMBERS = auto()
    NUMBER_OUT_OF_RANGE = auto()
    TARGET_OUT_OF_RANGE = auto()
    TOO_MANY_TARGETS = auto()
    SURVEY_TOO_WIDE = auto()
    NOT_WHOLE = auto()
    BAD_TARGET = auto()
    BAD_SURVEY = auto()
    TWO_TARGETS = auto()
    ONE_TARGET_ONLY = auto()
    TARGET_OR_NUMBER = auto()
    UNCLEAR_GROUPING = auto()
    TOO_LONG = auto()
    NO_ANSWER = auto()
    SEVERAL_STEPS = auto()
    UNEXPECTED = auto()
    MISSING_NUMBER = auto()
    MISSING_OPERATOR = auto()
    UNCLOSED_BRACKET = auto()
    UNOPENED_BRACKET = auto()
    AMBIGUOUS_DIVISION = auto()
    FORBIDDEN_OPERATION = auto()
    LEADING_MINUS = auto()


class InputError(ValueError):
    """Input that cannot be read, or is past a limit.

    `position` indexes the text as it was given, `found` is what stood there, and `limit` is the
    bound that was passed. Each is set only where it applies.
    """

    def __init__(self, problem: Problem, position: int | None = None, found: str = "", limit: int = 0) -> None:
        super().__init__(problem, position, found, limit)
        self.problem = problem
        self.position = position
        self.found = found
        self.limit = limit


class GaveUp(Exception):
    """The search ran out of time. This says nothing about whether a solution exists."""


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise GaveUp
