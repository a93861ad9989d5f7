"""Chooses among the solutions under one set of rules: the fewest steps that need a house rule, then the easiest."""

from collections.abc import Iterator
from itertools import islice

from solver.engines.easiest import BEND, Costed, least_strain, strain
from solver.engines.house.search import HouseSearch
from solver.expression import Expression, Number, Operation, Unary
from solver.puzzle import Hand
from solver.ratios import Ratio

_MAX_SIZE_TO_COMPARE = 4  # For a larger part, the first solution found is used.


class Mildest:
    def __init__(self, search: HouseSearch) -> None:
        self._search = search
        self._cache: dict[tuple[Hand, Ratio], Costed] = {}
        # In Countdown an unused tile is normal, and the shortest solution is the best.
        self._step_penalty, self._spare_penalty = (BEND, 0) if "countdown" in search.rules else (0, BEND)

    def solve(self, target: int) -> Expression | None:
        hand, value = self._search.hand, (target, 1)
        return self._find_best(hand, value)[1] if self._search.reaches(hand, value) else None

    def _find_best(self, part: Hand, value: Ratio) -> Costed:
        """The best solution for a value that the part is known to make."""
        if (part, value) not in self._cache:
            found = list(islice(self._find_candidates(part, value), None if len(part) <= _MAX_SIZE_TO_COMPARE else 1))
            self._cache[part, value] = min(found, key=lambda scored: scored[0])
        return self._cache[part, value]

    def _find_candidates(self, part: Hand, value: Ratio) -> Iterator[Costed]:
        """Yields solutions, skipping those whose lower bound shows that they cannot beat an earlier one."""
        search, lowest = self._search, None
        for smaller in search.tables.drop_one_number(part):
            if search.reaches(smaller, value):
                cost, expression = self._find_best(smaller, value)
                yield cost + self._spare_penalty, expression
        for origin, chain in search.undo_unary_steps(value):
            chain_penalty = BEND * len(chain)
            if lowest is not None and chain_penalty > lowest:
                return
            if search.tables.is_literal(part, origin):
                yield chain_penalty + BEND * (len(part) - 1), _apply_unary_chain(Number(origin[0]), chain)
            for operator, left, a, right, b in search.last_steps(part, origin):
                cost = chain_penalty + self._step_penalty + strain(operator, right, origin)
                if lowest is None or cost + least_strain(left, a) + least_strain(right, b) < lowest:
                    (left_cost, first), (right_cost, second) = self._find_best(left, a), self._find_best(right, b)
                    cost += left_cost + right_cost
                    lowest = cost if lowest is None else min(lowest, cost)
                    yield cost, _apply_unary_chain(Operation(operator, first, second), chain)


def _apply_unary_chain(expression: Expression, chain: tuple[str, ...]) -> Expression:
    for operator in reversed(chain):
        expression = Unary(operator, expression)
    return expression
