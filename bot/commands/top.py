"""`top`: the server's boards."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum, auto

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.days import DAY
from bot.reading.choices import chosen
from bot.storage.boards import Standing
from bot.ui import wording
from bot.ui.messages import Person, Text, say
from bot.ui.reply import Card, Heading, Note, Reply, row

_TOP = 10


class Board(StrEnum):
    WEEK = auto()
    MONTH = auto()
    ALL = auto()
    ROUNDS = auto()


_WORDS = {
    Board.WEEK: "week thisweek weekly daily 10 今週 週間",
    Board.MONTH: "month thismonth monthly 今月 月間",
    Board.ALL: "all alltime 全期間 通算",
    Board.ROUNDS: "rounds round matches match puzzle 早解き 試合",
}
_BOARD = Arguments(
    lambda words: chosen(words.text, _WORDS, "top-unknown-period"),
    lambda period=Board.WEEK: Board(period),
    (Option("period", choices=tuple(Board)),),
)


@command("top", _BOARD)
async def top(app: App, caller: Caller, board: Board) -> Reply:
    today = await app.today(caller)
    first = {Board.WEEK: today - timedelta(days=today.weekday()), Board.MONTH: today.replace(day=1)}.get(board)
    standings = await _standings(app, caller, board, first)
    if await _found_changes(app, caller, standings):
        standings = await _standings(app, caller, board, first)
    kind = "rounds" if board is Board.ROUNDS else "daily"
    lines: list[Text] = [
        say(
            f"top-{kind}-row",
            rank=wording.rank(one.rank),
            player=Person(one.user_id, one.name) if caller.guild_id else caller.person,
            first=one.score[0],
            second=one.score[1],
            third=-one.score[-1],
        )
        for one in standings
    ]
    if len(lines) > _TOP:
        lines.insert(_TOP, "⋯")
    return Reply(
        [
            Heading(say(f"top-{board}", first=first or today)),
            *(lines or [say(f"top-{kind}-empty")] * bool(caller.guild_id or kind == "daily")),
            Note(say(f"top-{kind}-legend" if caller.guild_id else "top-alone")),
            row(*(switch.button(say(f"choice-{other}"), other) for other in Board if other is not board)),
        ],
        card=Card.BOARD,
    )


@action("top.switch")
async def switch(app: App, caller: Caller, board: Board) -> Reply:
    return replace(await top.run(app, caller, board), private=True, replaces=True)


async def _standings(app: App, caller: Caller, board: Board, first: date | None) -> list[Standing]:
    if board is Board.ROUNDS:
        return await app.db.boards.of_rounds(caller.guild_id, caller.user_id, _TOP) if caller.guild_id else []
    last = first and (
        first + timedelta(days=6) if board is Board.WEEK else (first + timedelta(days=31)).replace(day=1) - DAY
    )
    return await app.db.boards.standings(
        caller.guild_id, caller.user_id, (first, last) if first and last else None, _TOP
    )


async def _found_changes(app: App, caller: Caller, standings: Sequence[Standing]) -> bool:
    """The bot is not told when someone leaves or changes their name, so it asks about those that it shows."""
    if (
        not caller.guild_id
        or not standings
        or (names := await caller.look_up([one.user_id for one in standings])) is None
    ):
        return False
    if changed := {one.user_id: names.get(one.user_id) for one in standings if names.get(one.user_id, "") != one.name}:
        await app.db.players.rename(caller.guild_id, changed)
    return bool(changed)
