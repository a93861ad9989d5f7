"""Takes each round through its stages, and a match from one round to the next.

A message is sent with a nonce, and tried again only for as long as Discord remembers that. So a crash can lose
one, but never doubles one, and never stops the match.
"""

from collections.abc import Sequence
from datetime import timedelta

import solver
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Game, Outlet, Venue, Wanted
from bot.games.rounds import cards, dealing, race
from bot.games.rounds.plans import Plan
from bot.games.rounds.race import Race
from bot.games.rounds.scoring import Outcome, ending
from bot.storage.rounds import Round, Stage
from bot.storage.scores import Scorer
from bot.ui.messages import say
from bot.ui.reply import Line, Refusal, Reply, row
from solver import GaveUp, pretty

_PAUSE = timedelta(seconds=4)
_LATE_FOR = timedelta(seconds=20)  # How long after its end a round still has a word for an answer.
_NONCE_LIFE = timedelta(seconds=90)
_NOTICEABLE_DELAY = timedelta(seconds=3)
_IDLE_ROUNDS = 2


class Rounds(Game):
    name = race.NAME

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Race | None:
        round_ = race.open_round(app, caller)
        return Race(round_, round_.puzzle) if round_ and wanted(round_.puzzle) else None

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> Race:
        if round_ := race.open_round(app, caller):
            return Race(round_, round_.puzzle)
        # A keypad or form that was a moment too slow still hears whether it was right.
        for late in self.overheard(app, caller.channel_id, caller.parent_id) if was_open else ():
            if race.token_of(late.round) == token:
                return late
        raise Refusal(say("round-ended"), example=False)

    def overheard(self, app: App, channel_id: int, parent_id: int | None) -> Sequence[Race]:
        rounds = filter(None, [race.round_in(app, channel_id, parent_id), app.memory.get((self, channel_id))])
        return [
            Race(one, one.puzzle)
            for one in rounds
            if one.is_open(app.now()) or abs(app.now() - one.ends_at) < _LATE_FOR
        ]

    def due(self, app: App, channel_id: int | None = None) -> list[Venue]:
        known = app.db.rounds.known
        rounds = known.values() if channel_id is None else filter(None, [known.get(channel_id)])
        return [Venue(one.channel_id, one.guild_id, one.language) for one in rounds if _is_due(app, one)]

    def is_brisk(self, app: App) -> bool:
        return any(Plan.from_code(round_.plan).is_match for round_ in app.db.rounds.known.values())

    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None:
        while (round_ := await app.db.rounds.fetch(venue.channel_id)) and _is_due(app, round_):
            if round_.is_open(app.now()):
                await _show_card(app, round_, outlet)
            elif round_.stage in (Stage.UNSENT, Stage.OPEN):
                await app.db.rounds.change(round_, **ending(Outcome.TIMED_OUT, min(round_.ends_at, app.now())))
            elif round_.stage == Stage.ENDED:
                app.memory[self, venue.channel_id] = round_
                await _show_result(app, round_, outlet)
            elif _goes_on(round_):
                await _deal_the_next(app, round_)
            else:
                await _finish(app, round_, outlet)


GAME = Rounds()


def open_card(app: App, round_: Round, scorers: Sequence[Scorer], *, can_converse: bool = True) -> Reply:
    hears = can_converse and (app.reads_chat or not round_.guild_id)
    return cards.open_card(round_, scorers, race.controls(round_), say("round-how" if hears else "round-how-button"))


async def untold_result(app: App, round_: Round) -> list[Line]:
    """For a round that another is replacing before its end has been shown."""
    if round_.stage == Stage.SHOWN or round_.outcome == Outcome.ANSWERED:
        return []
    round_ = round_._replace(outcome=round_.outcome or Outcome.TIMED_OUT)
    return cards.result(round_, await app.db.scores.of_match(round_), await _solution(app, round_))


def _is_due(app: App, round_: Round) -> bool:
    if round_.is_open(app.now()):
        return round_.stage == Stage.UNSENT or round_.stale
    is_pausing = round_.stage == Stage.SHOWN and round_.guild_id and _goes_on(round_)
    return not (is_pausing and round_.ends_at <= app.now() < round_.ends_at + _PAUSE)


def _idle_rounds(round_: Round) -> int:
    return 0 if round_.played or round_.outcome == Outcome.SKIPPED else round_.idle + 1


def _goes_on(round_: Round) -> bool:
    has_more = round_.number < Plan.from_code(round_.plan).rounds
    return has_more and round_.outcome != Outcome.STOPPED and _idle_rounds(round_) < _IDLE_ROUNDS


async def _send_once(app: App, round_: Round, outlet: Outlet, reply: Reply) -> int | None:
    if not round_.tried_at and not await app.db.rounds.change(round_, tried_at=app.now()):
        return None
    if round_.tried_at and abs(app.now() - round_.tried_at) > _NONCE_LIFE:
        return None
    return await outlet.send(reply, f"{round_.channel_id} {race.token_of(round_)} {round_.stage}")


async def _show_card(app: App, round_: Round, outlet: Outlet) -> None:
    card = open_card(app, round_, await app.db.scores.of_match(round_))
    if round_.stage == Stage.OPEN:
        if await app.db.rounds.change(round_, stale=False) and round_.message_id:
            await outlet.edit(round_.message_id, card)
        return
    began = app.now()
    if message_id := await _send_once(app, round_, outlet, card):
        await app.db.rounds.note_message(round_, message_id)
    # A card that waited behind a channel's other replies gives that time back.
    delay = app.now() - began
    later = {"ends_at": round_.ends_at + delay, "stale": True} if _NOTICEABLE_DELAY < delay < _NONCE_LIFE else {}
    await app.db.rounds.change(round_, stage=Stage.OPEN, tried_at=None, **later)


async def _show_result(app: App, round_: Round, outlet: Outlet) -> None:
    """Its card says how it ended. A card may have scrolled away, so that is also said where nothing else follows."""
    scorers, solution = await app.db.scores.of_match(round_), await _solution(app, round_)
    edited = round_.message_id and await outlet.edit(round_.message_id, cards.result_card(round_, scorers, solution))
    is_match = Plan.from_code(round_.plan).is_match
    if round_.outcome != Outcome.ANSWERED and not (is_match and edited):
        onward = row(None if is_match else cards.next_button(round_))
        await _send_once(app, round_, outlet, Reply([*cards.result(round_, scorers, solution), onward]))
    await app.db.rounds.change(round_, stage=Stage.SHOWN, tried_at=None)


async def _deal_the_next(app: App, round_: Round) -> None:
    plan = Plan.from_code(round_.plan)
    try:
        dealt = await dealing.deal(app, round_.channel_id, plan)
    except (Refusal, GaveUp):
        await app.db.rounds.change(round_, outcome=Outcome.STOPPED)
        return
    fresh = {"stage": Stage.UNSENT, "outcome": "", "played": False, "stale": False, "message_id": None}
    # A Stop may have come during the deal.
    if (now := await app.db.rounds.fetch(round_.channel_id)) and _goes_on(now):
        await app.db.rounds.change(
            round_, number=round_.number + 1, idle=_idle_rounds(round_), **fresh, **dealing.as_round(app, dealt, plan)
        )


async def _finish(app: App, round_: Round, outlet: Outlet) -> None:
    plan = Plan.from_code(round_.plan)
    if plan.is_match:
        scorers, best = await app.db.scores.of_match(round_), None
        solved = [one.finish for one in scorers if one.finish.place]
        if not round_.guild_id and len(solved) == plan.rounds:
            seconds = sum(finish.seconds for finish in solved)
            best = await app.db.scores.best(solved[0].user_id, plan.code, seconds, round_.opened_at)
        await _send_once(app, round_, outlet, cards.podium(round_, scorers, best))
    await app.db.rounds.remove(round_)


async def _solution(app: App, round_: Round) -> str:
    """The first release did not store one."""
    if round_.solution:
        return round_.solution
    found = await app.workers.run(solver.solve, round_.numbers, round_.target)
    return pretty(found) if found else ""
