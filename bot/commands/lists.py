"""`count`, `ways` and `equivalent`."""

from dataclasses import replace

from bot import jobs
from bot.commands.make import canonical, impossible
from bot.core.app import App, Caller
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.pages import PAGE, paged, split_page
from bot.ui.reply import Refusal, Reply, Spoiler
from solver import (
    MAX_TO_COUNT,
    MAX_TO_SOLVE,
    Expression,
    InputError,
    Operation,
    Problem,
    Puzzle,
    checked_hand,
    read_puzzle,
    read_reply,
)


def _countable(argument: str) -> Puzzle:
    puzzle = read_puzzle(argument)
    checked_hand(puzzle.numbers, MAX_TO_COUNT, ordered=True)  # Refuses at once, without queueing.
    return puzzle


async def count(app: App, caller: Caller, argument: str) -> Reply:
    puzzle = _countable(argument)
    found = await app.search(caller, puzzle.numbers, jobs.count, canonical(puzzle))
    if not found.ways:
        return impossible(puzzle)
    return Reply([wording.task(puzzle), say("count", ways=found.ways, patterns=found.patterns), say("count-legend")])


async def ways(app: App, caller: Caller, argument: str, page: int = 0) -> Reply:
    puzzle, start = _countable(argument), page * PAGE
    total, found = await app.search(caller, puzzle.numbers, jobs.some_ways, canonical(puzzle), start, start + PAGE)
    if not total:
        return impossible(puzzle)
    lines = [Spoiler(puzzle, wording.arithmetic(way), f"{n}.") for n, way in enumerate(found, start + 1)]
    return paged([wording.task(puzzle), say("ways", ways=total), *lines], page, total, "ways-page", str(puzzle))


async def ways_privately(app: App, caller: Caller, argument: str) -> Reply:
    return replace(await ways(app, caller, argument), private=True, replaces=False)


async def ways_page(app: App, caller: Caller, argument: str) -> Reply:
    page, puzzle = split_page(argument)
    return await ways(app, caller, puzzle, page)


async def equivalent(app: App, caller: Caller, argument: str, page: int = 0) -> Reply:
    answer = read_reply(argument)
    numbers = checked_hand(answer.numbers, MAX_TO_SOLVE, ordered=True)
    if answer.leading_minus:
        raise InputError(Problem.LEADING_MINUS)
    if answer.value is None:
        raise Refusal(say("divides-by-zero"))
    found = await app.search(caller, numbers, jobs.equivalents, answer.expression)
    # A fraction solves no puzzle, so it is filed under a target that none is played for.
    puzzle = Puzzle(numbers, int(answer.value) if answer.value.denominator == 1 else 10**10)
    lines = [Spoiler(puzzle, wording.arithmetic(text), f"{n}.") for n, text in enumerate(found, 1)]
    heading = say("equivalents", count=len(found), value=wording.number(answer.value))
    # Brackets that print alike, as in a+(b+c), would be lost from a button that held the printed form.
    return paged(
        [heading, *lines[page * PAGE :][:PAGE]], page, len(found), "equivalent-page", _exact(answer.expression)
    )


async def equivalent_page(app: App, caller: Caller, argument: str) -> Reply:
    page, expression = split_page(argument)
    return await equivalent(app, caller, expression, page)


def _exact(expression: Expression) -> str:
    if isinstance(expression, Operation):
        return f"({_exact(expression.left)}{expression.operator}{_exact(expression.right)})"
    return str(expression)
