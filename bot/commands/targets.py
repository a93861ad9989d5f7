"""`targets`: which numbers a hand can make, with no solutions."""

from bot.answers.guard import round_notice
from bot.commands import bend, make
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.options import IN_ORDER, RULES
from bot.reading.puzzles import Posed, join_options, take_named_terms, to_posed
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import Joined, say
from bot.ui.reply import Block, File, Note, Reply, row
from bot.workers.jobs import solving
from solver import CLASSIC, MAX_TARGETS, InputError, Problem, take_puzzle


def _read_words(words: Words) -> Posed:
    untouched = words.copy()
    try:
        terms = take_named_terms(words)
    except InputError as error:
        if error.problem is not Problem.TARGET_OR_NUMBER:
            raise
        # No single target is wanted, so in `25 50 75 100 3 6` the 25 is part of the hand.
        words.codes = untouched.codes
        terms = take_puzzle(words, 0)._replace(targets=None)
    if terms.hand and terms.targets and terms.targets[0] == terms.targets[-1]:
        first, last = sorted([1, terms.targets[0]])
        terms, words.is_guess = terms._replace(targets=range(first, last + 1)), True
    usual = range(101, 1_000) if "countdown" in (terms.rules or CLASSIC) else range(1, 101)
    return to_posed(terms._replace(targets=terms.targets or usual, is_target_marked=True))


def _read_options(numbers: str, targets: str = "", rules: str = "", in_order: bool = False) -> Words:
    return join_options(numbers, rules, in_order, targets)


_OPTIONS = Option("numbers", required=True), Option("targets", "range"), IN_ORDER, RULES


@command("targets", Arguments(_read_words, _read_options, _OPTIONS))
async def targets(app: App, caller: Caller, posed: Posed) -> Reply:
    puzzle, span = posed.puzzle, posed.targets
    if notice := await round_notice(app, caller, puzzle, span):
        return notice
    found = await app.search(caller, solving.reach, puzzle, span[-1], seconds=solving.cost_of_reach(puzzle, len(span)))
    count = say("targets-count", count=found.made, total=len(span))
    blocks: list[Block] = [wording.task(puzzle, span[-1]), count]
    if found.first_gaps:
        key = "targets-gap-in-limits" if puzzle.rules.has_limits else "targets-gap"
        others = len(span) - found.made - len(found.first_gaps)
        gaps = say("targets-gaps", gaps=Joined(tuple(map(wording.number, found.first_gaps))), others=others)
        blocks += [say(key, target=gaps), *await bend.classic_note(app, caller, puzzle)]
    grid = File("targets.png", found.grid, say("targets-grid", count=found.made, total=len(span)))
    can_list = found.made and len(span) <= MAX_TARGETS
    solutions = make.turn_range.button(say("button-solutions"), posed, 0, 0) if can_list else None
    return Reply([*blocks, Note(say("targets-legend")), grid, row(solutions)])
