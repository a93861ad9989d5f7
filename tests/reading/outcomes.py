from bot.reading.referee import Judged, OtherTarget, Question, Scene, WrongStep, rule

ALLOWED = {
    "right": {"right"},
    "wrong": {"wrong"},
    "refused": {"unreadable", "question"},
    "not-right": {"wrong", "other", "question", "unreadable"},
    "not-wrong": {"right", "other", "question", "unreadable"},
}


def outcome(ruling):
    match ruling:
        case Judged():
            return "right" if ruling.verdict.correct else "wrong"
        case WrongStep():
            return "wrong"
        case OtherTarget():
            return "other"
        case Question():
            return "question"
    return "unreadable"


def said(text, **scene):
    return rule(Scene(quoted=text, **scene))
