"""A bounded queue, and the workers that serve it."""

import logging
from collections import deque

from bot.workers.job import Job
from bot.workers.process import OVERRAN
from bot.workers.worker import Worker
from solver import GaveUp

log = logging.getLogger(__name__)


class Busy(Exception):
    """A queue is full."""


class Pool:
    """Starts up to `size` workers as they are needed, and hands each up to `depth` jobs at a time."""

    def __init__(self, *, size: int, depth: int, capacity: int, niceness: int, kill_after: float) -> None:
        self._size, self._depth, self._capacity = size, depth, capacity
        self._niceness, self._kill_after = niceness, kill_after
        self._workers: list[Worker] = []
        self._waiting: deque[Job] = deque()

    @property
    def jobs(self) -> int:
        """Running or queued."""
        return len(self._waiting) + sum(len(worker.jobs) for worker in self._workers)

    def add(self, job: Job) -> None:
        self.listen()
        if self.jobs >= self._capacity:
            job.finish(None, Busy())
        else:
            self._waiting.append(job)
            self._hand_out()

    def listen(self) -> None:
        for worker in self._workers:
            worker.listen()

    def warm_up(self) -> None:
        if not self._workers:
            self._start_worker()

    def close(self) -> None:
        while self._workers:
            worker = self._workers.pop()
            worker.stop()
            self._waiting += worker.jobs
        while self._waiting:
            self._waiting.pop().finish(None, GaveUp())

    def _start_worker(self) -> Worker:
        self._workers.append(Worker(self._niceness, self._kill_after, self._hand_out, self._bury))
        return self._workers[-1]

    def _hand_out(self) -> None:
        while self._waiting:
            if not self._waiting[0].is_wanted:
                self._waiting.popleft().finish(None, GaveUp())
            elif worker := next((worker for worker in self._workers if len(worker.jobs) < self._depth), None):
                worker.send(self._waiting.popleft())
            elif len(self._workers) == self._size:
                return
            else:
                try:
                    self._start_worker().listen()
                except OSError as error:
                    log.warning("Cannot start a worker: %s", error)
                    self._waiting.popleft().finish(None, Busy())

    def _bury(self, worker: Worker) -> None:
        """Only the job that was running is to blame. It gets a second try, unless it overran."""
        self._workers.remove(worker)
        overran = worker.stop() == OVERRAN
        log.warning("A job overran, and its worker was ended." if overran else "A worker died.")
        if worker.jobs:
            worker.jobs[0].deaths += 1
            if overran or worker.jobs[0].deaths > 1:
                worker.jobs.popleft().finish(None, GaveUp())
        self._waiting.extendleft(reversed(worker.jobs))
        self._hand_out()
