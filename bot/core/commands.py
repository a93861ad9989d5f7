"""A command takes one typed argument, which is read from a line of chat or put together from slash options."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.commands import Words
from bot.ui.messages import Message
from bot.ui.reply import Reply

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Option:
    """A slash option, described by the message `option-KEY`. Its choices are named by `choice-VALUE`."""

    name: str
    key: str = ""
    kind: type = str  # Or bool, or Place, Person or Role from bot.ui.messages.
    required: bool = False
    choices: tuple[str, ...] = ()
    suggest: Callable[[str, str], list[str]] | None = None  # From what is typed so far, and the language.


@dataclass(frozen=True, slots=True)
class Arguments(Generic[T]):
    from_words: Callable[[Words], T]
    from_options: Callable[..., T]  # It is given, by name, the options that were filled in.
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Command(Generic[T]):
    """Its names, help and examples are the message `command-NAME`."""

    name: str
    run: Callable[[App, Caller, T], Awaitable[Reply]]
    arguments: Arguments[T]
    # It gives verdicts. So it sees to answers to live games itself, and a slow slash reply to it is private.
    judges: bool = False
    private: bool = False  # Its replies always are, where they can be.
    for_admins: bool = False
    menu: Message | None = None  # Its label in the right-click menu of a message.


def command(
    name: str, arguments: Arguments[T], **traits: Any
) -> Callable[[Callable[[App, Caller, T], Awaitable[Reply]]], Command[T]]:
    return lambda handler: Command(name, handler, arguments, **traits)
