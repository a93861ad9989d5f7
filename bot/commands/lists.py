"""`count`, `ways` and `equivalent`."""

from dataclasses import replace

import solver
from bot.answers import checking
from bot.commands import bend
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.options import PUZZLE
from bot.reading.attempts import read_expression
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.pages import PAGE_SIZE, as_page_turn, build_page
from bot.ui.reply import Button, Note, Refusal, Reply, Spoiler, row
from bot.workers.jobs import solving
from solver import MAX_TO_SOLVE, OPERATORS, Expression, InputError, Problem, Puzzle, checked_hand, cost

# Every spoiler names a puzzle. An expression whose value is a fraction gets this target, which no game can have.
_UNUSED_TARGET = 10**10


def ways_button(puzzle: Puzzle) -> Button:
    return show_ways.button(say("button-ways"), puzzle)


def _require_countable(puzzle: Puzzle) -> None:
    """Refuses a puzzle that cannot be counted, before it waits for a worker."""
    puzzle.rules.require_countable()
    checked_hand(puzzle.numbers, solver.max_to_count(puzzle.rules), ordered=True)


@command("count", PUZZLE)
async def count(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    _require_countable(puzzle)
    found = await app.search(caller, solver.count, puzzle, seconds=cost(puzzle, "count"))
    if not found.ways:
        return await bend.unsolved(app, caller, puzzle)
    if puzzle.ordered and puzzle.rules.is_line:  # There each line is a way, and also a pattern.
        return Reply([wording.task(puzzle), say("count-lines", ways=found.ways), row(ways_button(puzzle))])
    counted = say("count", ways=found.ways, patterns=found.patterns)
    return Reply([wording.task(puzzle), counted, Note(say("count-legend")), row(ways_button(puzzle))])


@command("ways", PUZZLE)
async def ways(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    return await _build_ways_page(app, caller, puzzle, 0)


@action("ways.show")
async def show_ways(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    return replace(await _build_ways_page(app, caller, puzzle, 0), private=True)


@action("ways.page")
async def turn_ways(app: App, caller: Caller, puzzle: Puzzle, page: int, owner: int) -> Reply:
    return as_page_turn(await _build_ways_page(app, caller, puzzle, page), is_owner=owner == caller.user_id)


async def _build_ways_page(app: App, caller: Caller, puzzle: Puzzle, page: int) -> Reply:
    _require_countable(puzzle)
    total, found = await app.search(
        caller, solving.list_ways, puzzle, page * PAGE_SIZE, (page + 1) * PAGE_SIZE, seconds=cost(puzzle, "count")
    )
    if not total:
        return await bend.unsolved(app, caller, puzzle)
    return build_page(
        [wording.task(puzzle), say("ways", ways=total), *(Spoiler(puzzle, way) for way in found)],
        page,
        total,
        lambda label, to: turn_ways.button(label, puzzle, to, caller.user_id),
        single_page_button=checking.check_button(puzzle),
    )


def _read_classic_expression(expression: str) -> Expression:
    answer = read_expression(expression)
    checked_hand(answer.numbers, MAX_TO_SOLVE, ordered=True)
    if answer.leading_minus:
        raise InputError(Problem.LEADING_MINUS)
    if house_rules := [
        OPERATORS[step.operator].rule for step in answer.expression.steps() if OPERATORS[step.operator].rule
    ]:
        raise InputError(Problem.CLASSIC_ONLY, found=house_rules[0])
    if answer.value is None:
        raise Refusal(say("divides-by-zero"))
    return answer.expression


def _read_words(words: Words) -> Expression:
    expression = _read_classic_expression(words.argument)
    words.mark(place for place, token in enumerate(words.tokens) if not token.is_word)
    return expression


_EXPRESSION = Arguments(_read_words, lambda expression: Words(expression), (Option("expression", required=True),))


@command("equivalent", _EXPRESSION)
async def equivalent(app: App, caller: Caller, expression: Expression) -> Reply:
    return await _build_equivalents_page(app, caller, expression, 0)


@action("same.page")
async def turn_equivalents(app: App, caller: Caller, expression: Expression, page: int, owner: int) -> Reply:
    return as_page_turn(await _build_equivalents_page(app, caller, expression, page), is_owner=owner == caller.user_id)


async def _build_equivalents_page(app: App, caller: Caller, expression: Expression, page: int) -> Reply:
    found, value = await app.workers.run_cached(solving.equivalents, expression), expression.value
    puzzle = Puzzle(expression.numbers, int(value) if value.denominator == 1 else _UNUSED_TARGET)
    heading = say("equivalents", count=len(found), value=wording.number(value))
    shown = found[page * PAGE_SIZE :][:PAGE_SIZE]
    return build_page(
        [heading, *(Spoiler(puzzle, text) for text in shown), Note(say("equivalents-legend"))],
        page,
        len(found),
        lambda label, to: turn_equivalents.button(label, expression, to, caller.user_id),
    )
