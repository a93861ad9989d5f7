"""Who wants to be reminded of the daily, and who has been."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import BigInteger, Date, bindparam, exists, or_, select, update

from bot.storage import receipts
from bot.storage.backend.connection import Connections
from bot.storage.players import upsert_player
from bot.storage.receipts import Event
from bot.storage.tables import Instant, members, plays, posts, reminders

_MOST_IGNORED = 3
# A change of time zone can bring two dates' reminders close together.
_LEAST_GAP = timedelta(hours=20)

_GUILD, _DAY = bindparam("guild", type_=BigInteger), bindparam("on", type_=Date)
_HERE = reminders.c.guild_id == _GUILD, reminders.c.is_on
_THEIR_PLAYS = exists().where(plays.c.user_id == reminders.c.user_id)
_THEIR_MEMBERSHIP = exists().where(members.c.user_id == reminders.c.user_id, members.c.guild_id == _GUILD)
_NOT_YET_REMINDED = or_(
    reminders.c.reminded_on.is_(None),
    (reminders.c.reminded_on < _DAY) & (reminders.c.reminded_at <= bindparam("before", type_=Instant)),
)
_FORGIVE = (
    update(reminders)
    .where(*_HERE, reminders.c.ignored > 0, _THEIR_PLAYS.where(plays.c.day >= reminders.c.reminded_on))
    .values(ignored=0)
)
_STOP = update(reminders).where(*_HERE, _NOT_YET_REMINDED, reminders.c.ignored >= _MOST_IGNORED).values(is_on=False)
_WAITING = (
    select(reminders.c.user_id)
    .where(*_HERE, _NOT_YET_REMINDED, ~_THEIR_MEMBERSHIP.where(members.c.gone))
    .where(~_THEIR_PLAYS.where(plays.c.day == _DAY, (plays.c.ways > 0) | plays.c.gave_up))
    .order_by(reminders.c.user_id)
    .limit(bindparam("limit"))
    .correlate(None)
)
# The condition is repeated outside the subquery, so that of two processes only one changes a row.
_CLAIM = (
    update(reminders)
    .where(reminders.c.user_id.in_(_WAITING), _NOT_YET_REMINDED)
    .values(ignored=reminders.c.ignored + 1, reminded_on=_DAY, reminded_at=bindparam("now", type_=Instant))
    .returning(reminders.c.user_id)
)
_FINISH = update(posts).where(posts.c.guild_id == _GUILD, posts.c.day == _DAY).values(remind_at=None)


class DueReminder(NamedTuple):
    guild_id: int
    day: date
    at: datetime


class Reminders:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def toggle(self, event: Event) -> bool:
        """Turns a player's reminder in this server on or off, and returns whether it is now on."""
        async with self._db.transaction() as connection:
            # Asking for a reminder puts nobody on the server's board.
            await upsert_player(self._db, connection, event._replace(guild_id=None))
            theirs = select(reminders).where(reminders.c.user_id == event.user_id, *_HERE)
            was_on = bool((await connection.execute(theirs, {"guild": event.guild_id})).first())
            if await receipts.outcome_of(connection, event):  # Another process has handled this very press.
                return was_on
            values = {"guild_id": event.guild_id, "is_on": not was_on, "ignored": 0}
            insert = self._db.insert(reminders).values(user_id=event.user_id, **values)
            await connection.execute(insert.on_conflict_do_update(index_elements=["user_id"], set_=values))
            await receipts.issue(self._db, connection, event, "toggled")
            return not was_on

    async def turn_off(self, user_id: int) -> None:
        await self._db.write(update(reminders).where(reminders.c.user_id == user_id).values(is_on=False))

    async def due(self, now: datetime) -> list[DueReminder]:
        """The posts whose reminders are due. Those that nobody wants are marked as done."""
        is_wanted = exists().where(reminders.c.guild_id == posts.c.guild_id, reminders.c.is_on)
        is_due = posts.c.remind_at <= now
        rows = await self._db.read(select(*posts.c["guild_id", "day", "remind_at"], is_wanted).where(is_due))
        if not all(row[-1] for row in rows):
            await self._db.write(update(posts).where(is_due, ~is_wanted).values(remind_at=None))
        return [DueReminder(*row[:-1]) for row in rows if row[-1]]

    async def claim(self, due: DueReminder, now: datetime, limit: int) -> list[int]:
        """Records that up to `limit` more players are being reminded, and returns them. Nobody is returned twice."""
        key = {"guild": due.guild_id, "on": due.day}
        values = key | {"before": now - _LEAST_GAP}
        async with self._db.transaction() as connection:
            await connection.execute(_FORGIVE, {"guild": due.guild_id})
            await connection.execute(_STOP, values)
            claimed = sorted(await connection.scalars(_CLAIM, values | {"now": now, "limit": limit}))
            if len(claimed) < limit:
                await connection.execute(_FINISH, key)
        return claimed

    async def cancel(self, due: DueReminder) -> None:
        async with self._db.transaction() as connection:
            await connection.execute(_FINISH, {"guild": due.guild_id, "on": due.day})
