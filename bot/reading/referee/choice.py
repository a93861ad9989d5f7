"""Gives a verdict where every sensible reading agrees, and a question where they do not."""

import re
from collections import Counter
from fractions import Fraction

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
from bot.reading.referee.tokens import literals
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
    answers = _without_false_starts(answers, sources)
    if re.search(r"[^\W\d]", message.text):
        answers = [answer for answer in answers if not is_slight(answer) or _is_borne_out(answer, sources)]
    if len(answers) > _MOST_ANSWERS:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    return answers


def _hits(answer: Candidate, sources: Sources) -> bool:
    offer = offer_of(answer)._replace(claim=None)
    puzzles = [
        setting.puzzle for setting in sources.settings(offer) if setting.hand_named or answer.size >= sources.size
    ]
    return any(
        offer.uses(puzzle.numbers) or ("spare" in puzzle.rules and offer.is_near(puzzle.numbers))
        for puzzle in puzzles
        if offer.value == puzzle.target
    )


def _without_false_starts(answers: list[Candidate], sources: Sources) -> list[Candidate]:
    """A try that leaves out some of a named hand is replaced by a later one that uses it all."""
    if len(answers) < 2 or not _is_borne_out(last := answers[-1], sources):
        return answers
    hand = Counter(literals(last.tokens))
    return [answer for answer in answers if not Counter(literals(answer.tokens)) < hand or _hits(answer, sources)]


def _is_borne_out(answer: Candidate, sources: Sources) -> bool:
    offer = offer_of(answer)
    named = [setting.puzzle for setting in sources.settings(offer) if setting.hand_named]
    return any(offer.uses(puzzle.numbers) for puzzle in named)


def choose(answers: list[Candidate], message: Message, sources: Sources) -> Ruling:
    if sum(answer.size < sources.size for answer in answers) > 1 and all(a.size < sources.size for a in answers):
        return Unreadable(LooseEnds())
    read = [(answer, list(readings_of(answer, message.text, sources))) for answer in answers]
    # Beside a real try, one that its author says makes something else is only a remark.
    read = [(answer, pairs) for answer, pairs in read if not _admits_a_miss(answer, pairs[0][1], message)] or read
    readings: list[Reading] = []
    for answer, pairs in read:
        for reading, setting in pairs:
            if isinstance(reading, Unreadable):
                return reading
            if has_loose_ends(answer, reading, setting, message):
                return Unreadable(LooseEnds())
            readings.append(reading)
    if not any(map(is_right, readings)):  # Of several misses, the last is the one that its author ended on.
        readings = [reading for _, pairs in reversed(read) for reading, _ in pairs]
    return _agreed(readings)


def _admits_a_miss(answer: Candidate, setting: Setting, message: Message) -> bool:
    """Whether its true value, which is not the target, is claimed or is the next number: "but that's 12"."""
    target = (
        setting.puzzle.target if setting.target_named or setting.hand_named else setting.puzzle.rules.default_target
    )
    said: Fraction | int | None = answer.claim
    if said is None:
        following = next((token for token in message.tokens if token.start >= answer.end and token.kind in "Nh"), None)
        unaimed = {spare.start: spare.number for spare in message.naming.targets if not spare.standing}
        said = unaimed.get(following.start) if following else None
    return said is not None and said == answer.value != target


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
    if not right or not wrong:  # They differ only in a claim, which no button can carry.
        return Unreadable(LooseEnds())
    # The buttons keep the order of the message, which says nothing about which is right.
    shown = [*right[:1], *wrong[:1], *right[1:], *wrong[1:]][:_MOST_BUTTONS]
    return Question(tuple(judged for judged in choices.values() if judged in shown))


def _as_judged(reading: Reading) -> Judged:
    if isinstance(reading, OtherTarget):
        return Judged(reading.puzzle, reading.answer, judge(reading.answer, reading.puzzle), reading.written)
    assert isinstance(reading, Judged)
    return reading
