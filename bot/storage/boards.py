"""Leaderboards, and counts of what a server's players have found.

Most of these queries read a whole server's records, so callers who ask at the same time share one run.
"""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial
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
    delete,
    func,
    null,
    select,
    union_all,
)

from bot.storage.backend.coalescing import Coalescer
from bot.storage.backend.connection import Connections
from bot.storage.players import Member
from bot.storage.tables import finds, firsts, members, players, plays, winners

_MEDALS = 3

DateRange = tuple[date, date] | None  # None is all time.
UserIds = Select[Any] | list[int]
ScoreQuery = Select[*tuple[Any, ...]]  # Each row is a user id, then the parts of that player's score.


class Standing(NamedTuple):
    rank: int
    user_id: int
    score: tuple[int, ...]  # Higher is better in each part, so hints are negative.
    name: str | None = None


class Tally(NamedTuple):
    solvers: int
    finders: dict[str, int]  # The number of players who found each way, by the way's id.


def _select_members(guild_id: int) -> Select[Any]:
    return select(members.c.user_id).where(members.c.guild_id == guild_id)


def _select_present(guild_id: int) -> Select[Any]:
    """The members whom the server's boards may list: those who have not left and are not hidden."""
    return (
        _select_members(guild_id).join_from(members, players).where(~members.c.gone, ~players.c.hidden).correlate(None)
    )


def _select_listed(guild_id: int, records: Table) -> Select[*tuple[Any, ...]]:
    return _select_present(guild_id).add_columns(members.c.name).join(records, records.c.user_id == members.c.user_id)


def _select_daily_scores(user_ids: UserIds, days: DateRange) -> ScoreQuery:
    """The parts of a daily score are days solved, ways and targets found, and minus the hints taken."""
    listed = players.c.user_id.in_(user_ids)
    if not days:
        totals = players.c.days, players.c.ways + players.c.targets, -players.c.hints
        return _select_scores(*totals).where(listed, players.c.days > 0)
    sums = func.count(), func.sum(plays.c.ways + plays.c.targets), -func.sum(plays.c.hints)
    solved = plays.c.day.between(*days), plays.c.ways > 0
    return _select_scores(*sums).join_from(players, plays).where(listed, *solved).group_by(players.c.user_id)


def _select_round_scores(guild_id: int, user_ids: UserIds) -> ScoreQuery:
    listed = members.c.guild_id == guild_id, members.c.user_id.in_(user_ids), members.c.points > 0
    return _select_scores(members.c.points, members.c.wins).join_from(members, players).where(*listed)


def _select_scores(*parts: ColumnElement[Any]) -> ScoreQuery:
    return select(players.c.user_id, *(part.label(f"part{place}") for place, part in enumerate(parts)))


class Boards:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._coalescer = Coalescer()

    async def _scan(self, key: Hashable, query: Executable) -> list[Row[*tuple[Any, ...]]]:
        return await self._coalescer.run(key, lambda: self._db.scan(query))

    async def tally(self, guild_id: int, day: date) -> Tally:
        here = finds.c.user_id.in_(_select_members(guild_id)), finds.c.day == day
        solvers = select(func.count(finds.c.user_id.distinct())).where(*here).correlate(None).scalar_subquery()
        query = select(finds.c.way, func.count(), solvers).where(*here).group_by(finds.c.way)
        rows = await self._scan(("tally", guild_id, day), query)
        return Tally(rows[0][2] if rows else 0, {row[0]: row[1] for row in rows})

    async def solvers(self, guild_id: int, day: date, limit: int) -> list[Member]:
        """The players who have found the most ways on this date."""
        query = _select_listed(guild_id, plays).where(plays.c.day == day, plays.c.ways > 0)
        return await self._first_members(("solvers", guild_id, day), query.order_by(plays.c.ways.desc()), limit)

    async def finders(self, guild_id: int, day: date, way: str, limit: int) -> list[Member]:
        query = _select_listed(guild_id, finds).where(finds.c.day == day, finds.c.way == way)
        return await self._first_members(("finders", guild_id, day, way), query, limit)

    async def _first_members(self, key: Hashable, query: Select[*tuple[Any, ...]], limit: int) -> list[Member]:
        return [Member(*row) for row in await self._scan((key, limit), query.order_by(members.c.user_id).limit(limit))]

    async def solved_days(self, guild_id: int, until: date) -> set[date]:
        query = select(firsts.c.day).distinct().where(firsts.c.guild_id == guild_id, firsts.c.day <= until)
        return {row.day for row in await self._db.read(query)}

    async def daily_standings(self, guild_id: int | None, user_id: int, days: DateRange, top: int) -> list[Standing]:
        """The daily's `top` best players, then this user if not among them. With no server, only this user."""
        if not guild_id:
            rows = await self._db.read(_select_daily_scores([user_id], days))
            return [Standing(1, user_id, tuple(row[1:])) for row in rows]
        return await self._rank_players(days, lambda ids: _select_daily_scores(ids, days), guild_id, user_id, top)

    async def medallists(self, guild_id: int, days: DateRange) -> list[Standing]:
        """Everyone whose rank on the daily's board is three or better, ties included."""
        scores = _select_daily_scores(_select_present(guild_id), days).subquery()
        rank = func.rank().over(order_by=[part.desc() for part in list(scores.c)[1:]])
        ranked = select(rank.label("rank"), scores).subquery()
        member = (members.c.user_id == ranked.c.user_id) & (members.c.guild_id == guild_id)
        query = select(ranked, members.c.name).join(members, member).where(ranked.c.rank <= _MEDALS)
        rows = await self._db.scan(query.order_by(ranked.c.rank, ranked.c.user_id))
        return [Standing(row.rank, row.user_id, tuple(row[2:-1]), row.name) for row in rows]

    async def announce(self, guild_id: int, day: date, period: str, standings: list[Standing]) -> None:
        """Stores the winners that the post of `day` names."""
        key = {"guild_id": guild_id, "day": day, "period": period}
        rows = [
            key | {"rank": rank, "user_id": user_id, "name": name, "days": days, "found": found, "hints": -hints}
            for rank, user_id, (days, found, hints), name in standings
        ]
        async with self._db.transaction() as connection:
            await connection.execute(delete(winners).filter_by(**key))
            if rows:
                await connection.execute(winners.insert(), rows)

    async def announced(self, guild_id: int, day: date) -> dict[str, list[Standing]]:
        query = select(winners).filter_by(guild_id=guild_id, day=day)
        found: dict[str, list[Standing]] = {}
        for row in await self._db.read(query.order_by(winners.c.period.desc(), *winners.c["rank", "user_id"])):
            standing = Standing(row.rank, row.user_id, (row.days, row.found, -row.hints), row.name)
            found.setdefault(row.period, []).append(standing)
        return found

    async def round_standings(self, guild_id: int, user_id: int, top: int) -> list[Standing]:
        return await self._rank_players("rounds", partial(_select_round_scores, guild_id), guild_id, user_id, top)

    async def _rank_players(
        self, board: Hashable, select_scores: Callable[[UserIds], ScoreQuery], guild_id: int, user_id: int, top: int
    ) -> list[Standing]:
        # One query gives the leaders, and how many players have each score. Those counts can rank any player,
        # so the query is the same whoever asks, and can be shared. A row is (count, user id, *score), where a
        # leader's row has no count and a count's row has no user id.
        scores = select_scores(_select_present(guild_id)).cte()
        player_id, *parts = scores.c
        best_first = *(part.desc() for part in parts), player_id
        leaders = select(cast(null(), Integer), scores).order_by(*best_first).limit(top).subquery()
        counts = select(func.count(), cast(null(), BigInteger), *parts).group_by(*parts)
        rows = await self._scan((board, guild_id, top), union_all(select(leaders), counts))
        shown = {row[1]: tuple(row[2:]) for row in rows if row[1]}
        shown = dict(sorted(shown.items(), key=lambda entry: (entry[1], -entry[0]), reverse=True))
        if user_id not in shown:
            own_rows = await self._db.read(select_scores(_select_present(guild_id).where(members.c.user_id == user_id)))
            shown |= {row[0]: tuple(row[1:]) for row in own_rows}
        named = _select_members(guild_id).add_columns(members.c.name).where(members.c.user_id.in_(shown))
        names: dict[int, str | None] = dict(await self._db.read(named))
        score_counts = [(row[0], tuple(row[2:])) for row in rows if row[0]]
        return [
            Standing(1 + sum(count for count, other in score_counts if other > score), user, score, names.get(user))
            for user, score in shown.items()
        ]
