"""The table of all operators. Each operator that a house rule adds is defined in a module of its own."""

from solver.operators import classic, double_factorials, factorials, minus, powers, roots
from solver.operators.definition import Level, Operator, Rule

__all__ = ["CLASSIC_OPERATORS", "COMMUTATIVE", "OPERATORS", "Level", "Operator", "Rule"]

OPERATORS = {
    entry.name: entry
    for entry in [
        *classic.OPERATORS,
        powers.POWER,
        roots.SQUARE_ROOT,
        factorials.FACTORIAL,
        double_factorials.DOUBLE_FACTORIAL,
        minus.NEGATION,
    ]
}
CLASSIC_OPERATORS = "".join(name for name, entry in OPERATORS.items() if not entry.rule)
COMMUTATIVE = "".join(name for name, entry in OPERATORS.items() if entry.commutative)
