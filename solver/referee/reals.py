"""Decides about expressions whose steps are irrational or enormous, exactly or not at all.

Such a step is held as an interval that is sure to contain it, which can show that two values differ. To show that
they are equal, it also carries a root separation bound (Burnikel, Funke, Mehlhorn, Schirra and Schmitt): a non-zero
value is at least 1/(l × u^(D−1)), where D is the product of the roots' degrees, and u and l bound the conjugates of
its numerator and denominator. An interval nearer than that to a fraction is that fraction.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import factorial, inf, log2
from typing import TypeVar

from flint import arb, ctx

from solver.arithmetic import MAX_BITS, Enormous, Irrational, Undecided, Undefined
from solver.expression import Expression, Number
from solver.operators import OPERATORS

T = TypeVar("T")

_PRECISIONS = (256, 2_048, 16_384, 65_536)
_GUESS_BITS = 96
_LONGEST_TEXT = 40
_LARGEST_EXACT_FACTORIAL = 10_000


@dataclass(frozen=True, slots=True)
class Interval:
    ball: arb
    above: float = inf  # log₂ u
    below: float = inf  # log₂ l
    degree: float = inf  # D. With the defaults, nothing can be shown equal to it.

    @property
    def is_integer(self) -> bool:
        return self.below == 0 and self.degree == 1


Real = Fraction | Interval


def decided(question: Callable[[], T]) -> T:
    """Asks at ever higher precision, until the answer is sure. Raises Undecided if it never is."""
    for precision in _PRECISIONS:
        with ctx.workprec(precision), suppress(Undecided):
            return question()
    raise Undecided


def value_of(expression: Expression, on_step: Callable[[Expression, Real], None]) -> Real:
    """Raises ZeroDivisionError or Undefined if it has no value."""
    if isinstance(expression, Number):
        return expression.value
    value = _step(expression.operator, [value_of(operand, on_step) for operand in expression.operands])
    on_step(expression, value)
    return value


def sign(value: Real) -> int:
    if isinstance(value, Fraction):
        return (value > 0) - (value < 0)
    if value.ball > 0 or value.ball < 0:
        return 1 if value.ball > 0 else -1
    raise Undecided


def is_integer(value: Real) -> bool:
    if isinstance(value, Fraction):
        return value.denominator == 1
    if not value.is_integer and value.ball.contains_integer():
        raise Undecided
    return value.is_integer


def roughly(value: Interval, target: int) -> str:
    """The value, to enough digits to show that it is not the target."""
    gap = _sum(value, Fraction(-target))
    beside = f"{target} {'+' if sign(gap) > 0 else '-'} "
    for digits in 4, 12:
        text = value.ball.str(digits, radius=False)
        if not abs(gap.ball) < 1 or not arb(text).contains(target):
            return text[:_LONGEST_TEXT]
    return (beside + abs(gap.ball).str(2, radius=False))[:_LONGEST_TEXT]


def _step(operator: str, operands: list[Real]) -> Real:
    if len(exact := [operand for operand in operands if isinstance(operand, Fraction)]) == len(operands):
        with suppress(Irrational, Enormous):
            return OPERATORS[operator].apply(*exact)
    if operator not in _STEPS:
        raise Undecided
    value = _STEPS[operator](*operands)
    return value if isinstance(value, Fraction) else _recognised(value)


def _interval(value: Real) -> Interval:
    if isinstance(value, Interval):
        return value
    above, below = value.as_integer_ratio()
    return Interval(arb(above) / below, log2(abs(above) or 1), log2(below), 1)


def _recognised(value: Interval) -> Real:
    """The simple fraction that an interval provably is, or else the interval."""
    if not (value.ball.rad() < 2.0**-_GUESS_BITS and abs(value.ball) < 2**MAX_BITS):
        return value
    if (scaled := (value.ball.mid() * 2**_GUESS_BITS).floor().unique_fmpz()) is None:
        return value
    guess = Fraction(int(scaled), 2**_GUESS_BITS).limit_denominator(2 ** (_GUESS_BITS // 3))
    gap = _sum(value, -guess)
    bits = gap.below + gap.above * (gap.degree - 1) + 8  # The margin covers rounding in the logarithms.
    if not gap.ball.contains(0) or not bits < _PRECISIONS[-1] * 0.9:
        return value
    if abs(gap.ball) * 2 ** int(bits) < 1:
        return guess
    if ctx.prec < _PRECISIONS[-1]:
        raise Undecided
    return value


def _sum(left: Real, right: Real) -> Interval:
    a, b = _interval(left), _interval(right)
    return Interval(
        a.ball + b.ball, max(a.above + b.below, b.above + a.below) + 1, a.below + b.below, a.degree * b.degree
    )


def _product(left: Real, right: Real) -> Real:
    if 0 in (left, right):
        return Fraction(0)
    a, b = _interval(left), _interval(right)
    return Interval(a.ball * b.ball, a.above + b.above, a.below + b.below, a.degree * b.degree)


def _opposite(value: Real) -> Real:
    return -value if isinstance(value, Fraction) else replace(value, ball=-value.ball)


def _reciprocal(value: Real) -> Real:
    if not sign(value):
        raise ZeroDivisionError
    return (
        1 / value if isinstance(value, Fraction) else Interval(1 / value.ball, value.below, value.above, value.degree)
    )


def _power(base: Real, exponent: Real) -> Real:
    if base == 1:
        return base
    if not sign(base) or exponent == 0:
        return OPERATORS["^"].apply(Fraction(sign(base)), Fraction(sign(exponent)))
    if sign(base) < 0 and not is_integer(exponent):
        raise Undefined
    a, b = _interval(base), _interval(exponent)
    # High precision would take seconds over a vast exponent, and still decide nothing.
    with ctx.workprec(ctx.prec if abs(b.ball) < 2**64 else _PRECISIONS[0]):
        ball = abs(a.ball) ** b.ball
    if isinstance(exponent, Interval):
        if sign(base) < 0:
            raise Undecided
        stays_whole = a.is_integer and exponent.is_integer and exponent.ball > 0
        return Interval(ball, inf, 0, 1) if stays_whole else Interval(ball)
    ball *= sign(base) if exponent.numerator % 2 else 1
    times, degree = (float(min(abs(part), 2**512)) for part in exponent.as_integer_ratio())
    if degree == 2**512:
        return Interval(ball)
    above, below = (a.above + a.below * (degree - 1)) / degree * times, a.below * times
    return Interval(ball, *((above, below) if exponent > 0 else (below, above)), a.degree * degree)


def _factorial(value: Real) -> Real:
    if sign(value) < 0 or not is_integer(value):
        raise Undefined
    if isinstance(value, Fraction) and value <= _LARGEST_EXACT_FACTORIAL:
        return _interval(Fraction(factorial(int(value))))
    with ctx.workprec(_PRECISIONS[0]):
        return Interval((_interval(value).ball + 1).gamma(), inf, 0, 1)


_STEPS: dict[str, Callable[..., Real]] = {
    "+": _sum,
    "-": lambda a, b: _sum(a, _opposite(b)),
    "*": _product,
    "/": lambda a, b: _product(a, _reciprocal(b)),
    "^": _power,
    "sqrt": lambda value: _power(value, Fraction(1, 2)),
    "!": _factorial,
    "neg": _opposite,
}
