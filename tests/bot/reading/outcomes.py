from bot.reading.answers import judge_scene
from bot.reading.rulings import Basis, Ruling, Scene
from solver import Reason


def outcome(ruling):
    """ "right" is ✅ and "wrong" is ❌. Without a mark, the outcome is "withheld" if right and otherwise "miss"."""
    if not isinstance(ruling, Ruling):
        return "unreadable"
    if ruling.verdict.correct:
        return "right" if ruling.is_ticked else "withheld"
    is_crossed = ruling.basis is Basis.EXACT and ruling.verdict.reason not in (Reason.NEEDS_RULE, Reason.UNDECIDED)
    return "wrong" if is_crossed else "miss"


def said(text, **scene):
    return judge_scene(Scene(text, **scene))
