"""The search for six numbers with whole, positive steps. Like the sieve it meets in the middle, but on integers.

The target is a seventh leaf. Moving a branch across an equation keeps every step whole and positive, so each solution
is a "meeting": two branches that combine to equal a third, each with at most three leaves. solver.engines.sieve defines
these terms.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from solver.engines.bulk import Ints, combine_wholes, list_steps
from solver.engines.sieve.branches import Tree
from solver.engines.sieve.plans import split_mask
from solver.engines.sieve.solutions import solve_for_target
from solver.expression import Expression, Number
from solver.puzzle import Hand
from solver.rules import Rules

_LEAVES = 7
_STEPS = list_steps(Rules.of("whole"))
_SLOTS = 1 << 13  # The size of each row's bitmap, which filters values by their low bits.
_ALL_LEAVES = (1 << _LEAVES) - 1


class _Plan(NamedTuple):
    """Index arrays that are the same for every hand. A node is one shape of expression over one set of leaves."""

    masks: list[int]  # For each node, its leaves.
    children: list[tuple[int, ...]]
    layers: list[Ints]  # For two leaves and for three, the left and right nodes to combine.
    rows: Ints  # For each set of three leaves, its nodes.
    meetings: Ints  # A left node, a right node, and the row of the leaves that remain.
    row_slots: Ints  # For each row, where its bitmap starts.
    meeting_slots: Ints  # For each meeting, where its row's bitmap starts.
    sizes: Ints  # For each node, its number of leaves.


def solve(hand: Hand, target: int, spare: bool) -> Expression | None:
    """Finds a solution, and with `spare` a shortest one. The target times any three numbers must fit in 63 bits."""
    if spare and target in hand:
        return Number(target)
    plan = _build_plan(spare)
    values = np.array((target, *hand))
    for left, right in plan.layers:
        values = np.concatenate([values, _combine_values(values.take(left), values.take(right)).ravel()])
    rows = values.take(plan.rows)
    rows[rows == 0] = -1  # Otherwise two steps that are not allowed would match each other.
    seen = np.zeros(len(rows) * _SLOTS, np.bool_)
    seen[(rows & (_SLOTS - 1)) + plan.row_slots] = True

    left, right, row = plan.meetings
    results = _combine_values(values.take(left), values.take(right))
    slots = results & (_SLOTS - 1)
    slots += plan.meeting_slots
    candidates = np.flatnonzero(seen.take(slots))
    meeting = candidates % len(row)
    hits, columns = np.nonzero(rows[row[meeting]] == results.take(candidates)[:, None])
    if not len(hits):
        return None
    meeting = meeting[hits]
    nodes = np.array([left[meeting], right[meeting], plan.rows[row[meeting], columns]])
    best = np.lexsort((values[nodes].max(axis=0), plan.sizes[nodes].sum(axis=0)))[0]

    def build_tree(node: int) -> Tree:
        return Tree((int(values[node]), 1), plan.masks[node], tuple(map(build_tree, plan.children[node])))

    a, b, other = map(build_tree, nodes[:, best])
    return solve_for_target(Tree(other.value, a.mask | b.mask, (a, b)), other)


def _combine_values(a: Ints, b: Ints) -> Ints:
    """The four results for each pair of values. 0 marks a step that is not allowed, or is built on one that is not."""
    return combine_wholes(a * (b > 0), b * (a > 0), _STEPS)


def _masks_of_size(size: int) -> list[int]:
    return [sum(bits) for bits in combinations([1 << leaf for leaf in range(_LEAVES)], size)]


@cache
def _build_plan(spare: bool) -> _Plan:
    masks, layers = _masks_of_size(1), []
    children: list[tuple[int, ...]] = [()] * _LEAVES

    def nodes(mask: int) -> list[int]:
        return [node for node, own in enumerate(masks) if own == mask]

    @cache
    def branches(mask: int) -> list[int]:
        """The nodes of a set. With `spare`, a set of three adds those of its subsets that do not drop the target."""
        if not spare or mask.bit_count() < 3:
            return nodes(mask)
        return [node for node, own in enumerate(masks) if own & mask == own and own & 1 == mask & 1]

    for size in 2, 3:
        pairs = [
            (a, b) for mask in _masks_of_size(size) for x, y in split_mask(mask) for a in nodes(x) for b in nodes(y)
        ]
        masks += [masks[a] | masks[b] for a, b in pairs] * len(_STEPS)
        children += pairs * len(_STEPS)
        layers.append(np.array(pairs).T.copy())

    threes = _masks_of_size(3)
    shortest = min(len(branches(mask)) for mask in threes)
    width = max(len(branches(mask)) for mask in threes)
    rows = np.array([(branches(mask) + branches(mask)[: width - shortest])[:width] for mask in threes])
    meetings = np.array(
        [
            (a, b, row)
            for row, large in enumerate(threes)
            for small, middle in split_mask(_ALL_LEAVES ^ large)
            if middle.bit_count() == 2 or middle < large
            for a in branches(small)
            for b in branches(middle)
        ]
    ).T.copy()
    row_slots = np.arange(len(rows))[:, None] * _SLOTS
    sizes = np.array([mask.bit_count() for mask in masks])
    return _Plan(masks, children, layers, rows, meetings, row_slots, meetings[2] * _SLOTS, sizes)
