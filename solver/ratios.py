"""Fractions as the searches store them, and the functions that a search needs from an operator."""

from collections.abc import Callable, Collection, Iterable
from math import gcd, prod
from typing import NamedTuple

# Numerator and denominator in lowest terms. Tuples hash and add ten times faster than Fractions.
Ratio = tuple[int, int]
Ratios = Collection[Ratio]
# The operands that give a result. ANY means that there may be many, as in 0 × y = 0, so each must be tried.
Operands = tuple[Ratio, ...] | None
ANY = None

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)
LIMIT_BITS = 63
LIMIT = 1 << LIMIT_BITS  # With powers, roots or factorials, a search keeps numerators and denominators below this.


class Moves(NamedTuple):
    """An operator's function on ratios, and its inverses."""

    forward: Callable[..., Ratio | None]
    # One inverse to find each operand, left first. It takes the result, and then the other operand if there is one.
    backward: tuple[Callable[..., Operands], ...]
    # Optionally, a faster way to list the whole results of a binary step on every pair from two collections.
    whole_results: Callable[[Ratios, Ratios], Iterable[int]] | None = None

    def list_whole_results(self, lefts: Ratios, rights: Ratios) -> Iterable[int]:
        if self.whole_results:
            return self.whole_results(lefts, rights)
        results = (self.forward(left, right) for left in lefts for right in rights)
        return [result[0] for result in results if result and result[1] == 1]


def reduce_ratio(numerator: int, denominator: int) -> Ratio | None:
    """The fraction in lowest terms with a positive denominator, or None for a division by zero."""
    if not denominator:
        return None
    divisor = gcd(numerator, denominator) if denominator > 0 else -gcd(numerator, denominator)
    return numerator // divisor, denominator // divisor


def height_limit(numbers: Iterable[int]) -> int:
    """No fraction p/q that + − × and ÷ make from these numbers has |p| + q above this."""
    return prod(number + 1 for number in numbers)
