"""A text's tokens, from which each part of the grammar takes what it knows. Whatever is left was not read.

Patterns are regular expressions over the tokens' meanings, with one space between tokens. So `[0-9]+ large` matches
"two big" and "2 LARGE", and needs no words of any one language. `code_of` gives a token's spelling in a pattern.
"""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from typing import NamedTuple, Self

from solver.errors import InputError, Problem
from solver.folding import FoldedText
from solver.tokens import Token, TokenType, Vocabulary, tokenize, unexpected

UNKNOWN = "□"  # The code of a word that no table holds.
TAKEN = "■"  # The code of a token that has been read.
LINK = "▪"  # The same, for a token such as a rule's name, across which a hand and its target still belong together.
LABEL = "::"  # The code of a colon that is no division.

_DECORATION = {"*", "**", "!", ":", "·", "-", "/"}  # Signs that people also use as punctuation.
_VOCABULARY = Vocabulary()


class Phrase(NamedTuple):
    match: re.Match[str]
    places: range  # The indexes of its tokens.


def code_of(token: Token) -> str:
    if token.type is TokenType.WORD or token.text in (TAKEN, LINK):
        return UNKNOWN
    return LABEL if token.text == ":" and token.type is TokenType.PUNCTUATION else token.text.replace(" ", "_")


class Scanner:
    def __init__(self, typed: str, vocabulary: Vocabulary = _VOCABULARY) -> None:
        self.text = FoldedText(typed)
        self.tokens = tokenize(self.text.plain, vocabulary)
        self.codes = list(map(code_of, self.tokens))

    def copy(self) -> Self:
        """Returns a scanner of the same text, whose tokens can be taken without changing this one."""
        other = copy(self)
        other.codes = list(self.codes)
        return other

    def code_at(self, place: int) -> str:
        """Returns "" for a place beyond either end of the text."""
        return self.codes[place] if 0 <= place < len(self.codes) else ""

    def find(self, pattern: str) -> list[Phrase]:
        line, phrases = " ".join(self.codes), []
        place = position = 0
        for match in _compile(pattern).finditer(line):
            place += line.count(" ", position, match.start())
            position = match.start()
            phrases.append(Phrase(match, range(place, place + 1 + match[0].count(" "))))
        return phrases

    def take(self, pattern: str, leaving: str = TAKEN) -> list[re.Match[str]]:
        """Marks every match of a pattern as read, and returns the matches."""
        phrases = self.find(pattern)
        for phrase in phrases:
            self.mark(phrase.places, leaving)
        return [phrase.match for phrase in phrases]

    def take_first(self, pattern: str, leaving: str = TAKEN) -> re.Match[str] | None:
        """Takes only the first match, so that any other is left unread."""
        for phrase in self.find(pattern):
            self.mark(phrase.places, leaving)
            return phrase.match
        return None

    def mark(self, places: Iterable[int], code: str = TAKEN) -> None:
        for place in places:
            self.codes[place] = code

    def unread(self) -> list[int]:
        """Returns the places of the words, numbers and signs that nothing has taken. Punctuation needs no reading."""
        return [
            place
            for place, (token, code) in enumerate(zip(self.tokens, self.codes, strict=True))
            if code not in (TAKEN, LINK)
            and token.type is not TokenType.PUNCTUATION
            and (token.is_word or code not in _DECORATION)
        ]

    def locate(self, places: Sequence[int]) -> slice:
        """Returns where a run of tokens is in the text as it was typed."""
        return self.text.locate(self.tokens[places[0]].start, self.tokens[places[-1]].end)

    def quote(self, places: Sequence[int]) -> str:
        return self.text.typed[self.locate(places)]

    def without(self, places: Iterable[int]) -> str:
        """Returns the text as it was typed, with spaces in place of these tokens."""
        chars = list(self.text.typed)
        for place in places:
            span = self.locate([place])
            chars[span] = " " * (span.stop - span.start)
        return "".join(chars)

    def rest(self) -> str:
        """Returns the text with spaces in place of all that has been read."""
        return self.without(place for place, code in enumerate(self.codes) if code in (TAKEN, LINK))

    def error(self, problem: Problem, places: Sequence[int]) -> InputError:
        return self.text.error(problem, self.tokens[places[0]].start, self.tokens[places[-1]].end)

    def require_all_read(self) -> None:
        """Raises InputError at the first unknown word, or else at the first token that is left."""
        if unread := self.unread():
            first = min(unread, key=lambda place: self.tokens[place].type not in (TokenType.WORD, TokenType.SIGN))
            raise unexpected(self.text, self.tokens[first])


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?<![^ ])(?:{pattern})(?![^ ])")
