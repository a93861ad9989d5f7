"""Answers a chat message."""

import logging
import re
from dataclasses import replace
from functools import lru_cache

import discord

from bot.features.context import App
from bot.features.dispatch import respond
from bot.features.reply import Reply, warning
from bot.features.routes import NOT_UNDERSTOOD, Request, for_message
from bot.gateway import places
from bot.gateway.sending import UNCERTAIN, send
from bot.i18n import say

log = logging.getLogger(__name__)

_MENTION = re.compile(r"\s*<@[!&]?(\d+)>[\s,:、]*")


def request_in(app: App, message: discord.Message, bot_id: int) -> Request | None:
    if message.author.bot or message.webhook_id or message.is_system():
        return None
    text = message.content
    if mention := _MENTION.match(text):
        # Discord's picker offers the bot's role under the same name as the bot.
        role = message.guild.self_role if message.guild else None
        if int(mention[1]) in (bot_id, role and role.id):
            command = text[mention.end() :] or ("check" if message.reference else "help")
            return for_message(app, message.channel.id, command, addressed=True) or NOT_UNDERSTOOD
    return for_message(app, message.channel.id, text, addressed=not message.guild)


async def answer_message(app: App, client: discord.Client, message: discord.Message, request: Request) -> None:
    caller = await places.message_caller(app, client, message)
    if not (reply := await respond(app, caller, request)):
        return
    granted = places.permissions_in(message.channel)
    removed = reply.removes_prompt and granted.manage_messages and await _removed(message)
    if reply.removes_prompt and not removed:
        reply = replace(reply, lines=[*reply.lines, say("remove-it-yourself")])
    if not granted.send_messages:
        _cannot_answer(message.channel.id)
        return

    async def deliver(reply: Reply) -> None:
        # With the message's id as the nonce, two processes that overlap give one answer.
        await send(
            message.channel,
            granted,
            reply,
            places.current_language(app, caller),
            str(message.id),
            None if removed else message,
        )

    try:
        await deliver(reply)
    except (discord.Forbidden, discord.NotFound, *UNCERTAIN) as error:
        log.warning("Could not answer in channel %s: %s", message.channel.id, error)
    except Exception:
        log.exception("Could not send the reply to %s", request.name)
        await deliver(warning(say("unexpected-error")))


async def _removed(message: discord.Message) -> bool:
    try:
        await message.delete()
    except (discord.HTTPException, *UNCERTAIN) as error:
        return isinstance(error, discord.NotFound)
    return True


@lru_cache(maxsize=1024)  # So that it is said once for each channel.
def _cannot_answer(channel_id: int) -> None:
    log.warning("Cannot answer in channel %s without the Send Messages permission.", channel_id)
