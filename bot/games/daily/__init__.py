"""The daily puzzle: each date has one hand, which is the same in every server."""
