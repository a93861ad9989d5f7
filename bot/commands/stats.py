"""`stats` and `top`."""

import unicodedata
from dataclasses import replace
from datetime import timedelta

from bot.core.app import App, Caller
from bot.games.daily import streaks
from bot.ui import pictures, wording
from bot.ui.messages import say
from bot.ui.pictures import Mark
from bot.ui.reply import Button, File, Line, Refusal, Reply

_CALENDAR_WEEKS = 5
_TOP = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PERIODS = {
    **dict.fromkeys(["", "week", "thisweek", "weekly", "今週", "週間"], "week"),
    **dict.fromkeys(["all", "alltime", "全期間", "通算"], "all"),
}


async def stats(app: App, caller: Caller, argument: str) -> Reply:
    calendar = await app.calendar(caller)
    player = await app.db.players.get(caller.user_id)
    history = await streaks.history(app, caller.user_id, calendar)
    today = max([calendar.today(app.steady_now()), *history.solved])
    first = today - timedelta(weeks=_CALENDAR_WEEKS - 1, days=today.weekday())
    marks = {day: Mark.EXCUSED for day in history.excused if day >= first} | {
        day: Mark.EVERY_WAY if found_all else Mark.SOLVED for day, found_all in history.solved.items() if day >= first
    }
    picture = await app.workers.run(pictures.calendar, marks, first, today)
    solved = sum(day >= first for day in history.solved)
    lines = [
        say("stats-title", player=wording.mention(caller.user_id)),
        say("stats-streak", streak=history.streak, best=history.best),
        say("stats-totals", days=player.days, ways=player.ways, hints=player.hints, rounds=player.rounds_won),
        say("stats-legend"),
    ]
    return Reply(lines, files=[File("calendar.png", picture, say("stats-calendar", solved=solved))])


async def top(app: App, caller: Caller, argument: str) -> Reply:
    word = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", argument).lower()))
    if not (period := _PERIODS.get(word)):
        raise Refusal(say("top-unknown-period", word=wording.literal(argument)))
    today = await app.today(caller)
    monday = today - timedelta(days=today.weekday())
    week = (monday, monday + timedelta(days=6)) if period == "week" else None
    standings = await app.db.boards.standings(caller.guild_id, caller.user_id, week, _TOP)
    lines: list[Line] = [
        say(
            "top-row",
            rank=_MEDALS.get(row.rank, f"`{row.rank}`"),
            player=wording.mention(row.user_id),
            days=row.days,
            ways=row.ways,
            hints=row.hints,
        )
        for row in standings
    ]
    if len(lines) > _TOP:
        lines.insert(_TOP, "⋯")
    footer = say("top-legend" if caller.guild_id else "top-alone")
    other = "all" if week else "week"
    switch = Button(say(f"button-top-{other}"), "top", other)
    return Reply([say(f"top-{period}", monday=str(monday)), *(lines or [say("top-empty")]), footer], [switch])


async def switch_board(app: App, caller: Caller, argument: str) -> Reply:
    return replace(await top(app, caller, argument), private=True, replaces=True)
