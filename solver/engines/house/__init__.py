"""The searches under house rules. docs/algorithm.md says why they miss no solution within their limits."""

from solver.engines.house.chains import Chain, build_chain
from solver.engines.house.fewest_steps import FewestHouseSteps
from solver.engines.house.search import HouseSearch
from solver.engines.house.tables import Tables

__all__ = ["Chain", "FewestHouseSteps", "HouseSearch", "Tables", "build_chain"]
