"""Reduces the many ways to type a sign to one, and remembers where each character came from."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from solver.errors import InputError, Problem
from solver.latex import latex_spellings

MAX_TEXT = 200

_SPELLINGS = {
    "-": "−ー➖─━⁃˗",
    "+": "➕✚",
    "*": "×✕✖✗✘⨉⨯∗⋆✱✳⁎",
    "·": "・∙⋅•‧",
    "/": "÷➗∕⁄⧸",
    "=": "🟰",
    ",": "،",
    ", ": "、",
    ". ": "。",
    "→": "⇒➡⇨➔",
    "~": "〜〰∼",
    "10": "🔟",
    " ": "`_\"'‘’“”„«»‹›\u2800\u3164",
    "": "\\",
}
_PLAIN = {spelling: plain for plain, spellings in _SPELLINGS.items() for spelling in spellings}
# Dashes, opening and closing brackets, then what is invisible: format marks, selectors and keycaps.
_BY_CATEGORY = {"Pd": "-", "Ps": "(", "Pe": ")", "Cf": "", "Mn": "", "Me": ""}

_MARKUP = re.compile(r"\|\||~~|^[ \t]*(?:>+|#+|-#)(?= )|<a?:\w+:\d+>|(?<!\S):[a-z][\w+-]*:", re.M)
_CODE_LANGUAGE = re.compile(r"(?<=```)[A-Za-z]+(?=\n)")
_DECIMAL = re.compile(r"\.[0-9]")
_STRAY = " \n.,!?;:~·"


def is_power(char: str) -> bool:
    return unicodedata.decomposition(char).startswith(("<super>", "<sub>"))


def is_fraction(char: str) -> bool:
    return unicodedata.decomposition(char).startswith("<fraction>")


@lru_cache(maxsize=2048)
def _plain(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    if is_power(char) or is_fraction(char):  # Unicode's own folding would read 3² as 32.
        return char
    if char.isspace():
        return "\n" if char == "\n" else " "
    if char.isdigit():
        return str(unicodedata.digit(char))
    if (folded := unicodedata.normalize("NFKC", char)) != char:
        return "".join(map(_plain, folded))
    return _BY_CATEGORY.get(unicodedata.category(char), char.lower())


def checked_text(typed: str) -> str:
    if len(typed) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    return typed


def blank(pattern: re.Pattern[str], text: str) -> str:
    """Replaces matches with spaces, so that positions hold."""
    return pattern.sub(lambda match: " " * len(match[0]), text)


def fold(text: str) -> str:
    """The text as arithmetic: in lower case, with ASCII digits and signs, and without markdown or LaTeX."""
    return Folded(text).plain


def fold_words(text: str) -> str:
    """The text as words: in lower case and ordinary widths, without what is invisible. ー stays a vowel mark."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return unicodedata.normalize("NFC", "".join(map(spelled_out, text)))


@lru_cache(maxsize=2048)
def spelled_out(char: str) -> str:
    """One character of `fold_words`, with any accent or dakuten standing apart from its letter."""
    category = unicodedata.category(char)
    if category in ("Cf", "Me") or "\ufe00" <= char <= "\ufe0f":
        return ""
    if category == "Pd" and char not in _SPELLINGS["~"]:
        return "-"
    if is_power(char) or is_fraction(char):
        return char
    if char.isdigit() or char.isspace() or char in "−➖➕❗":
        return "!" if char == "❗" else _plain(char)
    return unicodedata.normalize("NFKD", char).lower()


def origins(pieces: Iterable[str]) -> list[int]:
    """For each character of the joined pieces, which piece it came from."""
    return [at for at, piece in enumerate(pieces) for _ in piece]


class Folded:
    """Folded text, as `plain`, that can still quote what was typed."""

    def __init__(self, typed: str) -> None:
        self._typed = blank(_CODE_LANGUAGE, typed)
        self._pieces = list(map(_plain, self._typed))
        for position, spelling in latex_spellings(self._typed).items():
            self._pieces[position] = spelling
        self.plain = blank(_MARKUP, "".join(self._pieces))

    def trim(self, start: int, end: int) -> tuple[int, int]:
        """A span without the punctuation and emoji at its ends."""
        while start < end and _is_stray(self.plain[end - 1]):
            end -= 1
        while start < end and _is_stray(self.plain[start]) and not _DECIMAL.match(self.plain, start, end):
            start += 1
        return start, end

    def error(self, problem: Problem, start: int, end: int) -> InputError:
        """An error that quotes what became `plain[start:end]`."""
        places = origins(self._pieces)
        return InputError(problem, places[start], self._typed[places[start] : places[end - 1] + 1])


def _is_stray(char: str) -> bool:
    return char in _STRAY or unicodedata.category(char) == "So" or "🏻" <= char <= "🏿"
