"""Index arrays that depend only on how many leaves there are, never on their values.

A set of leaves is a bit mask. A node is one shape of expression over one set.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.operators import CLASSIC_OPERATORS, OPERATORS
from solver.ratios import Ratio

Ints = NDArray[np.int64]

LARGEST_TABLE = 4
# Stand-ins for unrelated numbers. The tests hold the shapes that they tell apart to the known counts.
_UNRELATED = (1_000_003, 7_368_787, 15_485_863, 32_452_843)


class Shape(NamedTuple):
    """An operator between a shape over some of a set's leaves and a shape over the others."""

    operator: str
    left: tuple[int, ...]
    left_shape: int
    right: tuple[int, ...]
    right_shape: int


class Level(NamedTuple):
    """All nodes over sets of one size: a row for each set and a column for each shape."""

    masks: Ints
    nodes: slice
    left: Ints
    right: Ints
    columns: dict[str, slice]


class Layout(NamedTuple):
    levels: dict[int, Level]
    row_of: Ints


class Pairing(NamedTuple):
    """The shapes of a smaller and a larger set that are added and subtracted, and those multiplied and divided."""

    sums: tuple[range, range]
    products: tuple[range, range]

    @property
    def sums_width(self) -> int:
        return 2 * len(self.sums[0]) * len(self.sums[1])  # Signs are ignored, so b−a adds nothing to a−b.

    @property
    def width(self) -> int:
        return self.sums_width + 3 * len(self.products[0]) * len(self.products[1])

    def shapes_at(self, column: int) -> tuple[int, int]:
        column -= (is_product := column >= self.sums_width) * self.sums_width
        small, large = self.products if is_product else self.sums
        return small[column // len(large) % len(small)], large[column % len(large)]


def halves(mask: int) -> Iterator[tuple[int, int]]:
    """Each way to cut a set in two, the smaller part first."""
    part = mask
    while part := (part - 1) & mask:
        if _rank(part) < _rank(mask ^ part):
            yield part, mask ^ part


def _rank(mask: int) -> tuple[int, int]:
    return mask.bit_count(), mask


def members(mask: int) -> tuple[int, ...]:
    return tuple(leaf for leaf in range(mask.bit_length()) if mask >> leaf & 1)


@cache
def shapes(size: int) -> list[Shape]:
    """One expression for each function of `size` leaves, counting f and −f as one."""
    distinct: dict[Ratio, Shape] = {}
    for operator, (small, large) in product(CLASSIC_OPERATORS, halves((1 << size) - 1)):
        for left, right in (members(large), members(small)), (members(small), members(large)):
            for (i, a), (j, b) in product(enumerate(_samples(left)), enumerate(_samples(right))):
                above, below = _applied(operator, a, b)
                if (abs(above), below) not in distinct:
                    distinct[abs(above), below] = Shape(operator, left, i, right, j)
    return list(distinct.values())


@cache
def width(size: int) -> int:
    """How many shapes a set has. One too large for a table has some twice."""
    if size <= LARGEST_TABLE:
        return len(shapes(size)) or 1
    return sum(len(small) * paired.width for small, _, paired in cuts((1 << size) - 1))


@cache
def pairing(small: int, large: int, most: int, third: int = 0) -> Pairing:
    """For two of three branches, none of which may hold more than `most` leaves.

    A sum within a sum can hand a term to another branch, as a product within a product can a factor. If that always
    makes the branches less equal, the same equation is met under those sizes, and need not be looked for here.
    """
    kept = []
    for size, others in (small, (large, third)), (large, (small, third)):
        can_hand_over = size > 1 and all(
            any(size < other + piece <= most for other in others if other for piece in (part, size - part))
            for part in range(1, size)
        )
        every = range(width(size))
        sums = sum(shape.operator in "+-" for shape in shapes(size)) if can_hand_over else 0
        kept.append((every[sums:], every[:sums]) if can_hand_over else (every, every))
    return Pairing(*zip(*kept, strict=True))


@cache
def cuts(mask: int) -> list[tuple[Ints, Ints, Pairing]]:
    """The smaller and larger parts of a set that is too large for a table, by their sizes."""
    size, found = mask.bit_count(), []
    for few in range(1, size // 2 + 1):
        small, large = np.array([cut for cut in halves(mask) if cut[0].bit_count() == few]).T
        found.append((small, large, pairing(few, size - few, size - 1)))
    return found


def _applied(operator: str, a: Ratio, b: Ratio) -> Ratio:
    value = OPERATORS[operator].moves.forward(a, b)
    assert value  # No sample is 0.
    return value


@cache
def _samples(leaves: tuple[int, ...]) -> list[Ratio]:
    if len(leaves) == 1:
        return [(_UNRELATED[leaves[0]], 1)]
    return [
        _applied(
            shape.operator,
            _samples(tuple(leaves[i] for i in shape.left))[shape.left_shape],
            _samples(tuple(leaves[i] for i in shape.right))[shape.right_shape],
        )
        for shape in shapes(len(leaves))
    ]


@cache
def layout(leaf_count: int) -> Layout:
    """Where each node lives, and its two children, for sets of up to half of the leaves."""
    first_node = np.zeros(1 << leaf_count, np.int64)
    row_of = np.zeros(1 << leaf_count, np.int64)
    levels = {}
    start = 0
    for size in range(1, min(LARGEST_TABLE, leaf_count // 2) + 1):
        bits = 1 << np.array(list(combinations(range(leaf_count), size)))
        masks = bits.sum(axis=1)
        made = shapes(size)
        row_of[masks] = np.arange(len(masks))
        first_node[masks] = start + width(size) * row_of[masks]
        sides = {side for shape in made for side in (shape.left, shape.right)}
        first_of = {side: first_node[bits[:, side].sum(axis=1)] for side in sides}
        left = np.array([first_of[shape.left] + shape.left_shape for shape in made])
        right = np.array([first_of[shape.right] + shape.right_shape for shape in made])
        operators = "".join(shape.operator for shape in made)
        columns = {sign: slice(operators.find(sign), operators.rfind(sign) + 1) for sign in CLASSIC_OPERATORS}
        nodes = slice(start, start + width(size) * len(masks))
        levels[size] = Level(masks, nodes, left.T.copy(), right.T.copy(), columns)
        start = nodes.stop
    return Layout(levels, row_of)


@cache
def partitions(leaf_count: int) -> dict[int, list[Ints]]:
    """Each way to deal the leaves into three branches that hold at most half of them.

    Keyed by the size of the largest branch. Each array has three rows, the masks of the smallest,
    middle and largest branch, for one combination of sizes, and is sorted by its last row.
    """
    everything = (1 << leaf_count) - 1
    by_sizes = defaultdict(list)
    for large in range(1, everything):
        # Two equal halves meet at an edge, which is enough to look at from one end.
        if _rank(large) < _rank(everything ^ large) and 2 * large.bit_count() == leaf_count:
            continue
        if leaf_count <= 3 * large.bit_count() <= 3 * (leaf_count // 2):
            for small, middle in halves(everything ^ large):
                if _rank(middle) < _rank(large):
                    by_sizes[large.bit_count(), middle.bit_count()].append((small, middle, large))
    by_largest = defaultdict(list)
    for (largest, _), found in sorted(by_sizes.items()):
        by_largest[largest].append(np.array(found).T)
    return dict(by_largest)
