"""Finds the easiest solution, by giving each step a penalty: fractions most, then negatives, then large values."""

from functools import lru_cache
from math import inf

from solver.engines.exact import Fold, Search, Step
from solver.errors import Deadline
from solver.expression import Expression, Number, Operation
from solver.puzzle import Hand
from solver.ratios import Ratio

Scored = tuple[int, Expression]  # A solution's total penalty, and the solution.
_Best = tuple[int, Expression | None]  # The expression is None if the value cannot be made.

_OPERATOR_PENALTY = {"+": 0, "-": 2, "*": 4, "/": 8}
_RIGHT_BRACKET_PENALTY = 8
# Each of these penalties exceeds any total of the smaller ones in a hand of six numbers.
_NEGATIVE_PENALTY = 10**30
_FRACTION_PENALTY = 10**32
HOUSE_RULE_PENALTY = 10**34  # A step that only a house rule allows.


def step_penalty(operator: str, right: Hand, value: Ratio) -> int:
    """The penalty of one step. A solution's penalty is the sum over its steps."""
    numerator, denominator = value
    penalty = _OPERATOR_PENALTY.get(operator, HOUSE_RULE_PENALTY)
    penalty += numerator if numerator >= 0 else _NEGATIVE_PENALTY - numerator
    if operator in "-/" and len(right) > 1:
        penalty += _RIGHT_BRACKET_PENALTY
    return penalty if denominator == 1 else penalty + denominator + _FRACTION_PENALTY


def total_penalty(solution: Expression) -> int:
    return sum(
        step_penalty(step.operator, step.operands[-1].numbers, step.value.as_integer_ratio())
        for step in solution.steps()
    )


class Easiest(Fold[_Best]):
    def number(self, number: int) -> Scored:
        return 0, Number(number)

    def list_steps(self, hand: Hand, value: Ratio) -> list[Step]:
        return self.search.possible_steps(hand, value)

    def merge(self, steps: list[Step], value: Ratio) -> _Best:
        """Explores the steps in order of a lower bound on their penalty. Of equal solutions, the earliest step wins."""
        bounds = [
            (step_penalty(operator, right, value) + min_penalty(left, a) + min_penalty(right, b), position)
            for position, (operator, left, a, right, b) in enumerate(steps)
        ]
        lowest, best = (0, 0), None
        for bound, position in sorted(bounds):
            if best and (bound, position) > lowest:
                break
            operator, left, a, right, b = steps[position]
            (left_penalty, first), (right_penalty, second) = self._solve_operand(left, a), self._solve_operand(right, b)
            penalty = step_penalty(operator, right, value) + left_penalty + right_penalty
            if first and second and (not best or (penalty, position) < lowest):
                lowest, best = (penalty, position), Operation(operator, first, second)
        return lowest[0], best

    def _solve_operand(self, hand: Hand, value: Ratio) -> _Best:
        if self.search.is_cached(hand):
            return _cached_easiest(hand, value, self.search.ordered)
        return self.for_part(hand, value)


@lru_cache(maxsize=4096)
def _cached_easiest(hand: Hand, value: Ratio, ordered: bool) -> _Best:
    return Easiest(Search(hand, ordered, Deadline(inf))).for_part(hand, value)


def min_penalty(hand: Hand, value: Ratio) -> int:
    """A lower bound on the penalty for making a value from a hand."""
    return step_penalty("+", hand, value) if len(hand) > 1 else 0
