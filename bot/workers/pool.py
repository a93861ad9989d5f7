"""A bounded queue, and the workers that serve it."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from bot.workers.worker import Worker, WorkerEnded
from solver import GaveUp

log = logging.getLogger(__name__)

T = TypeVar("T")

_MAX_TRIES = 2  # A job whose worker dies may not be the cause, as when the system runs out of memory.


class Busy(Exception):
    """A queue is full, or no worker can be started."""


class Pool:
    """Starts up to `size` workers as they are needed, and hands each up to `depth` jobs at a time."""

    def __init__(self, *, size: int, depth: int, capacity: int, niceness: int, kill_after: float) -> None:
        self.jobs = 0  # Running or queued.
        self._capacity = capacity
        self._niceness = niceness
        self._kill_after = kill_after
        self._closed = False
        self._workers: dict[int, Worker] = {}
        # A worker's number is in this stack once for each job that it has room for. The worker that was used last
        # is on top, so another process starts only when jobs overlap.
        self._free: asyncio.LifoQueue[int] = asyncio.LifoQueue()
        for number in reversed(range(size)):
            for _ in range(depth):
                self._free.put_nowait(number)

    async def run(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if self.jobs >= self._capacity:
            raise Busy
        self.jobs += 1
        try:
            number = await self._free.get()
            try:
                return await self._run_on(number, job, arguments)
            finally:
                self._free.put_nowait(number)
        finally:
            self.jobs -= 1

    def warm_up(self) -> None:
        """Starts one process before the first job needs it."""
        self._get_or_start_worker(0)

    def close(self) -> None:
        """Ends the workers. Every job that is running or queued raises GaveUp."""
        self._closed = True
        for worker in self._workers.values():
            worker.close()

    async def _run_on(self, number: int, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        deaths = 0
        while deaths < _MAX_TRIES and not self._closed:
            try:
                return await self._get_or_start_worker(number).run(job, arguments)
            except WorkerEnded as ended:
                if ended.may_be_to_blame:
                    deaths += 1
            except MemoryError:
                break
        raise GaveUp

    def _get_or_start_worker(self, number: int) -> Worker:
        if number not in self._workers or self._workers[number].has_ended:
            try:
                self._workers[number] = Worker(self._niceness, self._kill_after)
            except OSError as error:
                log.warning("Cannot start a worker: %s", error)
                raise Busy from error
        return self._workers[number]
