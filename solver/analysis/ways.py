"""Reduces an expression to a canonical form, its core. Two solutions are the same way when their cores are equal.

A core flattens nested sums and products, and drops whatever cancels: 2×3+6−6 and 3×2×6÷6 both have the core 2×3. A core
is open while more terms may join its sum or product, and closed once its terms have been cancelled. Cores are built
bottom-up, so equivalent sub-expressions merge before their patterns multiply.
"""

from fractions import Fraction
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.expression import Expression, Operation, Unary
from solver.operators import CLASSIC_OPERATORS, OPERATORS, Level
from solver.ratios import ZERO, Ratio

SUM = "+"
PRODUCT = "*"
CORE_KINDS = {operator: SUM if OPERATORS[operator].level is Level.SUM else PRODUCT for operator in CLASSIC_OPERATORS}
_IDENTITY = {SUM: ZERO, PRODUCT: (1, 1)}


class Core(NamedTuple):
    """A number, or a flat sum or product. `direct` terms are added or multiplied, `inverse` ones subtracted or divided.

    `value` is never negative. `size` comes first so that cores sort by how many numbers they hold.
    """

    size: int
    value: Ratio
    kind: str = ""  # SUM, PRODUCT, or "" for a number.
    direct: tuple["Core", ...] = ()
    inverse: tuple["Core", ...] = ()

    def __str__(self) -> str:
        if not self.kind:
            return str(Fraction(*self.value))
        sign, inverse_sign = "+-" if self.kind == SUM else "*/"
        terms = [sign + str(term) for term in self.direct] + [inverse_sign + str(term) for term in self.inverse]
        return "(" + "".join(terms) + ")"


Terms = tuple[tuple[Core, ...], tuple[Core, ...]]  # The direct terms and the inverse terms.


def number_core(value: Ratio) -> Core:
    return Core(1, value)


def negate_core(core: Core) -> Core:
    """A core ignores its sign, except that a sum which makes 0 keeps the sides that its terms are on."""
    return core._replace(direct=core.inverse, inverse=core.direct) if (core.kind, core.value) == (SUM, ZERO) else core


def extract_terms(core: Core, kind: str) -> Terms:
    """The terms that a core contributes as an operand of a sum or product. Adding 0 or multiplying by 1 gives none."""
    if core.kind != kind:
        if core.value == _IDENTITY[kind]:
            return (), ()
        core = close_core(core)
    return (core.direct, core.inverse) if core.kind == kind else ((core,), ())


def combine_terms(operator: str, left: Terms, a: Ratio, right: Terms, b: Ratio, value: Ratio) -> Core:
    """Builds the open core of `a operator b = value`. Nothing cancels until the whole sum or product is known."""
    kind = CORE_KINDS[operator]
    if kind == SUM:  # A core stands for an absolute value, so an operand whose sign opposes the result's is subtracted.
        invert_left = (a[0] < 0) != (value[0] < 0)
        invert_right = ((b[0] < 0) != (value[0] < 0)) != (operator == "-")
    else:
        invert_left, invert_right = False, operator == "/"
    if invert_left:
        left = left[1], left[0]
    if invert_right:
        right = right[1], right[0]
    direct = tuple(sorted(left[0] + right[0]))
    inverse = tuple(sorted(left[1] + right[1]))
    return Core(0, (abs(value[0]), value[1]), kind, direct, inverse)


def close_core(core: Core) -> Core:
    """Cancels the terms of a sum or product that is complete."""
    if not core.kind:
        return core
    finished = _cancel_terms(core, core.direct, core.inverse)
    if core.kind == SUM and core.value == ZERO:  # a−b and b−a are both 0, so pick one of them consistently.
        return min(finished, _cancel_terms(core, core.inverse, core.direct))
    return finished


def _cancel_terms(core: Core, direct: tuple[Core, ...], inverse: tuple[Core, ...]) -> Core:
    """Removes pairs of a direct and an inverse term of equal value, smallest first, unless the pair is all there is."""
    while inverse and len(direct) + len(inverse) > 2:
        pairs = [(x.size + y.size, x, y) for x in direct for y in inverse if x.value == y.value]
        if not pairs:
            break
        _, term, inverse_term = min(pairs)
        direct, inverse = _remove_term(direct, term), _remove_term(inverse, inverse_term)
    if not inverse and len(direct) < 2:
        return direct[0] if direct else number_core(core.value)
    return Core(sum([kept.size for kept in direct + inverse]), core.value, core.kind, direct, inverse)


def _remove_term(cores: tuple[Core, ...], core: Core) -> tuple[Core, ...]:
    position = cores.index(core)
    return cores[:position] + cores[position + 1 :]


def way_id(expression: Expression) -> str:
    """Returns a string that two solutions share exactly when they are the same way. The string is safe to store."""
    return str(close_core(_build_open_core(expression)))


def _build_open_core(expression: Expression) -> Core:
    if not expression.operands:
        return number_core(expression.value.as_integer_ratio())
    if isinstance(expression, Unary) and expression.operator == "neg":
        return negate_core(_build_open_core(expression.operand))
    if not isinstance(expression, Operation) or expression.operator not in CLASSIC_OPERATORS:
        raise InputError(Problem.NOT_COUNTABLE, found=OPERATORS[expression.operator].rule)
    sides = expression.left, expression.right
    left, right = (extract_terms(_build_open_core(side), CORE_KINDS[expression.operator]) for side in sides)
    a, b, value = (part.value.as_integer_ratio() for part in (*sides, expression))
    return combine_terms(expression.operator, left, a, right, b, value)
