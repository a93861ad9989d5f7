"""House rules by plain brute force, forwards only. It shares no code with the solver."""

import math
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

LIMIT = 2**63


def root(number, degree):
    low, high = 0, 2 ** (number.bit_length() // degree + 1)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if middle**degree < number else (low, middle)
    return low if low**degree == number else None


def power(a, b):
    if a == 0:
        return Fraction(0) if b > 0 else None
    if a < 0 and b.denominator > 1:
        return None
    if abs(a) == 1:
        return a ** (b.numerator % 2)
    if max(abs(b.numerator), b.denominator) > 63:
        return None
    above, below = root(abs(a.numerator), b.denominator), root(a.denominator, b.denominator)
    return above and below and Fraction(above if a > 0 else -above, below) ** b.numerator


def binary(a, b, rules):
    made = {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else None}
    yield from (value for sign, value in made.items() if f"no {sign}" not in rules)
    if "powers" in rules:
        yield power(a, b)


def unary(a, rules):
    if "minus" in rules:
        yield -a
    if "roots" in rules:
        yield power(a, Fraction(1, 2))
    if "factorials" in rules and a.denominator == 1 and 0 <= a <= 25:
        yield Fraction(math.factorial(int(a)))
    if "double factorials" in rules and a.denominator == 1 and 0 <= a <= 40:
        yield Fraction(math.prod(n for n in range(1, int(a) + 1) if n % 2 == a % 2))


def allowed(steps, rules):
    steps = {value for value in steps if value is not None}
    if "whole" in rules:
        steps = {value for value in steps if value > 0 and value.denominator == 1}
    if "no fractions" in rules:
        steps = {value for value in steps if value.denominator == 1}
    if rules & {"powers", "roots", "factorials", "double factorials"}:
        steps = {value for value in steps if max(abs(value.numerator), value.denominator) < LIMIT}
    return steps


def values(hand, rules):
    """Everything that a hand makes, under a set of single rule words."""
    ordered = "in order" in rules

    @cache
    def using(places):
        digits = [str(hand[place]) for place in places]
        found = {Fraction(digits[0])} if len(places) == 1 else set()
        if ("joins" in rules or len(places) == 1) and all(len(digit) == 1 for digit in digits):
            neighbours = [digits] if places[-1] - places[0] == len(places) - 1 else []
            orders = neighbours if ordered else permutations(digits)
            found |= {Fraction("".join(order)) for order in orders if order[0] != "0"}
            for order in (neighbours if ordered else permutations(digits)) if "decimals" in rules else ():
                for point in range(len(order)):
                    if order[0] != "0" or point < 2:
                        found.add(Fraction("".join(order[:point]) + "." + "".join(order[point:])))
        for size in range(1, len(places)):
            for left in [places[:size]] if ordered else combinations(places, size):
                right = tuple(place for place in places if place not in left)
                found |= allowed((v for a in using(left) for b in using(right) for v in binary(a, b, rules)), rules)
        fresh = found
        while fresh := allowed((value for a in fresh for value in unary(a, rules)), rules) - found:
            found = found | fresh
        return found

    sizes = range(1, len(hand) + 1) if "spare" in rules else [len(hand)]
    return set().union(*(using(places) for size in sizes for places in combinations(range(len(hand)), size)))
