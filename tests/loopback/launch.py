"""Runs `make10 run`, or a bare echo bot, with discord.py's two addresses set to the loopback."""

import os
import sys
from pathlib import Path


def main():
    import discord
    import yarl

    address = f"127.0.0.1:{int(os.environ['LOOPBACK_PORT'])}"
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    if sys.argv[1] == "echo":
        client = discord.Client(intents=discord.Intents(guilds=True, messages=True, message_content=True))

        @client.event
        async def on_message(message):
            await message.channel.send(message.content, nonce=message.id)

        client.run(os.environ["DISCORD_TOKEN"])
    else:
        from bot import cli
        from bot.gateway import service
        from tests.loopback.clock import SharedClock

        service.system_clock = SharedClock(Path(os.environ["LOOPBACK_CLOCK"]))
        cli.main()


if __name__ == "__main__":
    main()
