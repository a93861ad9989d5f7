"""Splits a message into a command's name and its argument, in full-width or half-width characters."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from solver import fold_words

LONGEST_PREFIX = 5
_ROOM_BEFORE_PREFIX = 12  # For spaces and spoiler bars.
_NOT_INSIDE_A_WORD = r"(?!(?<=[a-z])[-_']?[a-z])"  # `top` must not match the start of `topic` or `top-up`.


class ArgumentText(NamedTuple):
    """The text after a command's name, in lower case and half width."""

    text: str
    joined: bool = False  # No space followed the command's name, as in `make24 3388`.
    is_reply: bool = False
    is_channel: Callable[[str], bool] = lambda word: False


def strip_prefix(message: str, prefix: str) -> str | None:
    """Returns the message without its prefix, or None if it has none.

    Most messages have no prefix, so only the start is normalised for the first test.
    """
    if not _normalize(message[: _ROOM_BEFORE_PREFIX + LONGEST_PREFIX]).startswith(prefix):
        return None
    return _normalize(message).removeprefix(prefix).removeprefix(" ")


def _normalize(message: str) -> str:
    return fold_words(message.replace("❗", "!")).lstrip().removeprefix("||")


class Vocabulary:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` maps each word that a person may type to its command's name."""
        self._names = {fold_words(word): name for word, name in names.items()}
        # Japanese puts no space after a word. Digits after one are its argument, so `make10` is `make` with a target.
        words = (re.escape(word) for word in sorted(self._names, key=len, reverse=True) if not word[-1].isdigit())
        self._name_pattern = re.compile(f"(?:{'|'.join(words)}){_NOT_INSIDE_A_WORD}")

    def split(self, message: str) -> tuple[str, ArgumentText] | None:
        """Splits a message without a prefix into a command's name and the rest. Returns None if it is no command."""
        message = _normalize(message)
        if not (name := self._name_pattern.match(message)):
            return None
        rest = message[name.end() :]
        return self._names[name[0]], ArgumentText(rest.strip(), joined=not rest[:1].isspace())
