"""The parts of a reply, its translated text and its pictures."""
