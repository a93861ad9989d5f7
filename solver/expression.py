"""Arithmetic as immutable trees."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from solver.arithmetic import check_size
from solver.operators import COMMUTATIVE, OPERATORS, Level
from solver.rules import CLASSIC, Rules


class Expression:
    """`str()` gives plain ASCII, such as `8/(1-1/5)`, with the fewest brackets that read back as the same tree."""

    __slots__ = ()
    operator: str

    @property
    def operands(self) -> tuple["Expression", ...]:
        return ()

    @property
    def value(self) -> Fraction:
        """The exact value. Raises an ArithmeticError if a step has none, or is irrational or enormous."""
        return OPERATORS[self.operator].apply(*[operand.value for operand in self.operands])

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers as written, from left to right."""
        return tuple([number for operand in self.operands for number in operand.numbers])

    def steps(self) -> Iterator["Operation | Unary"]:
        """Every operation, in the order that a person works them out."""
        found: list[Operation | Unary] = []
        waiting = [self]
        while waiting:
            if isinstance(step := waiting.pop(), (Operation, Unary)):
                found.append(step)
                waiting += step.operands
        return reversed(found)

    def __str__(self) -> str:
        return format_expression(self, pretty=False)


@dataclass(frozen=True, slots=True)
class Number(Expression):
    number: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.number)

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.number,)


@dataclass(frozen=True, slots=True)
class DecimalNumber(Expression):
    text: str  # Such as `.4` or `2.7`. Every digit comes from the hand.

    @property
    def value(self) -> Fraction:
        return Fraction(self.text)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.text.replace(".", "")))


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    operator: str
    left: Expression
    right: Expression

    @property
    def operands(self) -> tuple[Expression, ...]:
        return self.left, self.right

    @property
    def value(self) -> Fraction:
        return check_size(OPERATORS[self.operator].on_fractions(self.left.value, self.right.value))


class ZeroToTheZero(Operation):
    """0^0 in an answer to the Year Game, which counts it as 1. Anywhere else it has no value."""

    __slots__ = ()

    @property
    def value(self) -> Fraction:
        return Fraction(1)


@dataclass(frozen=True, slots=True)
class Unary(Expression):
    operator: str
    operand: Expression

    @property
    def operands(self) -> tuple[Expression, ...]:
        return (self.operand,)


_ZERO = Number(0)
_REGROUPABLE = {("+", "+"), ("+", "-"), ("*", "*"), ("*", "/")}


def make_node(operator: str, *operands: Expression, rules: Rules = CLASSIC) -> Expression:
    if len(operands) == 1:
        return Unary(operator, *operands)
    if operator == "^" and "year" in rules:
        with suppress(ArithmeticError):
            if not any(operand.value for operand in operands):
                return ZeroToTheZero(operator, *operands)
    return Operation(operator, *operands)


def level_of(expression: Expression) -> Level:
    return OPERATORS[expression.operator].level if expression.operands else Level.NUMBER


def format_expression(expression: Expression, *, pretty: bool) -> str:
    if isinstance(expression, Number):
        return str(expression.number)
    if isinstance(expression, DecimalNumber):
        return expression.text
    entry = OPERATORS[expression.operator]
    template = entry.pretty if pretty else entry.ascii
    sides = []
    for position, operand in enumerate(expression.operands):
        text = format_expression(operand, pretty=pretty)
        inner = level_of(operand)
        if inner is Level.ROOT and not pretty:  # sqrt(9) has its own brackets, so sqrt(9)! needs no more.
            inner = Level.NUMBER
        bare = "({})" in template or _can_omit_brackets(inner, entry.level, position, text)
        sides.append(text if bare else f"({text})")
    return template.format(*sides)


def _can_omit_brackets(inner: Level, outer: Level, position: int, text: str) -> bool:
    """Whether an operand can be printed without brackets. `position` is 0 for the first operand.

    Brackets are kept wherever people would disagree without them: (3!)!, √(4!), (√4)^2, 2^(3^2) and 1+(-2).
    """
    if outer <= Level.PRODUCT:
        return inner >= outer if position == 0 else inner > outer and text[0] not in "-−"
    if outer is Level.SIGN:
        return inner > outer
    if outer is Level.POWER and position == 0:
        return inner >= Level.FACTORIAL
    return inner is Level.NUMBER or (inner is Level.ROOT and outer is not Level.FACTORIAL)


def regroup_left(expression: Expression) -> Expression:
    """Regroups a+(b−c) as a+b−c and a×(b÷c) as a×b÷c. This never introduces a negative or fractional step."""
    if isinstance(expression, Unary):
        return Unary(expression.operator, regroup_left(expression.operand))
    if not isinstance(expression, Operation):
        return expression
    left, right = regroup_left(expression.left), regroup_left(expression.right)
    if left is expression.left and isinstance(right, Number):
        return expression
    return _append_operand(expression.operator, left, right)


def _append_operand(operator: str, left: Expression, right: Expression) -> Expression:
    """Builds `left operator right`, moving the terms of `right` onto `left` where that saves brackets."""
    if not isinstance(right, Operation) or (operator, right.operator) not in _REGROUPABLE:
        return Operation(operator, left, right)
    # Under `whole`, 0+(0+1) and 1+(.2+.8) are allowed, and 0+0+1 and 1+.2+.8 are not.
    if left == right.left == _ZERO or isinstance(left, DecimalNumber) or isinstance(right.left, DecimalNumber):
        return Operation(operator, left, right)
    return Operation(right.operator, _append_operand(operator, left, right.left), right.right)


def flatten_terms(expression: Expression, signs: str, *, inverted: bool = False) -> list[tuple[bool, Expression]]:
    """Flattens a sum ("+-") or product ("*/") into its terms, each with whether it is subtracted or divided by."""
    if not isinstance(expression, Operation) or expression.operator not in signs:
        return [(inverted, expression)]
    right = flatten_terms(expression.right, signs, inverted=inverted != (expression.operator == signs[1]))
    return flatten_terms(expression.left, signs, inverted=inverted) + right


def negate(expression: Expression) -> Expression | None:
    """Negates a classic expression by reversing a subtraction: (5−3)×2 becomes (3−5)×2. None if it has none."""
    if not isinstance(expression, Operation):
        return None
    sign, left, right = expression.operator, expression.left, expression.right
    if sign == "-":
        return Operation("-", right, left)
    if opposite := negate(left):
        return Operation("-" if sign == "+" else sign, opposite, right)
    if opposite := negate(right):
        return Operation("-", opposite, left) if sign == "+" else Operation(sign, left, opposite)
    return None


def rearrangements(expression: Expression) -> list[Expression]:
    """Every tree that results from swapping the operands of any + or ×."""
    if isinstance(expression, Unary):
        return [Unary(expression.operator, operand) for operand in rearrangements(expression.operand)]
    if not isinstance(expression, Operation):
        return [expression]
    rights = rearrangements(expression.right)
    sides = [(left, right) for left in rearrangements(expression.left) for right in rights]
    if expression.operator in COMMUTATIVE:
        sides += [(right, left) for left, right in sides]
    return [Operation(expression.operator, left, right) for left, right in sides]
