"""A step that is irrational or enormous, held as an interval that is sure to contain it.

An interval can show that two values differ. To show that they are equal, it also carries a root separation bound
(Burnikel, Funke, Mehlhorn, Schirra and Schmitt): a non-zero value is at least 1/(l × u^(D−1)), where D is the product
of the roots' degrees, and u and l bound the conjugates of its numerator and denominator.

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
    ball: "arb"
    above: float = inf  # log₂ u
    below: float = inf  # log₂ l
    degree: float = inf  # D. With the defaults, nothing can be shown equal to it.

    @property
    def is_integer(self) -> bool:
        return self.below == 0 and self.degree == 1


Real = Fraction | Interval


def interval(value: Real) -> Interval:
    from flint import arb

    if isinstance(value, Interval):
        return value
    above, below = value.as_integer_ratio()
    return Interval(arb(above) / below, log2(abs(above) or 1), log2(below), 1)


def lowest_precision() -> AbstractContextManager[object]:
    """For a step so vast that high precision would take seconds, and still decide nothing."""
    from flint import ctx

    return ctx.workprec(PRECISIONS[0])


def sign(value: Real) -> int:
    if isinstance(value, Fraction):
        return (value > 0) - (value < 0)
    if value.ball > 0 or value.ball < 0:
        return 1 if value.ball > 0 else -1
    raise Undecided


def is_integer(value: Real) -> bool:
    if isinstance(value, Fraction):
        return value.denominator == 1
    if not value.is_integer and value.ball.contains_integer():
        raise Undecided
    return value.is_integer


def sum_of(left: Real, right: Real) -> Interval:
    a, b = interval(left), interval(right)
    return Interval(
        a.ball + b.ball, max(a.above + b.below, b.above + a.below) + 1, a.below + b.below, a.degree * b.degree
    )


def product_of(left: Real, right: Real) -> Real:
    if 0 in (left, right):
        return Fraction(0)
    a, b = interval(left), interval(right)
    return Interval(a.ball * b.ball, a.above + b.above, a.below + b.below, a.degree * b.degree)


def opposite_of(value: Real) -> Real:
    return -value if isinstance(value, Fraction) else replace(value, ball=-value.ball)
