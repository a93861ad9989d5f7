"""A quick test that rules out nearly every target which five numbers cannot make under the classic rules.

With the target as a sixth leaf, a solution is an equation of three leaves with three, or of a pair with two pairs.
Fractions are compared by their cross products, so a step such as 0 ÷ 0, which could stand for any value, matches all.
"""

from itertools import combinations

import numpy as np

from solver.engines.bulk import combine_fractions, list_steps
from solver.puzzle import Hand
from solver.rules import CLASSIC

_STEPS = list_steps(CLASSIC)
_PAIRS = list(combinations(range(6), 2))
# Complementary triples stand at opposite ends of this list.
_TRIPLES = list(combinations(range(6), 3))
_PAIR_LEAVES = np.array(_PAIRS).T
# Each way to build each triple from a pair and one more leaf.
_TRIPLE_PARTS = np.array(
    [(_PAIRS.index(pair), sum(triple) - sum(pair)) for triple in _TRIPLES for pair in combinations(triple, 2)]
).T
# Each way to deal the leaves into three pairs. The first pair holds the target.
_PAIRINGS = np.array(
    [three for three in combinations(range(len(_PAIRS)), 3) if len({leaf for i in three for leaf in _PAIRS[i]}) == 6]
).T


def might_make(hand: Hand, target: int) -> bool:
    """False only if there is no solution. A cross product may overflow, which keeps equal products equal."""
    leaves = np.array([(abs(target), *hand), (1,) * 6])
    pairs = combine_fractions(leaves[:, _PAIR_LEAVES[0]], leaves[:, _PAIR_LEAVES[1]], _STEPS)
    triples = combine_fractions(pairs[..., _TRIPLE_PARTS[0]], leaves[:, _TRIPLE_PARTS[1]], _STEPS)
    triples = triples.transpose(0, 3, 1, 2).reshape(2, len(_TRIPLES), -1)
    (a, b), (c, d) = triples[:, :10, :, None], triples[:, :9:-1, None, :]
    if (a * d == b * c).any():
        return True
    first, second, third = (pairs[..., row] for row in _PAIRINGS)
    a, b = combine_fractions(second[:, :, None], third[:, None], _STEPS).reshape(2, -1, 1, first.shape[-1])
    c, d = first
    return bool((a * d == b * c).any())
