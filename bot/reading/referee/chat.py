"""Reads messages that did not ask for a check, to find attempts at a game and bare expressions."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bot.reading.referee.candidates import Candidate, group_statements
from bot.reading.referee.judging import judge_scene
from bot.reading.referee.mentions import Source
from bot.reading.referee.message import read_exact_form, read_sentence
from bot.reading.referee.rulings import Attempt, NoVerdict, Scene, Unreadable
from bot.reading.referee.runs import numbers_in
from bot.reading.referee.sources import USUAL_SIZE, count_overlap
from bot.reading.referee.tokens import MAX_MESSAGE, TooMuch
from solver import CARDS, Answer, InputError, Problem, Puzzle, fold, read_answer

_DIGIT = re.compile(r"[\d①-⑳🔟]")
_WORDED = re.compile(
    r"plus|minus|times|divid|multipl|subtract|add|take|over|たす|たし|ひく|ひい|かけ|わる|わっ|プラス|マイナス|[足引掛割]"
    r"|\b(?:[ajqk]|ace|jack|queen|king) ?[-+*/×÷]"
)
_SIGN = re.compile(r"[-+*/x·:^(√][ (√.]*[0-9ajqk]|\)[0-9]|[0-9][!²³]")
_SUM = re.compile(r"(?<![0-9])[0-9]++(?:[ )!]*+[-+*/x·^(][ (√*-]*+[0-9]++){2,}")
_PLATE = re.compile(r"[0-9]{2}-[0-9]{2}")


def may_calculate(text: str) -> bool:
    """Whether a text may hold arithmetic. This cheap test rejects nearly all chat."""
    if not _DIGIT.search(text := text[:MAX_MESSAGE]):
        return len(_WORDED.findall(text.lower())) > 1
    return bool(_SIGN.search(text := fold(text)) or _WORDED.search(text))


def find_attempt(text: str, puzzle: Puzzle) -> Attempt | None:
    """Returns the message's attempt at a puzzle, right or wrong, if the message clearly makes one."""
    with suppress(InputError):  # Steps that parse on their own may still fail to parse for this hand.
        if attempt := _find_exact_attempt(text, puzzle):
            return attempt
    try:
        return _find_attempt_in_sentence(text, puzzle) if may_calculate(text) else None
    except TooMuch:
        return _find_attempt_in_long_text(text[:MAX_MESSAGE], puzzle)


def _find_exact_attempt(text: str, puzzle: Puzzle) -> Attempt | None:
    exact = read_exact_form(text)
    if not exact or exact.source:
        return None
    answer, hand = read_answer(exact.answer, rules=puzzle.rules, numbers=puzzle.numbers), puzzle.numbers
    shared, foreign = count_overlap(answer, hand)
    is_on_target = not foreign and answer.value == puzzle.target
    is_plate = _PLATE.fullmatch(fold(text).strip()) and max(hand) < 10 and "joins" not in puzzle.rules
    if not is_on_target and (is_plate or not answer.expression.operands):  # A lone number is chat too.
        return None
    fewest = 1 if "spare" in puzzle.rules or "joins" in puzzle.rules else min(len(hand) - 1, 3)
    if not is_on_target and (foreign > 1 or shared < fewest):
        return None
    is_hidden = text.count("||") % 2 == 0 and not _DIGIT.search("".join(text.split("||")[::2]).partition("=")[0])
    return Attempt(puzzle, judge_scene(Scene(text, puzzle=puzzle)), (answer,), answer.uses(hand), is_hidden)


def _is_attempt(answer: Answer, puzzle: Puzzle) -> bool:
    shared, foreign = count_overlap(answer, puzzle.numbers)
    if answer.uses(puzzle.numbers) or (not foreign and (shared >= 3 or answer.value == puzzle.target)):
        return True
    return foreign == 1 and shared >= (3 if "spare" in puzzle.rules else max(len(puzzle.numbers) - 1, 3))


def _find_attempt_in_sentence(text: str, puzzle: Puzzle) -> Attempt | None:
    sentence, hand = read_sentence(text), puzzle.numbers
    tries: list[Candidate] = []
    answers: list[Answer] = []
    has_broken_try = False
    for candidate in group_statements(sentence.statements, len(hand)):
        if candidate.is_score_or_date and _sorted_digits(numbers_in(candidate.text)) != _sorted_digits(map(str, hand)):
            continue
        read = _parse_variants(candidate, puzzle)
        trying = [one for one in read if _is_attempt(one, puzzle) and not _is_for_another(one, puzzle, sentence.source)]
        written_digits = _sorted_digits(numbers_in(candidate.statements[0].left_side))
        is_broken = not read and written_digits == _sorted_digits(map(str, hand))
        if trying or is_broken:
            tries.append(candidate)
            answers += trying
            has_broken_try = has_broken_try or is_broken
    if not tries:
        return None
    is_exact = has_broken_try or any(answer.uses(hand) for answer in answers)
    is_hidden = all(candidate.is_hidden for candidate in tries)
    return Attempt(puzzle, judge_scene(Scene(text, puzzle=puzzle)), tuple(answers), is_exact, is_hidden)


def _parse_variants(candidate: Candidate, puzzle: Puzzle) -> list[Answer]:
    """Parses a candidate as it is written, and in each other way that it may be meant."""
    answers = []
    for text in dict.fromkeys([candidate.text, *candidate.variants()]):
        with suppress(InputError):
            answers.append(read_answer(text, rules=puzzle.rules, numbers=puzzle.numbers))
    return answers


def _is_for_another(answer: Answer, puzzle: Puzzle, source: Source) -> bool:
    """Whether the message names another hand that the answer uses, or another target that the answer makes."""
    if not answer.uses(puzzle.numbers) and any(answer.uses(hand) for hand in source.plain_hands):
        return True
    is_named = any(answer.value in targets for targets in source.targets)
    return is_named and answer.value not in (puzzle.target, -puzzle.target)


def _sorted_digits(numbers: Iterable[str]) -> list[str]:
    return sorted("".join(str(CARDS.get(number, number)) for number in numbers))


def _find_attempt_in_long_text(text: str, puzzle: Puzzle) -> Attempt | None:
    """Looks for arithmetic with exactly the hand's digits, since a message too long to judge may still spoil it."""

    def has_sum(text: str) -> bool:
        return any(
            _sorted_digits(numbers_in(found)) == _sorted_digits(map(str, puzzle.numbers))
            for found in _SUM.findall(fold(text))
        )

    parts = text.split("||")
    in_the_open = has_sum(" , ".join([*parts[::2], parts[-1]]))
    if not in_the_open and not has_sum(text):
        return None
    return Attempt(puzzle, Unreadable(NoVerdict.TOO_MUCH), (), uses_whole_hand=True, hidden=not in_the_open)


def has_answer(text: str) -> bool:
    """Whether a message holds arithmetic, and not only a hand, a date or a score."""
    exact = read_exact_form(text)
    if exact and exact.source:
        return True
    try:
        statements = read_sentence(text).statements
    except TooMuch:
        return True
    is_bare = exact is not None
    return any(is_bare or not candidate.is_score_or_date for candidate in group_statements(statements, USUAL_SIZE))


def read_expression(text: str) -> Answer:
    """Returns the one expression in a text, which may be a list of steps or have words around it."""
    try:
        statements = () if read_exact_form(text) and "for" not in text else read_sentence(text).statements
    except TooMuch:
        statements = ()
    candidates = group_statements(statements, USUAL_SIZE)
    answer = read_answer(candidates[0].text if candidates else text)
    if len(candidates) > 1 or answer.wrong_step or any(one.has_unread_neighbour for one in statements):
        raise InputError(Problem.SEVERAL_STEPS)
    return answer
