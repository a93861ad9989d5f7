"""`survey`: every four-number hand for a target."""

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.jobs import surveys
from bot.ui import wording
from bot.ui.messages import say, translate
from bot.ui.reply import Block, File, Heading, Note, Reply
from solver import DEFAULT_TARGET, InputError, Problem, Puzzle, read_targets, take_survey

_MAX_HANDS_NAMED = 24


def _read_options(target: str = "", numbers: str = "") -> tuple[int, int, int]:
    first, last = read_targets(target) if target else (DEFAULT_TARGET, DEFAULT_TARGET)
    if first != last:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return first, *(read_targets(numbers) if numbers else (0, 9))


_SPAN = Arguments(take_survey, _read_options, (Option("target"), Option("numbers", "span")))


@command("survey", _SPAN)
async def survey(app: App, caller: Caller, span: tuple[int, int, int]) -> Reply:
    target, lowest, highest = span
    caller.on_slow()
    title = say("chart-title", target=str(target), lowest=str(lowest), highest=str(highest))
    labels = [translate(label, caller.language) for label in (title, say("chart-patterns"), say("chart-hands"))]
    found = await app.workers.run(surveys.survey, *span, labels, long_search_by=caller.user_id)
    by_patterns, famous = found.hands_by_patterns, found.famously_hard
    hands = sum(by_patterns.values())
    solvable = hands - by_patterns.get(0, 0)
    blocks: list[Block] = [
        Heading(say("survey-title", target=wording.number(target), lowest=str(lowest), highest=str(highest))),
        say("survey-solvable", solvable=solvable, hands=hands, percent=round(100 * solvable / hands)),
        say("survey-single", count=by_patterns.get(1, 0)),
    ]
    if famous:
        separator = "" if highest <= 9 else "\N{NO-BREAK SPACE}"
        named = " ".join(f"`{separator.join(map(str, numbers))}`" for numbers in famous[:_MAX_HANDS_NAMED])
        if len(famous) > _MAX_HANDS_NAMED:
            named += " …"
        blocks.append(say("survey-famous", count=len(famous), hands=named))
    chart = File(f"survey_{target}.png", found.chart, say("survey-chart", solvable=solvable, hands=hands))
    puzzles = [Puzzle(numbers, target) for numbers in found.hands]
    table = File(f"survey_{target}.csv", found.table, say("survey-table"), puzzles)
    return Reply([*blocks, Note(say("survey-legend")), chart, table])
