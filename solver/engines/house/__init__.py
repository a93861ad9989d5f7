"""The search under house rules. docs/algorithm.md says why it misses no solution within its limits."""

from solver.engines.house.fewest_steps import FewestHouseSteps
from solver.engines.house.search import HouseSearch

__all__ = ["FewestHouseSteps", "HouseSearch"]
