"""Splits a message into tokens."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.reading.referee import words
from bot.reading.referee.patterns import BARS, NUMBER_WORD, STRIKE, TOKEN
from solver import CARDS, OPERATORS, Operator, fold

MAX_MESSAGE = 4_000
_MAX_TOKENS = 1_400  # The longest message has fewer tokens than this if it is ordinary prose.
_MAX_NUMBERS_AND_SIGNS = 250
_MAX_KEPT_TOKENS = 600  # Those numbers and signs, with the words that are near them.
_REACH = 5


class TooMuch(Exception):
    """A message with more numbers, signs or words than can be read quickly."""


class Kind(Enum):
    NUMBER = auto()
    OPERATOR = auto()  # A binary operator.
    PREFIX = auto()  # A root.
    SUFFIX = auto()  # A factorial or a raised digit.
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    RESULT = auto()  # A word for an earlier result, such as "that".
    RUN = auto()  # Numbers and operators that `runs` has joined.
    VERB = auto()
    JAPANESE_VERB = auto()
    LIST = auto()  # Numbers or cards in a row, or a number plate.
    RANGE = auto()  # A range of targets.
    ASIDE = auto()  # A time, a date, a count, a label or a face.
    UNREAD_OPERATOR = auto()
    WORD = auto()
    BREAK = auto()  # Punctuation or an emoji.


STARTS_OPERAND = {Kind.NUMBER, Kind.OPEN, Kind.PREFIX}
ENDS_OPERAND = {Kind.NUMBER, Kind.CLOSE, Kind.SUFFIX}
ARITHMETIC = STARTS_OPERAND | ENDS_OPERAND | {Kind.OPERATOR}
HAS_VALUE = {Kind.NUMBER, Kind.RUN, Kind.RESULT}
_PROSE = {Kind.WORD, Kind.BREAK, Kind.EQUALS, Kind.RESULT}


class Token(NamedTuple):
    kind: Kind
    text: str  # Arithmetic is written here in the solver's grammar.
    start: int
    end: int
    spaced: bool = False  # A space comes before the token.
    worded: bool = False  # The token is, or holds, an operator or an equals sign that was written as a word.
    hidden: bool = False  # The token is between spoiler bars.
    struck: bool = False

    def with_kind(self, kind: Kind, text: str | None = None) -> "Token":
        return Token(kind, self.text if text is None else text, *self[2:])


_NOTHING = Token(Kind.BREAK, "", 0, 0, spaced=True)


def token_at(tokens: Sequence[Token], index: int) -> Token:
    """Returns the token at an index, or a break if the index is past either end."""
    return tokens[index] if 0 <= index < len(tokens) else _NOTHING


_LONG_VOWEL = "\ue002"  # This stands in for the ー of ルート, which folding would turn into a minus sign.
_NOT_PROSE = re.compile(r"<(?:[@#]|t:|a?:\w{1,32}:)[^<>\s]{1,40}>|https?://[^\s|]+|[\ue000-\ue002♠-♧]|-_-")
_LONG_DASH = re.compile(r"[—–―]+|-{2,}(?![0-9(>])")
_DRAWN_OUT = re.compile(r"(?<=[ぁ-のば-んァ-ンｦ-ﾟ])[ーｰ]")
_CIRCLED_LABEL = re.compile(r"(?<![-+*/×÷(（①-⑨])[①-⑨](?![-+*/×÷)）①-⑨])")
_EMPHASIS = re.compile(
    r"(?<![0-9a-zA-Z)!*\\])(?<![0-9)] )(\*{1,3})(?=[^\s*])(.{1,200}?)(?<=[^\s*\\])\1(?![0-9a-zA-Z(*])"
)
_BOLD = re.compile(r"(?<![0-9)*])\*\*(?=[^\s*])(.{1,200}?)(?<=[^\s*])\*\*(?![0-9(*])")
_WRAPPED_LINE = re.compile(r"(?<=[0-9)])( ?[+*/=]) ?\n")


def normalise_message(message: str) -> str:
    """Folds a message, collapses its spaces, and keeps only the asterisks and dashes that may be arithmetic."""
    text = _NOT_PROSE.sub(" ", message[:MAX_MESSAGE]).replace("||", BARS).replace("~~", STRIKE)
    text = _EMPHASIS.sub(r" \2 ", _BOLD.sub(r" \1 ", text)).replace("^_^", "^^")
    text = _DRAWN_OUT.sub(_LONG_VOWEL, _CIRCLED_LABEL.sub(". ", _LONG_DASH.sub(" - ", text)))
    text = re.sub("  +", " ", fold(text)).replace(_LONG_VOWEL, "ー")
    text = re.sub(r" w/? (?=[0-9])", " with ", text)
    text = re.sub(r"(make ?[0-9]+) (?=\()", r"\1: ", text)  # The 10 of "make 10 (3-7/4)*8" multiplies nothing.
    return _WRAPPED_LINE.sub(r"\1", re.sub("(?<=[ぁ-ん])ー(?![んと])", "~", text))


def _kind_of(operator: Operator) -> Kind:
    if operator.operands == 2:
        return Kind.OPERATOR
    return Kind.SUFFIX if operator.ascii.startswith("{}") else Kind.PREFIX


# This table has the house rules' operators under each spelling that the solver prints, such as "√" and "sqrt".
_SIGNS = {sign: _kind_of(operator) for operator in OPERATORS.values() if operator.rule for sign in operator.spellings}
_SIGNS |= dict.fromkeys(["+", "-", "*", "/", "**", "·", ":"], Kind.OPERATOR) | dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹", Kind.SUFFIX)
_SIGNS |= {"(": Kind.OPEN, ")": Kind.CLOSE} | dict.fromkeys("‾%|∛∜¼½¾⅓⅔⅕", Kind.UNREAD_OPERATOR)
_NUMBER_WORDS = words.NUMBERS | words.CARD_NAMES
_MEANINGS: dict[str, tuple[Kind, str]] = {
    **dict.fromkeys(words.EQUALS, (Kind.EQUALS, "=")),
    **dict.fromkeys(words.ONE_RESULT, (Kind.RESULT, "ans")),
    **dict.fromkeys(words.TWO_RESULTS, (Kind.RESULT, "ans ans")),
    **{word: (Kind.UNREAD_OPERATOR, word) for word in words.UNREAD_OPERATORS},
    **{word: (Kind.NUMBER, str(number)) for word, number in _NUMBER_WORDS.items()},
    **{word: (Kind.VERB, sign) for word, sign in words.VERBS.items()},
    **{word: (Kind.JAPANESE_VERB, sign) for word, sign in words.JAPANESE_VERBS.items()},
    **{word: (Kind.OPERATOR, sign) for word, sign in words.OPERATORS.items()},
}


def tokenise(text: str) -> list[Token]:
    """Splits a text from `normalise_message` into tokens."""
    tokens: list[Token] = []
    marks_left = {BARS: text.count(BARS), STRIKE: text.count(STRIKE)}
    inside = dict.fromkeys(marks_left, False)
    for count, match in enumerate(TOKEN.finditer(text)):
        if count > _MAX_TOKENS:
            raise TooMuch
        if match.lastgroup == "mark":
            marks_left[match[0]] -= 1
            inside[match[0]] = not inside[match[0]] and marks_left[match[0]] > 0
            continue
        start, end = match.span()
        spaced = not tokens or tokens[-1].end < start
        for kind, meaning, worded in _interpret_match(match):
            tokens.append(Token(kind, meaning, start, end, spaced, worded, inside[BARS], inside[STRIKE]))
            spaced = False
    if sum(token.kind not in _PROSE for token in tokens) > _MAX_NUMBERS_AND_SIGNS:
        raise TooMuch
    kept = _drop_distant_words(tokens)
    if len(kept) > _MAX_KEPT_TOKENS:
        raise TooMuch
    return kept


def _drop_distant_words(tokens: list[Token]) -> list[Token]:
    """Drops the words that are far from any number or sign, which makes a long message much faster to read."""
    places = (index for index, token in enumerate(tokens) if token.kind not in _PROSE)
    near = {index for place in places for index in range(place - _REACH, place + _REACH + 1)}
    return [token for index, token in enumerate(tokens) if index in near]


def _interpret_match(match: re.Match[str]) -> Iterator[tuple[Kind, str, bool]]:
    """Yields the kind and text of each token that a match stands for, and whether the token is `worded`."""
    text = match[0]
    match match.lastgroup:
        case "word" if text in words.SHORTHANDS:
            yield from _tokenise_signs(words.SHORTHANDS[text])
        case "word" if text in _MEANINGS:
            kind, meaning = _MEANINGS[text]
            yield kind, meaning, kind is not Kind.NUMBER
        case "word":
            yield _SIGNS.get(text, Kind.WORD), text, False
        case "aside":
            yield Kind.ASIDE, text, False
        case "range":
            yield Kind.RANGE, " ".join(re.findall("[0-9]+", text)), False
        case "list":
            yield Kind.LIST, " ".join(_read_list_items(text, match["gap"] or "")), False
        case "number":
            yield Kind.NUMBER, text.replace(",", ""), False
        case "power":
            amount = words.NUMBERS.get(match["amount"], match["amount"])
            yield from _tokenise_signs(f"^{amount}" if text.endswith("乗") else f"*{amount}")
        case "fraction":
            numerator = match["numerator"] or _NUMBER_WORDS.get(match["count"], 1)
            denominator = match["denominator"] or words.DENOMINATORS[match["part"]]
            yield from _tokenise_signs(f"({numerator}/{denominator})")
        case "equals":
            yield Kind.EQUALS, "=", text[-1] in ">→"  # An arrow is as ambiguous as a word such as "is".
        case _:
            yield _SIGNS.get(text, Kind.BREAK), text, False


def _tokenise_signs(signs: str) -> Iterator[tuple[Kind, str, bool]]:
    for sign in re.findall(r"[0-9]+|!!|.", signs):
        yield _SIGNS.get(sign, Kind.NUMBER), sign, True


def _read_list_items(listed: str, gap: str) -> list[str]:
    """Returns the numbers in a list. A card stays a letter, so that later steps can tell that it is a card."""
    listed = re.sub(r"\band an? ", "", listed.replace(gap, " ") if gap.endswith(("a ", "an ")) else listed)
    letters = {number: letter for letter, number in CARDS.items()}
    items = re.findall(rf"[0-9]+|(?<![a-z])(?:{NUMBER_WORD}|[ajqk])(?![a-z])", listed)
    named = (letters[words.CARD_NAMES[item]] if item in words.CARD_NAMES else item for item in items)
    return [str(words.NUMBERS.get(item, item)) for item in named]
