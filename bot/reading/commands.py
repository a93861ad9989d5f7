"""Tells a command's name from its argument, however the keyboard wrote them."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from solver import fold_words

LONGEST_PREFIX = 5


class Words(NamedTuple):
    """What follows a command's name, folded."""

    text: str
    joined: bool = False  # There was no space between them, as in `make24 3388`.
    is_reply: bool = False
    is_channel: Callable[[str], bool] = lambda word: False


def after_prefix(message: str, prefix: str) -> str | None:
    """The rest of a message that begins with the prefix. Ordinary chat costs only a look at its start."""
    if not _bare(message[: LONGEST_PREFIX + 12]).startswith(prefix):
        return None
    return _bare(message).removeprefix(prefix).removeprefix(" ")


def _bare(message: str) -> str:
    return fold_words(message.replace("❗", "!")).lstrip().removeprefix("||")


class Vocabulary:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` gives the command for each word."""
        self._names = {fold_words(word): name for word, name in names.items()}
        # Japanese puts no space after a word. Digits after one are its argument, so `make10` is `make` with a target.
        words = (re.escape(word) for word in sorted(self._names, key=len, reverse=True) if not word[-1].isdigit())
        self._head = re.compile(rf"(?:{'|'.join(words)})(?!(?<=[a-z])[-_']?[a-z])")

    def split(self, message: str) -> tuple[str, Words] | None:
        """The command that a message begins with, once its prefix is off, and the rest."""
        message = _bare(message)
        if not (head := self._head.match(message)):
            return None
        rest = message[head.end() :]
        return self._names[head[0]], Words(rest.strip(), joined=not rest[:1].isspace())
