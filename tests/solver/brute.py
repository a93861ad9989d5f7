"""A plain brute force that shares no code with the solver."""

from fractions import Fraction
from functools import lru_cache
from itertools import combinations


def cuts(hand, ordered):
    if ordered:
        return {(hand[:cut], hand[cut:]) for cut in range(1, len(hand))}
    places = range(len(hand))
    return {
        (tuple(hand[i] for i in chosen), tuple(hand[i] for i in places if i not in chosen))
        for size in range(1, len(hand))
        for chosen in combinations(places, size)
    }


def outcomes(a, b):
    return {"+": a + b, "-": a - b, "*": a * b} | ({"/": a / b} if b else {})


@lru_cache(maxsize=512)
def patterns(hand, ordered=False):
    """Every pattern, fully bracketed, with its value."""
    if len(hand) == 1:
        return {str(hand[0]): Fraction(hand[0])}
    return {
        f"({sign.join(sorted((x, y)) if sign in '+*' else (x, y))})": value
        for left, right in cuts(hand, ordered)
        for x, a in patterns(left, ordered).items()
        for y, b in patterns(right, ordered).items()
        for sign, value in outcomes(a, b).items()
    }


@lru_cache(maxsize=512)
def values(hand, ordered=False):
    if len(hand) == 1:
        return {Fraction(hand[0])}
    return {
        value
        for left, right in cuts(hand, ordered)
        for a in values(left, ordered)
        for b in values(right, ordered)
        for value in outcomes(a, b).values()
    }


def planted(rng, numbers, ordered=False):
    """A whole target within the limits that these numbers make."""
    while True:
        parts = [Fraction(number) for number in numbers]
        while len(parts) > 1:
            if not ordered:
                rng.shuffle(parts)
            at = rng.randrange(len(parts) - 1)
            parts[at : at + 2] = [rng.choice(list(outcomes(*parts[at : at + 2]).values()))]
        if parts[0].denominator == 1 and abs(parts[0]) <= 999_999_999:
            return int(parts[0])
