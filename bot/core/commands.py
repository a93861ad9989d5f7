"""A command takes one typed argument, which is read from a line of chat or put together from slash options."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.commands import ArgumentText, Vocabulary
from bot.ui.messages import LANGUAGES, Message, say, translate
from bot.ui.reply import Reply

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Option:
    """A slash option, described by the message `option-KEY`. The messages `choice-VALUE` name its choices."""

    name: str
    key: str = ""  # The default is the name.
    kind: type = str  # The kind is str, int, bool, or ChannelMention or Person from bot.ui.messages.
    required: bool = False
    choices: tuple[str, ...] = ()
    # `suggest` takes the text typed so far and the language, and returns completions.
    suggest: Callable[[str, str], list[str]] | None = None


@dataclass(frozen=True, slots=True)
class Arguments(Generic[T]):
    from_words: Callable[[ArgumentText], T]
    from_options: Callable[..., T]  # This takes the filled-in options as keyword arguments.
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Command(Generic[T]):
    """A command's names, help and examples are in the message `command-NAME`."""

    name: str
    run: Callable[[App, Caller, T], Awaitable[Reply]]
    arguments: Arguments[T]
    # A command that gives verdicts handles answers to live games itself, and its slow slash replies are private.
    gives_verdicts: bool = False
    private: bool = False  # Every reply is private, where it can be.
    for_admins: bool = False
    menu: Message | None = None  # This is the command's label in a message's right-click menu.


COMMANDS: dict[str, Command[Any]] = {}


def command(
    name: str, arguments: Arguments[T], **traits: Any
) -> Callable[[Callable[[App, Caller, T], Awaitable[Reply]]], Command[T]]:
    def declare(handler: Callable[[App, Caller, T], Awaitable[Reply]]) -> Command[T]:
        declared = COMMANDS[name] = Command(name, handler, arguments, **traits)
        return declared

    return declare


def split_command(text: str) -> tuple[str, ArgumentText] | None:
    """Splits a text into the command that it begins with, in either language, and the words after it."""
    return _build_vocabulary(tuple(COMMANDS)).split(text)


@cache
def _build_vocabulary(names: tuple[str, ...]) -> Vocabulary:
    words = {
        word: name
        for name in names
        for language in LANGUAGES
        for word in translate(say(f"command-{name}.words"), language).split()
    }
    return Vocabulary(words)
