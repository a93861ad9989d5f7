"""Turns folded arithmetic into a tree. It reads every operator: which are allowed is for the referee to say."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.expression import Expression, Number, Operation, Unary
from solver.folding import Folded, is_fraction, is_power
from solver.operators import OPERATORS, Level
from solver.puzzle import CARDS

NUMBER = re.compile(r"[0-9]+|(?<![a-wyz])[ajqk](?![a-wyz])")
DECIMAL = re.compile(r"[0-9]*\.[0-9]+")
LAST_RESULT = "ans"  # As on a calculator.
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# The comma of `1,000` also stands between steps, as in `2*50=100,100+5=105`.
_THOUSANDS = r"[1-9][0-9]{0,2}(?:(?:,0[0-9]{2})+(?![0-9])|(?:,[0-9]{3})+(?=\ *(?:$|\n|,\ )))"
# After an equals sign, the gap of `7-2=5 1/5=0.2` stands between steps.
_MIXED_NUMBER = (
    r"(?!(?<==)[0-9]+\ [0-9/]+\ ?=)(?P<whole>[0-9]{1,4})\ (?P<above>[1-9][0-9]?)/(?P<below>[1-9][0-9]?)(?![0-9])"
)
_TOKEN = re.compile(
    rf"""{_MIXED_NUMBER}|(?P<thousands>{_THOUSANDS})
        |{DECIMAL.pattern}|(?P<raised>[{_RAISED}]+)|\*\*|[-=]+>|=+|\.+|sqrt|[0-9]+
        |[ajqkx](?=[ajqkx]*(?:sqrt|(?![a-z])))|[^\W0-9{_RAISED}]+|[^\ ]""",
    re.X,
)
_ALIASES = {"x": "*", "х": "*", "·": "*", ":": "/", "**": "^", "==": "=", "≈": "=", ";": ",", ".": ",", "...": ","}
_ALIASES |= dict.fromkeys(["->", "-->", "=>", "==>"], "→")
_MAX_SIGNS = 60  # Keeps every walk of the tree well within Python's recursion limit.


def _signs(level: Level) -> dict[str, str]:
    """The operators of a level, by each way in which they are printed."""
    return {sign: entry.name for entry in OPERATORS.values() if entry.level is level for sign in entry.spellings}


_SUMS, _PRODUCTS, _PREFIXES, _POWERS, _ROOTS, _SUFFIXES = map(_signs, list(Level)[:-1])
_SIGNS = {"(", ")"}.union(*map(_signs, Level))
_BETWEEN_STEPS = {"=", "→", ",", "\n", LAST_RESULT}
BINARY_SIGNS = {*_SUMS, *_PRODUCTS, *_POWERS}


class Token(NamedTuple):
    text: str
    start: int
    end: int


Tokens = tuple[Token, ...]


def tokenise(text: Folded, span: str, offset: int) -> Tokens:
    """The tokens of a span that begins at `offset` in the text."""
    return tuple(token for match in _TOKEN.finditer(span) for token in _tokens(text, match, offset))


def parse(text: Folded, tokens: Tokens) -> Expression:
    if not tokens:
        raise InputError(Problem.NO_ANSWER)
    if sum(token.text in _SIGNS and token.text != ")" for token in tokens) > _MAX_SIGNS:
        raise InputError(Problem.TOO_MANY_SIGNS, limit=_MAX_SIGNS)
    for token in tokens:
        if "." in token.text:
            raise text.error(Problem.NOT_WHOLE, token.start, token.end)
    return _Parser(text, tokens).whole()


def literals_in(tokens: Tokens) -> tuple[str, ...]:
    """The numbers as they are written, such as `07` or `k`."""
    return tuple(token.text for token in tokens if token.text.isdigit() or token.text in CARDS)


def _tokens(text: Folded, match: re.Match[str], offset: int) -> Iterator[Token]:
    word = match[0]
    is_label = word == ":" and re.match(r"\S:\s", match.string[max(match.start() - 1, 0) :])  # `1158: 8/(1-1/5)`
    if match["thousands"]:
        word = word.replace(",", "")
    elif match["whole"]:  # Like a decimal, it can only stand for an earlier result.
        word = f"{int(match['whole']) + int(match['above']) / int(match['below']):.6f}"
    elif not is_label:
        word = _ALIASES.get(word, word)
    start, end = offset + match.start(), offset + match.end()
    if match["raised"] or word == "⁻":
        if not match.string.endswith("⁻", 0, match.start()):
            yield Token("^", start, end)
        word = "-" if word == "⁻" else "".join(str(_RAISED.index(digit)) for digit in word)
    if not (word in _SIGNS or word in _BETWEEN_STEPS or NUMBER.fullmatch(word) or DECIMAL.fullmatch(word)):
        if is_fraction(word[0]):
            raise text.error(Problem.NOT_WHOLE, start, end)
        forbidden = word in "∛∜%" or is_power(word[0])
        raise text.error(Problem.FORBIDDEN_OPERATION if forbidden else Problem.UNEXPECTED, start, end)
    yield Token(word, start, end)


class _Parser:
    def __init__(self, text: Folded, tokens: Tokens) -> None:
        self._text = text
        self._tokens = tokens
        self._next = 0

    def whole(self) -> Expression:
        expression = self._sum()
        if token := self._peek():
            raise self._error(Problem.UNOPENED_BRACKET if token == ")" else Problem.MISSING_OPERATOR)
        return expression

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[self._next + ahead].text if self._next + ahead < len(self._tokens) else ""

    def _take(self) -> str:
        self._next += 1
        return self._peek(-1)

    def _error(self, problem: Problem, index: int | None = None) -> InputError:
        token = self._tokens[min(self._next, len(self._tokens) - 1) if index is None else index]
        return self._text.error(problem, token.start, token.end)

    def _sum(self) -> Expression:
        left = self._product()
        while self._peek() in _SUMS:
            left = Operation(_SUMS[self._take()], left, self._product())
        return left

    def _product(self) -> Expression:
        left, operator = self._signed(), ""
        while True:
            after_a_sign = self._peek(-1) == ")" or self._peek(-1) in _SUFFIXES
            if self._peek() in _PRODUCTS:
                operator = _PRODUCTS[self._take()]
            elif self._peek() in ("(", *_ROOTS) or (after_a_sign and NUMBER.fullmatch(self._peek())):
                if operator == "/":  # People disagree on whether 8/2(1+4) is 20 or 0.8.
                    raise self._error(Problem.AMBIGUOUS_DIVISION)
                operator = "*"
            else:
                return left
            left = Operation(operator, left, self._signed())

    def _signed(self) -> Expression:
        if self._peek() == "+" and (self._next == 0 or self._peek(-1) == "("):
            self._take()
        if self._peek() in _PREFIXES:
            return Unary(_PREFIXES[self._take()], self._power())
        return self._power()

    def _power(self) -> Expression:
        if self._peek() in _ROOTS and not (self._peek().isalpha() and self._peek(1) == "("):
            expression = self._root()
        else:
            expression = self._operand()
            while self._peek() in _SUFFIXES:
                expression = Unary(_SUFFIXES[self._take()], expression)
            if self._peek() in _POWERS:
                expression = Operation(_POWERS[self._take()], expression, self._signed())
        return expression

    def _root(self) -> Expression:
        """√4^3 is the same either way, but people disagree on whether √9! is 6."""
        root = Unary(_ROOTS[self._take()], self._signed())
        if self._peek(-1) in _SUFFIXES and getattr(root.operand, "operator", "") in _SUFFIXES.values():
            raise self._error(Problem.AMBIGUOUS_ROOT, self._next - 1)
        return root

    def _operand(self) -> Expression:
        if NUMBER.fullmatch(self._peek()):
            literal = self._take()
            return Number(CARDS.get(literal) or int(literal))
        if self._peek() in _ROOTS:
            return Unary(_ROOTS[self._take()], self._operand())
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
