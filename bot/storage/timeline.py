"""The time that dates go by. It never goes back, so an ended date stays ended whatever the host's clock does.

A leap forward has to be believed, since an outage looks the same. If the clock then returns to the
stretch that it leapt over, the leap was a mistake, and the dates that it passed unplayed are still to come.
"""

import logging
from datetime import UTC, datetime, timedelta

from sqlalchemy import case, delete, func, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.days import DAY, SHORTEST_DAY
from bot.storage.connection import Connections
from bot.storage.tables import Instant, heartbeats, outages, posts, servers, spans

log = logging.getLogger(__name__)

_LEAP = 2 * DAY  # A smaller mistake is waited out.
_SLACK = timedelta(hours=1)
_NEVER = datetime.fromtimestamp(0, UTC)


class Timeline:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._reached = self._stored = _NEVER

    async def load(self) -> None:
        self._stored = (await self._db.read(select(func.max(spans.c.ended_at))))[0][0] or _NEVER
        self._reached = max(self._reached, self._stored)

    def steady(self, now: datetime) -> datetime:
        self._reached = max(self._reached, now)
        return self._reached

    async def keep(self, now: datetime) -> bool:
        """Stores how far time has got, once a minute. True if it went back, so that schedules have changed."""
        reached = self.steady(now)
        if reached.replace(second=0, microsecond=0) > self._stored:
            await self._store(reached)
        if reached - now > _LEAP:
            self._reached = self._stored = await self._take_back(now)
        return self._reached < reached.replace(microsecond=0)

    async def _store(self, reached: datetime) -> None:
        later = case((spans.c.ended_at < reached, literal(reached, Instant)), else_=spans.c.ended_at)
        if not await self._db.write(update(spans).where(spans.c.ended_at >= reached - _LEAP).values(ended_at=later)):
            await self._db.write(
                self._db.insert(spans).values(began_at=reached, ended_at=reached).on_conflict_do_nothing()
            )
        self._stored = reached

    async def _take_back(self, now: datetime) -> datetime:
        async with self._db.transaction() as connection:
            leapt_from = await connection.scalar(select(func.max(spans.c.ended_at)).where(spans.c.began_at <= now))
            # In time that was lived through, it is the clock that is wrong now, and dates wait for it.
            if leapt_from and now >= leapt_from - _SLACK:
                log.warning("The clock leapt forward and has been put right. Going on from the next date.")
                resumed = max(now, leapt_from + DAY)  # The date that the leap ended stays ended.
                await connection.execute(delete(spans).where(spans.c.began_at > now))
                await connection.execute(update(spans).where(spans.c.ended_at == leapt_from).values(ended_at=resumed))
                await _forget_false_time(connection, now, resumed)
            return await connection.scalar(select(func.max(spans.c.ended_at))) or _NEVER


async def _forget_false_time(connection: AsyncConnection, now: datetime, resumed: datetime) -> None:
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
