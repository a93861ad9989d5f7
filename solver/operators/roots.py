"""The square root."""

from fractions import Fraction
from math import isqrt

from solver.operators import powers
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import Moves, Operands, Ratio

_HALF = Fraction(1, 2)


def _on_ratios(value: Ratio) -> Ratio | None:
    numerator, denominator = value
    if numerator < 0 or (top := isqrt(numerator)) * top != numerator:
        return None
    return (top, bottom) if (bottom := isqrt(denominator)) * bottom == denominator else None


def _squares(root: Ratio) -> Operands:
    return ((root[0] ** 2, root[1] ** 2),) if root[0] >= 0 else ()


SQUARE_ROOT = Operator(
    name="sqrt",
    code="r",
    ascii="sqrt({})",
    pretty="√{}",
    level=Level.ROOT,
    switch=Rule("roots", 7, growth=1.25),
    on_fractions=lambda value: powers.on_fractions(value, _HALF),
    moves=Moves(_on_ratios, (_squares,)),
    on_reals=lambda value: powers.on_reals(value, _HALF),
)
