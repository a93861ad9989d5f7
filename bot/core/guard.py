"""The spoiler guard. Every reply passes through here, and every spoiler names its puzzle."""

from contextlib import suppress
from dataclasses import replace

from bot.core.app import App, Caller
from bot.games.daily import deals
from bot.games.daily import post as daily_post
from bot.games.rounds import play as rounds
from bot.storage.connection import Unavailable
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.reply import Button, Line, Reply, Spoiler
from solver import DEFAULT_TARGET, InputError, Puzzle, find_answer, written_digits


async def guarded(app: App, caller: Caller, reply: Reply) -> Reply:
    shown = {_essence(line.puzzle) for line in reply.lines if isinstance(line, Spoiler)}
    if not shown or (reply.earned and reply.private and caller.can_whisper):
        return reply
    now = app.now()
    round_ = app.db.rounds.open_in(caller.channel_id, now)
    if round_ and _essence(round_.puzzle) in shown:
        reply = _withheld(reply, round_.puzzle, say("guard-round"), rounds.buttons(round_, caller))
    if live := await deals.current(app, caller, lambda numbers: _essence(Puzzle(numbers)) in shown):
        day, numbers = live
        if caller.can_whisper and (await app.db.plays.get(caller.user_id, day)).gave_up:
            return replace(reply, private=True)
        notice = say("guard-daily", numbers=wording.hand(numbers), day=str(day))
        reply = _withheld(reply, Puzzle(numbers), notice, daily_post.buttons(day))
    return reply


async def covered_up(app: App, caller: Caller, answer: str, reply: Reply) -> Reply:
    """Hides a caller's own go at a live hand, whatever became of it: even a slip gives the answer away."""
    if caller.in_dm or not (attempts := [sorted(digits) for digits in written_digits(answer)]):
        return reply
    with suppress(InputError):
        if (found := find_answer(answer)).claim == found.value and abs(found.claim or 0) != DEFAULT_TARGET:
            return reply  # The same digits, rightly solved for another target.
    with suppress(Unavailable):
        if await deals.current(app, caller, lambda numbers: sorted(map(str, numbers)) in attempts):
            return replace(reply, private=True, removes_prompt=True)
    return reply


def _essence(puzzle: Puzzle) -> tuple[int, ...]:
    """What two puzzles share if one gives the other away. −10 is 10 with a subtraction turned round."""
    return abs(puzzle.target), *sorted(puzzle.numbers)


def _withheld(reply: Reply, secret: Puzzle, notice: Text, buttons: list[Button]) -> Reply:
    """Of a range, the other targets stay. Of anything else, only the notice does."""
    kept: list[Line] = [
        line for line in reply.lines if not (isinstance(line, Spoiler) and _essence(line.puzzle) == _essence(secret))
    ]
    if all(line.unasked for line in reply.lines if isinstance(line, Spoiler)):
        return replace(reply, lines=kept)
    if not any(isinstance(line, Spoiler) for line in kept):
        # Anyone can click a public reply to a slash command, and see what was typed into it.
        return Reply([notice], buttons, private=True)
    others = [button for button in reply.buttons if button.action.endswith("-page")]
    return replace(reply, lines=[*kept, notice], buttons=[*others, *buttons])
