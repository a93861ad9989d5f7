"""Gathers the items that arrive close together in a channel, so that one request can serve them all."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_CHANNELS_KEPT = 5_000


@dataclass(slots=True)
class _Queue(Generic[T]):
    items: list[T] = field(default_factory=list)
    ready_at: float = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Batcher(Generic[T]):
    """In a quiet channel an item is handled at once. Otherwise it waits until `gap` seconds after the last batch."""

    def __init__(self, handle: Callable[[list[T]], Awaitable[None]], gap: float) -> None:
        self._handle = handle
        self._gap = gap
        self._queues: LRUCache[int, _Queue[T]] = LRUCache(_CHANNELS_KEPT)

    async def add(self, channel_id: int, item: T) -> None:
        """Returns once the item has been handled, by this call or by another."""
        queue, loop = self._queues.setdefault(channel_id, _Queue()), asyncio.get_running_loop()
        queue.items.append(item)
        async with queue.turn:
            if not any(waiting is item for waiting in queue.items):
                return
            await asyncio.sleep(queue.ready_at - loop.time())
            batch, queue.items = queue.items, []
            queue.ready_at = loop.time() + self._gap
            await self._handle(batch)
