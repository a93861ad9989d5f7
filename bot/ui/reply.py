"""A command or a button returns a Reply, which is a list of blocks that each front end draws in its own way."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot.ui.messages import Message, Person, Role, Text, say
from solver import Puzzle


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    CHOSEN = auto()
    DANGER = auto()


class Card(Enum):
    """The kinds of card: a reply with its buttons and pictures placed among its text. The value is its colour."""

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

    def with_tone(self, tone: Tone) -> "Button":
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
    """A line that reveals a solution or a hint. The guard uses `puzzle` to decide whether to remove the line.

    Consecutive spoilers with no `before` or `after` text are revealed together.
    """

    puzzle: Puzzle
    hidden: Text
    before: Text = ""
    after: Text = ""
    unasked: bool = False  # The caller did not ask for this line, so the reply still makes sense without it.
    instead: Text = ""  # The guard shows this text when it removes an `unasked` line.
    also: Puzzle | None = None  # The line reveals this second puzzle's solution too.


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    description: Message
    # If this is a CSV file whose last column holds solutions, `solves` has the puzzle of each row below the header.
    solves: Sequence[Puzzle] = ()


@dataclass(frozen=True, slots=True)
class Row:
    buttons: tuple[Button, ...]


class Choice(NamedTuple):
    label: Text
    value: str


class Source(Enum):
    """Where a menu's choices come from."""

    LIST = auto()
    CHANNELS = auto()
    ROLES = auto()


@dataclass(frozen=True, slots=True)
class Menu:
    """A menu of up to 25 choices, or of the server's channels or roles, whose values are their ids.

    In a reply its id is an action's, like a button's, and that action finds the value in `caller.choice`. In a form
    its id names the field.
    """

    label: Text
    id: str
    choices: Sequence[Choice] = ()
    chosen: str = ""
    source: Source = Source.LIST
    is_optional: bool = False  # Choosing nothing gives the value "".


Line = Text | Heading | Note | Spoiler
Control = Row | Menu
Block = Line | File | Control


class Field(NamedTuple):
    """A text field of a form."""

    label: Text
    id: str
    filled: Text = ""
    about: Text = ""
    lines: int = 1  # Each line may hold as much as one puzzle or answer.
    is_optional: bool = False


class Form(NamedTuple):
    """A form of up to five fields. The action with this id finds what was entered in `caller.fields`."""

    title: Message
    id: str
    fields: Sequence[Field | Menu]


class Removal(Enum):
    """What came of trying to delete someone's message."""

    DONE = auto()
    FAILED = auto()  # Another try may work.
    REFUSED = auto()


class ExposedAnswer(NamedTuple):
    """Marks a reply to an answer that spoils a game for as long as others can see that answer."""

    verdict_button: Button | None = None  # The button shows the verdict privately, if the reply has one.
    is_confidential: bool = False  # Even after the answer is removed, the channel may see only the reply's first line.
    is_quoted: bool = False  # The answer is in an earlier message, which the caller replied to.


@dataclass(frozen=True, slots=True)
class Reply:
    blocks: Sequence[Block] = ()
    form: Form | None = None
    card: Card | None = None
    pings: Sequence[Role | Person] = ()  # These are the only mentions that notify anyone.
    private: bool = False  # This has no effect unless the caller can be answered privately.
    replaces: bool = False  # The reply replaces the message whose button was pressed.
    own_work: bool = False  # The spoilers are the caller's own answer, or were recorded as a hint or as giving up.
    exposed: ExposedAnswer | None = None
    # `answers/delivery.py` sets this to ask for the caller's message to be deleted. If that fails, this reply is sent.
    if_not_deleted: "Reply | None" = None
    on_removal: Callable[[Removal], Awaitable[object]] | None = None
    removal_note: str = "answer-removed"  # This message tells the caller that theirs was deleted.
    # In a channel, only the first line is sent, with the caller's name. It is dropped if it is outdated by then.
    is_brief: bool = False
    is_anonymous: bool = False  # The brief reply names nobody, because the caller is hidden.
    is_outdated: Callable[[], bool] | None = None
    language: str | None = None  # This overrides the language of the server and of the reader.
    # This is called with the id of the sent message, if the message is public.
    on_sent: Callable[[int], Awaitable[object]] | None = None
    on_not_sent: Callable[[], Awaitable[object]] | None = None

    @property
    def lines(self) -> list[Line]:
        return [block for block in self.blocks if not isinstance(block, File | Control)]

    @property
    def files(self) -> list[File]:
        return [block for block in self.blocks if isinstance(block, File)]

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Row) and block.buttons)

    @property
    def controls(self) -> list[Control]:
        return [one for one in self.blocks if isinstance(one, Menu) or (isinstance(one, Row) and one.buttons)]

    def plus(self, *blocks: Block) -> "Reply":
        return replace(self, blocks=[*self.blocks, *blocks])


class Refusal(Exception):
    """A request that is understood but cannot be met. The blocks in `more` follow the cause."""

    def __init__(self, cause: Message, *more: Block, example: bool = True) -> None:
        self.cause = cause
        self.more = more
        self.example = example


def row(*buttons: Button | None) -> Row:
    return Row(tuple(filter(None, buttons)))


def warning(cause: Message, *more: Block) -> Reply:
    return Reply([say("warning", cause=cause), *more], private=True)


def group_spoilers(lines: Sequence[Line]) -> Iterator[Text | Heading | Note | list[Spoiler]]:
    """Yields the lines, with each run of spoilers that one tap reveals grouped into a list."""
    for bare, run in groupby(lines, lambda line: isinstance(line, Spoiler) and not (line.before or line.after)):
        if bare:
            yield [line for line in run if isinstance(line, Spoiler)]
        else:
            yield from ([line] if isinstance(line, Spoiler) else line for line in run)
