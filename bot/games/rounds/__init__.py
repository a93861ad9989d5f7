"""Rounds and matches, in which a channel's players race to solve a puzzle."""
