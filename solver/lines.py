"""The shape of an answer under `no brackets` and `left to right`. Such an answer is a "line"."""

from solver.expression import Expression, Operation, Unary, flatten_terms, level_of
from solver.operators import OPERATORS, Level
from solver.rules import Rules

_SIGNS = {Level.SUM: "+-", Level.PRODUCT: "*/"}


def is_line(expression: Expression, rules: Rules, *, is_first: bool = True) -> bool:
    """Whether the tree is what some line means. Only the first number may have a sign."""
    if isinstance(expression, Unary):
        return is_first and level_of(expression) is Level.SIGN and not expression.operand.operands
    if not isinstance(expression, Operation):
        return True
    level, left, right = level_of(expression), expression.left, expression.right
    needs_no_brackets = level_of(left) >= level and level_of(right) > level
    fits = not right.operands if "left to right" in rules else needs_no_brackets
    return fits and is_line(left, rules, is_first=is_first) and is_line(right, rules, is_first=False)


def as_line(expression: Expression, rules: Rules) -> Expression | None:
    """Regroups an expression as a line of the same value, as 3×(1+2) is (1+2)×3. Returns None if that fails.

    The expression must have a value. The line obeys every other rule about operators, steps and order.
    """
    if is_line(expression, rules):
        return expression
    line = _regroup(expression, rules, negated=False)
    is_allowed = all(
        OPERATORS[step.operator].is_allowed(rules) and rules.allows_step(step.value) for step in line.steps()
    )
    return line if is_allowed and is_line(line, rules) else None


def _regroup(expression: Expression, rules: Rules, *, negated: bool) -> Expression:
    level = level_of(expression)
    if level is Level.SIGN:
        return _regroup(expression.operands[0], rules, negated=not negated)
    if level not in _SIGNS:
        return Unary("neg", expression) if negated else expression
    terms = flatten_terms(expression, _SIGNS[level], inverted=negated and level is Level.SUM)
    if not rules.ordered:
        # Adding before subtracting, and multiplying before dividing, keeps every step whole where the result is.
        terms.sort(key=lambda term: (not _must_lead(term[1], rules), term[0]))
    (inverted, first), *rest = terms
    if inverted and level is Level.PRODUCT:  # A line cannot begin with a divisor.
        return Unary("neg", expression) if negated else expression
    line = _regroup(first, rules, negated=inverted if level is Level.SUM else negated)
    for inverted, term in rest:
        line = Operation(_SIGNS[level][inverted], line, _regroup(term, rules, negated=False))
    return line


def _must_lead(term: Expression, rules: Rules) -> bool:
    if "left to right" in rules:
        return bool(term.operands)
    return any(level_of(step) is Level.SIGN for step in term.steps())
