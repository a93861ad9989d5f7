"""The bot's own words: one table for each language, in the form that `solver.words` explains.

Every word means something: a command, a unit, a setting or a choice. The names that may follow a prefix are in the
Fluent files, as each command's `.words`, and they count as keywords too.
"""

import re
from functools import cache

from bot.reading.words import english, japanese
from bot.ui.messages import LANGUAGES, has_message, message_keys, say, translate
from solver import Vocabulary

_TABLES = english, japanese


def language_typed_in(text: str, *, by_letters: bool = False) -> str:
    """A full-width sign shows a Japanese keyboard, and counts unless `by_letters` is set."""
    return "ja" if re.search(f"[{japanese.LETTERS}{'' if by_letters else japanese.SIGNS}]", text) else "en"


@cache
def command_names() -> dict[str, str]:
    """Maps each name that may follow a prefix to its command."""
    return {
        word: key.removeprefix("command-")
        for key in message_keys()
        if key.startswith("command-") and has_message(f"{key}.words")
        for language in LANGUAGES
        for word in translate(say(f"{key}.words"), language).split()
    }


@cache
def vocabulary() -> Vocabulary:
    # In a sentence, the 10 of `make10` is a target.
    names = ({name: word} for word, name in command_names().items() if not re.search("[0-9]", word))
    return Vocabulary(*names, *(language.KEYWORDS for language in _TABLES))


@cache
def control_words() -> dict[str, str]:
    """Maps each word that controls a match to its meaning."""
    tables = (language.CONTROLS for language in _TABLES)
    return {word: meaning for table in tables for meaning, words in table.items() for word in words.split("|")}
