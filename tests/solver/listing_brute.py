"""Every solution under the rules that can be counted, by plain brute force. It shares no code with the solver."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple


class Written(NamedTuple):
    value: Fraction
    text: str
    pattern: str  # The same for two texts that differ only by the sides of a + or a ×.


def spellings(hand, places, rules):
    """The texts of the numbers that these places spell, in this order."""
    digits = "".join(str(hand[place]) for place in places)
    if len(places) > 1:
        are_neighbours = places == tuple(range(places[0], places[0] + len(places)))
        if "joins" not in rules or len(digits) > len(places) or ("in order" in rules and not are_neighbours):
            return []
    found = [digits] if len(places) == 1 or digits[0] != "0" else []
    if "decimals" in rules and len(digits) == len(places):
        found += [f"{digits[:at]}.{digits[at:]}" for at in range(len(digits)) if digits[0] != "0" or at < 2]
    return found


def rows_of_numbers(hand, rules):
    """Every row of numbers that an answer may hold, from left to right."""

    def cut(places):
        if not places:
            yield ()
        for size in range(1, len(places) + 1):
            for first in spellings(hand, places[:size], rules):
                yield from ((first, *rest) for rest in cut(places[size:]))

    choose = combinations if "in order" in rules else permutations
    sizes = range(1, len(hand) + 1) if "spare" in rules else [len(hand)]
    return {row for size in sizes for places in choose(range(len(hand)), size) for row in cut(places)}


def number(text):
    return Written(Fraction(text), text, text)


def allowed(written, rules):
    if "whole" in rules and written.value <= 0:
        return None
    return None if written.value.denominator > 1 and rules & {"whole", "no fractions"} else written


def negated(a, rules):
    return allowed(Written(-a.value, f"(-{a.text})", f"-{a.pattern}"), rules) if "minus" in rules else None


def step(a, sign, b, rules):
    if not a or not b or f"no {sign}" in rules or (sign == "/" and b.value == 0):
        return None
    x, y = a.value, b.value
    value = x + y if sign == "+" else x - y if sign == "-" else x * y if sign == "*" else x / y
    sides = sorted([a.pattern, b.pattern]) if sign in "+*" else [a.pattern, b.pattern]
    return allowed(Written(value, f"({a.text}{sign}{b.text})", f"({sign.join(sides)})"), rules)


@cache
def trees(row, rules):
    found = [number(row[0])] if len(row) == 1 else []
    for at in range(1, len(row)):
        pairs = product(trees(row[:at], rules), "+-*/", trees(row[at:], rules))
        found += filter(None, (step(a, sign, b, rules) for a, sign, b in pairs))
    return found + list(filter(None, (negated(a, rules) for a in found)))


def lines(row, rules):
    """The text of each is the line with no brackets at all, even under `left to right`."""
    starts = {"": number(row[0]), "-": negated(number(row[0]), rules)}
    for (start, first), signs in product(starts.items(), product("+-*/", repeat=len(row) - 1)):
        total, waiting, term = None, "", first
        for sign, text in zip(signs, row[1:], strict=True):
            if sign in "*/" or "left to right" in rules:
                term = step(term, sign, number(text), rules)
            else:
                total, waiting, term = step(total, waiting, term, rules) if waiting else term, sign, number(text)
        if total := step(total, waiting, term, rules) if waiting else term:
            yield total._replace(text=start + "".join(map("".join, zip(row, [*signs, ""], strict=True))))


def everything(hand, rules):
    """Every answer that obeys a set of single rule words, whatever its value."""
    rules = frozenset(rules)
    build = lines if rules & {"no brackets", "left to right"} else trees
    found = [written for row in rows_of_numbers(hand, rules) for written in build(row, rules)]
    trees.cache_clear()
    return found
