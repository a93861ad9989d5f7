"""What Discord knows about where a message is: who is calling, what the bot may do, which language."""

import re
from contextlib import suppress
from functools import partial

import discord

from bot.commands.setup import NEEDED_TO_POST, WANTED_TO_POST
from bot.core.app import App, Caller, Channel, Quote
from bot.storage.connection import Unavailable
from bot.ui.messages import language_of

_JAPANESE = re.compile("[ぁ-ヿ一-鿿！-～]")


def permissions_in(channel: object) -> discord.Permissions:
    """The bot's permissions by its cache, so that a request that must fail is never sent."""
    if isinstance(channel, discord.Thread) and channel.parent:
        permissions = channel.permissions_for(channel.guild.me)
        permissions.send_messages = permissions.send_messages_in_threads
        return permissions
    if isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(channel.guild.me)
    return discord.Permissions(**dict.fromkeys(NEEDED_TO_POST + WANTED_TO_POST, True))


def server_language(app: App, guild: discord.Guild) -> str:
    return app.db.servers.get(guild.id).language or language_of(guild.preferred_locale.value)


def current_language(app: App, caller: Caller) -> str:
    """The language of a public reply, which the command itself may just have changed."""
    return app.db.servers.get(caller.guild_id or 0).language or caller.language


async def _message_language(app: App, client: discord.Client, message: discord.Message) -> str:
    """A DM carries no locale, so it goes by how it is written, then by where its author last played."""
    if message.guild:
        return server_language(app, message.guild)
    if _JAPANESE.search(message.content):
        return "ja"
    with suppress(Unavailable):
        if home := client.get_guild((await app.db.players.get(message.author.id)).home_guild_id or 0):
            return server_language(app, home)
    return "en"


async def message_caller(app: App, client: discord.Client, message: discord.Message) -> Caller:
    guild, author = message.guild, message.author
    return Caller(
        author.id,
        message.channel.id,
        guild.id if guild else None,
        await _message_language(app, client, message),
        in_dm=not guild,
        can_whisper=not guild,
        manages_server=isinstance(author, discord.Member) and author.guild_permissions.manage_guild,
        event_id=message.id,
        quote=partial(_replied_quote, message),
        find_channel=partial(_find_channel, guild),
    )


def interaction_caller(app: App, interaction: discord.Interaction, target: discord.Message | None) -> Caller:
    # Installed to a user's account, the app is also called in servers that the bot has not joined.
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    return Caller(
        interaction.user.id,
        interaction.channel_id or 0,
        guild.id if guild else None,
        server_language(app, guild) if guild else language_of(interaction.locale.value),
        in_dm=interaction.context.dm_channel,
        can_whisper=True,
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        event_id=interaction.id,
        quote=partial(_quote, target, may_fetch=bool(guild) or interaction.context.dm_channel),
        find_channel=partial(_find_channel, guild),
    )


def _find_channel(guild: discord.Guild | None, named: str) -> Channel | None:
    for channel in guild.text_channels if guild else ():
        if named in (channel.mention, f"#{channel.name}"):
            granted = permissions_in(channel)
            return Channel(channel.id, tuple(p for p in NEEDED_TO_POST + WANTED_TO_POST if not getattr(granted, p)))
    return None


async def _replied_quote(message: discord.Message) -> Quote | None:
    return await _quote(await _replied_to(message, may_fetch=True), may_fetch=True)


async def _quote(message: discord.Message | None, *, may_fetch: bool) -> Quote | None:
    if not message:
        return None
    parent = await _replied_to(message, may_fetch=may_fetch)
    return Quote(message.author.id, message.content, parent.content if parent else "")


async def _replied_to(message: discord.Message, *, may_fetch: bool) -> discord.Message | None:
    reference = message.reference
    if not reference or not reference.message_id or reference.type is not discord.MessageReferenceType.reply:
        return None
    if isinstance(reference.resolved, discord.Message):
        return reference.resolved
    if may_fetch and not reference.resolved and permissions_in(message.channel).read_message_history:
        with suppress(discord.HTTPException):
            return await message.channel.fetch_message(reference.message_id)
    return None
