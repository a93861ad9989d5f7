"""Change: the menus with which a match's starter changes its lobby."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.games.matches import buttons, cards, moves, own_lists, running
from bot.games.matches.arguments import usual_seconds
from bot.games.matches.controls import require_lobby
from bot.games.matches.teams import MOST_TEAMS
from bot.model.match import Match, Task
from bot.model.plan import Plan
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.reply import Block, Card, Choice, Menu, Refusal, Reply, Tone, row
from solver import LEVELS, read_deal

_ROUNDS = 2, 3, 5, 7, 10, 15, 20
_SECONDS = 15, 30, 45, 60, 90, 120, 180, 300, 600
_GAMES = "", "24", "random target", "5 numbers", "countdown", "krypto", "hectoc", "komachi"
_TIME_TO_TYPE = timedelta(minutes=5)
_ANY = "-"  # The value of a choice cannot be empty.


@action(buttons.CHANGE)
async def open_menus(app: App, caller: Caller, token: str) -> Reply:
    match = require_lobby(app, caller, token)
    return await _change(app, match, match.plan, match.own_list)


@action("round.set")
async def choose(app: App, caller: Caller, token: str, setting: str) -> Reply:
    match, choice = require_lobby(app, caller, token), caller.choice.strip(_ANY)
    plan = match.plan
    if setting == "game":
        plan = replace(plan, deal=replace(read_deal(choice, rules=app.rules(caller)), level=plan.deal.level))
        if plan.seconds == usual_seconds(match.plan.deal):
            plan = replace(plan, seconds=usual_seconds(plan.deal))
    elif setting == "level":
        plan = replace(plan, deal=replace(plan.deal, level=choice or None))
    else:
        counts = {"rounds": plan.rounds, "seconds": plan.seconds, "teams": plan.teams} | {setting: int(choice)}
        plan = Plan(plan.deal, **counts)
    if plan.deal != match.plan.deal:
        await running.deal(app, replace(match, plan=plan))  # This refuses a deal that cannot be found.
    if match.own_list and plan.rounds != len(match.own_list):
        raise Refusal(say("match-lobby-closed"), example=False)
    return replace(await _change(app, match, plan, match.own_list), replaces=True)


@action("round.list")
async def open_list_form(app: App, caller: Caller, token: str) -> Reply:
    match = require_lobby(app, caller, token)
    await _change(app, match, match.plan, match.own_list, extra_time=True)
    return own_lists.form(app, caller, send_list.id(token))


@action("round.listed")
async def send_list(app: App, caller: Caller, token: str) -> Reply:
    match = require_lobby(app, caller, token)
    if caller.user_id != match.starter_id:  # Only the starter is kept from playing a list.
        raise Refusal(say("list-not-yours"), example=False)
    with own_lists.kept_if_refused(app, caller, caller.text, open_list_form.button(say("button-edit"), token)):
        if len(puzzles := own_lists.read(caller.text, app.rules(caller))) < 2:
            raise Refusal(say("list-too-short"))
        tasks = await own_lists.prepare(app, caller, puzzles)
    plan = Plan(rounds=len(tasks), seconds=match.plan.seconds, teams=match.plan.teams)
    return replace(await _change(app, match, plan, tasks), replaces=True)


async def _change(app: App, match: Match, plan: Plan, own_list: tuple[Task, ...], *, extra_time: bool = False) -> Reply:
    now = app.now() + _TIME_TO_TYPE if extra_time else app.now()
    applied = await app.db.matches.apply(match, partial(moves.change_lobby, plan=plan, own_list=own_list, now=now))
    if not applied or applied.match.round:
        raise Refusal(say("match-lobby-closed"), example=False)
    return _build_menus(applied.match)


def _build_menus(match: Match) -> Reply:
    def menu(setting: str, labels: dict[str, Text], chosen: object) -> Menu:
        choices = [Choice(label, value or _ANY) for value, label in labels.items()]
        return Menu(say(f"lobby-{setting}"), choose.id(match.token, setting), choices, str(chosen) or _ANY)

    plan, games = match.plan, {words: read_deal(words) for words in _GAMES}
    lengths: dict[str, Text] = {
        str(one): say("lobby-each", time=wording.duration(one)) for one in sorted({*_SECONDS, plan.seconds})
    }
    teams: dict[str, Text] = {str(one): say("match-teams", teams=one) for one in (0, *range(2, MOST_TEAMS + 1))}
    blocks: list[Block] = [*cards.describe_plan(plan, is_own_list=bool(match.own_list))]
    if not match.own_list:
        game = next((words for words, deal in games.items() if deal == replace(plan.deal, level=None)), None)
        blocks += [
            menu(
                "rounds",
                {str(one): say("lobby-count", rounds=one) for one in sorted({*_ROUNDS, plan.rounds})},
                plan.rounds,
            ),
            menu("game", {words: wording.deal(deal) for words, deal in games.items()}, game),
            menu(
                "level",
                {level: say(f"choice-{level or 'any-level'}") for level in ("", *LEVELS)},
                plan.deal.level or "",
            ),
        ]
    blocks += [menu("seconds", lengths, plan.seconds), menu("teams", teams, plan.teams)]
    last = row(buttons.start(match).with_tone(Tone.MAIN), open_list_form.button(say("button-own-list"), match.token))
    return Reply([*blocks, last], card=Card.RESULT, private=True)
