"""Gives a verdict where every sensible reading agrees, and a question where they do not."""

import re
from collections import Counter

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
from bot.reading.referee.tokens import literals
from bot.reading.referee.working import Candidate, candidates_in
from solver import InputError, Problem, Reason, judge

_MOST_ANSWERS = 6
_MOST_BUTTONS = 4
_REACH = 40


def rule(scene: Scene) -> Ruling:
    try:
        messages = [read_message(text) for text in (scene.typed, scene.quoted) if text]
        namings = (*(message.naming for message in messages), *_parent(scene.parent))
        sources = Sources(namings, scene.games, scene.puzzle, scene.rules)
        for message in messages:
            if answers := answers_in(message, sources):
                return choose(answers, message, sources)
    except InputError as error:
        return Unreadable(error)
    return Unreadable(NoArithmetic())


def _parent(parent: str | Posed | None) -> list[Naming]:
    if isinstance(parent, Posed):
        return [Naming.of(parent)]
    return [read_message(parent).naming] if parent else []


def answers_in(message: Message, sources: Sources) -> list[Candidate]:
    answers = offered(candidates_in(message.runs, message.text, sources.size), message.text, sources.size)
    if re.search(r"[^\W\d]", message.text):
        answers = [answer for answer in answers if not is_slight(answer) or _is_borne_out(answer, sources)]
    if len(answers) > _MOST_ANSWERS:
        raise InputError(Problem.TOO_LONG, limit=200)
    return answers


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
            if _may_go_on(answer, reading, setting, message):
                return Unreadable(LooseEnds())
            readings.append(reading)
    return _agreed(readings)


def _admits_a_miss(answer: Candidate, setting: Setting) -> bool:
    target = (
        setting.puzzle.target if setting.target_named or setting.hand_named else setting.puzzle.rules.default_target
    )
    return answer.claim is not None and answer.claim == answer.value != target


def _may_go_on(answer: Candidate, reading: Reading, setting: Setting, message: Message) -> bool:
    """Whether an answer that is short of numbers has, in the words around it, what would complete it."""
    is_unused = isinstance(reading, Judged) and reading.verdict.reason is Reason.UNUSED
    if not is_unused and (setting.hand_named or answer.size >= 4):
        return False
    taken = [(hand.start, hand.end) for hand in message.naming.hands if hand.standing]
    taken += [(target.start, target.start + 1) for target in message.naming.targets if target.standing]
    around = [
        token
        for token in message.tokens
        if answer.start - _REACH < token.start < answer.end + _REACH
        and not any(start <= token.start < end for start, end in [(answer.start, answer.end), *taken])
    ]
    if any(token.kind in "oVJ" and 0 <= token.start - answer.end < _REACH for token in around):
        return True
    lone = {token.text for token in around if token.kind in "Nh" and len(token.text) < 3} - {str(setting.puzzle.target)}
    missing = Counter(map(str, setting.puzzle.numbers)) - Counter(literals(answer.tokens))
    is_only_try = len(literals(around)) < 3
    return bool(missing.keys() <= lone and is_only_try if setting.hand_named else lone)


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
