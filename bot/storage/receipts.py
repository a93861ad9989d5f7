"""Which messages and interactions have scored.

While a new process overlaps the old, both get each event. The one that loses the race finds the receipt,
and gives the same reply as the one that won.
"""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Executable, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backend.connection import Connections
from bot.storage.tables import receipts


class Event(NamedTuple):
    """Who did something and where, with Discord's id for their message or interaction, if it has one."""

    user_id: int
    guild_id: int | None
    at: datetime
    id: int | None = None
    name: str | None = None  # The user's display name in that server.


def _insert_receipt(db: Connections) -> Executable:
    return db.insert(receipts).on_conflict_do_nothing()


async def issue(db: Connections, connection: AsyncConnection, event: Event, outcome: str) -> None:
    if event.id:
        receipt = {"event_id": event.id, "at": event.at, "outcome": outcome}
        await connection.execute(db.build_once(_insert_receipt), receipt)


async def outcome_of(connection: AsyncConnection, event: Event) -> str | None:
    outcome: str | None = await connection.scalar(select(receipts.c.outcome).where(receipts.c.event_id == event.id))
    return outcome


async def forget_before(db: Connections, moment: datetime) -> None:
    await db.write(delete(receipts).where(receipts.c.at < moment))
