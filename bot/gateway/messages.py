"""Answers a chat message."""

import logging
import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache, partial

import discord

from bot.core.app import App
from bot.core.dispatch import respond
from bot.gateway import callers as places
from bot.gateway.sending import UNCERTAIN, deliver_or_explain, send
from bot.routes import NOT_UNDERSTOOD, Request, for_message
from bot.ui.messages import say

log = logging.getLogger(__name__)

# Discord takes about one message a second in a channel. Past these, even "busy" could not be sent.
_UNSENT_IN_A_CHANNEL = 50
_CHANNELS_WAITING = 1_000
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


class Replier:
    def __init__(self, app: App, client: discord.Client) -> None:
        self._app = app
        self._client = client
        self._unsent: Counter[int] = Counter()  # By channel.

    async def answer(self, message: discord.Message, request: Request) -> None:
        caller = await places.message_caller(self._app, self._client, message)
        if not (reply := await respond(self._app, caller, request)):
            return
        channel, granted = message.channel, places.permissions_in(message.channel)
        removed = reply.removes_prompt and granted.manage_messages and await _removed(message)
        if reply.removes_prompt and not removed:
            reply = replace(reply, lines=[*reply.lines, say("remove-it-yourself")])
        if not granted.send_messages:
            _cannot_answer(channel.id, "no Send Messages permission")
        elif self._unsent[channel.id] >= _UNSENT_IN_A_CHANNEL or len(self._unsent) >= _CHANNELS_WAITING:
            _cannot_answer(channel.id, "commands are coming faster than Discord takes replies")
        else:
            # With the message's id as the nonce, two processes that overlap give one answer.
            language, nonce = places.current_language(self._app, caller), str(message.id)
            deliver = partial(
                send, channel, granted, language=language, nonce=nonce, answering=None if removed else message
            )
            self._unsent[channel.id] += 1
            try:
                await deliver_or_explain(deliver, reply, f"{request.name} in channel {channel.id}")
            finally:
                self._unsent[channel.id] -= 1
                if not self._unsent[channel.id]:
                    del self._unsent[channel.id]


async def _removed(message: discord.Message) -> bool:
    try:
        await message.delete()
    except (discord.HTTPException, *UNCERTAIN) as error:
        return isinstance(error, discord.NotFound)
    return True


@lru_cache(maxsize=1024)  # So that it is said once for each channel.
def _cannot_answer(channel_id: int, why: str) -> None:
    log.warning("Cannot answer in channel %s: %s.", channel_id, why)
