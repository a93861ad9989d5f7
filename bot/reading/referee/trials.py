"""Has the solver judge an answer against each puzzle that it may be for, and in each way that it may be meant."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.reading.referee.candidates import Candidate
from bot.reading.referee.sources import USUAL_SIZE, PuzzleGuess, Sources, fits, may_be_countdown, read_before_rules
from solver import DEFAULT_TARGET, Answer, InputError, Verdict, judge, read_answer

_MOST_GUESSES = 4
_MOST_REMARKS = 2


class NeedsWorker(Exception):
    """An answer has irrational or enormous steps, which take too long to judge here."""


class Trial(NamedTuple):
    """One text, judged against one puzzle."""

    text: str
    guess: PuzzleGuess
    answer: Answer
    verdict: Verdict

    @property
    def fits_hand(self) -> bool:
        if self.guess.hand_named:
            return fits(self.answer, self.guess.puzzle.numbers)
        return len(self.answer.numbers) == USUAL_SIZE


def try_once(text: str, guess: PuzzleGuess, sources: Sources) -> Trial:
    puzzle = guess.puzzle
    answer = read_answer(text, rules=puzzle.rules, numbers=puzzle.numbers)
    # Under any other rules, the solver refuses such an answer before it works anything out.
    if answer.needs_worker and puzzle.rules.has_limits and not sources.scene.in_worker:
        raise NeedsWorker
    return Trial(text, guess, answer, judge(answer, puzzle))


def try_each_puzzle(text: str, sources: Sources) -> list[Trial]:
    """Judges a text against each puzzle that it may be for.

    Raises InputError if the solver cannot read the text. A wrong answer to what looks like Countdown is judged again
    under Countdown's rules.
    """
    trials = []
    for guess in sources.guess_puzzles(read_before_rules(text))[:_MOST_GUESSES]:
        trial = try_once(text, guess, sources)
        if not trial.verdict and may_be_countdown(guess) and not sources.scene.puzzle:
            countdown = replace(guess.puzzle, rules=guess.puzzle.rules | "countdown")
            trial = try_once(text, guess._replace(puzzle=countdown, rules_guessed=True), sources)
        trials.append(trial)
    return trials


def add_variant_trials(
    candidate: Candidate, later: Sequence[Candidate], trials: list[Trial], sources: Sources
) -> list[Trial]:
    """Adds better readings to the trials of an answer that is wrong as written. The likeliest trial comes first."""
    texts = list(candidate.variants())
    if 0 < len(later) <= _MOST_REMARKS:  # A later remark may explain a number in it: "the second 5 is 4+1".
        texts.append(", ".join(one.text for one in [*later, candidate]))
    variants: list[Trial] = []
    for text in dict.fromkeys(texts):
        if text != candidate.text:
            with suppress(InputError):
                variants += [trial for trial in try_each_puzzle(text, sources) if trial.fits_hand]
    targets = {DEFAULT_TARGET, *(trial.guess.puzzle.target for trial in trials)}
    right = [one for one in variants if one.verdict and (one.guess.puzzle.target in targets or not trials)][:1]
    if len(candidate.statements) == 1 and not any(trial.fits_hand for trial in trials):
        whole = [one for one in variants if len(one.answer.numbers) == len(one.guess.puzzle.numbers)]
        return [*right, *trials[:1]] if right else whole[:1] or trials
    if (
        right
        and trials
        and right[0].guess == trials[0].guess
        and right[0].answer.expression == trials[0].answer.expression
    ):
        return right  # The number after the expression was not a claimed result.
    return [*right, *trials] if candidate.is_worded or later else [*trials, *right]
