"""Puts a ruling into words."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.core.caller import Caller
from bot.core.games import Live
from bot.reading.rulings import Basis, Ruling
from bot.ui import wording
from bot.ui.messages import Joined, Message, has_message, say
from bot.ui.reply import Line, Note, Reply, Spoiler
from solver import Answer, InputError, Puzzle, Reason, Rules, fold, judge, pretty, pretty_step, read_answer

_STEPS_SHOWN = 12
_PRETTY_SIGNS = str.maketrans({"*": "×", "/": "÷", "-": "−"})


def describe(ruling: Ruling) -> list[Line]:
    """Returns lines with the outcome, the puzzle, and the answer as it was read."""
    puzzle, answer, verdict = ruling.puzzle, ruling.answer, ruling.verdict
    lines: list[Line] = [_describe_outcome(ruling), wording.task(puzzle), show_answer(answer, puzzle)]
    if puzzle.rules.is_line and not verdict:  # Its brackets may be the fault, so they must not be tidied away.
        lines[-1] = _wrap_in_spoiler(" ".join(fold(ruling.written).split()).translate(_PRETTY_SIGNS), answer, puzzle)
    if step := answer.wrong_step:
        written, stated = step.written.translate(_PRETTY_SIGNS), step.stated.replace("*", "×")
        said = say("wrong-step", step=written, value=wording.number(step.value), said=stated)
        lines.append(_wrap_in_spoiler(said, answer, puzzle))
    if verdict.reason is Reason.WRONG_VALUE and answer.value is not None:
        steps = tuple(map(pretty_step, answer.expression.steps()))
        if 1 < len(steps) <= _STEPS_SHOWN:
            lines.append(_wrap_in_spoiler(say("working", steps=Joined(steps)), answer, puzzle))
        lines += _explain_slips(ruling)
    if verdict.needs and verdict.reason is not Reason.NEEDS_RULE:
        lines.append(Note(say("needs-rule", rules=wording.rule_words(verdict.needs))))
    if verdict and ruling.basis is Basis.PARTIAL:
        lines.append(Note(say("no-mark")))
    return lines


def reply_to_miss(live: Live, caller: Caller, ruling: Ruling, *remarks: Line) -> Reply:
    """The reply of every game to an answer that does not score."""
    return Reply([*describe(ruling), *remarks, *live.retry(caller)], own_work=True)


def show_answer(answer: Answer, puzzle: Puzzle) -> Spoiler:
    written = pretty(answer.expression)
    text = written if answer.value is None else wording.equation(written, answer.value)
    return _wrap_in_spoiler(text, answer, puzzle)


def _wrap_in_spoiler(text: Message | str, answer: Answer, puzzle: Puzzle) -> Spoiler:
    """Wraps text as a spoiler for the answer's intended puzzle, and for the puzzle that it actually solves."""
    whole = answer.value is not None and answer.value.denominator == 1
    return Spoiler(puzzle, text, unasked=True, also=Puzzle(answer.numbers, int(answer.value or 0)) if whole else None)


def _describe_outcome(ruling: Ruling) -> Message:
    verdict, target = ruling.verdict, wording.number(ruling.puzzle.target)
    named, value = tuple(map(wording.number, verdict.numbers[:10])), wording.number(verdict.value or 0)
    why = say(
        f"verdict-{verdict.reason}",
        value=value,
        target=target,
        numbers=say("two-numbers", first=named[0], second=named[1]) if len(named) == 2 else Joined(named),
        count=len(named),
        found=verdict.found[:40],
        rules=wording.rule_words(verdict.needs),
    )
    if ruling.basis is Basis.EXACT and verdict:
        return why
    if ruling.basis is Basis.EXACT:
        return say("warning" if verdict.reason in (Reason.NEEDS_RULE, Reason.UNDECIDED) else "cross", cause=why)
    return say("as-read-unmarked", target=target) if verdict and not ruling.is_ticked else as_read(why)


def as_read(outcome: Message) -> Message:
    """Rewords an outcome for an answer that rests on a reading, and so may get no ❌."""
    cause = dict(outcome.arguments).get("cause")
    if isinstance(cause, Message):
        outcome = cause
    reworded = outcome._replace(key=f"as-read-{outcome.key.removeprefix('verdict-')}")
    return reworded if has_message(reworded.key) else say("as-read-outcome", outcome=outcome)


def _explain_slips(ruling: Ruling) -> list[Line]:
    """Looks for two common causes of a wrong value: working from left to right, and a last `!` with no rule for it."""
    puzzle, plain, notes = ruling.puzzle, str(ruling.answer.expression), list[Line]()
    if ruling.written.endswith("!") and _is_right(ruling.written, replace(puzzle, rules=puzzle.rules | "factorials")):
        notes.append(Note(say("as-factorial", rules=wording.rule_words(Rules.of("factorials")))))
    steps = re.findall("[-+*/][0-9]+", plain)
    if (
        "(" not in plain
        and not puzzle.rules.is_line
        and _is_right("(" * len(steps) + re.sub("([-+*/][0-9]+)", r"\1)", plain), puzzle)
    ):
        notes.append(Note(say("left-to-right", target=wording.number(puzzle.target))))
    return notes


def _is_right(text: str, puzzle: Puzzle) -> bool:
    with suppress(InputError):
        answer = read_answer(text, rules=puzzle.rules)
        return not answer.needs_worker and bool(judge(answer, puzzle))
    return False
