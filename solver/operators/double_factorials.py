"""The double factorial of a non-negative integer: 7!! is 7 × 5 × 3 × 1."""

from fractions import Fraction
from math import inf, prod

from solver.arithmetic import MAX_BITS, Enormous, Undecided, Undefined
from solver.intervals import Interval, Real, is_integer, lowest_precision, sign, to_interval
from solver.operators.definition import Level, Operator, Rule
from solver.operators.factorials import LARGEST_EXACT, moves_from_table


def _double_factorial(number: int) -> int:
    return prod(range(number, 0, -2))


def _on_fractions(value: Fraction) -> Fraction:
    if value < 0 or value.denominator > 1:
        raise Undefined
    if value.numerator * value.numerator.bit_length() > 2 * MAX_BITS:
        raise Enormous
    return Fraction(_double_factorial(value.numerator))


def _on_reals(value: Real) -> Real:
    if sign(value) < 0 or not is_integer(value):
        raise Undefined
    if not isinstance(value, Fraction):
        raise Undecided
    if value <= LARGEST_EXACT:
        return to_interval(Fraction(_double_factorial(int(value))))
    with lowest_precision():
        half = to_interval(Fraction(value // 2)).ball
        even_factors = 2**half * (half + 1).gamma()
        ball = (to_interval(value).ball + 1).gamma() / even_factors if value % 2 else even_factors
        return Interval(ball, inf, 0, 1)


DOUBLE_FACTORIAL = Operator(
    name="!!",
    code="d",
    ascii="{}!!",
    pretty="{}!!",
    level=Level.FACTORIAL,
    switch=Rule("double factorials", 13, growth=1.1),
    on_fractions=_on_fractions,
    moves=moves_from_table(_double_factorial),
    on_reals=_on_reals,
)
