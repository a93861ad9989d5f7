"""Chat as people type it: commands, puzzles, sentences and settings."""
