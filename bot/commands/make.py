"""`make`, for one target or a range, and the steps of a solution."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from bot import jobs
from bot.core.app import App, Caller
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.pages import paged, split_page
from bot.ui.reply import Button, Line, Reply, Spoiler
from solver import MAX_TO_COUNT, Puzzle, read_puzzle, read_range


def canonical(puzzle: Puzzle) -> Puzzle:
    """One form for every order of the same numbers, so that they share a remembered result."""
    return puzzle if puzzle.ordered else Puzzle(tuple(sorted(puzzle.numbers)), puzzle.target)


async def make(app: App, caller: Caller, argument: str, target: int | None = None) -> Reply:
    puzzle, last = read_range(argument, target, after_make=True)
    if last != puzzle.target:
        return await _range(app, caller, puzzle, last, 0)
    same = canonical(puzzle)
    lines, buttons = _outcome(same, await app.search(caller, same.numbers, jobs.make, same))
    return Reply([wording.task(puzzle), *lines], buttons)


@lru_cache(maxsize=1024)
def _outcome(puzzle: Puzzle, found: jobs.Solved | jobs.Impossible) -> tuple[Sequence[Line], Sequence[Button]]:
    if isinstance(found, jobs.Impossible):
        lines: list[Line] = [say("impossible")]
        if found.nearest is not None:
            label = say("nearest", value=wording.number(found.nearest))
            solution = wording.equation(found.solution, found.nearest)
            lines.append(Spoiler(replace(puzzle, target=found.nearest), solution, label, unasked=True))
        return lines, []
    lines = [Spoiler(puzzle, wording.equation(found.solution, puzzle.target))]
    if found.ways:
        lines.append(say("ways-and-difficulty", ways=found.ways, stars=wording.stars(found.stars)))
    buttons = [Button(say("button-steps"), "steps", str(puzzle))] if len(puzzle.numbers) > 1 else []
    if len(puzzle.numbers) <= MAX_TO_COUNT:
        buttons.append(Button(say("button-ways"), "ways", str(puzzle)))
    return lines, buttons


async def steps(app: App, caller: Caller, argument: str) -> Reply:
    puzzle = read_puzzle(argument)
    if not (solution := await app.search(caller, puzzle.numbers, jobs.solve, canonical(puzzle))):
        return impossible(puzzle)
    worked = [wording.step(step) for step in solution.steps()] or [wording.equation(solution, puzzle.target)]
    return Reply([wording.task(puzzle), *(Spoiler(puzzle, step, f"{n}.") for n, step in enumerate(worked, 1))])


async def steps_privately(app: App, caller: Caller, argument: str) -> Reply:
    return replace(await steps(app, caller, argument), private=True)


def impossible(puzzle: Puzzle) -> Reply:
    return Reply([wording.task(puzzle), say("impossible")])


async def range_page(app: App, caller: Caller, argument: str) -> Reply:
    page, text = split_page(argument)
    return await _range(app, caller, *read_range(text), page)


async def _range(app: App, caller: Caller, puzzle: Puzzle, last: int, page: int) -> Reply:
    found = await app.search(caller, puzzle.numbers, jobs.make_range, canonical(puzzle), last)
    solved = [
        Spoiler(replace(puzzle, target=target), wording.arithmetic(solution), f"**{wording.number(target)}** =")
        for target, solution in found.items()
        if solution
    ]
    # The gaps take up to 800 characters of a message, and a line for nine large numbers takes 100.
    size = 20 if len(str(puzzle)) < 25 else 10
    lines: list[Line] = [wording.task(puzzle, last), *solved[page * size :][:size]]
    if gaps := [target for target, solution in found.items() if not solution]:
        lines.append(say("range-gaps", targets=_runs(gaps)))
    if unreached := list(range(puzzle.target + len(found), last + 1)):
        lines.append(say("range-gave-up", targets=_runs(unreached)))
    argument = str(puzzle).replace(" ", f"~{last} ", 1)
    return paged(lines, page, len(solved), "range-page", argument, size)


def _runs(targets: list[int]) -> Text:
    runs = [[t for _, t in run] for _, run in groupby(enumerate(targets), lambda pair: pair[1] - pair[0])]
    words = [
        f"{wording.number(run[0])}…{wording.number(run[-1])}" if len(run) > 2 else ", ".join(map(wording.number, run))
        for run in runs
    ]
    return say("numbers", list=", ".join(words))
