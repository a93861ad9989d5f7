"""Chooses the engine for a hand and its rules, and finds the solution that uses the fewest house rules.

To "bend" the rules is to use a house rule that allows more than the classic game does.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import combinations, islice

from solver.engines.costs import is_countdown, search_seconds
from solver.engines.easiest import Easiest, total_penalty
from solver.engines.exact import Search
from solver.engines.house import Chain, FewestHouseSteps, HouseSearch, Tables, build_chain
from solver.errors import Deadline
from solver.expression import Expression, Number, regroup_left
from solver.operators import OPERATORS
from solver.puzzle import MAX_TO_COUNT, MAX_TO_RATE, Hand
from solver.ratios import height_limit
from solver.rules import CLASSIC, Rules

Engine = Callable[[int], Expression | None]

# The rules that allow more than the classic game does, in order of preference.
_OPERATOR_RULES = [entry.rule for entry in OPERATORS.values() if entry.rule]
_BENDS = [Rules.of(word) for word in dict.fromkeys(["minus", "joins", *_OPERATOR_RULES, "decimals", "spare"])]
_WHOLE = Rules.of("whole")
_SPARE = Rules.of("spare")
_MIN_TARGETS_TO_INDEX = 30  # From this many targets up, indexing all of a hand's values beats a search for each.
# The budget, in the units of `Deadline.check`, for an optional search for a nicer solution.
_BRIEF_BUDGET = 30_000
_CLASSIC_BUDGETS = 20  # A classic search gets this many budgets, enough for the sieve to finish nine numbers.
_QUICK_SECONDS = 1.0
_LINES_TO_COMPARE = 100


class Solver:
    """Solves one hand for any number of targets, keeping its tables from one to the next."""

    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline, target_count: int = 1) -> None:
        self._hand_as_given = hand
        self._hand = hand if rules.ordered else tuple(sorted(hand))
        self._rules, self._deadline, self._target_count = rules, deadline, target_count
        self._engines: dict[Rules, Engine] = {}
        self._searches: dict[Rules, HouseSearch | Chain] = {}

    def solve(self, target: int) -> Expression | None:
        found = self.solve_with_fewest_rules(target)
        return None if found is None else found[1]

    def solve_with_fewest_rules(self, target: int, kept: Rules = CLASSIC) -> tuple[Rules, Expression] | None:
        """Returns the smallest subset of the rules that has a solution, and that solution. `kept` is never dropped."""
        all_digits_joined = None
        for rules, solution in self._try_rule_sets(target, _list_stricter_rules(self._rules, kept)):
            if solution and self._is_all_digits_joined(solution):
                all_digits_joined = all_digits_joined or (rules, solution)
            elif solution:
                if len(self._hand) > MAX_TO_RATE and target > 0 and not _has_whole_steps(solution):
                    solution = self._search_briefly(rules | _WHOLE, target) or solution
                return rules, regroup_left(solution)
        return all_digits_joined

    def _is_all_digits_joined(self, solution: Expression) -> bool:
        """Whether the solution only joins all of the hand's digits, as in 736 = 736."""
        digits = "".join(map(str, self._hand))
        return isinstance(solution, Number) and len(self._hand) > 1 and sorted(str(solution)) == sorted(digits)

    def reaches(self, target: int) -> bool:
        whole_steps = self._rules.with_classic_steps | _WHOLE
        if self._is_easy_in_whole_steps(target) and self._search_briefly(whole_steps, target):
            return True
        if not needs_house_search(self._hand, self._rules):
            return self._get_engine(self._rules)(target) is not None
        return self._get_house_search(self._rules).reaches(self._hand, (target, 1))

    def _is_easy_in_whole_steps(self, target: int) -> bool:
        """A large hand makes a small target in whole steps sooner than the sieve can build its tables."""
        return len(self._hand) > MAX_TO_COUNT and 0 < target < 4 ** (len(self._hand) - 2)

    def _get_house_search(self, rules: Rules) -> HouseSearch | Chain:
        if rules not in self._searches:
            self._searches[rules] = start_house_search(rules, self._deadline)
        return self._searches[rules]

    def whole_values(self) -> Iterable[int]:
        """Every whole number that the hand makes."""
        search = self._get_house_search(self._rules)
        if isinstance(search, Chain):
            return [numerator for numerator, denominator in search.values(self._hand) if denominator == 1]
        return search.tables.whole_values(self._hand)

    def _try_rule_sets(self, target: int, stricter: list[Rules]) -> Iterator[tuple[Rules, Expression | None]]:
        """Yields the result of a search under each stricter set of rules in turn, and then under the full rules."""
        if self._is_easy_in_whole_steps(target):
            strictest = stricter[0] if stricter else self._rules
            yield strictest, self._search_briefly(strictest | _WHOLE, target)
        for tried, rules in enumerate(stricter):
            if search_seconds(self._hand, self._rules) > _QUICK_SECONDS:
                # A large search may never finish, so each stricter one gets a budget and then frees its tables.
                yield rules, self._search_briefly(rules, target, _CLASSIC_BUDGETS if rules.is_rated else 1)
                if self._searches.pop(rules, None):
                    self._engines.pop(rules)
            # Most puzzles that fail the strictest rules have no solution at all, so rule that out before trying more.
            elif tried == 1 and not self.reaches(target):
                return
            else:
                yield rules, self._get_engine(rules)(target)
        yield self._rules, self._get_engine(self._rules)(target)

    def _search_briefly(self, rules: Rules, target: int, budgets: int = 1) -> Expression | None:
        return self._deadline.run_with_budget(_BRIEF_BUDGET * budgets, lambda: self._get_engine(rules)(target))

    def _get_engine(self, rules: Rules) -> Engine:
        if rules not in self._engines:
            self._engines[rules] = self._build_engine(rules)
        return self._engines[rules]

    def _build_engine(self, rules: Rules) -> Engine:
        hand = self._hand
        if needs_house_search(hand, rules):
            return self._build_house_engine(rules)
        if rules.is_rated and len(hand) <= MAX_TO_RATE:
            easiest = Easiest(Search(hand, rules.ordered, self._deadline))
            if self._target_count >= _MIN_TARGETS_TO_INDEX:
                easiest.search.build_index(hand)
            return lambda target: easiest.for_target(target)[1]
        if rules == CLASSIC:
            # Imported late, because NumPy takes longer to load than a thousand small hands take to solve.
            from solver.engines import sieve

            return partial(sieve.solve, hand, deadline=self._deadline)
        if rules == _SPARE:
            return self._solve_with_spare_numbers
        return partial(self._solve_countdown, rules)

    def _build_house_engine(self, rules: Rules) -> Engine:
        search, hand = self._get_house_search(rules), self._hand_as_given if rules.ordered else self._hand
        if isinstance(search, HouseSearch):
            return FewestHouseSteps(search, hand).solve
        lines_to_compare = _LINES_TO_COMPARE if len(hand) <= MAX_TO_RATE else 1
        return lambda target: min(
            islice(search.solutions(hand, (target, 1)), lines_to_compare), key=total_penalty, default=None
        )

    def _solve_with_spare_numbers(self, target: int) -> Expression | None:
        """Tries each part of the hand under the classic rules, the largest first."""
        for size in range(len(self._hand), 0, -1):
            for part in dict.fromkeys(combinations(self._hand, size)):
                if abs(target) < height_limit(part):  # No larger value can be made.
                    solver = self if part == self._hand else Solver(part, CLASSIC, self._deadline)
                    if solution := solver._get_engine(CLASSIC)(target):
                        return solution
        return None

    def _solve_countdown(self, rules: Rules, target: int) -> Expression | None:
        from solver.engines import countdown

        self._deadline.check(300)
        if 0 < target * height_limit(self._hand[3:]) < 2**63:
            return countdown.solve(self._hand, target, "spare" in rules)
        return self._build_house_engine(rules)(target)


def needs_house_search(hand: Hand, rules: Rules) -> bool:
    is_exact = rules.is_rated and len(hand) <= MAX_TO_RATE
    return not (is_exact or rules in (CLASSIC, _SPARE) or is_countdown(hand, rules))


def start_house_search(rules: Rules, deadline: Deadline) -> HouseSearch | Chain:
    tables = Tables(rules, deadline)
    return build_chain(tables) if rules.is_line else HouseSearch(tables)


@cache
def _list_stricter_rules(rules: Rules, kept: Rules) -> list[Rules]:
    """Every set that results from dropping some of the bends from `rules`, with the fewest remaining bends first."""
    if "year" in rules and not kept:  # The Year Game prefers the digits in order, and then unjoined.
        preferred = [rules - "joins" | "in order", rules | "in order", rules - "joins"]
        return preferred[:1] if rules.ordered else preferred
    if "countdown" in rules:  # Unused tiles are normal in Countdown, so `spare` does not count as a bend.
        kept |= "spare"
    bends = [bend.bits for bend in _BENDS if rules | bend == rules and kept | bend != kept]
    strictest = rules.bits - sum(bends)
    return [Rules(strictest + sum(some)) for count in range(len(bends)) for some in combinations(bends, count)]


def _has_whole_steps(solution: Expression) -> bool:
    return all(step.value > 0 and step.value.denominator == 1 for step in regroup_left(solution).steps())
