"""`hint`: one hint at a time."""

from dataclasses import replace

import solver
from bot.commands import bend
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, command
from bot.core.games import Game, live_games
from bot.core.options import PUZZLE
from bot.games.daily import play as daily
from bot.reading.puzzles import join_options, take_named_terms, to_posed
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.examples import examples
from bot.ui.messages import say
from bot.ui.reply import Note, Reply, row
from solver import InputError, Problem, Puzzle, checked_hand


def _read_puzzle(words: Words) -> Puzzle | Game | None:
    """Returns the daily's game for "a hint for today's", and None for whichever puzzle is in play."""
    words.take("(?:1 |start )?hint")
    is_daily = words.take("(?:for |at |with )?(?:daily|today)(?: puzzle)?(?: for)?")
    terms = take_named_terms(words)
    if terms.hand or terms.targets:
        return to_posed(terms).only_puzzle
    return daily.GAME if is_daily else None


@command("hint", Arguments(_read_puzzle, join_options, PUZZLE.options))
async def hint(app: App, caller: Caller, asked: Puzzle | Game | None) -> Reply:
    if isinstance(asked, Puzzle):
        return await _show_hints(app, caller, asked, 1)
    for live in await live_games(app, caller):
        if (button := live.hint_button()) and (not asked or live.ref.startswith(asked.name)):
            others = Note(say("hint-for-others", example=examples("hint", caller.prefix)))
            return Reply([say("hint-for-the-game", task=wording.task(live.puzzle)), others, row(button)], private=True)
    raise InputError(Problem.NO_NUMBERS)


@action("hint.next")
async def next_hint(app: App, caller: Caller, puzzle: Puzzle, level: int) -> Reply:
    return replace(await _show_hints(app, caller, puzzle, level), private=True, replaces=True)


async def _show_hints(app: App, caller: Caller, puzzle: Puzzle, level: int) -> Reply:
    checked_hand(puzzle.numbers, solver.max_to_count(puzzle.rules), ordered=True)
    if not (hints := await app.search(caller, solver.hints, puzzle)):
        return await bend.unsolved(app, caller, puzzle)
    label = say("button-next-hint" if level + 1 < len(hints) else "button-show-answer")
    more = next_hint.button(label, puzzle, level + 1) if level < len(hints) else None
    return Reply([wording.task(puzzle), *wording.hint_lines(puzzle, hints[:level]), row(more)])
