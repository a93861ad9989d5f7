"""Starts bot processes against a loopback Discord, and makes sure that they are gone afterwards."""

import asyncio
import os
import ssl
import sys
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime, time
from pathlib import Path

import certifi
import psutil
import trustme

import solver
from bot.config import Settings
from bot.days import Calendar
from bot.storage.database import open_database
from bot.storage.servers import Server
from tests.loopback.clock import SharedClock
from tests.loopback.forks import ForkedProcess
from tests.loopback.gateway import TOKEN
from tests.loopback.server import Loopback

ROOT = Path(__file__).parents[2]
POSTING_TIME = datetime(2027, 3, 8, 9, tzinfo=UTC)
LAUNCH = [sys.executable, "-m", "tests.loopback.launch"]


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 - the condition is another process's doing
            await asyncio.sleep(0.005)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def server_context(authorities):
    """Writes its authority to that file among the public ones, so that the file is as slow to load as a host's."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authorities.write_bytes(Path(certifi.where()).read_bytes() + authority.cert_pem.bytes())
    return context


class Bot:
    def __init__(self, process):
        self.process = process
        self.log = ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self.process.stdout.read(1 << 16):
            self.log += chunk.decode(errors="replace")

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def workers(self):
        return [child for child in self.children() if "spawn_main" in " ".join(child.cmdline())]

    @contextmanager
    def workers_paused(self):
        """So that a job lasts for as long as a test needs."""
        for worker in (workers := self.workers()):
            worker.suspend()
        try:
            yield
        finally:
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.resume()

    async def ready(self, seconds=30):
        await until(lambda: "Ready as" in self.log or self.process.returncode is not None, seconds)
        assert self.process.returncode is None, self.log
        return self

    async def exited(self):
        """Its exit code, once it and every process that it started have closed their output."""
        await asyncio.wait_for(asyncio.shield(self._reading), 40)
        return await self.process.wait()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.exited()

    async def stop(self):
        self.process.terminate()
        return await self.exited()


class Rig:
    def __init__(self, folder, url, tls):
        self.folder = folder
        self.url = url
        self.authorities = folder / "authorities.pem"
        self.tls = server_context(self.authorities) if tls else None
        self.clock = SharedClock(folder / "clock")
        self.clock.set(POSTING_TIME)
        self.discord = Loopback(self.clock)
        self.bots = []
        self.fork_server = None  # Without one, each bot starts from nothing, and waits as long as a real one.

    async def launch(self, program="run", **settings):
        environment = {
            **{name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields},
            "PYTHONPATH": str(ROOT),
            "LOOPBACK_PORT": self.discord.port,
            "LOOPBACK_TLS": "1" if self.tls else "",
            "SSL_CERT_FILE": self.authorities,
            "LOOPBACK_CLOCK": self.clock.path,
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": self.url,
            **settings,
        }
        environment = {name: str(value) for name, value in environment.items()}
        if self.fork_server:
            process = await ForkedProcess.start(self.fork_server, environment, self.folder)
        else:
            output = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
            process = await asyncio.create_subprocess_exec(*LAUNCH, program, env=environment, cwd=self.folder, **output)
        self.bots.append(Bot(process))
        return self.bots[-1]

    async def start(self, **settings):
        return await (await self.launch(**settings)).ready()

    async def schedule(self, guild_ids):
        """Makes these servers due at POSTING_TIME, and daily after that."""
        async with open_database(self.url) as db:
            for guild_id in guild_ids:
                await db.servers.save(Server(guild_id, None, guild_id, POSTING_TIME, Calendar("UTC", time(9))))

    async def todays_answer(self):
        async with open_database(self.url) as db:
            (numbers,) = (await db.deals.get_hands(self.clock().date())).values()
        return str(solver.solve(numbers))


@asynccontextmanager
async def rigged(folder, url=None, *, tls=True):
    rig = Rig(folder, url or f"sqlite:///{folder / 'make10.db'}", tls)
    async with rig.discord.serving(rig.tls):
        try:
            yield rig
        finally:
            for bot in rig.bots:
                await bot.kill()
