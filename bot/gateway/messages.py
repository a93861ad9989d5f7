"""Answers a chat message."""

import re
from datetime import datetime, timedelta
from zlib import crc32

import discord
from cachetools import TTLCache

from bot import routing
from bot.core.app import App
from bot.core.request import ONLY_AN_ANSWER
from bot.dispatch import respond
from bot.gateway import callers
from bot.gateway.replying import Outgoing, Sender

_EDIT_WINDOW = timedelta(minutes=5)
_MESSAGES_WATCHED = 20_000  # This covers 66 messages a second. At a higher rate, there is less time to edit.
_MENTION = re.compile(r"<@[!&]?(\d+)>[\s,:、]*")
_OTHER_BOTS_COMMAND = re.compile(r"\s*[^\w\s<(（\[「\"'`*|>]\w")


class Replier:
    def __init__(self, app: App, client: discord.Client) -> None:
        self._app = app
        self._client = client
        self._sender = Sender(app)
        # This maps each recent message's id to a hash of its text, so that a real edit can be recognised.
        self._recent: TTLCache[int, int, datetime] = TTLCache(_MESSAGES_WATCHED, _EDIT_WINDOW, app.now)

    async def handle_edit(self, message: discord.Message) -> None:
        """Answers an edited message if the bot saw it recently with different text.

        Discord also reports an edit for a pin, for a link's preview, and sometimes for no reason.
        """
        in_time = message.edited_at and message.edited_at - message.created_at < _EDIT_WINDOW
        text_before = self._recent.get(message.id)
        if in_time and text_before is not None and text_before != hash(message.content):
            await self.handle_message(message)
        elif message.edited_at and text_before != hash(message.content) and message.guild and not message.author.bot:
            await self._take_edited_answer(message)

    async def _take_edited_answer(self, message: discord.Message) -> None:
        """An older message runs no command, but an answer edited into it must not stay in sight of a round."""
        if routing.has_listening_game(self._app, message.channel.id, callers.parent_id_of(message.channel)):
            self._recent[message.id] = hash(message.content)
            granted, text = callers.permissions_in(message.channel), message.content
            caller = await callers.message_caller(self._app, self._client, message, text, _event_id(message), granted)
            reply = await respond(self._app, caller, ONLY_AN_ANSWER)
            await self._sender.reply(Outgoing(message, granted, caller, reply, "answer"), is_verdict=False)

    async def handle_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.is_system():
            return
        self._recent[message.id] = hash(message.content)
        app, text = self._app, self._without_mention(message)
        addressed = not message.guild or text != message.content
        where = message.guild.id if message.guild else None, message.channel.id, callers.parent_id_of(message.channel)
        replied_to = message.reference.resolved if message.reference else None
        is_a_reply_to_us = isinstance(replied_to, discord.Message) and replied_to.author == self._client.user
        if not addressed and not is_a_reply_to_us and not routing.is_for_the_bot(app, *where, text):
            return
        if addressed and not text.strip():
            text = "check" if message.reference else "help"
        granted = callers.permissions_in(message.channel)
        caller = await callers.message_caller(app, self._client, message, text, _event_id(message), granted)
        # In `!ban @bot`, the bot is only being talked about.
        addressed = addressed and not (message.guild and _OTHER_BOTS_COMMAND.match(message.content))
        if request := routing.for_message(app, caller, addressed=addressed, replies_to_us=is_a_reply_to_us):
            outgoing = Outgoing(message, granted, caller, await respond(app, caller, request), request.name)
            await self._sender.reply(outgoing, is_verdict=request.is_answer)

    def _without_mention(self, message: discord.Message) -> str:
        if "<@" not in message.content or not self._client.user:
            return message.content
        # Discord's picker offers the bot's role under the same name as the bot.
        role = message.guild.self_role if message.guild else None
        ours = self._client.user.id, role and role.id
        return _MENTION.sub(lambda mention: "" if int(mention[1]) in ours else mention[0], message.content)


def _event_id(message: discord.Message) -> int:
    """Returns an id for a message or for one edit of it. Every process computes the same id."""
    return message.id ^ crc32(message.content.encode(errors="replace")) if message.edited_at else message.id
