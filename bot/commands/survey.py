"""`survey`: every four-number hand for a target."""

from bot import jobs
from bot.core.app import App, Caller
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import File, Line, Reply
from solver import read_survey

_HANDS_NAMED = 24


async def survey(app: App, caller: Caller, argument: str) -> Reply:
    target, lowest, highest = read_survey(argument)
    caller.on_slow()
    found = await app.workers.run(jobs.survey, target, lowest, highest, heavy_for=caller.user_id)
    by_patterns, famous = found.hands_by_patterns, found.famously_hard
    hands = sum(by_patterns.values())
    solvable = hands - by_patterns.get(0, 0)
    lines: list[Line] = [
        say("survey-title", target=wording.number(target), lowest=str(lowest), highest=str(highest)),
        say("survey-solvable", solvable=solvable, hands=hands, percent=round(100 * solvable / hands)),
        say("survey-single", count=by_patterns.get(1, 0)),
    ]
    if famous:
        joint = "" if highest <= 9 else "\N{NO-BREAK SPACE}"
        named = " ".join(f"`{joint.join(map(str, numbers))}`" for numbers in famous[:_HANDS_NAMED])
        lines.append(say("survey-famous", count=len(famous), hands=named + " …" * (len(famous) > _HANDS_NAMED)))
    files = [
        File(f"survey_{target}.png", found.chart, say("survey-chart", solvable=solvable, hands=hands)),
        File(f"survey_{target}.csv", found.table, say("survey-table")),
    ]
    return Reply([*lines, say("survey-legend")], files=files)
