"""What a server's players have done together. These queries count a whole server, so each is a shared scan."""

from collections.abc import Callable, Hashable
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Executable,
    Integer,
    Row,
    Select,
    Table,
    cast,
    func,
    null,
    select,
    union_all,
)

from bot.storage.connection import Connections
from bot.storage.players import Member
from bot.storage.sharing import Shared
from bot.storage.tables import finds, firsts, members, players, plays

Span = tuple[date, date] | None  # None is all time.
Among = Select[Any] | list[int]
Scores = Select[*tuple[Any, ...]]  # A player, and the parts of their score.


class Standing(NamedTuple):
    rank: int
    user_id: int
    score: tuple[int, ...]  # Higher is better in each part, so hints are negative.
    name: str | None = None


class Tally(NamedTuple):
    solvers: int
    finders: dict[str, int]  # How many found each way that was found.


def _members(guild_id: int) -> Select[Any]:
    return select(members.c.user_id).where(members.c.guild_id == guild_id)


def _present(guild_id: int) -> Select[Any]:
    return _members(guild_id).where(~members.c.gone)


def _named(guild_id: int, records: Table) -> Select[*tuple[Any, ...]]:
    """Members with their records, leaving out those who are hidden or have left."""
    shown = _present(guild_id).add_columns(members.c.name).join_from(members, players).where(~players.c.hidden)
    return shown.join(records, records.c.user_id == members.c.user_id)


def _daily_scores(among: Among, days: Span) -> Scores:
    """Days solved, then ways and targets found, then fewer hints."""
    listed = players.c.user_id.in_(among), ~players.c.hidden
    if not days:
        totals = players.c.days, players.c.ways + players.c.targets, -players.c.hints
        return _scores(*totals).where(*listed, players.c.days > 0)
    sums = func.count(), func.sum(plays.c.ways + plays.c.targets), -func.sum(plays.c.hints)
    solved = plays.c.day.between(*days), plays.c.ways > 0
    return _scores(*sums).join_from(players, plays).where(*listed, *solved).group_by(players.c.user_id)


def _round_scores(guild_id: int, among: Among) -> Scores:
    listed = members.c.guild_id == guild_id, members.c.user_id.in_(among), members.c.points > 0, ~players.c.hidden
    return _scores(members.c.points, members.c.wins).join_from(members, players).where(*listed)


def _scores(*parts: ColumnElement[Any]) -> Scores:
    return select(players.c.user_id, *(part.label(f"part{place}") for place, part in enumerate(parts)))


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

    async def solvers(self, guild_id: int, day: date, most: int) -> list[Member]:
        """Those who have found the most ways."""
        query = _named(guild_id, plays).where(plays.c.day == day, plays.c.ways > 0).order_by(plays.c.ways.desc())
        return await self._first(("solvers", guild_id, day), query, most)

    async def finders(self, guild_id: int, day: date, way: str, most: int) -> list[Member]:
        query = _named(guild_id, finds).where(finds.c.day == day, finds.c.way == way)
        return await self._first(("finders", guild_id, day, way), query, most)

    async def _first(self, key: Hashable, query: Select[*tuple[Any, ...]], most: int) -> list[Member]:
        return [Member(*row) for row in await self._scan((key, most), query.order_by(members.c.user_id).limit(most))]

    async def solved_days(self, guild_id: int, until: date) -> set[date]:
        query = select(firsts.c.day).distinct().where(firsts.c.guild_id == guild_id, firsts.c.day <= until)
        return {row.day for row in await self._db.read(query)}

    async def standings(self, guild_id: int | None, user_id: int, days: Span, top: int) -> list[Standing]:
        """The daily's best players, and this one. With no server, this one alone."""
        if not guild_id:
            return [Standing(1, user_id, tuple(row[1:])) for row in await self._db.read(_daily_scores([user_id], days))]
        return await self._ranked(days, lambda among: _daily_scores(among, days), guild_id, user_id, top)

    async def of_rounds(self, guild_id: int, user_id: int, top: int) -> list[Standing]:
        return await self._ranked("rounds", lambda among: _round_scores(guild_id, among), guild_id, user_id, top)

    async def _ranked(
        self, board: Hashable, scores_of: Callable[[Among], Scores], guild_id: int, user_id: int, top: int
    ) -> list[Standing]:
        # The leaders, and how many have each score: that ranks anyone, and is the same whoever asks.
        scores = scores_of(_present(guild_id)).cte()
        who, *parts = scores.c
        best = (
            select(cast(null(), Integer), scores).order_by(*(part.desc() for part in parts), who).limit(top).subquery()
        )
        counted = select(func.count(), cast(null(), BigInteger), *parts).group_by(*parts)
        rows = await self._scan((board, guild_id, top), union_all(select(best), counted))
        shown = {row[1]: tuple(row[2:]) for row in rows if row[1]}
        shown = dict(sorted(shown.items(), key=lambda entry: (entry[1], -entry[0]), reverse=True))
        if user_id not in shown:
            mine = await self._db.read(scores_of(_present(guild_id).where(members.c.user_id == user_id)))
            shown |= {row[0]: tuple(row[1:]) for row in mine}
        named = _members(guild_id).add_columns(members.c.name).where(members.c.user_id.in_(shown))
        names: dict[int, str | None] = dict(await self._db.read(named))
        sharers = [(row[0], tuple(row[2:])) for row in rows if row[0]]
        return [
            Standing(1 + sum(count for count, other in sharers if other > score), user, score, names.get(user))
            for user, score in shown.items()
        ]
