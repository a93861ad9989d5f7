"""The `puzzle` and `match` commands."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.guard import refuse_if_in_play
from bot.core.options import DEALING
from bot.games.rounds import buttons, controls, dealing, lifecycle, running
from bot.games.rounds.live import LiveRound, find_round
from bot.games.rounds.plans import RoundRequest, read_options, read_words
from bot.jobs.dealing import Dealt, solve_and_rate
from bot.reading.commands import ArgumentText
from bot.storage.plans import Plan
from bot.storage.rounds import Outcome, Round
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal, Reply
from solver import Deal, Puzzle

_STOP = "stop", "end", "cancel", "中止", "終了", "やめる", "ストップ"


@command(
    "puzzle", Arguments(partial(read_words, is_match=False), read_options, (*DEALING, Option("numbers", "challenge")))
)
async def puzzle(app: App, caller: Caller, request: RoundRequest) -> Reply:
    plan = request.plan(app.rules(caller), is_match=False)
    if not request.wanted.hand:
        return await _start(app, caller, plan)
    chosen = request.wanted.puzzle(app.rules(caller))
    return await _start(app, caller, replace(plan, deal=Deal(chosen.target, chosen.rules)), chosen)


def _read_match_words(words: ArgumentText) -> RoundRequest | None:
    return None if words.text in _STOP else read_words(words, is_match=True)


def _read_match_options(stop: bool = False, **options: Any) -> RoundRequest | None:
    return None if stop else read_options(**options)


_MATCH_OPTIONS = Option("rounds", kind=int), Option("seconds", kind=int), Option("stop", kind=bool)


@command("match", Arguments(_read_match_words, _read_match_options, (*DEALING, *_MATCH_OPTIONS)))
async def match(app: App, caller: Caller, request: RoundRequest | None) -> Reply:
    """Starts a match, or stops one if `request` is None."""
    if request is None:
        if not (round_ := find_round(app, caller.channel_id, caller.parent_id)):
            raise Refusal(say("match-none"), example=False)
        return await controls.end_early(app, caller, round_, Outcome.STOPPED)
    return await _start(app, caller, request.plan(app.rules(caller), is_match=True))


@action(buttons.NEXT)
async def play_again(app: App, caller: Caller, last: Puzzle, plan: str) -> Reply:
    """`last` is unused, but it is part of the ids of buttons that have already been posted."""
    return await _start(app, caller, Plan.from_code(plan))


async def _start(app: App, caller: Caller, plan: Plan, chosen: Puzzle | None = None) -> Reply:
    if not caller.guild_id and not caller.in_dm:
        raise Refusal(say("round-needs-the-bot"), example=False)
    if plan.is_match and not caller.can_converse:
        raise Refusal(say("match-needs-permissions"), example=False)
    last = find_round(app, caller.channel_id, caller.parent_id)
    if last and (last.is_open(app.now()) or last.plan.is_match):
        return _reply_already_playing(app, last)
    if chosen:
        dealt = await _prepare_challenge(app, caller, chosen)
    else:  # A lobby has no use for this puzzle, but it shows that the match can be dealt.
        dealt = await dealing.deal(app, caller.channel_id, plan, in_dm=caller.in_dm)
    unshown = await running.unshown_result(app, last) if last else []
    if plan.is_match and caller.guild_id:
        round_ = lifecycle.lobby(caller.channel_id, caller.guild_id, caller.language, plan, app.now())
    else:
        round_ = lifecycle.first_round(caller.channel_id, caller.guild_id, caller.language, plan, dealt, app.now())
    round_ = round_._replace(starter_id=caller.user_id, is_challenge=bool(chosen and caller.guild_id))
    round_, started = await app.db.rounds.start(round_, app.event(caller), replacing=last)
    if not started:
        return _reply_already_playing(app, round_)
    if round_.is_lobby:
        await LiveRound.of(round_).apply(app, caller, partial(lifecycle.starter_joins, user_id=caller.user_id))
    card = await running.open_card(app, round_, can_remove=caller.can_remove, can_converse=caller.can_converse)
    return replace(card, blocks=[*unshown, *card.blocks], on_sent=partial(app.db.rounds.note_message, round_))


def _reply_already_playing(app: App, round_: Round) -> Reply:
    if not round_.is_open(app.now()):
        return Reply([say("match-between-rounds")], private=True)
    if round_.is_lobby:
        return Reply([say("match-in-lobby"), buttons.controls(round_)], private=True)
    return Reply([say("round-still-open"), wording.task(round_.puzzle), buttons.controls(round_)], private=True)


async def _prepare_challenge(app: App, caller: Caller, chosen: Puzzle) -> Dealt:
    await refuse_if_in_play(app, caller, chosen)
    if not (dealt := await app.search(caller, solve_and_rate, chosen)):
        raise Refusal(say("round-unsolvable"), example=False)
    return dealt._replace(puzzle=chosen)  # Keep the numbers in the order that they were typed.
