"""Finds the answer in a message, and has the solver judge it.

The reader takes the numbers, signs and keywords that it knows, and skips the rest. A message with no words in it is
taken whole. In any other, the arithmetic that fits the hand best is the answer.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.reading.arithmetic import Arithmetic, Candidate, digits_of, find_arithmetic, has_unread_neighbour, is_too_dense
from bot.reading.puzzles import Posed
from bot.reading.rulings import Basis, Ruling, Scene, is_near, rule_on
from bot.reading.sources import (
    TWENTY_FOUR,
    USUAL_SIZE,
    Fits,
    Source,
    Sources,
    find_puzzle,
    read_source,
    take_terms_or_doubt,
)
from bot.reading.text import Words
from solver import MAX_TEXT, Hand, InputError, Problem, Terms, fold_words, read_answer

_MOST_TRIED = 5
_STRUCK_OUT = re.compile(r"~~.{1,400}?~~", re.S)


def judge_scene(scene: Scene) -> Ruling | InputError:
    """Returns the ruling on the likeliest answer, or why the message holds none that can be read."""
    if is_too_dense(message := scene.message):
        return InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    if find_arithmetic(standing := _STRUCK_OUT.sub(" ", message)).stretches:
        message = standing
    found = find_arithmetic(message)
    available = digits_of([piece for one in found.stretches for piece in one.pieces if piece.strip(".")[:1].isalnum()])

    def fits(hand: Hand) -> bool:
        return len(hand) > 1 and digits_of(hand) <= available

    try:
        asked, parent = read_source(scene.asked, fits, is_asked=True), read_source(scene.parent, fits)
        if exact_form := _split_exact_form(message, found.words):
            return _judge(exact_form[0], Sources(asked, parent, Source(exact_form[1]), fits), scene)
        words, terms, whole = _split_message(found, fits)
        sources = Sources(asked, parent, Source(terms, is_exact=bool(whole)), fits)
        if whole and (ruling := _judge_whole(whole, found, sources, scene)):
            return ruling
        return _judge_sentence(found.candidates, words, sources._replace(own=Source(terms, is_exact=False)), scene)
    except InputError as error:
        return error


def _judge_whole(whole: str, found: Arithmetic, sources: Sources, scene: Scene) -> Ruling | None:
    """Judges a message that has no words. Returns None if it must be read as a sentence after all."""
    try:
        ruling = _judge(whole, sources, scene)
    except InputError as error:
        if error.problem is Problem.UNEXPECTED and found.candidates:  # A stray symbol is skipped, as a word is.
            return None
        raise
    if ruling.verdict.correct or not sources.own.terms.hand:
        return ruling
    if found.stretches[1:] and found.stretches[-1].is_date:  # As in `3478 (3-7/4)*8=10, 10/10`.
        return None
    # The other numbers may be no puzzle at all, or may be a part of the answer.
    answer, hand = ruling.answer, ruling.puzzle.numbers
    is_its_hand = digits_of(answer.literals) <= digits_of(hand)
    if ":" not in fold_words(whole):  # Otherwise a foreign number may be a label, as in `24:(7-2-1)*6`.
        is_its_hand = is_its_hand or is_near(answer, ruling.puzzle)
    is_marked = any(token.is_word for token in found.words.tokens)
    is_clear = is_marked or not (sources.own.terms.targets or whole.lstrip().startswith(("+", "-")))
    return ruling if is_its_hand and is_clear else None


def _judge(written: str, sources: Sources, scene: Scene) -> Ruling:
    if scene.puzzle:
        posed, basis = Posed(scene.puzzle), Basis.EXACT if sources.own.is_exact else Basis.READ
    else:
        posed, basis = find_puzzle(written, sources, scene)
    return rule_on(written, posed, basis, in_worker=scene.in_worker)


def _judge_sentence(candidates: Sequence[Candidate], words: Words, sources: Sources, scene: Scene) -> Ruling:
    setter = sources.setter
    hand = scene.puzzle.numbers if scene.puzzle else setter.terms.hand if setter else None
    rulings, errors = list[tuple[Ruling, Candidate]](), list[InputError]()
    for candidate in _likeliest(candidates, words, hand, scene):
        try:
            rulings.append((_judge(candidate.text, sources, scene), candidate))
        except InputError as error:
            errors.append(error)
            is_the_answer = not rulings and hand and candidate.digits == digits_of(hand)
            if is_the_answer and error.problem is not Problem.UNUSED_STEP:
                raise  # The real answer is broken, so a fragment of it must not be judged in its place.
    if not rulings:
        raise errors[0] if errors else InputError(Problem.NO_ANSWER)
    ruling, candidate = max(rulings, key=lambda pair: _merit(pair[0]))
    may_name_a_hand = not hand and words.find("[0-9]{4}")  # It was taken for a part of some other numbers.
    basis = Basis.PARTIAL if may_name_a_hand or has_unread_neighbour(words, candidate.places) else ruling.basis
    unknown = (place for place in words.unread() if not words.is_arithmetic(place))
    return replace(ruling, basis=basis, skipped=tuple(words.quote_runs(unknown)))


def _merit(ruling: Ruling) -> tuple[bool, bool]:
    return ruling.is_ticked, ruling.answer.uses(ruling.puzzle.numbers) and len(ruling.answer.literals) > 2


def _likeliest(candidates: Sequence[Candidate], words: Words, hand: Hand | None, scene: Scene) -> list[Candidate]:
    """Returns the few candidates that fit a hand best. Among equals, the later and then the longer comes first."""
    hands = [digits_of(hand)] if hand else [digits_of(game.numbers) for game in scene.games]

    def misfit(candidate: Candidate) -> tuple[float, int, int]:
        digits = candidate.digits
        misses = [2 * (digits - wanted).total() + (wanted - digits).total() / 2 for wanted in hands]
        misses += [] if hand else [abs(len(candidate.numbers) - USUAL_SIZE) + 0.25]
        return min(misses), -candidate.places.stop, candidate.places.start

    # A plain stretch that was read as the hand or the targets is no answer.
    left = [one for one in candidates if not one.is_plain or words.codes[one.places.start][-1].isdigit()]
    return sorted(left, key=misfit)[:_MOST_TRIED]


def _split_exact_form(message: str, shared: Words) -> tuple[str, Terms] | None:
    """Splits `ANSWER for PUZZLE`, whose puzzle may hold what looks like arithmetic, as `-5` and `no + or -` do."""
    if "for" not in shared.codes or len(message) > 3 * MAX_TEXT:
        return None
    words = Words(message)
    place = words.codes.index("for") if "for" in words.codes else 0
    if not place or not _is_wordless(words, range(place)):
        return None
    answer = words.text.typed[: words.locate([place]).start]
    words.mark(range(place + 1))
    with suppress(InputError):
        if (terms := words.take_terms()).hand and not words.unread():
            return answer, terms
    return None


def _is_wordless(words: Words, places: Sequence[int]) -> bool:
    return not any(words.tokens[place].is_word and words.tokens[place].text != "ans" for place in places)


def _split_message(found: Arithmetic, fits: Fits) -> tuple[Words, Terms, str]:
    """Takes the puzzle from beside the arithmetic. If no word is left, also returns all that is, as the answer."""
    words = found.words.copy()
    sums = [one for one in found.stretches if not one.is_plain] or found.stretches[-1:]
    inside = [place for one in sums for place in one.places]
    words.mark(inside)
    for stretch in sums:  # In `8/(3-8/3) for 24`, the number is a target. In `for 2 days` it is not.
        following = words.codes[stretch.places.stop : stretch.places.stop + 3]
        if following[:1] == ["for"] and (len(following) < 3 or not words.tokens[stretch.places.stop + 2].is_word):
            words.mark([stretch.places.stop], "make")
    words.skip_quantities()
    before = words.copy()
    terms = take_terms_or_doubt(words, fits)
    is_a_hand = terms.hand and (len(terms.hand) >= USUAL_SIZE or fits(terms.hand))
    if not (is_a_hand or terms.is_target_marked or terms.rules is not None or terms.targets == TWENTY_FOUR):
        words, terms = before, Terms(is_doubtful=terms.is_doubtful)
    terms = terms if is_a_hand else terms._replace(hand=None)
    unread = sorted({*words.unread(), *inside})
    if not unread or not _is_wordless(words, unread) or any(_states_its_result(words, one.places) for one in sums):
        return words, terms, ""
    puzzle = [place for place, code in enumerate(words.codes) if code != before.codes[place] or code == "make"]
    emoji = [place for place, token in enumerate(words.tokens) if token.text > "\u2600" and not token.is_word]
    return words, terms, words.without([*puzzle, *emoji])


def _states_its_result(words: Words, places: range) -> bool:
    """Whether arithmetic is followed by its own value in brackets, as in `(75-10)*6 (390)`, which is no product."""
    following = [token.text for token in words.tokens[places.stop : places.stop + 3]]
    with suppress(InputError):
        return following[::2] == ["(", ")"] and str(read_answer(words.quote(places)).value) == following[1]
    return False
