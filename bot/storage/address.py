"""Reads DATABASE_URL."""

import re
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, exc, make_url

from bot.errors import StartupError


def parse_url(text: str) -> URL:
    # People paste passwords unescaped, and a stray @ or / would turn the rest of one into a host name.
    text = re.sub(r"^(\w[\w+]*://[^:/]*:)(.*)@", lambda found: f"{found[1]}{quote(found[2], safe='%')}@", text.strip())
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        # Hosting providers add channel_binding, which asyncpg would pass to the server as a setting.
        return url.set(drivername="postgresql").difference_update_query(["channel_binding"])
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite+aiosqlite", database=str(Path(url.database).expanduser()))
    raise StartupError("DATABASE_URL must look like sqlite:///make10.db or postgresql://user:password@host/name")


def passwords_in(text: str) -> list[str]:
    url = parse_url(text)
    passwords = list(filter(None, [url.password, *url.normalized_query.get("password", ())]))
    return passwords + [quote(password, safe="") for password in passwords]
