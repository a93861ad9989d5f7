"""Decides about expressions whose steps are irrational or enormous, exactly or not at all."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from flint import arb, ctx

from solver.arithmetic import MAX_BITS, Enormous, Irrational, Undecided
from solver.expression import Expression, Number
from solver.intervals import PRECISIONS, Interval, Real, sign, sum_of
from solver.operators import OPERATORS

T = TypeVar("T")

_GUESS_BITS = 96
_LONGEST_TEXT = 40


def decided(question: Callable[[], T]) -> T:
    """Asks at ever higher precision, until the answer is sure. Raises Undecided if it never is."""
    for precision in PRECISIONS:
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


def roughly(value: Interval, target: int) -> str:
    """The value, to enough digits to show that it is not the target."""
    gap = sum_of(value, Fraction(-target))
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
    value = OPERATORS[operator].on_reals(*operands)
    return value if isinstance(value, Fraction) else _recognised(value)


def _recognised(value: Interval) -> Real:
    """The simple fraction that an interval provably is, being nearer to it than its bound. Or else the interval."""
    if not (value.ball.rad() < 2.0**-_GUESS_BITS and abs(value.ball) < 2**MAX_BITS):
        return value
    if (scaled := (value.ball.mid() * 2**_GUESS_BITS).floor().unique_fmpz()) is None:
        return value
    guess = Fraction(int(scaled), 2**_GUESS_BITS).limit_denominator(2 ** (_GUESS_BITS // 3))
    gap = sum_of(value, -guess)
    bits = (
        gap.denominator_bits + gap.numerator_bits * (gap.degree - 1) + 8
    )  # The margin covers rounding in the logarithms.
    if not gap.ball.contains(0) or not bits < PRECISIONS[-1] * 0.9:
        return value
    if abs(gap.ball) * 2 ** int(bits) < 1:
        return guess
    if ctx.prec < PRECISIONS[-1]:
        raise Undecided
    return value
