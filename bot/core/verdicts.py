"""Puts the referee's rulings into words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.reading.referee import Judged, NoVerdict, OtherTarget, Reading, Unreadable, Unsure, WhichHand
from bot.ui import wording
from bot.ui.messages import Joined, Message, say
from bot.ui.reply import Line, Note, Spoiler
from solver import Answer, InputError, Puzzle, Reason, Rules, Verdict, pretty, pretty_step

LETTERS = "ABCD"  # Readings are labelled with letters, because numbers would blend into the hands beside them.
_STEPS_SHOWN = 12
_PRETTY_SIGNS = str.maketrans({"*": "×", "/": "÷", "-": "−"})


def describe(ruling: Judged | OtherTarget) -> list[Line]:
    """Returns lines with the ✅ or ❌, the puzzle, and the answer as it was read."""
    puzzle, answer = ruling.puzzle, ruling.answer
    if isinstance(ruling, OtherTarget):
        remark = say("other-target", value=wording.number(ruling.made), target=wording.number(puzzle.target))
        return [remark, wording.task(puzzle), show_answer(answer, puzzle)]
    verdict = ruling.verdict
    lines: list[Line] = [_describe_verdict(ruling), wording.task(puzzle), show_answer(answer, puzzle)]
    if step := answer.wrong_step:
        written, stated = step.written.translate(_PRETTY_SIGNS), step.stated.replace("*", "×")
        said = say("wrong-step", step=written, value=wording.number(step.value), said=stated)
        lines.append(_wrap_in_spoiler(said, answer, puzzle))
    if verdict.reason is Reason.WRONG_VALUE and answer.value is not None:
        steps = tuple(map(pretty_step, answer.expression.steps()))
        if 1 < len(steps) <= _STEPS_SHOWN:
            lines.append(_wrap_in_spoiler(say("working", steps=Joined(steps)), answer, puzzle))
    if verdict.needs:
        lines.append(Note(say("needs-rule", rules=wording.rule_words(verdict.needs))))
    if ruling.as_factorial:
        lines.append(Note(say("as-factorial", rules=wording.rule_words(Rules.of("factorials")))))
    if ruling.left_to_right:
        lines.append(Note(say("left-to-right", target=wording.number(puzzle.target))))
    return lines


def describe_readings(unsure: Unsure) -> list[Line]:
    """Lists the readings. Each has a label that sets it apart, because the guard may hide the expressions."""
    first, *others = readings = unsure.readings
    if not others:
        return [say("one-reading"), wording.task(first.puzzle), _show_reading(first, is_last=True)]
    lines: list[Line] = [say("which-reading")]
    if all(reading.puzzle == first.puzzle for reading in others):
        lines.append(wording.task(first.puzzle))
    for letter, reading in zip(LETTERS, readings, strict=False):
        label = Joined(tuple(_describe_differences(reading, readings)), " · ")
        lines += [say("reading", letter=letter, label=label), _show_reading(reading, is_last=reading is readings[-1])]
    return lines


def _describe_differences(reading: Reading, readings: Sequence[Reading]) -> Iterator[Message]:
    if any(other.place != reading.place for other in readings):
        yield say("reading-place", place=reading.place)
    rivals = [other for other in readings if other.place == reading.place and other.written != reading.written]
    if rivals and reading.is_as_written:
        yield say("reading-as-written")
    elif rivals:
        is_regrouped = len({re.sub("[()]", "", one.written) for one in (reading, rivals[0])}) == 1
        yield say("reading-left-to-right" if is_regrouped else "reading-another-way")
    if any(other.puzzle != reading.puzzle for other in readings):
        yield wording.task(reading.puzzle)


def show_answer(answer: Answer, puzzle: Puzzle) -> Spoiler:
    written = pretty(answer.expression)
    text = written if answer.value is None else wording.equation(written, answer.value)
    return _wrap_in_spoiler(text, answer, puzzle)


def describe_unreadable(unreadable: Unreadable) -> Message:
    match cause := unreadable.cause:
        case InputError():
            return wording.describe_error(cause)
        case Verdict(reason=Reason.NEEDS_RULE):
            return say("verdict-needs_rule", found=cause.found, rules=wording.rule_words(cause.needs))
        case WhichHand(answer, number):
            return say("which-hand", value=wording.number(answer.value or 0), number=number[:20])
        case NoVerdict.NO_ARITHMETIC:
            return say("problem-no_answer")
        case NoVerdict.UNCLEAR_WORDS:
            return say("unclear-words")
        case NoVerdict.TOO_MUCH:
            return say("too-much-arithmetic")
    return say("verdict-undecided")


def _show_reading(reading: Reading, *, is_last: bool) -> Spoiler:
    """Shows one reading. An answer with a false step is shown as steps, since one expression would hide that step."""
    shown = show_answer(reading.answer, reading.puzzle)
    if reading.answer.wrong_step:
        shown = replace(shown, hidden=reading.written.translate(_PRETTY_SIGNS))
    return replace(shown, instead=say("reading-hidden")) if is_last else shown


def _wrap_in_spoiler(text: Message | str, answer: Answer, puzzle: Puzzle) -> Spoiler:
    """Wraps text as a spoiler for the answer's intended puzzle, and for the puzzle that it actually solves."""
    whole = answer.value is not None and answer.value.denominator == 1
    return Spoiler(puzzle, text, unasked=True, also=Puzzle(answer.numbers, int(answer.value or 0)) if whole else None)


def _describe_verdict(judged: Judged) -> Message:
    verdict = judged.verdict
    named = tuple(map(wording.number, verdict.numbers[:10]))
    return say(
        f"verdict-{verdict.reason}",
        value=wording.number(verdict.value or 0),
        target=wording.number(judged.puzzle.target),
        numbers=say("two-numbers", first=named[0], second=named[1]) if len(named) == 2 else Joined(named),
        count=len(named),
        found=verdict.found[:40],
    )
