"""Matches, and the single rounds and time trials that are small kinds of match."""
