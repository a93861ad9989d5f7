"""Gathers the items that arrive close together in a channel, so that one request can serve them all."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")
R = TypeVar("R")

_CHANNELS_KEPT = 5_000


@dataclass(slots=True)
class _Batch(Generic[T, R]):
    items: list[T] = field(default_factory=list)
    result: R | None = None


@dataclass(slots=True)
class _Queue(Generic[T, R]):
    filling: _Batch[T, R] = field(default_factory=_Batch)
    ready_at: float = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Batcher(Generic[T, R]):
    """In a quiet channel an item is handled at once. Otherwise it waits until `gap` seconds after the last batch."""

    def __init__(self, handle: Callable[[list[T]], Awaitable[R]], gap: float) -> None:
        self._handle = handle
        self._gap = gap
        self._queues: LRUCache[int, _Queue[T, R]] = LRUCache(_CHANNELS_KEPT)

    async def add(self, channel_id: int, item: T) -> R | None:
        """Returns the result of the item's batch, which this call or another has handled."""
        queue, loop = self._queues.setdefault(channel_id, _Queue()), asyncio.get_running_loop()
        batch = queue.filling
        batch.items.append(item)
        async with queue.turn:
            if batch is queue.filling:
                await asyncio.sleep(queue.ready_at - loop.time())
                queue.filling, queue.ready_at = _Batch(), loop.time() + self._gap
                batch.result = await self._handle(batch.items)
        return batch.result
