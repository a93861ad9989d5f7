"""Chooses the engine for a hand and its rules, and the solution that bends those rules least."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from math import prod

from solver.engines.costs import search_seconds
from solver.engines.easiest import Easiest
from solver.engines.exact import Search
from solver.engines.house import HouseSearch
from solver.engines.mildest import Mildest
from solver.errors import Deadline
from solver.expression import Expression, left_to_right
from solver.puzzle import MAX_TO_RATE, Hand
from solver.rules import CLASSIC, Rules

Engine = Callable[[int], Expression | None]

# The rules that allow more than the classic game does, mildest first.
_BENDS = [Rules.of(word) for word in ("minus", "joins", "powers", "roots", "factorials", "spare")]
_WHOLE = Rules.of("whole")
_WORTH_AN_INDEX = 30
# A search for a better solution than one that is sure to come gets this many microseconds of nominal work.
_BRIEFLY = 30_000
_QUICK_SECONDS = 0.5


class Solver:
    """Solves one hand for any number of targets, keeping its tables from one to the next."""

    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline, targets: int = 1) -> None:
        self._hand, self._rules, self._deadline, self._targets = hand, rules, deadline, targets
        self._engines: dict[Rules, Engine] = {}
        self._searches: dict[Rules, HouseSearch] = {}

    def solve(self, target: int) -> Expression | None:
        found = self.least_bent(target)
        return found and found[1]

    def least_bent(self, target: int) -> tuple[Rules, Expression] | None:
        """The fewest of the rules under which there is a solution, and that solution."""
        for rules, solution in self._attempts(target):
            if solution:
                if len(self._hand) > MAX_TO_RATE and target > 0 and not _has_whole_steps(solution):
                    solution = self._briefly(rules | _WHOLE, target) or solution
                return rules, left_to_right(solution)
        return None

    def reaches(self, target: int) -> bool:
        if self._rules.countable or self._is_countdown(self._rules):
            return self._engine(self._rules)(target) is not None
        return self.search(self._rules).reaches(self._hand, (target, 1))

    def search(self, rules: Rules) -> HouseSearch:
        if rules not in self._searches:
            self._searches[rules] = HouseSearch(self._hand, rules, self._deadline)
        return self._searches[rules]

    def _attempts(self, target: int) -> Iterator[tuple[Rules, Expression | None]]:
        for tried, rules in enumerate(_milder(self._rules)):
            if search_seconds(self._hand, rules) > _QUICK_SECONDS or not self._is_quick:
                # A large search may never end, so no milder one may hold up the next.
                yield rules, self._briefly(rules, target, 20 if rules.countable else 1)
                self._searches.pop(rules, None)
                self._engines.pop(rules, None)
            elif tried == 1 and not self.reaches(target):  # Most puzzles end at the first, or have no solution.
                return
            else:
                yield rules, self._engine(rules)(target)
        yield self._rules, self._engine(self._rules)(target)

    @property
    def _is_quick(self) -> bool:
        return search_seconds(self._hand, self._rules) <= _QUICK_SECONDS

    def _briefly(self, rules: Rules, target: int, times: int = 1) -> Expression | None:
        return self._deadline.briefly(_BRIEFLY * times, lambda: self._engine(rules)(target))

    def _engine(self, rules: Rules) -> Engine:
        if rules not in self._engines:
            self._engines[rules] = self._new_engine(rules)
        return self._engines[rules]

    def _new_engine(self, rules: Rules) -> Engine:
        hand = self._hand
        if rules.countable and len(hand) <= MAX_TO_RATE:
            easiest = Easiest(Search(hand, rules.ordered, self._deadline))
            if self._targets >= _WORTH_AN_INDEX:
                easiest.search.index(hand)
            return lambda target: easiest.whole(target)[1]
        if rules.countable and rules.ordered:
            search = Search(hand, True, self._deadline)
            return lambda target: search.first(hand, (target, 1))
        # NumPy takes longer to import than a thousand small hands take to solve.
        if rules == CLASSIC:
            from solver.engines import sieve

            return partial(sieve.solve, hand, deadline=self._deadline)
        if self._is_countdown(rules):
            return partial(self._countdown, rules)
        return Mildest(self.search(rules)).solve

    def _is_countdown(self, rules: Rules) -> bool:
        return len(self._hand) == 6 and rules.words in (("whole",), ("countdown",)) and self._hand[0] > 0

    def _countdown(self, rules: Rules, target: int) -> Expression | None:
        from solver.engines import countdown

        self._deadline.check(300)
        if 0 < target * prod(number + 1 for number in self._hand[3:]) < 2**63:
            return countdown.solve(self._hand, target, "spare" in rules)
        return Mildest(self.search(rules)).solve(target)


def _milder(rules: Rules) -> Iterator[Rules]:
    """The rules without some of what they allow, those that allow least first."""
    bends = [bend for bend in _BENDS if rules | bend == rules]
    if "countdown" in rules:  # Leaving tiles out is that game, and no bending of it.
        bends.pop()
    strictest = Rules(rules.bits - sum(bend.bits for bend in bends))
    for count in range(len(bends)):
        for kept in combinations(bends, count):
            yield Rules(strictest.bits + sum(bend.bits for bend in kept))


def _has_whole_steps(solution: Expression) -> bool:
    return all(step.value > 0 and step.value.denominator == 1 for step in left_to_right(solution).steps())
