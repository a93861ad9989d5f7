"""The size limit on exact values, and the errors for a step that has no exact value."""

from fractions import Fraction

MAX_BITS = 4_096


class Undefined(ArithmeticError):
    """A step with no value, such as 0^0, the root of a negative number or the factorial of a fraction."""


class Irrational(ArithmeticError):
    """A step whose value is irrational, such as √2."""


class Enormous(ArithmeticError):
    """A step whose numerator or denominator would need more than MAX_BITS bits."""


class Undecided(ArithmeticError):
    """Interval arithmetic could not settle a question about an irrational or enormous step."""


def check_size(value: Fraction) -> Fraction:
    if (abs(value.numerator) | value.denominator).bit_length() > MAX_BITS:
        raise Enormous
    return value


def whole_root(number: int, degree: int) -> int | None:
    """The `degree`-th root of a non-negative integer, or None if that root is not an integer."""
    if number < 2 or degree == 1:
        return number
    if degree >= number.bit_length():
        return None
    if number.bit_length() <= 64:  # The root has at most 32 bits, so a float finds it.
        root: int = round(number ** (1 / degree))
        return root if root**degree == number else None
    root = 1 << -(-number.bit_length() // degree)  # Newton's method, starting from an overestimate.
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    return root if root**degree == number else None
