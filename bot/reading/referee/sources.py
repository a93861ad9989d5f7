"""Works out which puzzles an answer may be for, from what each source names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bot.reading.referee.mentions import NamedHand, Standing
from bot.reading.referee.message import Naming
from solver import DEFAULT_TARGET, Hand, Puzzle, Rules

USUAL_SIZE = 4


class Offer(NamedTuple):
    """What matters about an answer in finding its puzzle."""

    literals: Sequence[str]
    value: Fraction | None
    claim: int | None

    def uses(self, hand: Hand) -> bool:
        """Whether it has just the hand's digits, even if it joins them."""
        return sorted("".join(self.literals)) == sorted("".join(map(str, hand)))

    def overlap(self, hand: Hand) -> tuple[int, int]:
        """How many of its numbers are in the hand, and how many are not."""
        numbers = Counter("".join(self.literals) if max(hand) < 10 else self.literals)
        shared = (numbers & Counter(map(str, hand))).total()
        return shared, numbers.total() - shared

    def is_near(self, hand: Hand) -> bool:
        """Whether it is the hand with some numbers left out, or with one slipped."""
        shared, strangers = self.overlap(hand)
        return (
            self.uses(hand) or (shared >= 2 and not strangers) or (strangers == 1 and shared >= max(len(hand) - 1, 3))
        )


class Setting(NamedTuple):
    puzzle: Puzzle
    target_named: bool = True
    hand_named: bool = True


@dataclass(frozen=True, slots=True)
class Sources:
    namings: tuple[Naming, ...]  # The one with most authority first.
    games: tuple[Puzzle, ...]
    fixed: Puzzle | None
    rules: Rules
    in_worker: bool = False

    @property
    def size(self) -> int:
        """How many numbers a whole answer is likely to have."""
        if self.fixed:
            return len(self.fixed.numbers)
        named = (hand.numbers for naming in self.namings for hand in naming.hands if hand.standing is Standing.NAMED)
        return len(next(named, ())) or max([USUAL_SIZE, *(len(game.numbers) for game in self.games)])

    def settings(self, offer: Offer) -> list[Setting]:
        """Every puzzle that the answer could sensibly be for, the likeliest first."""
        if self.fixed:
            return [Setting(self.fixed)]
        found: list[Setting] = []
        for naming in self.namings:
            sure, doubtful = _hands(naming, offer)
            for hand in sure or doubtful:
                found += self._settings(hand.numbers, offer)
            if sure:
                return found
        games, is_sure = self._games(offer)
        for game in games:
            found += self._settings(game.numbers, offer)
        if not is_sure:
            own = tuple(int(literal) for literal in offer.literals if literal.isdigit())
            found += [setting._replace(hand_named=False) for setting in self._settings(own, offer, is_own=True)]
        return found

    def _games(self, offer: Offer) -> tuple[list[Puzzle], bool]:
        """The games that the answer may be for, and whether it surely is. The daily is always there to be mistaken."""
        if exact := [game for game in self.games if offer.uses(game.numbers)]:
            return exact[:1], True
        games = [game for game in self.games if offer.claim in (None, game.target)]
        for game in games:
            shared, strangers = offer.overlap(game.numbers)
            if shared >= 3 and (not strangers or (strangers == 1 and len(game.numbers) > USUAL_SIZE)):
                return [game], True
        return [game for game in games if offer.is_near(game.numbers) or len(offer.literals) < 3], False

    def _settings(self, hand: Hand, offer: Offer, *, is_own: bool = False) -> Iterator[Setting]:
        about = [naming for naming in self.namings if _is_about(naming, hand, offer)]
        game = next((game for game in self.games if sorted(game.numbers) == sorted(hand)), None)
        usual = next((naming.rules for naming in about if naming.rules is not None), game.rules if game else self.rules)
        doubtful = [naming.doubtful_rules for naming in about if naming.doubtful_rules is not None]
        named, possible = _targets(about, hand, offer)
        mentions = [other for naming in about for other in naming.hands if sorted(other.numbers) == sorted(hand)]
        # A claim is the aim only where nobody else has set this hand.
        is_unset = is_own or (not game and all(other.follows_claim for other in mentions))
        for rules in [usual, *doubtful[:1]]:
            numbers = _own_hand(hand, rules) if is_own else hand
            if not named:
                is_aim = is_unset and not any(naming.falls_short for naming in about)
                target = offer.claim if is_aim else game.target if game else None
                yield Setting(Puzzle(numbers, target, rules), target_named=False)
            yield from (Setting(Puzzle(numbers, target, rules)) for target in named + possible)


def _own_hand(written: Hand, rules: Rules) -> Hand:
    """The hand of an answer that names none. Unless the rules fix the order, that would be a spoiler."""
    numbers = tuple(map(int, "".join(map(str, written)))) if "joins" in rules else written
    return numbers if rules.ordered else tuple(sorted(numbers))


def _hands(naming: Naming, offer: Offer) -> tuple[list[NamedHand], list[NamedHand]]:
    """The hands that a source surely names for this answer, and those that it may."""
    hands = [hand for hand in naming.hands if not _is_the_result(hand, offer)]
    if exact := [hand for hand in hands if offer.uses(hand.numbers)]:
        best = max(exact, key=lambda hand: (hand.attached, hand.standing))
        rivals = [hand for hand in hands if hand.standing and hand.attached and hand not in exact]
        if not best.attached or not best.standing:
            rivals += [hand for hand in hands if hand.standing is Standing.NAMED and not best.standing]
            return [*rivals[:2], best], []
        return [best], []
    near = [hand for hand in hands if offer.is_near(hand.numbers)]
    sure = [hand for hand in near if hand.standing or offer.overlap(hand.numbers) == (3, 0)]
    enough = Standing.NAMED if len(offer.literals) > 2 else Standing.POSSIBLE  # Two numbers are hardly a hand.
    sure = sure or [hand for hand in hands if hand.standing >= enough]
    # Three digits seldom are a hand, but beside an answer of three numbers they may be.
    aims = {target.start for target in naming.targets if target.standing}
    alike = [hand for hand in hands if len(hand.numbers) == len(offer.literals) == 3 and hand.start not in aims]
    doubtful = near or [hand for hand in hands if hand.standing or hand in alike]
    return sorted(sure, key=lambda hand: not hand.attached)[:1], doubtful[:2]


def _is_the_result(hand: NamedHand, offer: Offer) -> bool:
    """Whether a number that could be a hand is what the answer makes, as in `25*40 for 1000` or `21*6 for 126`."""
    is_a_ticket = len(hand.numbers) >= USUAL_SIZE and offer.uses(hand.numbers)
    return not (hand.targets or is_a_ticket) and str(offer.value) == "".join(map(str, hand.numbers))


def _is_about(naming: Naming, hand: Hand, offer: Offer) -> bool:
    """Whether a source's targets and rules apply to a hand: it names that hand, or no other."""
    named = [sorted(other.numbers) for other in _hands(naming, offer)[0]]
    return not named or sorted(hand) in named


def _targets(about: list[Naming], hand: Hand, offer: Offer) -> tuple[list[int], list[int]]:
    """The targets that the first source to name any names, and others that may be meant."""
    possible: list[int] = []
    for naming in about:
        own = [other.targets for other in naming.hands if other.targets and sorted(other.numbers) == sorted(hand)]
        if own:
            named = [_in_range(targets, offer) for targets in own]
            # "I made 9 with 2567, but who can get 10?"
            possible += [target.number for target in naming.targets if target.number == offer.value == DEFAULT_TARGET][
                :1
            ]
            return [target for target in named if target == offer.claim][:1] or named[:3], possible
        free = [target for target in naming.targets if not _is_a_hand(target.number, hand, offer)]
        named = [target.number for target in free if target.standing is Standing.NAMED]
        if named := named or [target.number for target in free if _speaks_for_itself(target.number, offer)]:
            if offer.claim is not None and offer.claim == offer.value:  # "I can't make 24, but 1+2+3+4=10."
                return ([offer.claim], []) if offer.claim in named else (named[:3], [offer.claim])
            return named[:3], possible
        if offer.claim is None:
            likely = [target.number for target in free if target.standing or target.number == offer.value]
            possible += (likely + [target.number for target in free if target.unexplained])[:2]
    return [], possible


def _is_a_hand(number: int, hand: Hand, offer: Offer) -> bool:
    """Whether a number that could be a target is the hand, or the answer's own numbers, run together."""
    digits = tuple(map(int, str(abs(number))))
    return (offer.uses(digits) or digits == hand) and (number != offer.value or len(digits) >= USUAL_SIZE)


def _speaks_for_itself(number: int, offer: Offer) -> bool:
    """Beside an answer that makes it, 24 or a large number is no coincidence."""
    return number == offer.value and (number == 24 or number >= 100)


def _in_range(targets: range, offer: Offer) -> int:
    if offer.value is not None and offer.value.denominator == 1 and int(offer.value) in targets:
        return int(offer.value)
    return next(
        target for target in (offer.claim, DEFAULT_TARGET, targets[0]) if target is not None and target in targets
    )
