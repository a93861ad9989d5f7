"""The clock that decides the date. This clock never goes back, so an ended date stays ended whatever the host's does.

A leap forward has to be believed, since an outage looks the same. If the host's clock then returns to the period that
it leapt over, the leap is undone. For example, the clock leaps from 5 March to 5 April and is put right ten minutes
later. The leap ended 5 March, which stays ended, and play goes on at once with 6 March.
"""

import logging
from datetime import UTC, datetime, timedelta

from sqlalchemy import case, delete, func, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.days import DAY, SHORTEST_DAY
from bot.storage.backend.connection import Connections
from bot.storage.tables import Instant, heartbeats, outages, posts, servers, spans

log = logging.getLogger(__name__)

_SHORTEST_LEAP = 2 * DAY  # After a smaller mistake, the date is held until the host's clock catches up.
_SLACK = timedelta(hours=1)
_NEVER = datetime.fromtimestamp(0, UTC)


class Timeline:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._latest = self._stored = _NEVER

    async def load(self) -> None:
        self._stored = (await self._db.read(select(func.max(spans.c.ended_at))))[0][0] or _NEVER
        self._latest = max(self._latest, self._stored)

    def latest_time(self, now: datetime) -> datetime:
        """The latest time seen so far, which is `now` unless the host's clock has gone back."""
        self._latest = max(self._latest, now)
        return self._latest

    async def save(self, now: datetime) -> bool:
        """Stores the latest time, at most once a minute. Returns True if a leap was undone, which changes schedules."""
        latest = self.latest_time(now)
        if latest.replace(second=0, microsecond=0) > self._stored:
            await self._store(latest)
        if latest - now > _SHORTEST_LEAP:
            self._latest = self._stored = await self._undo_leap(now)
        return self._latest < latest.replace(microsecond=0)

    async def _store(self, latest: datetime) -> None:
        later = case((spans.c.ended_at < latest, literal(latest, Instant)), else_=spans.c.ended_at)
        extend_span = update(spans).where(spans.c.ended_at >= latest - _SHORTEST_LEAP).values(ended_at=later)
        if not await self._db.write(extend_span):
            await self._db.write(
                self._db.insert(spans).values(began_at=latest, ended_at=latest).on_conflict_do_nothing()
            )
        self._stored = latest

    async def _undo_leap(self, now: datetime) -> datetime:
        async with self._db.transaction() as connection:
            leapt_from = await connection.scalar(select(func.max(spans.c.ended_at)).where(spans.c.began_at <= now))
            # If `now` is well inside a period that has already passed, the clock is wrong now, and nothing is undone.
            if leapt_from and now >= leapt_from - _SLACK:
                log.warning("The clock leapt forward and has been put right. Going on from the next date.")
                resumed = max(now, leapt_from + DAY)  # The date that the leap ended stays ended.
                await connection.execute(delete(spans).where(spans.c.began_at > now))
                await connection.execute(update(spans).where(spans.c.ended_at == leapt_from).values(ended_at=resumed))
                await _reset_future_records(connection, now, resumed)
            return await connection.scalar(select(func.max(spans.c.ended_at))) or _NEVER


async def _reset_future_records(connection: AsyncConnection, now: datetime, resumed: datetime) -> None:
    """Deletes or moves back whatever was stored with a time from the mistaken leap."""
    pinned = {"changed_at": resumed + SHORTEST_DAY, "changed_on": resumed.date() + DAY}
    for statement in (
        delete(posts).where(posts.c.claimed_at > resumed),
        update(posts).where(posts.c.ends_at.between(now, resumed)).values(ends_at=now, stale=True),
        delete(outages).where(outages.c.ended_at > resumed),
        update(heartbeats).where(heartbeats.c.seen_at > resumed).values(seen_at=now),
        update(servers).where(servers.c.changed_at > resumed + SHORTEST_DAY).values(pinned),
        update(servers).where(servers.c.next_post_at > resumed).values(next_post_at=resumed),
    ):
        await connection.execute(statement)
