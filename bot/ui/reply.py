"""What a feature returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.ui.messages import Text, say, translate
from solver import Puzzle


@dataclass(frozen=True, slots=True)
class Spoiler:
    """A line that gives something away. It names its puzzle, which is how the guard knows of it."""

    puzzle: Puzzle
    hidden: Text | str
    before: Text | str = ""
    after: Text | str = ""
    unasked: bool = False  # The reply is whole without it.


Line = Text | str | Spoiler


class Button(NamedTuple):
    """It holds all that its action needs, so it still works after a restart."""

    label: Text
    action: str
    argument: str = ""
    main: bool = False


class Form(NamedTuple):
    """One text field. Its action gets `argument`, a space and what was typed."""

    title: Text
    action: str
    argument: str


class File(NamedTuple):
    name: str
    content: bytes
    description: Text


@dataclass(frozen=True, slots=True)
class Reply:
    lines: Sequence[Line] = ()
    buttons: Sequence[Button] = ()
    files: Sequence[File] = ()
    form: Form | None = None
    private: bool = False  # Honoured where the caller can be whispered to.
    replaces: bool = False  # Takes the place of the message whose button was pressed.
    removes_prompt: bool = False  # The caller's own message gives the daily away.
    earned: bool = False  # Its spoilers are already on the player's record, as a hint or as giving up.

    def text(self, language: str, *, spoilers: bool = True) -> str:
        return "\n".join(_line(line, language, "||" if spoilers else "") for line in self.lines)


class Refusal(Exception):
    """A request that is understood but cannot be met."""

    def __init__(self, cause: Text, *, example: bool = True) -> None:
        self.cause = cause
        self.example = example


def warning(cause: Text, *more: Line) -> Reply:
    return Reply([say("warning", cause=cause), *more], private=True)


def _line(line: Line, language: str, mark: str) -> str:
    if not isinstance(line, Spoiler):
        return translate(line, language)
    before, hidden, after = (translate(part, language) for part in (line.before, line.hidden, line.after))
    return f"{before} {mark}{hidden}{mark} {after}".strip()
