"""The spoiler guard removes solutions to live puzzles from everything that the bot sends.

Every spoiler and file names the puzzles that it solves. The guard only prevents accidents, since a cheat can use any
other solver.
"""

from collections.abc import Collection, Container, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, Venue, live_games
from bot.model.padding import shares_hand
from bot.reading.arithmetic import find_arithmetic
from bot.reading.attempts import Attempt, find_attempt
from bot.reading.rulings import Ruling
from bot.storage.backend.connection import Unavailable
from bot.ui.reply import Block, File, Line, Note, Reply, Spoiler
from solver import InputError, Puzzle


class OpenAttempt(NamedTuple):
    """An attempt at a live puzzle, typed where others can see it."""

    live: Live
    ruling: Ruling | InputError
    values: set[int]  # The scoring values that its answers make.


async def guard_reply(app: App, caller: Caller, reply: Reply) -> Reply:
    """Returns the reply without any solution to a live puzzle that its readers may not see."""
    shown = {puzzle for block in reply.blocks for puzzle in _puzzles_solved_by(block)}
    if not shown:
        return reply
    for live in await live_games(app, caller, lambda secret: any(shares_hand(one, secret) for one in shown)):
        blocks = [_redact_file(block, live) if isinstance(block, File) else block for block in reply.blocks]
        reply = replace(reply, blocks=blocks)
        if not any(_gives_away(block, live) for block in reply.blocks):
            continue
        if caller.can_reply_privately and await live.may_see(app, caller):
            reply = replace(reply, private=True)
        else:
            reply = _withhold_spoilers(reply, live, caller)
    return reply


async def guard_post(app: App, venue: Venue, reply: Reply) -> Reply:
    """Applies the guard to a message that the bot posts on its own."""
    return await guard_reply(app, Caller(0, venue.channel_id, venue.guild_id), reply)


async def round_notice(app: App, caller: Caller, puzzle: Puzzle, targets: Container[int]) -> Reply | None:
    """Returns what to say in place of whether an open round's target can be made, which is part of the game."""
    for live in await live_games(app, caller, lambda secret: secret.target in targets and shares_hand(puzzle, secret)):
        if not live.is_personal:
            return Reply(live.notice(caller), private=True)
    return None


async def guard_hints(app: App, caller: Caller, own: Live, lines: Sequence[Line]) -> list[Line]:
    """Guards what a game shows of its own puzzle on a private card, which must still spoil no other game."""
    reply = Reply(lines)
    for live in await live_games(app, caller, lambda secret: shares_hand(own.puzzle, secret)):
        if type(live) is not type(own) and any(_gives_away(line, live) for line in reply.blocks):
            reply = _withhold_spoilers(reply, live, caller)
    return reply.lines


async def game_spoiled_by(app: App, caller: Caller, puzzle: Puzzle) -> Live | None:
    """Returns the live puzzle that playing this one would give away. Nobody's own training puzzle counts."""
    games = await live_games(app, replace(caller, can_reply_privately=False), partial(shares_hand, puzzle))
    reach = 10 if "countdown" in puzzle.rules else 0  # Near misses are shown too.
    return next((live for live in games if any(abs(abs(puzzle.target) - one) <= reach for one in live.targets)), None)


async def find_open_attempt(app: App, caller: Caller, *, any_target: bool) -> OpenAttempt | None:
    """Finds an attempt at a live puzzle in the caller's text, if the attempt is correct or unreadable.

    With `any_target`, the daily's other targets count too. Pass it only for commands that judge answers:
    in `!make10 9-2-4-0`, the arithmetic is really a hand.
    """
    if caller.in_dm or not find_arithmetic(caller.text).stretches:
        return None
    with suppress(Unavailable):
        for live in await live_games(app, caller):
            targets = live.targets if any_target or not live.is_personal else [live.puzzle.target]
            attempt = find_attempt(caller.text, live.puzzle, targets)
            if attempt and _may_spoil(attempt, live.puzzle, targets):
                return OpenAttempt(live, attempt.ruling, _values_made(attempt, live.puzzle, targets))
    return None


def _may_spoil(attempt: Attempt, puzzle: Puzzle, targets: Collection[int]) -> bool:
    """Whether an attempt is unreadable, or makes a target with the hand, perhaps padded with `× 1` or `+ 0`."""
    if not attempt.answers:
        return attempt.uses_whole_hand
    # An answer with an irrational or enormous step has no value yet, and may well be right.
    is_unknown = puzzle.rules.has_limits and any(answer.needs_worker for answer in attempt.answers)
    return is_unknown or bool(_values_made(attempt, puzzle, targets))


def _values_made(attempt: Attempt, hand: Puzzle, targets: Collection[int]) -> set[int]:
    return {
        int(answer.value or 0)
        for answer in attempt.answers
        if answer.value in targets and (answer.uses(hand.numbers) or shares_hand(Puzzle(answer.numbers), hand))
    }


def _puzzles_solved_by(block: Block) -> Sequence[Puzzle]:
    if isinstance(block, File):
        return block.solves
    return list(filter(None, [block.puzzle, block.also])) if isinstance(block, Spoiler) else []


def _is_secret(shown: Puzzle, live: Live) -> bool:
    """Whether solving `shown` spoils the live puzzle. A solution for −10 gives one for 10 by swapping operands."""
    return (shown.target in live.targets or -shown.target in live.targets) and shares_hand(shown, live.puzzle)


def _gives_away(block: Block, live: Live) -> bool:
    return isinstance(block, Spoiler) and any(_is_secret(shown, live) for shown in _puzzles_solved_by(block))


def _redact_file(file: File, live: Live) -> File:
    """Returns the CSV file with the last cell emptied in each row that solves the live puzzle."""
    if not file.solves:
        return file
    header, *rows = file.content.splitlines(keepends=True)
    for place, puzzle in enumerate(file.solves):
        if _is_secret(puzzle, live):
            rows[place] = rows[place].rpartition(b",")[0] + b",\r\n"
    return replace(file, content=b"".join([header, *rows]))


def _withhold_spoilers(reply: Reply, live: Live, caller: Caller) -> Reply:
    """Removes the live puzzle's spoilers. If the caller asked only for those, the game's notice is the reply."""
    kept = [block for block in reply.blocks if not _gives_away(block, live)]
    if all(block.unasked for block in reply.blocks if isinstance(block, Spoiler)):
        blocks = (_placeholder_for(block) if _gives_away(block, live) else block for block in reply.blocks)
        return replace(reply, blocks=[block for block in blocks if block])
    if any(isinstance(block, Spoiler) for block in kept):
        return replace(reply, blocks=[*kept, *live.notice(caller)])
    # Anyone can click a public reply to a slash command, and see what was typed into it.
    return Reply(live.notice(caller), private=True)


def _placeholder_for(block: Block) -> Note | None:
    return Note(block.instead) if isinstance(block, Spoiler) and block.instead else None
