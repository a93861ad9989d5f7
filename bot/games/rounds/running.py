"""Takes the steps that `lifecycle` calls for: sends cards and results, and deals a match's next round.

Each message is sent with a nonce, and tried again only for as long as Discord remembers that. So a crash can lose
a message, but never doubles one, and never stops the match.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

import solver
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import ChannelRefused, Game, Outlet, Venue, Wanted, register
from bot.core.request import Request
from bot.games.rounds import buttons, cards, dealing, lifecycle, trials
from bot.games.rounds.lifecycle import Step
from bot.games.rounds.live import LiveRound, find_round, refuse_as_closed
from bot.storage.rounds import Outcome, Round, Stage
from bot.ui.reply import Card, Line, Refusal, Reply, row
from solver import GaveUp, pretty

_HANDS_KEPT = timedelta(days=3)


class Rounds(Game):
    name = buttons.NAME

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> LiveRound | None:
        round_ = find_round(app, caller.channel_id, caller.parent_id)
        is_secret = round_ and lifecycle.is_in_play(round_, app.now()) and wanted(round_.puzzle)
        return LiveRound.of(round_) if round_ and is_secret else None

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> LiveRound:
        round_ = find_round(app, caller.channel_id, caller.parent_id)
        if round_ and lifecycle.is_in_play(round_, app.now()):
            return LiveRound.of(round_, was_open=was_open)
        if was_open:  # An answer from a keypad or form that is slightly too late still gets a verdict.
            for late in self.overheard(app, caller.channel_id, caller.parent_id):
                if buttons.token_of(late.round) == token:
                    return late
        raise refuse_as_closed(round_)

    def overheard(self, app: App, channel_id: int, parent_id: int | None) -> Sequence[LiveRound]:
        recent = find_round(app, channel_id, parent_id), self.last_ended(app, channel_id)
        return [LiveRound.of(round_) for round_ in recent if round_ and lifecycle.hears_answers(round_, app.now())]

    def last_ended(self, app: App, channel_id: int) -> Round | None:
        round_: Round | None = app.memory.get((self, channel_id))
        return round_

    def language_for(self, app: App, caller: Caller, request: Request) -> str | None:
        is_about_it = request.name in ("answer", "match", "check") or f"{self.name}." in request.button_id
        if not is_about_it:
            return None
        round_ = find_round(app, caller.channel_id, caller.parent_id)
        if not round_ and not request.command:  # A late answer, or a press of Rematch.
            round_ = self.last_ended(app, caller.channel_id)
        return round_.language if round_ and round_.plan.is_match else None

    def due(self, app: App, channel_id: int | None = None) -> list[Venue]:
        known = app.db.rounds.known
        rounds = known.values() if channel_id is None else filter(None, [known.get(channel_id)])
        return [
            Venue(one.channel_id, one.guild_id, one.language) for one in rounds if lifecycle.next_step(one, app.now())
        ]

    def needs_fast_poll(self, app: App) -> bool:
        return any(round_.plan.is_match for round_ in app.db.rounds.known.values())

    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None:
        rounds = app.db.rounds
        while (round_ := await rounds.fetch(venue.channel_id)) and (step := lifecycle.next_step(round_, app.now())):
            match step:
                case Step.SEND_CARD:
                    await _send_card(app, round_, outlet)
                case Step.EDIT_CARD:
                    # The card is built after the mark is cleared, so that it misses no change.
                    if await rounds.save(round_, lifecycle.card_edited(round_, app.now())):
                        await _edit_card(round_, outlet, await open_card(app, round_, can_remove=outlet.can_remove))
                case Step.TIME_OUT:
                    await rounds.save(round_, lifecycle.timed_out(round_, app.now()))
                case Step.SHOW_RESULT:
                    app.memory[self, venue.channel_id] = round_
                    await _show_result(app, await _with_solution(app, round_), outlet)
                case Step.DEAL_NEXT:
                    await _deal_next(app, round_, outlet)
                case Step.FINISH:
                    await _finish(app, round_, outlet)

    async def tidy(self, app: App) -> None:
        await app.db.rounds.forget_seen_before(app.now() - _HANDS_KEPT)


GAME = register(Rounds())


async def open_card(app: App, round_: Round, *, can_remove: bool, can_converse: bool = True) -> Reply:
    abilities = cards.Abilities(can_converse and (app.reads_chat or not round_.guild_id), can_remove)
    if not round_.is_server_match:
        return cards.open_card(round_, [], 0, abilities)
    scores = app.db.scores
    return cards.open_card(round_, await scores.of_match(round_), await scores.count_joined(round_), abilities)


async def unshown_result(app: App, round_: Round) -> list[Line]:
    """Returns the result of a round that another is replacing before its end has been shown."""
    if round_.stage is Stage.SHOWN or round_.outcome is Outcome.ANSWERED:
        return []
    ended = round_ if round_.outcome else lifecycle.timed_out(round_, app.now())
    return cards.describe_result(await _with_solution(app, ended), await app.db.scores.of_match(round_))


async def _with_solution(app: App, round_: Round) -> Round:
    """A round that was stored in format 1 has no solution."""
    if round_.solution or round_.is_lobby:
        return round_
    found = await app.workers.run(solver.solve, round_.numbers, round_.target)
    return round_._replace(solution=pretty(found) if found else "")


async def _send_once(app: App, round_: Round, outlet: Outlet, reply: Reply) -> tuple[Round, int | None]:
    """Returns the round, marked as having tried this stage's message, and that message's id if it was sent."""
    if not lifecycle.may_send_again(round_, app.now()):
        return round_, None
    tried = round_ if round_.tried_at else await app.db.rounds.save(round_, lifecycle.message_tried(round_, app.now()))
    if not tried:
        return round_, None
    with suppress(ChannelRefused):
        return tried, await outlet.send(reply, f"{round_.channel_id} {buttons.token_of(round_)} {round_.stage}")
    return tried, None


async def _edit_card(round_: Round, outlet: Outlet, card: Reply) -> bool:
    with suppress(ChannelRefused):
        return bool(round_.message_id and await outlet.edit(round_.message_id, card))
    return False


async def _send_card(app: App, round_: Round, outlet: Outlet) -> None:
    card, began = await open_card(app, round_, can_remove=outlet.can_remove), app.now()
    round_, message_id = await _send_once(app, round_, outlet, card)
    if message_id:
        await app.db.rounds.note_message(round_, message_id)
    if outlet.can_send:
        await app.db.rounds.save(round_, lifecycle.card_sent(round_, delay=app.now() - began))
    else:
        await _stop(app, round_)


async def _show_result(app: App, round_: Round, outlet: Outlet) -> None:
    """Edits the card into the result. It may have scrolled away, so a message follows unless a new card will."""
    scorers, is_match = await app.db.scores.of_match(round_), round_.plan.is_match
    edited = await _edit_card(round_, outlet, cards.result_card(round_, scorers))
    is_announced = round_.is_lobby or round_.outcome is Outcome.ANSWERED or (is_match and edited)
    if not is_announced:
        onward = row(None if is_match else buttons.play_again(round_))
        result = Reply([*cards.describe_result(round_, scorers), onward], card=Card.RESULT if is_match else None)
        round_, _ = await _send_once(app, round_, outlet, result)
    await app.db.rounds.save(round_, lifecycle.result_shown(round_))


async def _deal_next(app: App, round_: Round, outlet: Outlet) -> None:
    dealt = None
    if outlet.can_send:  # A round must never run with no card.
        with suppress(Refusal, GaveUp):
            dealt = await dealing.deal(app, round_.channel_id, round_.plan, in_dm=not round_.guild_id)
    if not dealt:
        await _stop(app, round_)
        return
    latest = await app.db.rounds.fetch(round_.channel_id)
    if latest and lifecycle.has_next_round(latest):  # A Stop may have come during the deal.
        await app.db.rounds.save(round_, lifecycle.next_round(round_, dealt, app.now()))


async def _stop(app: App, round_: Round) -> None:
    await app.db.rounds.save(round_, lifecycle.cut_short(round_, Outcome.STOPPED, app.now()))


async def _finish(app: App, round_: Round, outlet: Outlet) -> None:
    if round_.is_lobby:
        await _edit_card(round_, outlet, cards.result_card(round_, []))
    elif round_.plan.is_match:
        scorers, best = await app.db.scores.of_match(round_), None
        solved = [one.finish for one in scorers if one.finish.place]
        if not round_.guild_id and len(solved) == round_.plan.rounds:
            seconds = sum(finish.seconds for finish in solved)
            best = await app.db.scores.best(solved[0].user_id, trials.kind_of(round_.plan), seconds, round_.opened_at)
        podium = cards.podium_card(round_, scorers, best)
        await _send_once(app, round_, outlet, podium)
        if not outlet.can_send:
            await _edit_card(round_, outlet, podium)
    await app.db.rounds.remove(round_)
