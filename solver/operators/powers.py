"""a^b. A negative base takes only whole exponents, and 0^0 has no value."""

from collections.abc import Iterator
from contextlib import nullcontext
from fractions import Fraction
from functools import lru_cache
from math import inf, log, log2

from solver.arithmetic import MAX_BITS, Enormous, Irrational, Undecided, Undefined, whole_root
from solver.intervals import Interval, Real, is_integer, lowest_precision, sign, to_interval
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import ANY, LIMIT_BITS, ONE, ZERO, Moves, Operands, Ratio, Ratios, reduce_ratio


def on_fractions(base: Fraction, exponent: Fraction) -> Fraction:
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    if base == exponent == 0 or (base < 0 and exponent.denominator > 1):
        raise Undefined
    numerator, denominator = (whole_root(abs(part), exponent.denominator) for part in base.as_integer_ratio())
    if numerator is None or denominator is None:
        raise Irrational
    root = Fraction(numerator if base > 0 else -numerator, denominator)
    if max(numerator, denominator) == 1:  # The root is 0, 1 or −1, so only the exponent's parity matters.
        if exponent == 0:
            return Fraction(1)
        return root if exponent.numerator % 2 else root * root
    if abs(exponent.numerator) > MAX_BITS / log2(max(numerator, denominator)):
        raise Enormous
    return root**exponent.numerator


def on_ratios(base: Ratio, exponent: Ratio) -> Ratio | None:
    (numerator, denominator), (power, degree) = base, exponent
    if not numerator:
        return ZERO if power > 0 else None
    if degree > 1:
        if numerator < 0 or not (numerator_root := whole_root(numerator, degree)):
            return None
        if not (denominator_root := whole_root(denominator, degree)):
            return None
        numerator, denominator = numerator_root, denominator_root
    if power < 0:
        numerator, denominator = (denominator, numerator) if numerator > 0 else (-denominator, -numerator)
        power = -power
    if power * ((abs(numerator) | denominator).bit_length() - 1) >= LIMIT_BITS:
        return None
    return numerator**power, denominator**power


def _whole_powers(bases: Ratios, exponents: Ratios) -> Iterator[int]:
    """Only 0, 1 and −1 stay within the limit under a large exponent, and 2/3 is whole only to the power 0."""
    small = [exponent for exponent in exponents if max(abs(exponent[0]), exponent[1]) <= LIMIT_BITS]
    zero = [ZERO] if ZERO in exponents else []
    for base in bases:
        low, high = sorted((abs(base[0]), base[1]))
        useful: Ratios = zero
        if low <= 1:
            useful = exponents if high == 1 else small
        for exponent in useful:
            if (power := on_ratios(base, exponent)) and power[1] == 1:
                yield power[0]


def _bases(result: Ratio, exponent: Ratio) -> Operands:
    power, degree = exponent
    if not power:
        return ANY if result == ONE else ()
    is_odd_power = degree == 1 and power % 2 == 1
    if result[0] < 0 and not is_odd_power:
        return ()
    if not (base := on_ratios((abs(result[0]), result[1]), (degree, power) if power > 0 else (-degree, -power))):
        return ()
    opposite = -base[0], base[1]
    if result[0] < 0:
        return (opposite,)
    return (base,) if degree > 1 or is_odd_power else (base, opposite)


def _exponents(result: Ratio, base: Ratio) -> Operands:
    height = max(abs(result[0]), result[1])  # The height of a fraction is its larger term.
    root_height, degree = _split_perfect_power(base)
    if root_height == 1:  # The base is 0, 1 or −1.
        return ANY if height == 1 and result[0] in (base[0], base[0] ** 2) else ()
    if height % root_height:
        return (ZERO,) if result == ONE else ()
    power = round(log(height, root_height))
    exponent = reduce_ratio(power if (abs(result[0]) > result[1]) == (abs(base[0]) > base[1]) else -power, degree)
    return (exponent,) if exponent and on_ratios(base, exponent) == result else ()


@lru_cache(maxsize=4096)
def _split_perfect_power(value: Ratio) -> tuple[int, int]:
    """Writes |value| as r^k with the greatest k. Returns r's larger term and k: 8/27 is (2/3)^3, so (3, 3)."""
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
    a, b = to_interval(base), to_interval(exponent)
    with nullcontext() if abs(b.ball) < 2**64 else lowest_precision():
        ball = abs(a.ball) ** b.ball
    if isinstance(exponent, Interval):
        if sign(base) < 0:
            raise Undecided
        stays_whole = a.is_integer and exponent.is_integer and exponent.ball > 0
        return Interval(ball, inf, 0, 1) if stays_whole else Interval(ball)
    ball *= sign(base) if exponent.numerator % 2 else 1
    power, degree = (float(min(abs(part), 2**512)) for part in exponent.as_integer_ratio())
    if degree == 2**512:
        return Interval(ball)
    numerator_bits = (a.numerator_bits + a.denominator_bits * (degree - 1)) / degree * power
    denominator_bits = a.denominator_bits * power
    if exponent < 0:
        numerator_bits, denominator_bits = denominator_bits, numerator_bits
    return Interval(ball, numerator_bits, denominator_bits, a.degree * degree)


POWER = Operator(
    name="^",
    code="^",
    ascii="{}^{}",
    pretty="{}^{}",
    level=Level.POWER,
    switch=Rule("powers", 6, growth=1.15),
    on_fractions=on_fractions,
    moves=Moves(on_ratios, (_bases, _exponents), _whole_powers),
    on_reals=on_reals,
)
