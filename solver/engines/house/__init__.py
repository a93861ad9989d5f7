"""The search under house rules. docs/algorithm.md says why it misses no solution within its limits."""

from solver.engines.house.mildest import Mildest
from solver.engines.house.search import HouseSearch

__all__ = ["HouseSearch", "Mildest"]
