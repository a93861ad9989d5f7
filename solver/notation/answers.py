"""Parses an answer, such as `(3−7÷4)×8 = 10`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.expression import Expression, Number, Operation, Unary
from solver.folding import Folded, blank, is_fraction, is_power
from solver.puzzle import CARDS, MAX_TEXT
from solver.rules import CLASSIC, Rules

_TOKEN = re.compile(
    r"(?P<decimal>[0-9]*\.[0-9]+)|(?P<forbidden>\*\*|[\^!√∛%]|sqrt)|[0-9]+|[ajqkx](?=[ajqkx]*(?![a-z]))|[^\W0-9²³¹⁰-⁹]+|\S"
)
_NUMBER = re.compile(r"[0-9]+|(?<![a-wyz])[ajqk](?![a-wyz])")
_ALIASES = {"x": "*", "х": "*", "·": "*", ":": "/"}
_WHOLE_NUMBER = re.compile(r"\s*(-?)\s*([0-9]+)\s*")
# Asterisks with no operand on one side are bold or italics, not multiplication.
_EMPHASIS = re.compile(r"(?:^|(?<=[-+/(=]))\s*\*+|\*+(?=\s*(?:$|[+/)=!?,]|\.(?![0-9])))")


@dataclass(frozen=True, slots=True)
class Answer:
    """`literals` are the numbers as written, such as `07` or `k`."""

    expression: Expression
    literals: tuple[str, ...]
    value: Fraction | None  # None after a division by zero.
    leading_minus: bool
    claim: int | None  # What it was said to equal.

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.expression.numbers

    def uses(self, hand: Iterable[int | str]) -> bool:
        """Whether it has just that hand's digits, even if it joins them."""
        digits = "".join(str(CARDS.get(literal, literal)) for literal in self.literals)
        return sorted(digits) == sorted(filter(str.isdigit, "".join(map(str, hand))))


def read_answer(typed: str, *, rules: Rules | str = CLASSIC) -> Answer:
    if len(typed) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    text = Folded(typed)
    return answer_in(text, 0, len(text.plain))


def answer_in(text: Folded, start: int, end: int) -> Answer:
    """The answer that fills a span. Of `a = b = 10` it is the side with the most numbers."""
    start, end = text.trim(start, end)
    if end - start > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    span = text.plain[start:end]
    if len(_EMPHASIS.findall(span)) >= 2:
        span = blank(_EMPHASIS, span)
    if quoted := re.fullmatch(r"(\s*)\((.*=[^()]*)\)\s*", span):
        span = f"{quoted[1]} {quoted[2]}"
    if not any(char.isnumeric() for char in span) and not _NUMBER.search(span):
        raise InputError(Problem.NO_ANSWER)
    sides = [side for side in re.finditer(r"[^=]+", span) if side[0].strip()]
    main = max(sides, key=lambda side: len(_NUMBER.findall(side[0])))
    claims = [_WHOLE_NUMBER.fullmatch(side[0].rstrip(" !?.")) for side in sides if side is not main]
    if claims and not any(claims):
        raise InputError(Problem.BAD_TARGET)
    claim = next((int(claim[1] + claim[2]) for claim in reversed(claims) if claim), None)
    answer = _Parser(text, main[0], start + main.start()).answer(claim)
    names_the_hand = len(answer.literals) > 2 and claim != answer.value and answer.uses(f"{claim:04}" if claim else "")
    return replace(answer, claim=None) if names_the_hand else answer  # As in `1158 = 8/(1-1/5)`.


class _Token(NamedTuple):
    text: str
    start: int
    end: int


class _Parser:
    def __init__(self, text: Folded, span: str, offset: int) -> None:
        self._text = text
        self._tokens = [self._token(match, offset) for match in _TOKEN.finditer(span)]
        self._next = 0

    def _token(self, match: re.Match[str], offset: int) -> _Token:
        is_label = re.match(r"\S:\s", match.string[max(match.start() - 1, 0) :])  # As in `1158: 8/(1-1/5)`.
        word = match[0] if is_label else _ALIASES.get(match[0], match[0])
        start, end = offset + match.start(), offset + match.end()
        if match["decimal"] or is_fraction(word[0]):
            raise self._text.error(Problem.NOT_WHOLE, start, end)
        if match["forbidden"] or is_power(word[0]):
            raise self._text.error(Problem.FORBIDDEN_OPERATION, start, end)
        if word not in "+-*/()" and not _NUMBER.fullmatch(word):
            raise self._text.error(Problem.UNEXPECTED, start, end)
        return _Token(word, start, end)

    def answer(self, claim: int | None) -> Answer:
        expression = self._sum()
        if token := self._peek():
            raise self._error(Problem.UNOPENED_BRACKET if token == ")" else Problem.MISSING_OPERATOR)
        try:
            value = expression.value
        except ZeroDivisionError:
            value = None
        literals = tuple(token.text for token in self._tokens if _NUMBER.fullmatch(token.text))
        return Answer(expression, literals, value, any(step.operator == "neg" for step in expression.steps()), claim)

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[self._next + ahead].text if self._next + ahead < len(self._tokens) else ""

    def _take(self) -> str:
        self._next += 1
        return self._peek(-1)

    def _error(self, problem: Problem, index: int | None = None) -> InputError:
        if not self._tokens:
            return InputError(Problem.NO_ANSWER)
        token = self._tokens[min(self._next, len(self._tokens) - 1) if index is None else index]
        return self._text.error(problem, token.start, token.end)

    def _sum(self) -> Expression:
        left = self._product()
        while self._peek() in ("+", "-"):
            left = Operation(self._take(), left, self._product())
        return left

    def _product(self) -> Expression:
        left, operator = self._signed(), ""
        while True:
            if self._peek() in ("*", "/"):
                operator = self._take()
            elif self._peek() == "(" or (_NUMBER.fullmatch(self._peek()) and self._peek(-1) == ")"):
                if operator == "/":  # People disagree on whether 8/2(1+4) is 20 or 0.8.
                    raise self._error(Problem.AMBIGUOUS_DIVISION)
                operator = "*"
            else:
                return left
            left = Operation(operator, left, self._signed())

    def _signed(self) -> Expression:
        if self._peek() == "+" and (self._next == 0 or self._peek(-1) == "("):
            self._take()
        if self._peek() != "-":
            return self._operand()
        self._take()
        return Unary("neg", self._operand())

    def _operand(self) -> Expression:
        if _NUMBER.fullmatch(self._peek()):
            literal = self._take()
            return Number(CARDS.get(literal) or int(literal))
        if self._peek() != "(":
            raise self._error(Problem.MISSING_NUMBER)
        opening = self._next
        self._take()
        inside = self._sum()
        if not self._peek():
            raise self._error(Problem.UNCLOSED_BRACKET, opening)
        if self._peek() != ")":
            raise self._error(Problem.MISSING_OPERATOR)
        self._take()
        return inside
