"""Finds how much a hint must say to tell one way apart from the ways that a player has found."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import combinations, product

import solver
from solver import OPERATORS, Expression, Hand, Number, Operation


def clues_needed(numbers: Hand, solution: Expression, found: frozenset[str]) -> int:
    """The fewest clues to a solution that fit no order of working of any way in `found`.

    The clues are its last step, then the smaller puzzles, then the step before the last, and then the first step.
    """
    rivals = []
    for pattern in _list_patterns(numbers):
        with suppress(ZeroDivisionError):
            if pattern.value == solution.value and solver.way_id(pattern) in found:
                rivals.append(_list_clues(pattern))
    clues = _list_clues(solution)
    return next((count for count in (1, 2, 3) if all(rival[:count] != clues[:count] for rival in rivals)), 4)


def _list_patterns(numbers: Hand) -> Iterator[Expression]:
    if len(numbers) == 1:
        yield Number(numbers[0])
    for size in range(1, len(numbers)):
        for places in combinations(range(len(numbers)), size):
            left = tuple(numbers[place] for place in places)
            right = tuple(number for place, number in enumerate(numbers) if place not in places)
            for operator, a, b in product("+-*/" if 0 in places else "-/", _list_patterns(left), _list_patterns(right)):
                yield Operation(operator, a, b)


def _list_clues(solution: Expression) -> list[Hashable]:
    hidden = [operand for operand in solution.operands if operand.operands]
    smaller_puzzles = frozenset((operand.value, *sorted(operand.numbers)) for operand in hidden)
    return [_outline(solution), smaller_puzzles, frozenset(map(_outline, hidden))]


def _outline(step: Expression) -> Hashable:
    """A step's operator and those of its operands that are plain numbers, as in `□ + 9`."""
    shown = ["□" if operand.operands else str(operand) for operand in step.operands]
    return step.operator, *(sorted(shown) if OPERATORS[step.operator].commutative else shown)
