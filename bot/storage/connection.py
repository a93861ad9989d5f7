"""Connections to SQLite or PostgreSQL, behind one small interface."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Executable, Row, Table, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.address import Address
from bot.storage.lanes import Lane, Unavailable
from bot.storage.sqlite import sqlite_engine

__all__ = ["Connections", "Unavailable"]

Rows = list[Row[*tuple[Any, ...]]]

PATIENCE = 5.0  # Seconds to wait for a lock, a connection or a statement.
_SCAN_LIMIT = 60.0
_LONG_LIMIT = 600.0


class Connections:
    """Reads, writes and scans each have their own connections, so that none waits behind another kind."""

    def __init__(self, address: Address, patience: float = PATIENCE) -> None:
        self.is_sqlite = isinstance(address, Path)
        self._patience = patience
        self._prepared: dict[object, Executable] = {}

        def lane(size: int, limit: float, *, writes: bool = False) -> Lane:
            if isinstance(address, Path):
                return Lane(sqlite_engine(address, size, patience), size, patience)
            from bot.storage.postgres import postgres_engine  # SQLite's users may not have its driver.

            return Lane(postgres_engine(address, size, patience, limit, writes=writes), size, patience)

        # SQLite allows one writer. Queueing for one connection is fairer than polling its lock.
        self._writer = lane(1 if self.is_sqlite else 4, patience, writes=True)
        self._long_writer = self._writer if self.is_sqlite else lane(1, _LONG_LIMIT, writes=True)
        self._reader = lane(3, patience)
        self._scanner = lane(2, _SCAN_LIMIT)

    def prepared(self, build: Callable[["Connections"], Executable]) -> Executable:
        """A statement that is built once. On a verdict's path, building them would cost more than running them."""
        if build not in self._prepared:
            self._prepared[build] = build(self)
        return self._prepared[build]

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Commits on leaving. SQLite takes its lock at the first write, so begin with one. Never nest two."""
        return self._writer.begin()

    def long_transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """`transaction`, for statements that may take minutes, such as a migration's."""
        return self._long_writer.begin()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """For several SELECTs that must see the same moment. Make them all on the connection that this gives."""
        async with self._reader.begin() as connection:
            await connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
            )
            yield connection

    async def read(self, query: Executable, **values: object) -> Rows:
        async with self._reader.begin() as connection:
            return list(await connection.execute(query, values))

    async def scan(self, query: Executable) -> Rows:
        """`read`, for a query that may take seconds, such as one that counts a whole server."""
        if self.is_sqlite:
            return await self._scan(query)
        scanning = asyncio.create_task(self._scan(query))
        try:
            # Only another connection can tell a slow query from a frozen server.
            while not (await asyncio.wait([scanning], timeout=self._patience / 5))[0]:
                await self.read(select(1))
            return scanning.result()
        finally:
            scanning.cancel()
            await asyncio.gather(scanning, return_exceptions=True)

    async def _scan(self, query: Executable) -> Rows:
        async with self._scanner.begin() as connection:
            return list(await connection.execute(query))

    async def write(self, statement: Executable) -> bool:
        """Whether any row changed."""
        async with self.transaction() as connection:
            return (await connection.execute(statement)).rowcount > 0

    async def close(self) -> None:
        for lane in self._writer, self._long_writer, self._reader, self._scanner:
            await lane.engine.dispose()
