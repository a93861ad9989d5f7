"""The search for large hands in free order. docs/algorithm.md describes it, and says why it misses no solution.

A leaf is the target or a number of the hand, and a set of leaves is a bit mask. A shape is an expression with
placeholders for its leaves, such as (a+b)×c. A node is one shape over one set. A solution is an equation between three
branches, each of which is an expression over at most half of the leaves. A residue is a value modulo a prime.
"""

from solver.engines.sieve.solutions import solve

__all__ = ["solve"]
