"""Reads a reply as data, and stands in for a channel, for tests of a game's rules that need no Discord."""

from datetime import timedelta

import pytest

from bot.core.games import ChannelRefused, ChannelUnavailable
from bot.reading.rulings import Ruling
from bot.ui.messages import Joined, Message
from bot.ui.reply import Heading, Note, Refusal, Removal, Reply, Spoiler
from solver import judge, read_answer
from tests.bot.world import START


def at(seconds):
    return START + timedelta(seconds=seconds)


def messages(shown):
    """Each message in a reply or in a list of its lines."""
    for line in shown.lines if isinstance(shown, Reply) else shown:
        if isinstance(line, Heading | Note):
            yield from messages([line.text])
        elif isinstance(line, Joined):
            yield from messages(line.items)
        elif isinstance(line, Message):
            yield line


def keys(shown, *starts):
    """The key of each message, or of those that start in one of these ways."""
    return [message.key for message in messages(shown) if message.key.startswith(starts or "")]


def said(shown, key):
    """The values in each message with this key."""
    return [tuple(value for _, value in message.arguments) for message in messages(shown) if message.key == key]


def labels(reply):
    return [button.label.key.removeprefix("button-") for row in reply.rows for button in row.buttons]


def spoilers(shown):
    return [line for line in (shown.lines if isinstance(shown, Reply) else shown) if isinstance(line, Spoiler)]


async def refusal(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.cause.key


def judged(puzzle, written):
    answer = read_answer(written)
    return Ruling(puzzle, answer, judge(answer, puzzle), written)


class Channel:
    """An outlet that keeps what it is given. Its messages have the ids 101, 102 and so on."""

    can_remove = True
    removal = Removal.DONE
    leavers = ()

    def __init__(self, *, refuses=False, fails=False, has_message=True, found=None):
        self.refuses, self.fails, self.has_message, self.found = refuses, fails, has_message, found
        self.sent, self.nonces, self.edited, self.searched_after = [], [], [], []

    def __call__(self, venue):
        return self

    async def send(self, reply, nonce):
        if self.fails:
            raise ChannelUnavailable
        if self.refuses:
            raise ChannelRefused
        self.sent.append(reply)
        self.nonces.append(nonce)
        return 100 + len(self.sent)

    async def edit(self, message_id, reply):
        self.edited.append(reply)
        return self.has_message

    async def remove(self, channel_id, message_id):
        return self.removal

    async def find(self, button_id, after):
        if self.refuses:
            raise ChannelRefused
        self.searched_after.append(after)
        return self.found

    async def look_up_names(self, user_ids):
        return {user_id: f"player{user_id}" for user_id in user_ids if user_id not in self.leavers}
