"""Sets a new worker process up, and bounds its small jobs. This module's functions run in the worker."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import TypeVar

from solver import TimeSliceEnded, time_slice

T = TypeVar("T")


def initialize(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which lets jobs finish.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # No search uses these threads, and each costs memory.
    runs_small_jobs = niceness == 0
    if runs_small_jobs:  # They leave little garbage, so collect less often. A big job's tables must go soon.
        gc.set_threshold(20_000)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with, args=[multiprocessing.parent_process()], daemon=True).start()


def _exit_with(parent: BaseProcess) -> None:
    """An executor's process would otherwise outlive a parent that was killed."""
    parent.join()
    os._exit(0)


def run_briefly(seconds: float, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
    """Raises TimeSliceEnded if the job's searches take longer. A try that imported a library does not count."""
    while True:
        module_count = len(sys.modules)
        try:
            with time_slice(seconds):
                return job(*arguments)
        except TimeSliceEnded:
            if len(sys.modules) == module_count:
                raise
