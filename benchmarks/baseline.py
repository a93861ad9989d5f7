"""The plain brute force that the solver is measured against: join any two numbers, and recurse."""

import time
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

Term = tuple[Fraction, str]


def expressions(terms: list[Term], deadline: float) -> Iterator[Term]:
    if len(terms) == 1:
        yield terms[0]
        return
    if time.perf_counter() > deadline:
        raise TimeoutError
    for i, j in combinations(range(len(terms)), 2):
        (a, x), (b, y) = sorted((terms[i], terms[j]), key=lambda term: term[1])
        rest = [term for k, term in enumerate(terms) if k not in (i, j)]
        joined = [(a + b, f"({x}+{y})"), (a * b, f"({x}*{y})"), (a - b, f"({x}-{y})"), (b - a, f"({y}-{x})")]
        joined += [(a / b, f"({x}/{y})")] if b else []
        joined += [(b / a, f"({y}/{x})")] if a else []
        for term in joined:
            yield from expressions([*rest, term], deadline)


def _all(numbers: list[int], deadline: float) -> Iterator[Term]:
    return expressions([(Fraction(number), str(number)) for number in numbers], deadline)


def solve(numbers: list[int], target: int, deadline: float) -> str | None:
    return next((text for value, text in _all(numbers, deadline) if value == target), None)


def patterns(numbers: list[int], target: int, deadline: float) -> set[str]:
    return {text for value, text in _all(numbers, deadline) if value == target}


def reachable(numbers: list[int], targets: range, deadline: float) -> dict[int, str]:
    wholes = ((int(value), text) for value, text in _all(numbers, deadline) if value.denominator == 1)
    return {value: text for value, text in wholes if value in targets}
