"""The classic operators: + − × and ÷."""

import operator
from collections import defaultdict
from fractions import Fraction

from solver.intervals import Interval, Real, opposite_of, product_of, sign, sum_of
from solver.operators.definition import Level, Operator, Rule
from solver.ratios import ANY, Moves, Operands, Ratio, Ratios, reduce_ratio


def _add(a: Ratio, b: Ratio) -> Ratio | None:
    return (a[0] + b[0], 1) if a[1] == 1 == b[1] else reduce_ratio(a[0] * b[1] + b[0] * a[1], a[1] * b[1])


def _subtract(a: Ratio, b: Ratio) -> Ratio | None:
    return (a[0] - b[0], 1) if a[1] == 1 == b[1] else reduce_ratio(a[0] * b[1] - b[0] * a[1], a[1] * b[1])


def _multiply(a: Ratio, b: Ratio) -> Ratio | None:
    return (a[0] * b[0], 1) if a[1] == 1 == b[1] else reduce_ratio(a[0] * b[0], a[1] * b[1])


def _divide(a: Ratio, b: Ratio) -> Ratio | None:
    return reduce_ratio(a[0] * b[1], a[1] * b[0])


def _as_operands(value: Ratio | None) -> Operands:
    return (value,) if value else ()


def _addends(total: Ratio, known: Ratio) -> Operands:
    return _as_operands(_subtract(total, known))


def _minuends(difference: Ratio, right: Ratio) -> Operands:
    return _as_operands(_add(difference, right))


def _subtrahends(difference: Ratio, left: Ratio) -> Operands:
    return _as_operands(_subtract(left, difference))


def _factors(product: Ratio, known: Ratio) -> Operands:
    return _as_operands(_divide(product, known)) if product[0] or known[0] else ANY


def _dividends(quotient: Ratio, divisor: Ratio) -> Operands:
    return _as_operands(_multiply(quotient, divisor)) if divisor[0] else ()


def _divisors(quotient: Ratio, dividend: Ratio) -> Operands:
    if dividend[0]:
        return _as_operands(_divide(dividend, quotient))
    return () if quotient[0] else ANY


def _group_by_denominator(values: Ratios) -> defaultdict[int, list[int]]:
    numerators = defaultdict(list)
    for numerator, denominator in values:
        numerators[denominator].append(numerator)
    return numerators


def _whole_sums(lefts: Ratios, rights: Ratios) -> list[int]:
    """Two fractions in lowest terms have a whole sum only if their denominators are equal."""
    numerators = _group_by_denominator(rights)
    return [(a + c) // b for a, b in lefts for c in numerators[b] if not (a + c) % b]


def _whole_differences(lefts: Ratios, rights: Ratios) -> list[int]:
    return _whole_sums(lefts, [(-c, d) for c, d in rights])


def _whole_products(lefts: Ratios, rights: Ratios) -> list[int]:
    """Two fractions in lowest terms have a whole product only if each denominator divides the other numerator."""
    numerators = _group_by_denominator(rights)
    return [a // d * (c // b) for a, b in lefts for d, cs in numerators.items() if not a % d for c in cs if not c % b]


def _whole_quotients(lefts: Ratios, rights: Ratios) -> list[int]:
    return _whole_products(lefts, [(d, c) for c, d in rights if c])


def _reciprocal(value: Real) -> Real:
    if not sign(value):
        raise ZeroDivisionError
    if isinstance(value, Fraction):
        return 1 / value
    return Interval(1 / value.ball, value.denominator_bits, value.numerator_bits, value.degree)


OPERATORS = [
    Operator(
        name="+",
        code="+",
        ascii="{}+{}",
        pretty="{} + {}",
        level=Level.SUM,
        switch=Rule("no +", 0),
        on_fractions=operator.add,
        moves=Moves(_add, (_addends, _addends), _whole_sums),
        on_reals=sum_of,
    ),
    Operator(
        name="-",
        code="-",
        ascii="{}-{}",
        pretty="{} − {}",
        level=Level.SUM,
        switch=Rule("no -", 1),
        on_fractions=operator.sub,
        moves=Moves(_subtract, (_minuends, _subtrahends), _whole_differences),
        on_reals=lambda a, b: sum_of(a, opposite_of(b)),
    ),
    Operator(
        name="*",
        code="*",
        ascii="{}*{}",
        pretty="{} × {}",
        level=Level.PRODUCT,
        switch=Rule("no *", 2),
        on_fractions=operator.mul,
        moves=Moves(_multiply, (_factors, _factors), _whole_products),
        on_reals=product_of,
    ),
    Operator(
        name="/",
        code="/",
        ascii="{}/{}",
        pretty="{} ÷ {}",
        level=Level.PRODUCT,
        switch=Rule("no /", 3),
        on_fractions=operator.truediv,
        moves=Moves(_divide, (_dividends, _divisors), _whole_quotients),
        on_reals=lambda a, b: product_of(a, _reciprocal(b)),
    ),
]
