"""The Discord client: hands each event to the code that answers it, and shuts down cleanly."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.config import Settings
from bot.features.context import App
from bot.features.routes import for_message
from bot.gateway import interactions, messages, slash
from bot.gateway.chores import Chores
from bot.gateway.errands import Errands
from bot.gateway.pacing import PacedConnector, Pacer
from bot.gateway.sending import UNCERTAIN
from bot.storage.connection import Unavailable

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, read_message_history=True
)
# Past this many unsent replies Discord is the bottleneck, and even "busy" could not be sent.
_MOST_IN_FLIGHT = 2_000
_SECONDS_TO_FINISH = 20


class Make10Client(discord.AutoShardedClient):
    def __init__(self, app: App, settings: Settings) -> None:
        self.app = app
        self._shards = settings.shards
        pacer = Pacer(settings.requests_per_second * self._shards.share)
        sharding: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=app.reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            activity=discord.CustomActivity("/help · /daily"),
            connector=PacedConnector(pacer),
            **sharding,
        )
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
        )
        slash.add_commands(self.tree, self._run_command)
        self._errands = Errands(pacer, app.now)
        self.chores = Chores(app, self, self._shards, self._errands)
        self._answering: set[asyncio.Task[Any]] = set()
        self._finishing = False

    async def setup_hook(self) -> None:
        await self.chores.deal_ahead()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server: %s", invite)
        if self._shards.own(None):  # One process is enough.
            await self.tree.set_translator(slash.CatalogueTranslator())
            try:
                await self.tree.sync()
            except (discord.HTTPException, *UNCERTAIN) as error:
                log.warning("Could not update the slash commands: %s", error)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers.", self.user, len(self.guilds))
        if not self._finishing:
            self.chores.start()
            with suppress(Unavailable):
                await self.app.db.refresh()  # The process that this one replaces may have written since.

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(Unavailable):  # A chore clears up what is missed here.
            await self.app.db.servers.forget(guild.id)

    async def on_message(self, message: discord.Message) -> None:
        if self.user and (request := messages.request_in(self.app, message, self.user.id)):
            await self._tracked(messages.answer_message(self.app, self, message, request))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if request := interactions.request_in(interaction):
            await self._tracked(interactions.Exchange(self.app, interaction).answer(request))

    async def _run_command(
        self,
        interaction: discord.Interaction,
        command: str,
        *,
        private: bool = False,
        target: discord.Message | None = None,
    ) -> None:
        request = for_message(self.app, interaction.channel_id or 0, command, addressed=True)
        assert request
        await self._tracked(
            interactions.Exchange(self.app, interaction, private=private, target=target).answer(request)
        )

    async def _tracked(self, answering: Coroutine[Any, Any, None]) -> None:
        task = asyncio.current_task()
        if not task or self._finishing or len(self._answering) >= _MOST_IN_FLIGHT:
            answering.close()
            return
        self._answering.add(task)
        try:
            await answering
        finally:
            self._answering.remove(task)

    async def finish(self) -> None:
        """Takes no new work, and waits for what is in flight."""
        self._finishing = True
        self.chores.stop()
        if in_flight := [*self._answering, *self._errands.running.values()]:
            await asyncio.wait(in_flight, timeout=_SECONDS_TO_FINISH)
