"""Chooses the engine for a hand and its rules, and the solution that bends those rules least."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import combinations
from math import prod

from solver.engines.costs import is_countdown, search_seconds
from solver.engines.easiest import Easiest
from solver.engines.exact import Search
from solver.engines.house import HouseSearch, Mildest
from solver.errors import Deadline
from solver.expression import Expression, left_to_right
from solver.operators import OPERATORS
from solver.puzzle import MAX_TO_COUNT, MAX_TO_RATE, Hand
from solver.rules import CLASSIC, Rules

Engine = Callable[[int], Expression | None]

# The rules that allow more than the classic game does, mildest first.
_OPERATOR_RULES = [entry.rule for entry in OPERATORS.values() if entry.rule]
_BENDS = [Rules.of(word) for word in dict.fromkeys(["minus", "joins", *_OPERATOR_RULES, "spare"])]
_WHOLE = Rules.of("whole")
_WORTH_AN_INDEX = 30
# A search for a better solution than one that is sure to come gets this many microseconds of nominal work.
_BRIEFLY = 30_000
_CLASSIC_PATIENCE = 20  # Enough for the sieve to finish nine numbers.
_QUICK_SECONDS = 1.0


class Solver:
    """Solves one hand for any number of targets, keeping its tables from one to the next."""

    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline, targets: int = 1) -> None:
        self._hand, self._rules, self._deadline, self._targets = hand, rules, deadline, targets
        self._engines: dict[Rules, Engine] = {}
        self._searches: dict[Rules, HouseSearch] = {}

    def solve(self, target: int) -> Expression | None:
        found = self.least_bent(target)
        return found and found[1]

    def least_bent(self, target: int, kept: Rules = CLASSIC) -> tuple[Rules, Expression] | None:
        """The fewest of the rules, beyond those `kept`, under which there is a solution, and that solution."""
        for rules, solution in self._attempts(target, _milder(self._rules, kept)):
            if solution:
                if len(self._hand) > MAX_TO_RATE and target > 0 and not _has_whole_steps(solution):
                    solution = self._briefly(rules | _WHOLE, target) or solution
                return rules, left_to_right(solution)
        return None

    def reaches(self, target: int) -> bool:
        if self._rules.countable or is_countdown(self._hand, self._rules):
            return self._engine(self._rules)(target) is not None
        return self._search(self._rules).reaches(self._hand, (target, 1))

    def _search(self, rules: Rules) -> HouseSearch:
        if rules not in self._searches:
            self._searches[rules] = HouseSearch(self._hand, rules, self._deadline)
        return self._searches[rules]

    def wholes(self) -> Iterable[int]:
        """Every whole number that the hand makes."""
        if self._rules.countable and len(self._hand) <= MAX_TO_COUNT:
            return Search(self._hand, self._rules.ordered, self._deadline).wholes()
        return self._search(self._rules).tables.wholes(self._hand)

    def _attempts(self, target: int, milder: list[Rules]) -> Iterator[tuple[Rules, Expression | None]]:
        size = len(self._hand)
        if size > MAX_TO_COUNT and 0 < target < 4 ** (size - 2):
            # A large hand makes a small target in whole steps sooner than the sieve can build its tables.
            strictest = [*milder, self._rules][0]
            yield strictest, self._briefly(strictest | _WHOLE, target)
        for tried, rules in enumerate(milder):
            if search_seconds(self._hand, self._rules) > _QUICK_SECONDS:
                # A large search may never end, so no milder one may hold up the next, or keep its tables.
                yield rules, self._briefly(rules, target, _CLASSIC_PATIENCE if rules.countable else 1)
                if self._searches.pop(rules, None):
                    self._engines.pop(rules)
            elif tried == 1 and not self.reaches(target):  # Most puzzles end at the first, or have no solution.
                return
            else:
                yield rules, self._engine(rules)(target)
        yield self._rules, self._engine(self._rules)(target)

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
        if is_countdown(self._hand, rules):
            return partial(self._countdown, rules)
        return Mildest(self._search(rules)).solve

    def _countdown(self, rules: Rules, target: int) -> Expression | None:
        from solver.engines import countdown

        self._deadline.check(300)
        if 0 < target * prod(number + 1 for number in self._hand[3:]) < 2**63:
            return countdown.solve(self._hand, target, "spare" in rules)
        return Mildest(self._search(rules)).solve(target)


@cache
def _milder(rules: Rules, kept: Rules) -> list[Rules]:
    """The rules without some of what they allow, those that allow least first."""
    if "countdown" in rules:  # Leaving tiles out is that game, and no bending of it.
        kept |= "spare"
    bends = [bend.bits for bend in _BENDS if rules | bend == rules and kept | bend != kept]
    strictest = rules.bits - sum(bends)
    return [Rules(strictest + sum(some)) for count in range(len(bends)) for some in combinations(bends, count)]


def _has_whole_steps(solution: Expression) -> bool:
    return all(step.value > 0 and step.value.denominator == 1 for step in left_to_right(solution).steps())
