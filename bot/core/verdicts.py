"""The referee's rulings, as people read them."""

from dataclasses import replace

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live
from bot.reading.referee import (
    Judged,
    NeedsWorker,
    NoArithmetic,
    OtherTarget,
    Question,
    Ruling,
    Scene,
    Unreadable,
    WhichHand,
    WrongStep,
    rule,
)
from bot.ui import wording
from bot.ui.messages import Listed, Message, say
from bot.ui.reply import Line, Note, Reply, Spoiler
from solver import Answer, InputError, Puzzle, Reason, Rules, Verdict, pretty, pretty_step

LETTERS = "ABCD"  # For readings. Numbers would run into the hands beside them.
_STEPS_SHOWN = 12


async def ruled(app: App, caller: Caller, scene: Scene) -> Ruling:
    """Irrational and enormous values are judged in a worker. All else is instant."""
    ruling = rule(scene)
    if isinstance(ruling, Unreadable) and isinstance(ruling.cause, NeedsWorker):
        return await app.workers.run(rule, replace(scene, in_worker=True), heavy_for=caller.user_id)
    return ruling


async def settle(app: App, caller: Caller, live: Live, ruling: Ruling) -> Reply:
    """The reply to a caller's own go at a live puzzle."""
    if isinstance(ruling, Unreadable) and isinstance(ruling.cause, NeedsWorker):
        ruling = await ruled(app, caller, Scene(ruling.written, puzzle=live.puzzle))
    if isinstance(ruling, Judged | OtherTarget):
        return await live.attempt(app, caller, ruling)
    return Reply([*describe(ruling), *live.retry(caller)], private=True, earned=True)


def describe(ruling: Ruling) -> list[Line]:
    """The mark, the puzzle, and the answer as it was read."""
    match ruling:
        case Judged(puzzle, answer, verdict):
            lines: list[Line] = [_verdict(ruling), wording.task(puzzle), as_read(answer, puzzle)]
            steps = (
                list(answer.expression.steps())
                if verdict.reason is Reason.WRONG_VALUE and answer.value is not None
                else []
            )
            if 1 < len(steps) <= _STEPS_SHOWN:
                lines.append(_secret(say("working", steps=Listed(tuple(map(pretty_step, steps)))), answer, puzzle))
            if verdict.needs and verdict.value in (None, puzzle.target):
                lines.append(Note(say("needs-rule", rules=wording.rule_words(verdict.needs))))
            if ruling.as_factorial:
                lines.append(Note(say("as-factorial", rules=wording.rule_words(Rules.of("factorials")))))
            return [*lines, *[Note(say("left-to-right", target=wording.number(puzzle.target)))] * ruling.left_to_right]
        case OtherTarget(puzzle, answer, made=made):
            remark = say("other-target", value=wording.number(made), target=wording.number(puzzle.target))
            return [remark, wording.task(puzzle), as_read(answer, puzzle)]
        case WrongStep(puzzle, step, said, value):
            sum_ = say(
                "wrong-step", step=wording.literal(step), value=wording.number(value), said=wording.literal(said)
            )
            return [say("verdict-wrong-step"), wording.task(puzzle), Spoiler(puzzle, sum_, unasked=True)]
        case Question(readings):
            lines = [say("warning", cause=say("which-reading"))]
            for place, reading in zip(LETTERS, readings, strict=False):
                task = say("reading", place=place, task=wording.task(reading.puzzle))
                lines += [task, _secret(pretty(reading.answer.expression), reading.answer, reading.puzzle)]
            return lines
        case Unreadable():
            return [say("warning", cause=cause_of(ruling))]


def as_read(answer: Answer, puzzle: Puzzle) -> Spoiler:
    written = pretty(answer.expression)
    return _secret(written if answer.value is None else wording.equation(written, answer.value), answer, puzzle)


def cause_of(unreadable: Unreadable) -> Message:
    match cause := unreadable.cause:
        case InputError():
            return wording.cause(cause)
        case Verdict(reason=Reason.NEEDS_RULE):
            return say("verdict-needs_rule", found=cause.found, rules=wording.rule_words(cause.needs))
        case Verdict():
            return say("verdict-undecided")
        case NoArithmetic():
            return say("problem-no_answer")
        case WhichHand(answer, number):
            return say("which-hand", value=wording.number(answer.value or 0), number=number[:20])
    return say("loose-ends")


def _secret(text: Message | str, answer: Answer, puzzle: Puzzle) -> Spoiler:
    """An answer gives away the puzzle that it is for, and whichever one it happens to solve."""
    whole = answer.value is not None and answer.value.denominator == 1
    return Spoiler(puzzle, text, unasked=True, also=Puzzle(answer.numbers, int(answer.value or 0)) if whole else None)


def _verdict(judged: Judged) -> Message:
    verdict = judged.verdict
    named = tuple(map(wording.number, verdict.numbers[:10]))
    return say(
        f"verdict-{verdict.reason}",
        value=wording.number(verdict.value or 0),
        target=wording.number(judged.puzzle.target),
        numbers=say("two-numbers", first=named[0], second=named[1]) if len(named) == 2 else Listed(named),
        count=len(named),
        found=verdict.found[:40],
    )
