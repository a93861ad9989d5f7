"""`make`, for one target or a range, and the steps of a solution."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby

import solver
from bot.answers import checking
from bot.answers.guard import round_notice
from bot.commands import bend, lists
from bot.commands.hint import next_hint
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.options import IN_ORDER, PUZZLE, RULES
from bot.reading.puzzles import Posed, join_options, take_posed
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import Joined, say
from bot.ui.pages import as_page_turn, build_page
from bot.ui.reply import Block, Reply, Spoiler, row
from bot.workers.jobs import solving
from solver import DEFAULT_TARGET, Expression, Puzzle, cost, max_to_count, pretty_step

_NUMBERS = Option("numbers", required=True)


def _join_make_options(target: str, numbers: str, rules: str = "", in_order: bool = False) -> Words:
    return join_options(numbers, rules, in_order, target)


@command(
    "make",
    Arguments(take_posed, _join_make_options, (Option("target", "targets", required=True), _NUMBERS, IN_ORDER, RULES)),
)
async def make(app: App, caller: Caller, posed: Posed) -> Reply:
    if len(posed.targets) > 1:
        return await _build_range_page(app, caller, posed, 0, caller.user_id)
    puzzle = posed.puzzle.search_key
    found = await app.search(caller, solving.make, puzzle, seconds=solving.cost_of_make(puzzle))
    notes = []
    if isinstance(found, solving.Unsolved):
        if notice := await round_notice(app, caller, puzzle, posed.targets):
            return notice
        notes = await bend.classic_note(app, caller, puzzle)
    return Reply([wording.task(posed.puzzle), *_describe_result(puzzle, found), *notes])


_MAKE10 = Arguments(take_posed, partial(_join_make_options, str(DEFAULT_TARGET)), (_NUMBERS, IN_ORDER, RULES))
make10 = command("make10", _MAKE10)(make.run)


async def offer(app: App, caller: Caller, posed: Posed, name: str) -> Reply:
    """Says whether a puzzle can be solved, with buttons for a hint and for what the command `name` would show."""
    puzzle = posed.puzzle
    if len(posed.targets) > 1:
        return Reply(
            [wording.task(puzzle, posed.targets[-1]), row(turn_range.button(say("button-solutions"), posed, 0, 0))]
        )
    if notice := await round_notice(app, caller, puzzle, posed.targets):
        return notice
    if not await app.search(caller, solver.solve, puzzle):
        return await bend.unsolved(app, caller, puzzle)
    more = {"steps": show_steps.button(say("button-steps"), puzzle), "ways": lists.ways_button(puzzle)}
    hint = (
        next_hint.button(say("button-hint"), puzzle, 1) if len(puzzle.numbers) <= max_to_count(puzzle.rules) else None
    )
    solution = more.get(name) or show_solution.button(say("button-solution"), puzzle)
    return Reply([wording.task(puzzle), say("hint-solvable"), row(hint, solution)])


@action("make.show")
async def show_solution(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    return replace(await make.run(app, caller, Posed(puzzle)), private=True)


@lru_cache(maxsize=1024)
def _describe_result(puzzle: Puzzle, found: solving.Solved | solving.Unsolved) -> Sequence[Block]:
    if isinstance(found, solving.Unsolved):
        blocks: list[Block] = [wording.unsolved(puzzle)]
        if found.nearest is not None:
            label = say("nearest", value=wording.number(found.nearest))
            solution = wording.equation(found.solution, found.nearest)
            blocks.append(Spoiler(replace(puzzle, target=found.nearest), solution, label, unasked=True))
        return [*blocks, row(bend.offer(puzzle))]
    blocks = [Spoiler(puzzle, wording.equation(found.solution, puzzle.target))]
    if found.ways:
        blocks.append(say("ways-and-difficulty", ways=found.ways, stars=wording.stars(found.stars)))
    countable = puzzle.rules.countable and len(puzzle.numbers) <= max_to_count(puzzle.rules)
    ways_button = lists.ways_button(puzzle) if countable else None
    return [*blocks, row(show_steps.button(say("button-steps"), puzzle), ways_button)]


@command("steps", PUZZLE)
async def steps(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    if not (solution := await app.search(caller, solver.solve, puzzle)):
        return await bend.unsolved(app, caller, puzzle)
    worked = [Spoiler(puzzle, pretty_step(step)) for step in solution.steps() if not _only_signs(step)]
    if not worked:  # The solution is a single number.
        worked = [Spoiler(puzzle, pretty_step(solution))]
    return Reply([wording.task(puzzle), *worked, row(checking.check_button(puzzle))])


def _only_signs(step: Expression) -> bool:
    """Whether a step would read as "−1 = −1"."""
    return step.operator == "neg" and step.value < 0


@action("make.steps")
async def show_steps(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    return replace(await steps.run(app, caller, puzzle), private=True)


@action("make.page")
async def turn_range(app: App, caller: Caller, posed: Posed, page: int, owner: int) -> Reply:
    reply = await _build_range_page(app, caller, posed, page, caller.user_id)
    return as_page_turn(reply, is_owner=owner == caller.user_id)


async def _build_range_page(app: App, caller: Caller, posed: Posed, page: int, owner: int) -> Reply:
    puzzle, last = posed.puzzle, posed.targets[-1]
    if "countdown" in puzzle.rules and (notice := await round_notice(app, caller, puzzle, posed.targets)):
        return notice
    found = await app.search(caller, solving.make_range, puzzle, last, seconds=cost(puzzle, targets=len(posed.targets)))
    solved = [
        Spoiler(replace(puzzle, target=target), say("range-line", target=wording.number(target), solution=solution))
        for target, solution in found.items()
        if solution
    ]
    # A page must fit in one message. The unsolved targets take up to 800 characters, and one solution can take 100.
    size = 20 if max(map(len, filter(None, found.values())), default=0) < 40 else 8
    blocks: list[Block] = [wording.task(puzzle, last), *solved[page * size :][:size]]
    if gaps := [target for target, solution in found.items() if not solution]:
        key = "range-gaps-in-limits" if puzzle.rules.has_limits else "range-gaps"
        blocks.append(say(key, targets=_abbreviate_runs(gaps)))
        blocks += await bend.classic_note(app, caller, puzzle)
    if unreached := [target for target in posed.targets if target not in found]:
        blocks.append(say("range-gave-up", targets=_abbreviate_runs(unreached)))
    return build_page(
        blocks,
        page,
        len(solved),
        lambda label, to: turn_range.button(label, posed, to, owner),
        size=size,
        single_page_button=checking.check_button(posed),
    )


def _abbreviate_runs(targets: list[int]) -> Joined:
    """Shortens each run of three or more targets, so 1 2 3 4 7 8 becomes "1…4, 7, 8"."""
    words: list[str] = []
    # Along a run of consecutive targets, the target minus its index stays the same.
    for _, pairs in groupby(enumerate(targets), lambda pair: pair[1] - pair[0]):
        run = [wording.number(target) for _, target in pairs]
        words += [f"{run[0]}…{run[-1]}"] if len(run) > 2 else run
    return Joined(tuple(words))
