"""The `train` command."""

from dataclasses import replace

import solver
from bot.answers.guard import game_spoiled_by
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.options import DEALING
from bot.games.training import play
from bot.model.plan import Plan
from bot.reading.deal_requests import DealRequest, join_deal_options, take_deal_request
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal, Reply, Tone, row
from solver import CLASSIC, Deal, Puzzle


def _read_words(words: Words) -> DealRequest:
    words.take("me|train")
    return take_deal_request(words)


@command("train", Arguments(_read_words, join_deal_options, (*DEALING, Option("numbers", "own-hand"))), private=True)
async def train(app: App, caller: Caller, request: DealRequest) -> Reply:
    """A reply in a channel is public, so there it is only a button that opens a private keypad."""
    label = say("button-train")
    if puzzle := request.puzzle(CLASSIC):
        if caller.can_reply_privately:
            return await start_hand.run(app, caller, puzzle)
        await _require_solution(app, caller, puzzle)
        about, button = wording.task(puzzle), start_hand.button(label, puzzle)
        return Reply([about, say("train-press"), row(button.with_tone(Tone.MAIN))])
    plan = Plan(request.deal) if request.deal != Deal() else None
    if caller.can_reply_privately:
        return await play.begin(app, caller, plan)
    if not plan:
        return Reply([say("train-about"), say("train-press"), row(play.start_button())])
    button = start_deal.button(label, plan.code).with_tone(Tone.MAIN)
    return Reply([wording.deal(plan.deal), say("train-press"), row(button)])


@action("train.hand")
async def start_hand(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    await _require_solution(app, caller, puzzle)
    return await play.begin(app, caller, puzzle)


@action("train.deal")
async def start_deal(app: App, caller: Caller, plan: str) -> Reply:
    return replace(await play.begin(app, caller, Plan.from_code(plan)), replaces=True)


async def _require_solution(app: App, caller: Caller, puzzle: Puzzle) -> None:
    if live := await game_spoiled_by(app, caller, puzzle):
        raise Refusal(say("round-is-the-daily" if live.is_personal else "guard-round"), example=False)
    if not await app.search(caller, solver.solve, puzzle):
        raise Refusal(say("train-unsolvable"), example=False)
