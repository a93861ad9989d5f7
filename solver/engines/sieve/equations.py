"""Finds equations: ways to split a set of leaves into two sides of equal value, with no step that makes 0."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from solver.engines.bulk import Ints
from solver.engines.sieve import modular
from solver.engines.sieve.branches import Branches, Tree
from solver.engines.sieve.goals import Goals, is_far
from solver.engines.sieve.plans import Pairing, choose_pairing, count_shapes, list_leaves, list_partitions
from solver.errors import Deadline
from solver.ratios import ZERO, Ratio, height_limit

# These sizes keep the arrays in use within a processor's second-level cache.
_SLOTS_AT_ONCE = 1 << 20
_RESIDUES_AT_ONCE = 1 << 16
_SLOTS_PER_RESIDUE = 64
_SHAPE_BITS = 15


def find_equations(branches: Branches, mask: int, deadline: Deadline) -> Iterator[Tree]:
    """Yields equations over exactly these leaves, each as a tree for the difference of its two sides.

    Every side that is part of an equation appears at least once, but not with every possible other side.
    """
    if mask.bit_count() <= branches.max_size:
        if zero := branches.find_zero(mask):
            yield zero
        return
    first, *others = (branches.leaves[leaf] for leaf in list_leaves(mask))
    if first >= height_limit(others):  # The others cannot make so large a value.
        return
    cache: dict[tuple[int, int], defaultdict[Ratio, list[Tree]]] = {}
    for sides, large, shapes in _find_matches(branches, mask, deadline):
        deadline.check(50)
        if (trees_by_value := cache.get((large, shapes[0]))) is None:
            trees_by_value = cache[large, shapes[0]] = defaultdict(list)
            for tree in (tree for shape in shapes.tolist() for tree in branches.trees(large, shape)):
                trees_by_value[tree.value].append(tree)
        for side in sides:
            for other in trees_by_value.get(side.value, ()):
                if side.value == ZERO:
                    return  # Each half is an equation by itself, and the caller looks for those next.
                yield branches.expand_tree(Tree(ZERO, mask, (side, other)))
            if side.value in trees_by_value:  # These trees have all been yielded, so later sides need only one of them.
                del trees_by_value[side.value][1:]


def _find_matches(branches: Branches, mask: int, deadline: Deadline) -> Iterator[tuple[list[Tree], int, Ints]]:
    """Yields each match of residues: the trees over the two smaller branches, the largest branch, and its shapes."""
    goals = Goals(branches, deadline) if mask.bit_count() == len(branches.leaves) and is_far(branches) else None
    for size, groups in _distinct_partitions(branches, mask):
        if goals:
            groups = [goals.keep_possible(group, _pairing_of(group, mask).width) for group in groups]
        if not (groups := [group for group in groups if group.size]):
            continue
        slots = 1 << (count_shapes(size) * _SLOTS_PER_RESIDUE).bit_length()
        larges = np.flatnonzero(np.bincount(np.concatenate([group[2] for group in groups])))
        step = max(1, _SLOTS_AT_ONCE // slots)
        for start in range(0, len(larges), step):
            batch = larges[start : start + step]
            deadline.check(200 + len(batch) * count_shapes(size) // 12)
            index = _ResidueIndex(branches.residues(batch), slots, branches.prime)
            for part, paired in _chunk_partitions(groups, batch, mask):
                deadline.check(100 + part.shape[1] * paired.width // 100)
                residues = branches.combine_residues(part[0], part[1], paired)
                for line, column, shapes in index.find(residues, batch.searchsorted(part[2])):
                    small, middle, large = part[:, line].tolist()
                    yield branches.combined_trees(small, middle, paired, column), large, shapes


def _pairing_of(group: Ints, mask: int) -> Pairing:
    small, middle, large = (branch.bit_count() for branch in group[:, 0].tolist())
    return choose_pairing(small, middle, mask.bit_count() // 2, large)


def _chunk_partitions(groups: list[Ints], larges: Ints, mask: int) -> Iterator[tuple[Ints, Pairing]]:
    """Yields, in chunks, the partitions whose largest branch is one of `larges`."""
    for group in groups:
        paired = _pairing_of(group, mask)
        low, high = group[2].searchsorted([larges[0], larges[-1] + 1])
        step = max(1, _RESIDUES_AT_ONCE // paired.width)
        for start in range(low, high, step):
            yield group[:, start : min(start + step, high)], paired


def _distinct_partitions(branches: Branches, mask: int) -> Iterator[tuple[int, list[Ints]]]:
    """Yields the partitions of these leaves, skipping those that differ only by swapping equal numbers."""
    leaves = list_leaves(mask)
    # Equal numbers share the index of the first of them. The target, leaf 0, is always distinct.
    number_ids = [0 if leaf == 0 else branches.leaves.index(branches.leaves[leaf], 1) for leaf in leaves]
    has_repeats = len(set(number_ids)) < len(number_ids)
    bits = np.arange(1 << len(leaves))[:, None] >> np.arange(len(leaves)) & 1
    real_mask = bits @ (1 << np.array(leaves))
    # Equal numbers are adjacent, so the count of each number fits in the bits that its leaves span.
    contents = bits @ (1 << np.array(number_ids))
    for size, groups in list_partitions(len(leaves)).items():
        if has_repeats:
            keys = (contents[group[0]] << len(branches.leaves) | contents[group[1]] for group in groups)
            firsts = (np.sort(np.unique(key, return_index=True)[1]) for key in keys)
            groups = [group[:, first] for group, first in zip(groups, firsts, strict=True)]
        yield size, [real_mask[group] for group in groups]


class _ResidueIndex:
    """A lookup of the residues of several sets. A bitmap rejects most misses, and a sorted array decides the rest."""

    def __init__(self, residues: Ints, slots: int, prime: int) -> None:
        self._slots = slots
        self._prime = prime
        rows = np.arange(len(residues))[:, None]
        self._seen = np.zeros(len(residues) * slots, np.bool_)
        for signed in residues, (prime - residues) * (residues != 0):
            self._seen[self._slot(signed, rows)] = True
        self._keys = np.sort(self._key(residues, rows) | np.arange(residues.shape[1]), axis=None)

    def _slot(self, residues: Ints, rows: Ints) -> Ints:
        slot = residues & (self._slots - 1)
        slot += rows * self._slots
        return slot

    def _key(self, residues: Ints, rows: Ints) -> Ints:
        return (rows << modular.BITS | modular.drop_sign(residues, self._prime)) << _SHAPE_BITS

    def find(self, residues: Ints, rows: Ints) -> Iterator[tuple[int, int, Ints]]:
        """Looks up each line of `residues` in its row of the index, and yields each hit's line, column and shapes."""
        candidates = np.flatnonzero(self._seen.take(self._slot(residues, rows[:, None])))
        keys = self._key(residues.take(candidates), rows[candidates // residues.shape[1]])
        firsts = self._keys.searchsorted(keys)
        for hit in np.flatnonzero((self._keys.take(firsts, mode="clip") ^ keys) >> _SHAPE_BITS == 0):
            matching_keys = self._keys[firsts[hit] : self._keys.searchsorted(keys[hit] + (1 << _SHAPE_BITS))]
            yield *divmod(int(candidates[hit]), residues.shape[1]), matching_keys - keys[hit]
