"""Parses folded arithmetic into a tree.

The parser accepts every operator, and `judge` applies the rules. Here they only settle what `.4`, `3!!` and `0^0` mean,
and whether × and ÷ come first.
"""

import re
from collections.abc import Iterator

from solver.errors import InputError, Problem
from solver.expression import DecimalNumber, Expression, Number, Operation, Unary, make_node
from solver.folding import FoldedText
from solver.operators import OPERATORS, Level
from solver.puzzle import CARDS
from solver.rules import Rules
from solver.tokens import SUPERSCRIPTS, Token, TokenType, tokenize, unexpected

NUMBER = re.compile(r"[0-9]+|(?<![a-wyz])[ajqk](?![a-wyz])")
DECIMAL = re.compile(r"[0-9]*\.[0-9]+")
LAST_RESULT = "ans"  # As on a calculator.
# A comma may group thousands, as in `1,000`, or separate steps, as in `2*50=100,100+5=105`.
_THOUSANDS = r"[1-9][0-9]{0,2}(?:(?:,0[0-9]{2})+(?![0-9])|(?:,[0-9]{3})+(?=\ *(?:$|\n|,\ )))"
# A mixed number is written like `1 1/4`. In `7-2=5 1/5=0.2`, though, the space separates two steps.
_MIXED_NUMBER = (
    r"(?!(?<==)[0-9]+\ [0-9/]+\ ?=)"
    r"(?P<whole>[0-9]{1,4})\ (?P<numerator>[1-9][0-9]?)/(?P<denominator>[1-9][0-9]?)(?![0-9])"
)
_COMPOUND_NUMBER = re.compile(f"{_MIXED_NUMBER}|{_THOUSANDS}", re.X)
_SIGN_ALIASES = {"·": "*", ":": "/", "**": "^"}
_PUNCTUATION_ALIASES = {";": ",", ".": ",", "...": ","}
_PLAIN_TOKEN = re.compile("[0-9]+|[^ ]")
_PLAIN_TYPES = dict.fromkeys("+-*/", TokenType.SIGN) | dict.fromkeys("()", TokenType.PUNCTUATION)
_MAX_SIGNS = 60  # Keeps every walk of the tree well within Python's recursion limit.


def _operators_by_spelling(level: Level) -> dict[str, str]:
    """Maps each spelling of the operators at one precedence level to the operator's name."""
    return {sign: entry.name for entry in OPERATORS.values() if entry.level is level for sign in entry.spellings}


_SUMS, _PRODUCTS, _PREFIXES, _POWERS, _ROOTS, _SUFFIXES = map(_operators_by_spelling, list(Level)[:-1])
_SIGNS = {"(", ")"}.union(*map(_operators_by_spelling, Level))
_ENDS_A_PRODUCT = {*_SUMS, ")", ""}
_BETWEEN_STEPS = {"=", "→", ",", "\n", LAST_RESULT}
BINARY_SIGNS = {*_SUMS, *_PRODUCTS, *_POWERS}


Tokens = tuple[Token, ...]


def arithmetic_tokens(text: FoldedText, start: int, end: int) -> Tokens:
    """Returns the tokens of a span, each with the one spelling that the parser knows. Raises InputError at a word."""
    tokens: list[Token] = []
    for token in tokenize(text.plain[:end], start=start):
        if tokens and token.start < tokens[-1].end:
            continue
        if token.type is TokenType.NUMBER and (compound := _COMPOUND_NUMBER.match(text.plain, token.start, end)):
            tokens.append(token._replace(text=_spell_compound(compound), end=compound.end()))
        else:
            tokens += _respell(text, token)
    return tuple(tokens)


def split_plain_sum(typed: str) -> Tokens:
    """The same tokens as `arithmetic_tokens` gives, for a text of only ASCII digits, signs and brackets."""
    return tuple(
        [
            Token(match[0], *match.span(), _PLAIN_TYPES.get(match[0], TokenType.NUMBER))
            for match in _PLAIN_TOKEN.finditer(typed)
        ]
    )


def parse(text: FoldedText, tokens: Tokens, rules: Rules) -> Expression:
    if not tokens:
        raise InputError(Problem.NO_ANSWER)
    if len(tokens) > _MAX_SIGNS and sum(token.text in _SIGNS and token.text != ")" for token in tokens) > _MAX_SIGNS:
        raise InputError(Problem.TOO_MANY_SIGNS, limit=_MAX_SIGNS)
    for token in tokens:
        if "." not in token.text:
            continue
        is_as_typed = token.text == text.plain[token.start : token.end]  # A mixed number is not.
        if "decimals" in rules and text.plain.startswith("...", token.end):  # It may recur.
            raise text.error(Problem.FORBIDDEN_OPERATION, token.start, token.end + 3)
        if not ("decimals" in rules and is_as_typed):
            raise text.error(Problem.NOT_WHOLE, token.start, token.end)
    return _Parser(text, tokens, rules).parse_all()


def list_literals(tokens: Tokens) -> tuple[str, ...]:
    """The numbers as they are written, such as `07`, `.4` or `k`."""
    return tuple(token.text for token in tokens if token.text[-1].isdigit() or token.text in CARDS)


def _spell_compound(number: re.Match[str]) -> str:
    if not number["whole"]:
        return number[0].replace(",", "")
    # A mixed number is read as a decimal, so it can only refer to an earlier result.
    return f"{int(number['whole']) + int(number['numerator']) / int(number['denominator']):.6f}"


def _respell(text: FoldedText, token: Token) -> Iterator[Token]:
    """A superscript gives two tokens: `²` becomes `^` and `2`."""
    aliases = _SIGN_ALIASES if token.type is TokenType.SIGN else _PUNCTUATION_ALIASES
    word = aliases.get(token.text, token.text)
    if word[0] in SUPERSCRIPTS or word == "⁻":
        if not text.plain.endswith("⁻", 0, token.start):
            yield token._replace(text="^")
        word = "-" if word == "⁻" else "".join(str(SUPERSCRIPTS.index(digit)) for digit in word)
    elif not (token.type is TokenType.NUMBER or word in _SIGNS or word in _BETWEEN_STEPS):
        raise unexpected(text, token)
    yield token if word == token.text else token._replace(text=word)


class _Parser:
    """A recursive-descent parser, with one method for each level of precedence."""

    def __init__(self, text: FoldedText, tokens: Tokens, rules: Rules) -> None:
        self._text = text
        self._rules = rules
        self._tokens = tokens
        self._words = [token.text for token in tokens] + ["", ""]  # There is "" beyond either end.
        self._next = 0
        self._word = self._words[0]  # The next word to take.
        self._is_left_to_right = "left to right" in rules

    def parse_all(self) -> Expression:
        expression = self._parse_sum()
        if self._word:
            raise self._error(Problem.UNOPENED_BRACKET if self._word == ")" else Problem.MISSING_OPERATOR)
        return expression

    def _peek(self, ahead: int) -> str:
        return self._words[self._next + ahead]

    def _take(self) -> str:
        self._next += 1
        taken, self._word = self._word, self._words[self._next]
        return taken

    def _error(self, problem: Problem, index: int | None = None) -> InputError:
        token = self._tokens[min(self._next, len(self._tokens) - 1) if index is None else index]
        return self._text.error(problem, token.start, token.end)

    def _parse_sum(self) -> Expression:
        left = self._extend_product(self._parse_signed())
        while self._word in _SUMS:
            operator, right = _SUMS[self._take()], self._parse_signed()
            if self._is_left_to_right:
                left = self._extend_product(Operation(operator, left, right))
            else:
                left = Operation(operator, left, self._extend_product(right))
        return left

    def _extend_product(self, left: Expression) -> Expression:
        operator = ""
        while self._word not in _ENDS_A_PRODUCT:
            if self._word in _PRODUCTS:
                operator = _PRODUCTS[self._take()]
            elif self._implies_product():
                if operator == "/":  # People disagree on whether 8/2(1+4) is 20 or 0.8.
                    raise self._error(Problem.AMBIGUOUS_DIVISION)
                operator = "*"
            else:
                break
            left = Operation(operator, left, self._parse_signed())
        return left

    def _implies_product(self) -> bool:
        after_bracket_or_suffix = self._peek(-1) == ")" or self._peek(-1) in _SUFFIXES
        return self._word in ("(", *_ROOTS) or (after_bracket_or_suffix and bool(NUMBER.fullmatch(self._word)))

    def _parse_signed(self) -> Expression:
        if self._word == "+" and self._peek(-1) in ("", "("):
            self._take()
        if self._word in _PREFIXES:
            return Unary(_PREFIXES[self._take()], self._parse_power())
        return self._parse_power()

    def _parse_power(self) -> Expression:
        if self._word in _ROOTS and not (self._word.isalpha() and self._peek(1) == "("):
            return self._parse_root()
        expression = self._parse_operand()
        while self._word in _SUFFIXES:
            expression = Unary(self._take_suffix(), expression)
        if self._word in _POWERS:
            expression = make_node(_POWERS[self._take()], expression, self._parse_signed(), rules=self._rules)
        return expression

    def _take_suffix(self) -> str:
        """Without the rule `double factorials`, `3!!` is a factorial of a factorial."""
        sign = self._take()
        if "double factorials" in self._rules and sign + self._word in _SUFFIXES:
            sign += self._take()
            if self._word in _SUFFIXES:  # People disagree on what 3!!! is.
                raise self._error(Problem.UNEXPECTED)
        return _SUFFIXES[sign]

    def _parse_root(self) -> Expression:
        """Parses a root. √4^3 has one value however it is grouped, but √9! has two, so √9! is refused."""
        root = Unary(_ROOTS[self._take()], self._parse_signed())
        if self._peek(-1) in _SUFFIXES and getattr(root.operand, "operator", "") in _SUFFIXES.values():
            raise self._error(Problem.AMBIGUOUS_ROOT, self._next - 1)
        return root

    def _parse_operand(self) -> Expression:
        if self._word.isdigit():
            return Number(int(self._take()))
        if self._word == "(":
            return self._parse_brackets()
        if self._word in CARDS:
            return Number(CARDS[self._take()])
        if DECIMAL.fullmatch(self._word):
            return DecimalNumber(self._take())
        if self._word in _ROOTS:
            return Unary(_ROOTS[self._take()], self._parse_operand())
        raise self._error(Problem.MISSING_NUMBER)

    def _parse_brackets(self) -> Expression:
        opening = self._next
        self._take()
        inside = self._parse_sum()
        if not self._word:
            raise self._error(Problem.UNCLOSED_BRACKET, opening)
        if self._word != ")":
            raise self._error(Problem.MISSING_OPERATOR)
        self._take()
        return inside
