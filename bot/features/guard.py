"""The spoiler guard. Every reply passes through here, and every spoiler names its puzzle."""

from dataclasses import replace

from bot.features import daily_post, deals, rounds, wording
from bot.features.context import App, Caller
from bot.features.reply import Button, Line, Reply, Spoiler
from bot.i18n import Text, say
from solver import Puzzle


async def guarded(app: App, caller: Caller, reply: Reply) -> Reply:
    puzzles = [line.puzzle for line in reply.lines if isinstance(line, Spoiler)]
    if not puzzles or (reply.earned and reply.private and caller.can_whisper):
        return reply
    round_ = app.db.rounds.open_in(caller.channel_id, app.now())
    if round_ and _spoils(puzzles, round_.puzzle):
        reply = _withheld(reply, round_.puzzle, say("guard-round"), rounds.buttons(round_, caller))
    if all(len(puzzle.numbers) != 4 for puzzle in puzzles):
        return reply
    for day, numbers in (await deals.live_for(app, caller)).items():
        if not _spoils(puzzles, Puzzle(numbers)):
            continue
        if caller.can_whisper and (await app.db.plays.get(caller.user_id, day)).gave_up:
            return replace(reply, private=True)
        notice = say("guard-daily", numbers=wording.hand(numbers), day=str(day))
        reply = _withheld(reply, Puzzle(numbers), notice, daily_post.buttons(day))
    return reply


def _spoils(shown: list[Puzzle], secret: Puzzle) -> bool:
    # A solution for −10 is one for 10 with a subtraction turned round.
    numbers = sorted(secret.numbers)
    return any(abs(p.target) == abs(secret.target) and sorted(p.numbers) == numbers for p in shown)


def _withheld(reply: Reply, secret: Puzzle, notice: Text, buttons: list[Button]) -> Reply:
    """Of a range, the other targets stay. Of anything else, only the notice does."""
    kept: list[Line] = [
        line for line in reply.lines if not (isinstance(line, Spoiler) and _spoils([line.puzzle], secret))
    ]
    if not any(isinstance(line, Spoiler) for line in kept):
        return Reply([notice], buttons, private=reply.private)
    others = [button for button in reply.buttons if button.action.endswith("-page")]
    return replace(reply, lines=[*kept, notice], buttons=[*others, *buttons])
