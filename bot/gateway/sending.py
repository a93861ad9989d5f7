"""Turns a Reply into a Discord message, and sends it to a channel."""

import asyncio
import io
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

import aiohttp
import discord

from bot.ui.messages import say, translate
from bot.ui.reply import Button, Reply, warning

T = TypeVar("T")

log = logging.getLogger(__name__)

_PREFIX = "m10"
_UPLOADS_LIMITED = 400001  # Discord can stop a whole server's uploads, whatever its permissions.
_INVALID_BODY = 50035
# Discord remembers a nonce for only a few minutes, so a send that hung is not repeated.
_RETRY_WITHIN = 30

# After one of these, a request may or may not have taken effect.
UNCERTAIN = discord.DiscordServerError, aiohttp.ClientError, OSError


def custom_id(action: str, argument: str) -> str:
    return f"{_PREFIX}:{action}:{argument}"


def read_custom_id(text: str) -> tuple[str, str] | None:
    prefix, _, rest = text.partition(":")
    action, _, argument = rest.partition(":")
    return (action, argument) if prefix == _PREFIX else None


def without_files(reply: Reply) -> Reply:
    return replace(reply, lines=[*reply.lines, say("no-attach-files")], files=()) if reply.files else reply


def parts(reply: Reply, language: str, *, spoilers: bool = True) -> dict[str, Any]:
    """The arguments that every way of sending shares."""
    message: dict[str, Any] = {"content": reply.text(language, spoilers=spoilers)}
    if reply.buttons:
        message["view"] = _view(tuple(reply.buttons), language)
    if reply.files:
        message["files"] = [
            discord.File(io.BytesIO(file.content), file.name, description=translate(file.description, language))
            for file in reply.files
        ]
    return message


@lru_cache(maxsize=1024)
def _view(buttons: tuple[Button, ...], language: str) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        style = discord.ButtonStyle.primary if button.main else discord.ButtonStyle.secondary
        label = translate(button.label, language)
        view.add_item(discord.ui.Button(style=style, label=label, custom_id=custom_id(button.action, button.argument)))
    view.stop()  # Presses are routed by their id, so discord.py need not track the view, and it can be reused.
    return view


async def send(
    channel: discord.abc.Messageable,
    granted: discord.Permissions,
    reply: Reply,
    language: str,
    nonce: str,
    answering: discord.Message | None = None,
) -> discord.Message:
    """Discord drops a second message with the same nonce, which makes the retry safe."""
    extra: dict[str, Any] = {"nonce": nonce}
    if answering and granted.read_message_history:
        extra["reference"] = answering.to_reference(fail_if_not_exists=False)

    async def attempt(reply: Reply) -> discord.Message:
        return await channel.send(**parts(reply, language), **extra)

    return await persist(attempt, reply if granted.attach_files else without_files(reply))


async def persist(attempt: Callable[[Reply], Awaitable[T]], reply: Reply) -> T:
    """Tries once more after the failures that discord.py does not retry, such as a 503 or a reset."""
    started = time.monotonic()
    try:
        return await attempt(reply)
    except discord.Forbidden as error:
        if error.code != _UPLOADS_LIMITED:
            raise
        return await attempt(without_files(reply))
    except UNCERTAIN:
        if time.monotonic() - started > _RETRY_WITHIN:
            raise
        await asyncio.sleep(0.3)
        return await attempt(reply)


async def deliver_or_explain(deliver: Callable[[Reply], Awaitable[object]], reply: Reply, what: str) -> None:
    """A reply that is itself at fault is replaced by an apology. Any other failure is only logged."""
    try:
        await deliver(reply)
    except Exception as error:
        if isinstance(error, (discord.HTTPException, *UNCERTAIN)) and getattr(error, "code", 0) != _INVALID_BODY:
            log.warning("Could not answer %s: %s", what, error)
        else:
            log.exception("The reply to %s was faulty", what)
            await deliver(warning(say("unexpected-error")))
