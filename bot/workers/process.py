"""The life of a worker process. It answers jobs in order, and ends with its parent or when a job overruns."""

import faulthandler
import gc
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.process import BaseProcess

LENGTH = struct.Struct("!I")

# Neither alarm needs the interpreter, so they also end a job that is stuck inside one huge multiplication.
if sys.platform == "win32":
    OVERRAN = 1

    def _set_alarm(seconds: float) -> None:
        if seconds:
            faulthandler.dump_traceback_later(seconds, exit=True)
        else:
            faulthandler.cancel_dump_traceback_later()
else:
    OVERRAN = -signal.SIGALRM

    def _set_alarm(seconds: float) -> None:
        signal.setitimer(signal.ITIMER_REAL, seconds)


def framed(message: object) -> bytes:
    pickled = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(pickled)) + pickled


def serve(parent: socket.socket, niceness: int, seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which lets jobs finish.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # No search uses these threads, and each costs memory.
    if not niceness:  # The lane for small jobs, whose leavings can wait. A big job's tables must go soon.
        gc.set_threshold(20_000)
    if sys.platform != "win32":
        os.nice(niceness)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
    threading.Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    parent.setblocking(True)
    with suppress(ConnectionError), parent.makefile("rb") as requests:
        while header := requests.read(LENGTH.size):
            # Each answer leaves before the next job starts, so a death is always the first unanswered job's.
            parent.sendall(_answer(requests.read(*LENGTH.unpack(header)), seconds))


def _end_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(0)


def _answer(request: bytes, seconds: float) -> bytes:
    try:
        function, arguments = pickle.loads(request)
        _set_alarm(seconds)
        return framed((function(*arguments), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{''.join(traceback.format_tb(error.__traceback__))}")
        return framed((None, error))
    finally:
        _set_alarm(0)
