"""Groups statements into the answers that a message may be offering, and finds other ways to read each.

In a statement's text, `ans` stands for the previous result, as on a calculator.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from bot.reading.referee.runs import numbers_in
from bot.reading.referee.statements import Statement

# An answer may really begin or end at one of these places: `day 5 - 8*(3-7/4)`, `(3-7/4)*8 +1`.
_POSSIBLE_EDGE = re.compile(r" [-+/*:] |[:·]| (?=[(+*-])|(?<=\)) ")
_SCORE_OR_DATE = re.compile(r"[0-9.]+ ?[-/:] ?[0-9]+")


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible answer: one expression, or a series of steps in which each later step uses an earlier result."""

    statements: tuple[Statement, ...]

    @property
    def text(self) -> str:
        steps = ", ".join(statement.run.text for statement in self.statements)
        return steps + self.statements[-1].exclamation

    @property
    def size(self) -> int:
        """Roughly how many of the hand's numbers the answer uses."""
        written = sum(len(numbers_in(one.left_side)) + one.left_side.count("ans") for one in self.statements)
        return written - len(self.statements) + 1

    @property
    def is_worded(self) -> bool:
        return any(statement.run.worded for statement in self.statements)

    @property
    def is_plain(self) -> bool:
        """Whether the answer is written in signs, with no unread sign, operator word or number next to it."""
        return not self.is_worded and not any(statement.has_unread_neighbour for statement in self.statements)

    @property
    def is_score_or_date(self) -> bool:
        """Whether the text is like `3-1`, `24/7` or `10/10`, which are usually scores, dates or sayings."""
        return bool(_SCORE_OR_DATE.fullmatch(self.text.rstrip("!"))) and not self.is_worded

    @property
    def has_ticket(self) -> bool:
        """Part of a date or a phone number, such as 12/25/2026, is no ticket."""
        return bool(re.search("(?<![-0-9/.])[0-9]{4}", self.text))

    @property
    def is_struck_through(self) -> bool:
        return self.statements[-1].run.struck

    @property
    def is_hidden(self) -> bool:
        return all(statement.run.hidden for statement in self.statements)

    def variants(self) -> Iterator[str]:
        """Yields other texts that the author may have meant."""
        text = self.text
        if "!" in text:
            yield re.sub("!+(?==|$)", "", text)
            yield re.sub("!+(?==|$)", "!", text)
        if self.is_worded:
            yield ", ".join(map(bracket_left_to_right, text.split(", ")))
        if len(self.statements) > 1:
            yield Candidate(self.statements[:-1]).text
            return
        left_side = self.statements[0].left_side
        yield left_side
        yield left_side.removeprefix("-")
        if edges := list(_POSSIBLE_EDGE.finditer(left_side)):
            for first in edges[:2]:
                yield left_side[first.end() :]
            for last in edges[-2:]:
                yield left_side[: last.start()]
            yield left_side[edges[0].end() : edges[-1].start()]


def group_statements(statements: Sequence[Statement], hand_size: int) -> list[Candidate]:
    """Groups statements into answers. A statement joins another only if it uses that one's result."""
    candidates: list[Candidate] = []
    for statement in statements:
        used = _find_steps_used(statement, candidates, hand_size)
        earlier = sorted((step for one in used for step in one.statements), key=lambda step: step.run.start)
        candidates = [one for one in candidates if one not in used] + [Candidate((*earlier, statement))]
    return candidates


def _find_steps_used(statement: Statement, candidates: list[Candidate], hand_size: int) -> list[Candidate]:
    left_side = statement.left_side
    others = candidates[: max(len(candidates) - left_side.count("ans"), 0)]
    used = candidates[len(others) :]
    if len(numbers_in(left_side)) >= hand_size and "." not in left_side:
        return used
    for candidate in reversed(others):
        result = candidate.statements[-1].result.replace(" ", "")
        if not result or (candidate.size >= hand_size and not statement.result):
            continue
        left_side, found = re.subn(rf"(?<![0-9.]){re.escape(result)}(?![0-9.])", "", left_side, count=1)
        if found:
            used.append(candidate)
    # This continues the last step, as in `9+3=12, -2*1=10`.
    if left_side.startswith("-") and not used and len(numbers_in(left_side)) < 3:
        return others[-1:]
    return used


def bracket_left_to_right(text: str) -> str:
    """Adds brackets so that the text is worked out from left to right, as on a pocket calculator."""
    left_side, equals, results = text.partition("=")
    depths = accumulate((char == "(") - (char == ")") for char in left_side)
    signs = [place for place, depth in enumerate(depths) if place and not depth and left_side[place] in "+-*/"]
    for place in reversed(signs[1:]):
        left_side = f"{left_side[:place]}){left_side[place:]}"
    return "(" * len(signs[1:]) + left_side + equals + results
