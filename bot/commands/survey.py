"""`survey`: every hand of one size, for a target."""

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.options import RULES
from bot.ui import wording
from bot.ui.messages import say, translate
from bot.ui.reply import Block, File, Heading, Note, Reply
from bot.workers.jobs import surveys
from solver import InputError, Problem, Puzzle, Survey, is_quick_to_count, read_rules, read_targets, take_survey

_MAX_HANDS_NAMED = 24


def _read_options(target: str = "", numbers: str = "", size: int = 4, rules: str = "") -> Survey:
    in_force = read_rules(rules)
    first, last = read_targets(target or str(in_force.default_target))
    if first != last:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return Survey(first, *(read_targets(numbers) if numbers else (0, 9)), size, in_force)


_OPTIONS = Option("target"), Option("numbers", "span"), Option("size", kind=int), RULES


@command("survey", Arguments(take_survey, _read_options, _OPTIONS))
async def survey(app: App, caller: Caller, asked: Survey) -> Reply:
    is_counted, name = is_quick_to_count(asked), f"survey_{asked.target}"
    caller.on_slow()
    if not is_counted:
        found = await app.workers.run(surveys.decide, asked, asker_id=caller.user_id, is_long=True)
        table = File(f"{name}.csv", found.table, say("survey-table-uncounted"))
        legend = say("survey-in-limits" if asked.rules.has_limits else "survey-uncounted")
        return Reply([*_summarise(asked, found.solvable), Note(legend), table])
    title = say("chart-title", target=str(asked.target), **_describe_hands(asked))
    labels = [translate(label, caller.language) for label in (title, say("chart-patterns"), say("chart-hands"))]
    found = await app.workers.run(surveys.count, asked, labels, asker_id=caller.user_id, is_long=True)
    blocks = [*_summarise(asked, found.solvable), say("survey-single", count=found.single_pattern)]
    if famous := found.famously_hard:
        separator = "" if asked.highest <= 9 else "\N{NO-BREAK SPACE}"
        named = " ".join(f"`{separator.join(map(str, numbers))}`" for numbers in famous[:_MAX_HANDS_NAMED])
        if len(famous) > _MAX_HANDS_NAMED:
            named += " …"
        blocks.append(say("survey-famous", count=len(famous), hands=named))
    chart = File(f"{name}.png", found.chart, say("survey-chart", solvable=found.solvable, hands=asked.hand_count))
    puzzles = [Puzzle(numbers, asked.target, asked.rules) for numbers in found.hands]
    table = File(f"{name}.csv", found.table, say("survey-table"), puzzles)
    return Reply([*blocks, Note(say("survey-legend")), chart, table])


def _describe_hands(asked: Survey) -> dict[str, str]:
    return {"size": str(asked.size), "lowest": str(asked.lowest), "highest": str(asked.highest)}


def _summarise(asked: Survey, solvable: int) -> list[Block]:
    hands = asked.hand_count
    return [
        Heading(say("survey-title", target=wording.number(asked.target), **_describe_hands(asked))),
        *([Note(wording.rules(asked.rules))] if asked.rules else []),
        say("survey-solvable", solvable=solvable, hands=hands, percent=round(100 * solvable / hands)),
    ]
