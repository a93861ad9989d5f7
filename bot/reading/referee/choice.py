"""Gives a verdict where every sensible reading agrees, and a question where they do not."""

import re

from bot.reading.referee.loose_ends import has_loose_ends
from bot.reading.referee.message import Message, Naming, read_message
from bot.reading.referee.readings import Reading, is_right, offer_of, readings_of
from bot.reading.referee.rulings import (
    Judged,
    LooseEnds,
    NoArithmetic,
    OtherTarget,
    Posed,
    Question,
    Ruling,
    Scene,
    Unreadable,
    WrongStep,
)
from bot.reading.referee.sources import Setting, Sources
from bot.reading.referee.stance import is_slight, offered
from bot.reading.referee.working import Candidate, candidates_in
from solver import MAX_TEXT, InputError, Problem, judge

_MOST_CANDIDATES = 10
_MOST_ANSWERS = 4
_MOST_BUTTONS = 4


def rule(scene: Scene) -> Ruling:
    try:
        messages = [read_message(text) for text in (scene.typed, scene.quoted) if text]
        namings = (*(message.naming for message in messages), *_parent(scene, messages))
        sources = Sources(namings, scene.games, scene.puzzle, scene.rules, scene.in_worker)
        for message in messages:
            if answers := answers_in(message, sources):
                return choose(answers, message, sources)
    except InputError as error:
        return Unreadable(error)
    return Unreadable(NoArithmetic())


def _parent(scene: Scene, messages: list[Message]) -> list[Naming]:
    if isinstance(scene.parent, Posed):
        return [Naming.of(scene.parent)]
    try:
        return [read_message(scene.parent).naming] if scene.parent else []
    except InputError:  # Too much to read, which matters only if the hand is not named elsewhere.
        if scene.puzzle or any(hand.standing for message in messages for hand in message.naming.hands):
            return []
        raise


def answers_in(message: Message, sources: Sources) -> list[Candidate]:
    candidates = candidates_in(message.runs, message.text, sources.size)
    if len(candidates) > _MOST_CANDIDATES:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    answers = offered(candidates, message, sources.size, lambda candidate: _hits(candidate, sources))
    if re.search(r"[^\W\d]", message.text):
        answers = [answer for answer in answers if not is_slight(answer) or _is_borne_out(answer, sources)]
    if len(answers) > _MOST_ANSWERS:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    return answers


def _hits(answer: Candidate, sources: Sources) -> bool:
    offer = offer_of(answer)._replace(claim=None)
    return any(
        offer.value == setting.puzzle.target and offer.uses(setting.puzzle.numbers)
        for setting in sources.settings(offer)
    )


def _is_borne_out(answer: Candidate, sources: Sources) -> bool:
    offer = offer_of(answer)
    named = [setting.puzzle for setting in sources.settings(offer) if setting.hand_named]
    return any(offer.uses(puzzle.numbers) for puzzle in named)


def choose(answers: list[Candidate], message: Message, sources: Sources) -> Ruling:
    if sum(answer.size < sources.size for answer in answers) > 1 and all(a.size < sources.size for a in answers):
        return Unreadable(LooseEnds())
    read = [(answer, list(readings_of(answer, message.text, sources))) for answer in answers]
    # Beside a real try, one that its author says makes something else is only a remark.
    read = [(answer, pairs) for answer, pairs in read if not _admits_a_miss(answer, pairs[0][1])] or read
    readings: list[Reading] = []
    for answer, pairs in read:
        for reading, setting in pairs:
            if isinstance(reading, Unreadable):
                return reading
            if has_loose_ends(answer, reading, setting, message):
                return Unreadable(LooseEnds())
            readings.append(reading)
    return _agreed(readings)


def _admits_a_miss(answer: Candidate, setting: Setting) -> bool:
    target = (
        setting.puzzle.target if setting.target_named or setting.hand_named else setting.puzzle.rules.default_target
    )
    return answer.claim is not None and answer.claim == answer.value != target


def _agreed(readings: list[Reading]) -> Ruling:
    kinds = {"other" if isinstance(reading, OtherTarget) else is_right(reading) for reading in readings}
    if len(kinds) == 1:
        return readings[0]
    if True not in kinds:  # A miss that its author owns to, beside a plain miss.
        return next(reading for reading in readings if not isinstance(reading, OtherTarget))
    if any(isinstance(reading, WrongStep) for reading in readings):
        return Unreadable(LooseEnds())
    choices = {(judged.puzzle, judged.written): judged for judged in map(_as_judged, readings)}
    right = [judged for judged in choices.values() if judged.verdict]
    wrong = [judged for judged in choices.values() if not judged.verdict]
    # The buttons keep the order of the message, which says nothing about which is right.
    shown = [*right[:1], *wrong[:1], *right[1:], *wrong[1:]][:_MOST_BUTTONS]
    return Question(tuple(judged for judged in choices.values() if judged in shown))


def _as_judged(reading: Reading) -> Judged:
    if isinstance(reading, OtherTarget):
        return Judged(reading.puzzle, reading.answer, judge(reading.answer, reading.puzzle), reading.written)
    assert isinstance(reading, Judged)
    return reading
