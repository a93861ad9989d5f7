"""What a player did on each date. Every method that writes has committed when it returns."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.connection import Connections
from bot.storage.players import enrol
from bot.storage.tables import finds, members, players, plays, posts


class Play(NamedTuple):
    ways: int = 0
    hints: int = 0
    gave_up: bool = False


_COLUMNS = [plays.c[name] for name in Play._fields]


def _row(user_id: int, day: date) -> ColumnElement[bool]:
    return (plays.c.user_id == user_id) & (plays.c.day == day)


class Plays:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def get(self, user_id: int, day: date) -> Play:
        rows = await self._db.read(select(*_COLUMNS).where(_row(user_id, day)))
        return Play(*rows[0]) if rows else Play()

    async def solved_days(self, user_id: int) -> dict[date, bool]:
        """Each date solved, and whether every way was found."""
        query = select(plays.c.day, plays.c.found_all).where(plays.c.user_id == user_id, plays.c.ways > 0)
        return dict(await self._db.read(query))

    async def ways_found(self, user_id: int, day: date) -> set[str]:
        query = select(finds.c.way).where(finds.c.user_id == user_id, finds.c.day == day)
        return {row.way for row in await self._db.read(query)}

    async def add_find(self, user_id: int, guild_id: int | None, day: date, way: str, of: int) -> tuple[Play, bool]:
        """The play after a right answer, and whether it scored. The date has `of` ways in all."""
        async with self._db.transaction() as connection:
            play = await self._begin(connection, user_id, guild_id, day)
            find = self._db.insert(finds).values(user_id=user_id, day=day, way=way).on_conflict_do_nothing()
            scored = not play.gave_up and (await connection.execute(find)).rowcount > 0
            if scored:
                first = not play.ways
                play = play._replace(ways=play.ways + 1)
                await connection.execute(
                    update(plays).where(_row(user_id, day)).values(ways=play.ways, found_all=play.ways >= of)
                )
                await connection.execute(
                    update(players)
                    .where(players.c.user_id == user_id)
                    .values(
                        days=players.c.days + int(first),
                        ways=players.c.ways + 1,
                        hints=players.c.hints + play.hints * first,
                    )
                )
            boards = select(members.c.guild_id).where(members.c.user_id == user_id)
            await connection.execute(
                update(posts).where(posts.c.guild_id.in_(boards), posts.c.day == day, ~posts.c.stale).values(stale=True)
            )
            return play, scored

    async def take_hint(self, user_id: int, guild_id: int | None, day: date, level: int) -> int:
        """The highest level seen so far. Hints count only until the first solve."""
        async with self._db.transaction() as connection:
            play = await self._begin(connection, user_id, guild_id, day)
            if level > play.hints and not play.ways:
                await connection.execute(update(plays).where(_row(user_id, day)).values(hints=level))
            return max(level, play.hints)

    async def give_up(self, user_id: int, guild_id: int | None, day: date) -> None:
        async with self._db.transaction() as connection:
            await self._begin(connection, user_id, guild_id, day)
            await connection.execute(update(plays).where(_row(user_id, day)).values(gave_up=True))

    async def _begin(self, connection: AsyncConnection, user_id: int, guild_id: int | None, day: date) -> Play:
        await enrol(self._db, connection, user_id, guild_id)
        await connection.execute(self._db.insert(plays).values(user_id=user_id, day=day).on_conflict_do_nothing())
        return Play(*(await connection.execute(select(*_COLUMNS).where(_row(user_id, day)))).one())
