"""a^b. A negative base takes only whole exponents, and 0^0 has no value."""

from contextlib import nullcontext
from fractions import Fraction
from functools import lru_cache
from math import inf, log, log2

from solver.arithmetic import MAX_BITS, Enormous, Irrational, Undecided, Undefined, whole_root
from solver.intervals import Interval, Real, interval, is_integer, lowest_precision, sign
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import ANY, LIMIT_BITS, ONE, ZERO, Moves, Operands, Ratio, reduced


def on_fractions(base: Fraction, exponent: Fraction) -> Fraction:
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    if base == exponent == 0 or (base < 0 and exponent.denominator > 1):
        raise Undefined
    above, below = (whole_root(abs(part), exponent.denominator) for part in base.as_integer_ratio())
    if above is None or below is None:
        raise Irrational
    root = Fraction(above if base > 0 else -above, below)
    if max(above, below) == 1:
        return root if exponent.numerator % 2 else root * root if exponent else Fraction(1)
    if abs(exponent.numerator) > MAX_BITS / log2(max(above, below)):
        raise Enormous
    return root**exponent.numerator


def on_ratios(base: Ratio, exponent: Ratio) -> Ratio | None:
    (above, below), (times, degree) = base, exponent
    if not above:
        return ZERO if times > 0 else None
    if degree > 1:
        if above < 0 or not (top := whole_root(above, degree)) or not (bottom := whole_root(below, degree)):
            return None
        above, below = top, bottom
    if times < 0:
        above, below, times = (below, above, -times) if above > 0 else (-below, -above, -times)
    if times * ((abs(above) | below).bit_length() - 1) >= LIMIT_BITS:
        return None
    return above**times, below**times


def _bases(result: Ratio, exponent: Ratio) -> Operands:
    times, degree = exponent
    if not times:
        return ANY if result == ONE else ()
    signs_matter = degree == 1 and times % 2
    if result[0] < 0 and not signs_matter:
        return ()
    if not (base := on_ratios((abs(result[0]), result[1]), (degree, times) if times > 0 else (-degree, -times))):
        return ()
    opposite = -base[0], base[1]
    return (opposite,) if result[0] < 0 else (base,) if degree > 1 or signs_matter else (base, opposite)


def _exponents(result: Ratio, base: Ratio) -> Operands:
    height = max(abs(result[0]), result[1])
    step, degree = _least_root(base)
    if step == 1:  # The base is 0, 1 or −1.
        return ANY if height == 1 and result[0] in (base[0], base[0] ** 2) else ()
    if height % step:
        return (ZERO,) if result == ONE else ()
    times = round(log(height, step))
    exponent = reduced(times if (abs(result[0]) > result[1]) == (abs(base[0]) > base[1]) else -times, degree)
    return (exponent,) if exponent and on_ratios(base, exponent) == result else ()


@lru_cache(maxsize=4096)
def _least_root(value: Ratio) -> tuple[int, int]:
    """The larger part of the fraction r, and the greatest k, for which r^k is the value's size."""
    low, high = sorted((abs(value[0]), value[1]))
    for degree in range(high.bit_length() - 1, 1, -1):
        if (root := whole_root(high, degree)) and whole_root(low, degree):
            return root, degree
    return high, 1


def on_reals(base: Real, exponent: Real) -> Real:
    if base == 1:
        return base
    if not sign(base) or exponent == 0:
        return on_fractions(Fraction(sign(base)), Fraction(sign(exponent)))
    if sign(base) < 0 and not is_integer(exponent):
        raise Undefined
    a, b = interval(base), interval(exponent)
    with nullcontext() if abs(b.ball) < 2**64 else lowest_precision():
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


POWER = Operator(
    name="^",
    code="^",
    ascii="{}^{}",
    pretty="{}^{}",
    level=Level.POWER,
    switch=Rule(
        "powers", 6, r"powers|exponents?|exponentiation|indices|累乗|べき乗|冪乗|指数", r"\^|power", growth=1.15
    ),
    on_fractions=on_fractions,
    moves=Moves(on_ratios, (_bases, _exponents)),
    on_reals=on_reals,
)
