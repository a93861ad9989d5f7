"""Sends a Reply to a channel, and retries after temporary failures."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import aiohttp
import discord

from bot.gateway.rendering import render_message, to_edit_arguments
from bot.storage.backend.connection import Unavailable
from bot.ui.messages import say
from bot.ui.reply import File, Note, Reply, warning

T = TypeVar("T")

log = logging.getLogger(__name__)

_UPLOADS_LIMITED = 400001  # Discord can stop a whole server's uploads, whatever its permissions.
_INVALID_BODY = 50035
# Discord remembers a nonce for only a few minutes, so a send that hung is not repeated.
_RETRY_WITHIN = 30

# After one of these errors, a request may or may not have taken effect.
TRANSIENT_ERRORS = discord.DiscordServerError, aiohttp.ClientError, OSError


def without_files(reply: Reply) -> Reply:
    if not reply.files:
        return reply
    kept = [block for block in reply.blocks if not isinstance(block, File)]
    # A card's text repeats its picture, so a card needs no note about the missing file.
    return replace(reply, blocks=kept if reply.card else [*kept, Note(say("no-attach-files"))])


async def send(
    channel: discord.abc.Messageable,
    granted: discord.Permissions,
    reply: Reply,
    language: str,
    nonce: str,
    answering: discord.Message | None = None,
) -> int:
    """Sends a reply and returns its message's id. Discord drops a repeated nonce, which makes retrying safe."""
    options: dict[str, Any] = {"nonce": nonce}
    if answering and granted.read_message_history:
        options["reference"] = answering.to_reference(fail_if_not_exists=False)

    async def attempt(reply: Reply) -> int:
        message: discord.Message = await channel.send(**render_message(reply, language), **options)
        return message.id

    return await try_with_retry(attempt, reply if granted.attach_files else without_files(reply))


async def edit(message: discord.PartialMessage, granted: discord.Permissions, reply: Reply, language: str) -> None:
    """Replaces a message's whole content. Files are uploaded again, so that those a card refers to always exist."""

    async def attempt(reply: Reply) -> None:
        await message.edit(**to_edit_arguments(render_message(reply, language)))

    await try_with_retry(attempt, reply if granted.attach_files else without_files(reply))


async def try_with_retry(attempt: Callable[[Reply], Awaitable[T]], reply: Reply) -> T:
    """Tries once more after the failures that discord.py does not retry, such as a 503 or a reset."""
    started = time.monotonic()
    try:
        return await attempt(reply)
    except discord.Forbidden as error:
        if error.code != _UPLOADS_LIMITED:
            raise
        return await attempt(without_files(reply))
    except TRANSIENT_ERRORS:
        if time.monotonic() - started > _RETRY_WITHIN:
            raise
        await asyncio.sleep(0.3)
        return await attempt(reply)


async def deliver_or_explain(deliver: Callable[[Reply], Awaitable[int | None]], reply: Reply, what: str) -> None:
    """Delivers a reply, or an apology if the reply is invalid.

    Other failures are only logged. `deliver` returns the id of the new message if that message is public.
    """
    try:
        message_id = await deliver(reply)
    except Exception as error:
        if reply.on_not_sent:
            with suppress(Unavailable):
                await reply.on_not_sent()
        if isinstance(error, (discord.HTTPException, *TRANSIENT_ERRORS)) and getattr(error, "code", 0) != _INVALID_BODY:
            log.warning("Could not answer %s: %s", what, error)
        else:
            log.exception("The reply to %s was faulty", what)
            await deliver(warning(say("unexpected-error")))
    else:
        if message_id and reply.on_sent:
            # Without the message's id, the game later sends a new message instead of editing.
            with suppress(Unavailable):
                await reply.on_sent(message_id)
