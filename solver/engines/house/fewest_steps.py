"""Chooses among the solutions under one set of rules: the fewest steps that need a house rule, then the easiest."""

from collections.abc import Iterator
from itertools import islice

from solver.engines.easiest import HOUSE_RULE_PENALTY, Scored, min_penalty, step_penalty
from solver.engines.house.search import HouseSearch
from solver.expression import DecimalNumber, Expression, Operation, Unary
from solver.puzzle import Hand
from solver.ratios import Ratio

_MAX_SIZE_TO_COMPARE = 4  # For a larger part, the first solution found is used.
_LAST_RESORT = 1_000 * HOUSE_RULE_PENALTY  # For the hand itself, as in 736 = 736.


class FewestHouseSteps:
    def __init__(self, search: HouseSearch, hand: Hand) -> None:
        self._search, self._hand = search, hand
        self._cache: dict[tuple[Hand, Ratio], Scored] = {}
        # In Countdown an unused tile is normal, and the shortest solution is the best.
        if "countdown" in search.tables.rules:
            self._penalty_per_step, self._penalty_per_spare = HOUSE_RULE_PENALTY, 0
        else:
            self._penalty_per_step, self._penalty_per_spare = 0, HOUSE_RULE_PENALTY

    def solve(self, target: int) -> Expression | None:
        hand, value = self._hand, (target, 1)
        return self._find_best(hand, value)[1] if self._search.reaches(hand, value) else None

    def _find_best(self, part: Hand, value: Ratio) -> Scored:
        """The best solution for a value that the part is known to make."""
        if (part, value) not in self._cache:
            found = list(islice(self._find_candidates(part, value), None if len(part) <= _MAX_SIZE_TO_COMPARE else 1))
            self._cache[part, value] = min(found, key=lambda scored: scored[0])
        return self._cache[part, value]

    def _find_candidates(self, part: Hand, value: Ratio) -> Iterator[Scored]:
        """Yields solutions, skipping those whose lower bound shows that they cannot beat an earlier one."""
        search, lowest, all_digits_joined = self._search, None, None
        for smaller in search.tables.drop_one_number(part):
            if search.reaches(smaller, value):
                penalty, expression = self._find_best(smaller, value)
                yield penalty + self._penalty_per_spare, expression
        for origin, chain in search.undo_unary_steps(value):
            chain_penalty = HOUSE_RULE_PENALTY * len(chain)
            if lowest is not None and chain_penalty > lowest:
                break
            for literal in search.tables.literals.find(part, origin)[:1]:
                # Each join and each decimal point counts as a step that needs a house rule.
                house_steps = len(part) if isinstance(literal, DecimalNumber) else len(part) - 1
                if part == self._hand and len(part) > 1 and not chain:
                    all_digits_joined = literal
                else:
                    yield chain_penalty + HOUSE_RULE_PENALTY * house_steps, _apply_unary_chain(literal, chain)
            for operator, left, a, right, b in search.last_steps(part, origin):
                penalty = chain_penalty + self._penalty_per_step + step_penalty(operator, right, origin)
                if lowest is None or penalty + min_penalty(left, a) + min_penalty(right, b) < lowest:
                    (left_penalty, first), (right_penalty, second) = self._find_best(left, a), self._find_best(right, b)
                    penalty += left_penalty + right_penalty
                    lowest = penalty if lowest is None else min(lowest, penalty)
                    yield penalty, _apply_unary_chain(Operation(operator, first, second), chain)
        if all_digits_joined:
            yield _LAST_RESORT, all_digits_joined


def _apply_unary_chain(expression: Expression, chain: tuple[str, ...]) -> Expression:
    for operator in reversed(chain):
        expression = Unary(operator, expression)
    return expression
