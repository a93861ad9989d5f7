"""Races in a channel."""
