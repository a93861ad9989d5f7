"""The core of an expression. Two solutions are one way when their cores are equal.

A core is built from the cores of its two sides, so equal sub-expressions merge before the
number of patterns can grow.
"""

from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.expression import Expression, Number, Operation, Unary
from solver.operators import CLASSIC_OPERATORS, OPERATORS, Level
from solver.ratios import ZERO, Ratio

SUM = "+"
PRODUCT = "*"
KINDS = {operator: SUM if OPERATORS[operator].level is Level.SUM else PRODUCT for operator in CLASSIC_OPERATORS}
_IDENTITY = {SUM: ZERO, PRODUCT: (1, 1)}


class Core(NamedTuple):
    """A number, or a flat sum or product whose `downs` are subtracted or divided by.

    `value` is never negative. `size` comes first so that cores sort by how many numbers they hold.
    """

    size: int
    value: Ratio
    kind: str = ""
    ups: tuple["Core", ...] = ()
    downs: tuple["Core", ...] = ()

    def __str__(self) -> str:
        if not self.kind:
            return str(self.value[0])
        up, down = "+-" if self.kind == SUM else "*/"
        return "(" + "".join([*(up + str(c) for c in self.ups), *(down + str(c) for c in self.downs)]) + ")"


Parts = tuple[tuple[Core, ...], tuple[Core, ...]]


def number_core(number: int) -> Core:
    return Core(1, (number, 1))


def parts(core: Core, kind: str) -> Parts:
    """What a core adds to the sum or product that it is one side of."""
    if core.kind != kind:
        if core.value == _IDENTITY[kind]:
            return (), ()
        core = closed(core)
    return (core.ups, core.downs) if core.kind == kind else ((core,), ())


def joined(operator: str, left: Parts, a: Ratio, right: Parts, b: Ratio, value: Ratio) -> Core:
    """The core of one step, still open: nothing cancels until the whole sum or product is known."""
    kind = KINDS[operator]
    if kind == SUM:
        turn_left = (a[0] < 0) != (value[0] < 0)
        turn_right = ((b[0] < 0) != (value[0] < 0)) != (operator == "-")
    else:
        turn_left, turn_right = False, operator == "/"
    ups = tuple(sorted(left[turn_left] + right[turn_right]))
    downs = tuple(sorted(left[not turn_left] + right[not turn_right]))
    return Core(0, (abs(value[0]), value[1]), kind, ups, downs)


def closed(core: Core) -> Core:
    """The finished core of a sum or product that nothing more will join."""
    if not core.kind:
        return core
    finished = _cancelled(core, core.ups, core.downs)
    if core.kind == SUM and core.value == ZERO:  # Neither way round is the negative one.
        return min(finished, _cancelled(core, core.downs, core.ups))
    return finished


def _cancelled(core: Core, ups: tuple[Core, ...], downs: tuple[Core, ...]) -> Core:
    while downs and len(ups) + len(downs) > 2:
        pairs = [(u.size + d.size, u, d) for u in ups for d in downs if u.value == d.value]
        if not pairs:
            break
        _, up, down = min(pairs)
        ups, downs = _without(ups, up), _without(downs, down)
    if not downs and len(ups) < 2:
        return ups[0] if ups else number_core(core.value[0])
    return Core(sum([part.size for part in ups + downs]), core.value, core.kind, ups, downs)


def _without(cores: tuple[Core, ...], core: Core) -> tuple[Core, ...]:
    at = cores.index(core)
    return cores[:at] + cores[at + 1 :]


def way_id(expression: Expression) -> str:
    """A name that two solutions share exactly when they are the same way. It is safe to store."""
    return str(closed(_open_core(expression)))


def _open_core(expression: Expression) -> Core:
    if isinstance(expression, Number):
        return number_core(expression.number)
    if isinstance(expression, Unary) and expression.operator == "neg":
        core = _open_core(expression.operand)
        return core._replace(ups=core.downs, downs=core.ups) if (core.kind, core.value) == (SUM, ZERO) else core
    if not isinstance(expression, Operation) or expression.operator not in CLASSIC_OPERATORS:
        raise InputError(Problem.CLASSIC_ONLY, found=OPERATORS[expression.operator].rule)
    sides = expression.left, expression.right
    left, right = (parts(_open_core(side), KINDS[expression.operator]) for side in sides)
    a, b, value = (part.value.as_integer_ratio() for part in (*sides, expression))
    return joined(expression.operator, left, a, right, b, value)
