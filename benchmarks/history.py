"""Fills a database with solves."""

import random
from datetime import date, timedelta

from bot.storage import tables
from bot.storage.database import open_database

MEMBERS = 1_000


async def fill(url: str, guild_ids: list[int], days: int, today: date) -> None:
    """Each server gets MEMBERS players, who have all solved each of the last `days` dates."""
    rng = random.Random(days)
    homes = {n + 1000: guild_ids[n // MEMBERS] for n in range(MEMBERS * len(guild_ids))}
    hints = {user: [rng.choice([0, 0, 0, 1, 2]) for _ in range(days)] for user in homes}
    async with open_database(url) as db, db.connections.transaction() as connection:
        await connection.execute(tables.servers.insert(), [{"guild_id": guild_id} for guild_id in guild_ids])
        await connection.execute(
            tables.players.insert(),
            [
                {"user_id": user, "home_guild_id": home, "days": days, "ways": days, "hints": sum(hints[user])}
                for user, home in homes.items()
            ],
        )
        await connection.execute(tables.members.insert(), [{"guild_id": h, "user_id": u} for u, h in homes.items()])
        for ago in range(days):
            keys = [{"user_id": user, "day": today - timedelta(days=days - ago)} for user in homes]
            plays = [key | {"ways": 1, "hints": hints[key["user_id"]][ago]} for key in keys]
            await connection.execute(tables.plays.insert(), plays)
            await connection.execute(tables.finds.insert(), [key | {"way": "(+1+2+3+4)"} for key in keys])
