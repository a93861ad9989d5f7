"""Parses an answer, such as `(3−7÷4)×8 = 10`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from solver.errors import InputError, Problem
from solver.expression import Expression, Number, Operation, negated
from solver.puzzle import MAX_TEXT
from solver.reading.text import Text, blank, is_fraction, is_power

_TOKEN = re.compile(r"(?P<decimal>[0-9]*\.[0-9]+)|(?P<forbidden>\*\*|[\^!√∛%]|sqrt)|[0-9]+|\S")
_ALIASES = {"x": "*", "х": "*", "·": "*", ":": "/"}
_WHOLE_NUMBER = re.compile(r"\s*(-?)\s*([0-9]+)\s*")
# Asterisks with no operand on one side are bold or italics, not multiplication.
_EMPHASIS = re.compile(r"(?:^|(?<=[-+/(=]))\s*\*+|\*+(?=\s*(?:$|[+/)=!?,]|\.(?![0-9])))")


@dataclass(frozen=True, slots=True)
class Answer:
    """`expression` has any leading minus worked into it, and `literals` are the numbers as written."""

    expression: Expression
    literals: tuple[str, ...]
    value: Fraction | None  # None after a division by zero.
    leading_minus: bool
    claim: int | None  # What it was said to equal.

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.literals))

    def uses(self, hand: Iterable[int | str]) -> bool:
        """Whether it has just that hand's digits, even if it joins them."""
        return sorted("".join(self.literals)) == sorted(filter(str.isdigit, "".join(map(str, hand))))


def read_answer(typed: str) -> Answer:
    if len(typed) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    text = Text(typed)
    return answer_in(text, 0, len(text.plain))


def answer_in(text: Text, start: int, end: int) -> Answer:
    """The answer that fills a span. Of `a = b = 10` it is the side with the most numbers."""
    start, end = text.trim(start, end)
    if end - start > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    span = text.plain[start:end]
    if len(_EMPHASIS.findall(span)) >= 2:
        span = blank(_EMPHASIS, span)
    if quoted := re.fullmatch(r"(\s*)\((.*=[^()]*)\)\s*", span):
        span = f"{quoted[1]} {quoted[2]}"
    if not any(char.isnumeric() for char in span):
        raise InputError(Problem.NO_ANSWER)
    sides = [side for side in re.finditer(r"[^=]+", span) if side[0].strip()]
    main = max(sides, key=lambda side: len(re.findall(r"[0-9]+", side[0])))
    claims = [_WHOLE_NUMBER.fullmatch(side[0].rstrip(" !?.")) for side in sides if side is not main]
    if claims and not any(claims):
        raise InputError(Problem.BAD_TARGET)
    claim = next((int(claim[1] + claim[2]) for claim in reversed(claims) if claim), None)
    answer = _Parser(text, main[0], start + main.start()).answer(claim)
    names_the_hand = len(answer.literals) > 2 and claim != answer.value and answer.uses(f"{claim:04}" if claim else "")
    return replace(answer, claim=None) if names_the_hand else answer  # As in `1158 = 8/(1-1/5)`.


# An expression, and whether it stands for its own negative.
_Signed = tuple[Expression, bool]


class _Parser:
    def __init__(self, text: Text, span: str, offset: int) -> None:
        self._text = text
        self._tokens = [self._token(match, offset + match.start()) for match in _TOKEN.finditer(span)]
        self._next = 0
        self._leading_minus = False

    def _token(self, match: re.Match[str], at: int) -> tuple[str, int]:
        is_label = re.match(r"\S:\s", match.string[max(match.start() - 1, 0) :])  # As in `1158: 8/(1-1/5)`.
        token = match[0] if is_label else _ALIASES.get(match[0], match[0])
        if match["decimal"] or is_fraction(token[0]):
            raise self._text.error(Problem.NOT_WHOLE, at)
        if match["forbidden"] or is_power(token[0]):
            raise self._text.error(Problem.FORBIDDEN_OPERATION, at)
        if token[0] not in "0123456789+-*/()":
            raise self._text.error(Problem.UNEXPECTED, at)
        return token, at

    def answer(self, claim: int | None) -> Answer:
        expression, negative = self._sum()
        if token := self._peek():
            raise self._error(Problem.UNOPENED_BRACKET if token == ")" else Problem.MISSING_OPERATOR)
        try:
            value = -expression.value if negative else expression.value
        except ZeroDivisionError:
            value = None
        if negative:
            expression = negated(expression) or expression
        literals = tuple(token for token, _ in self._tokens if token.isdigit())
        return Answer(expression, literals, value, self._leading_minus, claim)

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[self._next + ahead][0] if self._next + ahead < len(self._tokens) else ""

    def _take(self) -> str:
        self._next += 1
        return self._peek(-1)

    def _error(self, problem: Problem, index: int | None = None) -> InputError:
        if not self._tokens:
            return InputError(Problem.NO_ANSWER)
        index = min(self._next, len(self._tokens) - 1) if index is None else index
        return self._text.error(problem, self._tokens[index][1])

    def _sum(self) -> _Signed:
        left, negative = self._product()
        while self._peek() in ("+", "-"):
            subtract = self._take() == "-"
            right, right_negative = self._product()
            if negative == (subtract != right_negative):
                left = Operation("+", left, right)
            else:
                left, negative = (
                    Operation("-", right, left) if negative else Operation("-", left, right),
                    False,
                )
        return left, negative

    def _product(self) -> _Signed:
        left, negative = self._operand()
        operator = ""
        while True:
            if self._peek() in ("*", "/"):
                operator = self._take()
            elif self._peek() == "(" or (self._peek().isdigit() and self._peek(-1) == ")"):
                if operator == "/":  # People disagree on whether 8/2(1+4) is 20 or 0.8.
                    raise self._error(Problem.AMBIGUOUS_DIVISION)
                operator = "*"
            else:
                return left, negative
            right, right_negative = self._operand()
            left, negative = Operation(operator, left, right), negative != right_negative

    def _operand(self) -> _Signed:
        if self._peek() == "+" and (self._next == 0 or self._peek(-1) == "("):
            self._take()
        negative = self._peek() == "-"
        if negative:
            self._take()
            self._leading_minus = True
        if self._peek().isdigit():
            return Number(int(self._take())), negative
        if self._peek() != "(":
            raise self._error(Problem.MISSING_NUMBER)
        opening = self._next
        self._take()
        inside, inside_negative = self._sum()
        if not self._peek():
            raise self._error(Problem.UNCLOSED_BRACKET, opening)
        if self._peek() != ")":
            raise self._error(Problem.MISSING_OPERATOR)
        self._take()
        return inside, negative != inside_negative
