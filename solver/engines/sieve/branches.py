"""Every value of every small set of leaves: exactly, and as residues for bulk comparison."""

from collections.abc import Sequence
from itertools import product
from math import gcd, prod
from typing import NamedTuple

import numpy as np

from solver.engines.exact import results
from solver.engines.sieve import modular
from solver.engines.sieve.plans import LARGEST_TABLE, Ints, Level, Pairing, cuts, layout, width
from solver.ratios import ZERO, Ratio

_Index = tuple[slice | None, ...]


class Tree(NamedTuple):
    """An expression known by the size of each step. Its operators follow from those sizes."""

    value: Ratio
    mask: int
    children: tuple["Tree", ...] = ()
    node: int | None = None  # Where its children can be looked up. Most trees are compared and never opened.


def joins(a: Tree, b: Tree) -> list[Tree]:
    values = filter(None, results(a.value, b.value))
    return [Tree(value, a.mask | b.mask, (a, b)) for value in values if value[0] >= 0]


def _crossed(shapes: tuple[range, range], out: Ints) -> tuple[_Index, _Index, Ints]:
    """Indices that set each shape of one side against each of the other, and `out` by operation and shapes."""
    i, j = (slice(side.start, side.stop) for side in shapes)
    return np.s_[:, i, None], np.s_[:, None, j], out.reshape(len(out), -1, len(shapes[0]), len(shapes[1]))


class Branches:
    """A node that is worth 0, or is built on one that is, is dead and is stored as 0/0."""

    def __init__(self, leaves: Sequence[int]) -> None:
        self.leaves = leaves
        self._levels, self._row_of = layout(len(leaves))
        self.largest = len(self._levels)
        self.nodes = self._levels[self.largest].nodes.stop
        self._zeros: dict[int, int] = {}
        self._evaluate()
        self._take_residues()

    def _evaluate(self) -> None:
        # Each operation at most doubles the product of its sides' largest parts.
        bound = prod(2 * max(leaf, 1) for leaf in sorted(self.leaves)[-self.largest :])
        dtype = np.dtype(np.int64 if bound < 2**63 else object)
        self._above, self._below = np.empty((2, self.nodes), dtype)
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

    def residues(self, masks: Ints) -> Ints:
        """A row for each set, and a column for each shape."""
        size = int(masks[0]).bit_count()
        if size <= LARGEST_TABLE:
            return self._residues[size][self._row_of[masks]]
        rows = ([self.combined(*cut).ravel() for cut in cuts(mask)] for mask in masks.tolist())
        return np.array([np.concatenate(row) for row in rows])

    def _with_inverses(self, masks: Ints) -> tuple[Ints, Ints]:
        size, residues = int(masks[0]).bit_count(), self.residues(masks)
        if size <= LARGEST_TABLE:
            return residues, self._inverses[size][self._row_of[masks]]
        # A residue of 0 has no inverse, and is in no true product with live nodes, so any stand-in will do.
        return residues, modular.inverses(np.maximum(residues, 1).ravel(), self.prime).reshape(residues.shape)

    def combined(self, small: Ints, large: Ints, paired: Pairing) -> Ints:
        """A row of residues for each pair of sets."""
        (a, over_a), (b, over_b) = self._with_inverses(small), self._with_inverses(large)
        out = np.empty((len(small), paired.width), np.int64)
        sums, products = out[:, : paired.sums_width], out[:, paired.sums_width :]

        i, j, each = _crossed(paired.sums, sums)
        np.add(a[i], b[j], out=each[:, 0])
        np.add(self.prime - a[i], b[j], out=each[:, 1])
        modular.reduce_sums(sums, self.prime)

        i, j, each = _crossed(paired.products, products)
        np.multiply(a[i], b[j], out=each[:, 0])
        np.multiply(a[i], over_b[j], out=each[:, 1])
        np.multiply(over_a[i], b[j], out=each[:, 2])
        modular.reduce(products, self.prime)
        return out

    def trees(self, mask: int, shape: int) -> list[Tree]:
        """The live trees that a column of `residues` may stand for."""
        if mask.bit_count() <= LARGEST_TABLE:
            node = self._node(mask, shape)
            return [self._stub(mask, node)] if self._below[node] else []
        for small, large, paired in cuts(mask):
            cut, column = divmod(shape, paired.width)
            if cut < len(small):
                return self.joined_trees(int(small[cut]), int(large[cut]), paired, column)
            shape -= len(small) * paired.width
        raise IndexError(shape)

    def joined_trees(self, small: int, large: int, paired: Pairing, column: int) -> list[Tree]:
        """The same, for a column of `combined`."""
        i, j = paired.shapes_at(column)
        pairs = product(self.trees(small, i), self.trees(large, j))
        return [tree for a, b in pairs if b.value != ZERO for tree in joins(a, b)]

    def zero(self, mask: int) -> Tree | None:
        """A tree worth 0, with no 0 inside it, over a set small enough for a table."""
        return self.grown(self._stub(mask, self._zeros[mask])) if mask in self._zeros else None

    def _node(self, mask: int, shape: int) -> int:
        size = mask.bit_count()
        return int(self._levels[size].nodes.start + self._row_of[mask] * width(size) + shape)

    def _stub(self, mask: int, node: int) -> Tree:
        above, below = abs(self._above.item(node)), abs(self._below.item(node)) or 1
        divisor = gcd(above, below)
        return Tree((above // divisor, below // divisor), mask, (), node)

    def grown(self, tree: Tree) -> Tree:
        """The tree with all of its children."""
        children = tree.children
        if tree.node is not None and (size := tree.mask.bit_count()) > 1:
            level = self._levels[size]
            nodes = (side.item(tree.node - level.nodes.start) for side in (level.left, level.right))
            children = tuple(self._stub(self._mask(node), node) for node in nodes)
        return Tree(tree.value, tree.mask, tuple(map(self.grown, children)))

    def _mask(self, node: int) -> int:
        size, level = next(entry for entry in self._levels.items() if node < entry[1].nodes.stop)
        return int(level.masks[(node - level.nodes.start) // width(size)])
