"""Counts, hints, difficulty, surveys and deals: everything beyond finding one solution."""
