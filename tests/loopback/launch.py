"""Runs `make10 run`, or a bare echo bot, with discord.py's two addresses set to the loopback."""

import os
import sys
from pathlib import Path


def point_at_the_loopback():
    import discord
    import yarl

    address = f"127.0.0.1:{int(os.environ['LOOPBACK_PORT'])}"
    http, ws = ("https", "wss") if os.environ.get("LOOPBACK_TLS") else ("http", "ws")
    discord.http.Route.BASE = f"{http}://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{ws}://{address}/gateway")


class GatewayImportHook:
    """aiohttp sets TLS up as it is imported, so discord.py is imported no sooner than in a real run."""

    def find_spec(self, name, path, target=None):
        if name == "bot.gateway":
            from bot.core import app
            from tests.loopback.clock import SharedClock

            app.system_clock = SharedClock(Path(os.environ["LOOPBACK_CLOCK"]))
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
        echo()
    else:
        sys.meta_path.insert(0, GatewayImportHook())
        from bot import cli

        cli.main()


if __name__ == "__main__":
    main()
