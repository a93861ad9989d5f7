"""The ways to cut a hand in two."""

from functools import lru_cache
from itertools import combinations

from solver.puzzle import Hand

# The smaller part of a hand, the larger, and whether the smaller stands on the left (None: either).
Split = tuple[Hand, Hand, bool | None]


@lru_cache(maxsize=4096)
def split_hand(hand: Hand, ordered: bool) -> list[Split]:
    """Lists each distinct way to split a hand in two. An ordered hand splits only into a prefix and a suffix."""
    size = len(hand)
    if ordered:
        return [
            (hand[:cut], hand[cut:], True) if 2 * cut < size else (hand[cut:], hand[:cut], False)
            for cut in range(size - 1, 0, -1)
        ]
    found: dict[Split, None] = {}
    for small_size in range(1, size // 2 + 1):
        # Combinations and their complements come in opposite orders.
        complements = reversed([*combinations(hand, size - small_size)])
        for small, large in zip(combinations(hand, small_size), complements, strict=True):
            if 2 * small_size < size or small >= large:
                found[small, large, True if small == large else None] = None
    return list(found)
