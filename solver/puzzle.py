"""A puzzle, and the limits on its numbers and target."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import index
from string import ascii_lowercase, digits

from solver.errors import InputError, Problem
from solver.rules import CLASSIC, EVERY_RULE, Rules

Hand = tuple[int, ...]

DEFAULT_TARGET = 10
MAX_TO_SOLVE = 10
MAX_TO_HINT = 6
MAX_TO_COUNT = 6
MAX_TO_RATE = 5
MAX_NUMBER = 9_999
MAX_TARGET = 999_999_999
MAX_TARGETS = 100
MAX_TARGETS_TO_REACH = 10_000
SECONDS = 10.0
CARDS = {"a": 1, "j": 11, "q": 12, "k": 13}
_BASE_36 = digits + ascii_lowercase


@dataclass(frozen=True, slots=True, init=False)
class Puzzle:
    numbers: Hand
    target: int
    rules: Rules

    def __init__(
        self, numbers: Iterable[int], target: int | None = None, rules: Rules | str = CLASSIC, *, ordered: bool = False
    ) -> None:
        """The target defaults to that of the rules: 10, or 100 for Hectoc and komachi."""
        rules = Rules.of(rules) | "in order" if ordered else Rules.of(rules)
        object.__setattr__(self, "numbers", _to_hand(numbers))
        object.__setattr__(self, "target", rules.default_target if target is None else index(target))
        object.__setattr__(self, "rules", rules)

    @property
    def ordered(self) -> bool:
        return self.rules.ordered

    @property
    def key(self) -> "Puzzle":
        """This puzzle with its numbers sorted, unless their order matters. Equal keys mean the same puzzle."""
        numbers = self.numbers if self.ordered else tuple(sorted(self.numbers))
        return self if numbers == self.numbers else Puzzle(numbers, self.target, self.rules)

    @property
    def search_key(self) -> "Puzzle":
        """Like `key`, but puzzles with equal search keys also get the same solution."""
        return self if self.rules.minds_order else self.key

    @property
    def code(self) -> str:
        """The puzzle encoded for storage. Within the limits, the code is at most 52 characters of `0-9 a-z . -`."""
        return ".".join(map(_to_base_36, (self.rules.bits, self.target, *self.numbers)))

    @staticmethod
    def from_code(code: str) -> "Puzzle":
        try:
            bits, target, *numbers = (int(part, 36) for part in code.split("."))
        except ValueError:
            raise InputError(Problem.UNEXPECTED, 0, code) from None
        if not 0 <= bits <= EVERY_RULE.bits:
            raise InputError(Problem.UNEXPECTED, 0, code)
        return Puzzle(checked_hand(numbers, MAX_TO_SOLVE, ordered=True), checked_target(target), Rules(bits))

    def __str__(self) -> str:
        """The form that `read_puzzle` reads back."""
        just = ["just"] if len(self.numbers) == 1 else []  # A bare 12 is the hand 1 2.
        return " ".join([str(self.target), "with", *just, *map(str, self.numbers), *self.rules.words])


def _to_base_36(number: int) -> str:
    if number < 0:
        return "-" + _to_base_36(-number)
    return (_to_base_36(number // 36) if number >= 36 else "") + _BASE_36[number % 36]


def _to_hand(numbers: Iterable[int]) -> Hand:
    if isinstance(numbers, str):
        raise TypeError(f"numbers must be integers, such as [3, 4, 7, 8]; read_puzzle({numbers!r}) reads text")
    return tuple(map(index, numbers))


def checked_target(target: int) -> int:
    if abs(index(target)) > MAX_TARGET:
        raise InputError(Problem.TARGET_OUT_OF_RANGE, limit=MAX_TARGET)
    return index(target)


def checked_hand(numbers: Iterable[int], most: int, *, ordered: bool) -> Hand:
    """Returns the hand, sorted unless `ordered`. Raises InputError for over `most` numbers, or one out of range."""
    hand = _to_hand(numbers)
    if not hand:
        raise InputError(Problem.NO_NUMBERS)
    if len(hand) > most:
        raise InputError(Problem.TOO_MANY_NUMBERS, limit=most)
    if min(hand) < 0 or max(hand) > MAX_NUMBER:
        raise InputError(Problem.NUMBER_OUT_OF_RANGE, limit=MAX_NUMBER)
    return hand if ordered else tuple(sorted(hand))


def build_puzzle(
    numbers: Iterable[int] | Puzzle,
    target: int | None,
    rules: Rules | str,
    ordered: bool,
    max_numbers: int | Callable[[Rules], int],
) -> Puzzle:
    """Validates the arguments of a public function. The numbers come back sorted, unless their order matters.

    Beside a `Puzzle`, a target replaces the puzzle's own, and rules add to its own.
    """
    rules = Rules.of(rules)
    if isinstance(numbers, Puzzle):
        rules |= numbers.rules
        target = numbers.target if target is None else target
        numbers = numbers.numbers
    if ordered:
        rules |= "in order"
    rules.require_compatible()
    most = max_numbers if isinstance(max_numbers, int) else max_numbers(rules)
    hand = checked_hand(numbers, most, ordered=rules.minds_order)
    return Puzzle(hand, None if target is None else checked_target(target), rules)


def max_to_count(rules: Rules) -> int:
    """The most numbers for hints, ways and counts. One line in order has few enough solutions for any hand."""
    return MAX_TO_SOLVE if rules.is_line and rules.ordered else MAX_TO_COUNT
