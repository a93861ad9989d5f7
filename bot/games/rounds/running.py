"""Takes the steps that `lifecycle` calls for: sends cards and results, and deals a match's next round.

Each message is sent with a nonce, and is retried only while Discord remembers that nonce. So a crash can lose a
message, but never sends one twice and never stops the match.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

import solver
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import ChannelRefused, Game, Outlet, Venue, Wanted, register
from bot.games.rounds import cards, dealing, lifecycle, race
from bot.games.rounds.lifecycle import Step
from bot.games.rounds.race import Race
from bot.storage.rounds import Outcome, Round, Stage
from bot.storage.scores import Scorer
from bot.ui.messages import say
from bot.ui.reply import Line, Refusal, Reply, row
from solver import GaveUp, pretty

_HANDS_KEPT = timedelta(days=3)


class Rounds(Game):
    name = race.NAME

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Race | None:
        round_ = race.find_open_round(app, caller)
        return Race(round_, round_.puzzle) if round_ and wanted(round_.puzzle) else None

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> Race:
        if round_ := race.find_open_round(app, caller):
            return Race(round_, round_.puzzle)
        if was_open:  # An answer from a keypad or form that is slightly too late still gets a verdict.
            for late in self.overheard(app, caller.channel_id, caller.parent_id):
                if race.token_of(late.round) == token:
                    return late
        raise Refusal(say("round-ended"), example=False)

    def overheard(self, app: App, channel_id: int, parent_id: int | None) -> Sequence[Race]:
        current, previous = race.find_round(app, channel_id, parent_id), app.memory.get((self, channel_id))
        return [
            Race(one, one.puzzle) for one in (current, previous) if one and lifecycle.accepts_answers(one, app.now())
        ]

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
                    card = open_card(app, round_, await app.db.scores.of_match(round_))
                    if await rounds.save(round_, lifecycle.card_edited(round_)):
                        await _edit_card(round_, outlet, card)
                case Step.TIME_OUT:
                    await rounds.save(round_, lifecycle.timed_out(round_, app.now()))
                case Step.SHOW_RESULT:
                    app.memory[self, venue.channel_id] = round_
                    await _show_result(app, await _ensure_solution(app, round_), outlet)
                case Step.DEAL_NEXT:
                    await _deal_next(app, round_)
                case Step.FINISH:
                    await _finish(app, round_, outlet)

    async def tidy(self, app: App) -> None:
        await app.db.rounds.forget_seen_before(app.now() - _HANDS_KEPT)


GAME = register(Rounds())


def open_card(app: App, round_: Round, scorers: Sequence[Scorer], *, can_converse: bool = True) -> Reply:
    hears_chat = can_converse and (app.reads_chat or not round_.guild_id)
    return cards.open_card(
        round_, scorers, race.controls(round_), say("round-how" if hears_chat else "round-how-button")
    )


async def unshown_result(app: App, round_: Round) -> list[Line]:
    """Returns the result of a round that is being replaced, if that result has not been shown yet."""
    if round_.stage is Stage.SHOWN or round_.outcome is Outcome.ANSWERED:
        return []
    ended = round_ if round_.outcome else lifecycle.timed_out(round_, app.now())
    return cards.describe_result(await _ensure_solution(app, ended), await app.db.scores.of_match(round_))


async def _ensure_solution(app: App, round_: Round) -> Round:
    """Adds a solution to a round that was stored in database format 1, which kept none."""
    if round_.solution:
        return round_
    found = await app.workers.run(solver.solve, round_.numbers, round_.target)
    return round_._replace(solution=pretty(found) if found else "")


async def _send_once(app: App, round_: Round, outlet: Outlet, reply: Reply) -> tuple[Round, int | None]:
    """Sends this stage's message at most once. Returns the updated round, and the message's id if it was sent."""
    if not lifecycle.may_send_again(round_, app.now()):
        return round_, None
    tried = round_ if round_.tried_at else await app.db.rounds.save(round_, lifecycle.message_tried(round_, app.now()))
    if not tried:
        return round_, None
    with suppress(ChannelRefused):
        return tried, await outlet.send(reply, f"{round_.channel_id} {race.token_of(round_)} {round_.stage}")
    return tried, None


async def _edit_card(round_: Round, outlet: Outlet, card: Reply) -> bool:
    with suppress(ChannelRefused):
        return bool(round_.message_id and await outlet.edit(round_.message_id, card))
    return False


async def _send_card(app: App, round_: Round, outlet: Outlet) -> None:
    card = open_card(app, round_, await app.db.scores.of_match(round_))
    began = app.now()
    round_, message_id = await _send_once(app, round_, outlet, card)
    if message_id:
        await app.db.rounds.note_message(round_, message_id)
    await app.db.rounds.save(round_, lifecycle.card_sent(round_, delay=app.now() - began))


async def _show_result(app: App, round_: Round, outlet: Outlet) -> None:
    """Edits the card into the result.

    The card may have scrolled away, so the result is also sent as a message, unless a match's next card will follow.
    """
    scorers, is_match = await app.db.scores.of_match(round_), round_.plan.is_match
    edited = await _edit_card(round_, outlet, cards.result_card(round_, scorers))
    if round_.outcome is not Outcome.ANSWERED and not (is_match and edited):
        onward = row(None if is_match else cards.next_button(round_))
        round_, _ = await _send_once(app, round_, outlet, Reply([*cards.describe_result(round_, scorers), onward]))
    await app.db.rounds.save(round_, lifecycle.result_shown(round_))


async def _deal_next(app: App, round_: Round) -> None:
    try:
        dealt = await dealing.deal(app, round_.channel_id, round_.plan)
    except (Refusal, GaveUp):
        await app.db.rounds.save(round_, lifecycle.cut_short(round_, Outcome.STOPPED, app.now()))
        return
    latest = await app.db.rounds.fetch(round_.channel_id)
    if latest and lifecycle.has_next_round(latest):  # A Stop may have come during the deal.
        await app.db.rounds.save(round_, lifecycle.next_round(round_, dealt, app.now()))


async def _finish(app: App, round_: Round, outlet: Outlet) -> None:
    if round_.plan.is_match:
        scorers, best = await app.db.scores.of_match(round_), None
        solved = [one.finish for one in scorers if one.finish.place]
        if not round_.guild_id and len(solved) == round_.plan.rounds:
            seconds = sum(finish.seconds for finish in solved)
            best = await app.db.scores.best(solved[0].user_id, round_.plan.code, seconds, round_.opened_at)
        await _send_once(app, round_, outlet, cards.podium_card(round_, scorers, best))
    await app.db.rounds.remove(round_)
