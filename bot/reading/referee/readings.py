"""Judges one candidate answer under each of its sensible readings."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.reading.referee import runs
from bot.reading.referee.rulings import Judged, NeedsWorker, OtherTarget, Unreadable, WhichHand, WrongStep
from bot.reading.referee.runs import Tokens
from bot.reading.referee.sources import Offer, Setting, Sources
from bot.reading.referee.tokens import literals, written
from bot.reading.referee.working import Candidate
from solver import CARDS, DEFAULT_TARGET, InputError, Puzzle, Reason, judge, read_answer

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
            for reading in _under(extent, text, setting, sources.in_worker):
                yield reading, setting


def _extents(candidate: Candidate, sources: Sources) -> list[Candidate]:
    """The whole run and, if that is not just the hand, each part of it that is."""

    def fits(extent: Candidate) -> bool:
        offer = Offer(literals(extent.tokens), None, None)
        named = [setting.puzzle.numbers for setting in sources.settings(offer) if setting.hand_named]
        if named:
            return any(map(offer.uses, named))
        # With no hand to go by, any part that is long enough may be the answer: `1+2+3+4+5 - 5`.
        return extent.size == sources.size or (extent is not candidate and extent.size > sources.size)

    if candidate.steps > 1 or not (parts := runs.shortened(candidate.tokens)) or fits(candidate):
        return [candidate]
    shorter = [
        replace(candidate, tokens=part, slip=None, claim=candidate.claim if part[-1] == candidate.tokens[-1] else None)
        for part in parts
    ]
    fitting = list(filter(fits, shorter))
    return fitting if len(fitting) > 1 and candidate.size == 2 * sources.size else [candidate, *fitting]


def _under(candidate: Candidate, text: str, setting: Setting, in_worker: bool) -> list[Reading]:
    """As it is written and, only if that is wrong, any looser reading that is right."""
    puzzle, tokens = setting.puzzle, candidate.tokens
    plainly = _as_written(candidate, text, setting, in_worker)
    is_exclaimed = text.startswith("!", tokens[-1].end)
    if "factorials" in puzzle.rules and is_exclaimed:
        exclaimed = _judged(runs.with_factorial(tokens), puzzle, offer_of(candidate).claim, in_worker)
        if is_right(exclaimed):
            return [exclaimed]
        # A stated result settles it, and nobody means a factorial that is too large to work out.
        if candidate.claim is None and isinstance(exclaimed, Judged):
            return [plainly, exclaimed]
    if not isinstance(plainly, Judged) or plainly.verdict.reason is not Reason.WRONG_VALUE:
        return [plainly]
    looser = runs.regrouped(tokens) if candidate.steps == 1 else []
    if candidate.dash:
        looser.append((candidate.dash, *tokens))
    elif tokens[0].text == "-" and not tokens[0].spaced:
        looser.append(tokens[1:])
    right = filter(is_right, (_judged(other, puzzle) for other in looser if other != tokens))
    slipped = is_right(_judged(runs.left_to_right(tokens), puzzle))
    as_factorial = is_exclaimed and _needs_factorials(tokens, plainly.puzzle)
    return [replace(plainly, left_to_right=slipped, as_factorial=as_factorial), *islice(right, 1)]


def _needs_factorials(tokens: Tokens, puzzle: Puzzle) -> bool:
    widened = replace(puzzle, rules=puzzle.rules | "factorials")
    return widened != puzzle and is_right(_judged(runs.with_factorial(tokens), widened))


def _as_written(candidate: Candidate, text: str, setting: Setting, in_worker: bool) -> Reading:
    puzzle, claim, slip = setting.puzzle, offer_of(candidate).claim, candidate.slip
    if slip and candidate.steps > 1:
        return WrongStep(puzzle, slip.step, slip.said, slip.value)
    judged = _judged(candidate.tokens, puzzle, claim, in_worker)
    if isinstance(judged, Unreadable):
        return judged
    answer = judged.answer
    if slip and judged.verdict.correct:  # The claim was no whole number.
        return WrongStep(puzzle, slip.step, slip.said, slip.value)
    has_cards = any(text[token.start : token.end] in CARDS for token in candidate.tokens)
    if not setting.hand_named and not has_cards:
        joined = next((literal for literal in answer.literals if len(literal) > 1), None)
        if joined and puzzle.target == DEFAULT_TARGET and answer.value is not None and "joins" not in puzzle.rules:
            return Unreadable(WhichHand(answer, joined), judged.written)
    if not setting.target_named and claim not in (None, puzzle.target) and answer.value != puzzle.target:
        claimed = _judged(candidate.tokens, Puzzle(puzzle.numbers, claim, puzzle.rules), claim, in_worker)
        if isinstance(claimed, Judged) and claimed.verdict.correct:
            return OtherTarget(puzzle, answer, judged.written, claimed.puzzle.target)
        return claimed if answer.value != claim else judged
    return judged


def _judged(tokens: Tokens, puzzle: Puzzle, claim: int | None = None, in_worker: bool = False) -> Judged | Unreadable:
    arithmetic = written(tokens)
    try:
        answer = replace(read_answer(arithmetic, rules=puzzle.rules), claim=claim)
        # Under any other rules, the solver refuses such an answer before it works anything out.
        if answer.needs_worker and not in_worker and puzzle.rules.has_limits:
            return Unreadable(NeedsWorker(), arithmetic)
        verdict = judge(answer, puzzle)
    except InputError as error:
        return Unreadable(error, arithmetic)
    if verdict.reason in (Reason.NEEDS_RULE, Reason.UNDECIDED):
        return Unreadable(verdict, arithmetic)
    return Judged(puzzle, answer, verdict, arithmetic)
