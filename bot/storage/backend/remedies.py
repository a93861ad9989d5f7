"""Turns a failure to open the database into one line, with the cause and what to do."""

import re
from pathlib import Path

from bot.storage.backend.address import Address

# libpq gives no error codes while connecting, so these patterns match its messages. The first match is used.
_POSTGRES = {
    r"database \".*\" does not exist|no such database": "Create it with createdb, or correct its name in DATABASE_URL.",
    r"permission denied for schema": "As its owner, run GRANT USAGE, CREATE ON SCHEMA with that schema and this user.",
    r"no schema has been selected": "Create the schema, and GRANT USAGE, CREATE on it to this user.",
    r"permission denied for|must be owner": "Connect as the user that owns the database and its tables.",
    r"already exists": "Another program's tables are in the way. Give Make 10 a database of its own.",
    r"read-only": "Point DATABASE_URL at the primary server, not a replica.",
    r"password|authentication|role \".*\"|user not found": "Check the user and password in DATABASE_URL.",
    r"certificate": "Set sslrootcert in DATABASE_URL to your provider's CA file, or to system for a public CA.",
    r"not support SSL": "Turn on TLS at the server, or take the ssl options out of DATABASE_URL.",
    r"pg_hba|SSL.* required|insecure": "Add sslmode=require to DATABASE_URL, or have the server allow this machine.",
    r"startup parameter": "This pooler takes no such option. Set it with ALTER ROLE, and take it out of DATABASE_URL.",
    r"invalid .*value|unrecognized|could not match": "Correct that option in DATABASE_URL.",
    r"too many|slots": "Close other connections, or raise the server's limit.",
    r"": "Check that PostgreSQL is running, and the host and port in DATABASE_URL.",
}
_SQLITE = {
    r"locked": "Close the other program that is writing to it.",
    r"not a database|malformed|table .* already exists": "Restore a backup, or point DATABASE_URL at another file.",
    r"full|I/O|space": "Free some space on its disk.",
    r"": "Point DATABASE_URL at a file in a folder that this user can write to.",
}


def explain_open_failure(address: Address, error: Exception) -> str:
    cause = str(getattr(error, "orig", error)).strip()
    name, remedies = (address, _SQLITE) if isinstance(address, Path) else ("on PostgreSQL", _POSTGRES)
    remedy = next(remedy for pattern, remedy in remedies.items() if re.search(pattern, cause))
    first_line = cause.partition("\n")[0].removeprefix("connection failed: ").rstrip(".")
    return f"Cannot open the database {name}: {' '.join(first_line.split())}. {remedy}"
