"""Polls for the bot's scheduled work. Every timer is stored in the database, so a restart loses none."""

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
from bot.core.games import GAMES, Chore, Venue, channel_games, posted_games
from bot.gateway.background import Background
from bot.gateway.outlets import ChannelOutlet
from bot.shards import Shards
from bot.storage import receipts
from bot.storage.backend.connection import Unavailable

log = logging.getLogger(__name__)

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
        self._commands_are_synced = not shards.serves(None)  # Only the process with shard 0 syncs them.
        self.last_heartbeat = app.now()
        self.loops: list[asyncio.Task[None]] = []
        self._pausing: set[asyncio.Task[Any] | None] = set()
        self._is_stopping = False

    def start(self) -> None:
        schedule = [
            (5, self._post),
            (5, self.advance_games),
            (15, self._edit),
            (60, self._record_heartbeat),
            (60, self._sync_commands),
            (3600, self._tidy),
        ]
        self.loops = self.loops or [asyncio.create_task(self._repeat(*task)) for task in schedule]

    def stop(self) -> None:
        """A loop that is at work is left to finish its turn, since cancelling a query can break its connection."""
        self._is_stopping = True
        for loop in self.loops:
            if loop in self._pausing:
                loop.cancel()

    async def _post(self) -> None:
        await self._app.save_time()
        for game in posted_games():
            for chore in await game.posts_due(self._app):
                if not self._shards.serves(chore.venue.guild_id):
                    continue
                outlet = self._outlet(chore.venue)
                if not outlet.is_known:
                    self._background.hold(chore.key, chore.what, "its channel is gone or out of reach")
                elif not outlet.granted.send_messages:
                    self._background.hold(chore.key, chore.what, "no View Channel or Send Messages permission")
                else:
                    await self._start(chore)

    async def _edit(self) -> None:
        for game in posted_games():
            for chore in await game.edits_due(self._app):
                outlet = self._outlet(chore.venue)
                if self._shards.serves(chore.venue.guild_id) and outlet.is_known and outlet.granted.view_channel:
                    await self._start(chore)

    async def _start(self, chore: Chore) -> None:
        async def run() -> None:
            if follow_up := await chore.run(self._outlet):
                await self._start(follow_up)

        if not self._is_stopping:
            await self._background.start(chore.key, chore.what, run)

    def _outlet(self, venue: Venue) -> ChannelOutlet:
        return ChannelOutlet(self._app, self._client, venue)

    async def prepare_games(self) -> None:
        for game in posted_games():
            await game.prepare(self._app)

    async def _record_heartbeat(self) -> None:
        """Records which shards are connected, so that an outage can be told apart from a day that a player missed."""
        if connected := [shard for shard in self._client.shards.values() if not shard.is_closed()]:
            shard_ids, shard_count = [shard.id for shard in connected], connected[0].shard_count or 1
            started_at = self._app.now()
            await self._app.db.uptime.record_heartbeat(shard_ids, shard_count, self._app.steady_now())
            self.last_heartbeat = started_at
        await self.prepare_games()

    async def _sync_commands(self) -> None:
        async def sync() -> None:
            await self._tree.sync()
            self._commands_are_synced = True

        if not self._commands_are_synced:
            await self._background.start("sync", "update the slash commands", sync)

    async def advance_games(self, channel_id: int | None = None) -> None:
        for game in channel_games():
            for venue in game.due(self._app, channel_id):
                if self._shards.serves(venue.guild_id):
                    advance = partial(game.advance, self._app, venue, self._outlet(venue))
                    what = f"run a game in channel {venue.channel_id}"
                    await self._background.start((game, venue), what, advance, is_urgent=True)

    async def _tidy(self) -> None:
        self._background.tidy()
        db = self._app.db
        for game in GAMES:
            await game.tidy(self._app)
        await receipts.forget_before(db.connections, self._app.now() - _RECEIPTS_KEPT)
        # If the bot were started with another bot's token, every server would look as if it had removed the bot.
        if self._client.is_ready() and await db.servers.claim_for_application(self._client.application_id or 0):
            for guild_id in await db.servers.ids():
                if self._shards.serves(guild_id) and not self._client.get_guild(guild_id):
                    await db.servers.forget(guild_id)

    async def _repeat(self, seconds: int, task: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await task()
            except Unavailable as error:
                log.warning("The database is unavailable: %s", error)
            except Exception:  # An uncaught error would end this loop permanently.
                log.exception("A scheduled task failed")
            if self._is_stopping:
                return
            is_fast = task == self.advance_games and any(game.is_busy(self._app) for game in channel_games())
            self._pausing.add(asyncio.current_task())
            await _pause(1 if is_fast else seconds)
            self._pausing.remove(asyncio.current_task())


async def _pause(seconds: int) -> None:
    """Sleeps by running a discord.py loop once.

    The SimCord test library waits only for such loops, and a repeating loop stalls when the clock is put back.
    """

    async def nothing() -> None:
        pass

    await tasks.loop(seconds=seconds, count=1)(nothing).start()
