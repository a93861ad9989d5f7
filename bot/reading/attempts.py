"""Reads messages that did not ask for a check, to find attempts at a game."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.reading.answers import judge_scene
from bot.reading.arithmetic import Candidate, digits_of, find_arithmetic
from bot.reading.rulings import Ruling, Scene, is_near, uses_hand
from solver import Answer, InputError, Problem, Puzzle, read_answer

_MOST_TRIED = 12
_SPOILER = re.compile(r"\|\|.*?\|\|", re.S)


class Attempt(NamedTuple):
    """A message that clearly attempts a puzzle."""

    ruling: Ruling | InputError
    answers: tuple[Answer, ...]  # These are all the message's readable attempts, even struck-out ones.
    uses_whole_hand: bool


def has_answer(text: str) -> bool:
    """Whether a message holds arithmetic, and not only a hand, a date or a score."""
    return any(not one.is_plain and len(one.numbers) > 2 for one in find_arithmetic(text).candidates)


def find_attempt(text: str, puzzle: Puzzle, targets: Collection[int] = ()) -> Attempt | None:
    """Returns the message's attempt at a puzzle, right or wrong. `targets` are any other values that score."""
    found, hand = find_arithmetic(text), digits_of(puzzle.numbers)
    is_bare = not any(token.is_word for token in found.words.tokens)

    def distance(candidate: Candidate) -> tuple[int, int]:
        return (candidate.digits - hand).total(), -min(len(candidate.numbers), len(puzzle.numbers))

    answers, is_broken = [], False
    for candidate in sorted({one.text: one for one in found.candidates}.values(), key=distance)[:_MOST_TRIED]:
        try:
            answer = read_answer(candidate.text, rules=puzzle.rules, numbers=puzzle.numbers)
        except InputError as error:
            is_one_answer = is_bare or error.problem is not Problem.UNUSED_STEP  # Two sums in a sentence may be chat.
            is_broken |= is_one_answer and candidate.digits == hand and not candidate.is_plain and len(hand) > 1
            continue
        may_be_chat = candidate.is_plain or len(candidate.numbers) < min(3, len(puzzle.numbers))  # As in `3-1`.
        is_meant = is_bare or "spare" in puzzle.rules or puzzle.target in (answer.value, answer.claim)
        is_close = is_meant and is_near(answer, puzzle, least_shared=2 if is_bare else None)
        if _would_score(answer, puzzle, targets) or ((is_close or answer.uses(puzzle.numbers)) and not may_be_chat):
            answers.append(answer)
    if not answers and not is_broken:
        return None
    is_whole = is_broken or any(answer.uses(puzzle.numbers) for answer in answers)
    return Attempt(judge_scene(Scene(text, puzzle=puzzle)), tuple(answers), is_whole)


def _would_score(answer: Answer, puzzle: Puzzle, targets: Collection[int]) -> bool:
    """Where all numbers must be used, `targets` do not count, since `9-2-4-0` is then more likely a hand."""
    is_a_target = answer.value == puzzle.target or ("spare" in puzzle.rules and answer.value in targets)
    return is_a_target and uses_hand(answer, puzzle)


def is_showing(text: str, puzzle: Puzzle) -> bool:
    """Whether a message has an attempt with the whole hand that spoiler bars do not hide."""
    attempt = find_attempt(text, puzzle)
    return bool(attempt and attempt.uses_whole_hand and find_arithmetic(_SPOILER.sub(" ", text)).stretches)


def read_expression(text: str) -> Answer:
    """Returns the one expression in a text, which may be a list of steps or have words around it."""
    with suppress(InputError):
        return read_answer(text)
    ruling = judge_scene(Scene(text))
    if isinstance(ruling, InputError):
        raise ruling
    return ruling.answer
