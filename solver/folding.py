"""Normalises ("folds") typed text, so that `３×４` and `3*4` read alike, and tracks each character's position."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property, lru_cache

from solver.errors import InputError, Problem
from solver.latex import latex_spellings

MAX_TEXT = 200

_SPELLINGS = {
    "-": "−\u30fc➖─━⁃˗",  # U+30FC is what a Japanese keyboard gives for minus.
    "+": "➕✚",
    "*": "×✕✖✗✘⨉⨯∗⋆✱✳⁎",
    "·": "\u30fb∙⋅•‧",
    "!": "❗",
    "/": "÷➗∕⁄⧸",
    "=": "🟰",
    ",": "،",
    ", ": "、",
    ". ": "。",
    "→": "⇒➡⇨➔",
    "~": "〜〰∼",
    "10": "🔟",
    "‾": "\u0305\u0307",  # A bar or a dot over a digit makes it recur, which no rule allows.
    " ": "`_\"'‘’“”„«»‹›♠♡♢♣♤♥♦♧\u2800\u3164",
    "": "\\",
}
_PLAIN = {spelling: plain for plain, spellings in _SPELLINGS.items() for spelling in spellings}
# Unicode categories: dashes, opening and closing brackets, then invisible format marks, selectors and keycaps.
_BY_CATEGORY = {"Pd": "-", "Ps": "(", "Pe": ")", "Cf": "", "Mn": "", "Me": ""}

_MARKUP = re.compile(r"\|\||~~|^[ \t]*(?:>+|#+|-#)(?= )|<a?:\w+:\d+>|(?<!\S):[a-z][\w+-]*:", re.M)
_CODE_LANGUAGE = re.compile(r"(?<=```)[A-Za-z]+(?=\n)")
# After a kana, a long dash lengthens its vowel, and a separate voicing mark belongs to it.
_KANA_MARK = re.compile("(?<=[\u3041-\u30fa\uff66-\uff9f])[\u30fc\uff70\u3099\u309a\uff9e\uff9f]")
_ALREADY_FOLDED = re.compile(r"[-+*/()=0-9a-z ,.]*")
_DECIMAL = re.compile(r"\.[0-9]")
_PUNCTUATION = " \n.,!?;:~·"


def is_super_or_subscript(char: str) -> bool:
    return unicodedata.decomposition(char).startswith(("<super>", "<sub>"))


def is_fraction(char: str) -> bool:
    return unicodedata.decomposition(char).startswith("<fraction>")


@lru_cache(maxsize=2048)
def _fold_char(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    if is_super_or_subscript(char) or is_fraction(char):  # Unicode's own folding would read 3² as 32.
        return char
    if char.isspace():
        return "\n" if char == "\n" else " "
    if char.isdigit():
        return str(unicodedata.digit(char))
    if (folded := unicodedata.normalize("NFKC", char)) != char:
        return "".join(map(_fold_char, folded))
    return _BY_CATEGORY.get(unicodedata.category(char), char.lower())


def checked_text(typed: str) -> str:
    if len(typed) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    return typed


def blank_out(pattern: re.Pattern[str], text: str) -> str:
    """Replaces each match with as many spaces, so that the rest of the text keeps its positions."""
    return pattern.sub(lambda match: " " * len(match[0]), text)


def fold(text: str) -> str:
    """Normalises text as arithmetic: lower case, ASCII digits and signs, and no markdown or LaTeX."""
    return FoldedText(text).plain


def fold_words(text: str) -> str:
    """Normalises only case, width and invisible characters, for text whose punctuation matters, such as a prefix."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return unicodedata.normalize("NFC", "".join(map(_fold_word_char, text)))


@lru_cache(maxsize=2048)
def _fold_word_char(char: str) -> str:
    category = unicodedata.category(char)
    if category in ("Cf", "Me") or "\ufe00" <= char <= "\ufe0f":
        return ""
    if category == "Pd" or char.isnumeric() or char.isspace() or is_super_or_subscript(char) or char in "−➖➕❗":
        return _fold_char(char)
    return unicodedata.normalize("NFKD", char).lower()


class FoldedText:
    """Holds the folded text as `plain`, and keeps the original so that any part of it can be quoted."""

    def __init__(self, typed: str) -> None:
        self._pieces: Sequence[str]
        if _ALREADY_FOLDED.fullmatch(typed):
            self.typed = self.plain = self._pieces = typed
            return
        self.typed = blank_out(_CODE_LANGUAGE, typed)
        self._pieces = pieces = list(map(_fold_char, self.typed))
        for mark in _KANA_MARK.finditer(self.typed):
            at = mark.start()
            pieces[at - 1 : at + 1] = unicodedata.normalize("NFKC", pieces[at - 1] + mark[0]), ""
        for position, spelling in latex_spellings(self.typed).items():
            pieces[position] = spelling
        self.plain = blank_out(_MARKUP, "".join(pieces))

    @cached_property
    def _positions(self) -> list[int]:
        return [*(index for index, piece in enumerate(self._pieces) for _ in piece), len(self.typed)]

    def locate(self, start: int, end: int) -> slice:
        """Returns where `plain[start:end]` is in the original text."""
        last = self._positions[end - 1]
        # A mark that was folded into the last kana belongs to the span.
        return slice(self._positions[start], last + 1 + bool(_KANA_MARK.match(self.typed, last + 1)))

    def trim(self, start: int, end: int) -> tuple[int, int]:
        """Narrows a span to exclude the punctuation and emoji at its ends."""
        while start < end and _is_decoration(self.plain[end - 1]):
            end -= 1
        while start < end and _is_decoration(self.plain[start]) and not _DECIMAL.match(self.plain, start, end):
            start += 1
        return start, end

    def error(self, problem: Problem, start: int, end: int) -> InputError:
        """Builds an error that quotes the original text of `plain[start:end]`."""
        typed = self.locate(start, end)
        return InputError(problem, typed.start, self.typed[typed])


def _is_decoration(char: str) -> bool:
    return char in _PUNCTUATION or unicodedata.category(char) == "So" or "🏻" <= char <= "🏿"
