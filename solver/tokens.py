"""The one tokenizer, for answers, puzzles, deals and rules, and for the sentences that hold them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.folding import FoldedText, fold, is_fraction, is_super_or_subscript
from solver.latex import OTHER_ROOT
from solver.operators import OPERATORS
from solver.words import LANGUAGES

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_FORBIDDEN_SIGNS = f"∛∜%‾{OTHER_ROOT}"
_UNSPACED = r"\u3005-\u30ff\u3400-\u9fff"  # Kana and kanji, which have no spaces between their words.
_SPELLINGS = {sign for entry in OPERATORS.values() for sign in entry.spellings}
_NAMES = "|".join(sorted(filter(str.isalpha, _SPELLINGS)))
_SYMBOLS = re.escape("".join(sign for sign in _SPELLINGS if len(sign) == 1) + _FORBIDDEN_SIGNS)
_ENDS_A_LETTER = rf"(?=[ajqkx]*+(?:{_NAMES}|(?![a-z])))"  # As in `kxq`, where each letter is a card or a sign.
# A colon is division, unless it ends a label as in `1158: 8/(1-1/5)`. Mentions and links are words, whatever they hold.
_TOKEN = re.compile(
    rf"""(?P<NUMBER>[0-9]*+\.[0-9]+|[0-9]+|[ajqk]{_ENDS_A_LETTER})
        |(?P<arrow>[-=]{{1,3}}>)|(?P<equals>=+|≈)|(?P<times>[xх]{_ENDS_A_LETTER})
        |(?P<SIGN>\*\*|[{_SYMBOLS}·⁻¼-¾⅐-⅞]|{_NAMES}|[{SUPERSCRIPTS}]+|(?<=[0-9)]):(?=\S)|(?<=\ ):(?=\ ?[0-9(]))
        |(?P<WORD><[@\#][!&]?[0-9]+>|https?://\S+|[^\W0-9{SUPERSCRIPTS}{_UNSPACED}]+|\w)
        |(?P<PUNCTUATION>\.+|[^\ ])""",
    re.X,
)


class TokenType(Enum):
    NUMBER = auto()  # Digits, a decimal or a card's letter.
    SIGN = auto()
    RULE = auto()
    EVERYDAY_RULE = auto()
    KEYWORD = auto()
    WORD = auto()  # A word that no table holds.
    PUNCTUATION = auto()  # Brackets, equals signs, arrows and emoji too.


class Token(NamedTuple):
    text: str  # For a word from a table, this is its meaning: "ten" has the text "10".
    start: int
    end: int
    type: TokenType
    is_word: bool = False


_MEANINGS = {"arrow": ("→", TokenType.PUNCTUATION), "equals": ("=", TokenType.PUNCTUATION)}
_MEANINGS |= {"times": ("*", TokenType.SIGN)} | {type_.name: ("", type_) for type_ in TokenType}


class Vocabulary:
    """The words of every language. Each table of `keywords` adds meanings and their phrases, which `|` separates."""

    def __init__(self, *keywords: Mapping[str, str]) -> None:
        self._tables = [(TokenType.KEYWORD, table) for table in keywords]
        for language in LANGUAGES:
            self._tables += [
                (TokenType.NUMBER, language.NUMBERS),
                (TokenType.SIGN, language.SIGNS),
                (TokenType.RULE, language.RULES),
                (TokenType.EVERYDAY_RULE, language.EVERYDAY_RULES),
                (TokenType.KEYWORD, language.KEYWORDS),
            ]

    @cached_property
    def _by_first_word(self) -> dict[str, list[tuple[str, str, TokenType]]]:
        """The longest phrases come first. The solver's tables are last, so no other table changes one of its words."""
        meanings = {
            fold(phrase): (meaning, type_)
            for type_, table in self._tables
            for meaning, phrases in table.items()
            for phrase in phrases.split("|")
        }
        index = defaultdict(list)
        for phrase in sorted(meanings, key=len, reverse=True):
            index[next(_TOKEN.finditer(phrase))[0]].append((phrase, *meanings[phrase]))
        return dict(index)

    def look_up(self, plain: str, start: int, first_word: str) -> Token | None:
        for phrase, meaning, type_ in self._by_first_word.get(first_word, ()):
            end = start + len(phrase)
            if plain.startswith(phrase, start) and not (
                "a" <= phrase[-1] <= "z" and "a" <= plain[end : end + 1] <= "z"
            ):
                return Token(meaning, start, end, type_, True)
        return None


def tokenize(plain: str, vocabulary: Vocabulary | None = None, start: int = 0) -> list[Token]:
    """Splits folded text into tokens. Without a vocabulary, every word is unknown."""
    tokens: list[Token] = []
    while match := _TOKEN.search(plain, start):
        meaning, type_ = _MEANINGS[match.lastgroup or ""]
        token = vocabulary.look_up(plain, match.start(), match[0]) if vocabulary else None
        token = token or Token(meaning or match[0], match.start(), match.end(), type_, type_ is TokenType.WORD)
        if tokens and token.is_word and _are_one_word(plain, tokens[-1], token):
            start = tokens.pop().start
            token = Token(plain[start : token.end], start, token.end, TokenType.WORD, True)
        tokens.append(token)
        start = token.end
    return tokens


def _are_one_word(plain: str, first: Token, second: Token) -> bool:
    """Without spaces, a particle, numeral or everyday word that touches an unknown word is most likely a part of it."""
    if first.end < second.start or not first.is_word or plain[first.end - 1].isascii() or plain[first.end].isascii():
        return False
    if first.type is TokenType.WORD:
        return second.end - second.start == 1
    return first.type in (TokenType.NUMBER, TokenType.EVERYDAY_RULE) and second.type is TokenType.WORD


def unexpected(text: FoldedText, token: Token) -> InputError:
    """Returns the error for a token that the grammar has no place for."""
    first = text.plain[token.start]
    problem = Problem.UNEXPECTED
    if is_fraction(first):
        problem = Problem.NOT_WHOLE
    elif first in _FORBIDDEN_SIGNS or is_super_or_subscript(first):
        problem = Problem.FORBIDDEN_OPERATION
    return text.error(problem, token.start, token.end)
