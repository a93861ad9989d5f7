"""One hand a date, the same everywhere."""
