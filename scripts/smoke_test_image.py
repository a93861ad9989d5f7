"""Builds the Docker image, and runs it against the loopback Discord: a chat command, the health check, a clean stop.

    uv run python -m scripts.smoke_test_image [docker | podman | buildah]

It needs Linux, because the container shares the host's network to reach the loopback.
"""

import argparse
import asyncio
import json
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import psutil

from tests.loopback.gateway import TOKEN
from tests.loopback.server import Loopback

ROOT = Path(__file__).resolve().parent.parent
ENGINES = "docker", "podman", "buildah"
IMAGE = "make10-smoke-test"
START_SECONDS = 120
STOP_SECONDS = 30  # What the hosting page tells a supervisor to allow.


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Docker:
    """Also podman, which takes the same commands."""

    def __init__(self, program: str) -> None:
        self.program = program

    def build(self) -> None:
        # The default format of podman and buildah has no health check.
        options = [] if self.program == "docker" else ["--format", "docker"]
        subprocess.run([self.program, "build", *options, "--tag", IMAGE, str(ROOT)], check=True)

    def config(self) -> dict[str, Any]:
        (image,) = json.loads(output_of(self.program, "image", "inspect", IMAGE))
        if self.program == "podman":
            return {**image["Config"], "Healthcheck": image["Healthcheck"]}
        return dict(image["Config"])

    def command_to_run(self, command: list[str], options: list[str]) -> list[str]:
        program, *arguments = command
        return [self.program, "run", "--rm", "--label", IMAGE, *options, "--entrypoint", program, IMAGE, *arguments]

    def terminate(self, client_pid: int) -> None:
        for container in self._containers():
            output_of(self.program, "kill", "--signal", "TERM", container)

    def remove_containers(self) -> None:
        for container in self._containers():
            output_of(self.program, "rm", "--force", container)

    def _containers(self) -> list[str]:
        return output_of(self.program, "ps", "--quiet", "--filter", f"label={IMAGE}").split()


class Buildah:
    def __init__(self) -> None:
        self.container = ""

    def build(self) -> None:
        subprocess.run(["buildah", "build", "--format", "docker", "--tag", IMAGE, str(ROOT)], check=True)
        self.container = output_of("buildah", "from", "--pull-never", IMAGE)

    def config(self) -> dict[str, Any]:
        return dict(json.loads(output_of("buildah", "inspect", "--type", "image", IMAGE))["Docker"]["config"])

    def command_to_run(self, command: list[str], options: list[str]) -> list[str]:
        return ["buildah", "run", *options, self.container, "--", *command]

    def terminate(self, client_pid: int) -> None:
        """buildah answers a SIGTERM by killing its container, so this goes straight to the bot's process."""
        for process in psutil.Process(client_pid).children(recursive=True):
            if process.name() == "make10":
                process.terminate()

    def remove_containers(self) -> None:
        output_of("buildah", "rm", self.container)


def check(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


async def succeeds(command: list[str]) -> bool:
    process = await asyncio.create_subprocess_exec(*command, stderr=subprocess.DEVNULL)
    return await process.wait() == 0


async def read_log(stream: asyncio.StreamReader, until: str | None = None) -> str:
    """Prints the bot's log as it comes, up to a line that holds those words, or else to its end."""
    log = ""
    async for line in stream:
        print(line.decode(), end="", flush=True)
        log += line.decode()
        if until and until in log:
            break
    return log


async def smoke_test(engine: Docker | Buildah, discord: Loopback) -> None:
    (guild,) = discord.add_guilds(1)
    config = engine.config()
    options = ["--network", "host", "--env", f"METRICS_PORT={free_port()}"]
    _, *health_command = config["Healthcheck"]["Test"]
    health_check = engine.command_to_run(health_command, options)
    on_the_loopback = [
        *("--volume", f"{ROOT / 'scripts/image_hook'}:/hook:ro"),
        *("--env", "PYTHONPATH=/hook"),
        *("--env", f"LOOPBACK_PORT={discord.port}"),
        *("--env", f"DISCORD_TOKEN={TOKEN}"),
    ]
    start = engine.command_to_run(config["Entrypoint"] + config["Cmd"], options + on_the_loopback)

    import_driver = engine.command_to_run(["python", "-c", "import psycopg"], options)
    check(await succeeds(import_driver), "the image has the PostgreSQL driver")
    check(not await succeeds(health_check), "the health check fails before the bot starts")
    bot = await asyncio.create_subprocess_exec(*start, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert bot.stdout
    try:
        log = await asyncio.wait_for(read_log(bot.stdout, until="Ready as"), START_SECONDS)
        check("Ready as" in log, "the bot connects")
        check("(3 − 7 ÷ 4) × 8 = 10" in await discord.chat(guild, 5, "!make10 3478"), "it answers !make10 3478")
        check("Daily Make 10" in await discord.chat(guild, 5, "!daily"), "it deals and draws the daily")
        check(await succeeds(health_check), "the health check passes")
        await asyncio.to_thread(engine.terminate, bot.pid)
        log += await asyncio.wait_for(read_log(bot.stdout), STOP_SECONDS)
        check(await bot.wait() == 0, "it stops on SIGTERM with status 0")
        check("Traceback" not in log and "Warning" not in log, "its log has no traceback and no Python warning")
    finally:
        with suppress(ProcessLookupError):
            bot.terminate()


async def main() -> None:
    parser = argparse.ArgumentParser(description="Build the Docker image and smoke-test it.")
    parser.add_argument("engine", nargs="?", choices=ENGINES, default=next(filter(shutil.which, ENGINES), None))
    program = parser.parse_args().engine
    if not program or not shutil.which(program):
        sys.exit(f"Install {program or 'docker, podman or buildah'} first.")
    engine = Buildah() if program == "buildah" else Docker(program)
    engine.build()
    try:
        async with Loopback(lambda: datetime.now(UTC)).serving() as discord:
            await smoke_test(engine, discord)
    finally:
        engine.remove_containers()


if __name__ == "__main__":
    asyncio.run(main())
