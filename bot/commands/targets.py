"""`targets`: which numbers a hand can make, with no solutions."""

from contextlib import suppress
from dataclasses import replace

from bot.commands import bend, make
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.guard import round_notice
from bot.core.options import IN_ORDER, RULES
from bot.jobs import solving
from bot.reading.commands import ArgumentText
from bot.reading.puzzles import read_make_options, read_puzzle_options
from bot.reading.referee import Posed
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, File, Note, Refusal, Reply, row
from solver import MAX_TARGETS, InputError, Puzzle, read_range

_NO_TARGET = 0


def usual_range(puzzle: Puzzle) -> Posed:
    first, last = (101, 999) if "countdown" in puzzle.rules else (1, 100)
    return Posed(replace(puzzle, target=first), last)


def _read_words(words: ArgumentText) -> Posed:
    # No single target is wanted, so in `25 50 75 100 3 6` the 25 is part of the hand.
    with suppress(InputError):
        return usual_range(read_range(words.text, _NO_TARGET)[0])
    return _require_range(Posed(*read_range(words.text)))


def _read_options(numbers: str, targets: str = "", rules: str = "", in_order: bool = False) -> Posed:
    if targets:
        return _require_range(read_make_options(targets, numbers, rules, in_order))
    return usual_range(read_puzzle_options(numbers, rules, in_order, _NO_TARGET).puzzle)


def _require_range(posed: Posed) -> Posed:
    if len(posed.targets) == 1:
        raise Refusal(say("targets-needs-range"))
    return posed


_OPTIONS = Option("numbers", required=True), Option("targets", "range"), IN_ORDER, RULES


@command("targets", Arguments(_read_words, _read_options, _OPTIONS))
async def targets(app: App, caller: Caller, posed: Posed) -> Reply:
    puzzle, span = posed.puzzle, posed.targets
    if notice := await round_notice(app, caller, puzzle, span):
        return notice
    found = await app.search(caller, solving.reach, puzzle, span[-1], seconds=solving.cost_of_reach(puzzle, len(span)))
    count = say("targets-count", count=found.made, total=len(span))
    blocks: list[Block] = [wording.task(puzzle, span[-1]), count]
    if found.first_gap is not None:
        key = "targets-gap-in-limits" if puzzle.rules.has_limits else "targets-gap"
        blocks += [say(key, target=wording.number(found.first_gap)), *await bend.classic_note(app, caller, puzzle)]
    grid = File("targets.png", found.grid, say("targets-grid", count=found.made, total=len(span)))
    can_list = found.made and len(span) <= MAX_TARGETS
    solutions = make.turn_range.button(say("button-solutions"), posed, 0, 0) if can_list else None
    return Reply([*blocks, Note(say("targets-legend")), grid, row(solutions)])
