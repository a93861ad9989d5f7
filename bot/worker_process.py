"""The life of a worker process. It ends with its parent, or when a job overruns."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from math import inf
from multiprocessing.process import BaseProcess
from typing import TypeVar

T = TypeVar("T")

_deadline = inf


def start(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which lets jobs finish.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # No search uses these threads, and each costs memory.
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_watch, args=[multiprocessing.parent_process()], daemon=True).start()


def _watch(parent: BaseProcess) -> None:
    while parent.is_alive() and time.monotonic() < _deadline:
        parent.join(0.25)
    os._exit(1)


def work(seconds: float, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
    global _deadline
    _deadline = time.monotonic() + seconds
    try:
        return job(*arguments)
    finally:
        _deadline = inf
