"""Each date's hand. A deal never changes, so it is safe to cache."""

from datetime import date, timedelta

from cachetools import LRUCache
from sqlalchemy import select

from bot.storage.backend.connection import Connections
from bot.storage.tables import deals
from solver import Hand

_CACHE_SIZE = 32


class Deals:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._cache: LRUCache[date, Hand] = LRUCache(_CACHE_SIZE)

    async def get_hands(self, *days: date) -> dict[date, Hand]:
        """The hand of each of these dates. A date that has not been dealt is left out."""
        found = {day: self._cache[day] for day in days if day in self._cache}
        if len(found) < len(days):
            found = dict(await self._db.read(select(deals).where(deals.c.day.in_(days)).order_by(deals.c.day)))
            self._cache.update(found)
        return found

    async def hands_near(self, day: date, distance: timedelta) -> list[Hand]:
        near = deals.c.day.between(day - distance, day + distance)
        return [row.numbers for row in await self._db.read(select(deals.c.numbers).where(near))]

    async def add(self, day: date, numbers: Hand) -> Hand:
        """Stores the date's hand and returns it. If another process dealt first, returns that hand instead."""
        await self._db.write(self._db.insert(deals).values(day=day, numbers=numbers).on_conflict_do_nothing())
        return (await self.get_hands(day))[day]
