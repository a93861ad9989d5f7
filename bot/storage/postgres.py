"""Engines for PostgreSQL, through libpq."""

import asyncio
import ssl
from contextlib import suppress
from math import ceil
from typing import Any, TypeVar

import certifi
import psycopg
from psycopg.abc import PQGen
from psycopg.waiting import wait_async
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

T = TypeVar("T")


class _Impatient(psycopg.AsyncConnection[Any]):
    """Hangs up on a silent server. A frozen one enforces no time limit, and a pooler passes none on."""

    limit: float

    async def wait(self, gen: PQGen[T], *_: object, **__: object) -> T:
        try:
            async with asyncio.timeout(self.limit):
                return await wait_async(gen, self.pgconn.socket, interval=self.limit)
        except TimeoutError:
            await self._hang_up()
            raise TimeoutError(f"no answer in {self.limit:g} seconds") from None
        except asyncio.CancelledError:
            await self._hang_up()
            raise

    async def _hang_up(self) -> None:
        try:
            with suppress(psycopg.Error):  # Otherwise a server that waits for a lock would go on waiting.
                await self.cancel_safe(timeout=0.25)
        finally:
            await self.close()


def postgres_engine(address: dict[str, str], size: int, patience: float, limit: float, *, writes: bool) -> AsyncEngine:
    options: dict[str, Any] = {"connect_timeout": ceil(patience), **address, "client_encoding": "utf8"}
    if options.get("sslrootcert") == "system":
        # The OpenSSL inside psycopg's wheel does not know where the system keeps its certificates.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
        options.setdefault("sslmode", "verify-full")

    async def connect() -> _Impatient:
        # A transaction pooler would lose prepared statements. A lone SELECT needs no BEGIN and COMMIT.
        try:
            connection = await _Impatient.connect(**options, prepare_threshold=None, autocommit=not writes)
        except UnicodeError as error:
            raise OSError("the host's name is not valid") from error
        connection.limit = limit
        return connection

    return create_async_engine(
        "postgresql+psycopg://",
        async_creator=connect,
        pool_size=size,
        pool_pre_ping=True,
        hide_parameters=True,
        use_native_hstore=False,
        execution_options={"preserve_rowcount": True},  # Or an INSERT has none.
    )
