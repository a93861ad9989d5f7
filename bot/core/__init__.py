"""The path from a request to a reply, and the types that commands and games are written against."""
