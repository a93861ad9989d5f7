"""The daily's hints, and giving up. Both go on the player's record."""

from dataclasses import replace
from datetime import date

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.games.daily import archive, buttons
from bot.games.daily.play import require_playable, share_button
from bot.games.daily.post import load_ticket
from bot.ui import wording
from bot.ui.messages import Joined, Text, say
from bot.ui.reply import Block, Reply, Spoiler, Tone, row
from bot.workers.jobs.clues import clues_needed
from solver import OPERATORS, Expression, Puzzle, hints_towards, pretty_step

_HINTS = 3


@action(buttons.HINT)
async def hint(app: App, caller: Caller, asked: int, day: date) -> Reply:
    """Shows hints up to level `asked`.

    The post's button asks for level 0, which shows the hints that the player has already seen, or else the first.
    """
    if day < await app.today(caller):
        return await archive.hint.run(app, caller, day, max(asked, 1))
    puzzle = (await require_playable(app, caller, day)).puzzle
    ticket, play = await load_ticket(app, puzzle.numbers), await app.db.plays.get(caller.user_id, day)
    blocks: list[Block]
    if play.ways:
        mine = await app.db.plays.ways_found(caller.user_id, day)
        level = max(asked, _HINTS - 1)
        blocks = []
        for way in [way for name, way in ticket.ways.items() if name not in mine][:1]:
            needed = await app.workers.run_cached(clues_needed, puzzle.numbers, way, frozenset(mine))
            blocks.append(_hint_at_unfound(way, puzzle, max(needed, level - 1)))
        for way in [way for target, way in ticket.targets.items() if target not in play.made][:1]:
            blocks.append(_hint_at_unfound(way, puzzle, level - 1))
        blocks = blocks or [say("hint-nothing-left")]
    else:
        level = await app.db.plays.take_hint(app.event(caller), day, max(asked, 1))
        hints = hints_towards(next(iter(ticket.ways.values())), puzzle)
        blocks = [*wording.hint_lines(puzzle, hints[: min(level, _HINTS)])]
    more = hint.button(say("button-next-hint"), level + 1, day) if level < _HINTS else None
    choices = row(buttons.play(day), more, buttons.give_up(day))
    return Reply([wording.task(puzzle), *blocks, choices], replaces=asked > 0, own_work=True)


def _hint_at_unfound(solution: Expression, daily: Puzzle, count: int) -> Spoiler:
    """Gives the first `count` of the clues that `clues_needed` lists."""
    puzzle = replace(daily, target=int(solution.value))
    smaller = hints_towards(solution, puzzle)[2]
    inner = [operand for operand in solution.operands if operand.operands]
    clues: list[Text] = [_outline(solution), wording.hint_lines(puzzle, [smaller])[0].hidden]
    clues += [Joined(tuple(map(_outline, inner))), pretty_step(next(solution.steps()))]
    label = say("hint-for-a-way") if puzzle == daily else say("hint-for-a-target", target=str(puzzle.target))
    return Spoiler(puzzle, Joined(tuple(clues[:count]), " · "), label)


def _outline(step: Expression) -> str:
    sides = ("□" if operand.operands else operand for operand in step.operands)
    return wording.equation(OPERATORS[step.operator].pretty.format(*sides), step.value)


@action(buttons.GIVE_UP)
async def confirm_give_up(app: App, caller: Caller, day: date) -> Reply:
    await require_playable(app, caller, day)
    play = await app.db.plays.get(caller.user_id, day)
    if play.gave_up:
        return replace(await give_up.run(app, caller, day), replaces=False)
    confirm = give_up.button(say("button-show-ways"), day).with_tone(Tone.DANGER)
    choices = row(confirm, keep_going.button(say("button-cancel"), day))
    return Reply([say("give-up-warning", ways=play.ways, day=day), choices], private=True)


@action("daily.keep-going")
async def keep_going(app: App, caller: Caller, day: date) -> Reply:
    return Reply([say("give-up-cancelled"), row(buttons.play(day))], private=True, replaces=True)


@action("daily.give-up")
async def give_up(app: App, caller: Caller, day: date) -> Reply:
    puzzle = (await require_playable(app, caller, day)).puzzle
    ticket, play = await load_ticket(app, puzzle.numbers), await app.db.plays.get(caller.user_id, day)
    mine = await app.db.plays.ways_found(caller.user_id, day)
    await app.db.plays.give_up(app.event(caller), day)

    def shown(solution: Expression, found: bool) -> Spoiler:
        return Spoiler(puzzle, wording.equation(solution, solution.value), after="✅" if found else "")

    ways = [shown(way, name in mine) for name, way in ticket.ways.items()]
    targets = [shown(way, target in play.made) for target, way in ticket.targets.items()]
    blocks: list[Block] = [wording.task(puzzle), say("ways", ways=len(ways)), *ways, say("give-up-targets"), *targets]
    return Reply([*blocks, row(share_button(day) if play.ways else None)], replaces=True, own_work=True)
