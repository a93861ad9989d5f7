"""Arithmetic as immutable trees."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from solver.operators import COMMUTATIVE, OPERATORS, Level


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
        for operand in self.operands:
            yield from operand.steps()
        if isinstance(self, Operation | Unary):
            yield self

    def __str__(self) -> str:
        return written(self, pretty=False)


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
class Operation(Expression):
    operator: str
    left: Expression
    right: Expression

    @property
    def operands(self) -> tuple[Expression, ...]:
        return self.left, self.right


@dataclass(frozen=True, slots=True)
class Unary(Expression):
    operator: str
    operand: Expression

    @property
    def operands(self) -> tuple[Expression, ...]:
        return (self.operand,)


_NOUGHT = Number(0)
_REGROUPS = {("+", "+"), ("+", "-"), ("*", "*"), ("*", "/")}


def node(operator: str, *operands: Expression) -> Expression:
    return Unary(operator, *operands) if len(operands) == 1 else Operation(operator, *operands)


def level(expression: Expression) -> Level:
    return Level.NUMBER if isinstance(expression, Number) else OPERATORS[expression.operator].level


def written(expression: Expression, *, pretty: bool) -> str:
    if isinstance(expression, Number):
        return str(expression.number)
    entry = OPERATORS[expression.operator]
    form = entry.pretty if pretty else entry.ascii
    sides = []
    for place, operand in enumerate(expression.operands):
        text = written(operand, pretty=pretty)
        inner = Level.NUMBER if level(operand) is Level.ROOT and not pretty else level(operand)  # As in sqrt(9)!.
        bare = "({})" in form or _stands_bare(inner, entry.level, place, text)
        sides.append(text if bare else f"({text})")
    return form.format(*sides)


def _stands_bare(inner: Level, outer: Level, place: int, text: str) -> bool:
    """Brackets also go where people would disagree without them: (3!)!, √(4!), (√4)^2, 2^(3^2) and 1+(-2)."""
    if outer <= Level.PRODUCT:
        return inner >= outer if place == 0 else inner > outer and text[0] not in "-−"
    if outer is Level.SIGN:
        return inner > outer
    if outer is Level.POWER and place == 0:
        return inner >= Level.FACTORIAL
    return inner is Level.NUMBER or (inner is Level.ROOT and outer is not Level.FACTORIAL)


def left_to_right(expression: Expression) -> Expression:
    """Regroups a+(b−c) as a+b−c and a×(b÷c) as a×b÷c. No step becomes negative or a fraction by it."""
    if isinstance(expression, Unary):
        return Unary(expression.operator, left_to_right(expression.operand))
    if not isinstance(expression, Operation):
        return expression
    left, right = left_to_right(expression.left), left_to_right(expression.right)
    if left is expression.left and isinstance(right, Number):
        return expression
    return _appended(expression.operator, left, right)


def _appended(operator: str, left: Expression, right: Expression) -> Expression:
    if not isinstance(right, Operation) or (operator, right.operator) not in _REGROUPS:
        return Operation(operator, left, right)
    if left == right.left == _NOUGHT:  # Under `whole`, 0+(0+1) is allowed and 0+0+1 is not.
        return Operation(operator, left, right)
    return Operation(right.operator, _appended(operator, left, right.left), right.right)


def negated(expression: Expression) -> Expression | None:
    """A classic expression with the opposite value, or None if there is no subtraction to turn round."""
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
    if isinstance(expression, Unary):
        return [Unary(expression.operator, operand) for operand in rearrangements(expression.operand)]
    if not isinstance(expression, Operation):
        return [expression]
    rights = rearrangements(expression.right)
    sides = [(left, right) for left in rearrangements(expression.left) for right in rights]
    if expression.operator in COMMUTATIVE:
        sides += [(right, left) for left, right in sides]
    return [Operation(expression.operator, left, right) for left, right in sides]
