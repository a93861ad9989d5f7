"""Six numbers with whole, positive steps: the sieve's meeting in the middle, on plain integers.

The target is a seventh leaf. Moving a branch across an equation keeps every step whole and positive, so each
solution is a meeting of three branches of at most three leaves.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from solver.engines.sieve.branches import Tree
from solver.engines.sieve.plans import Ints, halves
from solver.engines.sieve.solutions import solved_for_target
from solver.expression import Expression, Number
from solver.puzzle import Hand

_LEAVES = 7
_RESULTS = 4  # a + b, a × b, and the larger less or over the smaller.
_SLOTS = 1 << 13
_EVERYTHING = (1 << _LEAVES) - 1


class _Plan(NamedTuple):
    """A node is one shape of expression over one set of leaves. None of this depends on their values."""

    masks: list[int]  # For each node, its leaves.
    children: list[tuple[int, ...]]
    levels: list[Ints]  # For two leaves and for three, the left and right nodes to combine.
    rows: Ints  # For each set of three leaves, its nodes.
    meetings: Ints  # A left node, a right node, and the row of the leaves that remain.
    row_slots: Ints
    meeting_slots: Ints
    sizes: Ints


def solve(hand: Hand, target: int, spare: bool) -> Expression | None:
    """The target times any three of the numbers must fit in 63 bits. With `spare`, the solution is a shortest one."""
    if spare and target in hand:
        return Number(target)
    plan = _plan(spare)
    values = np.array((target, *hand))
    for left, right in plan.levels:
        values = np.concatenate([values, _results(values.take(left), values.take(right)).ravel()])
    rows = values.take(plan.rows)
    rows[rows == 0] = -1
    seen = np.zeros(len(rows) * _SLOTS, np.bool_)
    seen[(rows & (_SLOTS - 1)) + plan.row_slots] = True

    left, right, row = plan.meetings
    results = _results(values.take(left), values.take(right))
    slots = results & (_SLOTS - 1)
    slots += plan.meeting_slots
    maybe = np.flatnonzero(seen.take(slots))
    meeting = maybe % len(row)
    hits, columns = np.nonzero(rows[row[meeting]] == results.take(maybe)[:, None])
    if not len(hits):
        return None
    meeting = meeting[hits]
    nodes = np.array([left[meeting], right[meeting], plan.rows[row[meeting], columns]])
    best = np.lexsort((values[nodes].max(axis=0), plan.sizes[nodes].sum(axis=0)))[0]

    def tree(node: int) -> Tree:
        return Tree((int(values[node]), 1), plan.masks[node], tuple(map(tree, plan.children[node])))

    a, b, other = map(tree, nodes[:, best])
    return solved_for_target(Tree(other.value, a.mask | b.mask, (a, b)), other)


def _results(a: Ints, b: Ints) -> Ints:
    """0 stands for a step that is not allowed, and for every step that is built on one."""
    out = np.empty((_RESULTS, len(a)), np.int64)
    low, high = np.minimum(a, b), np.maximum(a, b)
    high *= low > 0
    np.add(high, low, out=out[0])
    np.multiply(high, low, out=out[1])
    np.subtract(high, low, out=out[2])
    remainder = np.divmod(high, np.maximum(low, 1), out=(out[3], low))[1]
    out[3] *= remainder == 0
    return out


def _sets(size: int) -> list[int]:
    return [sum(bits) for bits in combinations([1 << leaf for leaf in range(_LEAVES)], size)]


@cache
def _plan(spare: bool) -> _Plan:
    masks, levels = _sets(1), []
    children: list[tuple[int, ...]] = [()] * _LEAVES

    def nodes(mask: int) -> list[int]:
        return [node for node, own in enumerate(masks) if own == mask]

    @cache
    def branches(mask: int) -> list[int]:
        """With `spare`, a set of three stands for its subsets too, so long as they keep the target."""
        if not spare or mask.bit_count() < 3:
            return nodes(mask)
        return [node for node, own in enumerate(masks) if own & mask == own and own & 1 == mask & 1]

    for size in 2, 3:
        pairs = [(a, b) for mask in _sets(size) for x, y in halves(mask) for a in nodes(x) for b in nodes(y)]
        masks += [masks[a] | masks[b] for a, b in pairs] * _RESULTS
        children += pairs * _RESULTS
        levels.append(np.array(pairs).T.copy())

    threes = _sets(3)
    shortest = min(len(branches(mask)) for mask in threes)
    width = max(len(branches(mask)) for mask in threes)
    rows = np.array([(branches(mask) + branches(mask)[: width - shortest])[:width] for mask in threes])
    meetings = np.array(
        [
            (a, b, row)
            for row, large in enumerate(threes)
            for small, middle in halves(_EVERYTHING ^ large)
            if middle.bit_count() == 2 or middle < large
            for a in branches(small)
            for b in branches(middle)
        ]
    ).T.copy()
    row_slots = np.arange(len(rows))[:, None] * _SLOTS
    sizes = np.array([mask.bit_count() for mask in masks])
    return _Plan(masks, children, levels, rows, meetings, row_slots, meetings[2] * _SLOTS, sizes)
