"""What the bot does unasked. Every timer lives in the database, so a restart loses none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any

import discord
from discord.app_commands import CommandTree
from discord.ext import tasks

from bot.core.app import App
from bot.games.daily import deals
from bot.gateway.background import Background
from bot.gateway.outlets import ChannelOutlet
from bot.gateway.posting import Poster
from bot.shards import Shards
from bot.storage import receipts
from bot.storage.connection import Unavailable

log = logging.getLogger(__name__)

_POSTS_KEPT = timedelta(days=7)
_HANDS_KEPT = timedelta(days=3)
_RECEIPTS_KEPT = timedelta(minutes=15)


class Schedule:
    def __init__(
        self,
        app: App,
        client: discord.AutoShardedClient,
        tree: CommandTree[Any],
        shards: Shards,
        background: Background,
    ) -> None:
        self._app = app
        self._client = client
        self._shards = shards
        self._background = background
        self._tree = tree
        self._commands_are_synced = not shards.own(None)  # One process is enough.
        self.last_beat = app.now()
        self._poster = Poster(app, client, shards, background)
        self._loops: list[asyncio.Task[None]] = []

    def start(self) -> None:
        schedule = [
            (5, self._post),
            (5, self.advance_games),
            (15, self._poster.edit_stale),
            (60, self._beat),
            (60, self._sync_commands),
            (3600, self._tidy),
        ]
        self._loops = self._loops or [asyncio.create_task(self._every(*task)) for task in schedule]

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def _post(self) -> None:
        await self._app.keep_time()
        await self._poster.send_due()

    async def _beat(self) -> None:
        """Only a shard that is connected is up, as far as a player can tell."""
        if connected := [shard for shard in self._client.shards.values() if not shard.is_closed()]:
            shard_ids, shard_count = [shard.id for shard in connected], connected[0].shard_count or 1
            await self._app.db.uptime.beat(shard_ids, shard_count, self._app.steady_now())
            self.last_beat = self._app.now()
        await deals.deal_ahead(self._app)

    async def _sync_commands(self) -> None:
        async def sync() -> None:
            await self._tree.sync()
            self._commands_are_synced = True

        if not self._commands_are_synced:
            await self._background.start("sync", "update the slash commands", sync)

    async def advance_games(self, channel_id: int | None = None) -> None:
        for game in self._app.catalogue.games:
            for venue in game.due(self._app, channel_id):
                if self._shards.own(venue.guild_id):
                    advance = partial(game.advance, self._app, venue, ChannelOutlet(self._app, self._client, venue))
                    what = f"run a game in channel {venue.channel_id}"
                    await self._background.start((game, venue), what, advance, is_urgent=True)

    async def _tidy(self) -> None:
        self._background.tidy()
        db = self._app.db
        await db.posts.forget_before((self._app.now() - _POSTS_KEPT).date())
        await db.rounds.forget_seen_before(self._app.now() - _HANDS_KEPT)
        await receipts.forget_before(db.connections, self._app.now() - _RECEIPTS_KEPT)
        # Started with another bot's token, every server would look as if it had removed this one.
        if self._client.is_ready() and await db.servers.belong_to(self._client.application_id or 0):
            for guild_id in await db.servers.ids():
                if self._shards.own(guild_id) and not self._client.get_guild(guild_id):
                    await db.servers.forget(guild_id)

    async def _every(self, seconds: int, task: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await task()
            except Unavailable as error:
                log.warning("The database is unavailable: %s", error)
            except Exception:  # The loop would stop for good.
                log.exception("A scheduled task failed")
            hurries = task == self.advance_games and any(game.is_brisk(self._app) for game in self._app.catalogue.games)
            await _pause(1 if hurries else seconds)


async def _pause(seconds: int) -> None:
    """A lasting loop keeps its times by the wall clock, and stalls when that is put back. SimCord needs a loop."""

    async def nothing() -> None:
        pass

    await tasks.loop(seconds=seconds, count=1)(nothing).start()
