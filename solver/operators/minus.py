"""Unary minus."""

import operator

from solver.intervals import opposite_of
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import Moves, Ratio


def _negate(value: Ratio) -> Ratio:
    return -value[0], value[1]


NEGATION = Operator(
    name="neg",
    code="n",
    ascii="-{}",
    pretty="−{}",
    level=Level.SIGN,
    switch=Rule("minus", 9, growth=1.15),
    on_fractions=operator.neg,
    moves=Moves(_negate, (lambda value: (_negate(value),),)),
    on_reals=opposite_of,
)
