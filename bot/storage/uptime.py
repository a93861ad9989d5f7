"""Heartbeats, and the outages that gaps between them reveal."""

from datetime import datetime, timedelta

from sqlalchemy import delete, select

from bot.storage.backend.connection import Connections
from bot.storage.tables import heartbeats, outages

_SHORTEST_OUTAGE = timedelta(minutes=5)


class Uptime:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        # When any shard was down, oldest first, with overlaps merged. Every streak needs them.
        self.outages: list[tuple[datetime, datetime]] = []

    async def record_heartbeat(self, connected: list[int], shard_count: int, now: datetime) -> None:
        """Records a heartbeat for each connected shard, and an outage if its last heartbeat was long ago."""
        async with self._db.transaction() as connection:
            # A shard that no longer exists is not down.
            await connection.execute(delete(heartbeats).where(heartbeats.c.shard >= shard_count))
            late = heartbeats.c.shard.in_(connected), heartbeats.c.seen_at < now - _SHORTEST_OUTAGE
            for seen_at in set(await connection.scalars(select(heartbeats.c.seen_at).where(*late))):
                outage = self._db.insert(outages).values(began_at=seen_at, ended_at=now)
                await connection.execute(outage.on_conflict_do_nothing())
            beats = self._db.insert(heartbeats).values([{"shard": shard, "seen_at": now} for shard in connected])
            await connection.execute(beats.on_conflict_do_update(index_elements=["shard"], set_={"seen_at": now}))
        await self.load()

    async def load(self) -> None:
        merged: list[tuple[datetime, datetime]] = []
        for began, ended in await self._db.read(select(outages).order_by(outages.c.began_at)):
            if merged and began <= merged[-1][1]:
                merged[-1] = merged[-1][0], max(ended, merged[-1][1])
            else:
                merged.append((began, ended))
        self.outages = merged
