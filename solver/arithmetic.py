"""Exact arithmetic's limits, and the ways in which a step can have no value."""

from fractions import Fraction

MAX_BITS = 4_096


class Undefined(ArithmeticError):
    """A step with no value, such as 0^0, the root of a negative number or the factorial of a fraction."""


class Irrational(ArithmeticError):
    """A step whose value is no fraction."""


class Enormous(ArithmeticError):
    """A step too large to be worth working out."""


class Undecided(ArithmeticError):
    """A question about such steps that could not be settled."""


def bounded(value: Fraction) -> Fraction:
    if (abs(value.numerator) | value.denominator).bit_length() > MAX_BITS:
        raise Enormous
    return value


def whole_root(number: int, degree: int) -> int | None:
    """The root of a number from 0 up, if it is whole."""
    if number < 2 or degree == 1:
        return number
    if degree >= number.bit_length():
        return None
    if number.bit_length() <= 64:  # The root has at most 32 bits, so a float finds it.
        root: int = round(number ** (1 / degree))
        return root if root**degree == number else None
    root = 1 << -(-number.bit_length() // degree)
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    return root if root**degree == number else None
