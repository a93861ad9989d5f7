"""Splits a message into its prefix, a command's name and the rest, in full-width or half-width characters."""

import re
from functools import cache

from bot.reading.text import Words
from bot.reading.words import command_names
from solver import TokenType, fold_words

LONGEST_PREFIX = 5
_ROOM_BEFORE_PREFIX = 12  # For spaces and spoiler bars.
_NOT_INSIDE_A_WORD = r"(?!(?<=[a-z])[-_']?[a-z])"  # `top` must not match the start of `topic` or `top-up`.


def strip_prefix(message: str, prefix: str) -> str | None:
    """Returns the message without its prefix, or None if it has none.

    Most messages have no prefix, so only the start is normalised for the first test.
    """
    if not _normalize(message[: _ROOM_BEFORE_PREFIX + LONGEST_PREFIX]).startswith(prefix):
        return None
    return _normalize(message).removeprefix(prefix).removeprefix(" ")


def split_command(message: str) -> tuple[str, Words] | None:
    """Returns the command that a message without a prefix begins with, in either language, and its words."""
    message = _normalize(message)
    if not (name := _name_pattern().match(message)):
        return None
    command, words = command_names()[name[0]], Words(message, name.end())
    # In Japanese, the name of `count` also begins the rule `countdown`.
    is_another_word = words.tokens[0].end > name.end() and words.tokens[0].type is TokenType.RULE
    return None if is_another_word else (command, words)


def _normalize(message: str) -> str:
    return fold_words(message).lstrip().removeprefix("||")


@cache
def _name_pattern() -> re.Pattern[str]:
    # Japanese puts no space after a word. Digits after one are its argument, so `make10` is `make` with a target.
    names = (re.escape(name) for name in sorted(command_names(), key=len, reverse=True) if not name[-1].isdigit())
    return re.compile(f"(?:{'|'.join(names)}){_NOT_INSIDE_A_WORD}")
