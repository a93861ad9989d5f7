"""The Discord client: hands each event to the code that answers it, and shuts down cleanly."""

import asyncio
import logging
import sys
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.config import Settings
from bot.core.app import App
from bot.core.commands import COMMANDS
from bot.gateway import interactions, messages, slash, tls, welcoming
from bot.gateway.background import Background
from bot.gateway.pacing import Pacer, build_pacing_hook
from bot.gateway.schedule import Schedule
from bot.storage.backend.connection import Unavailable

log = logging.getLogger(__name__)

# The invitation leaves out Manage Messages, which a server that requires two-factor authentication treats as elevated.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, read_message_history=True
)
# On Windows, the event loop can watch only 512 sockets. Elsewhere 0 sets no limit.
_MOST_CONNECTIONS = 400 if sys.platform == "win32" else 0
_SECONDS_TO_FINISH = 15, 3


class Make10Client(discord.AutoShardedClient):
    def __init__(self, app: App, settings: Settings) -> None:
        self.app = app
        pacer = Pacer(settings.requests_per_second * settings.shards.share)
        sharding: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=app.reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            activity=discord.CustomActivity("/help · /daily"),
            connector=aiohttp.TCPConnector(limit=_MOST_CONNECTIONS, ssl=tls.client_context()),
            http_trace=build_pacing_hook(pacer),
            **sharding,
        )
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
        )
        self.tree.error(interactions.answer_error)
        slash.add_commands(
            self.tree,
            list(COMMANDS.values()),
            lambda *arguments: self._run_tracked(interactions.answer_command(app, *arguments), arguments[0].channel_id),
        )
        self._background = Background(pacer, app.now)
        self.schedule = Schedule(app, self, self.tree, settings.shards, self._background)
        self._replier = messages.Replier(app, self)
        self._answering: set[asyncio.Task[Any]] = set()
        self._finishing = False

    async def setup_hook(self) -> None:
        await self.schedule.prepare_games()
        invite = partial(discord.utils.oauth_url, self.application_id or 0)
        log.info("Add the bot to a server: %s", invite(permissions=PERMISSIONS))
        self.app.invite_url = invite(permissions=PERMISSIONS | discord.Permissions(manage_messages=True))
        await self.tree.set_translator(slash.CatalogueTranslator())
        # A command may only name the kinds of install that the developer portal allows.
        portal = self.application
        if portal and portal.guild_integration_config and not portal.user_integration_config:
            for command in self.tree.get_commands():
                command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers.", self.user, len(self.guilds))
        if not self._finishing:
            self.schedule.start()
            with suppress(Unavailable):
                await self.app.db.refresh()  # The process that this one replaces may have written since.
            for guild in filter(partial(welcoming.is_new, self.app), self.guilds):
                await self.on_guild_join(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(Unavailable):
            await welcoming.welcome(self.app, guild)

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            with suppress(Unavailable):
                await self.app.db.posts.mark_stale(after.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(Unavailable):  # The schedule clears up what is missed here.
            await self.app.db.servers.forget(guild.id)

    async def on_message(self, message: discord.Message) -> None:
        if not self._finishing:
            await self._run_tracked(self._replier.handle_message(message), message.channel.id)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        if not self._finishing:
            await self._run_tracked(self._replier.handle_edit(edit.message), edit.channel_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._run_tracked(interactions.answer_press(self.app, interaction), interaction.channel_id)

    async def _run_tracked(self, answering: Coroutine[Any, Any, None], channel_id: int | None) -> None:
        task = asyncio.current_task()
        assert task
        self._answering.add(task)
        try:
            await answering
            await self.schedule.advance_games(channel_id or 0)  # Update a card now, not at the next poll.
        finally:
            self._answering.remove(task)

    async def finish(self) -> None:
        """Waits for the requests in flight, and then for any buttons and forms that arrived during that wait."""
        self._finishing = True
        self.schedule.stop()
        for seconds in _SECONDS_TO_FINISH:
            if in_flight := [*self._answering, *self.schedule.loops, *self._background.running.values()]:
                await asyncio.wait(in_flight, timeout=seconds)
        with suppress(Unavailable):
            await self.app.save_time()
