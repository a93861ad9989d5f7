"""Which solution is easiest: whole steps first, then non-negative ones, then small ones."""

from functools import lru_cache
from math import inf

from solver.engines.exact import Fold, Search, Step
from solver.errors import Deadline
from solver.expression import Expression, Number, Operation
from solver.puzzle import Hand
from solver.ratios import Ratio

Costed = tuple[int, Expression | None]

_OPERATOR = {"+": 0, "-": 2, "*": 4, "/": 8}
_GROUP_ON_THE_RIGHT = 8
# Each is more than everything below it can add up to in a hand of six numbers.
_NEGATIVE = 10**30
_FRACTION = 10**32
BEND = 10**34  # A step that only a house rule allows.


def strain(operator: str, right: Hand, value: Ratio) -> int:
    """The cost of one step. The costs of a solution's steps add up."""
    above, below = value
    cost = _OPERATOR.get(operator, BEND) + (above if above >= 0 else _NEGATIVE - above)
    if operator in "-/" and len(right) > 1:
        cost += _GROUP_ON_THE_RIGHT
    return cost if below == 1 else cost + below + _FRACTION


class Easiest(Fold[Costed]):
    def number(self, number: int) -> tuple[int, Expression]:
        return 0, Number(number)

    def merge(self, steps: list[Step], value: Ratio) -> Costed:
        least, best = 0, None
        for operator, left, a, right, b in steps:
            # Each side costs at least its own last step, which rules most steps out unexplored.
            cost = strain(operator, right, value)
            if best and cost + least_strain(left, a) + least_strain(right, b) >= least:
                continue
            (left_cost, first), (right_cost, second) = self._side(left, a), self._side(right, b)
            cost += left_cost + right_cost
            if first and second and (not best or cost < least):
                least, best = cost, Operation(operator, first, second)
        return least, best

    def _side(self, hand: Hand, value: Ratio) -> Costed:
        return _shared(hand, value, self.search.ordered) if self.search.shares(hand) else self.of(hand, value)


@lru_cache(maxsize=4096)
def _shared(hand: Hand, value: Ratio, ordered: bool) -> Costed:
    return Easiest(Search(hand, ordered, Deadline(inf))).of(hand, value)


def least_strain(hand: Hand, value: Ratio) -> int:
    return strain("+", hand, value) if len(hand) > 1 else 0
