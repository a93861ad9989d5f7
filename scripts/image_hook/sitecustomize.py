"""Points discord.py at the loopback. Python imports this at start, so the image's own command runs unchanged."""

import os

import discord
import yarl

address = f"127.0.0.1:{int(os.environ['LOOPBACK_PORT'])}"
discord.http.Route.BASE = f"http://{address}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
