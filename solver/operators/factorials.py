"""The factorial of a non-negative integer."""

from collections.abc import Callable
from fractions import Fraction
from math import factorial, inf

from solver.arithmetic import MAX_BITS, Enormous, Undefined
from solver.intervals import Interval, Real, is_integer, lowest_precision, sign, to_interval
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import LIMIT, LIMIT_BITS, Moves

LARGEST_EXACT = 10_000


def moves_from_table(function: Callable[[int], int]) -> Moves:
    """The moves for a function of a non-negative integer that soon passes the search's limit."""
    results = {(n, 1): (function(n), 1) for n in range(LIMIT_BITS) if function(n) < LIMIT}
    operands = {result: tuple(n for n in results if results[n] == result) for result in results.values()}
    return Moves(results.get, (lambda result: operands.get(result, ()),))


def _on_fractions(value: Fraction) -> Fraction:
    if value < 0 or value.denominator > 1:
        raise Undefined
    if value.numerator * value.numerator.bit_length() > MAX_BITS:
        raise Enormous
    return Fraction(factorial(value.numerator))


def _on_reals(value: Real) -> Real:
    if sign(value) < 0 or not is_integer(value):
        raise Undefined
    if isinstance(value, Fraction) and value <= LARGEST_EXACT:
        return to_interval(Fraction(factorial(int(value))))
    with lowest_precision():
        return Interval((to_interval(value).ball + 1).gamma(), inf, 0, 1)


FACTORIAL = Operator(
    name="!",
    code="!",
    ascii="{}!",
    pretty="{}!",
    level=Level.FACTORIAL,
    switch=Rule("factorials", 8, growth=1.4),
    on_fractions=_on_fractions,
    moves=moves_from_table(factorial),
    on_reals=_on_reals,
)
