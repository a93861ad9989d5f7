"""The one table of operators: how each is worked out, written and turned on."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction

from solver import arithmetic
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
    apply: Callable[..., Fraction]
    rule: str = ""  # The rule word that turns it on. A classic operator has none, and `no +` turns it off.
    commutative: bool = False

    @property
    def operands(self) -> int:
        return self.ascii.count("{}")

    def is_allowed(self, rules: Rules) -> bool:
        return self.rule in rules if self.rule else f"no {self.name}" not in rules


OPERATORS = {
    entry.name: entry
    for entry in [
        Operator("+", "+", "{}+{}", "{} + {}", Level.SUM, operator.add, commutative=True),
        Operator("-", "-", "{}-{}", "{} − {}", Level.SUM, operator.sub),
        Operator("*", "*", "{}*{}", "{} × {}", Level.PRODUCT, operator.mul, commutative=True),
        Operator("/", "/", "{}/{}", "{} ÷ {}", Level.PRODUCT, operator.truediv),
        Operator("^", "^", "{}^{}", "{}^{}", Level.POWER, arithmetic.power, "powers"),
        Operator("sqrt", "r", "sqrt({})", "√{}", Level.ROOT, arithmetic.square_root, "roots"),
        Operator("!", "!", "{}!", "{}!", Level.FACTORIAL, arithmetic.factorial, "factorials"),
        Operator("neg", "n", "-{}", "−{}", Level.SIGN, operator.neg, "minus"),
    ]
}
CLASSIC_OPERATORS = "".join(name for name, entry in OPERATORS.items() if not entry.rule)
COMMUTATIVE = "".join(name for name, entry in OPERATORS.items() if entry.commutative)
