"""The event loop's end of one worker process.

Jobs cross a socket that the loop itself reads and writes. An executor would put two threads in the way, and
their turns at the interpreter cost more than solving four digits does. On Windows this needs the selector loop.
"""

import asyncio
import multiprocessing
import pickle
import socket
from collections import deque
from collections.abc import Callable

from bot.workers import process
from bot.workers.job import Job
from bot.workers.process import LENGTH
from solver import GaveUp


class Worker:
    def __init__(
        self, niceness: int, seconds: float, on_answer: Callable[[], None], on_death: Callable[["Worker"], None]
    ) -> None:
        self.jobs: deque[Job] = deque()  # Sent and not yet answered. The first is running.
        self._on_answer, self._on_death = on_answer, on_death
        self._unsent, self._unread = bytearray(), bytearray()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._socket, theirs = socket.socketpair()
        # A forked worker would inherit the gateway's sockets and the locks of running threads.
        spawn = multiprocessing.get_context("spawn")
        self._process = spawn.Process(target=process.serve, args=(theirs, niceness, seconds), daemon=True)
        with theirs:
            self._process.start()
        self._socket.setblocking(False)

    def listen(self) -> None:
        """On the running loop, which need not be the one that it last served."""
        if self._loop is not (loop := asyncio.get_running_loop()):
            self._stop_listening()
            self._loop = loop
            loop.add_reader(self._socket.fileno(), self._read)
            self._write()

    def send(self, job: Job) -> None:
        assert self._loop
        if not self._unsent:  # Whatever else comes in this turn of the loop goes in the same write.
            self._loop.call_soon(self._write)
        self.jobs.append(job)
        self._unsent += job.request

    def _write(self) -> None:
        assert self._loop
        try:
            del self._unsent[: self._socket.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()  # It has died, which the reader will find after its last answers.
        if self._unsent:
            self._loop.add_writer(self._socket.fileno(), self._write_more)

    def _write_more(self) -> None:
        assert self._loop
        self._loop.remove_writer(self._socket.fileno())
        self._write()

    def _read(self) -> None:
        try:
            received = self._socket.recv(1 << 16)
        except BlockingIOError:
            return
        except OSError:
            received = b""
        if not received:
            self._on_death(self)
            return
        unread = self._unread
        unread += received
        while len(unread) >= LENGTH.size and len(unread) >= (end := LENGTH.size + LENGTH.unpack_from(unread)[0]):
            try:
                result, error = pickle.loads(unread[LENGTH.size : end])
            except Exception as unreadable:
                result, error = None, unreadable
            del unread[:end]
            self.jobs.popleft().finish(result, GaveUp() if isinstance(error, MemoryError) else error)
        self._on_answer()

    def _stop_listening(self) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.remove_reader(self._socket.fileno())
            self._loop.remove_writer(self._socket.fileno())

    def stop(self) -> int | None:
        """Its exit code."""
        self._stop_listening()
        self._process.kill()
        self._process.join()
        self._socket.close()
        return self._process.exitcode
