"""Connections to SQLite or PostgreSQL, behind one small interface."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Executable, Row, Table, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backend.address import Address
from bot.storage.backend.queueing import ConnectionQueue, Unavailable
from bot.storage.backend.sqlite import sqlite_engine

__all__ = ["Connections", "Unavailable"]

Rows = list[Row[*tuple[Any, ...]]]

_TIMEOUT = 5.0  # Seconds to wait for a lock, a connection or a statement.
_SCAN_TIMEOUT = 60.0
_LONG_TIMEOUT = 600.0


class Connections:
    """Reads, writes and scans each have their own connections, so that none waits behind another kind."""

    def __init__(self, address: Address, timeout: float = _TIMEOUT) -> None:
        self.is_sqlite = isinstance(address, Path)
        self._timeout = timeout
        self._statements: dict[object, Executable] = {}

        def make_queue(size: int, statement_timeout: float, *, writes: bool = False) -> ConnectionQueue:
            if isinstance(address, Path):
                return ConnectionQueue(sqlite_engine(address, size, timeout), size, timeout)
            from bot.storage.backend.postgres import postgres_engine  # SQLite's users may not have its driver.

            engine = postgres_engine(address, size, timeout, statement_timeout, writes=writes)
            return ConnectionQueue(engine, size, timeout)

        # SQLite allows one writer. Queueing for one connection is fairer than polling its lock.
        self._writer = make_queue(1 if self.is_sqlite else 4, timeout, writes=True)
        self._long_writer = self._writer if self.is_sqlite else make_queue(1, _LONG_TIMEOUT, writes=True)
        self._reader = make_queue(3, timeout)
        self._scanner = make_queue(2, _SCAN_TIMEOUT)

    def build_once(self, build: Callable[["Connections"], Executable]) -> Executable:
        """Builds a statement and caches it. When an answer is scored, building would cost more than running."""
        if build not in self._statements:
            self._statements[build] = build(self)
        return self._statements[build]

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Commits at the end of the block. Never nest two. SQLite locks only at the first write, so begin with one."""
        return self._writer.begin()

    def long_transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """`transaction`, for statements that may take minutes, such as a migration's."""
        return self._long_writer.begin()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Gives a connection on which several SELECTs all see the database at the same moment."""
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
            while not (await asyncio.wait([scanning], timeout=self._timeout / 5))[0]:
                await self.read(select(1))
            return scanning.result()
        finally:
            scanning.cancel()
            await asyncio.gather(scanning, return_exceptions=True)

    async def _scan(self, query: Executable) -> Rows:
        async with self._scanner.begin() as connection:
            return list(await connection.execute(query))

    async def write(self, statement: Executable) -> bool:
        """Runs one statement in its own transaction, and returns whether any row changed."""
        async with self.transaction() as connection:
            return (await connection.execute(statement)).rowcount > 0

    async def close(self) -> None:
        for queue in self._writer, self._long_writer, self._reader, self._scanner:
            await queue.engine.dispose()
