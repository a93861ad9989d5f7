"""`hint`: one hint at a time."""

from dataclasses import replace

from bot import jobs
from bot.features import wording
from bot.features.context import App, Caller
from bot.features.make import canonical, impossible
from bot.features.pages import split_page
from bot.features.reply import Button, Reply
from bot.i18n import say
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
