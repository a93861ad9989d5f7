"""Engines for SQLite."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine


def sqlite_engine(path: Path, size: int, patience: float) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(url, pool_size=size, connect_args={"timeout": patience}, hide_parameters=True)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in "foreign_keys = ON", "synchronous = FULL", "secure_delete = ON":
            connection.execute(f"PRAGMA {pragma}")

    return engine
