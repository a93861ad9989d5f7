"""`hint`: one hint at a time."""

from dataclasses import replace

import solver
from bot.commands import bend
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import command
from bot.core.options import PUZZLE
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Reply, row
from solver import MAX_TO_HINT, Puzzle, checked_hand


@command("hint", PUZZLE)
async def hint(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    return await _hints(app, caller, puzzle, 1)


@action("hint.next")
async def next_hint(app: App, caller: Caller, puzzle: Puzzle, level: int) -> Reply:
    return replace(await _hints(app, caller, puzzle, level), private=True, replaces=True)


async def _hints(app: App, caller: Caller, puzzle: Puzzle, level: int) -> Reply:
    checked_hand(puzzle.numbers, MAX_TO_HINT, ordered=True)
    if not (hints := await app.search(caller, solver.hints, puzzle)):
        return bend.unsolved(puzzle)
    label = say("button-next-hint" if level + 1 < len(hints) else "button-show-answer")
    more = next_hint.button(label, puzzle, level + 1) if level < len(hints) else None
    return Reply([wording.task(puzzle), *wording.hint_lines(puzzle, hints[:level]), row(more)])
