"""Each date's hand. A deal never changes, so any that has been read can be kept."""

from datetime import date, timedelta

from cachetools import LRUCache
from sqlalchemy import select

from bot.storage.connection import Connections
from bot.storage.tables import deals
from solver import Hand

_KEPT = 32


class Deals:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._known: LRUCache[date, Hand] = LRUCache(_KEPT)

    async def on(self, *days: date) -> dict[date, Hand]:
        """Those of these dates that have been dealt."""
        found = {day: self._known[day] for day in days if day in self._known}
        if len(found) < len(days):
            found = dict(await self._db.read(select(deals).where(deals.c.day.in_(days)).order_by(deals.c.day)))
            self._known.update(found)
        return found

    async def around(self, day: date, reach: timedelta) -> list[Hand]:
        near = deals.c.day.between(day - reach, day + reach)
        return [row.numbers for row in await self._db.read(select(deals.c.numbers).where(near))]

    async def add(self, day: date, numbers: Hand) -> Hand:
        """The date's hand: this one, unless another process dealt first."""
        await self._db.write(self._db.insert(deals).values(day=day, numbers=numbers).on_conflict_do_nothing())
        return (await self.on(day))[day]
