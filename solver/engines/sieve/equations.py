"""Finds equations: a set of leaves cut into two sides of equal value, with no step worth 0."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from solver.engines.sieve import modular
from solver.engines.sieve.branches import Branches, Tree
from solver.engines.sieve.plans import Ints, Pairing, members, pairing, partitions, width
from solver.errors import Deadline
from solver.ratios import ZERO, Ratio

# These keep the arrays in use within a processor's second-level cache.
_SLOTS_AT_ONCE = 1 << 20
_RESIDUES_AT_ONCE = 1 << 16
_SLOTS_PER_RESIDUE = 64
_SHAPE_BITS = 15


def equations(branches: Branches, mask: int, deadline: Deadline) -> Iterator[Tree]:
    """Equations over exactly these leaves, as the difference of their sides. Each side that is in one comes up."""
    if mask.bit_count() <= branches.largest:
        yield from filter(None, [branches.zero(mask)])
        return
    by_value: dict[tuple[int, int], defaultdict[Ratio, list[Tree]]] = {}
    for sides, large, shapes in _matches(branches, mask, deadline):
        deadline.check(50)
        if (alike := by_value.get((large, shapes[0]))) is None:
            alike = by_value[large, shapes[0]] = defaultdict(list)
            for tree in (tree for shape in shapes.tolist() for tree in branches.trees(large, shape)):
                alike[tree.value].append(tree)
        for side in sides:
            for other in alike.get(side.value, ()):
                if side.value == ZERO:
                    return  # Each half is an equation by itself, and the caller looks for those next.
                yield branches.grown(Tree(ZERO, mask, (side, other)))
            del alike.get(side.value, [])[1:]


def _matches(branches: Branches, mask: int, deadline: Deadline) -> Iterator[tuple[list[Tree], int, Ints]]:
    """Trees that join the two smaller branches, then the largest branch and its shapes with the same residue."""
    for size, groups in _partitions(branches, mask):
        slots = 1 << (width(size) * _SLOTS_PER_RESIDUE).bit_length()
        larges = np.flatnonzero(np.bincount(np.concatenate([group[2] for group in groups])))
        step = max(1, _SLOTS_AT_ONCE // slots)
        for start in range(0, len(larges), step):
            batch = larges[start : start + step]
            deadline.check(200 + len(batch) * width(size) // 12)
            table = _Table(branches.residues(batch), slots, branches.prime)
            for part, paired in _pieces(groups, batch, mask.bit_count() // 2):
                deadline.check(100 + part.shape[1] * paired.width // 100)
                residues = branches.combined(part[0], part[1], paired)
                for line, column, shapes in table.find(residues, batch.searchsorted(part[2])):
                    small, middle, large = part[:, line].tolist()
                    yield branches.joined_trees(small, middle, paired, column), large, shapes


def _pieces(groups: list[Ints], larges: Ints, most: int) -> Iterator[tuple[Ints, Pairing]]:
    """The partitions whose largest branch is one of these, a few at a time."""
    for group in groups:
        small, middle, large = (mask.bit_count() for mask in group[:, 0].tolist())
        paired = pairing(small, middle, most, large)
        low, high = group[2].searchsorted([larges[0], larges[-1] + 1])
        step = max(1, _RESIDUES_AT_ONCE // paired.width)
        for start in range(low, high, step):
            yield group[:, start : min(start + step, high)], paired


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
        self._keys = np.sort(self._key(residues, rows) | np.arange(residues.shape[1]), axis=None)

    def _slot(self, residues: Ints, rows: Ints) -> Ints:
        slot = residues & (self._slots - 1)
        slot += rows * self._slots
        return slot

    def _key(self, residues: Ints, rows: Ints) -> Ints:
        return (rows << modular.BITS | modular.unsigned(residues, self._prime)) << _SHAPE_BITS

    def find(self, residues: Ints, rows: Ints) -> Iterator[tuple[int, int, Ints]]:
        """Each line and column of `residues` that is in its line's row of the table, with the shapes that have it."""
        maybe = np.flatnonzero(self._seen.take(self._slot(residues, rows[:, None])))
        keys = self._key(residues.take(maybe), rows[maybe // residues.shape[1]])
        firsts = self._keys.searchsorted(keys)
        for hit in np.flatnonzero((self._keys.take(firsts, mode="clip") ^ keys) >> _SHAPE_BITS == 0):
            alike = self._keys[firsts[hit] : self._keys.searchsorted(keys[hit] + (1 << _SHAPE_BITS))]
            yield *divmod(int(maybe[hit]), residues.shape[1]), alike - keys[hit]
