"""Engines for PostgreSQL, through libpq."""

import asyncio
import ssl
from collections.abc import Coroutine
from math import ceil
from typing import Any, Self, TypeVar, cast

import certifi
import psycopg
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

T = TypeVar("T")

_CANCEL_WAIT = 0.25  # Seconds for the server to confirm that it has cancelled a statement.


class _TimedConnection(psycopg.AsyncConnection[Any]):
    """Times statements out on the client, since a frozen server enforces no limit and a pooler passes none on."""

    statement_timeout: float

    async def commit(self) -> None:
        await self.run_with_timeout(super().commit())

    async def rollback(self) -> None:
        await self.run_with_timeout(super().rollback())

    async def run_with_timeout(self, operation: Coroutine[Any, Any, T]) -> T:
        running = asyncio.create_task(operation)
        try:
            await asyncio.wait([running], timeout=self.statement_timeout)
            if not running.done():
                raise TimeoutError(f"no answer in {self.statement_timeout:g} seconds")
            return running.result()
        finally:
            if not running.done():
                await self._disconnect(running)

    async def _disconnect(self, running: asyncio.Task[Any]) -> None:
        """The first cancel has psycopg ask the server to stop. A frozen server never confirms, so cancel again."""
        while not running.done():
            running.cancel()
            await asyncio.wait([running], timeout=_CANCEL_WAIT)
        await self.close()
        await asyncio.gather(running, return_exceptions=True)


class _TimedCursor(psycopg.AsyncCursor[Any]):
    async def execute(self, *arguments: Any, **options: Any) -> Self:
        return await cast(_TimedConnection, self.connection).run_with_timeout(super().execute(*arguments, **options))

    async def executemany(self, *arguments: Any, **options: Any) -> None:
        await cast(_TimedConnection, self.connection).run_with_timeout(super().executemany(*arguments, **options))


def postgres_engine(
    address: dict[str, str], size: int, timeout: float, statement_timeout: float, *, writes: bool
) -> AsyncEngine:
    options: dict[str, Any] = {"connect_timeout": ceil(timeout), **address, "client_encoding": "utf8"}
    if options.get("sslrootcert") == "system":
        # The OpenSSL inside psycopg's wheel does not know where the system keeps its certificates.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
        options.setdefault("sslmode", "verify-full")

    async def connect() -> _TimedConnection:
        # A transaction pooler would lose prepared statements. A lone SELECT needs no BEGIN and COMMIT.
        try:
            connection = await _TimedConnection.connect(
                **options, cursor_factory=_TimedCursor, prepare_threshold=None, autocommit=not writes
            )
        except UnicodeError as error:
            raise OSError("the host's name is not valid") from error
        connection.statement_timeout = statement_timeout
        return connection

    return create_async_engine(
        "postgresql+psycopg://",
        async_creator=connect,
        pool_size=size,
        pool_pre_ping=True,
        hide_parameters=True,
        use_native_hstore=False,
        execution_options={"preserve_rowcount": True},  # Otherwise an INSERT reports no row count.
    )
