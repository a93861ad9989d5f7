"""Each operator as a search uses it: forwards, and backwards from its result.

Powers and factorials give no result past `LIMIT`, and never compute one on the way.
"""

from collections.abc import Callable
from functools import lru_cache
from math import factorial, gcd, log
from typing import NamedTuple

from solver.arithmetic import whole_root

# Numerator and denominator in lowest terms. Tuples hash and add ten times faster than Fractions.
Ratio = tuple[int, int]
# The operands that give a result. ANY means that many may, as in 0 × y, so that each must be tried.
Operands = tuple[Ratio, ...] | None
ANY = None

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)
_LIMIT_BITS = 63
LIMIT = 1 << _LIMIT_BITS
_FACTORIALS = {(n, 1): (factorial(n), 1) for n in range(_LIMIT_BITS) if factorial(n) < LIMIT}
_FACTORIAL_OF = {value: tuple(n for n in _FACTORIALS if _FACTORIALS[n] == value) for value in _FACTORIALS.values()}


class Moves(NamedTuple):
    forward: Callable[..., Ratio | None]
    # One for each operand. It takes the result, and the other operand if there is one.
    backward: tuple[Callable[..., Operands], ...]


def reduced(numerator: int, denominator: int) -> Ratio | None:
    if not denominator:
        return None
    divisor = gcd(numerator, denominator) if denominator > 0 else -gcd(numerator, denominator)
    return numerator // divisor, denominator // divisor


def _add(a: Ratio, b: Ratio) -> Ratio | None:
    return (a[0] + b[0], 1) if a[1] == 1 == b[1] else reduced(a[0] * b[1] + b[0] * a[1], a[1] * b[1])


def _subtract(a: Ratio, b: Ratio) -> Ratio | None:
    return (a[0] - b[0], 1) if a[1] == 1 == b[1] else reduced(a[0] * b[1] - b[0] * a[1], a[1] * b[1])


def _multiply(a: Ratio, b: Ratio) -> Ratio | None:
    return (a[0] * b[0], 1) if a[1] == 1 == b[1] else reduced(a[0] * b[0], a[1] * b[1])


def _divide(a: Ratio, b: Ratio) -> Ratio | None:
    return reduced(a[0] * b[1], a[1] * b[0])


def _power(base: Ratio, exponent: Ratio) -> Ratio | None:
    (above, below), (times, degree) = base, exponent
    if not above:
        return ZERO if times > 0 else None
    if degree > 1:
        if above < 0 or not (top := whole_root(above, degree)) or not (bottom := whole_root(below, degree)):
            return None
        above, below = top, bottom
    if times < 0:
        above, below, times = (below, above, -times) if above > 0 else (-below, -above, -times)
    if times * ((abs(above) | below).bit_length() - 1) >= _LIMIT_BITS:
        return None
    return above**times, below**times


def _only(value: Ratio | None) -> Operands:
    return (value,) if value else ()


def _addends(total: Ratio, known: Ratio) -> Operands:
    return _only(_subtract(total, known))


def _minuends(difference: Ratio, right: Ratio) -> Operands:
    return _only(_add(difference, right))


def _subtrahends(difference: Ratio, left: Ratio) -> Operands:
    return _only(_subtract(left, difference))


def _factors(product: Ratio, known: Ratio) -> Operands:
    return _only(_divide(product, known)) if product[0] or known[0] else ANY


def _dividends(quotient: Ratio, divisor: Ratio) -> Operands:
    return _only(_multiply(quotient, divisor)) if divisor[0] else ()


def _divisors(quotient: Ratio, dividend: Ratio) -> Operands:
    if dividend[0]:
        return _only(_divide(dividend, quotient))
    return () if quotient[0] else ANY


def _bases(result: Ratio, exponent: Ratio) -> Operands:
    times, degree = exponent
    if not times:
        return ANY if result == ONE else ()
    signs_matter = degree == 1 and times % 2
    if result[0] < 0 and not signs_matter:
        return ()
    if not (base := _power((abs(result[0]), result[1]), (degree, times) if times > 0 else (-degree, -times))):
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
    return (exponent,) if exponent and _power(base, exponent) == result else ()


@lru_cache(maxsize=4096)
def _least_root(value: Ratio) -> tuple[int, int]:
    """The larger part of the fraction r, and the greatest k, for which r^k is the value's size."""
    low, high = sorted((abs(value[0]), value[1]))
    for degree in range(high.bit_length() - 1, 1, -1):
        if (root := whole_root(high, degree)) and whole_root(low, degree):
            return root, degree
    return high, 1


def _squares(root: Ratio) -> Operands:
    return ((root[0] ** 2, root[1] ** 2),) if root[0] >= 0 else ()


def _negate(value: Ratio) -> Ratio:
    return -value[0], value[1]


ADDITION = Moves(_add, (_addends, _addends))
SUBTRACTION = Moves(_subtract, (_minuends, _subtrahends))
MULTIPLICATION = Moves(_multiply, (_factors, _factors))
DIVISION = Moves(_divide, (_dividends, _divisors))
POWER = Moves(_power, (_bases, _exponents))
SQUARE_ROOT = Moves(lambda value: _power(value, (1, 2)), (_squares,))
FACTORIAL = Moves(_FACTORIALS.get, (lambda value: _FACTORIAL_OF.get(value, ()),))
NEGATION = Moves(_negate, (lambda value: (_negate(value),),))
