"""Reads messages that did not ask for a check: tries at a game, questions, and bare expressions."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.reading.referee.choice import answers_in, choose
from bot.reading.referee.mentions import Standing
from bot.reading.referee.message import Message, read_message
from bot.reading.referee.readings import offer_of
from bot.reading.referee.rulings import Attempt, Posed, Unreadable
from bot.reading.referee.runs import shortened
from bot.reading.referee.sources import Offer, Sources
from bot.reading.referee.stance import is_slight
from bot.reading.referee.tokens import MAX_MESSAGE, literals, written
from bot.reading.referee.working import Candidate, candidates_in
from solver import CLASSIC, Answer, InputError, Problem, Puzzle, Rules, fold, read_answer

_DIGIT = re.compile(r"[\d①-⑳🔟]")
_WORDED = re.compile(
    r"plus|minus|times|divid|multipl|subtract|add|take|over|たす|たし|ひく|ひい|かけ|わる|わっ|プラス|マイナス|[足引掛割]"
    r"|\b[ajqk] ?[-+*/×÷]"
)
_SIGN = re.compile(r"[-+*/x·^(√][ (√]*[0-9]|\)[0-9]")
_SUM = re.compile(r"(?<![0-9])[0-9]++(?:[ )!]*+[-+*/x·^(][ (√*-]*+[0-9]++){2,}")


def may_calculate(text: str) -> bool:
    """False for nearly all chat, and quick."""
    if not _DIGIT.search(text := text[:MAX_MESSAGE]):
        return len(_WORDED.findall(text.lower())) > 1
    return bool(_SIGN.search(text := fold(text)) or _WORDED.search(text))


def attempt_at(text: str, puzzles: Sequence[Puzzle], *, in_worker: bool = False) -> Attempt | None:
    """The first of these puzzles that a message plainly tries, rightly or not."""
    if not puzzles or not may_calculate(text):
        return None
    try:
        message = read_message(text)
        attempts = [attempt for puzzle in puzzles if message.runs and (attempt := _attempt(message, puzzle, in_worker))]
    except InputError as error:
        return _buried(text[:MAX_MESSAGE], puzzles, error)
    return max(attempts, key=lambda attempt: attempt.exact, default=None)


def _buried(text: str, puzzles: Sequence[Puzzle], error: InputError) -> Attempt | None:
    """A message that is too much to judge may still give an answer away, so look for sums of just a hand's digits."""

    def sums(text: str) -> set[str]:
        return {"".join(sorted(re.findall("[0-9]", found))) for found in _SUM.findall(fold(text))}

    parts = text.split("||")
    in_the_open = sums(" , ".join([*parts[::2], parts[-1]]))
    anywhere = in_the_open | sums(text)
    for puzzle in puzzles:
        if (digits := "".join(sorted("".join(map(str, puzzle.numbers))))) in anywhere:
            return Attempt(puzzle, Unreadable(error), exact=True, hidden=digits not in in_the_open)
    return None


def _attempt(message: Message, puzzle: Puzzle, in_worker: bool) -> Attempt | None:
    sources = Sources((), (), puzzle, puzzle.rules, in_worker)
    every = candidates_in(message.runs, message.text, sources.size)
    if not (tries := [candidate for candidate in every if _tries(candidate, puzzle, message)]):
        return None
    answers = [answer for answer in answers_in(message, sources) if answer in tries] or tries
    return Attempt(
        puzzle,
        choose(answers, message, sources),
        exact=any(offer.uses(puzzle.numbers) for answer in answers for offer in _offers(answer)),
        hidden=all(token.hidden for candidate in tries for token in candidate.tokens),
    )


def _offers(candidate: Candidate) -> list[Offer]:
    return [offer_of(candidate), *(Offer(literals(part), None, None) for part in shortened(candidate.tokens))]


def _tries(candidate: Candidate, puzzle: Puzzle, message: Message) -> bool:
    offer, hand = offer_of(candidate), puzzle.numbers
    is_the_hand = written(candidate.tokens) in (mark.join(map(str, hand)) for mark in "-/") and offer.claim is None
    if (is_slight(candidate) and len(hand) > 2) or (is_the_hand and offer.value != puzzle.target):
        return False
    named = [target.number for target in message.naming.targets if target.standing]
    named += [target for other in message.naming.hands for target in (other.targets or ())[:1]]
    if offer.value in [offer.claim, *named] and offer.value is not None and abs(offer.value) != abs(puzzle.target):
        return "spare" in puzzle.rules and offer.is_near(hand) and len(offer.literals) > 2
    if any(other.uses(hand) for other in _offers(candidate)):
        return True
    if any(other.standing and offer.uses(other.numbers) for other in message.naming.hands):
        return False
    shared, strangers = offer.overlap(hand)
    if "spare" in puzzle.rules and not strangers:
        return shared > 2 or offer.value == puzzle.target
    return shared >= max(len(hand) - 1, 3) and strangers <= 1


def has_answer(text: str) -> bool:
    """Whether a message holds an answer to check. Ask this before `question_in`."""
    with suppress(InputError):
        message = read_message(text)
        answers = answers_in(message, Sources((message.naming,), (), None, CLASSIC))
        return any(answer.size > 2 or (message.naming.hands and not is_slight(answer)) for answer in answers)
    return False


def question_in(text: str, rules: Rules = CLASSIC) -> Posed | None:
    """The one puzzle that a message poses, as a command or in plain words."""
    try:
        naming = read_message(text).naming
    except InputError:
        return None
    best = max((hand.standing for hand in naming.hands), default=Standing.UNLIKELY)
    hands = [hand for hand in naming.hands if hand.standing == best and (len(hand.numbers) > 2 or not hand.end)]
    if not best or len({hand.numbers for hand in hands}) != 1:
        return None
    named = [target.number for target in naming.targets if target.standing is Standing.NAMED]
    named = named or [target.number for target in naming.targets if target.standing]
    targets: Sequence[int] = hands[0].targets or named[-1:]
    rules = rules if naming.rules is None else naming.rules
    puzzle = Puzzle(hands[0].numbers, targets[0] if targets else None, rules)
    return Posed(puzzle, targets[-1] if targets else puzzle.target)


def expression_in(text: str, rules: Rules = CLASSIC) -> Answer:
    """The one expression in a text, which may be working or have words around it."""
    message = read_message(text)
    answers = answers_in(message, Sources((message.naming,), (), None, rules))
    if not answers:
        return read_answer(text, rules=rules)  # A lone number, or the reason why there is nothing to read.
    if len({written(answer.tokens) for answer in answers}) > 1 or (answers[0].slip and answers[0].steps > 1):
        raise InputError(Problem.SEVERAL_STEPS)
    return read_answer(written(answers[0].tokens), rules=rules)
