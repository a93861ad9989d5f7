"""Engines for SQLite."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_SYNCHRONOUS = "FULL"  # Each commit waits for the disk, so that a power cut loses no solve.


def create_file(path: Path) -> None:
    """Creates a missing file. If aiosqlite failed to, its thread could outlive the loop and print a traceback."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        sqlite3.connect(path).close()
    except sqlite3.Error as error:
        raise OSError(error) from error


def sqlite_engine(path: Path, size: int, timeout: float) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(url, pool_size=size, connect_args={"timeout": timeout}, hide_parameters=True)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in "foreign_keys = ON", f"synchronous = {_SYNCHRONOUS}", "secure_delete = ON":
            connection.execute(f"PRAGMA {pragma}")

    return engine
