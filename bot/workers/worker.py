"""One worker process, from its start to its end."""

import asyncio
import logging
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from bot.workers import process
from solver import GaveUp

log = logging.getLogger(__name__)

T = TypeVar("T")

_CHECK_EVERY = 0.25  # Seconds between looks at whether the running job has overrun.


class WorkerEnded(Exception):
    """The worker ended before it answered this job."""

    def __init__(self, *, may_be_to_blame: bool) -> None:
        self.may_be_to_blame = may_be_to_blame


class Worker:
    """A death fails every job in an executor. With one process in each, it is known which job was running."""

    def __init__(self, niceness: int, kill_after: float) -> None:
        self.has_ended = False
        self._kill_after = kill_after
        self._overran: Future[Any] | None = None
        self._unanswered: list[Future[Any]] = []  # In the order that they were sent.
        self._running_since = time.monotonic()
        # A forked worker would inherit the gateway's sockets and the locks of running threads.
        spawn = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, spawn, process.initialize, (niceness,))
        self._pid = self._submit(os.getpid, ())

    async def run(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        """Raises GaveUp if this job overran, and WorkerEnded if the worker ended for any other reason."""
        try:
            future = self._submit(job, arguments)
        except BrokenExecutor:  # It died before this job came.
            self._on_death()
            raise WorkerEnded(may_be_to_blame=self._is_starting) from None
        try:
            return await self._result_of(future)
        except BrokenExecutor:
            self._on_death()
            if future is self._overran:
                raise GaveUp from None
            raise WorkerEnded(may_be_to_blame=future is self._running or self._is_starting) from None

    def close(self) -> None:
        self._kill()
        self._executor.shutdown()

    @property
    def _running(self) -> Future[Any] | None:
        return next(iter(self._unanswered), None)

    @property
    def _is_starting(self) -> bool:
        """Starting takes none of a job's time. A death then counts against every job, or all would retry for ever."""
        return self._running is self._pid

    def _submit(self, job: Callable[..., T], arguments: tuple[object, ...]) -> Future[T]:
        future = self._executor.submit(job, *arguments)
        if not self._unanswered:
            self._running_since = time.monotonic()
        self._unanswered.append(future)
        future.add_done_callback(self._on_done)
        return future

    def _on_done(self, future: Future[Any]) -> None:
        """The executor calls this from its own thread."""
        if future.cancelled():
            self._unanswered.remove(future)
        elif not isinstance(future.exception(), BrokenExecutor):
            self._running_since = time.monotonic()
            self._unanswered.remove(future)

    async def _result_of(self, future: Future[T]) -> T:
        answer = asyncio.wrap_future(future)
        try:
            while True:
                await asyncio.wait([answer], timeout=_CHECK_EVERY)
                if future.done():
                    return await answer
                if self.has_ended:  # An executor never notices a death that comes halfway through an answer.
                    raise BrokenExecutor
                if not self._is_starting and time.monotonic() - self._running_since > self._kill_after:
                    log.warning("A job overran, and its worker was ended.")
                    self._overran = self._running
                    self._kill()
        finally:
            answer.cancel()

    def _on_death(self) -> None:
        if not self.has_ended:
            log.warning("A worker died.")
        self.has_ended = True

    def _kill(self) -> None:
        """Before Python 3.14, an executor has no way to end a job that is running."""
        self.has_ended = True
        with suppress(BrokenExecutor):
            pid = self._pid.result()
            for child in multiprocessing.active_children():
                if child.pid == pid:
                    child.kill()
