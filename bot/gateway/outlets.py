"""A channel that the bot speaks in unasked. What it says there passes the guard, like any reply."""

import logging
from hashlib import blake2s

import discord

from bot.core.app import App
from bot.core.games import Venue
from bot.core.guard import guarded_in
from bot.gateway.callers import permissions_in, server_language
from bot.gateway.sending import edit, send
from bot.ui.reply import Reply

log = logging.getLogger(__name__)


class ChannelOutlet:
    def __init__(self, app: App, client: discord.Client, venue: Venue) -> None:
        self._app = app
        self._venue = venue
        self._channel = client.get_partial_messageable(venue.channel_id)
        guild = client.get_guild(venue.guild_id or 0)
        self._granted = permissions_in(guild.get_channel_or_thread(venue.channel_id) if guild else None)
        self._language = server_language(app, guild, venue.language) if guild else venue.language

    async def send(self, reply: Reply, nonce: str) -> int | None:
        if not self._granted.send_messages:
            return None
        reply = await guarded_in(self._app, self._venue, reply)
        try:
            return await send(
                self._channel, self._granted, reply, self._language, blake2s(nonce.encode(), digest_size=12).hexdigest()
            )
        except (discord.Forbidden, discord.NotFound) as error:
            log.warning("Could not speak in channel %s: %s", self._venue.channel_id, error)
            return None

    async def edit(self, message_id: int, reply: Reply) -> bool:
        if not self._granted.view_channel:
            return False
        reply = await guarded_in(self._app, self._venue, reply)
        try:
            await edit(self._channel.get_partial_message(message_id), self._granted, reply, self._language)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            log.info("Could not edit a message in channel %s: %s", self._venue.channel_id, error)
            return False
        return True
