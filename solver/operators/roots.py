"""The square root."""

from fractions import Fraction

from solver.operators import powers
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import Moves, Operands, Ratio

_HALF = Fraction(1, 2)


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
    moves=Moves(lambda value: powers.on_ratios(value, (1, 2)), (_squares,)),
    on_reals=lambda value: powers.on_reals(value, _HALF),
)
