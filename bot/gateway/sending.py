"""Turns a Reply into a Discord message, and sends it to a channel."""

import asyncio
import io
from functools import lru_cache
from typing import Any

import aiohttp
import discord

from bot.features.reply import Button, Reply
from bot.i18n import say, translate

_PREFIX = "m10"

# After one of these, a request may or may not have taken effect.
UNCERTAIN = discord.DiscordServerError, aiohttp.ClientError, OSError


def custom_id(action: str, argument: str) -> str:
    return f"{_PREFIX}:{action}:{argument}"


def read_custom_id(text: str) -> tuple[str, str] | None:
    prefix, _, rest = text.partition(":")
    action, _, argument = rest.partition(":")
    return (action, argument) if prefix == _PREFIX else None


def content_of(reply: Reply, language: str, *, spoilers: bool = True, may_attach: bool = True) -> str:
    text = reply.text(language, spoilers=spoilers)
    return text if may_attach or not reply.files else f"{text}\n{translate(say('no-attach-files'), language)}"


def parts(reply: Reply, language: str, *, spoilers: bool = True, may_attach: bool = True) -> dict[str, Any]:
    """The arguments that every way of sending shares."""
    message: dict[str, Any] = {"content": content_of(reply, language, spoilers=spoilers, may_attach=may_attach)}
    if reply.buttons:
        message["view"] = _view(tuple(reply.buttons), language)
    if reply.files and may_attach:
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

    async def once() -> discord.Message:
        return await channel.send(**parts(reply, language, may_attach=granted.attach_files), **extra)

    try:
        return await once()
    except UNCERTAIN:
        await asyncio.sleep(1)
        return await once()
