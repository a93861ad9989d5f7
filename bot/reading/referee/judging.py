"""Decides between ✅, ❌ and a reading. The package's docstring states the rule."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum, auto

from bot.reading.referee.candidates import Candidate, bracket_left_to_right, group_statements
from bot.reading.referee.mentions import Source, as_number
from bot.reading.referee.message import ExactForm, read_askers_words, read_exact_form, read_sentence, read_source
from bot.reading.referee.rulings import (
    Judged,
    NoVerdict,
    OtherTarget,
    Posed,
    Reading,
    Ruling,
    Scene,
    Unreadable,
    Unsure,
    WhichHand,
)
from bot.reading.referee.sources import USUAL_SIZE, Sources, count_overlap, is_near, may_be_countdown, read_before_rules
from bot.reading.referee.tokens import TooMuch
from bot.reading.referee.trials import NeedsWorker, Trial, add_variant_trials, try_each_puzzle, try_once
from solver import DEFAULT_TARGET, InputError, Problem, Puzzle, Reason, fold, judge, read_answer

_MOST_CANDIDATES = 6
_MOST_READINGS = 4
_NO_MARK = Reason.NEEDS_RULE, Reason.UNDECIDED


class _Weight(IntEnum):
    """How much a piece of arithmetic looks like a real attempt, from least to most."""

    BROKEN_FRAGMENT = auto()
    REMARK = auto()  # The arithmetic is short, or its author says that it makes something other than the target.
    BROKEN_TRY = auto()
    SHORT_TRY = auto()
    WHOLE_TRY = auto()


def judge_scene(scene: Scene) -> Ruling:
    """Judges the answer in the quoted message if there is one, and otherwise the answer that was typed."""
    try:
        text, asker = scene.typed, Source()
        if scene.quoted is not None:
            text, asker = scene.quoted, read_askers_words(scene.typed)
        parent, exact = _read_parent(scene), read_exact_form(text)
        if exact and not (exact.source and asker != Source()):
            with suppress(InputError):  # Steps that parse on their own may still fail to parse for this hand.
                if final := _judge_exact_form(exact, Sources(scene, Source(), exact.source or asker, parent)):
                    return final
        sentence = read_sentence(text)
        sources = Sources(scene, sentence.source, asker, parent, is_bare=bool(exact))
        ruling = _judge_sentence(group_statements(sentence.statements, sources.hand_size), sources)
        return ruling if isinstance(ruling, Judged) else _refuse_forbidden_sign(text) or ruling
    except TooMuch:
        return Unreadable(NoVerdict.TOO_MUCH)
    except NeedsWorker:
        return Unreadable(NoVerdict.NEEDS_WORKER)
    except InputError as error:
        return Unreadable(error)


def _refuse_forbidden_sign(text: str) -> Unreadable | None:
    """Refuses arithmetic with a sign that no rule allows, such as `8%3`, so that it is not read in pieces."""
    arithmetic = text.partition(" for ")[0]
    try:
        read_answer(arithmetic)
    except InputError as error:
        if error.problem is Problem.FORBIDDEN_OPERATION and not any(map(str.isalpha, fold(arithmetic))):
            return Unreadable(error)
    return None


def _read_parent(scene: Scene) -> Source:
    if isinstance(scene.parent, Posed):
        return Source.of(scene.parent)
    try:
        return read_source(scene.parent) if scene.parent else Source()
    except TooMuch:
        return Source(unread=("…",), is_too_much=True)


def _judge_exact_form(exact: ExactForm, sources: Sources) -> Ruling | None:
    """Returns the solver's own verdict, or None if the puzzle is not known exactly."""
    if exact.source and not sources.parent.is_exact:
        sources = replace(sources, parent=Source())
    answer = read_before_rules(exact.answer)
    guess, *others = sources.guess_puzzles(answer)
    if not guess.target_named and any(other.puzzle.target != guess.puzzle.target for other in others):
        return None
    hand = guess.puzzle.numbers
    foreign = count_overlap(answer, hand)[1]
    is_from_hand = guess.hand_named and not foreign
    if foreign > 1 and " - " in exact.answer:  # The dash may separate a hand or a date: `1158 - 8/(1-1/5)`.
        return None
    if sources.scene.puzzle:
        is_final = True
    elif exact.source:
        is_one_number = not exact.source.targets and exact.source.rules is None and len(hand) == 3
        may_be_target = is_one_number and (not is_from_hand or answer.value == as_number(hand))  # `21*6 for 126`
        is_final = guess.hand_named and not may_be_target
    else:
        is_known = all(source.is_exact or source == Source() for source in sources.about(hand))
        is_final = is_from_hand and is_known and not (may_be_countdown(guess) and sources.parent.rules is None)
    if not is_final:
        return None
    trial = try_once(exact.answer, guess, sources)
    return _find_other_target(trial) or _verdict_of(trial)


def _judge_sentence(found: Sequence[Candidate], sources: Sources) -> Ruling:
    candidates = [one for one in found if not one.is_score_or_date]
    candidates = candidates or [one for one in found if sources.is_bare or _is_near_a_hand(one, sources)]
    if not candidates:
        return Unreadable(NoVerdict.NO_ARITHMETIC)
    offered = _pick_intended(candidates[-_MOST_CANDIDATES:], sources)
    # Each trial has its answer's position in the message. The last answer comes first.
    placed: list[tuple[int, Trial]] = []
    is_as_written, error = True, None
    for candidate in reversed(offered):
        place = candidates.index(candidate) + 1
        try:
            as_written = try_each_puzzle(candidate.text, sources)
        except InputError as raised:
            as_written, error = [], error or raised
        as_meant = as_written
        if not any(trial.verdict for trial in as_written):
            as_meant = add_variant_trials(candidate, candidates[place:], as_written, sources)
        is_as_written = is_as_written and not error and as_meant == as_written
        placed += [(place, trial) for trial in as_meant]
    trials = [trial for _, trial in placed]
    if not trials:
        return Unreadable(error if error and not offered[-1].is_worded else NoVerdict.UNCLEAR_WORDS)
    if which_hand := _ask_which_hand(trials[0]):
        return which_hand
    if is_as_written and all(trial.verdict.reason in _NO_MARK for trial in trials):
        return Unreadable(trials[0].verdict)
    if is_as_written and all(candidate.is_plain for candidate in offered):
        others = [one for one in found if one not in offered]
        # With other arithmetic in the message, an answer may be a fragment, unless it is last and uses the whole hand.
        is_whole = offered[-1] == found[-1] and all(one.answer.uses(one.guess.puzzle.numbers) for one in trials)
        # Other arithmetic may have swallowed the target or the hand: `10/10 - 7 with 2482`, `1411 - 13% sure`.
        are_others_clear = all(one.is_score_or_date or one.size >= sources.hand_size for one in others)
        is_hand_clear = trials[0].guess.hand_named or not any(one.has_ticket for one in others)
        is_everything = len(found) == 1 or (is_whole and trials[0].guess.hand_named and are_others_clear)
        if is_hand_clear and (ruling := _judge_if_sure(trials, sources, is_everything=is_everything)):
            return ruling
    return _build_readings(placed, offered)


def _judge_if_sure(trials: list[Trial], sources: Sources, *, is_everything: bool) -> Ruling | None:
    """Returns a verdict if every trial agrees and enough of the message was understood."""
    first = trials[0]
    if all(trial.verdict for trial in trials):
        plainest = min(trials, key=lambda trial: len(trial.guess.puzzle.rules.words))
        others = len({trial.answer.expression for trial in trials}) - 1
        judged = Judged(plainest.guess.puzzle, plainest.answer, plainest.verdict, plainest.text, other_answers=others)
        return judged if _is_puzzle_known(first, sources) else None
    if len(trials) == 1 and (other_target := _find_other_target(first)):
        return other_target
    # A number after a right answer may be no claim at all, as in "= 0 effort".
    are_wrong = not any(trial.verdict or trial.verdict.reason in (*_NO_MARK, Reason.FALSE_CLAIM) for trial in trials)
    return _verdict_of(first) if are_wrong and is_everything and _is_all_understood(first, sources) else None


def _is_near_a_hand(candidate: Candidate, sources: Sources) -> bool:
    with suppress(InputError):
        answer = read_before_rules(candidate.text)
        return any(one.hand_named and is_near(answer, one.puzzle.numbers) for one in sources.guess_puzzles(answer))
    return False


def _pick_intended(candidates: Sequence[Candidate], sources: Sources) -> list[Candidate]:
    """Returns the candidates that the author means, dropping struck-out or corrected ones and stray fragments."""
    kept = [one for one in candidates if not one.is_struck_through] or list(candidates)
    if len(kept) > 1 and len(sources.own.plain_hands) < 2:  # With two hands, a fragment may be the answer to one.
        weights = [_weigh_candidate(candidate, sources) for candidate in kept]
        kept = [candidate for candidate, weight in zip(kept, weights, strict=True) if weight == max(weights)]
    if kept[-1].statements[0].is_correction:
        return kept[-1:]
    return kept[-_MOST_READINGS:]


def _weigh_candidate(candidate: Candidate, sources: Sources) -> _Weight:
    try:
        answer = read_before_rules(candidate.text)
    except InputError:
        return _Weight.BROKEN_TRY if candidate.size >= sources.hand_size else _Weight.BROKEN_FRAGMENT
    guess = sources.guess_puzzles(answer)[0]
    puzzle = guess.puzzle
    if answer.claim is not None and answer.claim == answer.value != puzzle.target:
        return _Weight.REMARK
    size = len(puzzle.numbers) if guess.hand_named else USUAL_SIZE
    is_aimed = puzzle.target in (answer.value, answer.claim)
    if "spare" in puzzle.rules or may_be_countdown(guess):
        size = 1 if is_aimed else 3
    if len(answer.numbers) >= size or (guess.hand_named and answer.uses(puzzle.numbers)):
        return _Weight.WHOLE_TRY
    return _Weight.SHORT_TRY if is_aimed else _Weight.REMARK


def _ask_which_hand(trial: Trial) -> Unreadable | None:
    puzzle = trial.guess.puzzle
    joined = next((literal for literal in trial.answer.literals if len(literal) > 1), None)
    if trial.guess.hand_named or not joined or trial.answer.value is None:
        return None
    is_in_doubt = puzzle.target == DEFAULT_TARGET and "joins" not in puzzle.rules
    return Unreadable(WhichHand(trial.answer, joined)) if is_in_doubt else None


def _is_puzzle_known(trial: Trial, sources: Sources) -> bool:
    """Whether the puzzle is certain enough for a ✅.

    A hand of fewer than four numbers may be only the part that could be read, so it needs more evidence.
    """
    guess, hand = trial.guess, trial.guess.puzzle.numbers
    if sources.scene.puzzle:
        return True
    if guess.rules_guessed or not sources.rules_are_known(hand):
        return False
    if guess.hand_named:
        return len(hand) >= USUAL_SIZE or _is_all_understood(trial, sources)
    if len(hand) != USUAL_SIZE:
        return sources.is_bare and _is_all_understood(trial, sources)
    strays = [number for source in sources.about(hand) for number in source.numbers if number != guess.puzzle.target]
    return len(strays) < 2 and not sources.parent.is_too_much


def _is_all_understood(trial: Trial, sources: Sources) -> bool:
    puzzle = trial.guess.puzzle
    return all(source.is_understood_as(puzzle.numbers, puzzle.target) for source in sources.about(puzzle.numbers))


def _find_other_target(trial: Trial) -> OtherTarget | None:
    """Returns OtherTarget if nobody named a target and the answer truly claims another, so is not simply wrong."""
    answer, puzzle = trial.answer, trial.guess.puzzle
    if trial.guess.target_named or answer.claim is None or not answer.claim == answer.value != puzzle.target:
        return None
    is_right = judge(answer, replace(puzzle, target=answer.claim))
    return OtherTarget(puzzle, answer, trial.text, answer.claim) if is_right else None


def _verdict_of(trial: Trial) -> Judged | Unreadable:
    """Returns the trial's verdict. A wrong value is checked for two common slips: precedence and a trailing `!`."""
    if trial.verdict.reason in _NO_MARK:
        return Unreadable(trial.verdict)
    puzzle = trial.guess.puzzle
    judged = Judged(puzzle, trial.answer, trial.verdict, trial.text)
    if trial.verdict.reason is not Reason.WRONG_VALUE:
        return judged
    with_factorials = replace(puzzle, rules=puzzle.rules | "factorials")
    return replace(
        judged,
        left_to_right=_is_right(bracket_left_to_right(str(trial.answer.expression)), puzzle),
        as_factorial=fold(trial.text).rstrip().endswith("!") and _is_right(trial.text, with_factorials),
    )


def _is_right(text: str, puzzle: Puzzle) -> bool:
    with suppress(InputError):
        answer = read_answer(text, rules=puzzle.rules)
        return not answer.needs_worker and bool(judge(answer, puzzle))
    return False


def _build_readings(placed: list[tuple[int, Trial]], offered: Sequence[Candidate]) -> Unsure:
    """Offers only the likeliest reading, unless another reading would get a different verdict."""
    readings: dict[tuple[Puzzle, str], Reading] = {}
    verdicts = {bool(trial.verdict) for _, trial in placed}
    if len(verdicts) < 2:
        placed = placed[:1]
    for place, trial in placed:
        written = trial.text if trial.answer.wrong_step else str(trial.answer.expression)
        is_as_written = any(trial.text == candidate.text for candidate in offered)
        reading = Reading(trial.guess.puzzle, replace(trial.answer, claim=None), written, place, is_as_written)
        readings.setdefault((reading.puzzle, written), reading)
    return Unsure(tuple(sorted(list(readings.values())[:_MOST_READINGS], key=lambda reading: reading.place)))
