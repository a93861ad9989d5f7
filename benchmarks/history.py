"""Fills a database with solves."""

import random
from datetime import date, datetime, timedelta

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


async def fill_reminders(url: str, guild_ids: list[int], players_each: int, now: datetime) -> None:
    """Gives each server a post whose reminders are due now, and players who have asked for one."""
    tomorrow, asked = now + timedelta(days=1), [guild for guild in guild_ids for _ in range(players_each)]
    post = {"day": now.date(), "claimed_at": now, "message_id": 1, "remind_at": now}
    rows = {
        tables.servers: [{"guild_id": guild, "channel_id": guild, "next_post_at": tomorrow} for guild in guild_ids],
        tables.posts: [{"guild_id": guild, "channel_id": guild, **post} for guild in guild_ids],
        tables.players: [{"user_id": FIRST_PLAYER + number} for number in range(len(asked))],
        tables.reminders: [
            {"user_id": FIRST_PLAYER + number, "guild_id": guild, "is_on": True} for number, guild in enumerate(asked)
        ],
    }
    async with open_database(url) as db, db.connections.long_transaction() as connection:
        for table, records in rows.items():
            await connection.execute(table.insert(), records)
