"""Exact + − × and ÷ on whole arrays of values at once. The caller must know that every result fits in 64 bits.

An array of fractions has numerators in its first row and denominators in its second, and they are not reduced. A step
that is not allowed gives a denominator of 0 or, among whole numbers, the value 0.
"""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from solver.rules import Rules

Ints = NDArray[np.int64]

# glibc keeps freed memory for reuse only up to about the largest block that it has yet freed. Without this block, every
# batch would fetch its arrays from the system again, which takes a third of a search's time.
np.empty(8 << 20, np.uint8)


Step = Literal["a + b", "a * b", "a - b", "b - a", "|a - b|", "a / b", "b / a", "larger / smaller"]


@cache
def list_steps(rules: Rules, needs_negatives: bool = False, *, as_fractions: bool = False) -> list[Step]:
    """The steps to take on each pair of values, which in free order is met only one way round."""
    differences: list[Step]
    quotients: list[Step]
    if rules.ordered:
        differences, quotients = ["a - b"], ["a / b"]
    elif "whole" in rules and not as_fractions:
        differences, quotients = ["|a - b|"], ["larger / smaller"]
    else:
        # Given + and −, any expression can be rewritten with no negative step, so absolute values are enough.
        is_signed = needs_negatives or "no +" in rules
        differences = ["a - b", "b - a"] if is_signed else ["|a - b|"]
        quotients = ["a / b", "b / a"]
    by_operator: dict[str, list[Step]] = {"+": ["a + b"], "*": ["a * b"], "-": differences, "/": quotients}
    return [step for operator, steps in by_operator.items() if f"no {operator}" not in rules for step in steps]


def combine_fractions(left: Ints, right: Ints, steps: list[Step]) -> Ints:
    """The results, with a new second axis for the step."""
    a, b, c, d = left[0], left[1], right[0], right[1]
    ad, bc, bd = a * d, b * c, b * d
    out = np.empty((2, len(steps), *ad.shape), np.int64)
    out[1] = bd
    for row, step in enumerate(steps):
        match step:
            case "a + b":
                np.add(ad, bc, out=out[0, row])
            case "a * b":
                np.multiply(a, c, out=out[0, row])
            case "a - b":
                np.subtract(ad, bc, out=out[0, row])
            case "b - a":
                np.subtract(bc, ad, out=out[0, row])
            case "|a - b|":
                np.abs(ad - bc, out=out[0, row])
            case "a / b":
                out[0, row], out[1, row] = ad, bc
            case "b / a":
                out[0, row], out[1, row] = bc, ad
    return out


def combine_wholes(a: Ints, b: Ints, steps: list[Step]) -> Ints:
    """The results, with a row for each step. Only whole, positive results are allowed."""
    out = np.empty((len(steps), len(a)), a.dtype)
    if "|a - b|" in steps or "larger / smaller" in steps:
        a, b = np.maximum(a, b), np.minimum(a, b)
    for step, result in zip(steps, out, strict=True):
        match step:
            case "a + b":
                np.add(a, b, out=result)
            case "a * b":
                np.multiply(a, b, out=result)
            case "|a - b|":
                np.subtract(a, b, out=result)
            case "a - b":
                np.maximum(a - b, 0, out=result)
            case "a / b" | "larger / smaller":
                np.divide(a, np.maximum(b, 1), out=result, casting="unsafe")  # The product confirms the quotient.
                result *= result * b == a
    return out


def divide(values: Ints) -> tuple[Ints, NDArray[np.bool_]]:
    """The quotient of each fraction, and whether it is an integer."""
    numerators, denominators = values
    # Below 2**53 a whole quotient is exact as a float, and the product confirms it.
    with np.errstate(divide="ignore", invalid="ignore"):
        quotients = (numerators / denominators).astype(np.int64)
    return quotients, (quotients * denominators == numerators) & (denominators != 0)


def keep_whole(values: Ints) -> Ints:
    """The whole numbers in an array of fractions, or in one row of whole numbers."""
    if len(values) == 1:
        return values.ravel()
    quotients, is_integer = divide(values)
    return quotients.compress(is_integer)


def join_ranges(starts: Ints, lengths: Ints) -> Ints:
    """The ranges with these starts and lengths, one after another."""
    offsets: Ints = (starts + lengths - lengths.cumsum()).repeat(lengths)
    return offsets + np.arange(len(offsets))
