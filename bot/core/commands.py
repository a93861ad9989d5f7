"""A command takes one typed argument, which is read from a line of chat or put together from slash options."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.text import Words
from bot.ui.messages import Message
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
    from_words: Callable[[Words], T]
    from_options: Callable[..., T | Words]  # This takes the options as keywords. Any words go to `from_words`.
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
    is_shared: bool = False  # Other bots use its name too, so it stays silent after words that it does not know.
    menu: Message | None = None  # This is the command's label in a message's right-click menu.


COMMANDS: dict[str, Command[Any]] = {}


def command(
    name: str, arguments: Arguments[T], **traits: Any
) -> Callable[[Callable[[App, Caller, T], Awaitable[Reply]]], Command[T]]:
    def declare(handler: Callable[[App, Caller, T], Awaitable[Reply]]) -> Command[T]:
        declared = COMMANDS[name] = Command(name, handler, arguments, **traits)
        return declared

    return declare
