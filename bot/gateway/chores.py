"""What the bot does unasked. Every timer lives in the database, so a restart loses none."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from datetime import timedelta
from functools import partial
from typing import Any

import discord
from discord.app_commands import CommandTree
from discord.ext import tasks

from bot.features import deals, rounds
from bot.features.context import App
from bot.gateway.errands import Errands
from bot.gateway.places import permissions_in, server_language
from bot.gateway.posting import Poster
from bot.gateway.sending import send
from bot.shards import Shards
from bot.storage.connection import Unavailable
from bot.storage.rounds import Round

log = logging.getLogger(__name__)

_POSTS_KEPT = timedelta(days=7)


class Chores:
    def __init__(
        self, app: App, client: discord.AutoShardedClient, tree: CommandTree[Any], shards: Shards, errands: Errands
    ) -> None:
        self._app = app
        self._client = client
        self._shards = shards
        self._errands = errands
        self._tree = tree
        self._commands_are_synced = not shards.own(None)  # One process is enough.
        self.last_beat = app.now()
        poster = Poster(app, client, shards, errands)
        self._loops = [
            _every(5, poster.send_due),
            _every(5, self._end_rounds),
            _every(15, poster.edit_stale),
            _every(60, self._beat),
            _every(60, self._sync_commands),
            _every(3600, self._tidy),
        ]

    def start(self) -> None:
        for loop in self._loops:
            if not loop.is_running():
                loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def deal_ahead(self) -> None:
        for day in deals.dates_in_sight(self._app):
            await deals.deal(self._app, day)

    async def _beat(self) -> None:
        """Only a shard that is connected is up, as far as a player can tell."""
        if connected := [number for number, shard in self._client.shards.items() if not shard.is_closed()]:
            await self._app.db.uptime.beat(connected, self._client.shard_count, self._app.now())
            self.last_beat = self._app.now()
        await self.deal_ahead()

    async def _sync_commands(self) -> None:
        async def sync() -> None:
            await self._tree.sync()
            self._commands_are_synced = True

        if not self._commands_are_synced:
            await self._errands.start("sync", "update the slash commands", sync)

    async def _end_rounds(self) -> None:
        for round_ in self._app.db.rounds.expired(self._app.now()):
            if self._shards.own(round_.guild_id):
                what = f"end the round in channel {round_.channel_id}"
                await self._errands.start(round_, what, partial(self._end_round, round_))

    async def _end_round(self, round_: Round) -> None:
        guild = self._client.get_guild(round_.guild_id or 0)
        granted = permissions_in(guild.get_channel_or_thread(round_.channel_id) if guild else None)
        if await self._app.db.rounds.is_stored(round_) and granted.send_messages:
            channel = self._client.get_partial_messageable(round_.channel_id)
            nonce = f"{round_.channel_id:x}-{int(round_.ends_at.timestamp()):x}"
            language = server_language(self._app, guild) if guild else round_.language
            try:
                await send(channel, granted, await rounds.ending(self._app, round_), language, nonce)
            except discord.HTTPException as error:
                if error.status >= 500:
                    raise
                log.warning("Could not announce the end of a round in channel %s: %s", round_.channel_id, error)
        await self._app.db.rounds.end(round_)

    async def _tidy(self) -> None:
        self._errands.tidy()
        db = self._app.db
        await db.posts.forget_before((self._app.now() - _POSTS_KEPT).date())
        # Started with another bot's token, every server would look as if it had removed this one.
        if self._client.is_ready() and await db.servers.belong_to(self._client.application_id or 0):
            for guild_id in await db.servers.ids():
                if self._shards.own(guild_id) and not self._client.get_guild(guild_id):
                    await db.servers.forget(guild_id)


def _every(seconds: int, chore: Callable[[], Awaitable[None]]) -> "tasks.Loop[Callable[[], Coroutine[Any, Any, None]]]":
    async def attempt() -> None:
        try:
            await chore()
        except Unavailable as error:
            log.warning("The database is unavailable: %s", error)
        except Exception:  # The loop would stop for good.
            log.exception("A chore failed")

    return tasks.loop(seconds=seconds)(attempt)
