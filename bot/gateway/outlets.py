"""Sends a game's own messages to a Discord channel. These pass through the spoiler guard, like any reply."""

import logging
from datetime import datetime
from hashlib import blake2s

import discord

from bot.answers.guard import guard_post
from bot.core.app import App
from bot.core.games import ChannelRefused, ChannelUnavailable, Venue
from bot.gateway.callers import look_up_names, permissions_in, permissions_in_threads_of, server_language
from bot.gateway.removing import may_remove, try_to_remove
from bot.gateway.rendering import button_ids
from bot.gateway.sending import TRANSIENT_ERRORS, edit, send
from bot.ui.reply import Removal, Reply

log = logging.getLogger(__name__)

_LONGEST_NONCE = 25
_UNKNOWN_GUILD = 10004


class ChannelOutlet:
    def __init__(self, app: App, client: discord.Client, venue: Venue) -> None:
        self._app = app
        self._client = client
        self._venue = venue
        self._channel = client.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)
        guild = client.get_guild(venue.guild_id or 0)
        self._language = server_language(app, guild, venue.language) if guild else venue.language
        known = guild.get_channel_or_thread(venue.channel_id) if guild else None
        # Discord hides an idle thread, and a message to it brings it back.
        parent = guild.get_channel(venue.parent_id or 0) if guild and not known else None
        self.is_known = bool(known or parent)
        self.granted = permissions_in_threads_of(parent) if parent else permissions_in(known)
        self.can_remove = may_remove(app, venue.guild_id, self.granted)

    async def send(self, reply: Reply, nonce: str) -> int:
        if not self.granted.send_messages:
            raise ChannelRefused("no View Channel or Send Messages permission")
        if len(nonce) > _LONGEST_NONCE:
            nonce = blake2s(nonce.encode(), digest_size=_LONGEST_NONCE // 2).hexdigest()
        reply = await guard_post(self._app, self._venue, reply)
        try:
            return await send(self._channel, self.granted, reply, self._language, nonce)
        except TRANSIENT_ERRORS as error:
            raise ChannelUnavailable(repr(error)) from error
        except discord.HTTPException as error:
            log.warning("Could not speak in channel %s: %s", self._venue.channel_id, error)
            await self._forget_server_if_removed()
            raise ChannelRefused(str(error)) from error

    async def edit(self, message_id: int, reply: Reply) -> bool:
        if not self.granted.view_channel:
            raise ChannelRefused("no View Channel permission")
        reply = await guard_post(self._app, self._venue, reply)
        try:
            await edit(self._channel.get_partial_message(message_id), self.granted, reply, self._language)
        except discord.NotFound:
            return False
        except TRANSIENT_ERRORS as error:
            raise ChannelUnavailable(repr(error)) from error
        except discord.HTTPException as error:
            raise ChannelRefused(str(error)) from error
        return True

    async def remove(self, channel_id: int, message_id: int) -> Removal:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        return (
            await try_to_remove(self._app, self._venue.guild_id, message.delete) if self.can_remove else Removal.REFUSED
        )

    async def find(self, button_id: str, after: datetime) -> int | None:
        if not self.is_known:
            return None  # The channel is gone, and so is any message that was sent to it.
        if not self.granted.read_message_history:
            raise ChannelRefused("no Read Message History permission")
        try:
            async for message in self._channel.history(limit=None, after=after):
                is_unasked = not message.reference and not message.interaction_metadata
                if message.author == self._client.user and is_unasked and button_id in button_ids(message.components):
                    return message.id
        except discord.Forbidden as error:
            raise ChannelRefused(str(error)) from error
        return None

    async def look_up_names(self, user_ids: list[int]) -> dict[int, str] | None:
        return await look_up_names(self._app, self._client.get_guild(self._venue.guild_id or 0), user_ids)

    async def _forget_server_if_removed(self) -> None:
        """Forgets a server that has removed the bot. discord.py misses a removal that happens while disconnected."""
        if not (guild_id := self._venue.guild_id):
            return
        try:
            await self._client.fetch_guild(guild_id, with_counts=False)
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_GUILD:
                await self._app.db.servers.forget(guild_id)
