"""Training: one rated puzzle after another, in private."""
