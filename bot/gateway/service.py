"""Implements `make10 run`: connects, serves until it is told to stop, and explains a failure to start."""

import asyncio
import gc
import logging
import signal
from contextlib import AsyncExitStack, closing

import discord

from bot.config import Settings
from bot.core.app import App, system_clock
from bot.core.cooldown import Cooldown
from bot.errors import StartupError
from bot.gateway.client import Make10Client
from bot.gateway.sending import TRANSIENT_ERRORS
from bot.storage.backend.connection import Unavailable
from bot.storage.database import open_database
from bot.workers import Workers

log = logging.getLogger(__name__)

_PORTAL = "https://discord.com/developers/applications"
_WRONG_TOKEN = f"Discord refused DISCORD_TOKEN. Make a new one at {_PORTAL}, under Bot, Reset Token."
_WRONG_SHARDS = "Discord refused SHARD_COUNT. Raise it, or leave it and SHARD_IDS unset to take Discord's advice."
_CLOSE_CODES = {4004: _WRONG_TOKEN, 4010: _WRONG_SHARDS, 4011: _WRONG_SHARDS}


async def serve(settings: Settings) -> None:
    if not settings.token:
        raise StartupError(f"DISCORD_TOKEN is not set. Get one at {_PORTAL} and put it in .env.")
    if not settings.token.isascii() or not settings.token.isprintable():
        raise StartupError(_WRONG_TOKEN)
    # The bot does not use voice, so hide the warning that the voice libraries are missing.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
    stopping = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in signal.SIGTERM, signal.SIGINT:  # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stopping.set))
    with closing(Workers(settings.search_workers)) as workers:
        workers.quick.warm_up()
        workers.heavy.warm_up()
        async with open_database(settings.database_url.get_secret_value()) as db:
            _tune_garbage_collector()
            app = App(
                db,
                workers,
                system_clock,
                cooldown=Cooldown(),
                privacy_url=settings.privacy_url,
                contact=settings.contact,
            )
            try:
                await _connect(app, settings, stopping)
            except discord.PrivilegedIntentsRequired:
                log.warning(
                    "Slash commands, mentions and DMs work, but ! commands in channels do not. To turn them on, "
                    "enable Message Content Intent at %s, under Bot, and restart.",
                    _PORTAL,
                )
                app.reads_chat = False
                await _connect(app, settings, stopping)


def _tune_garbage_collector() -> None:
    """Makes garbage collection cheaper by freezing start-up's objects, and by collecting less often during bursts."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


async def _connect(app: App, settings: Settings, stopping: asyncio.Event) -> None:
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(Make10Client(app, settings))
        if settings.metrics_port:
            from bot.gateway.health import serving_health  # Most hosts never need its libraries.

            await stack.enter_async_context(serving_health(client, settings.metrics_host, settings.metrics_port))
        running = asyncio.create_task(client.start(settings.token))
        stopped = asyncio.create_task(stopping.wait())
        await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
        await client.finish()
        stopped.cancel()
        if running.cancel():
            return
        try:
            running.result()
        except discord.LoginFailure:
            raise StartupError(_WRONG_TOKEN) from None
        except discord.ConnectionClosed as error:
            raise StartupError(_CLOSE_CODES.get(error.code, f"Discord hung up: {error}")) from None
        except (discord.HTTPException, discord.GatewayNotFound, *TRANSIENT_ERRORS) as error:
            raise StartupError(f"Cannot reach Discord: {error}. Check the network, the clock and any proxy.") from None
        except Unavailable as error:
            raise StartupError(
                f"Cannot write to the database: {error}. Check its disk and this user's rights."
            ) from None
