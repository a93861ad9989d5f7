"""Works out which puzzles an answer may be for, from its message and that message's context."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from bot.reading.referee.mentions import Source, as_number
from bot.reading.referee.rulings import Scene
from solver import CARDS, CLASSIC, DEFAULT_TARGET, Answer, Hand, InputError, Problem, Puzzle, Rules, read_answer

USUAL_SIZE = 4
_CARDS_TARGET = 24
_YEARS = range(1950, 2050)
_COUNTDOWN_TILES = 6


class PuzzleGuess(NamedTuple):
    """A puzzle that an answer may be for, and which parts of that puzzle were named rather than guessed."""

    puzzle: Puzzle
    target_named: bool = True
    hand_named: bool = True  # If no hand was named, the answer's own numbers are the hand.
    rules_guessed: bool = False  # The puzzle looks like Countdown, but nobody said so.


def read_before_rules(text: str) -> Answer:
    """Reads an answer whose puzzle is not known yet, and so might allow decimals."""
    try:
        return read_answer(text)
    except InputError as error:
        if error.problem is not Problem.NOT_WHOLE:
            raise
    return read_answer(text, rules="decimals")


def count_overlap(answer: Answer, hand: Hand) -> tuple[int, int]:
    """Counts an answer's numbers that are in a hand, and those that are not. Digits may be joined."""
    written, left = Counter(answer.numbers), Counter(hand)
    others, foreign = written - left, 0
    left -= written
    for number in others.elements():
        digits = Counter(map(int, str(number)))
        if digits <= left:
            left -= digits
        else:
            foreign += 1
    return len(hand) - left.total(), foreign


def fits(answer: Answer, hand: Hand) -> bool:
    """Whether an answer uses exactly a hand's numbers or, for Countdown tiles, some of them."""
    return answer.uses(hand) or (len(hand) == _COUNTDOWN_TILES and max(hand) > 9 and not count_overlap(answer, hand)[1])


def is_near(answer: Answer, hand: Hand) -> bool:
    """Whether an answer uses the hand with some numbers left out, or with one number wrong."""
    shared, foreign = count_overlap(answer, hand)
    return (shared >= 2 and not foreign) or (foreign == 1 and shared >= 3)


@dataclass(frozen=True, slots=True)
class Sources:
    """The message with the answer, and the other messages that may name its puzzle."""

    scene: Scene
    own: Source
    asker: Source  # This was typed after the command, if the answer is someone else's or has a "for" part.
    parent: Source
    is_bare: bool = False  # The message is nothing but arithmetic.

    @property
    def in_order_of_authority(self) -> tuple[Source, ...]:
        return self.asker, self.own, self.parent

    @property
    def hand_size(self) -> int:
        """How many numbers a whole answer is likely to have."""
        if self.scene.puzzle:
            return len(self.scene.puzzle.numbers)
        named = [hand for source in self.in_order_of_authority for hand in source.plain_hands]
        return len(named[0]) if named else max([USUAL_SIZE, *(len(game.numbers) for game in self.scene.games)])

    def guess_puzzles(self, answer: Answer) -> list[PuzzleGuess]:
        """Returns every puzzle that an answer may be for, the likeliest first."""
        if self.scene.puzzle:
            return [PuzzleGuess(self.scene.puzzle)]
        found = (guess for hand in self._guess_hands(answer) for guess in self._guess_for_hand(hand, answer))
        return list(dict.fromkeys(found))

    def about(self, hand: Hand) -> list[Source]:
        """Returns the sources that may be about a hand. A parent about another hand, or about none, is left out."""
        parent = self.parent
        names_others = parent.plain_hands and not _names_hand(parent, hand)
        says_nothing = not (parent.hands or parent.numbers or parent.may_name_rules or parent.is_too_much)
        is_silent = says_nothing and parent.rules is None and parent.doubtful_rules is None
        return [self.asker, self.own] if names_others or is_silent else [self.asker, self.own, parent]

    def rules_are_known(self, hand: Hand) -> bool:
        """Whether no unread word beside the puzzle may be a rule. Words beside only the answer are not rules."""
        setters = [one for one in self.about(hand) if one is not self.own or _names_hand(one, hand)]
        return bool(self.scene.puzzle) or not any(source.may_name_rules for source in setters)

    def _guess_hands(self, answer: Answer) -> list[Hand | None]:
        """Returns the hands that an answer may be for, the likeliest first. None stands for its own numbers."""
        sources = (self.asker,) if self.asker.plain_hands else self.in_order_of_authority
        named = [hand for source in sources for hand in source.hands if not _is_the_result(hand, answer, source)]
        plain = [hand for source in sources for hand in source.plain_hands if hand in named]
        near = [hand for hand in named if is_near(answer, hand) and (hand in plain or len(answer.numbers) <= len(hand))]
        if fitting := [hand for hand in named if fits(answer, hand)]:
            # The message that set the hand also decides its order.
            setter = [hand for hand in fitting if sorted(hand) == sorted(fitting[0])][-1]
            return [setter, *[hand for hand in near if hand in plain and not fits(answer, hand)][:1]]
        if near:
            nearest = max(near, key=lambda hand: (hand in plain, count_overlap(answer, hand)[0]))
            may_be_year = as_number(nearest) in _YEARS and not any(source.is_exact for source in sources)
            return [nearest, None] if may_be_year and len(answer.numbers) == USUAL_SIZE else [nearest]
        games = [game.numbers for game in self.scene.games]
        if not self.asker.plain_hands and (playing := [hand for hand in games if fits(answer, hand)]):
            return [playing[0]]
        if plain:
            setter_source = next(source for source in sources if plain[0] in source.plain_hands)
            if setter_source.is_exact or len(answer.numbers) < USUAL_SIZE:
                return [plain[0]]
            return [None, plain[0]] if setter_source is self.own else [plain[0], None]
        return self._guess_from_near_games(answer)

    def _guess_from_near_games(self, answer: Answer) -> list[Hand | None]:
        """Returns the hand of a live game that the answer nearly uses, and None for the answer's own numbers.

        A daily is always open, and many unrelated answers differ from its hand by one number, so a near match is not
        trusted alone.
        """
        for game in self.scene.games:
            shared, foreign = count_overlap(answer, game.numbers)
            if not is_near(answer, game.numbers) or answer.claim not in (None, game.target):
                continue
            if shared >= 3 and (not foreign or len(game.numbers) > USUAL_SIZE):
                return [game.numbers]
            is_whole = len(answer.numbers) == USUAL_SIZE and game.target == DEFAULT_TARGET
            return [None, game.numbers] if is_whole else [game.numbers, None]
        return [None]

    def _guess_for_hand(self, named: Hand | None, answer: Answer) -> Iterator[PuzzleGuess]:
        about = self.about(named or answer.numbers)
        game = next((game for game in self.scene.games if named and sorted(game.numbers) == sorted(named)), None)
        targets, target_named = self._guess_targets(about, named, answer, game)
        for target in targets:
            is_the_game = game and (game.target == target or not target_named)
            usual = game.rules if game and is_the_game else self.scene.rules
            is_set = bool(game or (named and _names_hand(self.parent, named)))
            for rules in self._guess_rules(about, usual, is_set=is_set):
                hand = named or _hand_from_answer(answer, rules)
                yield PuzzleGuess(Puzzle(hand, target, rules | self.scene.added_rules), target_named, bool(named))

    def _guess_rules(self, about: list[Source], usual: Rules, *, is_set: bool) -> list[Rules]:
        """Returns the rules that may apply. If someone else set the puzzle, the answer's own rules come last."""
        setters = [source for source in about if not (is_set and source is self.own)]
        named = [source.rules for source in setters if source.rules is not None]
        if not named:
            rules = usual
        elif named[0]:
            rules = reduce(or_, named)
        else:
            rules = CLASSIC
        doubtful = [source.doubtful_rules or CLASSIC for source in setters]
        wished = (self.own.rules or self.own.doubtful_rules or CLASSIC) if is_set else CLASSIC
        widest = reduce(or_, doubtful, rules)
        return list(dict.fromkeys([widest, rules, widest | wished]))

    def _guess_targets(
        self, about: list[Source], hand: Hand | None, answer: Answer, game: Puzzle | None
    ) -> tuple[list[int | None], bool]:
        """Returns the targets that may be meant, and whether the first was named. None is the rules' default."""
        value = answer.value
        spans = self.asker.targets or [span for source in about for span in source.targets]
        if spans:
            named = list(dict.fromkeys(_pick_target(span, answer) for span in spans))
            return [*sorted(named, key=lambda target: target != value)], True
        possible = [number for source in about for number in _possible_targets(source, hand, answer, self.own)]
        is_set_by_others = set(possible) == {value} and any(
            value in one.numbers for one in about if one is not self.own
        )
        if is_set_by_others or (value == _CARDS_TARGET and possible == [value]):
            return [*possible[:1]], True
        usual = game.target if game else None
        has_cards = any(source.has_cards for source in about) or any(literal in CARDS for literal in answer.literals)
        if not game and has_cards and value != DEFAULT_TARGET:
            usual = _CARDS_TARGET
        elif not game and answer.claim is not None and not (hand and _names_hand(self.parent, hand)):
            # If nobody else set the hand, a claimed result is the target when it is 24 or the message says nothing
            # else.
            is_all_said = not hand and answer.claim == value and self.is_bare
            usual = answer.claim if answer.claim == _CARDS_TARGET or is_all_said else None
        if value == _CARDS_TARGET and usual is None and answer.claim is None:
            possible.append(_CARDS_TARGET)
        likely = {_CARDS_TARGET, *(number for source in about for number in source.likely_targets)}
        likeliest = [number for number in possible if number in likely or (number == value and number > 9)]
        likeliest.sort(key=lambda target: target != value)
        return [*dict.fromkeys([*likeliest[:1], usual, *possible[:2]])], False


def _names_hand(source: Source, hand: Hand) -> bool:
    return sorted(hand) in map(sorted, source.hands)


def _is_the_result(hand: Hand, answer: Answer, source: Source) -> bool:
    """Whether a number that could be a hand is what the answer makes, as the 126 of "21*6 for 126" is."""
    if source.is_exact and source.targets:
        return False
    return answer.value == as_number(hand) and (hand not in source.plain_hands or not answer.uses(hand))


def _possible_targets(source: Source, hand: Hand | None, answer: Answer, own: Source) -> list[int]:
    """Returns a source's numbers that may be the target.

    Any number that comes with a puzzle may be. In the answer's own message, only 24, a likely target or the answer's
    value may be.
    """
    numbers = [number for number in source.numbers if not hand or sorted(str(number)) != sorted(str(as_number(hand)))]
    return [
        number
        for number in dict.fromkeys(numbers)
        if number in (answer.value, _CARDS_TARGET, *source.likely_targets)
        or (source is not own and 10 <= number < 1000)
    ]


def _hand_from_answer(answer: Answer, rules: Rules) -> Hand:
    """Returns the answer's numbers as a hand. They are sorted unless order matters, since their order is a hint."""
    numbers = tuple(map(int, "".join(map(str, answer.numbers)))) if "joins" in rules else answer.numbers
    return numbers if rules.ordered else tuple(sorted(numbers))


def _pick_target(targets: range, answer: Answer) -> int:
    """Returns the target in a range that an answer should be judged against."""
    wanted = (answer.value, answer.claim, DEFAULT_TARGET, targets[0])
    return next(int(one) for one in wanted if one is not None and one == int(one) and int(one) in targets)


def may_be_countdown(guess: PuzzleGuess) -> bool:
    """Whether the puzzle has six numbers, a target of three digits, and no rules."""
    puzzle = guess.puzzle
    return len(puzzle.numbers) == _COUNTDOWN_TILES and 100 <= puzzle.target <= 999 and not puzzle.rules
