"""Parses what people type: commands, puzzles, sentences and settings."""
