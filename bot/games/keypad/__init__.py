"""Playing by taps, and by a form. It is written once, for every game."""
