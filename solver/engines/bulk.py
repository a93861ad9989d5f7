"""Exact + − × and ÷ on whole arrays of values at once. The caller must know that every result fits in 64 bits.

An array of fractions has numerators in its first row and denominators in its second, and they are not reduced. A step
that is not allowed gives a denominator of 0 or, among whole numbers, the value 0.
"""

from enum import Enum
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.rules import Rules

Ints = NDArray[np.int64]

# glibc keeps freed memory for reuse only up to about the largest block that it has yet freed. Without this block, every
# batch would fetch its arrays from the system again, which takes a third of a search's time.
np.empty(8 << 20, np.uint8)


class Step(Enum):
    SUM = "a + b"
    PRODUCT = "a * b"
    DIFFERENCE = "a - b"
    REVERSE_DIFFERENCE = "b - a"
    ABSOLUTE_DIFFERENCE = "|a - b|"
    QUOTIENT = "a / b"
    REVERSE_QUOTIENT = "b / a"
    LARGER_QUOTIENT = "larger / smaller"


@cache
def list_steps(rules: Rules, needs_negatives: bool = False) -> list[Step]:
    """The steps to take on each pair of values, which in free order is met only one way round."""
    if rules.ordered:
        differences, quotients = [Step.DIFFERENCE], [Step.QUOTIENT]
    elif "whole" in rules:
        differences, quotients = [Step.ABSOLUTE_DIFFERENCE], [Step.LARGER_QUOTIENT]
    else:
        # Given + and −, any expression can be rewritten with no negative step, so absolute values are enough.
        is_signed = needs_negatives or "no +" in rules
        differences = [Step.DIFFERENCE, Step.REVERSE_DIFFERENCE] if is_signed else [Step.ABSOLUTE_DIFFERENCE]
        quotients = [Step.QUOTIENT, Step.REVERSE_QUOTIENT]
    by_operator = {"+": [Step.SUM], "*": [Step.PRODUCT], "-": differences, "/": quotients}
    return [step for operator, steps in by_operator.items() if f"no {operator}" not in rules for step in steps]


def combine_fractions(left: Ints, right: Ints, steps: list[Step]) -> Ints:
    """The results, with a new second axis for the step."""
    (a, b), (c, d) = left, right
    ad, bc, bd = a * d, b * c, b * d
    out = np.empty((2, len(steps), *ad.shape), np.int64)
    for step, numerator, denominator in zip(steps, *out, strict=True):
        denominator[...] = bd
        match step:
            case Step.SUM:
                np.add(ad, bc, out=numerator)
            case Step.PRODUCT:
                np.multiply(a, c, out=numerator)
            case Step.DIFFERENCE:
                np.subtract(ad, bc, out=numerator)
            case Step.REVERSE_DIFFERENCE:
                np.subtract(bc, ad, out=numerator)
            case Step.ABSOLUTE_DIFFERENCE:
                np.abs(ad - bc, out=numerator)
            case Step.QUOTIENT:
                numerator[...], denominator[...] = ad, bc
            case Step.REVERSE_QUOTIENT:
                numerator[...], denominator[...] = bc, ad
    return out


def combine_wholes(a: Ints, b: Ints, steps: list[Step]) -> Ints:
    """The results, with a row for each step. Only whole, positive results are allowed."""
    out = np.empty((len(steps), len(a)), np.int64)
    if Step.ABSOLUTE_DIFFERENCE in steps or Step.LARGER_QUOTIENT in steps:
        a, b = np.maximum(a, b), np.minimum(a, b)
    for step, result in zip(steps, out, strict=True):
        match step:
            case Step.SUM:
                np.add(a, b, out=result)
            case Step.PRODUCT:
                np.multiply(a, b, out=result)
            case Step.ABSOLUTE_DIFFERENCE:
                np.subtract(a, b, out=result)
            case Step.DIFFERENCE:
                np.maximum(a - b, 0, out=result)
            case Step.QUOTIENT | Step.LARGER_QUOTIENT:
                np.floor_divide(a, np.maximum(b, 1), out=result)
                result *= result * b == a
    return out


def keep_whole(values: Ints) -> Ints:
    """The whole numbers in an array of fractions, or in one row of whole numbers."""
    whole: Ints = values[0]
    if len(values) == 1:
        return whole
    numerators, denominators = values
    # Below 2**53 a whole quotient is exact as a float, and the product confirms it.
    with np.errstate(divide="ignore", invalid="ignore"):
        whole = (numerators / denominators).astype(np.int64)
    is_whole: NDArray[np.bool_] = (whole * denominators == numerators) & (denominators != 0)
    return np.compress(is_whole, whole)
