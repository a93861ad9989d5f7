"""The definition of an operator: how it is written, enabled, evaluated and searched."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from solver.arithmetic import Undecided, check_size
from solver.folding import fold
from solver.intervals import Real
from solver.ratios import Moves


class Level(IntEnum):
    """Operator precedence, from the loosest to the tightest."""

    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ROOT = auto()
    FACTORIAL = auto()
    NUMBER = auto()


class Rule(NamedTuple):
    """One house rule. The tables in `solver/words` hold its names."""

    word: str  # The canonical name. A word that begins with "no " is a ban.
    bit: int  # The rule's position in `Rules.bits`, which is stored. A new rule takes the next free position.
    growth: float = 1  # The rule multiplies a search's time by this, once for each number in the hand.

    @property
    def is_ban(self) -> bool:
        return self.word.startswith("no ")


def _raise_undecided(*operands: Real) -> Real:
    raise Undecided


@dataclass(frozen=True, slots=True)
class Operator:
    name: str  # The value of `Expression.operator`.
    code: str  # The character that stands for the operator in `expression_code`.
    ascii: str  # A `{}` stands for each operand.
    pretty: str
    level: Level
    switch: Rule  # The rule that enables the operator or, for a classic operator, bans it.
    on_fractions: Callable[..., Fraction]  # Raises Undefined, Irrational or Enormous if there is no exact value.
    moves: Moves
    on_reals: Callable[..., Real] = _raise_undecided

    @property
    def rule(self) -> str:
        """The word of the rule that enables this operator, or "" for a classic operator."""
        return "" if self.switch.is_ban else self.switch.word

    @property
    def operands(self) -> int:
        return len(self.moves.backward)

    @property
    def commutative(self) -> bool:
        """An operator declares itself commutative by giving the same inverse for both operands."""
        return self.operands > len(set(self.moves.backward))

    @property
    def sign(self) -> str:
        """The symbol that people see, such as `×`."""
        return self.pretty.replace("{}", "").strip()

    @property
    def spellings(self) -> tuple[str, str]:
        """The operator's ASCII and pretty symbols after folding, such as `sqrt` and `√`."""
        return self.ascii.replace("{}", "").strip("()"), fold(self.sign)

    def apply(self, *operands: Fraction) -> Fraction:
        """Raises an ArithmeticError if the result is undefined, irrational or enormous."""
        return check_size(self.on_fractions(*operands))

    def is_allowed(self, rules: Container[str]) -> bool:
        return (self.switch.word in rules) != self.switch.is_ban
