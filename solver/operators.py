"""The one table of operators: how each is written, turned on, worked out and searched."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction

from solver import arithmetic, ratios
from solver.folding import fold
from solver.rules import Rules


class Level(IntEnum):
    """How tightly an operator holds its operands."""

    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ROOT = auto()
    FACTORIAL = auto()
    NUMBER = auto()


@dataclass(frozen=True, slots=True)
class Operator:
    name: str  # What a node holds as its `operator`.
    code: str  # One character, for an expression's code.
    ascii: str  # A `{}` stands for each operand.
    pretty: str
    level: Level
    function: Callable[..., Fraction]
    moves: ratios.Moves
    rule: str = ""  # The rule word that turns it on. A classic operator has none, and `no +` turns it off.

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
        return arithmetic.bounded(self.function(*operands))

    def is_allowed(self, rules: Rules) -> bool:
        return self.rule in rules if self.rule else f"no {self.name}" not in rules


OPERATORS = {
    entry.name: entry
    for entry in [
        Operator("+", "+", "{}+{}", "{} + {}", Level.SUM, operator.add, ratios.ADDITION),
        Operator("-", "-", "{}-{}", "{} − {}", Level.SUM, operator.sub, ratios.SUBTRACTION),
        Operator("*", "*", "{}*{}", "{} × {}", Level.PRODUCT, operator.mul, ratios.MULTIPLICATION),
        Operator("/", "/", "{}/{}", "{} ÷ {}", Level.PRODUCT, operator.truediv, ratios.DIVISION),
        Operator("^", "^", "{}^{}", "{}^{}", Level.POWER, arithmetic.power, ratios.POWER, "powers"),
        Operator("sqrt", "r", "sqrt({})", "√{}", Level.ROOT, arithmetic.square_root, ratios.SQUARE_ROOT, "roots"),
        Operator("!", "!", "{}!", "{}!", Level.FACTORIAL, arithmetic.factorial, ratios.FACTORIAL, "factorials"),
        Operator("neg", "n", "-{}", "−{}", Level.SIGN, operator.neg, ratios.NEGATION, "minus"),
    ]
}
CLASSIC_OPERATORS = "".join(name for name, entry in OPERATORS.items() if not entry.rule)
COMMUTATIVE = "".join(name for name, entry in OPERATORS.items() if entry.commutative)
