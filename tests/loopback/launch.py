"""Runs `make10 run`, or a bare echo bot, with discord.py's two addresses set to the loopback.

`run` is the bot as a host starts it. `forks` starts it many times over, and without its idle waits.
"""

import os
import sys
from functools import cache
from pathlib import Path

POLL_SPEED_UP = 25


def point_at_the_loopback():
    import discord
    import yarl

    address = f"127.0.0.1:{int(os.environ['LOOPBACK_PORT'])}"
    http, ws = ("https", "wss") if os.environ.get("LOOPBACK_TLS") else ("http", "ws")
    discord.http.Route.BASE = f"{http}://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{ws}://{address}/gateway")


@cache
def shared_clock():
    from tests.loopback.clock import SharedClock

    return SharedClock(Path(os.environ["LOOPBACK_CLOCK"]))


class GatewayImportHook:
    """aiohttp sets TLS up as it is imported, so discord.py is imported no sooner than in a real run."""

    def find_spec(self, name, path, target=None):
        if name == "bot.gateway":
            from bot.core import app

            app.system_clock = shared_clock()
            point_at_the_loopback()


def shorten_waits():
    from discord.ext import tasks
    from discord.state import ConnectionState

    def quicker_loop(*, seconds, loop=tasks.loop, **options):
        """Slower loops keep their pace, so that no heartbeat comes in the middle of a test."""
        return loop(seconds=seconds / POLL_SPEED_UP if seconds < 60 else seconds, **options)

    def wait_for_more_servers(state):
        """discord.py waits two seconds for another, even when all have come."""
        return 30 if any(guild.unavailable for guild in getattr(state, "guilds", ())) else 0.01

    tasks.loop = quicker_loop
    ConnectionState.guild_ready_timeout = property(wait_for_more_servers, lambda state, seconds: None)


def import_then_fork():
    """Returns in each new bot."""
    import gc
    from importlib import import_module

    from bot.core import app
    from tests.loopback.forks import serve_forks

    app.system_clock = lambda: shared_clock()()  # Each bot's clock is known only after the fork.
    for module in "bot.cli.entry", "bot.gateway.service", "aiosqlite", "uvloop":
        import_module(module)
    shorten_waits()
    gc.freeze()  # A collection in a new bot would otherwise copy every page.
    serve_forks()
    os.environ["LOOPBACK_FULL_PRIORITY"] = "1"
    sys.argv[1] = "run"
    point_at_the_loopback()


def echo():
    import discord

    point_at_the_loopback()
    client = discord.Client(intents=discord.Intents(guilds=True, messages=True, message_content=True))

    @client.event
    async def on_message(message):
        await message.channel.send(message.content, nonce=message.id)

    client.run(os.environ["DISCORD_TOKEN"])


def main():
    if sys.argv[1] == "echo":
        return echo()
    if sys.argv[1] == "forks":
        import_then_fork()
    else:
        sys.meta_path.insert(0, GatewayImportHook())
    from bot.cli import entry

    return entry.main()


if __name__ == "__main__":
    main()
elif "LOOPBACK_FULL_PRIORITY" in os.environ:
    # Each worker imports this module again. At low priority, other tests could starve a search past its deadline.
    os.nice = lambda increment: 0
