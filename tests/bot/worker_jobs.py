"""Jobs for test_workers.py. They are apart from it so that a worker need not import pytest within a job's time."""

import os
import time


def wait_for_file(path):
    while not path.exists():
        time.sleep(0.01)


def note(path):
    with path.open("a") as runs:
        runs.write("ran")
    return os.getpid()


def note_and_wait(path, awaited):
    note(path)
    wait_for_file(awaited)


def overrun(path):
    note(path)
    return sum(range(10**12))  # One call into C, which lets no other thread run.


def die_once(path):
    if not path.exists():
        path.touch()
        os._exit(9)
    return "recovered"


def die_while_answering():
    """Leaves the first bytes of an answer on the executor's pipe, as a kill at that moment would."""
    from multiprocessing.connection import Connection

    def write_half(connection, data):
        os.write(connection.fileno(), len(data).to_bytes(4, "big") + bytes(data[:2]))
        os._exit(9)

    Connection.send_bytes = write_half


def search_for(seconds):
    """Searches for this much processor time, and returns the worker's priority."""
    import solver

    end = time.process_time() + seconds
    while time.process_time() < end:
        solver.solve([2, 3, 5, 7, 11, 13], 99_991)
    return os.nice(0)
