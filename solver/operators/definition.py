"""What an operator is made of: how it is written, turned on, worked out and searched."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from solver.arithmetic import Undecided, bounded
from solver.folding import fold
from solver.intervals import Real
from solver.ratios import Moves


class Level(IntEnum):
    """How tightly an operator holds its operands."""

    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ROOT = auto()
    FACTORIAL = auto()
    NUMBER = auto()


class Rule(NamedTuple):
    """One house rule, and how people type it in English and Japanese."""

    word: str  # One that begins with "no " is a ban, and its `names` are those of what it bans.
    place: int  # Of its bit, which is stored. A new rule takes the next one.
    names: str
    signs: str = ""  # These are the rule only where they have nothing to work on.
    growth: float = 1  # What it multiplies a search's time by, for each number in the hand.

    @property
    def is_ban(self) -> bool:
        return self.word.startswith("no ")


def _undecided(*operands: Real) -> Real:
    raise Undecided


@dataclass(frozen=True, slots=True)
class Operator:
    name: str  # What a node holds as its `operator`.
    code: str  # One character, for an expression's code.
    ascii: str  # A `{}` stands for each operand.
    pretty: str
    level: Level
    switch: Rule  # Turns it on or, if it is classic, off.
    on_fractions: Callable[..., Fraction]  # Raises Undefined, Irrational or Enormous where there is no such value.
    moves: Moves
    on_reals: Callable[..., Real] = _undecided

    @property
    def rule(self) -> str:
        """The word that turns it on. A classic operator has none."""
        return "" if self.switch.is_ban else self.switch.word

    @property
    def operands(self) -> int:
        return len(self.moves.backward)

    @property
    def commutative(self) -> bool:
        return self.operands > len(set(self.moves.backward))

    @property
    def sign(self) -> str:
        """As people see it, without its operands."""
        return self.pretty.replace("{}", "").strip()

    @property
    def spellings(self) -> tuple[str, str]:
        """Each way in which it is printed, folded: `sqrt` and `√`."""
        return self.ascii.replace("{}", "").strip("()"), fold(self.sign)

    def apply(self, *operands: Fraction) -> Fraction:
        """Raises an ArithmeticError if the result is undefined, irrational or enormous."""
        return bounded(self.on_fractions(*operands))

    def is_allowed(self, rules: Container[str]) -> bool:
        return (self.switch.word in rules) != self.switch.is_ban
