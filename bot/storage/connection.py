"""Connections to SQLite or PostgreSQL, behind one small interface."""

import re
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Executable, Row, Table, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import StartupError

_PATIENCE = 5  # Seconds to wait for a lock, a connection or a query.
_OUR_FAULT = exc.IntegrityError, exc.ProgrammingError


class Unavailable(Exception):
    """The database is locked, full or out of reach."""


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


class Connections:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._failures: tuple[type[Exception], ...] = (exc.DBAPIError, exc.TimeoutError, OSError)
        if self.is_sqlite:
            # SQLite allows one writer. Queueing for one connection is fairer than polling its lock.
            self._reader, self._writer = _sqlite_engine(url, 2), _sqlite_engine(url, 1)
        else:
            import asyncpg  # Spares SQLite's users the import.

            dsn = url.render_as_string(hide_password=False)
            self._failures += (asyncpg.PostgresError, asyncpg.InterfaceError)
            self._reader = self._writer = create_async_engine(
                "postgresql+asyncpg://",
                async_creator=lambda: asyncpg.connect(dsn, timeout=_PATIENCE, command_timeout=6 * _PATIENCE),
                pool_pre_ping=True,
                pool_timeout=_PATIENCE,
                hide_parameters=True,
            )

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Commits on leaving. SQLite takes its lock at the first write, so begin with one."""
        return self._begin(self._writer)

    async def read(self, query: Executable) -> list[Row[*tuple[Any, ...]]]:
        async with self._begin(self._reader) as connection:
            return list(await connection.execute(query))

    async def write(self, statement: Executable) -> bool:
        """Whether any row changed."""
        async with self.transaction() as connection:
            return (await connection.execute(statement)).rowcount > 0

    @asynccontextmanager
    async def _begin(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            async with engine.begin() as connection:
                yield connection
        except _OUR_FAULT:
            raise
        except self._failures as error:
            raise Unavailable(str(getattr(error, "orig", error)) or type(error).__name__) from error

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()


def _sqlite_engine(url: URL, connections: int) -> AsyncEngine:
    engine = create_async_engine(
        url,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=_PATIENCE,
        connect_args={"timeout": _PATIENCE},
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in "foreign_keys = ON", "synchronous = FULL", "secure_delete = ON":
            connection.execute(f"PRAGMA {pragma}")

    return engine
