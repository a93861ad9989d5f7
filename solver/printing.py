"""Expressions for people to read, and a code for programs to keep."""

import re
from fractions import Fraction

from solver.errors import InputError, Problem
from solver.expression import Expression, Number, level, node, written
from solver.folding import checked_text
from solver.operators import OPERATORS, Level

_LONGEST_VALUE = 40
_BY_CODE = {entry.code: entry for entry in OPERATORS.values()}


def pretty(expression: Expression) -> str:
    """Such as `(3 − 7 ÷ 4) × 8`. It has no asterisk for markdown to take."""
    return written(expression, pretty=True)


def pretty_value(value: Fraction | int) -> str:
    """Such as `−5/4`. A very long one is cut short."""
    if max(map(abs, value.as_integer_ratio())).bit_length() > 14_000:  # Python refuses to print these.
        return "…"
    text = str(value).replace("-", "−")
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


def pretty_step(step: Expression) -> str:
    """The last step of an expression, on its operands' values: `8 ÷ (4/5) = 10`.

    What has no value as a fraction stays as it is written.
    """
    if isinstance(step, Number):
        return f"{step} = {step}"
    entry, sides = OPERATORS[step.operator], []
    for place, operand in enumerate(step.operands):
        if (value := _value(operand)) is None:
            sides.append(pretty(operand) if level(operand) > max(entry.level, Level.POWER) else f"({pretty(operand)})")
            continue
        if entry.level > Level.PRODUCT:
            bracketed = value < 0 or value.denominator > 1
        else:
            bracketed = place == 1 and (value < 0 or (step.operator == "/" and value.denominator > 1))
        sides.append(f"({pretty_value(value)})" if bracketed else pretty_value(value))
    result = _value(step)
    return entry.pretty.format(*sides) + ("" if result is None else f" = {pretty_value(result)}")


def _value(expression: Expression) -> Fraction | None:
    try:
        return expression.value
    except ArithmeticError:
        return None


def expression_code(expression: Expression) -> str:
    """Each operator after its operands, as in `3,7,4/-8*`: 59 characters for ten numbers and nine operators."""
    if isinstance(expression, Number):
        return str(expression.number)
    code = ""
    for operand in map(expression_code, expression.operands):
        code += "," + operand if code[-1:].isdigit() else operand
    return code + OPERATORS[expression.operator].code


def expression_from_code(code: str) -> Expression:
    stack: list[Expression] = []
    for digits, sign in re.findall(r"([0-9]+)|([^,])", checked_text(code)):
        if digits:
            stack.append(Number(int(digits)))
        elif (entry := _BY_CODE.get(sign)) and len(stack) >= entry.operands:
            stack[-entry.operands :] = [node(entry.name, *stack[-entry.operands :])]
        else:
            raise InputError(Problem.UNEXPECTED, 0, code)
    if len(stack) != 1:
        raise InputError(Problem.UNEXPECTED, 0, code)
    return stack[0]
