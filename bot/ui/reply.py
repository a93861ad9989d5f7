"""What a command or a button returns: a few kinds of block, which each front end draws in its own way."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot.ui.messages import Message, Role, Text, say
from solver import Puzzle


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    CHOSEN = auto()
    DANGER = auto()


class Card(Enum):
    """A reply that is laid out, with its buttons and pictures where they stand. The value is its colour."""

    DAILY = 0xE0A93B
    ARCHIVE = 0x9A8C73
    KEYPAD = 0x5865F2
    RACE = 0x3BA55D
    RESULT = 0x747F8D
    BOARD = 0xD9A514


class Button(NamedTuple):
    """A button's id holds all that its action needs, so it still works after a restart."""

    label: Text
    id: str
    tone: Tone = Tone.PLAIN
    enabled: bool = True

    def toned(self, tone: Tone) -> "Button":
        return self._replace(tone=tone)


@dataclass(frozen=True, slots=True)
class Heading:
    text: Text


@dataclass(frozen=True, slots=True)
class Note:
    """Small print."""

    text: Text


@dataclass(frozen=True, slots=True)
class Spoiler:
    """A line that gives something away. It names its puzzle, which is how the guard knows of it.

    Neighbours with nothing before or after them are uncovered together.
    """

    puzzle: Puzzle
    hidden: Text
    before: Text = ""
    after: Text = ""
    unasked: bool = False  # The reply is whole without it.
    instead: Text = ""  # What the guard shows in its place, if it is `unasked`.
    also: Puzzle | None = None  # A second puzzle that it gives away.


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    description: Message
    # For a CSV file whose last column holds solutions: the puzzle of each row below the header.
    solves: Sequence[Puzzle] = ()


@dataclass(frozen=True, slots=True)
class Row:
    buttons: tuple[Button, ...]


Line = Text | Heading | Note | Spoiler
Block = Line | File | Row


class Form(NamedTuple):
    """One text field. What is typed into it reaches the action with this id as `caller.text`."""

    title: Message
    id: str
    filled: str = ""


class ExposedAnswer(NamedTuple):
    """The answer that a reply is about gives a game away for as long as others can see it."""

    verdict_button: Button | None = None  # Gives the reply privately, if the reply says whether the answer is right.
    is_confidential: bool = False  # The reply is not for the channel, even once the answer has been removed.
    is_quoted: bool = False  # The answer is in an earlier message, which the caller replied to.


@dataclass(frozen=True, slots=True)
class Reply:
    blocks: Sequence[Block] = ()
    form: Form | None = None
    card: Card | None = None
    pings: Role | None = None  # The one mention in it that notifies anyone.
    private: bool = False  # Honoured where the caller can be answered privately.
    replaces: bool = False  # Takes the place of the message whose button was pressed.
    own_work: bool = False  # Its spoilers are the caller's own, or are on their record as a hint or as giving up.
    exposed: ExposedAnswer | None = None
    # Set by `core/delivery.py`. The caller's message is to be removed, and where it cannot be, this is the reply.
    if_not_deleted: "Reply | None" = None
    on_sent: Callable[[int], Awaitable[object]] | None = None  # Given the id of its message, if that is public.

    @property
    def lines(self) -> list[Line]:
        return [block for block in self.blocks if not isinstance(block, File | Row)]

    @property
    def files(self) -> list[File]:
        return [block for block in self.blocks if isinstance(block, File)]

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Row) and block.buttons)

    def plus(self, *blocks: Block) -> "Reply":
        return replace(self, blocks=[*self.blocks, *blocks])


class Refusal(Exception):
    """A request that is understood but cannot be met."""

    def __init__(self, cause: Message, *, example: bool = True) -> None:
        self.cause = cause
        self.example = example


class NotOurs(Refusal):
    """An argument that has nothing to do with this bot, after a word that other bots use too."""


def row(*buttons: Button | None) -> Row:
    return Row(tuple(filter(None, buttons)))


def warning(cause: Message, *more: Block) -> Reply:
    return Reply([say("warning", cause=cause), *more], private=True)


def uncovered_together(lines: Sequence[Line]) -> Iterator[Text | Heading | Note | list[Spoiler]]:
    """The lines, with spoilers gathered into the runs that one tap uncovers."""
    for bare, run in groupby(lines, lambda line: isinstance(line, Spoiler) and not (line.before or line.after)):
        if bare:
            yield [line for line in run if isinstance(line, Spoiler)]
        else:
            yield from ([line] if isinstance(line, Spoiler) else line for line in run)
