"""What a player did on each date. Every method that writes has committed when it returns."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import BigInteger, Date, Executable, String, bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import receipts
from bot.storage.backend.connection import Connections
from bot.storage.players import servers_of, upsert_player
from bot.storage.posts import mark_stale_statement
from bot.storage.receipts import Event
from bot.storage.tables import finds, firsts, members, players, plays


class FindOutcome(StrEnum):
    """What a right answer was worth."""

    FIRST_IN_SERVER = auto()
    NEW = auto()
    REPEATED = auto()
    UNSCORED = auto()  # The player had seen the answers.


class Play(NamedTuple):
    ways: int = 0
    hints: int = 0
    gave_up: bool = False
    made: tuple[int, ...] = ()  # Which of the targets 1 to 9 the player has made.


_COLUMNS = [plays.c[name] for name in Play._fields]


_USER, _DAY = bindparam("user", type_=BigInteger), bindparam("on", type_=Date)
_THE_PLAY = plays.c.user_id == _USER, plays.c.day == _DAY
_GET = select(*_COLUMNS).where(*_THE_PLAY)
_SET = update(plays).where(*_THE_PLAY)  # Sets whichever columns are passed when it is executed.
_SOLVED = select(plays.c.day, plays.c.found_all).where(plays.c.user_id == _USER, plays.c.ways > 0, plays.c.day <= _DAY)
_TOTALS = "days", "ways", "hints", "targets"
_ADD_TO_TOTALS = (
    update(players)
    .where(players.c.user_id == _USER)
    .values({name: players.c[name] + bindparam(f"more_{name}", 0) for name in _TOTALS})
)
_MARK_POSTS_STALE = mark_stale_statement(servers_of(_USER), _DAY)


def _upsert_play(db: Connections) -> Executable:
    """On a conflict this makes an update that changes nothing, so that RETURNING gives the existing row."""
    unchanged = {"ways": plays.c.ways}
    return db.insert(plays).on_conflict_do_update(index_elements=plays.primary_key, set_=unchanged).returning(*_COLUMNS)


def _add_find(db: Connections) -> Executable:
    return db.insert(finds).on_conflict_do_nothing()


def _claim_firsts(db: Connections) -> Executable:
    """Records a way as found in each of the player's servers, and returns those where nobody had found it."""
    found_in = servers_of(_USER).add_columns(_DAY, bindparam("found", type_=String)).order_by(members.c.guild_id)
    return (
        db.insert(firsts).from_select(firsts.c.keys(), found_in).on_conflict_do_nothing().returning(firsts.c.guild_id)
    )


class Plays:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def get(self, user_id: int, day: date) -> Play:
        rows = await self._db.read(_GET, user=user_id, on=day)
        return Play(*rows[0]) if rows else Play()

    async def solved_days(self, user_id: int, until: date = date.max) -> dict[date, bool]:
        """Maps each date that the player solved to whether they found every way."""
        return dict(await self._db.read(_SOLVED, user=user_id, on=until))

    async def ways_found(self, user_id: int, day: date) -> set[str]:
        query = select(finds.c.way).where(finds.c.user_id == user_id, finds.c.day == day)
        return {row.way for row in await self._db.read(query)}

    async def add_find(self, event: Event, day: date, way: str, total_ways: int) -> tuple[Play, FindOutcome]:
        """Records a way to make 10. Returns the updated play, and what the answer was worth."""
        key = _key(event, day)
        async with self._db.transaction() as connection:
            play, home = await self._start_play(connection, event, day)
            if play.gave_up:
                return play, FindOutcome.UNSCORED
            find = {"user_id": event.user_id, "day": day, "way": way}
            if not (await connection.execute(self._db.build_once(_add_find), find)).rowcount:
                return play, FindOutcome(await receipts.outcome_of(connection, event) or FindOutcome.REPEATED)
            gains = {"more_ways": 1}
            if not play.ways:
                gains |= {"more_days": 1, "more_hints": play.hints, "more_targets": len(play.made)}
            play = play._replace(ways=play.ways + 1)
            await connection.execute(_SET, key | {"ways": play.ways, "found_all": play.ways >= total_ways})
            await connection.execute(_ADD_TO_TOTALS, {"user": event.user_id, **gains})
            first_in = await connection.execute(self._db.build_once(_claim_firsts), key | {"found": way})
            outcome = FindOutcome.FIRST_IN_SERVER if home in set(first_in.scalars()) else FindOutcome.NEW
            await receipts.issue(self._db, connection, event, outcome)
            await connection.execute(_MARK_POSTS_STALE, key)
            return play, outcome

    async def add_target(self, event: Event, day: date, target: int) -> tuple[Play, FindOutcome]:
        """Records a target from 1 to 9. Like hints, targets reach a player's totals only once the date is solved."""
        async with self._db.transaction() as connection:
            play, _ = await self._start_play(connection, event, day)
            if play.gave_up:
                return play, FindOutcome.UNSCORED
            if target in play.made:
                return play, FindOutcome(await receipts.outcome_of(connection, event) or FindOutcome.REPEATED)
            play = play._replace(made=tuple(sorted([*play.made, target])))
            await connection.execute(_SET, _key(event, day) | {"made": play.made, "targets": len(play.made)})
            if play.ways:
                await connection.execute(_ADD_TO_TOTALS, {"user": event.user_id, "more_targets": 1})
            await receipts.issue(self._db, connection, event, FindOutcome.NEW)
            return play, FindOutcome.NEW

    async def take_hint(self, event: Event, day: date, level: int) -> int:
        """Records a hint, unless the player has already solved the date. Returns the highest level seen so far."""
        async with self._db.transaction() as connection:
            play, _ = await self._start_play(connection, event, day)
            if level > play.hints and not play.ways:
                await connection.execute(_SET, _key(event, day) | {"hints": level})
            return max(level, play.hints)

    async def count_hints(self, user_id: int) -> int:
        """Unlike the total that boards use, this includes the dates that were never solved."""
        return int((await self._db.read(select(func.sum(plays.c.hints)).where(plays.c.user_id == user_id)))[0][0] or 0)

    async def claim_share(self, user_id: int, day: date) -> bool:
        """Records that the score is being shared. Returns False if it has not changed since it last was."""
        score = plays.c.ways + plays.c.targets
        changed = plays.c.user_id == user_id, plays.c.day == day, plays.c.shared < score
        return await self._db.write(update(plays).where(*changed).values(shared=score))

    async def release_share(self, user_id: int, day: date) -> None:
        """Takes back the claim on a score that could not be posted."""
        await self._db.write(update(plays).where(plays.c.user_id == user_id, plays.c.day == day).values(shared=0))

    async def give_up(self, event: Event, day: date) -> None:
        async with self._db.transaction() as connection:
            await self._start_play(connection, event, day)
            await connection.execute(_SET, _key(event, day) | {"gave_up": True})

    async def _start_play(self, connection: AsyncConnection, event: Event, day: date) -> tuple[Play, int | None]:
        """Creates the play if it is new. Returns the play so far, and the player's home server."""
        home = await upsert_player(self._db, connection, event)
        play = await connection.execute(self._db.build_once(_upsert_play), {"user_id": event.user_id, "day": day})
        return Play(*play.one()), home


def _key(event: Event, day: date) -> dict[str, object]:
    return {"user": event.user_id, "on": day}
