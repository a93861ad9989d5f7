"""Interval arithmetic, for steps that are irrational or enormous.

Bounds alone can show that two values differ. To show that they are equal, an interval also carries a root separation
bound (Burnikel, Funke, Mehlhorn, Schirra and Schmitt): a non-zero value is at least 1/(l × u^(D−1)), where D is the
product of the roots' degrees, and u and l bound the conjugates of its numerator and denominator.

Few answers need FLINT, so it is imported only on use.
"""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf, log2
from typing import TYPE_CHECKING

from solver.arithmetic import Undecided

if TYPE_CHECKING:
    from flint import arb

PRECISIONS = (256, 2_048, 16_384, 65_536)


@dataclass(frozen=True, slots=True)
class Interval:
    ball: "arb"  # A midpoint and a radius, which are sure to enclose the value.
    numerator_bits: float = inf  # log₂ u
    denominator_bits: float = inf  # log₂ l
    degree: float = inf  # D. The infinite defaults mean that no bound is known, so equality cannot be proved.

    @property
    def is_integer(self) -> bool:
        return self.denominator_bits == 0 and self.degree == 1


Real = Fraction | Interval


def to_interval(value: Real) -> Interval:
    from flint import arb

    if isinstance(value, Interval):
        return value
    numerator, denominator = value.as_integer_ratio()
    return Interval(arb(numerator) / denominator, log2(abs(numerator) or 1), log2(denominator), 1)


def lowest_precision() -> AbstractContextManager[object]:
    """Lowers the precision for a step so large that high precision would take seconds and still decide nothing."""
    from flint import ctx

    return ctx.workprec(PRECISIONS[0])


def sign(value: Real) -> int:
    if isinstance(value, Fraction):
        if value == 0:
            return 0
        return 1 if value > 0 else -1
    if value.ball > 0:
        return 1
    if value.ball < 0:
        return -1
    raise Undecided


def is_integer(value: Real) -> bool:
    if isinstance(value, Fraction):
        return value.denominator == 1
    if not value.is_integer and value.ball.contains_integer():
        raise Undecided
    return value.is_integer


def sum_of(left: Real, right: Real) -> Interval:
    a, b = to_interval(left), to_interval(right)
    numerator_bits = max(a.numerator_bits + b.denominator_bits, b.numerator_bits + a.denominator_bits) + 1
    return Interval(a.ball + b.ball, numerator_bits, a.denominator_bits + b.denominator_bits, a.degree * b.degree)


def product_of(left: Real, right: Real) -> Real:
    if 0 in (left, right):
        return Fraction(0)
    a, b = to_interval(left), to_interval(right)
    numerator_bits, denominator_bits = a.numerator_bits + b.numerator_bits, a.denominator_bits + b.denominator_bits
    return Interval(a.ball * b.ball, numerator_bits, denominator_bits, a.degree * b.degree)


def opposite_of(value: Real) -> Real:
    return -value if isinstance(value, Fraction) else replace(value, ball=-value.ball)
