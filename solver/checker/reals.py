"""Evaluates expressions with irrational or enormous steps. A result is either proved or reported as Undecided."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from flint import arb, ctx

from solver.arithmetic import MAX_BITS, Enormous, Irrational, Undecided
from solver.expression import Expression, ZeroToTheZero
from solver.intervals import PRECISIONS, Interval, Real, sign, sum_of
from solver.operators import OPERATORS

T = TypeVar("T")

_GUESS_BITS = 96
_MAX_TEXT_LENGTH = 40


def decide_with_rising_precision(question: Callable[[], T]) -> T:
    """Calls `question` at rising precision until it stops raising Undecided, or the precisions run out."""
    for precision in PRECISIONS:
        with ctx.workprec(precision), suppress(Undecided):
            return question()
    raise Undecided


def evaluate(expression: Expression, on_step: Callable[[Expression, Real], None]) -> Real:
    """Evaluates an expression, and reports each step to `on_step`. May raise ZeroDivisionError or Undefined."""
    if not expression.operands or isinstance(expression, ZeroToTheZero):
        return expression.value
    value = _evaluate_step(expression.operator, [evaluate(operand, on_step) for operand in expression.operands])
    on_step(expression, value)
    return value


def format_approximation(value: Interval, target: int) -> str:
    """Formats the value with enough digits to show that it is not the target."""
    gap = sum_of(value, Fraction(-target))
    prefix = f"{target} {'+' if sign(gap) > 0 else '-'} "
    for digits in 4, 12:
        text = value.ball.str(digits, radius=False)
        if not abs(gap.ball) < 1 or not arb(text).contains(target):
            return text[:_MAX_TEXT_LENGTH]
    return (prefix + abs(gap.ball).str(2, radius=False))[:_MAX_TEXT_LENGTH]


def _evaluate_step(operator: str, operands: list[Real]) -> Real:
    if len(exact := [operand for operand in operands if isinstance(operand, Fraction)]) == len(operands):
        with suppress(Irrational, Enormous):
            return OPERATORS[operator].apply(*exact)
    value = OPERATORS[operator].on_reals(*operands)
    return value if isinstance(value, Fraction) else _simplify_to_fraction(value)


def _simplify_to_fraction(value: Interval) -> Real:
    """Returns the simple fraction that the interval provably equals, as √2×√2 equals 2, or else the interval.

    The two are equal if their difference is smaller than its root separation bound.
    """
    if not (value.ball.rad() < 2.0**-_GUESS_BITS and abs(value.ball) < 2**MAX_BITS):
        return value
    if (scaled := (value.ball.mid() * 2**_GUESS_BITS).floor().unique_fmpz()) is None:
        return value
    guess = Fraction(int(scaled), 2**_GUESS_BITS).limit_denominator(2 ** (_GUESS_BITS // 3))
    gap = sum_of(value, -guess)
    # The margin of 8 covers rounding in the logarithms.
    bits = gap.denominator_bits + gap.numerator_bits * (gap.degree - 1) + 8
    if not gap.ball.contains(0) or not bits < PRECISIONS[-1] * 0.9:
        return value
    if abs(gap.ball) * 2 ** int(bits) < 1:
        return guess
    if ctx.prec < PRECISIONS[-1]:
        raise Undecided
    return value
