"""What is offered when a puzzle has no solution: the least bending of the rules that gives it one."""

from dataclasses import replace

import solver
from bot.answers import checking
from bot.answers.guard import round_notice
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import live_games
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, Note, Reply, Spoiler, row
from solver import Puzzle, cost


def offer(puzzle: Puzzle) -> Button:
    return bend.button(say("button-bend"), puzzle) if puzzle.rules.is_rated else checking.check_button(puzzle)


async def unsolved(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    if notice := await round_notice(app, caller, puzzle, [puzzle.target]):
        return notice
    notes = await classic_note(app, caller, puzzle)
    return Reply([wording.task(puzzle), wording.unsolved(puzzle), *notes, row(offer(puzzle))])


async def classic_note(app: App, caller: Caller, puzzle: Puzzle) -> list[Note]:
    """Where a server or its round plays by house rules, a bare "impossible" would be taken to hold under those."""
    if puzzle.rules:
        return []
    in_play = [live.puzzle.rules for live in await live_games(app, caller, lambda live: bool(live.rules))]
    house_rules = next(iter(in_play), app.rules(caller))
    return [Note(say("under-classic-rules", rules=wording.rule_words(house_rules)))] if house_rules else []


@action("make.bend")
async def bend(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    widest = replace(puzzle, rules=puzzle.rules | "anything")
    if not (bent := await app.search(caller, solver.bend, puzzle, seconds=cost(widest))):
        return Reply([wording.task(widest), wording.unsolved(widest)], private=True)
    puzzle = replace(puzzle, rules=bent.rules)
    return Reply([wording.task(puzzle), Spoiler(puzzle, wording.equation(bent.solution, puzzle.target))], private=True)
