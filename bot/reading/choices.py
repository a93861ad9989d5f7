"""Reads an argument that must be one of a few words."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal

T = TypeVar("T")


def read_choice(text: str, words: Mapping[T, str], error_key: str) -> T:
    """Returns the choice that a text names, or the first choice if the text is empty.

    `words` maps each choice to its spellings, separated by spaces. A near miss such as "weak" raises Refusal. Any other
    word may be meant for another bot, and raises NotOurs.
    """
    choices = {"": next(iter(words))} | {word: choice for choice in words for word in words[choice].split()}
    word = "".join(filter(str.isalnum, text[:100]))
    if word not in choices:
        error_type = Refusal if get_close_matches(word, choices, cutoff=0.7) else NotOurs
        raise error_type(say(error_key, word=wording.quote(text)))
    return choices[word]
