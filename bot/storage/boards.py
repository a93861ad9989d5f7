"""What a server's players have done together. These queries count a whole server, so each is a shared scan."""

from collections.abc import Hashable
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Executable, Integer, Row, Select, cast, func, null, select, union_all

from bot.storage.connection import Connections
from bot.storage.players import Member
from bot.storage.sharing import Shared
from bot.storage.tables import finds, members, players, plays

Span = tuple[date, date] | None  # None is all time.


class Standing(NamedTuple):
    rank: int
    user_id: int
    days: int
    ways: int
    hints: int
    name: str | None = None


class Tally(NamedTuple):
    solvers: int
    finders: dict[str, int]  # How many found each way that was found.


def _members(guild_id: int) -> Select[Any]:
    return select(members.c.user_id).where(members.c.guild_id == guild_id)


def _present(guild_id: int) -> Select[Any]:
    return _members(guild_id).where(~members.c.gone)


def _scores(among: Select[Any] | list[int], days: Span) -> Select[*tuple[Any, ...]]:
    listed = players.c.user_id.in_(among), ~players.c.hidden
    if not days:
        return select(*players.c["user_id", "days", "ways", "hints"]).where(*listed, players.c.days > 0)
    sums = (func.sum(plays.c[name]).label(name) for name in ("ways", "hints"))
    return (
        select(players.c.user_id, func.count().label("days"), *sums)
        .join_from(players, plays)
        .where(*listed, plays.c.day.between(*days), plays.c.ways > 0)
        .group_by(players.c.user_id)
    )


def _merit(row: Row[*tuple[Any, ...]]) -> tuple[int, int, int]:
    return row.days, row.ways, -row.hints


class Boards:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._shared = Shared()

    async def _scan(self, key: Hashable, query: Executable) -> list[Row[*tuple[Any, ...]]]:
        return await self._shared.result(key, lambda: self._db.scan(query))

    async def tally(self, guild_id: int, day: date) -> Tally:
        here = finds.c.user_id.in_(_members(guild_id)), finds.c.day == day
        solvers = select(func.count(finds.c.user_id.distinct())).where(*here).correlate(None).scalar_subquery()
        query = select(finds.c.way, func.count(), solvers).where(*here).group_by(finds.c.way)
        rows = await self._scan(("tally", guild_id, day), query)
        return Tally(rows[0][2] if rows else 0, {row[0]: row[1] for row in rows})

    async def finders(self, guild_id: int, day: date, way: str, most: int) -> list[Member]:
        """Some of those who found a way, leaving out those who are hidden or have left."""
        query = (
            _present(guild_id)
            .add_columns(members.c.name)
            .join_from(members, players)
            .join(finds, finds.c.user_id == members.c.user_id)
            .where(finds.c.day == day, finds.c.way == way, ~players.c.hidden)
            .order_by(members.c.user_id)
        )
        return [Member(*row) for row in await self._scan(("finders", guild_id, day, way, most), query.limit(most))]

    async def standings(self, guild_id: int | None, user_id: int, days: Span, top: int) -> list[Standing]:
        """The best players and this one. With no server, this one alone."""
        if not guild_id:
            return [Standing(1, *row) for row in await self._db.read(_scores([user_id], days))]
        # The leaders, and how many have each score: that ranks anyone, and is the same whoever asks.
        scores = _scores(_present(guild_id), days).cte()
        score = scores.c["days", "ways", "hints"]
        order = scores.c.days.desc(), scores.c.ways.desc(), scores.c.hints, scores.c.user_id
        best = select(scores, cast(null(), Integer).label("sharers")).order_by(*order).limit(top).subquery()
        counted = select(cast(null(), BigInteger), *score, func.count()).group_by(*score)
        rows = await self._scan(("standings", guild_id, days, top), union_all(select(best), counted))
        shown = sorted((row for row in rows if row.user_id), key=lambda row: (_merit(row), -row.user_id), reverse=True)
        if all(row.user_id != user_id for row in shown):
            shown += await self._db.read(_scores(_present(guild_id).where(members.c.user_id == user_id), days))
        sharers = [(_merit(row), row.sharers) for row in rows if row.sharers]
        named = (
            _members(guild_id).add_columns(members.c.name).where(members.c.user_id.in_(row.user_id for row in shown))
        )
        names: dict[int, str | None] = dict(await self._db.read(named))
        return [
            Standing(
                1 + sum(n for merit, n in sharers if merit > _merit(row)),
                row.user_id,
                row.days,
                row.ways,
                row.hints,
                names.get(row.user_id),
            )
            for row in shown
        ]
