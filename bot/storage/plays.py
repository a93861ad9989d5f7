"""What a player did on each date. Every method that writes has committed when it returns."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import ColumnElement, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.players import enrol, servers_of
from bot.storage.posts import touch
from bot.storage.receipts import Event
from bot.storage.tables import finds, firsts, members, players, plays


class Find(StrEnum):
    """What a right answer was worth."""

    FIRST_IN_SERVER = auto()
    NEW = auto()
    REPEATED = auto()
    UNSCORED = auto()  # The player had seen the answers.


class Play(NamedTuple):
    ways: int = 0
    hints: int = 0
    gave_up: bool = False
    made: tuple[int, ...] = ()  # Of the targets 1 to 9.


_COLUMNS = [plays.c[name] for name in Play._fields]


def _row(user_id: int, day: date) -> ColumnElement[bool]:
    return (plays.c.user_id == user_id) & (plays.c.day == day)


class Plays:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def get(self, user_id: int, day: date) -> Play:
        rows = await self._db.read(select(*_COLUMNS).where(_row(user_id, day)))
        return Play(*rows[0]) if rows else Play()

    async def solved_days(self, user_id: int, until: date = date.max) -> dict[date, bool]:
        """Each date solved, and whether every way was found."""
        query = select(plays.c.day, plays.c.found_all).where(plays.c.user_id == user_id, plays.c.ways > 0)
        return dict(await self._db.read(query.where(plays.c.day <= until)))

    async def ways_found(self, user_id: int, day: date) -> set[str]:
        query = select(finds.c.way).where(finds.c.user_id == user_id, finds.c.day == day)
        return {row.way for row in await self._db.read(query)}

    async def add_find(self, event: Event, day: date, way: str, of: int) -> tuple[Play, Find]:
        """The play after a right answer. The date has `of` ways in all."""
        user_id = event.user_id
        async with self._db.transaction() as connection:
            play, home = await self._begin(connection, event, day)
            if play.gave_up:
                return play, Find.UNSCORED
            find = self._db.insert(finds).values(user_id=user_id, day=day, way=way).on_conflict_do_nothing()
            if not (await connection.execute(find)).rowcount:
                return play, Find(await receipts.outcome_of(connection, event) or Find.REPEATED)
            solves = not play.ways
            play = play._replace(ways=play.ways + 1)
            await connection.execute(
                update(plays).where(_row(user_id, day)).values(ways=play.ways, found_all=play.ways >= of)
            )
            await connection.execute(
                update(players)
                .where(players.c.user_id == user_id)
                .values(
                    days=players.c.days + int(solves),
                    ways=players.c.ways + 1,
                    hints=players.c.hints + play.hints * solves,
                    targets=players.c.targets + len(play.made) * solves,
                )
            )
            found_in = servers_of(user_id).add_columns(literal(day), literal(way)).order_by(members.c.guild_id)
            claim = self._db.insert(firsts).from_select(firsts.c.keys(), found_in).on_conflict_do_nothing()
            first_in = set(await connection.scalars(claim.returning(firsts.c.guild_id)))
            outcome = Find.FIRST_IN_SERVER if home in first_in else Find.NEW
            await receipts.issue(self._db, connection, event, outcome)
            await touch(connection, servers_of(user_id), since=day)
            return play, outcome

    async def add_target(self, event: Event, day: date, target: int) -> tuple[Play, Find]:
        """Like hints, targets reach a player's totals only on a date that they solve."""
        async with self._db.transaction() as connection:
            play, _ = await self._begin(connection, event, day)
            if play.gave_up:
                return play, Find.UNSCORED
            if target in play.made:
                return play, Find(await receipts.outcome_of(connection, event) or Find.REPEATED)
            play = play._replace(made=tuple(sorted([*play.made, target])))
            await connection.execute(
                update(plays).where(_row(event.user_id, day)).values(made=play.made, targets=len(play.made))
            )
            if play.ways:
                totals = update(players).where(players.c.user_id == event.user_id)
                await connection.execute(totals.values(targets=players.c.targets + 1))
            await receipts.issue(self._db, connection, event, Find.NEW)
            return play, Find.NEW

    async def take_hint(self, event: Event, day: date, level: int) -> int:
        """The highest level seen so far. Hints count only until the first solve."""
        async with self._db.transaction() as connection:
            play, _ = await self._begin(connection, event, day)
            if level > play.hints and not play.ways:
                await connection.execute(update(plays).where(_row(event.user_id, day)).values(hints=level))
            return max(level, play.hints)

    async def give_up(self, event: Event, day: date) -> None:
        async with self._db.transaction() as connection:
            await self._begin(connection, event, day)
            await connection.execute(update(plays).where(_row(event.user_id, day)).values(gave_up=True))

    async def _begin(self, connection: AsyncConnection, event: Event, day: date) -> tuple[Play, int | None]:
        """The play so far, and the player's home server."""
        home = await enrol(self._db, connection, event)
        play = self._db.insert(plays).values(user_id=event.user_id, day=day)
        play = play.on_conflict_do_update(index_elements=["user_id", "day"], set_={"ways": plays.c.ways})
        return Play(*(await connection.execute(play.returning(*_COLUMNS))).one()), home
