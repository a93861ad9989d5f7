"""An action handles a button or a form. The button's id holds the handler's arguments, encoded by their types."""

from collections.abc import Awaitable, Callable
from datetime import date, time
from enum import StrEnum
from typing import Any, Concatenate, Generic, ParamSpec, get_type_hints

from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.puzzles import Posed
from bot.ui.messages import Text, say
from bot.ui.reply import Button, Reply
from solver import Expression, Puzzle, expression_code, expression_from_code

P = ParamSpec("P")
Handler = Callable[Concatenate[App, Caller, P], Awaitable[Reply]]

ID_PREFIX = "m10:"
LONGEST_ID = 100


def action_id(name: str, *codes: object) -> str:
    """Returns the id that runs an action. Trailing spaces are removed, because Discord may trim them."""
    return f"{ID_PREFIX}{name}:{' '.join(map(str, codes))}".rstrip()


def named_button(label_key: str, name: str, *codes: object) -> Button:
    """Returns a button for an action whose module cannot be imported, since that module shows the button too."""
    return Button(say(label_key), action_id(name, *codes))


def _encode_posed(posed: Posed) -> str:
    return f"{posed.puzzle.code}~{len(posed.targets) - 1}"


def _decode_posed(code: str) -> Posed:
    puzzle, more = code.split("~")
    first = Puzzle.from_code(puzzle)
    return Posed(first, first.target + int(more) if int(more) else None)


# Each argument type has an encoder and a decoder. Only an action's last argument may contain a space.
_CODECS: dict[type, tuple[Callable[[Any], str], Callable[[str], Any]]] = {
    str: (str, str),
    int: (str, int),
    bool: ("{:d}".format, lambda code: bool(int(code))),
    date: (str, date.fromisoformat),
    time: ("{:%H%M}".format, time.fromisoformat),
    Puzzle: (lambda puzzle: puzzle.code, Puzzle.from_code),
    Posed: (_encode_posed, _decode_posed),
    Expression: (expression_code, expression_from_code),
}


class Action(Generic[P]):
    def __init__(self, name: str, handler: Handler[P], *, paced: bool) -> None:
        self.name = name
        self.run = handler
        self.paced = paced
        _app, _caller, *kinds, _returns = get_type_hints(handler).values()
        self._codecs = [(str, kind) if issubclass(kind, StrEnum) else _CODECS[kind] for kind in kinds]

    def id(self, *arguments: P.args, **_: P.kwargs) -> str:
        codes = (write(argument) for (write, _), argument in zip(self._codecs, arguments, strict=True))
        return action_id(self.name, *codes)

    def button(self, label: Text, *arguments: P.args, **named: P.kwargs) -> Button:
        return Button(label, self.id(*arguments, **named))

    def arguments(self, code: str) -> list[Any]:
        """Decodes the arguments of an id. Raises ValueError for a code that this action did not write."""
        codes = code.rstrip().split(" ", len(self._codecs) - 1) if self._codecs else []
        codes += [""] * (len(self._codecs) - len(codes))
        return [read(code) for (_, read), code in zip(self._codecs, codes, strict=True)]


ACTIONS: dict[str, Action[...]] = {}


def action(name: str, *, paced: bool = True) -> Callable[[Handler[P]], Action[P]]:
    """Registers a handler as an action.

    Change the action's name when its arguments change, so that an old button gets an "ask again" reply.
    """

    def declare(handler: Handler[P]) -> Action[P]:
        declared = Action(name, handler, paced=paced)
        ACTIONS[name] = declared
        return declared

    return declare


def parse_id(button_id: str) -> tuple[Action[...], list[Any]] | None:
    """Returns an id's action and arguments, or None if this release cannot read the id."""
    name, _, code = button_id.removeprefix(ID_PREFIX).partition(":")
    try:
        return ACTIONS[name], ACTIONS[name].arguments(code)
    except (KeyError, ValueError):
        return None


def button_if_id_fits(button: Button) -> Button | None:
    """Returns the button, or None if its id is longer than Discord allows."""
    return button if len(button.id) <= LONGEST_ID else None
