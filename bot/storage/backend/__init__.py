"""Reaching SQLite or PostgreSQL: addresses, connections and their queues. Nothing here knows a record."""
