"""Each game has its own package here."""
