"""Brings a database up to date at start, once, however many processes start together."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from bot.errors import StartupError
from bot.storage.backend.connection import Connections

MIGRATIONS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = 0x6D616B653130  # "make10"


def revisions() -> list[str]:
    """The migrations' ids, oldest first. They come from file names, because Alembic is slow to import."""
    return sorted(path.name.split("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


async def migrate(connections: Connections) -> None:
    async with connections.snapshot() as connection:
        current = await connection.run_sync(_is_current)
    if not current:
        async with connections.long_transaction() as connection:
            lock = select(func.pg_advisory_xact_lock(_ADVISORY_LOCK))
            await connection.execute(text("BEGIN IMMEDIATE") if connections.is_sqlite else lock)
            await connection.run_sync(_upgrade)
    if connections.is_sqlite:  # This changes the file, so it waits until the file is known to be ours.
        await connections.read(text("PRAGMA journal_mode = WAL"))


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise StartupError(
            "This database is from a newer release, or is another program's. "
            "Upgrade Make 10, restore a backup, or name another."
        )
    return bool(revision == revisions()[-1])


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
