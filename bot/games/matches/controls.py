"""What the buttons on a lobby or a round's card do."""

from dataclasses import replace
from functools import partial

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.games.keypad.taps import open_keypad
from bot.games.matches import buttons, lifecycle, moves
from bot.games.matches.formats import format_of
from bot.games.matches.live import LiveRound, callers_match, identify, refuse_as_closed
from bot.model.match import Match, Outcome, Stage
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Note, Refusal, Reply, Spoiler, row
from bot.workers.jobs.tasks import solve_and_rate
from solver import Puzzle


def may_control(caller: Caller, match: Match) -> bool:
    return caller.user_id == match.starter_id or caller.in_dm or caller.moderates or caller.manages_server


def require_control(caller: Caller, match: Match) -> None:
    if not may_control(caller, match):
        raise Refusal(say("round-not-yours"), example=False)


def require_lobby(app: App, caller: Caller, token: str) -> Match:
    """Returns the lobby that a button is for, if the caller may control it."""
    match = callers_match(app, caller)
    if not match or match.token != token or match.stage is not Stage.LOBBY:
        raise Refusal(say("match-lobby-closed"), example=False)
    require_control(caller, match)
    return match


def _require_joinable(app: App, caller: Caller) -> Match:
    match = callers_match(app, caller)
    if not match or not format_of(match).has_lobby or not lifecycle.holds_the_channel(match, app.now()):
        raise Refusal(say("match-none"), example=False)
    return match


@action(buttons.JOIN)
async def join(app: App, caller: Caller) -> Reply:
    """The menu of teams has this action too."""
    match, team = _require_joinable(app, caller), int(caller.choice) if caller.choice else None
    if caller.user_id == match.setter_id:
        raise Refusal(say("round-answer-own"), example=False)
    applied = await app.db.matches.apply(match, partial(moves.join, who=await identify(app, caller, match), team=team))
    if not applied:
        raise refuse_as_closed(None)
    match, team = applied.match, applied.match.players[caller.user_id].team
    said = say("match-joined") if team is None else say("team-joined", team=say(f"team-{team}"))
    play = buttons.play(match, match.round) if match.round and lifecycle.is_open(match, app.now()) else None
    return Reply([said, row(play, buttons.leave())], private=True)


@action(buttons.LEAVE)
async def leave(app: App, caller: Caller) -> Reply:
    await app.db.matches.apply(
        _require_joinable(app, caller), partial(moves.leave, user_id=caller.user_id, now=app.now())
    )
    return Reply([say("match-left")], private=True, replaces=True)


@action(buttons.START)
async def start(app: App, caller: Caller, token: str) -> Reply:
    await app.db.matches.apply(
        require_lobby(app, caller, token), lambda match: match if match.round else lifecycle.timed_out(match, app.now())
    )
    return Reply([say("match-starting")], private=True)


@action(buttons.PLAY)
async def play(app: App, caller: Caller, puzzle: Puzzle, token: str) -> Reply:
    """Opens the keypad. In a match of several rounds, the Play button of any round opens the current one."""
    match = callers_match(app, caller)
    is_open = match and lifecycle.is_in_play(match, app.now(), was_open=False)
    if match and is_open and (format_of(match).has_podium or match.token == token):
        return replace(await open_keypad(app, caller, LiveRound.of(match)), replaces=True)
    return await _reply_round_is_over(app, caller, match, puzzle)


@action(buttons.PLAY_ON)
async def play_on(app: App, caller: Caller, solved: int) -> Reply:
    if not (match := callers_match(app, caller)) or not match.round:
        raise refuse_as_closed(match)
    if match.number == solved and lifecycle.is_in_play(match, app.now()):
        raise Refusal(say("match-wait-for-next"), example=False)
    return await play.run(app, caller, match.round.task.puzzle, match.token)


@action(buttons.HINT)
async def hint(app: App, caller: Caller, puzzle: Puzzle, token: str, level: int) -> Reply:
    match = callers_match(app, caller)
    if not match or match.token != token or not lifecycle.is_in_play(match, app.now(), was_open=False):
        return await _reply_round_is_over(app, caller, match, puzzle)
    live = LiveRound.of(match)
    lines, count = await live.describe_hints(app, caller, level)
    if any(isinstance(line, Spoiler) for line in lines):  # A hint that the guard withheld costs nothing.
        who = await identify(app, caller, match)
        await live.apply(app, caller, partial(moves.take_hint, who=who, level=min(level, count)))
    cost = [] if format_of(match).is_solo else [Note(say("round-hint-cost"))]
    choices = row(
        buttons.play(match, live.round), buttons.hint(match, live.round, level + 1) if level < count else None
    )
    return Reply([wording.task(puzzle), *lines, *cost, choices], replaces=level > 1, own_work=True)


@action(buttons.END)
async def cut_short(app: App, caller: Caller, token: str, outcome: Outcome) -> Reply:
    """Stop works from any card of the match. Skip works only for the round that its card shows."""
    match, now = callers_match(app, caller), app.now()
    is_its_card = match and (
        match.token == token or (outcome is Outcome.STOPPED and caller.message_id in match.card_ids)
    )
    if not match or not is_its_card:
        raise Refusal(say("round-moved-on" if match else "round-ended"), example=False)
    require_control(caller, match)
    if outcome is Outcome.STOPPED:
        await app.db.matches.apply(match, partial(lifecycle.stop, now=now))
    elif lifecycle.is_in_play(match, now):
        await LiveRound.of(match).apply(app, caller, partial(lifecycle.end, outcome=outcome, now=now))
    else:
        raise refuse_as_closed(match)
    return Reply([say(f"round-you-{outcome}")], private=True)


async def _reply_round_is_over(app: App, caller: Caller, current: Match | None, puzzle: Puzzle) -> Reply:
    """Replies to a button of a round that has ended, with the solution in case the result was never shown."""
    if current and format_of(current).has_podium:
        if current.round and lifecycle.is_in_play(current, app.now(), was_open=False):
            return Reply([say("round-moved-on"), row(buttons.play(current, current.round))], private=True)
        raise refuse_as_closed(current)
    blocks: list[Block] = [say("round-ended"), wording.task(puzzle)]
    if task := await app.search(caller, solve_and_rate, puzzle):
        made = replace(puzzle, target=task.best_value)
        blocks.append(Spoiler(made, wording.equation(task.solution, made.target), unasked=True))
    return Reply(blocks, private=True)
