"""Arithmetic as immutable trees. There is no leading minus: every operator has two sides."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

APPLY: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
COMMUTATIVE = "+*"
ADDITIVE = "+-"


class Expression(ABC):
    """`str()` gives plain ASCII with the fewest brackets, such as `8/(1-1/5)`."""

    __slots__ = ()

    @property
    @abstractmethod
    def value(self) -> Fraction:
        """The exact value. Raises ZeroDivisionError if there is none."""

    @property
    @abstractmethod
    def numbers(self) -> tuple[int, ...]:
        """The numbers used, from left to right."""

    def steps(self) -> Iterator["Operation"]:
        """Every operation, in the order that a person works them out."""
        if isinstance(self, Operation):
            yield from self.left.steps()
            yield from self.right.steps()
            yield self


@dataclass(frozen=True, slots=True)
class Number(Expression):
    number: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.number)

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.number,)

    def __str__(self) -> str:
        return str(self.number)


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    operator: str
    left: Expression
    right: Expression

    @property
    def value(self) -> Fraction:
        return APPLY[self.operator](self.left.value, self.right.value)

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.left.numbers + self.right.numbers

    def __str__(self) -> str:
        bracket_left, bracket_right = _NEEDS_BRACKETS[self.operator]
        return _side(self.left, bracket_left) + self.operator + _side(self.right, bracket_right)


# For each operator, the operators that need brackets on its left and on its right.
_NEEDS_BRACKETS = {"+": ("", ""), "-": ("", "+-"), "*": ("+-", "+-"), "/": ("+-", "+-*/")}


def _side(side: Expression, bracketed: str) -> str:
    return f"({side})" if isinstance(side, Operation) and side.operator in bracketed else str(side)


def negated(expression: Expression) -> Expression | None:
    """The same numbers with the opposite value, or None if there is no subtraction to turn round."""
    if not isinstance(expression, Operation):
        return None
    sign, left, right = expression.operator, expression.left, expression.right
    if sign == "-":
        return Operation("-", right, left)
    if turned := negated(left):
        return Operation("-" if sign == "+" else sign, turned, right)
    if turned := negated(right):
        return Operation("-", turned, left) if sign == "+" else Operation(sign, left, turned)
    return None


def rearrangements(expression: Expression) -> list[Expression]:
    """Every tree of the same pattern: the sides of each + and × either way round."""
    if not isinstance(expression, Operation):
        return [expression]
    rights = rearrangements(expression.right)
    sides = [(left, right) for left in rearrangements(expression.left) for right in rights]
    if expression.operator in COMMUTATIVE:
        sides += [(right, left) for left, right in sides]
    return [Operation(expression.operator, left, right) for left, right in sides]
