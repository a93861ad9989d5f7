"""Every value of every small set of leaves: exactly, and as residues for bulk comparison."""

from collections.abc import Iterator, Sequence
from math import gcd, prod
from typing import NamedTuple

import numpy as np

from solver.engines.exact import results
from solver.engines.sieve import modular
from solver.engines.sieve.plans import LARGEST_TABLE, Ints, Level, halves, layout
from solver.ratios import Ratio

OPERATIONS = 5  # a+b, a−b, a×b, a÷b and b÷a: signs are ignored, so b−a adds nothing.


class Tree(NamedTuple):
    """An expression known by the size of each step. Its operators follow from those sizes."""

    value: Ratio
    mask: int
    children: tuple["Tree", ...] = ()


def joins(a: Tree, b: Tree) -> list[Tree]:
    values = filter(None, results(a.value, b.value))
    return [Tree(value, a.mask | b.mask, (a, b)) for value in values if value[0] >= 0]


class Branches:
    """A node that is worth 0, or is built on one that is, is dead and is stored as 0/0."""

    def __init__(self, leaves: Sequence[int]) -> None:
        self.leaves = leaves
        self._levels, self._row_of = layout(len(leaves))
        self.largest = len(self._levels)
        self._zeros: dict[int, int] = {}
        self._evaluate()
        self._take_residues()

    def _evaluate(self) -> None:
        # Each operation at most doubles the product of its sides' largest parts.
        bound = prod(2 * max(leaf, 1) for leaf in sorted(self.leaves)[-self.largest :])
        dtype = np.dtype(np.int64 if bound < 2**63 else object)
        self._above, self._below = np.empty((2, self._levels[self.largest].nodes.stop), dtype)
        for size, level in self._levels.items():
            above, below = (part[level.nodes].reshape(len(level.masks), -1) for part in self._exact)
            if size == 1:
                above[:, 0], below[:, 0] = self.leaves, 1
            else:
                self._operate(level, above, below)
            rows, columns = np.nonzero((above == 0) & (below != 0))
            below[rows, columns] = 0
            nodes = level.nodes.start + rows * above.shape[1] + columns
            self._zeros.update(zip(level.masks[rows].tolist(), nodes.tolist(), strict=True))

    @property
    def _exact(self) -> tuple[Ints, Ints]:
        return self._above, self._below

    def _operate(self, level: Level, above: Ints, below: Ints) -> None:
        """a/b with c/d, for every node of a level."""
        a, b = (part.take(level.left) for part in self._exact)
        c, d = (part.take(level.right) for part in self._exact)
        plus, minus, times, over = (np.s_[:, level.columns[operator]] for operator in "+-*/")
        np.multiply(a, d, out=above)
        np.multiply(b, d, out=below)
        above[plus] += b[plus] * c[plus]
        above[minus] -= b[minus] * c[minus]
        above[times] = a[times] * c[times]
        below[over] = b[over] * c[over]

    def _take_residues(self) -> None:
        dead = np.flatnonzero(self._below == 0)
        self.prime = 1 << modular.BITS
        while True:  # Until no live node is mistaken for 0 or for a division by 0.
            self.prime = prime = modular.prime_below(self.prime)
            above, below = ((part % prime).astype(np.int64, copy=False) for part in self._exact)
            if np.count_nonzero(above) == np.count_nonzero(below) == len(above) - len(dead):
                break
        # Dead nodes get scattered residues, so they match only by chance and need no masking.
        above[dead] = modular.reduce(modular.reduce((dead + 99_991) ** 3, prime) ** 2, prime - 1) + 1
        below[dead] = 1
        shared = modular.inverses(modular.reduce(above * below, prime), prime)
        self._residues, self._inverses = (
            {size: flat[level.nodes].reshape(len(level.masks), -1) for size, level in self._levels.items()}
            for flat in (modular.reduce(modular.reduce(p * p, prime) * shared, prime) for p in (above, below))
        )

    def width(self, size: int) -> int:
        """How many residues a set of this size has."""
        if size <= LARGEST_TABLE:
            return int(self._residues[size].shape[1])
        cuts = halves((1 << size) - 1)
        return sum(OPERATIONS * self.width(a.bit_count()) * self.width(b.bit_count()) for a, b in cuts)

    def residues(self, masks: Ints) -> Ints:
        """A row for each set. A set too large for a table must be asked for alone."""
        size = int(masks[0]).bit_count()
        if size <= LARGEST_TABLE:
            return self._residues[size][self._row_of[masks]]
        return np.hstack([self._combined_once(*cut).reshape(1, -1) for cut in halves(masks.item())])

    def combined(self, small: Ints, large: Ints) -> Ints:
        """Residues for pairs of sets, by pair, operation, shape of the one and shape of the other."""
        sizes, rows = (int(small[0]).bit_count(), int(large[0]).bit_count()), self._row_of
        a, over_a = (table[sizes[0]][rows[small], :, None] for table in (self._residues, self._inverses))
        b, over_b = (table[sizes[1]][rows[large], None, :] for table in (self._residues, self._inverses))
        out = np.empty((len(small), OPERATIONS, a.shape[1], b.shape[2]), np.int64)
        np.add(a, b, out=out[:, 0])
        np.add(self.prime - a, b, out=out[:, 1])
        np.multiply(a, b, out=out[:, 2])
        np.multiply(a, over_b, out=out[:, 3])
        np.multiply(over_a, b, out=out[:, 4])
        modular.reduce_sums(out[:, :2], self.prime)
        modular.reduce(out[:, 2:], self.prime)
        return out

    def _combined_once(self, small: int, large: int) -> Ints:
        return self.combined(np.array([small]), np.array([large]))

    def trees(self, mask: int, residue: int) -> Iterator[Tree]:
        """The live trees over a set that have this unsigned residue, among others."""
        if mask.bit_count() > LARGEST_TABLE:
            for small, large in halves(mask):
                yield from self.joined_trees(small, large, residue)
            return
        row = self._residues[mask.bit_count()][self._row_of[mask]]
        for shape in np.flatnonzero(modular.unsigned(row, self.prime) == residue).tolist():
            if self._below[node := self._node(mask, shape)]:
                yield self._tree(node)

    def joined_trees(self, small: int, large: int, residue: int) -> Iterator[Tree]:
        """The same, for the trees that join one set to another."""
        matches = modular.unsigned(self._combined_once(small, large), self.prime) == residue
        for i, j in np.argwhere(matches[0].any(axis=0)).tolist():
            if self._below[a := self._node(small, i)] and self._below[b := self._node(large, j)]:
                yield from joins(self._tree(a), self._tree(b))

    def zero(self, mask: int) -> Tree | None:
        """A tree worth 0, with no 0 inside it, over a set small enough for a table."""
        return self._tree(self._zeros[mask]) if mask in self._zeros else None

    def _node(self, mask: int, shape: int) -> int:
        size = mask.bit_count()
        return int(self._levels[size].nodes.start + self._row_of[mask] * self.width(size) + shape)

    def _tree(self, node: int) -> Tree:
        above, below = abs(int(self._above[node])), abs(int(self._below[node])) or 1
        value = above // gcd(above, below), below // gcd(above, below)
        if node < len(self.leaves):
            return Tree(value, 1 << node)
        level = next(level for level in self._levels.values() if node < level.nodes.stop)
        a, b = (self._tree(int(side.flat[node - level.nodes.start])) for side in (level.left, level.right))
        return Tree(value, a.mask | b.mask, (a, b))
