"""Plays matches through the bot's whole request path, with a stand-in for the channel and no Discord."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import count

import solver
from bot import routing
from bot.core.caller import Caller
from bot.core.games import ChannelUnavailable
from bot.dispatch import respond
from bot.games.keypad import forms
from bot.games.matches import lifecycle
from bot.games.matches.game import GAME
from bot.gateway.rendering import render_text
from bot.model.match import Match, Stage, Task
from bot.model.plan import Plan
from bot.ui.messages import translate
from bot.ui.reply import Menu, Removal
from tests.bot.replies import Channel
from tests.bot.world import START

HOST, GUILD, CHANNEL = 100, 7, 6


def open_round(channel_id, guild_id, puzzle, starter_id=None, seconds=300):
    plan = Plan(solver.Deal(puzzle.target, puzzle.rules), seconds=seconds)
    solution = solver.pretty(solver.solve(puzzle))
    return lifecycle.begin(
        Match(channel_id, guild_id, "en", plan, starter_id, START, Stage.LOBBY, START), Task(puzzle, solution)
    )


def text(reply, language="en"):
    return render_text(reply.lines, language)


class Table:
    def __init__(self, app, guild_id=GUILD):
        self.app, self.guild_id, self.channel = app, guild_id, Channel()
        self.event_ids, self.names = count(1_000), "player{}"

    @property
    def match(self):
        return self.app.db.matches.known.get(CHANNEL)

    @property
    def card(self):
        return self.channel.sent[-1]

    @property
    def solution(self):
        return self.match.round.task.solution

    def caller(self, user_id, **details):
        in_dm, name = not self.guild_id, self.names.format(user_id)
        usual = Caller(
            user_id, CHANNEL, self.guild_id, name=name, in_dm=in_dm, can_reply_privately=in_dm, can_remove=True
        )
        return replace(usual, event_id=next(self.event_ids), **details)

    async def say(self, user_id, message, removal=Removal.DONE):
        """Returns the reply, or None. `removal` is what comes of deleting the message, or None for a crash."""
        caller = self.caller(user_id, text=message, own_message_id=next(self.event_ids))
        request = routing.for_message(self.app, caller, addressed=caller.in_dm)
        reply = await respond(self.app, caller, request) if request else None
        if reply and reply.on_removal and removal:
            await reply.on_removal(removal)
        return await self._deliver(reply)

    async def press(self, user_id, reply, label, choice=""):
        """Presses a button, or chooses from a menu, by its English label."""
        controls = [
            one for control in reply.controls for one in ([control] if isinstance(control, Menu) else control.buttons)
        ]
        control = next(one for one in controls if translate(one.label, "en") == label)
        return await self.act(user_id, control.id, choice=choice, message_id=1)

    async def act(self, user_id, action_id, **details):
        caller = self.caller(user_id, can_reply_privately=True, **details)
        return await self._deliver(await respond(self.app, caller, routing.for_button(action_id)))

    async def answer(self, user_id, written=None):
        """Answers in private."""
        return await self.act(user_id, forms.send_form.id(f"round.{self.match.token}"), text=written or self.solution)

    async def begin(self, command, *players):
        lobby = await self.say(HOST, command)
        for user_id in players:
            await self.press(user_id, lobby, "Join")
        await self.press(HOST, lobby, "Start")
        return self.card

    async def wait(self, seconds=0):
        self.app.now.now += timedelta(seconds=seconds)
        for venue in GAME.due(self.app):
            with suppress(ChannelUnavailable):
                await GAME.advance(self.app, venue, self.channel)

    async def board(self):
        return {one.user_id: one.score[0] for one in await self.app.db.boards.round_standings(GUILD, 0, 1_000)}

    async def _deliver(self, reply):
        if reply and reply.on_sent:
            await reply.on_sent(next(self.event_ids))
        await self.wait()
        return reply
