"""Judges one candidate answer under each of its sensible readings."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.reading.referee import runs
from bot.reading.referee.rulings import Judged, OtherTarget, Unreadable, WhichHand, WrongStep
from bot.reading.referee.runs import Tokens
from bot.reading.referee.sources import Offer, Setting, Sources
from bot.reading.referee.tokens import literals, written
from bot.reading.referee.working import Candidate
from solver import DEFAULT_TARGET, InputError, Puzzle, Reason, judge, read_answer

Reading = Judged | WrongStep | OtherTarget | Unreadable
_MOST_SETTINGS = 4


def is_right(reading: Reading) -> bool:
    return isinstance(reading, Judged) and reading.verdict.correct


def offer_of(candidate: Candidate) -> Offer:
    claim = candidate.claim
    return Offer(
        literals(candidate.tokens),
        candidate.value,
        int(claim) if claim is not None and claim.denominator == 1 else None,
    )


def readings_of(candidate: Candidate, text: str, sources: Sources) -> Iterator[tuple[Reading, Setting]]:
    extents = _extents(candidate, sources)
    if candidate.loosely_claimed and candidate.slip and candidate.steps == 1 and candidate.claim not in (10, 24):
        extents.append(replace(candidate, claim=None, slip=None))  # "8/(1-1/5), which makes 5 today"
    for extent in extents:
        for setting in list(dict.fromkeys(sources.settings(offer_of(extent))))[:_MOST_SETTINGS]:
            for reading in _under(extent, text, setting):
                yield reading, setting


def _extents(candidate: Candidate, sources: Sources) -> list[Candidate]:
    """The whole run and, if that is not just the hand, each part of it that is."""

    def fits(candidate: Candidate) -> bool:
        offer = Offer(literals(candidate.tokens), None, None)
        named = [setting.puzzle.numbers for setting in sources.settings(offer) if setting.hand_named]
        return any(map(offer.uses, named)) or (not named and candidate.size == sources.size)

    if candidate.steps > 1 or not (parts := runs.shortened(candidate.tokens)) or fits(candidate):
        return [candidate]
    shorter = [
        replace(candidate, tokens=part, slip=None, claim=candidate.claim if part[-1] == candidate.tokens[-1] else None)
        for part in parts
    ]
    fitting = list(filter(fits, shorter))
    return fitting if len(fitting) > 1 and candidate.size == 2 * sources.size else [candidate, *fitting]


def _under(candidate: Candidate, text: str, setting: Setting) -> list[Reading]:
    """As it is written and, only if that is wrong, any looser reading that is right."""
    puzzle = setting.puzzle
    tokens = candidate.tokens
    try:
        plainly = _as_written(candidate, setting)
    except InputError as error:
        return [Unreadable(error, written(tokens))]
    if "factorials" in puzzle.rules and text.startswith("!", tokens[-1].end):
        with suppress(InputError):
            exclaimed = _judged(runs.with_factorial(tokens), puzzle, offer_of(candidate).claim)
            if is_right(exclaimed):
                return [exclaimed]
            if candidate.claim is None:
                return [plainly, exclaimed]
    if not isinstance(plainly, Judged) or plainly.verdict.reason is not Reason.WRONG_VALUE:
        return [plainly]
    looser = runs.regrouped(tokens) if candidate.steps == 1 else []
    if candidate.dash:
        looser.append((candidate.dash, *tokens))
    elif tokens[0].text == "-" and not tokens[0].spaced:
        looser.append(tokens[1:])
    right = next((reading for other in looser if other != tokens and (reading := _if_right(other, puzzle))), None)
    plainly = replace(plainly, left_to_right=bool(_if_right(runs.left_to_right(tokens), puzzle)))
    return [plainly, right] if right else [plainly]


def _as_written(candidate: Candidate, setting: Setting) -> Reading:
    puzzle, claim, slip = setting.puzzle, offer_of(candidate).claim, candidate.slip
    if slip and candidate.steps > 1:
        return WrongStep(puzzle, slip.step, slip.said, slip.value)
    judged = _judged(candidate.tokens, puzzle, claim)
    answer = judged.answer
    if slip and judged.verdict.correct:  # The claim was no whole number.
        return WrongStep(puzzle, slip.step, slip.said, slip.value)
    if not setting.hand_named:
        joined = next((literal for literal in answer.literals if len(literal) > 1), None)
        if joined and puzzle.target == DEFAULT_TARGET and answer.value is not None and "joins" not in puzzle.rules:
            return Unreadable(WhichHand(answer, joined), judged.written)
    if not setting.target_named and claim not in (None, puzzle.target) and answer.value != puzzle.target:
        claimed = _judged(candidate.tokens, Puzzle(puzzle.numbers, claim, puzzle.rules), claim)
        if claimed.verdict.correct:
            return OtherTarget(puzzle, answer, judged.written, claimed.puzzle.target)
        return claimed if answer.value != claim else judged
    return judged


def _judged(tokens: Tokens, puzzle: Puzzle, claim: int | None = None) -> Judged:
    arithmetic = written(tokens)
    answer = replace(read_answer(arithmetic, rules=puzzle.rules), claim=claim)
    return Judged(puzzle, answer, judge(answer, puzzle), arithmetic)


def _if_right(tokens: Tokens, puzzle: Puzzle) -> Judged | None:
    with suppress(InputError):
        if is_right(judged := _judged(tokens, puzzle)):
            return judged
    return None
