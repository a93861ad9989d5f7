"""Sends the replies to chat messages, and removes the messages that give an answer away."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import discord

from bot.core.app import App
from bot.core.caller import Caller
from bot.gateway import callers
from bot.gateway.batching import Batcher
from bot.gateway.rendering import render_text
from bot.gateway.sending import TRANSIENT_ERRORS, deliver_or_explain, send
from bot.storage.connection import Unavailable
from bot.ui.messages import Person, say
from bot.ui.reply import Heading, Line, Note, Reply, Spoiler

log = logging.getLogger(__name__)

# Discord accepts about one message a second in a channel. Beyond these limits, even "busy" could not be sent.
_MAX_UNSENT_PER_CHANNEL = 50
_MAX_CHANNELS_WAITING = 1_000
# Discord allows five messages in five seconds. Verdicts take at most three, which leaves room for a match's cards.
_SECONDS_BETWEEN_VERDICTS = 1.7
_LONGEST_MESSAGE = 2_000


class Outgoing(NamedTuple):
    message: discord.Message
    granted: discord.Permissions
    caller: Caller
    reply: Reply
    what: str  # For the log.


class Sender:
    def __init__(self, app: App) -> None:
        self._app = app
        self._unsent: Counter[int] = Counter()  # This counts the waiting replies in each channel.
        self._verdicts = Batcher(self._deliver, _SECONDS_BETWEEN_VERDICTS)

    async def reply(self, outgoing: Outgoing, *, is_verdict: bool) -> None:
        """The verdicts on a round's answers share one message when several come together."""
        if is_verdict and outgoing.message.guild and not outgoing.reply.controls:
            await self._verdicts.add(outgoing.message.channel.id, outgoing)
        else:
            await self._deliver([outgoing])

    async def _deliver(self, batch: list[Outgoing]) -> None:
        spoiling = [one.message for one in batch if one.reply.if_not_deleted]
        removed = bool(spoiling) and batch[0].granted.manage_messages and await _delete_messages(spoiling)
        batch = [await _settle_removal(one, removed=removed) for one in batch]
        batch = [one for one in batch if one.reply.blocks]
        if len(batch) == 1:
            await self._send(batch[0], as_reply=not (removed and batch[0].message in spoiling))
        elif batch:
            for merged in _merge(batch, self._language(batch[0])):
                await self._send(merged, as_reply=False)

    def _language(self, outgoing: Outgoing) -> str:
        return outgoing.reply.language or callers.current_language(self._app, outgoing.caller)

    async def _send(self, outgoing: Outgoing, *, as_reply: bool) -> None:
        message, granted, caller, reply, what = outgoing
        channel = message.channel
        if not granted.send_messages:
            _warn_cannot_answer(channel.id, "no Send Messages permission")
        elif self._unsent[channel.id] >= _MAX_UNSENT_PER_CHANNEL or len(self._unsent) >= _MAX_CHANNELS_WAITING:
            _warn_cannot_answer(channel.id, "commands are coming faster than Discord takes replies")
        else:
            # With the event's id as the nonce, two processes that overlap give one answer.
            language, nonce, answering = self._language(outgoing), str(caller.event_id), message if as_reply else None
            deliver = partial(send, channel, granted, language=language, nonce=nonce, answering=answering)
            self._unsent[channel.id] += 1
            try:
                await deliver_or_explain(deliver, reply, f"{what} in channel {channel.id}")
            finally:
                self._unsent[channel.id] -= 1
                if not self._unsent[channel.id]:
                    del self._unsent[channel.id]


async def _settle_removal(outgoing: Outgoing, *, removed: bool) -> Outgoing:
    """Chooses the reply for a message that was to be removed, now that it is known whether it was."""
    reply = outgoing.reply
    if not reply.if_not_deleted:
        return outgoing
    if not removed:
        if reply.on_not_deleted:
            with suppress(Unavailable):
                await reply.on_not_deleted()
        return outgoing._replace(reply=replace(reply.if_not_deleted, language=reply.language))
    if reply.blocks:
        reply = reply.plus(Note(say("answer-removed", player=Person(outgoing.caller.user_id))))
    return outgoing._replace(reply=reply)


def _merge(batch: list[Outgoing], language: str) -> Iterator[Outgoing]:
    """Yields as few messages as will hold the first line of each reply, with its player's name."""
    first, lines = batch[0], list[Line]()
    for one in batch:
        verdict = one.reply.lines[0]
        assert not isinstance(verdict, Heading | Note | Spoiler)
        line = say("labelled", label=one.caller.person, value=verdict)
        if len(render_text([*lines, line], language)) > _LONGEST_MESSAGE:
            yield first._replace(reply=Reply(lines, language=language))
            first, lines = one, []
        lines.append(line)
    yield first._replace(reply=Reply(lines, language=language))


async def _delete_messages(messages: list[discord.Message]) -> bool:
    """The messages are in one channel. Discord deletes up to 100 in one request."""
    channel = messages[0].channel
    if isinstance(channel, discord.DMChannel | discord.GroupChannel | discord.PartialMessageable):
        return False
    try:
        for some in discord.utils.as_chunks(dict.fromkeys(messages), 100):
            await channel.delete_messages(some)
    except (discord.HTTPException, *TRANSIENT_ERRORS) as error:
        return isinstance(error, discord.NotFound)
    return True


@lru_cache(maxsize=1024)  # The cache makes each channel's warning appear only once.
def _warn_cannot_answer(channel_id: int, why: str) -> None:
    log.warning("Cannot answer in channel %s: %s.", channel_id, why)
