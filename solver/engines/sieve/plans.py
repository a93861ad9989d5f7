"""Index arrays that depend only on how many leaves there are, never on their values."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from solver.engines.bulk import Ints
from solver.operators import CLASSIC_OPERATORS, OPERATORS
from solver.ratios import Ratio

LARGEST_TABLE = 4
TARGET = 1  # The mask of the first leaf.
# Two shapes count as the same function if they agree on these unrelated numbers. A test checks the resulting counts.
_SAMPLE_NUMBERS = (1_000_003, 7_368_787, 15_485_863, 32_452_843)


class Shape(NamedTuple):
    """An operator between a shape over some of a set's leaves and a shape over the others."""

    operator: str
    left: tuple[int, ...]
    left_shape: int
    right: tuple[int, ...]
    right_shape: int


class Layer(NamedTuple):
    """All nodes over sets of one size: a row for each set and a column for each shape."""

    masks: Ints
    nodes: slice
    left: Ints
    right: Ints
    columns: dict[str, slice]


class Layout(NamedTuple):
    layers: dict[int, Layer]
    row_of: Ints


class Pairing(NamedTuple):
    """Which shapes of a smaller and a larger set are combined by + and −, and which by × and ÷."""

    sums: tuple[range, range]
    products: tuple[range, range]

    @property
    def sums_width(self) -> int:
        return 2 * len(self.sums[0]) * len(self.sums[1])  # Signs are ignored, so b−a adds nothing to a−b.

    @property
    def width(self) -> int:
        return self.sums_width + 3 * len(self.products[0]) * len(self.products[1])

    def shapes_at(self, column: int) -> tuple[int, int]:
        small, large = self.sums
        if column >= self.sums_width:
            small, large = self.products
            column -= self.sums_width
        return small[column // len(large) % len(small)], large[column % len(large)]


def split_mask(mask: int) -> Iterator[tuple[int, int]]:
    """Yields each way to split a set in two, the smaller part first."""
    part = mask
    while part := (part - 1) & mask:
        if _rank(part) < _rank(mask ^ part):
            yield part, mask ^ part


def _rank(mask: int) -> tuple[int, int]:
    return mask.bit_count(), mask


def list_leaves(mask: int) -> tuple[int, ...]:
    return tuple(leaf for leaf in range(mask.bit_length()) if mask >> leaf & 1)


@cache
def shapes(size: int) -> list[Shape]:
    """One expression for each function of `size` leaves, counting f and −f as one."""
    distinct: dict[Ratio, Shape] = {}
    for operator, (small, large) in product(CLASSIC_OPERATORS, split_mask((1 << size) - 1)):
        for left, right in (list_leaves(large), list_leaves(small)), (list_leaves(small), list_leaves(large)):
            for (i, a), (j, b) in product(enumerate(_sample_values(left)), enumerate(_sample_values(right))):
                numerator, denominator = _apply_operator(operator, a, b)
                if (abs(numerator), denominator) not in distinct:
                    distinct[abs(numerator), denominator] = Shape(operator, left, i, right, j)
    return list(distinct.values())


@cache
def count_shapes(size: int) -> int:
    """How many shapes a set of this size has. A set that is too large for a table has some duplicates."""
    if size <= LARGEST_TABLE:
        return len(shapes(size)) or 1
    return sum(len(small) * paired.width for small, _, paired in group_splits((1 << size) - 1))


@cache
def choose_pairing(small: int, large: int, max_size: int, third: int = 0) -> Pairing:
    """Chooses the shapes to combine for two of three branches, none of which may exceed `max_size` leaves.

    In (a+b)+c, a term can move from one branch to the other, and so can a factor in (a×b)×c. If such a move always
    makes the branches' sizes less equal, the same equation is found under those sizes, so the shape is skipped here.
    """
    kept = []
    for size, others in (small, (large, third)), (large, (small, third)):
        can_move_term = size > 1 and all(
            any(size < other + piece <= max_size for other in others if other for piece in (part, size - part))
            for part in range(1, size)
        )
        all_shapes = range(count_shapes(size))
        sums = sum(shape.operator in "+-" for shape in shapes(size)) if can_move_term else 0
        kept.append((all_shapes[sums:], all_shapes[:sums]) if can_move_term else (all_shapes, all_shapes))
    return Pairing(*zip(*kept, strict=True))


@cache
def group_splits(mask: int) -> list[tuple[Ints, Ints, Pairing]]:
    """Lists the splits of a set that is too large for a table, grouped by the size of the smaller part."""
    size, found = mask.bit_count(), []
    for small_size in range(1, size // 2 + 1):
        small, large = np.array([cut for cut in split_mask(mask) if cut[0].bit_count() == small_size]).T
        found.append((small, large, choose_pairing(small_size, size - small_size, size - 1)))
    return found


def _apply_operator(operator: str, a: Ratio, b: Ratio) -> Ratio:
    value = OPERATORS[operator].moves.forward(a, b)
    assert value  # No sample is 0.
    return value


@cache
def _sample_values(leaves: tuple[int, ...]) -> list[Ratio]:
    """The value of each shape over these leaves, with the sample numbers in their place."""
    if len(leaves) == 1:
        return [(_SAMPLE_NUMBERS[leaves[0]], 1)]
    return [
        _apply_operator(
            shape.operator,
            _sample_values(tuple(leaves[i] for i in shape.left))[shape.left_shape],
            _sample_values(tuple(leaves[i] for i in shape.right))[shape.right_shape],
        )
        for shape in shapes(len(leaves))
    ]


@cache
def build_layout(leaf_count: int) -> Layout:
    """Assigns an index to each node and records its two children, for sets of up to half of the leaves."""
    first_node = np.zeros(1 << leaf_count, np.int64)
    row_of = np.zeros(1 << leaf_count, np.int64)
    layers = {}
    start = 0
    for size in range(1, min(LARGEST_TABLE, leaf_count // 2) + 1):
        bits = 1 << np.array(list(combinations(range(leaf_count), size)))
        masks = bits.sum(axis=1)
        layer_shapes = shapes(size)
        row_of[masks] = np.arange(len(masks))
        first_node[masks] = start + count_shapes(size) * row_of[masks]
        sides = {side for shape in layer_shapes for side in (shape.left, shape.right)}
        first_of = {side: first_node[bits[:, side].sum(axis=1)] for side in sides}
        left = np.array([first_of[shape.left] + shape.left_shape for shape in layer_shapes])
        right = np.array([first_of[shape.right] + shape.right_shape for shape in layer_shapes])
        operators = "".join(shape.operator for shape in layer_shapes)
        columns = {sign: slice(operators.find(sign), operators.rfind(sign) + 1) for sign in CLASSIC_OPERATORS}
        nodes = slice(start, start + count_shapes(size) * len(masks))
        layers[size] = Layer(masks, nodes, left.T.copy(), right.T.copy(), columns)
        start = nodes.stop
    return Layout(layers, row_of)


@cache
def list_partitions(leaf_count: int) -> dict[int, list[Ints]]:
    """Each way to deal the leaves into three branches that hold at most half of them.

    Keyed by the size of the largest branch. Each array has three rows, the masks of the smallest,
    middle and largest branch, for one combination of sizes, and is sorted by its last row.
    """
    all_leaves = (1 << leaf_count) - 1
    by_sizes = defaultdict(list)
    for large in range(1, all_leaves):
        # An equation between two equal halves would be found from both of them, so only one is the largest.
        if not large & TARGET and 2 * large.bit_count() == leaf_count:
            continue
        if leaf_count <= 3 * large.bit_count() <= 3 * (leaf_count // 2):
            for small, middle in split_mask(all_leaves ^ large):
                if _rank(middle) < _rank(large):
                    by_sizes[large.bit_count(), middle.bit_count()].append((small, middle, large))
    by_largest = defaultdict(list)
    for (largest, _), found in sorted(by_sizes.items()):
        by_largest[largest].append(np.array(found).T)
    return dict(by_largest)
