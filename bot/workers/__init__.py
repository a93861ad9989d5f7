"""Runs searches and drawing in other processes, so that the event loop never computes."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bot.workers.pool import Busy, Pool
from solver import SECONDS

__all__ = ["AlreadySearching", "Busy", "Workers"]

T = TypeVar("T")

_QUICK_QUEUE = 256
_HEAVY_QUEUE_PER_WORKER = 4
_CACHE_SIZE = 2048


class AlreadySearching(Exception):
    """This person's last big search has not finished."""


class Workers:
    """Small jobs have a process of their own (`quick`), so they never queue behind big ones (`heavy`).

    The solver stops itself at its deadline. If a job still runs `kill_after` seconds after it started, its worker is
    killed and the job raises GaveUp. The jobs behind it go to a new worker.
    """

    def __init__(self, heavy_processes: int, kill_after: float = SECONDS + 2) -> None:
        # Small jobs are sent to their worker early, so it never waits for the loop. A big job waits for a free worker.
        self.quick = Pool(size=1, depth=_QUICK_QUEUE, capacity=_QUICK_QUEUE, niceness=0, kill_after=kill_after)
        capacity = heavy_processes * _HEAVY_QUEUE_PER_WORKER
        self.heavy = Pool(size=heavy_processes, depth=1, capacity=capacity, niceness=10, kill_after=kill_after)
        self._searching: set[int] = set()
        self._results: LRUCache[Hashable, Any] = LRUCache(_CACHE_SIZE)
        self._in_flight: dict[Hashable, asyncio.Task[Any]] = {}

    async def run(self, job: Callable[..., T], *arguments: object, long_search_by: int | None = None) -> T:
        """Runs a job in a worker. `long_search_by` is the id of whoever asked for a big job. They get one at a time."""
        return await self._start(job, arguments, long_search_by)

    async def run_cached(self, job: Callable[..., T], *arguments: Hashable, long_search_by: int | None = None) -> T:
        """`run` with a cache, for a small, immutable result that never varies. Concurrent callers share one run."""
        key = job, arguments
        if key in self._results:
            return cast(T, self._results[key])
        if key not in self._in_flight:
            self._in_flight[key] = self._start(job, arguments, long_search_by)
            self._in_flight[key].add_done_callback(partial(self._on_shared_job_done, key))
        return cast(T, await asyncio.shield(self._in_flight[key]))

    def close(self) -> None:
        self.quick.close()
        self.heavy.close()

    def _start(
        self, job: Callable[..., T], arguments: tuple[object, ...], long_search_by: int | None
    ) -> asyncio.Task[T]:
        """A person's second big job is refused before it becomes a task, which other callers could have shared."""
        if long_search_by is None:
            return asyncio.create_task(self.quick.run(job, arguments))
        if long_search_by in self._searching:
            raise AlreadySearching
        search = asyncio.create_task(self.heavy.run(job, arguments))
        self._searching.add(long_search_by)
        search.add_done_callback(lambda _: self._searching.remove(long_search_by))
        return search

    def _on_shared_job_done(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        del self._in_flight[key]
        if not task.cancelled() and task.exception() is None:
            self._results[key] = task.result()
