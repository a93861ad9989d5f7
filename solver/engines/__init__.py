"""The searches. docs/algorithm.md says which puzzles each one handles, and why none misses a solution."""
