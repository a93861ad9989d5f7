"""`hint`: one hint at a time."""

from dataclasses import replace

from bot import jobs
from bot.commands.make import canonical, impossible
from bot.core.app import App, Caller
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.pages import split_page
from bot.ui.reply import Button, Reply
from solver import MAX_TO_RATE, checked_hand, read_puzzle


async def hint(app: App, caller: Caller, argument: str, level: int = 1) -> Reply:
    puzzle = read_puzzle(argument)
    checked_hand(puzzle.numbers, MAX_TO_RATE, ordered=True)
    if not (hints := await app.search(caller, puzzle.numbers, jobs.hints, canonical(puzzle))):
        return impossible(puzzle)
    label = say("button-next-hint" if level + 1 < len(hints) else "button-show-answer")
    buttons = [Button(label, "hint", f"{level + 1} {puzzle}")] if level < len(hints) else []
    return Reply([wording.task(puzzle), *wording.hint_lines(puzzle, hints[:level])], buttons)


async def next_hint(app: App, caller: Caller, argument: str) -> Reply:
    level, puzzle = split_page(argument)
    return replace(await hint(app, caller, puzzle, level), private=True, replaces=True)
