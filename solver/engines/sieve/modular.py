"""Arithmetic modulo a prime below 2**31, where every product fits in 64 bits."""

from functools import lru_cache
from math import isqrt

import numpy as np

from solver.engines.bulk import Ints

BITS = 31


@lru_cache(maxsize=16)
def prime_below(bound: int) -> int:
    divisors = np.arange(2, isqrt(bound) + 1)
    return next(number for number in range(bound - 1, 1, -1) if (number % divisors).all())


def reduce(products: Ints, prime: int) -> Ints:
    """`products %= prime`. On long arrays, shifting beats dividing, as the prime is close to 2**31."""
    if products.size < 2048:
        products %= prime
        return products
    excess = np.empty_like(products)
    for _ in range(1 if prime == (1 << BITS) - 1 else 2):
        np.right_shift(products, BITS, out=excess)
        excess *= prime
        products -= excess
    return reduce_sums(products, prime)


def reduce_sums(sums: Ints, prime: int) -> Ints:
    """`sums %= prime`, for values below twice the prime."""
    wrapping = sums.view(np.uint64)
    np.minimum(wrapping, wrapping - prime, out=wrapping)
    return sums


def inverses(values: Ints, prime: int) -> Ints:
    """Inverts non-zero residues at three multiplications each, by inverting products of pairs."""
    if len(values) <= 16:
        return np.array([pow(value, -1, prime) for value in values.tolist()], np.int64)
    half = len(values) // 2
    low, high = values[:half], values[-half:]
    shared = inverses(reduce(low * high, prime), prime)
    middle = inverses(values[half:-half], prime)
    return reduce(np.concatenate([shared * high, middle, shared * low]), prime)


def drop_sign(residues: Ints, prime: int) -> Ints:
    """Maps the residues of x and −x to the same number."""
    return np.minimum(residues, prime - residues)
