"""`top`: the server's boards."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.days import DAY, month_of, week_of
from bot.reading.text import Words
from bot.storage.boards import DateRange, Standing
from bot.ui import wording
from bot.ui.messages import Person, Text, say
from bot.ui.reply import Card, Heading, Note, Reply, row

_LEADERS_SHOWN = 10


class Board(StrEnum):
    WEEK = auto()
    MONTH = auto()
    ALL = auto()
    ROUNDS = auto()
    LAST_WEEK = auto()
    LAST_MONTH = auto()


_EARLIER = {Board.WEEK: Board.LAST_WEEK, Board.MONTH: Board.LAST_MONTH}


def _take_board(words: Words) -> Board:
    words.take("top|10|daily|for")
    if words.take("match|puzzle"):
        return Board.ROUNDS
    return Board(words.take_choice(Board, "top-unknown-period") or Board.WEEK)


_BOARD = Arguments(_take_board, lambda period=Board.WEEK: Board(period), (Option("period", choices=tuple(Board)),))


@command("top", _BOARD, is_shared=True)
async def top(app: App, caller: Caller, board: Board) -> Reply:
    today = await app.today(caller)
    days = _date_range(board, today)
    standings = await _load_standings(app, caller, board, days)
    if await _refresh_names(app, caller, standings):
        standings = await _load_standings(app, caller, board, days)
    kind = "rounds" if board is Board.ROUNDS else "daily"
    lines: list[Text] = [
        say(
            f"top-{kind}-row",
            rank=wording.rank(standing.rank),
            player=Person(standing.user_id, standing.name) if caller.guild_id else caller.person,
            first=standing.score[0],
            second=standing.score[1],
            third=-standing.score[-1],
        )
        for standing in standings
    ]
    if len(lines) > _LEADERS_SHOWN:
        lines.insert(_LEADERS_SHOWN, "⋯")  # The caller's own row follows the leaders.
    if not lines and (caller.guild_id or kind == "daily"):
        lines.append(say("match-nobody" if board in _EARLIER.values() else f"top-{kind}-empty"))
    return Reply(
        [
            Heading(say(f"top-{board}", first=days[0] if days else today)),
            *lines,
            Note(say(f"top-{kind}-legend" if caller.guild_id else "top-alone")),
            *(row(*(switch.button(say(f"choice-{other}"), other) for other in some)) for some in _other_boards(board)),
        ],
        card=Card.BOARD,
    )


@action("top.switch")
async def switch(app: App, caller: Caller, board: Board) -> Reply:
    return replace(await top.run(app, caller, board), private=True, replaces=True)


def _other_boards(board: Board) -> list[list[Board]]:
    """Two rows, since a phone fits only three of these buttons across."""
    current = [other for other in (Board.WEEK, Board.MONTH, Board.ALL) if other is not board]
    return [current, [other for other in (_EARLIER.get(board), Board.ROUNDS) if other and other is not board]]


def _date_range(board: Board, today: date) -> DateRange:
    match board:
        case Board.WEEK:
            return week_of(today)
        case Board.LAST_WEEK:
            return week_of(week_of(today)[0] - DAY)
        case Board.MONTH:
            return month_of(today)
        case Board.LAST_MONTH:
            return month_of(month_of(today)[0] - DAY)
    return None


async def _load_standings(app: App, caller: Caller, board: Board, days: DateRange) -> list[Standing]:
    if board is not Board.ROUNDS:
        return await app.db.boards.daily_standings(caller.guild_id, caller.user_id, days, _LEADERS_SHOWN)
    if not caller.guild_id:
        return []
    return await app.db.boards.round_standings(caller.guild_id, caller.user_id, _LEADERS_SHOWN)


async def _refresh_names(app: App, caller: Caller, standings: Sequence[Standing]) -> bool:
    """Asks Discord about the players shown, and returns whether any has left or changed their name.

    Discord sends the bot no event for either.
    """
    if not caller.guild_id or not standings:
        return False
    stored = {standing.user_id: standing.name for standing in standings}
    if (names := await caller.look_up_names(list(stored))) is None:
        return False
    if changed := {user_id: names.get(user_id) for user_id, name in stored.items() if names.get(user_id, "") != name}:
        await app.db.players.rename(caller.guild_id, changed)
    return bool(changed)
