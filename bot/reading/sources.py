"""Works out which puzzle an answer is for, from the texts around it and the games in play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from bot.reading.arithmetic import digits_of, find_arithmetic
from bot.reading.puzzles import Posed
from bot.reading.rulings import Basis, Scene, is_near, uses_hand
from bot.reading.text import Words
from bot.reading.words import command_names
from solver import (
    DEFAULT_TARGET,
    MAX_TEXT,
    UNKNOWN,
    Answer,
    Hand,
    InputError,
    Puzzle,
    Rules,
    Terms,
    TokenType,
    read_answer,
)

USUAL_SIZE = 4
TWENTY_FOUR = range(24, 25)  # The number 24 names a game, so it is a target even with no word to say so.

Fits = Callable[[Hand], bool]  # Whether the message's arithmetic has all the digits of a hand.


@dataclass(frozen=True, eq=False)
class Source:
    """What one text says of the puzzle."""

    terms: Terms
    is_exact: bool = True  # No word was skipped.

    def has_hand_of(self, other: "Source | None") -> bool:
        return other is not None and sorted(self.terms.hand or ()) == sorted(other.terms.hand or ())


class Sources(NamedTuple):
    asked: Source  # What the person who asks for the check typed.
    parent: Source  # The message that the answer replies to.
    own: Source  # The answer's own message.
    fits: Fits

    @property
    def in_order(self) -> list[Source]:
        """The sources by rank. An exact form names its own puzzle, whatever it replies to."""
        own = self.own.terms
        only_repeats_hand = self.own.has_hand_of(self.parent) and own.targets is None and own.rules is None
        if self.own.is_exact and own.hand and not only_repeats_hand:
            return [self.asked, self.own, self.parent]
        return [self.asked, self.parent, self.own]

    @property
    def setter(self) -> Source | None:
        """The source of the hand. A hand that was picked out of a sentence gives way to one that fits the answer."""
        setters = [source for source in self.in_order if source.terms.hand]
        if not setters or setters[0] is self.asked or setters[0].is_exact:
            return setters[0] if setters else None
        return next((source for source in setters if self.fits(source.terms.hand or ())), setters[0])

    @property
    def heard(self) -> list[Source]:
        """The sources whose target and rules count. One that speaks of another hand does not."""
        setter, own = self.setter, self.own
        if setter is own and own.is_exact:
            return [self.asked, own]
        heard = [one for one in self.in_order if one is own or one.has_hand_of(setter) or not one.terms.hand]
        # Whoever answers cannot choose the rules or the target of a puzzle that someone else set.
        if setter and setter is not own and own.terms.targets != TWENTY_FOUR:
            heard.remove(own)
        return heard


def take_terms_or_doubt(words: Words, fits: Fits) -> Terms:
    try:
        return words.take_terms(fits=fits)
    except InputError:
        return Terms(is_doubtful=True)


def read_source(said: str | Posed | None, fits: Fits, *, is_asked: bool = False) -> Source:
    """Raises InputError only if the asker gave a puzzle, with no other words, that cannot be read."""
    if isinstance(said, Posed):
        return Source(Terms(said.puzzle.numbers, said.targets, said.puzzle.rules))
    if not said:
        return Source(Terms())
    found = find_arithmetic(said)
    words = found.words.copy()
    exact = Words(said) if len(said) <= MAX_TEXT else words.copy()  # `no + or -:` must not lose its "face".
    _take_command_name(words)
    _take_command_name(exact)
    try:
        if (terms := exact.take_terms(fits=fits)).hand and not exact.unread() and not words.find(r"[0-9] \+ [0-9]"):
            return Source(terms)
    except InputError:
        if is_asked and not any(token.type is TokenType.WORD for token in words.tokens):
            raise
    words.mark((place for one in found.stretches if not one.is_plain for place in one.places), UNKNOWN)
    terms = take_terms_or_doubt(words, fits)
    if terms.hand and len(terms.hand) < USUAL_SIZE and words.unread() and not fits(terms.hand) and not terms.targets:
        terms = terms._replace(hand=None)
    if terms.targets and not (is_asked or terms.hand or terms.is_target_marked or terms.targets == TWENTY_FOUR):
        terms = terms._replace(targets=None)
    return Source(terms, not words.unread())


def _take_command_name(words: Words) -> None:
    """The message that set the puzzle may be a command, such as `!hint 3478`."""
    names = set(command_names().values()) - {"make"}
    words.mark(place for place, token in enumerate(words.tokens[:2]) if token.text in names)


def find_puzzle(written: str, sources: Sources, scene: Scene) -> tuple[Posed, Basis]:
    """Returns the puzzle that an answer is for, and how sure that is."""
    setter, heard = sources.setter, sources.heard
    hand = setter.terms.hand if setter else None
    targets = next((one.terms.targets for one in heard if one.terms.targets), None)
    answer = _read_loosely(written, hand or ())
    named_rules = [one.terms.rules for one in heard if one.terms.rules is not None]
    if hand and not (targets or named_rules) and answer.value == int("".join(map(str, hand))) > 99:
        hand, targets = None, _only(int(answer.value))  # As in `21*6 for 126`.
    game = _find_game(scene, hand, answer, targets)
    rules = reduce(or_, named_rules or [game.rules if game else scene.rules])
    spoken = [sources.own, sources.asked, *(one for one in heard if one.terms != Terms())]
    is_exact = all(one.is_exact for one in spoken)
    if game:
        is_exact = is_exact and bool(hand or digits_of(answer.literals) <= digits_of(game.numbers))
        hand, targets = hand or game.numbers, targets or _only(game.target)
    if not targets and answer.claim in TWENTY_FOUR and setter is not sources.parent:
        targets = TWENTY_FOUR
    if not targets and _may_be_for_another_target(answer):
        is_exact = False
    basis = Basis.EXACT if is_exact and (hand or _is_false(answer)) else Basis.READ
    if not hand:
        hand = _own_hand(answer, rules)
        is_plain = bool(targets) or len(hand) > USUAL_SIZE or max(hand) < 10  # In `11-9/9`, 11 may be two digits.
        is_whole = len(hand) == USUAL_SIZE or (sources.own.is_exact and is_plain)
        basis = basis if is_whole or basis is Basis.EXACT else Basis.PARTIAL
    if any(one.terms.is_doubtful for one in heard):
        basis = Basis.PARTIAL
    is_exact_form = setter is sources.own and sources.own.is_exact
    if not (named_rules or rules or is_exact_form) and _may_be_countdown(answer, hand, targets):
        rules, basis = Rules.of("countdown"), Basis.READ if basis is Basis.EXACT else basis
    return Posed(Puzzle(hand, targets[0] if targets else None, rules), targets[-1] if targets else None), basis


def _only(target: int) -> range:
    return range(target, target + 1)


def _read_loosely(written: str, hand: Hand) -> Answer:
    """Reads an answer whose rules are not known yet, and so might allow decimals."""
    try:
        return read_answer(written, numbers=hand)
    except InputError:
        return read_answer(written, rules="year", numbers=hand)


def _find_game(scene: Scene, hand: Hand | None, answer: Answer, targets: range | None) -> Puzzle | None:
    def is_for(game: Puzzle) -> bool:
        if hand:
            return sorted(hand) == sorted(game.numbers)
        return uses_hand(answer, game) or (game == scene.round and is_near(answer, game))

    return next((game for game in scene.games if is_for(game) and (not targets or game.target in targets)), None)


def _may_be_for_another_target(answer: Answer) -> bool:
    """An answer that truly makes what it claims, or 24, may be for a game that nobody named."""
    return answer.value not in (None, DEFAULT_TARGET) and answer.value in (answer.claim, *TWENTY_FOUR)


def _is_false(answer: Answer) -> bool:
    """Whether the answer states a false equation, which is wrong for every puzzle."""
    return bool(answer.wrong_step) or (answer.value is not None and answer.claim not in (None, answer.value))


def _own_hand(answer: Answer, rules: Rules) -> Hand:
    """Returns the answer's numbers as a hand. They are sorted unless order matters, since their order is a hint."""
    numbers = tuple(map(int, "".join(map(str, answer.numbers)))) if "joins" in rules else answer.numbers
    return numbers if rules.ordered else tuple(sorted(numbers))


def _may_be_countdown(answer: Answer, hand: Hand, targets: range | None) -> bool:
    """Six numbers for a three-digit target are Countdown's, where an answer need not use them all."""
    is_like_it = len(hand) == 6 and targets is not None and len(targets) == 1 and 100 < targets[0] < 1_000
    return is_like_it and not answer.uses(hand)
