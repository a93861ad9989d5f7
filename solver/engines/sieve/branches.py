"""Every value of every small set of leaves: exactly, and as residues for bulk comparison."""

from collections.abc import Sequence
from itertools import product
from math import gcd, prod
from typing import NamedTuple

import numpy as np

from solver.engines.bulk import Ints
from solver.engines.exact import combine_values
from solver.engines.sieve import modular
from solver.engines.sieve.plans import LARGEST_TABLE, Layer, Pairing, build_layout, count_shapes, group_splits
from solver.ratios import ZERO, Ratio

_Index = tuple[slice | None, ...]


class Tree(NamedTuple):
    """An expression that stores the absolute value of each step. The operators are worked out from those values."""

    value: Ratio
    mask: int
    children: tuple["Tree", ...] = ()
    node: int | None = None  # The node from which `expand_tree` loads the children. Most trees are only compared.


def combine_trees(a: Tree, b: Tree) -> list[Tree]:
    """Every tree with a non-negative value that one operator makes from a and b."""
    values = filter(None, combine_values(a.value, b.value))
    return [Tree(value, a.mask | b.mask, (a, b)) for value in values if value[0] >= 0]


def _broadcast_shapes(shapes: tuple[range, range], out: Ints) -> tuple[_Index, _Index, Ints]:
    """Returns indices that broadcast each shape of one side against each of the other, and `out` reshaped to match."""
    i, j = (slice(side.start, side.stop) for side in shapes)
    return np.s_[:, i, None], np.s_[:, None, j], out.reshape(len(out), -1, len(shapes[0]), len(shapes[1]))


class Branches:
    """The values of all nodes. A node whose value is 0, or that is built on such a node, is "dead" and holds 0/0."""

    def __init__(self, leaves: Sequence[int]) -> None:
        self.leaves = leaves
        self._layers, self._row_of = build_layout(len(leaves))
        self.max_size = len(self._layers)
        self.node_count = self._layers[self.max_size].nodes.stop
        self._zeros: dict[int, int] = {}
        self._evaluate()
        self._compute_residues()

    def _evaluate(self) -> None:
        # A step's numerator and denominator are at most twice the product of its operands' larger terms.
        bound = prod(2 * max(leaf, 1) for leaf in sorted(self.leaves)[-self.max_size :])
        self.fits_64_bits = bound < 2**63
        dtype = np.dtype(np.int64 if self.fits_64_bits else object)
        self._numerators, self._denominators = np.empty((2, self.node_count), dtype)
        for size, layer in self._layers.items():
            numerators, denominators = (part[layer.nodes].reshape(len(layer.masks), -1) for part in self._fractions)
            if size == 1:
                numerators[:, 0], denominators[:, 0] = self.leaves, 1
            else:
                self._evaluate_layer(layer, numerators, denominators)
            rows, columns = np.nonzero((numerators == 0) & (denominators != 0))
            denominators[rows, columns] = 0
            nodes = layer.nodes.start + rows * numerators.shape[1] + columns
            self._zeros.update(zip(layer.masks[rows].tolist(), nodes.tolist(), strict=True))

    @property
    def _fractions(self) -> tuple[Ints, Ints]:
        return self._numerators, self._denominators

    def _evaluate_layer(self, layer: Layer, numerators: Ints, denominators: Ints) -> None:
        """Fills in every node of a layer from its children, a/b and c/d."""
        a, b = (part.take(layer.left) for part in self._fractions)
        c, d = (part.take(layer.right) for part in self._fractions)
        plus, minus, times, divide = (np.s_[:, layer.columns[operator]] for operator in "+-*/")
        np.multiply(a, d, out=numerators)
        np.multiply(b, d, out=denominators)
        numerators[plus] += b[plus] * c[plus]
        numerators[minus] -= b[minus] * c[minus]
        numerators[times] = a[times] * c[times]
        denominators[divide] = b[divide] * c[divide]

    def _compute_residues(self) -> None:
        dead = np.flatnonzero(self._denominators == 0)
        self.prime = 1 << modular.BITS
        while True:  # Try primes until one divides no live node's numerator or denominator.
            self.prime = prime = modular.prime_below(self.prime)
            numerators, denominators = ((part % prime).astype(np.int64, copy=False) for part in self._fractions)
            if np.count_nonzero(numerators) == np.count_nonzero(denominators) == len(numerators) - len(dead):
                break
        # Dead nodes get scattered residues, so they match only by chance and need no masking.
        numerators[dead] = modular.reduce(modular.reduce((dead + 99_991) ** 3, prime) ** 2, prime - 1) + 1
        denominators[dead] = 1
        inverse_products = modular.inverses(modular.reduce(numerators * denominators, prime), prime)
        # One inversion gives both n/d = n²/(nd) and d/n = d²/(nd).
        squares = (modular.reduce(term * term, prime) for term in (numerators, denominators))
        self._residues, self._inverses = (
            {size: flat[layer.nodes].reshape(len(layer.masks), -1) for size, layer in self._layers.items()}
            for flat in (modular.reduce(square * inverse_products, prime) for square in squares)
        )

    def magnitudes(self, masks: Ints) -> Ints:
        """The absolute values of these sets as an array of fractions. The sets must be small enough for a table."""
        layer, rows = self._layers[int(masks[0]).bit_count()], self._row_of[masks]
        return np.abs([part[layer.nodes].reshape(len(layer.masks), -1)[rows] for part in self._fractions])

    def residues(self, masks: Ints) -> Ints:
        """The residues of these sets, with a row for each set and a column for each shape."""
        size = int(masks[0]).bit_count()
        if size <= LARGEST_TABLE:
            return self._residues[size][self._row_of[masks]]
        rows = ([self.combine_residues(*cut).ravel() for cut in group_splits(mask)] for mask in masks.tolist())
        return np.array([np.concatenate(row) for row in rows])

    def _residues_and_inverses(self, masks: Ints) -> tuple[Ints, Ints]:
        size, residues = int(masks[0]).bit_count(), self.residues(masks)
        if size <= LARGEST_TABLE:
            return residues, self._inverses[size][self._row_of[masks]]
        # A residue of 0 has no inverse. No true product of live nodes involves one, so 1 can stand in for it.
        return residues, modular.inverses(np.maximum(residues, 1).ravel(), self.prime).reshape(residues.shape)

    def combine_residues(self, small: Ints, large: Ints, paired: Pairing) -> Ints:
        """Combines each pair of a small and a large set by every operator, and returns a row of residues for each."""
        (a, inverse_a), (b, inverse_b) = self._residues_and_inverses(small), self._residues_and_inverses(large)
        out = np.empty((len(small), paired.width), np.int64)
        sums, products = out[:, : paired.sums_width], out[:, paired.sums_width :]

        i, j, each = _broadcast_shapes(paired.sums, sums)
        np.add(a[i], b[j], out=each[:, 0])
        np.add(self.prime - a[i], b[j], out=each[:, 1])
        modular.reduce_sums(sums, self.prime)

        i, j, each = _broadcast_shapes(paired.products, products)
        np.multiply(a[i], b[j], out=each[:, 0])
        np.multiply(a[i], inverse_b[j], out=each[:, 1])
        np.multiply(inverse_a[i], b[j], out=each[:, 2])
        modular.reduce(products, self.prime)
        return out

    def trees(self, mask: int, shape: int) -> list[Tree]:
        """The live trees that a column of `residues` may stand for."""
        if mask.bit_count() <= LARGEST_TABLE:
            node = self._node_index(mask, shape)
            return [self._make_childless_tree(mask, node)] if self._denominators[node] else []
        for small, large, paired in group_splits(mask):
            cut, column = divmod(shape, paired.width)
            if cut < len(small):
                return self.combined_trees(int(small[cut]), int(large[cut]), paired, column)
            shape -= len(small) * paired.width
        raise IndexError(shape)

    def combined_trees(self, small: int, large: int, paired: Pairing, column: int) -> list[Tree]:
        """The live trees that a column of `combine_residues` may stand for."""
        i, j = paired.shapes_at(column)
        pairs = product(self.trees(small, i), self.trees(large, j))
        return [tree for a, b in pairs if b.value != ZERO for tree in combine_trees(a, b)]

    def find_zero(self, mask: int) -> Tree | None:
        """Finds a tree whose value is 0 and that has no other step of 0. The set must be small enough for a table."""
        return self.expand_tree(self._make_childless_tree(mask, self._zeros[mask])) if mask in self._zeros else None

    def _node_index(self, mask: int, shape: int) -> int:
        size = mask.bit_count()
        return int(self._layers[size].nodes.start + self._row_of[mask] * count_shapes(size) + shape)

    def _make_childless_tree(self, mask: int, node: int) -> Tree:
        numerator, denominator = abs(self._numerators.item(node)), abs(self._denominators.item(node)) or 1
        divisor = gcd(numerator, denominator)
        return Tree((numerator // divisor, denominator // divisor), mask, (), node)

    def expand_tree(self, tree: Tree) -> Tree:
        """Returns the tree with all of its descendants loaded."""
        children = tree.children
        if tree.node is not None and (size := tree.mask.bit_count()) > 1:
            layer = self._layers[size]
            nodes = (side.item(tree.node - layer.nodes.start) for side in (layer.left, layer.right))
            children = tuple(self._make_childless_tree(self._mask_of_node(node), node) for node in nodes)
        return Tree(tree.value, tree.mask, tuple(map(self.expand_tree, children)))

    def _mask_of_node(self, node: int) -> int:
        size, layer = next(entry for entry in self._layers.items() if node < entry[1].nodes.stop)
        return int(layer.masks[(node - layer.nodes.start) // count_shapes(size)])
