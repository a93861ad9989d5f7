"""The search for large hands in free order. docs/algorithm.md says why it loses no solution."""

from solver.engines.sieve.solutions import solve

__all__ = ["solve"]
