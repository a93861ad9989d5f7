"""`top`: the server's boards."""

from dataclasses import replace
from datetime import date
from enum import StrEnum, auto

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.days import DAY, month_of, week_of
from bot.games.daily.winners import describe_standing, refresh_names
from bot.reading.text import Words
from bot.storage.boards import DateRange, Standing
from bot.ui.messages import Text, say
from bot.ui.reply import Card, Choice, Heading, Menu, Note, Reply

_LEADERS_SHOWN = 10


class Board(StrEnum):
    WEEK = auto()
    MONTH = auto()
    ALL = auto()
    ROUNDS = auto()
    LAST_WEEK = auto()
    LAST_MONTH = auto()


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
    if caller.guild_id and await refresh_names(app, caller.guild_id, standings, caller.look_up_names):
        standings = await _load_standings(app, caller, board, days)
    kind = "rounds" if board is Board.ROUNDS else "daily"
    if not caller.guild_id:
        standings = [standing._replace(name=caller.name) for standing in standings]
    lines: list[Text] = [describe_standing(standing, kind) for standing in standings]
    if len(lines) > _LEADERS_SHOWN:
        lines.insert(_LEADERS_SHOWN, "⋯")  # The caller's own row follows the leaders.
    if not lines and (caller.guild_id or kind == "daily"):
        lines.append(say("match-nobody" if board in (Board.LAST_WEEK, Board.LAST_MONTH) else f"top-{kind}-empty"))
    return Reply(
        [
            Heading(say(f"top-{board}", first=days[0] if days else today)),
            *lines,
            Note(say(f"top-{kind}-legend" if caller.guild_id else "top-alone")),
            Menu(say("option-period"), switch.id(), [Choice(say(f"choice-{one}"), one) for one in Board], board),
        ],
        card=Card.BOARD,
    )


@action("top.choose")
async def switch(app: App, caller: Caller) -> Reply:
    return replace(await top.run(app, caller, Board(caller.choice)), private=True, replaces=True)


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
