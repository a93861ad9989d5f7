"""Runs searches and drawing in other processes, so that the event loop never computes."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bot.workers.pool import Busy, Pool
from bot.workers.process import run_briefly
from solver import SECONDS, TimeSliceEnded

__all__ = ["AlreadySearching", "Busy", "Workers"]

T = TypeVar("T")

_QUICK_QUEUE = 256
_HEAVY_QUEUE_PER_WORKER = 4
_CACHE_SIZE = 2048


class AlreadySearching(Exception):
    """This person's last big search has not finished."""


class Workers:
    """Small jobs have a process of their own (`quick`), so they never queue behind big ones (`heavy`).

    A small job that turns out to search for longer than `quick_seconds` is stopped, and starts again as a big one.
    The solver stops itself at its deadline. If a job still runs `kill_after` seconds after it started, its worker is
    killed and the job raises GaveUp. The jobs behind it go to a new worker.
    """

    quick_seconds = 0.025

    def __init__(self, heavy_processes: int, kill_after: float = SECONDS + 2) -> None:
        # Small jobs are sent to their worker early, so it never waits for the loop. A big job waits for a free worker.
        self.quick = Pool(size=1, depth=_QUICK_QUEUE, capacity=_QUICK_QUEUE, niceness=0, kill_after=kill_after)
        capacity = heavy_processes * _HEAVY_QUEUE_PER_WORKER
        self.heavy = Pool(size=heavy_processes, depth=1, capacity=capacity, niceness=10, kill_after=kill_after)
        self._searching: set[int] = set()
        self._results: LRUCache[Hashable, Any] = LRUCache(_CACHE_SIZE)
        self._in_flight: dict[Hashable, asyncio.Task[Any]] = {}

    async def run(self, job: Callable[..., T], *arguments: object, asker_id: int = 0, is_long: bool = False) -> T:
        """Runs a job in a worker. Each asker gets one big job at a time. `is_long` skips the try as a small job."""
        return await self._start(job, arguments, asker_id, is_long)

    async def run_cached(
        self, job: Callable[..., T], *arguments: Hashable, asker_id: int = 0, is_long: bool = False
    ) -> T:
        """`run` with a cache, for a small, immutable result that never varies. Concurrent callers share one run."""
        key = job, arguments
        if key in self._results:
            return cast(T, self._results[key])
        if key not in self._in_flight:
            self._in_flight[key] = self._start(job, arguments, asker_id, is_long)
            self._in_flight[key].add_done_callback(partial(self._on_shared_job_done, key))
        return cast(T, await asyncio.shield(self._in_flight[key]))

    def close(self) -> None:
        self.quick.close()
        self.heavy.close()

    def _start(
        self, job: Callable[..., T], arguments: tuple[object, ...], asker_id: int, is_long: bool
    ) -> asyncio.Task[T]:
        """A person's second big job is refused before it becomes a task, which other callers could have shared."""
        if not is_long:
            return asyncio.create_task(self._run_small(job, arguments, asker_id))
        if asker_id in self._searching:
            raise AlreadySearching
        search = asyncio.create_task(self.heavy.run(job, arguments))
        if asker_id:
            self._searching.add(asker_id)
            search.add_done_callback(lambda _: self._searching.remove(asker_id))
        return search

    async def _run_small(self, job: Callable[..., T], arguments: tuple[object, ...], asker_id: int) -> T:
        try:
            return cast(T, await self.quick.run(run_briefly, (self.quick_seconds, job, arguments)))
        except TimeSliceEnded:
            return await self._start(job, arguments, asker_id, is_long=True)

    def _on_shared_job_done(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        del self._in_flight[key]
        if not task.cancelled() and task.exception() is None:
            self._results[key] = task.result()
