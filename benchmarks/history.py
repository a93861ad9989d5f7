"""Fills a database with solves."""

import random
from datetime import date, timedelta

from bot.storage import tables
from bot.storage.database import open_database

FIRST_PLAYER = 1_000
_WAY = "(+1+2+3+4)"


async def fill(url: str, guild_ids: list[int], members: int, days: int, today: date) -> None:
    """Each server gets that many players, who have all solved each of the `days` dates before today."""
    rng = random.Random(days)
    homes = {n + FIRST_PLAYER: guild_ids[n // members] for n in range(members * len(guild_ids))}
    hints = {user: rng.choices([0, 0, 0, 1, 2], k=days) for user in homes}
    async with open_database(url) as db, db.connections.long_transaction() as connection:
        await connection.execute(tables.servers.insert(), [{"guild_id": guild_id} for guild_id in guild_ids])
        await connection.execute(
            tables.players.insert(),
            [
                {"user_id": user, "home_guild_id": home, "days": days, "ways": days, "hints": sum(hints[user])}
                for user, home in homes.items()
            ],
        )
        named = [{"guild_id": home, "user_id": user, "name": f"u{user}"} for user, home in homes.items()]
        await connection.execute(tables.members.insert(), named)
        for ago in range(days):
            day = today - timedelta(days=days - ago)
            keys = [{"user_id": user, "day": day} for user in homes]
            plays = [key | {"ways": 1, "hints": hints[key["user_id"]][ago]} for key in keys]
            await connection.execute(tables.plays.insert(), plays)
            await connection.execute(tables.finds.insert(), [key | {"way": _WAY} for key in keys])
            firsts = [{"guild_id": guild_id, "day": day, "way": _WAY} for guild_id in guild_ids]
            await connection.execute(tables.firsts.insert(), firsts)
        await connection.exec_driver_sql("ANALYZE" if not db.connections.is_sqlite else "SELECT 1")
