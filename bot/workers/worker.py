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

_CHECK_EVERY = 0.25  # Seconds between checks of whether the running job has overrun.


class WorkerEnded(Exception):
    """The worker ended before it answered this job."""

    def __init__(self, *, may_be_to_blame: bool) -> None:
        self.may_be_to_blame = may_be_to_blame


class Worker:
    """An executor with one process. A death fails every job in an executor, but with one we know which was running."""

    def __init__(self, niceness: int, kill_after: float) -> None:
        self.has_ended = False
        self._kill_after = kill_after
        self._overrun_job: Future[Any] | None = None
        self._unanswered: list[Future[Any]] = []  # In the order that they were sent.
        self._running_since = time.monotonic()
        # A forked worker would inherit the gateway's sockets and the locks of running threads.
        spawn = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, spawn, process.initialize, (niceness,))
        self._pid_job = self._submit(os.getpid, ())

    async def run(self, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        """Raises GaveUp if this job overran, and WorkerEnded if the worker ended for any other reason."""
        try:
            future = self._submit(job, arguments)
        except BrokenExecutor:  # The process died before this job was sent.
            self._on_death()
            raise WorkerEnded(may_be_to_blame=self._is_starting) from None
        try:
            return await self._wait_for_result(future)
        except BrokenExecutor:
            self._on_death()
            if future is self._overrun_job:
                raise GaveUp from None
            raise WorkerEnded(may_be_to_blame=future is self._running_job or self._is_starting) from None

    def close(self) -> None:
        self._kill()
        self._executor.shutdown()

    @property
    def _running_job(self) -> Future[Any] | None:
        return next(iter(self._unanswered), None)

    @property
    def _is_starting(self) -> bool:
        """Whether the process has yet to answer its first job, which asks for its pid.

        Start-up does not count towards a job's time limit. A death during start-up counts against every waiting job,
        or they would all retry for ever.
        """
        return self._running_job is self._pid_job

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

    async def _wait_for_result(self, future: Future[T]) -> T:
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
                    self._overrun_job = self._running_job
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
            pid = self._pid_job.result()
            for child in multiprocessing.active_children():
                if child.pid == pid:
                    child.kill()
