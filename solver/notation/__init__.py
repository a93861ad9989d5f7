"""Reads puzzles and answers as people type them. Every failure is an InputError."""
