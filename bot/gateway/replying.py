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
from bot.gateway.removing import remove_all
from bot.gateway.rendering import render_text
from bot.gateway.sending import deliver_or_explain, send
from bot.storage.backend.connection import Unavailable
from bot.ui.messages import Person, say
from bot.ui.reply import Heading, Line, Note, Removal, Reply, Spoiler

log = logging.getLogger(__name__)

# Discord accepts about one message a second in a channel. Beyond these limits, even "busy" could not be sent.
_MAX_UNSENT_PER_CHANNEL = 50
_MAX_CHANNELS_WAITING = 1_000
# Discord allows five messages in five seconds. Verdicts take at most three, which leaves room for a match's cards.
_SECONDS_BETWEEN_VERDICTS = 1.7
# Deletes have such a limit too, and reaching it would cost five seconds. So removals take at most four.
_SECONDS_BETWEEN_REMOVALS = 1.3
_LONGEST_MESSAGE = 2_000


class Outgoing(NamedTuple):
    message: discord.Message
    granted: discord.Permissions
    caller: Caller
    reply: Reply
    what: str  # For the log.
    as_reply: bool = True


class Sender:
    def __init__(self, app: App) -> None:
        self._app = app
        self._unsent: Counter[int] = Counter()  # This counts the waiting replies in each channel.
        self._verdicts = Batcher(self._send_verdicts, _SECONDS_BETWEEN_VERDICTS)
        # Removals have a queue of their own, so that they never wait behind a send.
        self._removals = Batcher(partial(remove_all, app), _SECONDS_BETWEEN_REMOVALS)

    async def reply(self, outgoing: Outgoing, *, is_verdict: bool) -> None:
        """The verdicts on a round's answers share one message when several come together."""
        if outgoing.reply.if_not_deleted:
            outgoing = await self._remove(outgoing, outgoing.reply.if_not_deleted)
        reply = outgoing.reply
        if (is_verdict or reply.is_brief) and outgoing.message.guild and reply.blocks and not reply.controls:
            await self._verdicts.add(outgoing.message.channel.id, outgoing)
        elif reply.blocks:
            await self._send(outgoing)

    async def _remove(self, outgoing: Outgoing, if_not_deleted: Reply) -> Outgoing:
        """Tries to remove the caller's message, and returns the reply that fits what happened."""
        message, reply, removal = outgoing.message, outgoing.reply, Removal.REFUSED
        if outgoing.caller.can_remove:
            removal = await self._removals.add(message.channel.id, message) or Removal.FAILED
        if reply.on_removal:
            with suppress(Unavailable):
                await reply.on_removal(removal)
        if removal is not Removal.DONE:
            return outgoing._replace(reply=replace(if_not_deleted, language=reply.language))
        if reply.blocks:
            reply = reply.plus(Note(say(reply.removal_note, player=Person(outgoing.caller.user_id))))
        return outgoing._replace(reply=reply, as_reply=False)

    async def _send_verdicts(self, batch: list[Outgoing]) -> None:
        batch = [one for one in batch if not (one.reply.is_outdated and one.reply.is_outdated())]
        if len(batch) == 1 and not batch[0].reply.is_brief:
            await self._send(batch[0])
        elif batch:
            for merged in _merge(batch, self._language(batch[0])):
                await self._send(merged._replace(as_reply=False))

    def _language(self, outgoing: Outgoing) -> str:
        return outgoing.reply.language or callers.current_language(self._app, outgoing.caller)

    async def _send(self, outgoing: Outgoing) -> None:
        message, granted, caller, reply, what, as_reply = outgoing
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


def _merge(batch: list[Outgoing], language: str) -> Iterator[Outgoing]:
    """Yields as few messages as will hold the first line of each reply, with its player's name."""
    first, lines = batch[0], list[Line]()
    for one in batch:
        verdict = one.reply.lines[0]
        assert not isinstance(verdict, Heading | Note | Spoiler)
        line = say("labelled", label=say("someone") if one.reply.is_anonymous else one.caller.person, value=verdict)
        if len(render_text([*lines, line], language)) > _LONGEST_MESSAGE:
            yield first._replace(reply=Reply(lines, language=language))
            first, lines = one, []
        lines.append(line)
    yield first._replace(reply=Reply(lines, language=language))


@lru_cache(maxsize=1024)  # The cache makes each channel's warning appear only once.
def _warn_cannot_answer(channel_id: int, why: str) -> None:
    log.warning("Cannot answer in channel %s: %s.", channel_id, why)
