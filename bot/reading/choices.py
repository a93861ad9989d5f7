"""An argument that is one of a few words."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal

T = TypeVar("T")


def chosen(text: str, words: Mapping[T, str], refusal: str) -> T:
    """`words` has each choice's words, with spaces only between them. The first choice is the default."""
    choices = {"": next(iter(words))} | {word: choice for choice in words for word in words[choice].split()}
    word = "".join(filter(str.isalnum, text[:100]))
    if word not in choices:
        mistake = Refusal if get_close_matches(word, choices, cutoff=0.7) else NotOurs
        raise mistake(say(refusal, word=wording.literal(text)))
    return choices[word]
