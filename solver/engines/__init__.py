"""The searches. docs/algorithm.md says which serves what, and why none loses a solution."""
