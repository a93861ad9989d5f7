"""The `puzzle` and `match` commands."""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.options import DEALING
from bot.games.matches import buttons, cards, controls, lifecycle, moves, own_lists, running
from bot.games.matches.arguments import MatchRequest, take_match_request
from bot.games.matches.formats import format_for, format_of
from bot.games.matches.live import callers_match, identify
from bot.model.match import Match, Outcome, Stage, Task
from bot.model.plan import Plan
from bot.reading.deal_requests import join_deal_options
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, Note, Refusal, Reply, Tone, row, warning
from solver import Deal, Puzzle


class Control(NamedTuple):
    """`!match stop`, `!match join`, or the slash option for one's own puzzles."""

    word: str
    is_guess: bool = False
    team: str = ""  # The number of the team to join, as the lobby's menu gives it.


_read_puzzle_words = partial(take_match_request, is_match=False)


@command("puzzle", Arguments(_read_puzzle_words, join_deal_options, (*DEALING, Option("numbers", "challenge"))))
async def puzzle(app: App, caller: Caller, request: MatchRequest) -> Reply:
    return await _start_or_propose(app, caller, request, is_match=(request.wanted.rounds or 0) > 1)


def _read_match_words(words: Words) -> MatchRequest | Control:
    if not (control := words.take_first("stop|join")):
        return take_match_request(words, is_match=True)
    words.take("match|rounds|made|puzzle|object|teams")
    team = words.take_first("team(?P<number>[0-9])")
    return Control(control[0], bool(words.skipped), team["number"] if team else "")


def _read_match_options(stop: bool = False, own: bool = False, **options: Any) -> Words | Control:
    return Control("stop" if stop else "own") if stop or own else join_deal_options(**options)


_MATCH_OPTIONS = (
    *(Option(name, kind=int) for name in ("rounds", "seconds", "teams")),
    *(Option(name, kind=bool) for name in ("own", "stop")),
)


@command("match", Arguments(_read_match_words, _read_match_options, (*DEALING, *_MATCH_OPTIONS)))
async def match(app: App, caller: Caller, request: MatchRequest | Control) -> Reply:
    if isinstance(request, MatchRequest):
        return await _start_or_propose(app, caller, request, is_match=True)
    if request.word == "own":
        return await open_list_form.run(app, caller, Plan(seconds=60).code)
    if not (current := callers_match(app, caller)):
        raise Refusal(say("match-none"), example=False)
    if request.is_guess and request.word == "join":
        return Reply([say("ask-join"), row(buttons.join()), *buttons.team_menus(current)])
    if request.is_guess:
        return Reply([say("ask-stop"), row(buttons.stop(current))])
    if request.word == "join":
        return await controls.join.run(app, replace(caller, choice=request.team))
    return await controls.cut_short.run(app, caller, current.token, Outcome.STOPPED)


async def _start_or_propose(app: App, caller: Caller, request: MatchRequest, *, is_match: bool) -> Reply:
    """Nothing starts on a guess. The reply then shows what would, with a button that starts it."""
    chosen = request.wanted.puzzle(app.rules(caller))
    plan = request.plan(app.rules(caller), is_match=bool(request.own_list) or (is_match and not chosen))
    if request.own_list:
        return await _start_typed_list(app, caller, plan, request.own_list)
    if not request.is_guess:
        return await (start_challenge.run(app, caller, chosen, plan.seconds) if chosen else _start(app, caller, plan))
    title, about = cards.describe_plan(replace(plan, rounds=1) if chosen else plan)
    label = say("button-start")
    button = start_challenge.button(label, chosen, plan.seconds) if chosen else start_plan.button(label, plan.code)
    return Reply([title, wording.task(chosen) if chosen else about, row(button.with_tone(Tone.MAIN))])


def race_button() -> Button:
    return start_plan.button(say("button-race"), "")


@action("round.new")
async def start_plan(app: App, caller: Caller, plan: str) -> Reply:
    return await _start(app, caller, Plan.from_code(plan) if plan else Plan(Deal(rules=app.rules(caller))))


@action("round.own")
async def start_challenge(app: App, caller: Caller, chosen: Puzzle, seconds: int) -> Reply:
    return await _start(app, caller, Plan(Deal(chosen.target, chosen.rules), seconds=seconds), [chosen])


@action("round.form")
async def open_list_form(app: App, caller: Caller, plan: str) -> Reply:
    return own_lists.form(app, caller, send_list.id(plan))


@action("round.sent")
async def send_list(app: App, caller: Caller, plan: str) -> Reply:
    return await _start_list(app, caller, Plan.from_code(plan), caller.text)


@action(buttons.AGAIN)
async def play_again(app: App, caller: Caller, last: Puzzle, language: str, plan: str) -> Reply:
    """`last` is in the id so that a reply to the button's message is checked against it."""
    language = app.db.servers.get(caller.guild_id or 0).language or language
    return replace(await _start(app, replace(caller, language=language), Plan.from_code(plan)), language=language)


async def _start_list(app: App, caller: Caller, plan: Plan, text: str) -> Reply:
    with own_lists.kept_if_refused(app, caller, text, open_list_form.button(say("button-edit"), plan.code)):
        puzzles = own_lists.read(text, app.rules(caller))
        if len(puzzles) == 1:
            return await start_challenge.run(app, caller, puzzles[0], Plan().seconds)
        return await _start(app, caller, replace(plan, deal=Deal(), rounds=len(puzzles)), puzzles)


async def _start_typed_list(app: App, caller: Caller, plan: Plan, text: str) -> Reply:
    if caller.in_dm:
        return await _start_list(app, caller, plan, text)
    if caller.can_reply_privately:  # Anyone can read a slash command's options.
        return Reply([say("list-by-form"), row(open_list_form.button(say("button-own-list"), plan.code))], private=True)
    try:
        reply = await _start_list(app, caller, plan, text)
    except Refusal as refusal:  # The list stays, so that its author can correct it.
        return warning(refusal.cause, *refusal.more, Note(say("list-still-showing")))
    return replace(reply, if_not_deleted=reply.plus(say("list-left-showing")), removal_note="list-removed")


async def _start(app: App, caller: Caller, plan: Plan, own_list: list[Puzzle] | None = None) -> Reply:
    format_, now = format_for(plan, caller.guild_id), app.now()
    if not caller.guild_id and not caller.in_dm:
        raise Refusal(say("round-needs-the-bot"), example=False)
    if format_.has_podium and not caller.can_converse:
        raise Refusal(say("match-needs-permissions"), example=False)
    if plan.teams and format_.is_solo:
        raise Refusal(say("team-needs-a-server"), example=False)
    if (last := callers_match(app, caller)) and lifecycle.holds_the_channel(last, now):
        return _reply_already_playing(app, last)
    tasks: tuple[Task, ...] = await own_lists.prepare(app, caller, own_list or [])
    # No two matches in a channel start at the same time, so that time identifies a match.
    started_at = now + timedelta(microseconds=1) if last and last.started_at == now else now
    where = caller.channel_id, caller.guild_id, caller.language
    new = Match(*where, plan, caller.user_id, started_at, Stage.LOBBY, now + lifecycle.LOBBY_TIME, tasks)
    # A lobby has no use for its first puzzle, but dealing one shows that the match can be dealt.
    first = tasks[0] if tasks else await running.deal(app, new)
    if format_.has_lobby:
        new = replace(moves.join(new, await identify(app, caller)), is_stale=False)
    new, is_started = await app.db.matches.start(lifecycle.begin(new, first), app.event(caller), replacing=last)
    if not is_started:
        return _reply_already_playing(app, new)
    card = running.open_card(app, new, can_remove=caller.can_remove, can_converse=caller.can_converse)
    ending = cards.describe_ending(lifecycle.timed_out(last, now)) if last and _is_unannounced(last) else []
    return replace(card, blocks=[*ending, *card.blocks], on_sent=partial(running.note_card, app, new))


def _is_unannounced(match: Match) -> bool:
    is_answered = match.round is not None and match.round.outcome is Outcome.ANSWERED
    return format_of(match).has_podium or not (is_answered or match.stage is Stage.SHOWN)


def _reply_already_playing(app: App, match: Match) -> Reply:
    if not lifecycle.is_open(match, app.now()):
        return Reply([say("match-between-rounds"), row(buttons.stop(match))], private=True)
    if not match.round:
        return Reply([say("match-in-lobby"), *buttons.controls(match)], private=True)
    return Reply(
        [say("round-still-open"), wording.task(match.round.task.puzzle), *buttons.controls(match)], private=True
    )
