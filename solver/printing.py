"""Formats expressions for people to read, and encodes them for storage."""

import re
from fractions import Fraction

from solver.errors import InputError, Problem
from solver.expression import DecimalNumber, Expression, Number, format_expression, level_of, make_node
from solver.folding import checked_text
from solver.operators import OPERATORS, Level

_MAX_VALUE_LENGTH = 40
_BY_CODE = {entry.code: entry for entry in OPERATORS.values()}


def pretty(expression: Expression) -> str:
    """Formats an expression as in `(3 − 7 ÷ 4) × 8`, with no asterisk that markdown could read as emphasis."""
    return format_expression(expression, pretty=True)


def pretty_value(value: Fraction | int) -> str:
    """Formats a value as in `−5/4`, and truncates it after 40 characters."""
    if max(map(abs, value.as_integer_ratio())).bit_length() > 14_000:  # Python refuses to print such a long integer.
        return "…"
    text = str(value).replace("-", "−")
    return text if len(text) <= _MAX_VALUE_LENGTH else text[:_MAX_VALUE_LENGTH] + "…"


def pretty_step(step: Expression) -> str:
    """Formats the last step of an expression with its operands evaluated: `8 ÷ (4/5) = 10`.

    An operand that is undefined, irrational or enormous is printed unevaluated.
    """
    if not step.operands:
        return f"{step} = {step}"
    entry, sides = OPERATORS[step.operator], []
    for position, operand in enumerate(step.operands):
        if isinstance(operand, DecimalNumber):
            sides.append(operand.text)
            continue
        if (value := _value_or_none(operand)) is None:
            bracketed = level_of(operand) <= max(entry.level, Level.POWER)
            sides.append(f"({pretty(operand)})" if bracketed else pretty(operand))
            continue
        if entry.level > Level.PRODUCT:
            bracketed = value < 0 or value.denominator > 1
        else:
            bracketed = position == 1 and (value < 0 or (step.operator == "/" and value.denominator > 1))
        sides.append(f"({pretty_value(value)})" if bracketed else pretty_value(value))
    result = _value_or_none(step)
    return entry.pretty.format(*sides) + ("" if result is None else f" = {pretty_value(result)}")


def _value_or_none(expression: Expression) -> Fraction | None:
    try:
        return expression.value
    except ArithmeticError:
        return None


def expression_code(expression: Expression) -> str:
    """Encodes an expression in postfix: `3,7,4/-8*`. Ten numbers and nine operators take at most 59 characters."""
    if not expression.operands:
        return str(expression)
    code = ""
    for operand in map(expression_code, expression.operands):
        code += "," + operand if code[-1:].isdigit() else operand
    return code + OPERATORS[expression.operator].code


def expression_from_code(code: str) -> Expression:
    stack: list[Expression] = []
    for digits, sign in re.findall(r"([0-9]*\.?[0-9]+)|([^,])", checked_text(code)):
        if digits:
            stack.append(DecimalNumber(digits) if "." in digits else Number(int(digits)))
        elif (entry := _BY_CODE.get(sign)) and len(stack) >= entry.operands:
            stack[-entry.operands :] = [make_node(entry.name, *stack[-entry.operands :])]
        else:
            raise InputError(Problem.UNEXPECTED, 0, code)
    if len(stack) != 1:
        raise InputError(Problem.UNEXPECTED, 0, code)
    return stack[0]
