"""Matches as a game: what the guard, the router and the schedule ask of them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import ChannelGame, Outlet, Venue, Wanted, register
from bot.core.request import Request
from bot.games.matches import buttons, lifecycle, moves, own_lists, running
from bot.games.matches.controls import may_control
from bot.games.matches.formats import format_of
from bot.games.matches.lifecycle import Step
from bot.games.matches.live import LiveRound, callers_match, find_match, refuse_as_closed
from bot.model.match import Exposure, Match, Stage
from bot.ui.reply import Button

_HANDS_KEPT = timedelta(days=3)


class Matches(ChannelGame):
    name = buttons.NAME

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> LiveRound | None:
        match = callers_match(app, caller)
        is_secret = match and match.round and lifecycle.is_in_play(match, app.now()) and wanted(match.round.task.puzzle)
        return LiveRound.of(match) if match and is_secret else None

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> LiveRound:
        match = callers_match(app, caller)
        if match and lifecycle.is_in_play(match, app.now()):
            return LiveRound.of(match, was_open=was_open)
        if was_open:  # An answer from a keypad or form that is slightly too late still gets a verdict.
            for late in self.overheard(app, caller.channel_id, caller.parent_id):
                if late.match.token == token:
                    return late
        raise refuse_as_closed(match)

    def overheard(self, app: App, channel_id: int, parent_id: int | None) -> Sequence[LiveRound]:
        recent = find_match(app, channel_id, parent_id), app.memory.get((self, "ended", channel_id))
        heard = [match for match in recent if match and lifecycle.hears_answers(match, app.now())]
        return [replace(LiveRound.of(match), is_over=not lifecycle.is_in_play(match, app.now())) for match in heard]

    def on_activity(self, app: App, caller: Caller) -> None:
        """Chat is noted only in memory, since it matters only if the round then times out."""
        if (match := callers_match(app, caller)) and caller.user_id in (*match.players, match.setter_id):
            app.memory[self, "active", match.channel_id] = match.token

    def control(self, app: App, caller: Caller, word: str) -> Button | None:
        if not (match := callers_match(app, caller)) or not lifecycle.holds_the_channel(match, app.now()):
            return None
        # A bystander's `!skip` is more likely for a music bot, and could do nothing here.
        if word != "join" and caller.user_id not in match.players and not may_control(caller, match):
            return None
        found = {"skip": buttons.skip(match), "stop": buttons.stop(match)}
        if format_of(match).has_lobby:
            found |= {"join": buttons.join(), "leave": buttons.leave(), "start": buttons.start(match)}
        return found.get(word)

    def language_for(self, app: App, caller: Caller, request: Request) -> str | None:
        if request.name not in ("answer", "match", "check") and f"{self.name}." not in request.button_id:
            return None
        match = callers_match(app, caller)
        if not match and request.is_answer:
            match = app.memory.get((self, "ended", caller.channel_id))
        if not match or (request.button_id and caller.can_reply_privately and not format_of(match).has_podium):
            return None
        return app.db.servers.get(match.guild_id or 0).language or match.language

    def due(self, app: App, channel_id: int | None = None) -> list[Venue]:
        known = app.db.matches.known
        matches = known.values() if channel_id is None else filter(None, [known.get(channel_id)])
        waiting = (one for one in matches if lifecycle.next_step(one, app.now()) or _late_answers(app, one))
        return [Venue(one.channel_id, one.guild_id, one.language) for one in waiting]

    def is_busy(self, app: App) -> bool:
        return bool(app.db.matches.known)

    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None:
        matches = app.db.matches
        if match := matches.known.get(venue.channel_id):
            for exposure in _late_answers(app, match):
                await running.remove_late_answer(app, match, exposure, outlet)
        while (match := await matches.fetch(venue.channel_id)) and (step := lifecycle.next_step(match, app.now())):
            if step is Step.TIME_OUT and app.memory.get((self, "active", venue.channel_id)) == match.token:
                await running.move_on(app, match, moves.mark_active)
            if match.stage is Stage.ENDED:
                app.memory[self, "ended", venue.channel_id] = replace(match, players={})
            await running.take_step(app, match, step, outlet)

    async def forget(self, app: App, user_id: int, *, only_name: bool) -> None:
        own_lists.forget_refused(app, user_id)
        move = moves.hide if only_name else moves.erase
        for match in await app.db.matches.with_user(user_id):
            await app.db.matches.apply(match, partial(move, user_id=user_id))

    async def tidy(self, app: App) -> None:
        await app.db.matches.forget_seen_before(app.now() - _HANDS_KEPT)


GAME = register(Matches())


def _late_answers(app: App, match: Match) -> list[Exposure]:
    is_in_play = lifecycle.is_in_play(match, app.now())
    return [one for one in match.round.exposures if one.late_at < app.now()] if match.round and is_in_play else []
