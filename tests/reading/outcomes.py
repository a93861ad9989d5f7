import solver
from bot.reading.referee import Judged, OtherTarget, Scene, Unsure, judge_scene

MARKS = {True: "right", False: "wrong"}


def outcome(ruling):
    match ruling:
        case Judged():
            return MARKS[ruling.verdict.correct]
        case OtherTarget():
            return "other"
        case Unsure():
            return "reading"
    return "unreadable"


def by_one_tap(ruling):
    """The verdicts that the buttons of a reading give."""
    readings = ruling.readings if isinstance(ruling, Unsure) else ()
    verdicts = (
        solver.check(one.written, one.puzzle.numbers, one.puzzle.target, rules=one.puzzle.rules) for one in readings
    )
    return [MARKS[verdict.correct] for verdict in verdicts]


def meets(ruling, wanted):
    """`tap-right` is a reading with a button that gives ✅, and `not-right` is anything but ✅."""
    if wanted.startswith("tap-"):
        return wanted.removeprefix("tap-") in by_one_tap(ruling)
    if wanted == "no-mark":
        return outcome(ruling) not in MARKS.values()
    if wanted.startswith("not-"):
        return outcome(ruling) != wanted.removeprefix("not-")
    return outcome(ruling) == wanted


def said(text, **scene):
    return judge_scene(Scene(quoted=text, **scene))
