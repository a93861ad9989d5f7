"""What is offered when a puzzle has no solution: the least bending of the rules that gives it one."""

from dataclasses import replace

import solver
from bot.commands import check
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, Reply, Spoiler, row
from solver import Puzzle, cost


def offer(puzzle: Puzzle) -> Button:
    return bend.button(say("button-bend"), puzzle) if puzzle.rules.countable else check.offer(puzzle)


def unsolved(puzzle: Puzzle) -> Reply:
    return Reply([wording.task(puzzle), wording.unsolved(puzzle), row(offer(puzzle))])


@action("make.bend")
async def bend(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    widest = replace(puzzle, rules=puzzle.rules | "anything")
    if not (bent := await app.search(caller, solver.bend, puzzle, seconds=cost(widest))):
        return Reply([wording.task(widest), wording.unsolved(widest)], private=True)
    puzzle = replace(puzzle, rules=bent.rules)
    return Reply([wording.task(puzzle), Spoiler(puzzle, wording.equation(bent.solution, puzzle.target))], private=True)
