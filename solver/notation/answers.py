"""Parses an answer, such as `(3−7÷4)×8 = 10`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from solver.arithmetic import Enormous, Irrational
from solver.errors import InputError, Problem
from solver.expression import Expression
from solver.folding import MAX_TEXT, Folded, blank, checked_text
from solver.notation.parser import NUMBER, parse
from solver.puzzle import CARDS
from solver.rules import CLASSIC, Rules

_WHOLE_NUMBER = re.compile(r"\s*(-?)\s*([0-9]+)\s*")
# Asterisks with no operand on one side are bold or italics, not multiplication.
_EMPHASIS = re.compile(r"(?:^|(?<=[-+/(=]))\s*\*+|\*+(?=\s*(?:$|[+/)=!?,]|\.(?![0-9])))")


@dataclass(frozen=True, slots=True)
class Answer:
    """`literals` are the numbers as written, such as `07` or `k`."""

    expression: Expression
    literals: tuple[str, ...]
    value: Fraction | None  # None if it has no value, or `needs_worker`.
    leading_minus: bool
    claim: int | None  # What it was said to equal.
    needs_worker: bool = False  # A step is irrational or enormous, so judging it may take a while.

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.expression.numbers

    def uses(self, hand: Iterable[int | str]) -> bool:
        """Whether it has just that hand's digits, even if it joins them."""
        digits = "".join(str(CARDS.get(literal, literal)) for literal in self.literals)
        return sorted(digits) == sorted(filter(str.isdigit, "".join(map(str, hand))))


def read_answer(typed: str, *, rules: Rules | str = CLASSIC) -> Answer:
    text = Folded(checked_text(typed))
    return answer_in(text, 0, len(text.plain), Rules.of(rules))


def answer_in(text: Folded, start: int, end: int, rules: Rules = CLASSIC) -> Answer:
    """The answer that fills a span. Of `a = b = 10` it is the side with the most numbers."""
    last = end
    start, end = text.trim(start, end)
    while "factorials" in rules and start < end < last and text.plain[end] == "!":  # Otherwise it is only excitement.
        end += 1
    if end - start > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    span = text.plain[start:end]
    if len(_EMPHASIS.findall(span)) >= 2:
        span = blank(_EMPHASIS, span)
    if quoted := re.fullmatch(r"(\s*)\((.*=[^()]*)\)\s*", span):
        span = f"{quoted[1]} {quoted[2]}"
    if not any(char.isnumeric() for char in span) and not NUMBER.search(span):
        raise InputError(Problem.NO_ANSWER)
    sides = [side for side in re.finditer(r"[^=]+", span) if side[0].strip()]
    main = max(sides, key=lambda side: len(NUMBER.findall(side[0])))
    claims = [_WHOLE_NUMBER.fullmatch(side[0].rstrip(" !?.")) for side in sides if side is not main]
    if claims and not any(claims):
        raise InputError(Problem.BAD_TARGET)
    claim = next((int(claim[1] + claim[2]) for claim in reversed(claims) if claim), None)
    answer = _answer(*parse(text, main[0], start + main.start()), claim)
    names_the_hand = len(answer.literals) > 2 and claim != answer.value and answer.uses(f"{claim:04}" if claim else "")
    return replace(answer, claim=None) if names_the_hand else answer  # As in `1158 = 8/(1-1/5)`.


def _answer(expression: Expression, literals: tuple[str, ...], claim: int | None) -> Answer:
    leading_minus = any(step.operator == "neg" for step in expression.steps())
    try:
        return Answer(expression, literals, expression.value, leading_minus, claim)
    except ArithmeticError as error:
        return Answer(expression, literals, None, leading_minus, claim, isinstance(error, Irrational | Enormous))
