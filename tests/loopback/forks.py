"""Starts processes by forking one that has already imported the bot. Importing would be most of a live test's time.

A request is two sockets. One takes the new process's output. On the other, the caller writes the environment and the
folder, and reads the process's id and then its exit code.
"""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager


@contextmanager
def fork_server(command, **options):
    """Yields the socket that takes requests. The command must call `serve_forks`."""
    ours, theirs = socket.socketpair()
    with closing(theirs):
        server = subprocess.Popen(command, stdin=theirs, **options)
    with server, ours:  # Closing our end stops it.
        yield ours


class ForkedProcess:
    """As much of `asyncio.subprocess.Process` as the rig uses."""

    @classmethod
    async def start(cls, server, environment, folder):
        (output, their_output), (control, their_control) = socket.socketpair(), socket.socketpair()
        with their_output, their_control:
            socket.send_fds(server, [b"."], [their_output.fileno(), their_control.fileno()])
        process = cls()
        process.stdout, output_writer = await asyncio.open_connection(sock=output)
        status, control_writer = await asyncio.open_connection(sock=control)
        control_writer.write(json.dumps([environment, str(folder)]).encode() + b"\n")
        process.pid = int(await status.readline())
        process._exit_line = asyncio.create_task(status.readline())
        process._writers = output_writer, control_writer
        return process

    @property
    def returncode(self):
        return int(self._exit_line.result()) if self._exit_line.done() else None

    async def wait(self):
        """Call it once the output has been read, since it closes that."""
        await self._exit_line
        for writer in self._writers:
            writer.close()
        return self.returncode

    def terminate(self):
        self._signal(signal.SIGTERM)

    def kill(self):
        self._signal(signal.SIGKILL)

    def _signal(self, number):
        if self.returncode is None:  # After that, its id may be another process's.
            os.kill(self.pid, number)


def serve_forks():
    """Returns in each new process, with its output, environment and folder set."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that nobody need wait for the watchers.
    with socket.socket(fileno=os.dup(0)) as requests:
        while sockets := socket.recv_fds(requests, 1, 2)[1]:
            if not os.fork():
                return _fork_and_watch(*sockets)
            for one in sockets:
                os.close(one)
    os._exit(0)


def _fork_and_watch(output, control):
    """Only a parent learns how a process ended, so one stays behind to report it."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=control) as caller, caller.makefile() as lines:
        environment, folder = json.loads(lines.readline())
        if pid := os.fork():
            os.close(output)
            caller.sendall(b"%d\n" % pid)
            caller.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            os._exit(0)
    for stream in sys.stdout, sys.stderr:
        os.dup2(output, stream.fileno())
    os.close(output)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
