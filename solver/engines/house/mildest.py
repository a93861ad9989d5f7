"""Chooses among the solutions under one set of house rules: the fewest bent steps, then the easiest."""

from collections.abc import Iterator
from itertools import islice

from solver.engines.easiest import BEND, least_strain, strain
from solver.engines.house.search import HouseSearch
from solver.expression import Expression, Number, Operation, Unary
from solver.puzzle import Hand
from solver.ratios import Ratio

Costed = tuple[int, Expression]

_COMPARED_UP_TO = 4  # A larger part takes the first solution that it finds.


class Mildest:
    def __init__(self, search: HouseSearch) -> None:
        self._search = search
        self._done: dict[tuple[Hand, Ratio], Costed] = {}
        # In Countdown an unused tile bends nothing, and the shortest solution is the best.
        self._per_step, self._per_spare = (BEND, 0) if "countdown" in search.rules else (0, BEND)

    def solve(self, target: int) -> Expression | None:
        hand, value = self._search.hand, (target, 1)
        return self._of(hand, value)[1] if self._search.reaches(hand, value) else None

    def _of(self, part: Hand, value: Ratio) -> Costed:
        """For a value that the part is known to make."""
        if (part, value) not in self._done:
            found = list(islice(self._improvements(part, value), None if len(part) <= _COMPARED_UP_TO else 1))
            self._done[part, value] = min(found, key=lambda costed: costed[0])
        return self._done[part, value]

    def _improvements(self, part: Hand, value: Ratio) -> Iterator[Costed]:
        """Solutions, less those that plainly cannot beat an earlier one."""
        search, least = self._search, None
        for smaller in search.tables.fewer(part):
            if search.reaches(smaller, value):
                cost, expression = self._of(smaller, value)
                yield cost + self._per_spare, expression
        for origin, chain in search.origins(value):
            outside = BEND * len(chain)
            if least is not None and outside > least:
                return
            if search.tables.is_written(part, origin):
                yield outside + BEND * (len(part) - 1), _wrapped(Number(origin[0]), chain)
            for operator, left, a, right, b in search.last_steps(part, origin):
                cost = outside + self._per_step + strain(operator, right, origin)
                if least is None or cost + least_strain(left, a) + least_strain(right, b) < least:
                    (left_cost, first), (right_cost, second) = self._of(left, a), self._of(right, b)
                    cost += left_cost + right_cost
                    least = cost if least is None else min(least, cost)
                    yield cost, _wrapped(Operation(operator, first, second), chain)


def _wrapped(expression: Expression, chain: tuple[str, ...]) -> Expression:
    for operator in reversed(chain):
        expression = Unary(operator, expression)
    return expression
