"""Adding a 0 or a 1 to a hand changes no solution, since `+ 0` and `× 1` do nothing. So such hands spoil each other."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

from solver import Hand, Puzzle

_PADDING = {0, 1}


def variants(hand: Hand) -> list[Hand]:
    """The hand, with up to two zeros or ones added, and with one taken away."""
    padded = [(*hand, *more) for count in range(3) for more in combinations_with_replacement(_PADDING, count)]
    return padded + [part for part in combinations(hand, len(hand) - 1) if sum(hand) - sum(part) in _PADDING]


def shares_hand(shown: Puzzle, secret: Puzzle) -> bool:
    """Whether one hand is the other, apart from zeros, ones and spare numbers, which change no solution."""
    if _PADDING.union(shown.numbers) != _PADDING.union(secret.numbers) and "spare" not in shown.rules | secret.rules:
        return False
    extra = Counter(shown.numbers)
    extra.subtract(secret.numbers)
    more, fewer = (+extra).keys(), (-extra).keys()
    if more and fewer:
        return "spare" in secret.rules and more <= _PADDING
    return (more <= _PADDING or "spare" in shown.rules) and (fewer <= _PADDING or "spare" in secret.rules)
