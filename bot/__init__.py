"""The Make 10 bot. docs/architecture.md shows how its parts fit together."""
