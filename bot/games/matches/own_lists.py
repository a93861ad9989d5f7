"""A host's own puzzles: reading a list, and checking each puzzle in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.answers.guard import game_spoiled_by
from bot.core.app import App
from bot.core.caller import Caller
from bot.model.match import Match, Task
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import Message, say
from bot.ui.reply import Button, Field, Form, Refusal, Reply, row
from bot.workers.jobs.tasks import solve_and_rate
from solver import CLASSIC, MAX_TEXT, InputError, Puzzle, Rules, read_puzzle

MOST_PUZZLES = 20
_MOST_FAULTS_NAMED = 5
_REFUSED = "refused list"
_ENOUGH_TO_TELL = 400  # A list has two puzzles within this many characters.
_BULLET = re.compile(r"^ *[0-9]{1,2}[.)] ", re.M)


def split(text: str) -> list[str]:
    """Lines and semicolons separate puzzles. Commas do so only if every part is a puzzle of three or more numbers."""
    parts = []
    for line in re.split("[\n;；]", _BULLET.sub("", text))[: MOST_PUZZLES * 5]:
        pieces = [piece for piece in re.split("[,，\u3001]", line) if piece.strip()]
        parts += pieces if 1 < len(pieces) <= MOST_PUZZLES * 2 and all(map(_is_a_puzzle, pieces)) else [line]
    return [part.strip() for part in parts if part.strip()]


def is_a_list(text: str) -> bool:
    parts = split(text[:_ENOUGH_TO_TELL])[: MOST_PUZZLES + 1]
    return len(parts) > 1 and sum(map(_is_a_puzzle, parts)) > 1


def _is_a_puzzle(text: str) -> bool:
    """Other words may stand beside it. `read` then refuses them, and the list is not mistaken for one hand."""
    with suppress(InputError):
        return len(text) <= MAX_TEXT and len(Words(text).take_terms(shortest=4).hand or ()) >= 3
    return False


def read(text: str, usual: Rules = CLASSIC) -> list[Puzzle]:
    """No word is skipped, because a reply could not show how a list was read without giving its puzzles away."""
    if not 0 < len(parts := split(text)) <= MOST_PUZZLES:
        raise Refusal(say("list-too-long", limit=MOST_PUZZLES), example=False)
    puzzles, faults = [], []
    for part in parts:
        try:
            puzzles.append(read_puzzle(part, rules=usual))
        except InputError as error:
            faults.append(say("labelled", label=wording.quote(part), value=wording.describe_error(error)))
    _refuse_any(faults)
    return puzzles


def _refuse_any(faults: list[Message]) -> None:
    if faults:
        raise Refusal(*faults[:_MOST_FAULTS_NAMED], example=False)


def form(app: App, caller: Caller, action_id: str) -> Reply:
    refused = app.memory.get((_REFUSED, caller.user_id), "")
    field = Field(say("list-label"), "list", refused, say("list-help"), lines=MOST_PUZZLES)
    return Reply(form=Form(say("button-own-list"), action_id, [field]))


@contextmanager
def kept_if_refused(app: App, caller: Caller, text: str, reopen: Button) -> Iterator[None]:
    """A list that is refused fills the caller's next form, so that they need not type it again."""
    forget_refused(app, caller.user_id)
    try:
        yield
    except Refusal as refusal:
        app.memory[(_REFUSED, caller.user_id)] = text
        raise Refusal(refusal.cause, *refusal.more, row(reopen), example=False) from None


def forget_refused(app: App, user_id: int) -> None:
    app.memory.pop((_REFUSED, user_id), None)


async def prepare(app: App, caller: Caller, puzzles: Sequence[Puzzle]) -> tuple[Task, ...]:
    """Solves each puzzle. One that is impossible or is in play elsewhere is refused by name."""
    tasks, faults = [], []
    for puzzle in puzzles:
        if live := await game_spoiled_by(app, caller, puzzle):
            why = say("round-is-the-daily" if live.is_personal else "guard-round")
        elif task := await app.search(caller, solve_and_rate, puzzle):
            tasks.append(replace(task, puzzle=puzzle))  # The numbers stay in the order that they were typed.
            continue
        else:
            why = say("round-unsolvable")
        faults.append(say("labelled", label=wording.task(puzzle), value=why))
    _refuse_any(faults)
    return tuple(tasks)


async def next_task(app: App, match: Match) -> tuple[int, Task] | None:
    """Returns the next round's number and puzzle. One that has become the daily since it was listed is passed over."""
    asker = Caller(match.starter_id or 0, 0, match.guild_id)
    for number, task in list(enumerate(match.own_list, 1))[match.number :]:
        if not await game_spoiled_by(app, asker, task.puzzle):
            return number, task
    return None
