"""Fractions as a search holds them, and the form in which it takes an operator."""

from collections.abc import Callable
from math import gcd
from typing import NamedTuple

# Numerator and denominator in lowest terms. Tuples hash and add ten times faster than Fractions.
Ratio = tuple[int, int]
# The operands that give a result. ANY means that many may, as in 0 × y, so that each must be tried.
Operands = tuple[Ratio, ...] | None
ANY = None

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)
LIMIT_BITS = 63
LIMIT = 1 << LIMIT_BITS  # No power or factorial gives a result past this, or computes one on the way.


class Moves(NamedTuple):
    forward: Callable[..., Ratio | None]
    # One for each operand. It takes the result, and the other operand if there is one.
    backward: tuple[Callable[..., Operands], ...]


def reduced(numerator: int, denominator: int) -> Ratio | None:
    if not denominator:
        return None
    divisor = gcd(numerator, denominator) if denominator > 0 else -gcd(numerator, denominator)
    return numerator // divisor, denominator // divisor
