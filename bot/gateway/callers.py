"""Builds a Caller from a Discord message or interaction: who sent it, the bot's permissions, and the language."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.core.app import App
from bot.core.caller import NEEDED_TO_POST, WANTED_TO_POST, Caller, Channel, Quote
from bot.core.cooldown import Pace
from bot.gateway.removing import may_remove
from bot.gateway.rendering import button_ids, text_of
from bot.gateway.sending import TRANSIENT_ERRORS
from bot.reading.words import language_typed_in
from bot.storage.backend.connection import Unavailable
from bot.ui.messages import language_of

_DM_PERMISSIONS = discord.Permissions(**dict.fromkeys((*NEEDED_TO_POST, "attach_files", "read_message_history"), True))


def permissions_in(channel: object) -> discord.Permissions:
    """Returns the bot's permissions from the cache, so that the bot can avoid requests that would be refused."""
    if isinstance(channel, discord.Thread) and channel.parent:
        permissions = channel.permissions_for(channel.guild.me)
        is_open = not channel.locked or permissions.manage_threads
        permissions.send_messages = permissions.send_messages_in_threads and is_open
        return permissions
    if isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(channel.guild.me)
    return _DM_PERMISSIONS


def permissions_in_threads_of(parent: discord.abc.GuildChannel) -> discord.Permissions:
    """Returns the bot's permissions for a thread that is not in the cache.

    A text channel's own `permissions_for` drops Attach Files where Send Messages is denied, but its threads keep it.
    """
    permissions = discord.abc.GuildChannel.permissions_for(parent, parent.guild.me)
    permissions.send_messages = permissions.view_channel and permissions.send_messages_in_threads
    return permissions


def _author_permissions(message: discord.Message) -> discord.Permissions:
    """Returns the author's permissions in the channel, as a slash command would. A thread uses its parent's."""
    if not isinstance(message.author, discord.Member):
        return discord.Permissions.none()
    channel = message.channel.parent if isinstance(message.channel, discord.Thread) else message.channel
    if isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(message.author)
    return message.author.guild_permissions


def server_language(app: App, guild: discord.Guild, otherwise: str = "en") -> str:
    """Returns the language chosen with `setup`, or else the server's Discord language.

    Only a Community server can choose its Discord language. Any other reports English, so `otherwise` is used.
    """
    if chosen := app.db.servers.get(guild.id).language:
        return chosen
    language = language_of(guild.preferred_locale.value)
    return language if language != "en" or "COMMUNITY" in guild.features else otherwise


def current_language(app: App, caller: Caller) -> str:
    """Returns the language for a public reply. The setting is read again, as the command may have changed it."""
    return app.db.servers.get(caller.guild_id or 0).language or caller.language


async def _message_language(app: App, client: discord.Client, message: discord.Message) -> str:
    """Chooses a language for a message, which has no locale.

    The server's language comes first, then the script that the message is written in, and in a DM the language of the
    server where its author last played.
    """
    written = language_typed_in(message.content)
    if message.guild:
        return server_language(app, message.guild, written)
    with suppress(Unavailable):
        if written == "en" and (home := (await app.db.players.get(message.author.id)).home_guild_id):
            guild = client.get_guild(home)
            return server_language(app, guild) if guild else app.db.servers.get(home).language or written
    return written


def prefix_in(app: App, guild: discord.Guild | None, channel: object) -> str | None:
    if not guild:
        return "!"
    server = app.db.servers.get(guild.id)
    if server.only_in and not {getattr(channel, "id", None), parent_id_of(channel)}.intersection(server.only_in):
        return None
    return server.prefix if server.prefix and app.reads_chat else None


def parent_id_of(channel: object) -> int | None:
    return channel.parent_id if isinstance(channel, discord.Thread) else None


async def message_caller(
    app: App, client: discord.Client, message: discord.Message, text: str, event_id: int, granted: discord.Permissions
) -> Caller:
    guild, author = message.guild, message.author
    permissions = _author_permissions(message)
    return Caller(
        author.id,
        message.channel.id,
        guild.id if guild else None,
        await _message_language(app, client, message),
        text,
        prefix_in(app, guild, message.channel),
        author.display_name,
        parent_id_of(message.channel),
        in_dm=not guild,
        can_reply_privately=not guild,
        can_converse=granted.send_messages,
        can_remove=may_remove(app, guild.id if guild else None, granted),
        own_message_id=message.id,
        manages_server=permissions.manage_guild,
        moderates=permissions.manage_messages,
        is_reply=bool(message.reference),
        event_id=event_id,
        quote=partial(_fetch_message_quote, client, message),
        find_channel=partial(_find_channel, guild),
        can_ping=partial(_can_ping, guild),
        look_up_names=partial(look_up_names, app, guild),
    )


def interaction_caller(
    app: App, interaction: discord.Interaction, text: str, target: discord.Message | None = None
) -> Caller:
    # Installed to a user's account, the app is also called in servers that the bot has not joined.
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    language, in_dm = language_of(interaction.locale.value), interaction.context.dm_channel
    channel = guild.get_channel_or_thread(interaction.channel_id or 0) if guild else None
    can_converse = in_dm or bool(channel and permissions_in(channel).send_messages)
    return Caller(
        interaction.user.id,
        interaction.channel_id or 0,
        guild.id if guild else None,
        server_language(app, guild, language) if guild else language,
        text,
        prefix_in(app, guild, channel) if can_converse else None,
        interaction.user.display_name,
        parent_id_of(interaction.channel),
        in_dm=in_dm,
        can_reply_privately=True,
        can_converse=can_converse,
        can_remove=bool(channel and may_remove(app, interaction.guild_id, permissions_in(channel))),
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        moderates=interaction.permissions.manage_messages,
        event_id=interaction.id,
        message_id=interaction.message.id if interaction.message else None,
        button_ids=button_ids(interaction.message.components) if interaction.message else (),
        quote=partial(_fetch_quote, interaction.client, target, may_fetch=bool(guild) or in_dm),
        find_channel=partial(_find_channel, guild),
        can_ping=partial(_can_ping, guild),
        look_up_names=partial(look_up_names, app, guild),
    )


def _find_channel(guild: discord.Guild | None, named: str) -> Channel | None:
    channels: list[discord.TextChannel | discord.Thread] = [*guild.text_channels, *guild.threads] if guild else []
    for channel in channels:
        if named in (channel.mention, f"#{channel.name.lower()}"):
            granted = permissions_in(channel)
            missing = tuple(name for name in NEEDED_TO_POST + WANTED_TO_POST if not getattr(granted, name))
            return Channel(channel.id, missing, parent_id_of(channel))
    return None


def _can_ping(guild: discord.Guild | None, role_id: int, channel_id: int | None) -> bool | None:
    role = guild.get_role(role_id) if guild and role_id != guild.id else None
    if not role:
        return None
    channel = role.guild.get_channel_or_thread(channel_id or 0)
    return (
        role.mentionable or (permissions_in(channel) if channel else role.guild.me.guild_permissions).mention_everyone
    )


async def look_up_names(app: App, guild: discord.Guild | None, user_ids: list[int]) -> dict[int, str] | None:
    """Returns the names of those users who are in the server, or None if Discord cannot be asked now.

    A query by id needs no privileged intent. The gateway allows two requests a second, and this uses at most one.
    """
    if guild and (not app.cooldown or app.cooldown.admit(("shard", guild.shard_id), app.now()) is Pace.GO):
        with suppress(*TRANSIENT_ERRORS):
            async with asyncio.timeout(1):
                found = await guild.query_members(user_ids=user_ids, limit=len(user_ids), cache=False)
                return {member.id: member.display_name for member in found}
    return None


async def _fetch_message_quote(client: discord.Client, message: discord.Message) -> Quote | None:
    quoted = message if message.message_snapshots else await _fetch_replied_to(message, may_fetch=True)
    return await _fetch_quote(client, quoted, may_fetch=True)


async def _fetch_quote(client: discord.Client, message: discord.Message | None, *, may_fetch: bool) -> Quote | None:
    if not message:
        return None
    quote = _to_quote(client, message)
    parent = await _fetch_replied_to(message, may_fetch=may_fetch) if quote.button_ids is None else None
    return quote._replace(parent=_to_quote(client, parent)) if parent else quote


def _to_quote(client: discord.Client, message: discord.Message) -> Quote:
    if message.author == client.user:
        return Quote(message.author.id, text_of(message), button_ids(message.components))
    if message.message_snapshots:
        return Quote(None, message.message_snapshots[0].content)
    return Quote(message.author.id, message.content)


async def _fetch_replied_to(message: discord.Message, *, may_fetch: bool) -> discord.Message | None:
    reference = message.reference
    if not reference or not reference.message_id or reference.type is not discord.MessageReferenceType.reply:
        return None
    if isinstance(reference.resolved, discord.Message):
        return reference.resolved
    if may_fetch and not reference.resolved and permissions_in(message.channel).read_message_history:
        with suppress(discord.HTTPException):
            return await message.channel.fetch_message(reference.message_id)
    return None
