"""Rules out the partitions in which the target's branch is too large for the other numbers to match.

The *height* of p/q in lowest terms is |p| + q. A step's height is at most the product of its operands' heights, so a
set of leaves makes no height above its *limit*, the product of each leaf plus one. A *goal* is a value of a set that
holds the target, whose height is within the limit of the other leaves. A far target leaves very few goals.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.engines import bulk
from solver.engines.bulk import Ints
from solver.engines.sieve.branches import Branches
from solver.engines.sieve.plans import LARGEST_TABLE, TARGET, count_shapes
from solver.errors import Deadline
from solver.ratios import height_limit
from solver.rules import CLASSIC

Floats = NDArray[np.float64]
_GoalList = tuple[Ints, Ints]  # The mask of each goal, in order, and an array of their values.

# By the size of the hand: listing goals pays only if the hand's limit is at most this many times the target.
_MOST_SLACK = {8: 100, 9: 400, 10: 500}
_MARGIN = 1 + 1e-9  # Limits and heights are compared as floats, so the limits are raised past any rounding.
_MOST_GOALS = 400_000  # More at once would take too much memory.
_PAIRS_AT_ONCE = 1 << 15
_RESIDUES_PER_PAIR = 4  # Testing a goal against one value costs about as much as looking up this many residues.


def is_far(branches: Branches) -> bool:
    """Whether the goals are worth listing, and every step from one fits in 64 bits."""
    target, *hand = branches.leaves
    limit, table_limit = height_limit(hand), height_limit(hand[-LARGEST_TABLE:])
    return limit < target * _MOST_SLACK.get(len(hand), 0) and branches.fits_64_bits and limit * table_limit < 2**63


def _heights(values: Ints) -> Floats:
    """A dead node's height is NaN, which fails every comparison."""
    with np.errstate(invalid="ignore"):
        return np.asarray(values.sum(axis=0) / np.gcd(*values))


def _in_lowest_terms(values: Ints) -> Ints:
    return np.asarray(values // np.gcd(*values))


class Goals:
    def __init__(self, branches: Branches, deadline: Deadline) -> None:
        self._branches, self._deadline = branches, deadline
        self._limits = np.array([_MARGIN])  # The limit of each set, by its mask.
        for leaf in branches.leaves:
            self._limits = np.concatenate([self._limits, self._limits * (leaf + 1)])
        self._limits_of_rest = self._limits[::-1]
        self._tabled = {size: self._read_from_table(size) for size in range(1, LARGEST_TABLE + 1)}

    def keep_possible(self, partitions: Ints, width: int) -> Ints:
        """Filters partitions whose branches have the same sizes. Searching one would take `width` residues."""
        is_possible = np.zeros(partitions.shape[1], np.bool_)
        for row, branch in enumerate(partitions):
            if len(places := np.flatnonzero(branch & TARGET)):
                small, large = np.delete(partitions[:, places], row, axis=0)
                is_possible[places[self._find_possible(branch[places], small, large, width)]] = True
        return partitions[:, is_possible]

    def _find_possible(self, targets: Ints, small: Ints, large: Ints, width: int) -> Ints:
        """The places of the partitions that have a goal. Where that is cheap, the goal must survive one more step."""
        if not (goals := self._tabled.get(int(targets[0]).bit_count()) or self._beyond_the_tables):
            return np.arange(len(targets))
        masks, values = goals
        starts = masks.searchsorted(targets)
        counts = masks.searchsorted(targets, "right") - starts
        size = int(small[0]).bit_count()
        is_cheap = counts.sum() <= _MOST_GOALS and counts.mean() * count_shapes(size) * _RESIDUES_PER_PAIR <= width
        if size > LARGEST_TABLE or not is_cheap:
            return np.flatnonzero(counts)
        places = np.arange(len(targets)).repeat(counts)
        steps = self._step_back(values[:, bulk.join_ranges(starts, counts)], small[places], large[places])
        return np.concatenate([places[:0], *(places[rows] for rows, _ in steps)])

    def _read_from_table(self, size: int) -> _GoalList:
        masks = self._list_sets(size, has_target=True)
        values = self._branches.magnitudes(masks)
        rows, columns = np.nonzero(_heights(values) <= self._limits_of_rest[masks, None])
        return masks[rows], _in_lowest_terms(values[:, rows, columns])

    @cached_property
    def _beyond_the_tables(self) -> _GoalList | None:
        """The goals over one more leaf than a table has, or None if they are too many to keep."""
        found, count = [np.empty((3, 0), np.int64)], 0  # The rows are the mask, the numerator and the denominator.
        for size, (masks, values) in self._tabled.items():
            others = self._list_sets(LARGEST_TABLE + 1 - size, has_target=False)
            goals, places = np.nonzero(masks[:, None] & others == 0)
            unions = masks[goals] | others[places]
            for rows, results in self._step_back(values[:, goals], others[places], len(self._limits) - 1 - unions):
                found.append(np.vstack([unions[rows], _in_lowest_terms(results)]))
                if (count := count + len(rows)) > _MOST_GOALS:
                    return None
        table = np.concatenate(found, axis=1)
        table = table[:, table[0].argsort()]
        return table[0], table[1:]

    def _list_sets(self, size: int, *, has_target: bool) -> Ints:
        masks = np.arange(TARGET if has_target else 0, len(self._limits), 2)
        return np.asarray(masks[np.bitwise_count(masks) == size])

    def _step_back(self, goals: Ints, others: Ints, rests: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Combines each goal with the values of its set in `others`, and yields what its set in `rests` might make.

        Each batch holds the places of the goals, and the results.
        """
        if not len(others):
            return
        masks, table_rows = np.unique(others, return_inverse=True)
        values, limits = self._branches.magnitudes(masks), self._limits[rests]
        heights, least_useful = _heights(values), goals.sum(axis=0) / limits
        step = max(1, _PAIRS_AT_ONCE // heights.shape[1])
        for start in range(0, len(others), step):
            batch = slice(start, start + step)
            rows, columns = np.nonzero(heights[table_rows[batch]] >= least_useful[batch, None])
            rows += start
            self._deadline.check(100 + len(rows) // 5)
            operands = values[:, table_rows[rows], columns]
            results = bulk.combine_fractions(goals[:, rows], operands, bulk.list_steps(CLASSIC))
            steps, pairs = np.nonzero(_heights(results) <= limits[rows])
            yield rows[pairs], results[:, steps, pairs]
