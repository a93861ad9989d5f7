"""Runs searches and drawing in other processes, so that the event loop never computes."""

import asyncio
import logging
import multiprocessing
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar, cast

from bot import worker_process
from solver import SECONDS, GaveUp

T = TypeVar("T")

log = logging.getLogger(__name__)

_QUICK_QUEUE = 256
_HEAVY_QUEUE_PER_WORKER = 4
_REMEMBERED = 2048


class Busy(Exception):
    """A queue is full."""


class AlreadySearching(Exception):
    """This person's last big search has not finished."""


class _Lane:
    """A process pool with a bounded queue, which is replaced if one of its workers dies."""

    def __init__(self, processes: int, capacity: int, niceness: int, kill_after: float) -> None:
        self._processes = processes
        self._capacity = capacity
        self._niceness = niceness
        self._kill_after = kill_after
        self._pool = self._new_pool()
        self.jobs = 0

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the gateway's sockets and the locks of running threads.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._processes, context, worker_process.start, (self._niceness,))

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        if self.jobs >= self._capacity:
            raise Busy
        self.jobs += 1
        started = time.time()
        try:
            # One death fails every job in the pool, so each gets a second try while there is time.
            for _ in range(2):
                pool = self._pool
                try:
                    return await asyncio.get_running_loop().run_in_executor(
                        pool, worker_process.work, self._kill_after, job, arguments
                    )
                except BrokenExecutor:
                    if pool is self._pool:
                        log.warning("A worker died. Starting new ones.")
                        self._pool = self._new_pool()
                        pool.shutdown(wait=False)
                except MemoryError:
                    log.warning("A worker ran out of memory.")
                    break
                if time.time() - started >= self._kill_after:
                    break
            raise GaveUp
        finally:
            self.jobs -= 1

    def warm_up(self) -> None:
        self._pool.submit(int)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class Workers:
    """Small jobs have a process of their own, so they never queue behind big ones.

    The solver stops itself at its deadline. A worker that is still going at `kill_after` is killed.
    """

    def __init__(self, heavy_processes: int, kill_after: float = SECONDS + 2) -> None:
        self.quick = _Lane(1, _QUICK_QUEUE, 0, kill_after)
        self.heavy = _Lane(heavy_processes, heavy_processes * _HEAVY_QUEUE_PER_WORKER, 10, kill_after)
        self._searching: set[int] = set()
        self._results: OrderedDict[Hashable, Any] = OrderedDict()

    async def run(self, job: Callable[..., T], *arguments: object, heavy_for: int | None = None) -> T:
        """`heavy_for` marks a big job, and names who asked for it: each person gets one at a time."""
        if heavy_for is None:
            return await self.quick.run(job, *arguments)
        if heavy_for in self._searching:
            raise AlreadySearching
        self._searching.add(heavy_for)
        try:
            return await self.heavy.run(job, *arguments)
        finally:
            self._searching.remove(heavy_for)

    async def remember(self, job: Callable[..., T], *arguments: Hashable, heavy_for: int | None = None) -> T:
        """`run`, for a job whose result is small, immutable and the same each time."""
        key = job, arguments
        if key not in self._results:
            self._results[key] = await self.run(job, *arguments, heavy_for=heavy_for)
            if len(self._results) > _REMEMBERED:
                self._results.popitem(last=False)
        self._results.move_to_end(key)
        return cast(T, self._results[key])

    def close(self) -> None:
        self.quick.close()
        self.heavy.close()
