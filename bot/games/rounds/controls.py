"""What the buttons on a lobby or a round's card do."""

from dataclasses import replace
from functools import partial

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import live_games
from bot.core.guard import shares_hand
from bot.games.keypad.taps import open_keypad
from bot.games.rounds import buttons, lifecycle
from bot.games.rounds.buttons import token_of
from bot.games.rounds.live import LiveRound, find_round, refuse_as_closed
from bot.jobs.dealing import solve_and_rate
from bot.storage.rounds import Outcome, Round
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Note, Refusal, Reply, Spoiler, row
from solver import Puzzle, hints

_HINTS = 2  # A third hint would nearly give the answer.


def _callers_round(app: App, caller: Caller) -> Round | None:
    return find_round(app, caller.channel_id, caller.parent_id)


@action(buttons.JOIN)
async def join(app: App, caller: Caller) -> Reply:
    """A join that comes just after the start opens the keypad, which joins too."""
    if not (round_ := _callers_round(app, caller)) or not round_.plan.is_match:
        raise refuse_as_closed(round_)
    if not round_.is_lobby:
        return await play.run(app, caller, round_.puzzle, token_of(round_))
    applied = await LiveRound.of(round_).apply(app, caller, partial(lifecycle.enter, user_id=caller.user_id))
    if not applied or caller.user_id not in applied.state.joined:
        raise Refusal(say("match-between-rounds"), example=False)
    return Reply([say("match-joined"), row(buttons.leave())], private=True)


@action(buttons.LEAVE)
async def leave(app: App, caller: Caller) -> Reply:
    if not (round_ := _callers_round(app, caller)):
        raise refuse_as_closed(round_)
    await app.db.scores.leave(round_, caller.user_id)
    await app.db.rounds.save(round_, round_._replace(stale=True))
    return Reply([say("match-left")], private=True, replaces=True)


@action(buttons.START)
async def start(app: App, caller: Caller, token: str) -> Reply:
    round_ = _callers_round(app, caller)
    if round_ and token_of(round_) == token and round_.is_running:
        _require_control(caller, round_)
        await app.db.rounds.save(round_, lifecycle.timed_out(round_, app.now()))
    elif not round_:
        raise refuse_as_closed(round_)
    return Reply([say("match-starting")], private=True)


@action(buttons.PLAY)
async def play(app: App, caller: Caller, puzzle: Puzzle, token: str) -> Reply:
    """Opens the keypad. In a match, the Play button of any round opens the current round."""
    round_ = _callers_round(app, caller)
    is_open = bool(round_ and lifecycle.is_in_time(round_, app.now(), was_open=False))
    if round_ and is_open and (round_.plan.is_match or token_of(round_) == token):
        return replace(await open_keypad(app, caller, LiveRound.of(round_)), replaces=True)
    return await _reply_round_is_over(app, caller, round_, puzzle)


@action(buttons.PLAY_ON)
async def play_on(app: App, caller: Caller, solved: int) -> Reply:
    if not (round_ := _callers_round(app, caller)):
        raise refuse_as_closed(round_)
    if round_.number == solved and lifecycle.is_in_play(round_, app.now()):
        raise Refusal(say("match-wait-for-next"), example=False)
    return await play.run(app, caller, round_.puzzle, token_of(round_))


@action(buttons.HINT)
async def hint(app: App, caller: Caller, puzzle: Puzzle, token: str, level: int) -> Reply:
    round_ = _callers_round(app, caller)
    if not round_ or token_of(round_) != token or not round_.is_open(app.now()):
        return await _reply_round_is_over(app, caller, round_, puzzle)
    goal = replace(puzzle, target=round_.best_value)
    found = (await app.search(caller, hints, goal))[:-1][:_HINTS]
    taking = partial(lifecycle.take_hint, user_id=caller.user_id, level=min(level, len(found)))
    await LiveRound.of(round_).apply(app, caller, taking)
    blocks: list[Block] = [wording.task(puzzle)]
    if goal != puzzle:
        blocks.append(Spoiler(puzzle, say("round-hint-nearest", value=wording.number(goal.target))))
    blocks += wording.hint_lines(goal, found[:level])
    if round_.guild_id:
        blocks.append(Note(say("round-hint-cost")))
    more = buttons.hint(round_, level + 1) if level < len(found) else None
    # A daily that has begun since may have the same hand, and then the guard must see these hints.
    is_only_a_round = len(await live_games(app, caller, lambda live: shares_hand(puzzle, live))) == 1
    return Reply([*blocks, row(buttons.play(round_), more)], private=True, replaces=level > 1, own_work=is_only_a_round)


@action(buttons.END)
async def cut_short(app: App, caller: Caller, token: str, outcome: Outcome) -> Reply:
    round_ = _callers_round(app, caller)
    if not round_ or token_of(round_) != token:
        raise Refusal(say("round-moved-on" if round_ else "round-ended"), example=False)
    if outcome is Outcome.SKIPPED and not lifecycle.is_in_play(round_, app.now()):
        raise refuse_as_closed(round_)
    return await end_early(app, caller, round_, outcome)


async def end_early(app: App, caller: Caller, round_: Round, outcome: Outcome) -> Reply:
    _require_control(caller, round_)
    if not await app.db.rounds.save(round_, lifecycle.cut_short(round_, outcome, app.now())):
        raise Refusal(say("round-moved-on"), example=False)
    return Reply([say(f"round-you-{outcome}")], private=True)


def _require_control(caller: Caller, round_: Round) -> None:
    if caller.user_id != round_.starter_id and not (caller.in_dm or caller.moderates or caller.manages_server):
        raise Refusal(say("round-not-yours"), example=False)


async def _reply_round_is_over(app: App, caller: Caller, current: Round | None, puzzle: Puzzle) -> Reply:
    """Replies to a button of a round that has ended, with the solution in case the result was never shown."""
    if current and current.plan.is_match:
        if lifecycle.is_in_time(current, app.now(), was_open=False):
            return Reply([say("round-moved-on"), row(buttons.play(current))], private=True)
        raise refuse_as_closed(current)
    blocks: list[Block] = [say("round-ended"), wording.task(puzzle)]
    if dealt := await app.search(caller, solve_and_rate, puzzle):
        made = replace(puzzle, target=puzzle.target if dealt.nearest is None else dealt.nearest)
        blocks.append(Spoiler(made, wording.equation(dealt.solution, made.target), unasked=True))
    return Reply(blocks, private=True)
