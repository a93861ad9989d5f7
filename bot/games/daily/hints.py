"""The daily's hints, and giving up. Both go on the player's record."""

from dataclasses import replace
from datetime import date

import solver
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.games.daily import buttons, post
from bot.games.daily.play import playable
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Reply, Spoiler, Tone, row

_HINTS = 3


@action(buttons.HINT)
async def hint(app: App, caller: Caller, asked: int, day: date) -> Reply:
    """Level 0 is the post's own button: it shows what the player has seen, or else the first hint."""
    puzzle = (await playable(app, caller, day)).puzzle
    hints = await app.search(caller, solver.hints, puzzle)
    level = await app.db.plays.take_hint(app.event(caller), day, max(asked, 1))
    more = hint.button(say("button-next-hint"), level + 1, day) if level < _HINTS else buttons.give_up(day)
    blocks: list[Block] = [wording.task(puzzle), *wording.hint_lines(puzzle, hints[: min(level, _HINTS)])]
    return Reply([*blocks, row(buttons.answer(day), more)], private=True, replaces=asked > 0, earned=True)


@action(buttons.GIVE_UP)
async def warn(app: App, caller: Caller, day: date) -> Reply:
    await playable(app, caller, day)
    play = await app.db.plays.get(caller.user_id, day)
    if play.gave_up:
        return replace(await give_up.run(app, caller, day), replaces=False)
    confirm = give_up.button(say("button-show-ways"), day).toned(Tone.DANGER)
    choices = row(confirm, keep_going.button(say("button-cancel"), day))
    return Reply([say("give-up-warning", ways=play.ways, day=day), choices], private=True)


@action("daily.keep-going")
async def keep_going(app: App, caller: Caller, day: date) -> Reply:
    return Reply([say("give-up-cancelled"), row(buttons.answer(day))], private=True, replaces=True)


@action("daily.give-up")
async def give_up(app: App, caller: Caller, day: date) -> Reply:
    puzzle = (await playable(app, caller, day)).puzzle
    ways = await post.ways_of(app, puzzle.numbers)
    mine = await app.db.plays.ways_found(caller.user_id, day)
    await app.db.plays.give_up(app.event(caller), day)
    lines = [Spoiler(puzzle, wording.equation(ways[way], puzzle.target), after="✅" * (way in mine)) for way in ways]
    return Reply([wording.task(puzzle), say("ways", ways=len(ways)), *lines], private=True, replaces=True, earned=True)
