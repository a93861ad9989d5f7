"""Runs searches and drawing in other processes, so that the event loop never computes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar, cast

from bot.workers.job import Job
from bot.workers.pool import Busy, Pool
from solver import SECONDS

__all__ = ["AlreadySearching", "Busy", "Workers"]

T = TypeVar("T")

_QUICK_QUEUE = 256
_HEAVY_QUEUE_PER_WORKER = 4
_REMEMBERED = 2048


class AlreadySearching(Exception):
    """This person's last big search has not finished."""


class Workers:
    """Small jobs have a process of their own, so they never queue behind big ones.

    The solver stops itself at its deadline. A job that is still going `kill_after` seconds from its own start
    ends its worker and gives up. The jobs behind it go to a new worker.
    """

    def __init__(self, heavy_processes: int, kill_after: float = SECONDS + 2) -> None:
        # Small jobs are sent ahead, so that their worker never waits for the loop. A big one waits for a free worker.
        self.quick = Pool(size=1, depth=_QUICK_QUEUE, capacity=_QUICK_QUEUE, niceness=0, kill_after=kill_after)
        capacity = heavy_processes * _HEAVY_QUEUE_PER_WORKER
        self.heavy = Pool(size=heavy_processes, depth=1, capacity=capacity, niceness=10, kill_after=kill_after)
        self._searching: set[int] = set()
        self._results: OrderedDict[Hashable, Any] = OrderedDict()
        self._in_flight: dict[Hashable, Job] = {}

    async def run(self, job: Callable[..., T], *arguments: object, heavy_for: int | None = None) -> T:
        """`heavy_for` marks a big job, and names who asked for it: each person gets one at a time."""
        return cast(T, await self._run(Job(job, arguments), heavy_for))

    async def remember(self, job: Callable[..., T], *arguments: Hashable, heavy_for: int | None = None) -> T:
        """`run`, for a job whose result is small, immutable and the same each time. Those who ask together share it."""
        key = job, arguments
        if key in self._results:
            self._results.move_to_end(key)
            return cast(T, self._results[key])
        if shared := self._in_flight.get(key):
            self.quick.listen()
            self.heavy.listen()
            return cast(T, await shared.result())
        self._in_flight[key] = started = Job(job, arguments)
        started.on_finish = partial(self._keep, key)
        return cast(T, await self._run(started, heavy_for))

    async def _run(self, job: Job, heavy_for: int | None) -> object:
        result = job.result()
        if heavy_for is None:
            self.quick.add(job)
        elif heavy_for in self._searching:
            job.finish(None, AlreadySearching())
        else:
            self._searching.add(heavy_for)
            try:
                self.heavy.add(job)
                return await result
            finally:
                self._searching.remove(heavy_for)
        return await result

    def _keep(self, key: Hashable, result: object, error: Exception | None) -> None:
        del self._in_flight[key]
        if error is None:
            self._results[key] = result
            if len(self._results) > _REMEMBERED:
                self._results.popitem(last=False)

    def close(self) -> None:
        self.quick.close()
        self.heavy.close()
