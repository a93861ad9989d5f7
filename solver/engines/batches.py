"""Decides many puzzles under one set of rules, as many as possible in arrays and the rest one by one."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from solver.engines.choice import Solver, needs_house_search, start_house_search
from solver.engines.house import Chain, HouseSearch
from solver.errors import Deadline
from solver.puzzle import MAX_TO_COUNT, MAX_TO_RATE, Hand
from solver.rules import Rules

_MOST_VALUES_TO_SHARE = 100_000
_AGAINST_MOVING_SIGNS = Rules.of("in order, whole, no +, no -")


class Decider:
    """Hands have many parts in common, so one house search and its tables serve hand after hand."""

    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self._rules, self._deadline = rules, deadline
        self._shared: HouseSearch | Chain | None = None

    def decide_in_arrays(self, hands: Sequence[Hand], targets: Sequence[int]) -> list[bool | None]:
        """Whether each hand makes its target, or None where `decide` must say. Hands in free order must be sorted."""
        rules, results = self._rules, list[bool | None]([None] * len(hands))
        if "minus" in rules and rules.adds_at_most_minus:
            if rules.is_line:  # Only a no is used for a line, so its rules may be relaxed.
                rules -= _AGAINST_MOVING_SIGNS
            if rules == rules - _AGAINST_MOVING_SIGNS:  # Every minus sign can be moved out to the front.
                rules, hands, targets = rules - "minus", [tuple(sorted(hand)) for hand in hands], [*map(abs, targets)]
        has_classic_steps = rules.with_classic_steps == rules
        if rules.is_line and not has_classic_steps:
            return results
        from solver.engines import many  # NumPy is loaded only when it is needed.

        by_size = defaultdict(list)
        for place, hand in enumerate(hands):
            by_size[len(hand)].append(place)
        # Arrays know only classic steps, with any brackets. A line makes less than those, and an added step more.
        is_trusted = {True: not rules.is_line, False: has_classic_steps, None: False}
        plain_rules = rules.with_classic_steps - "no brackets, left to right"
        for size, places in by_size.items():
            if size <= MAX_TO_COUNT:
                some_hands, some_targets = [hands[place] for place in places], [targets[place] for place in places]
                found = many.decide(some_hands, some_targets, plain_rules, self._deadline)
                for place, result in zip(places, found, strict=True):
                    results[place] = result if is_trusted[result] else None
        return results

    def decide(self, hand: Hand, target: int, budget: float = inf) -> bool | None:
        """Returns None if that takes more than the budget of work, or too much memory."""
        return self._deadline.run_with_budget(budget, lambda: self._reaches(hand, target))

    def _reaches(self, hand: Hand, target: int) -> bool:
        self._deadline.check()
        if len(hand) > MAX_TO_RATE + self._rules.ordered or not needs_house_search(hand, self._rules):
            return Solver(hand, self._rules, self._deadline).reaches(target)
        if not self._shared or self._shared.tables.value_count > _MOST_VALUES_TO_SHARE:
            self._shared = start_house_search(self._rules, self._deadline)
        return self._shared.reaches(hand, (target, 1))
