"""Decides which of many small hands make their targets by + − × and ÷, in arrays whose last axis is the hand.

Working back from the target, small parts are peeled off a hand until a part of at most three numbers is left. The
values wanted from that part then meet the values that it makes. A route is the sizes of those parts, and an order says
which numbers go in each. Fractions are those of solver.engines.bulk, and a step that is not allowed is 0/0, which
stays 0/0 through every later step and equals nothing.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.engines.bulk import Ints, Step, combine_fractions, divide, list_steps
from solver.engines.splits import split_hand
from solver.errors import Deadline
from solver.puzzle import Hand
from solver.rules import Rules

Flags = NDArray[np.bool_]
# The size of each part that is peeled off, and whether it stands on the left (None: either).
_Peels = tuple[tuple[int, bool | None], ...]

_ROWS_AT_ONCE = 256  # This keeps the arrays in use within a processor's second-level cache.
# For each operator, the step from its result and one operand to the other, if that one is on the left or the right.
_BACKWARDS: dict[str, tuple[Step, Step]] = {
    "+": ("a - b", "a - b"),
    "-": ("b - a", "a + b"),
    "*": ("a / b", "a / b"),
    "/": ("b / a", "a * b"),
}


class _Route(NamedTuple):
    peels: _Peels
    orders: Ints  # Each row lists places in the hand: those of each peeled part, and then those of the last part.
    swaps: Ints  # For each order, a bit for each place that comes after the next place.


def decide(hands: Sequence[Hand], targets: Sequence[int], rules: Rules, deadline: Deadline) -> list[bool | None]:
    """Whether each hand makes its target, or None where another search must say.

    The hands must be of one size, and sorted unless the rules keep their order.
    """
    numbers, goals = np.array(hands), np.array(targets)
    # Below 2**53, equal fractions have equal floats. The wanted values hold all but two of the numbers.
    is_unsure = (np.abs(goals) + 1) * (numbers.max(axis=1) + 1.0) ** (numbers.shape[1] - 2) >= 2**52
    is_made = np.zeros(len(hands), np.bool_)
    # No hand makes as much as the product of each of its numbers plus one. A float's rounding is far below the margin.
    is_in_reach = np.abs(goals) < (numbers + 1.0).prod(axis=1) * 1.01
    if "whole" in rules:
        is_in_reach &= goals >= 0
    # Orders that only swap equal numbers are skipped.
    repeats = (numbers[:, 1:] == numbers[:, :-1]) @ (1 << np.arange(numbers.shape[1] - 1)) * (not rules.ordered)
    meeting = _Meeting(rules, needs_negatives=min(targets) < 0)
    for peels, orders, swaps in _list_routes(numbers.shape[1], rules.ordered, "spare" in rules):
        start = 0
        while start < len(orders) and len(left := np.flatnonzero(is_in_reach & ~(is_made | is_unsure))):
            stop = start + max(1, _ROWS_AT_ONCE // len(left))
            hand, order = np.nonzero(repeats[left, None] & swaps[start:stop] == 0)
            for first in range(0, len(hand), _ROWS_AT_ONCE):
                rows = left[hand[first : first + _ROWS_AT_ONCE]]
                places = orders[start + order[first : first + _ROWS_AT_ONCE]]
                made, unsure = meeting.meet(numbers[rows, places.T], goals[rows], peels, deadline)
                is_made[rows[made]] = True
                is_unsure[rows[unsure]] = True
            start = stop
    results: list[bool | None] = is_made.tolist()
    for place in np.flatnonzero(is_unsure & is_in_reach & ~is_made):
        results[place] = None
    return results


class _Meeting:
    def __init__(self, rules: Rules, *, needs_negatives: bool) -> None:
        self._rules = rules
        self._steps = list_steps(rules, needs_negatives, as_fractions=True)

    def meet(self, numbers: Ints, targets: Ints, peels: _Peels, deadline: Deadline) -> tuple[Flags, Flags]:
        """Which columns of `numbers` make their targets by this route, and which it cannot decide."""
        leaves = np.ones((2, len(numbers) + 1, len(targets)), np.int64)
        leaves[0, 0], leaves[0, 1:] = targets, numbers
        wanted, leaves, is_free = leaves[:, :1], leaves[:, 1:], np.zeros(len(targets), np.bool_)
        for size, on_left in peels:
            known, leaves = self._values(leaves[:, :size]), leaves[:, size:]
            wanted = self._keep_allowed(wanted)
            if not known[0].all():
                is_free |= _has_zero(wanted) & _has_zero(known)  # Then the other numbers may make anything.
            wanted = self._undo(wanted, known, on_left)
        made = self._values(leaves)
        with np.errstate(divide="ignore", invalid="ignore"):
            a, b = ((side[0] / side[1]).astype(np.float32) for side in (wanted, made))
        deadline.check(150 + (len(a) + len(b) + len(a) * len(b) // 30) * len(targets) // 50)
        # Without ×, it takes 0 ÷ y to make 0, and the other numbers may make no y that allows it.
        is_made = is_free & ("no *" not in self._rules)
        if len(hits := np.flatnonzero(a[:, None] == b)):
            pair, column = np.divmod(hits, len(targets))
            x, y = wanted[:, pair // len(b), column], made[:, pair % len(b), column]
            # The floats agree, so the cross products differ by less than 2**64 and an overflow hides nothing.
            is_made[column[x[0] * y[1] == x[1] * y[0]]] = True
        return is_made, is_free & ~is_made

    def _values(self, leaves: Ints) -> Ints:
        """Every value that the fractions in each column make, with a row for each."""
        _, size, columns = leaves.shape
        if size == 1:
            return leaves
        found = []
        for left, right in _list_sides(size, self._rules.ordered):
            # Splits of the same sizes are worked side by side, as further columns.
            a = self._values(leaves.take(left, axis=1).reshape(2, len(left), -1))
            b = self._values(leaves.take(right, axis=1).reshape(2, len(right), -1))
            found.append(combine_fractions(a[:, :, None], b[:, None], self._steps).reshape(2, -1, columns))
        return self._keep_allowed(found[0] if len(found) == 1 else np.concatenate(found, axis=1))

    def _undo(self, results: Ints, known: Ints, on_left: bool | None) -> Ints:
        """The other operand of each step. A known 0 gives none by a division."""
        steps = _list_backward_steps(self._rules, on_left, "|a - b|" in self._steps)
        others = combine_fractions(results[:, :, None], known[:, None], steps)
        if not known[0].all():
            for row, step in enumerate(steps):
                if step in _BACKWARDS["/"]:
                    others[:, row] *= known[0] != 0
        return others.reshape(2, -1, results.shape[-1])

    def _keep_allowed(self, values: Ints) -> Ints:
        numerators, denominators = values[0], values[1]
        if self._rules.bans_fractions:
            denominators *= divide(values)[1]
        if "whole" in self._rules:
            denominators *= numerators > 0  # No operand is negative, so no denominator is.
        if not denominators.all():
            numerators *= denominators != 0
        return values


def _has_zero(values: Ints) -> Flags:
    found: Flags = np.logical_or.reduce((values[0] == 0) & (values[1] != 0))
    return found


@cache
def _list_backward_steps(rules: Rules, on_left: bool | None, ignores_signs: bool) -> list[Step]:
    sides = (0, 1) if on_left is None else (0 if on_left else 1,)
    steps = [_BACKWARDS[sign][side] for sign in _BACKWARDS if f"no {sign}" not in rules for side in sides]
    if ignores_signs:
        steps = ["|a - b|" if step in ("a - b", "b - a") else step for step in steps]
    return list(dict.fromkeys(steps))


@cache
def _list_sides(size: int, ordered: bool) -> list[tuple[Ints, Ints]]:
    """The places on the left and on the right of each split, with a column for each split of the same sizes."""
    by_size = defaultdict(list)
    for small, large, small_on_left in split_hand(tuple(range(size)), ordered):
        left, right = (small, large) if small_on_left else (large, small)
        by_size[len(left)].append(left + right)
    return [(np.array(splits).T[:cut], np.array(splits).T[cut:]) for cut, splits in by_size.items()]


@cache
def _list_routes(size: int, ordered: bool, spare: bool) -> list[_Route]:
    def peel(places: Hand) -> Iterator[tuple[_Peels, Hand]]:
        if len(places) <= 3:
            yield (), places
            return
        for small, large, small_on_left in split_hand(places, ordered):
            if len(small) == len(large) and not ordered:  # Skipping swaps needs the earlier places to come first.
                small, large = sorted([small, large])
            for peels, order in peel(large):
                yield ((len(small), small_on_left), *peels), small + order

    found = defaultdict(list)
    for used in range(1 if spare else size, size + 1):
        for places in combinations(range(size), used):
            for peels, order in peel(places):
                found[peels, used].append(order)
    return [
        _Route(peels, np.array(orders), np.array(list(map(_find_swaps, orders))))
        for (peels, _), orders in found.items()
    ]


def _find_swaps(order: Hand) -> int:
    """A place that is left out counts as coming last."""
    return sum(1 << (place - 1) for at, place in enumerate(order) if place and place - 1 not in order[:at])
