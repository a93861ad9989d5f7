"""Deletes the messages that give an answer away."""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

import discord

from bot.core.app import App
from bot.gateway.sending import TRANSIENT_ERRORS
from bot.ui.reply import Removal

log = logging.getLogger(__name__)

_NEEDS_TWO_FACTORS = 60003
_REFUSAL_KEPT = timedelta(hours=1)


def may_remove(app: App, guild_id: int | None, granted: discord.Permissions) -> bool:
    """A server can refuse deletes although the bot has the permission. Its cards must then not promise any."""
    refused_at = app.memory.get((may_remove, guild_id))
    return granted.manage_messages and not (refused_at and abs(app.now() - refused_at) < _REFUSAL_KEPT)


async def try_to_remove(app: App, guild_id: int | None, delete: Callable[[], Awaitable[object]]) -> Removal:
    try:
        await delete()
    except discord.NotFound:
        pass
    except TRANSIENT_ERRORS as error:
        log.warning("Could not remove an answer in server %s: %r", guild_id, error)
        return Removal.FAILED
    except discord.HTTPException as error:
        remedy = ""
        if error.code == _NEEDS_TWO_FACTORS:
            app.memory[may_remove, guild_id] = app.now()
            remedy = " That server requires the bot's owner to turn on two-factor authentication."
        log.warning("Could not remove an answer in server %s: %s.%s", guild_id, error, remedy)
        return Removal.REFUSED
    return Removal.DONE


async def remove_all(app: App, messages: list[discord.Message]) -> Removal:
    """The messages are in one channel. Discord deletes up to 100 in one request."""
    channel = messages[0].channel
    if isinstance(channel, discord.DMChannel | discord.GroupChannel | discord.PartialMessageable):
        return Removal.REFUSED
    for some in discord.utils.as_chunks(dict.fromkeys(messages), 100):
        removal = await try_to_remove(app, channel.guild.id, partial(channel.delete_messages, some))
        if removal is not Removal.DONE:
            return removal
    return Removal.DONE
