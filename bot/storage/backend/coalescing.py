"""Runs a costly query once for all the callers who ask at the same time."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Coalescer:
    """Callers who arrive during a run share the next run, so nobody gets a result older than their request."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[Any]] = {}
        self._next: dict[Hashable, asyncio.Task[Any]] = {}

    async def run(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        if key not in self._next:
            self._next[key] = asyncio.create_task(self._run_next(key, work))
        result: T = await asyncio.shield(self._next[key])
        return result

    async def _run_next(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        if key in self._running:
            await asyncio.wait([self._running[key]])
        self._running[key] = self._next.pop(key)
        try:
            return await work()
        finally:
            del self._running[key]
