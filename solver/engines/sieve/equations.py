"""Finds equations: a set of leaves cut into two sides of equal value, with no step worth 0."""

from collections.abc import Iterator

import numpy as np

from solver.engines.sieve import modular
from solver.engines.sieve.branches import OPERATIONS, Branches, Tree
from solver.engines.sieve.plans import Ints, members, partitions
from solver.errors import Deadline
from solver.ratios import ZERO

# These keep the arrays in use within a processor's second-level cache.
_SLOTS_AT_ONCE = 1 << 20
_RESIDUES_AT_ONCE = 1 << 16
_SLOTS_PER_RESIDUE = 64


def equations(branches: Branches, mask: int, deadline: Deadline) -> Iterator[Tree]:
    """Each equation over exactly these leaves, as the difference of its sides."""
    if mask.bit_count() <= branches.largest:
        yield from filter(None, [branches.zero(mask)])
        return
    for small, middle, large, residue in _matches(branches, mask, deadline):
        deadline.check()
        others = list(branches.trees(large, residue))
        for side in branches.joined_trees(small, middle, residue):
            for other in others:
                if side.value != other.value:
                    continue
                if side.value == ZERO:
                    return  # Each half is an equation by itself, and the caller looks for those next.
                yield Tree(ZERO, mask, (side, other))


def _matches(branches: Branches, mask: int, deadline: Deadline) -> Iterator[list[int]]:
    """Three branches and a residue that the two smaller, combined, share with the largest."""
    for size, groups in _partitions(branches, mask):
        slots = 1 << (branches.width(size) * _SLOTS_PER_RESIDUE).bit_length()
        larges = np.flatnonzero(np.bincount(np.concatenate([group[2] for group in groups])))
        step = max(1, _SLOTS_AT_ONCE // slots)
        for start in range(0, len(larges), step):
            batch = larges[start : start + step]
            table = _Table(branches.residues(batch), slots, branches.prime)
            for group in groups:
                low, high = group[2].searchsorted([batch[0], batch[-1] + 1])
                for part in _in_pieces(branches, group[:, low:high]):
                    deadline.check()
                    residues = branches.combined(part[0], part[1]).reshape(part.shape[1], -1)
                    for row, residue in table.find(residues, batch.searchsorted(part[2])):
                        yield [*part[:, row].tolist(), residue]


def _in_pieces(branches: Branches, group: Ints) -> Iterator[Ints]:
    if group.size:
        small, middle = (branches.width(int(mask).bit_count()) for mask in group[:2, 0])
        step = max(1, _RESIDUES_AT_ONCE // (OPERATIONS * small * middle))
        yield from (group[:, start : start + step] for start in range(0, group.shape[1], step))


def _partitions(branches: Branches, mask: int) -> Iterator[tuple[int, list[Ints]]]:
    """The partitions of these leaves, less those that only trade equal numbers."""
    leaves = members(mask)
    # The target keeps an identity of its own even where a number equals it.
    kinds = [leaf and branches.leaves.index(branches.leaves[leaf], 1) for leaf in leaves]
    has_repeats = len(set(kinds)) < len(kinds)
    bits = np.arange(1 << len(leaves))[:, None] >> np.arange(len(leaves)) & 1
    real_mask = bits @ (1 << np.array(leaves))
    # Equal numbers are neighbours, so counts of each kind fit in the bits that its leaves span.
    contents = bits @ (1 << np.array(kinds))
    for size, groups in partitions(len(leaves)).items():
        if has_repeats:
            keys = (contents[group[0]] << len(branches.leaves) | contents[group[1]] for group in groups)
            firsts = (np.sort(np.unique(key, return_index=True)[1]) for key in keys)
            groups = [group[:, first] for group, first in zip(groups, firsts, strict=True)]
        yield size, [real_mask[group] for group in groups]


class _Table:
    """The residues of several sets. A bitmap turns most strangers away, and a sorted list the rest."""

    def __init__(self, residues: Ints, slots: int, prime: int) -> None:
        self._slots = slots
        self._prime = prime
        rows = np.arange(len(residues))[:, None]
        self._seen = np.zeros(len(residues) * slots, np.bool_)
        for signed in residues, (prime - residues) * (residues != 0):
            self._seen[self._slot(signed, rows)] = True
        self._keys = np.sort(self._key(residues, rows), axis=None)

    def _slot(self, residues: Ints, rows: Ints) -> Ints:
        slot = residues & (self._slots - 1)
        slot += rows * self._slots
        return slot

    def _key(self, residues: Ints, rows: Ints) -> Ints:
        return rows << modular.BITS | modular.unsigned(residues, self._prime)

    def find(self, residues: Ints, rows: Ints) -> set[tuple[int, int]]:
        """Each line of `residues` that has one in its own row of the table, with that one unsigned."""
        maybe = np.flatnonzero(self._seen.take(self._slot(residues, rows[:, None])))
        lines = maybe // residues.shape[1]
        keys = self._key(residues.take(maybe), rows[lines])
        found = self._keys.take(self._keys.searchsorted(keys), mode="clip") == keys
        return set(zip(lines[found].tolist(), (keys[found] % (1 << modular.BITS)).tolist(), strict=True))
