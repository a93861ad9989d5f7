"""Greets a server that has just added the bot."""

from datetime import timedelta
from functools import partial

import discord

from bot import routing
from bot.core.app import App
from bot.gateway.callers import permissions_in, server_language
from bot.gateway.sending import deliver_or_explain, send
from bot.reading.words import language_typed_in

_STILL_NEW = timedelta(days=1)


def is_new(app: App, guild: discord.Guild) -> bool:
    """Discord sends no event for a server that added the bot while it was offline."""
    return bool(guild.me and guild.me.joined_at and abs(app.now() - guild.me.joined_at) < _STILL_NEW)


async def welcome(app: App, guild: discord.Guild) -> None:
    """Posts the welcome card, unless the server has had it or has already used the bot."""
    if not (channel := _find_channel(guild)) or not await app.db.servers.add(guild.id):
        return
    # Most servers report English whatever they speak, so their names are the only clue.
    language = server_language(app, guild, language_typed_in(f"{guild.name} {channel.name}", by_letters=True))
    deliver = partial(send, channel, permissions_in(channel), language=language, nonce=str(guild.id))
    await deliver_or_explain(deliver, routing.welcome_card(), f"the invitation to server {guild.id}")


def _find_channel(guild: discord.Guild) -> discord.TextChannel | None:
    public = (one for one in guild.text_channels if one.permissions_for(guild.default_role).send_messages)
    return next((one for one in [guild.system_channel, *public] if one and permissions_in(one).send_messages), None)
