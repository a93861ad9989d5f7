"""What a server's players have done together. Each query starts from that server's members."""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Select, func, select

from bot.storage.connection import Connections
from bot.storage.tables import finds, members, players, plays


class Standing(NamedTuple):
    rank: int
    user_id: int
    days: int
    ways: int
    hints: int


class Tally(NamedTuple):
    solvers: int
    finders: dict[str, int]  # How many found each way that was found.


def _members(guild_id: int) -> Select[Any]:
    return select(members.c.user_id).where(members.c.guild_id == guild_id)


class Boards:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def tally(self, guild_id: int, day: date) -> Tally:
        here = finds.c.user_id.in_(_members(guild_id)), finds.c.day == day
        solvers = select(func.count(finds.c.user_id.distinct())).where(*here).correlate(None).scalar_subquery()
        rows = await self._db.read(select(finds.c.way, func.count(), solvers).where(*here).group_by(finds.c.way))
        return Tally(rows[0][2] if rows else 0, {row[0]: row[1] for row in rows})

    async def finders(self, guild_id: int, day: date, way: str, most: int) -> list[int]:
        """Some of those who found a way, leaving out hidden players."""
        query = (
            select(finds.c.user_id)
            .join(players)
            .where(finds.c.user_id.in_(_members(guild_id)), finds.c.day == day, finds.c.way == way, ~players.c.hidden)
        )
        return [row.user_id for row in await self._db.read(query.order_by(finds.c.user_id).limit(most))]

    async def standings(
        self, guild_id: int | None, user_id: int, days: tuple[date, date] | None, top: int
    ) -> list[Standing]:
        """The best players and this one, over a span of dates or all time. With no server, this one alone."""
        listed = players.c.user_id.in_(_members(guild_id) if guild_id else [user_id]), ~players.c.hidden
        totals: Select[*tuple[Any, ...]]
        if days:
            sums = (func.sum(plays.c[name]).label(name) for name in ("ways", "hints"))
            totals = (
                select(players.c.user_id, func.count().label("days"), *sums)
                .join_from(players, plays)
                .where(*listed, plays.c.day.between(*days), plays.c.ways > 0)
                .group_by(players.c.user_id)
            )
        else:
            totals = select(*players.c["user_id", "days", "ways", "hints"]).where(*listed, players.c.days > 0)
        scores = totals.subquery()
        order = [scores.c.days.desc(), scores.c.ways.desc(), scores.c.hints.asc()]
        rank = func.rank().over(order_by=order).label("rank")
        ranked = select(rank, scores, func.row_number().over(order_by=[*order, scores.c.user_id]).label("place"))
        table = ranked.subquery()
        shown = select(table).where((table.c.place <= top) | (table.c.user_id == user_id)).order_by(table.c.place)
        return [Standing(*row[:-1]) for row in await self._db.read(shown)]
