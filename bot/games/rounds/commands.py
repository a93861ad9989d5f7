"""The `puzzle` and `match` commands."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.guard import refuse_if_in_play
from bot.core.options import DEALING
from bot.games.rounds import buttons, controls, dealing, lifecycle, running
from bot.games.rounds.live import LiveRound, find_round
from bot.games.rounds.plans import RoundRequest, take_round_request
from bot.jobs.dealing import Dealt, solve_and_rate
from bot.reading.deals import join_deal_options
from bot.reading.text import Words
from bot.storage.plans import Plan
from bot.storage.rounds import Outcome, Round
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.reply import Button, Refusal, Reply, Tone, row
from solver import Deal, Puzzle


class Control(NamedTuple):
    """`!match stop` or `!match join`."""

    word: str
    is_guess: bool = False


@command(
    "puzzle",
    Arguments(
        partial(take_round_request, is_match=False), join_deal_options, (*DEALING, Option("numbers", "challenge"))
    ),
)
async def puzzle(app: App, caller: Caller, request: RoundRequest) -> Reply:
    return await _start_or_propose(app, caller, request, is_match=(request.wanted.rounds or 0) > 1)


def _read_match_words(words: Words) -> RoundRequest | Control:
    if not (control := words.take_first("stop|join")):
        return take_round_request(words, is_match=True)
    words.take("match|rounds|made|puzzle|object")
    return Control(control[0], bool(words.skipped))


def _read_match_options(stop: bool = False, **options: Any) -> Words | Control:
    return Control("stop") if stop else join_deal_options(**options)


_MATCH_OPTIONS = Option("rounds", kind=int), Option("seconds", kind=int), Option("stop", kind=bool)


@command("match", Arguments(_read_match_words, _read_match_options, (*DEALING, *_MATCH_OPTIONS)))
async def match(app: App, caller: Caller, request: RoundRequest | Control) -> Reply:
    if isinstance(request, RoundRequest):
        return await _start_or_propose(app, caller, request, is_match=True)
    if not (round_ := find_round(app, caller.channel_id, caller.parent_id)):
        raise Refusal(say("match-none"), example=False)
    if request.word == "join":
        return (
            Reply([say("ask-join"), row(buttons.join())]) if request.is_guess else await controls.join.run(app, caller)
        )
    if request.is_guess:
        return Reply([say("ask-stop"), row(buttons.stop(round_))])
    return await controls.end_early(app, caller, round_, Outcome.STOPPED)


async def _start_or_propose(app: App, caller: Caller, request: RoundRequest, *, is_match: bool) -> Reply:
    """Nothing starts on a guess. The reply then shows what would, with a button that starts it."""
    chosen = request.wanted.puzzle(app.rules(caller))
    plan = request.plan(app.rules(caller), is_match=is_match and not chosen)
    if chosen:
        plan = replace(plan, deal=Deal(chosen.target, chosen.rules), rounds=1)
    if not request.is_guess:
        return await _start(app, caller, plan, chosen)
    label, time = say("button-start"), wording.duration(plan.seconds)
    if chosen:
        about: Text = wording.task(chosen)
        button = start_challenge.button(label, chosen, plan.seconds)
    else:
        about, button = wording.deal(plan.deal), start_plan.button(label, plan.code)
    title = say("match-lobby", rounds=plan.rounds, time=time) if plan.is_match else say("round-proposed", time=time)
    return Reply([title, about, row(button.with_tone(Tone.MAIN))])


def race_button() -> Button:
    return start_plan.button(say("button-race"), "")


@action("round.new")
async def start_plan(app: App, caller: Caller, plan: str) -> Reply:
    return await _start(app, caller, Plan.from_code(plan) if plan else Plan(Deal(rules=app.rules(caller))))


@action("round.own")
async def start_challenge(app: App, caller: Caller, chosen: Puzzle, seconds: int) -> Reply:
    return await _start(app, caller, Plan(Deal(chosen.target, chosen.rules), seconds=seconds), chosen)


@action(buttons.NEXT)
async def play_again(app: App, caller: Caller, last: Puzzle, plan: str) -> Reply:
    """`last` is in the id so that a reply to the button's message is checked against it."""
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
