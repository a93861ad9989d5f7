"""`check`: a verdict on one's own answer or a friend's, against the puzzle that it answers."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from bot.core.app import App, Caller
from bot.games.daily import deals
from bot.games.daily import play as daily
from bot.games.daily import post as daily_post
from bot.games.rounds import play as rounds
from bot.reading.commands import split_command
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.reply import Button, Refusal, Reply
from solver import (
    DEFAULT_TARGET,
    Answer,
    InputError,
    Puzzle,
    find_answer,
    find_puzzle,
    judge,
    read_puzzle,
    read_reply,
    way_id,
)

_FOR = re.compile(r"(?<![a-zａ-ｚ])(?:for|ｆｏｒ|(?:with|from|using)(?=\s+\d))(?![a-zａ-ｚ])", re.I)
_PUZZLE_COMMANDS = ("make", "count", "ways", "hint", "steps")


async def check(app: App, caller: Caller, argument: str) -> Reply:
    typed, *named = _FOR.split(argument, maxsplit=1)
    quote = await caller.quote()
    if not quote or any(map(str.isdigit, typed)):
        answer, puzzle = _with_named(read_reply(typed), named)
        return await _check(app, caller, answer, puzzle or _puzzle_in(quote.text if quote else "", answer), None)
    if not quote.text:
        raise Refusal(say("check-cannot-see"), example=False)
    answer, puzzle = _with_named(find_answer(quote.text), named)
    if not named:
        with suppress(InputError):  # In a friend's sentence, "for" is mostly just a word.
            answer, puzzle = _with_named(answer, _FOR.split(quote.text, maxsplit=1)[1:])
    return await _check(app, caller, answer, puzzle or _puzzle_in(quote.parent_text, answer), quote.author_id)


def _with_named(answer: Answer, named: list[str]) -> tuple[Answer, Puzzle | None]:
    """What follows "for" is the puzzle or, where it is too short to be the hand, the target."""
    if not named:
        return answer, None
    short = named[0].strip()
    if short.isdecimal() and len(short) <= 2 and len(answer.numbers) > 2:
        return replace(answer, claim=int(short)), None
    return answer, read_puzzle(named[0], otherwise=answer.claim)


def _puzzle_in(message: str, answer: Answer) -> Puzzle | None:
    if (command := split_command(message)) and command.name in _PUZZLE_COMMANDS:
        with suppress(InputError):
            return read_puzzle(command.argument, command.target)
    return find_puzzle(message, answer)


async def _check(app: App, caller: Caller, answer: Answer, puzzle: Puzzle | None, author: int | None) -> Reply:
    """`author` is who wrote a quoted answer, and None for one typed after the command."""
    live = await deals.current(app, caller, answer.uses)
    round_ = app.db.rounds.open_in(caller.channel_id, app.now())
    if not puzzle and live and answer.claim in (None, DEFAULT_TARGET):
        puzzle = Puzzle(live[1])
    elif not puzzle and round_ and rounds.is_close(answer, round_):
        puzzle = round_.puzzle
    puzzle = puzzle or _implied(answer)

    verdict = judge(answer, puzzle)
    # Rounds and the daily are in free order, so they would pass what a fixed order forbids.
    scores = author in (None, caller.user_id) and (verdict.correct or not puzzle.ordered)
    if scores and round_ and _same(puzzle, round_.puzzle):
        return await rounds.attempt(app, caller, round_, answer)
    live = await deals.current(app, caller, lambda numbers: _same(puzzle, Puzzle(numbers)))
    day = live[0] if live else None
    if scores and day:
        scored = await daily.typed_answer(app, caller, day, answer)
        return replace(scored, removes_prompt=scored.removes_prompt and author is None)
    reply = Reply([wording.verdict(verdict, puzzle), wording.task(puzzle)])
    if day and author and verdict.correct:
        return await _with_comparison(app, caller, reply, day, way_id(answer.expression))
    return reply


def _same(puzzle: Puzzle, other: Puzzle) -> bool:
    return (sorted(puzzle.numbers), puzzle.target) == (sorted(other.numbers), other.target)


def _implied(answer: Answer) -> Puzzle:
    """With no puzzle in sight, the answer's own numbers are the hand."""
    target = DEFAULT_TARGET if answer.claim is None else answer.claim
    joined = next((literal for literal in answer.literals if len(literal) > 1), None)
    if target == DEFAULT_TARGET and joined and answer.value is not None:
        raise Refusal(say("check-which-hand", value=wording.number(answer.value), number=joined[:20]))
    return Puzzle(tuple(sorted(answer.numbers)), target)  # Their order would be part of the spoiler.


async def _with_comparison(app: App, caller: Caller, reply: Reply, day: date, way: str) -> Reply:
    if not (await app.db.plays.get(caller.user_id, day)).ways:
        return reply
    if caller.can_whisper:
        return replace(reply, lines=[*reply.lines, await _comparison(app, caller, day, way)], private=True)
    # The way's place in the list says nothing about the solution, as its id would.
    place = list(await daily_post.ways_of(app, await deals.deal(app, day))).index(way)
    return replace(reply, buttons=[Button(say("button-compare"), "compare", f"{day} {place}")])


async def compare(app: App, caller: Caller, argument: str) -> Reply:
    named, place = argument.split()
    day = date.fromisoformat(named)
    way = list(await daily_post.ways_of(app, await deals.deal(app, day)))[int(place)]
    return Reply([await _comparison(app, caller, day, way)], private=True)


async def _comparison(app: App, caller: Caller, day: date, way: str) -> Text:
    mine = await app.db.plays.ways_found(caller.user_id, day)
    return say("compare-same" if way in mine else "compare-different" if mine else "compare-unsolved")
