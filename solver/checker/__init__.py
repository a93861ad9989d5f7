"""Checks whether an answer solves a puzzle, and says why not."""
