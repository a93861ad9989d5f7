"""What can be said about a puzzle beyond one solution."""
