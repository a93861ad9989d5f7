"""The solver's errors and its time limit. An error's `str()` is English, and its fields let a caller translate it."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum, auto
from typing import TypeVar

T = TypeVar("T")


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
    UNKNOWN_RULE = auto()
    CLASSIC_ONLY = auto()
    NOT_COUNTABLE = auto()
    NOT_IN_A_LINE = auto()
    SURVEY_TOO_LARGE = auto()
    AMBIGUOUS_ROOT = auto()
    TOO_MANY_SIGNS = auto()
    UNUSED_STEP = auto()
    DEAL_SIZE = auto()
    DEAL_LARGE = auto()


_MESSAGES = {
    Problem.NO_NUMBERS: "there are no numbers",
    Problem.TOO_MANY_NUMBERS: "too many numbers: the limit for this is {limit}",
    Problem.NUMBER_OUT_OF_RANGE: "each number must be from 0 to {limit:,}",
    Problem.TARGET_OUT_OF_RANGE: "the target must be from -{limit:,} to {limit:,}",
    Problem.TOO_MANY_TARGETS: "a range can hold up to {limit:,} targets",
    Problem.SURVEY_TOO_WIDE: "a survey can span up to {limit} numbers",
    Problem.NOT_WHOLE: "{found!r} is not a whole number from 0 up",
    Problem.BAD_TARGET: "the target must be a whole number",
    Problem.BAD_SURVEY: "a survey takes one whole-number target, a range of numbers, a size and rules",
    Problem.TWO_TARGETS: "two different targets are named",
    Problem.ONE_TARGET_ONLY: "this takes one target, not a range",
    Problem.TARGET_OR_NUMBER: "{found!r} may be the target or part of the hand: write 'TARGET with NUMBERS'",
    Problem.UNCLEAR_GROUPING: "{found!r} may be one number or several: put just spaces between numbers",
    Problem.TOO_LONG: "the text is longer than {limit} characters",
    Problem.NO_ANSWER: "there is no arithmetic in the text",
    Problem.SEVERAL_STEPS: "that is several steps, not one expression",
    Problem.UNUSED_STEP: "no later step uses the result of {found!r}",
    Problem.UNEXPECTED: "cannot read {found!r}",
    Problem.MISSING_NUMBER: "a number is missing next to {found!r}",
    Problem.MISSING_OPERATOR: "an operator is missing before {found!r}",
    Problem.UNCLOSED_BRACKET: "{found!r} is never closed",
    Problem.UNOPENED_BRACKET: "{found!r} closes nothing",
    Problem.AMBIGUOUS_DIVISION: "it is unclear whether the part from {found!r} is inside the division",
    Problem.FORBIDDEN_OPERATION: "no rule allows {found!r} here",
    Problem.LEADING_MINUS: "a minus sign may not stand in front of a number here",
    Problem.AMBIGUOUS_ROOT: "it is unclear whether the {found!r} is under the root: add brackets",
    Problem.TOO_MANY_SIGNS: "an answer can hold up to {limit} operators and pairs of brackets",
    Problem.DEAL_SIZE: "a deal or survey has from three to six numbers",
    Problem.DEAL_LARGE: "a Countdown deal has from none to four large tiles, and no more than it has numbers",
    Problem.UNKNOWN_RULE: "{found!r} is not a rule",
    Problem.CLASSIC_ONLY: "this knows only the classic rules and 'in order', not {found!r}",
    Problem.NOT_COUNTABLE: "solutions cannot be counted under {found!r}",
    Problem.NOT_IN_A_LINE: "'no brackets' and 'left to right' cannot be combined with {found!r}",
    Problem.SURVEY_TOO_LARGE: "that survey would take too long: try a smaller size or range, or fewer rules",
}


class InputError(ValueError):
    """Input that cannot be read, or is past a limit.

    `position` indexes the text as it was given, `found` is the word or sign that stood there, and
    `limit` is the bound that was passed. Each is set only where it applies.
    """

    def __init__(self, problem: Problem, position: int | None = None, found: str = "", limit: int = 0) -> None:
        super().__init__(problem, position, found, limit)
        self.problem = problem
        self.position = position
        self.found = found
        self.limit = limit

    def __str__(self) -> str:
        return _MESSAGES[self.problem].format(found=self.found, limit=self.limit)


class GaveUp(Exception):
    """The search reached its time or memory limit. This says nothing about whether a solution exists."""

    def __str__(self) -> str:
        return "the search gave up before it finished, so there may still be a solution"


class TimeSliceEnded(Exception):
    """The searches inside `time_slice` have used it up. Unlike GaveUp, no search catches this to return less."""


_slice_ends_at: ContextVar[float | None] = ContextVar("slice_ends_at", default=None)


@contextmanager
def time_slice(seconds: float) -> Iterator[None]:
    """Limits all the searches inside it together to this much processor time."""
    token = _slice_ends_at.set(time.process_time() + seconds)
    try:
        yield
    finally:
        _slice_ends_at.reset(token)


class Deadline:
    """A time limit for a search, and optionally a budget of work for one part of that search."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds
        self._work_limit = math.inf
        self.work = 0  # The sum of the estimates so far, which is the same on every machine.

    def check(self, work: int = 20) -> None:
        """Raises GaveUp if the time or budget is spent. `work` estimates the microseconds since the last check."""
        self.work += work
        if self.work > self._work_limit or time.monotonic() >= self._end:
            raise GaveUp
        if (slice_end := _slice_ends_at.get()) and time.process_time() >= slice_end:
            raise TimeSliceEnded

    def watch(self, items: Iterable[T]) -> Iterator[T]:
        """Yields the items, with a check before each."""
        for item in items:
            self.check()
            yield item

    def run_with_budget(self, work: float, search: Callable[[], T]) -> T | None:
        """Returns the result of `search`, or None if it runs out of memory or exceeds a budget of `work`.

        Running out of time still raises GaveUp, so a result never depends on the speed of the machine.
        """
        outer = self._work_limit  # One budget may lie within another.
        self._work_limit = min(outer, self.work + work)
        try:
            return search()
        except GaveUp:
            if self.work > outer or time.monotonic() >= self._end:
                raise
            return None
        finally:
            self._work_limit = outer
