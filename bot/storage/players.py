"""What is stored about one person."""

from typing import Any, NamedTuple

from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.connection import Connections
from bot.storage.tables import finds, members, players, plays, servers


class Player(NamedTuple):
    home_guild_id: int | None = None
    hidden: bool = False
    days: int = 0
    ways: int = 0
    hints: int = 0
    rounds_won: int = 0


async def enrol(db: Connections, connection: AsyncConnection, user_id: int, guild_id: int | None) -> None:
    """Notes that someone played here. It locks their row, so their own writes run one at a time."""
    if guild_id:
        await connection.execute(db.insert(servers).values(guild_id=guild_id).on_conflict_do_nothing())
    player = db.insert(players).values(user_id=user_id, home_guild_id=guild_id)
    home = func.coalesce(player.excluded.home_guild_id, players.c.home_guild_id)
    await connection.execute(player.on_conflict_do_update(index_elements=["user_id"], set_={"home_guild_id": home}))
    if guild_id:
        await connection.execute(db.insert(members).values(guild_id=guild_id, user_id=user_id).on_conflict_do_nothing())


class Players:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def get(self, user_id: int) -> Player:
        query = select(*(players.c[name] for name in Player._fields)).where(players.c.user_id == user_id)
        rows = await self._db.read(query)
        return Player(*rows[0]) if rows else Player()

    async def set_hidden(self, user_id: int, hidden: bool) -> None:
        async with self._db.transaction() as connection:
            await enrol(self._db, connection, user_id, None)
            await connection.execute(update(players).where(players.c.user_id == user_id).values(hidden=hidden))

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        return {
            table.name: [row._asdict() for row in await self._db.read(select(table).where(table.c.user_id == user_id))]
            for table in (players, members, plays, finds)
        }

    async def erase(self, user_id: int) -> None:
        await self._db.write(delete(players).where(players.c.user_id == user_id))
