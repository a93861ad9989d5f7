"""`stats`: a player's streak and calendar."""

import re
from datetime import timedelta

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.games.daily import streaks
from bot.reading.commands import ArgumentText
from bot.ui import pictures
from bot.ui.messages import Person, say
from bot.ui.pictures import Mark
from bot.ui.reply import File, Heading, Note, NotOurs, Refusal, Reply

_CALENDAR_WEEKS = 5


def _read_player(words: ArgumentText) -> Person | None:
    if mention := re.fullmatch(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>", words.text):
        return Person(int(mention[1]))
    if words.text not in ("", "me", "自分"):
        raise NotOurs(say("stats-whose"))
    return None


@command("stats", Arguments(_read_player, lambda player=None: player, (Option("player", kind=Person),)))
async def stats(app: App, caller: Caller, friend: Person | None) -> Reply:
    who = caller.person
    if friend and friend.id != who.id:
        # The refusal is the same for every cause, so that it does not reveal who is hidden.
        if not (member := await app.db.players.get_listed(friend.id, caller.guild_id)):
            raise Refusal(say("stats-unlisted"), example=False)
        who = Person(*member)
    calendar = await app.calendar(caller)
    player = await app.db.players.get(who.id)
    history = await streaks.load_history(app, who.id, calendar)
    today = max([calendar.today(app.steady_now()), *history.solved])
    first = today - timedelta(weeks=_CALENDAR_WEEKS - 1, days=today.weekday())
    marks = {day: Mark.EXCUSED for day in history.excused if day >= first} | {
        day: Mark.EVERY_WAY if found_all else Mark.SOLVED for day, found_all in history.solved.items() if day >= first
    }
    marks |= {day: Mark.SAVED for day in history.streak.saved if day >= first}
    picture = await app.workers.run(pictures.draw_calendar, marks, first, today)
    solved = sum(day >= first for day in history.solved)
    return Reply(
        [
            Heading(say("stats-title", player=who)),
            say("stats-streak", streak=history.streak.days, best=history.streak.best, saves=history.streak.saves),
            say(
                "stats-totals",
                days=player.days,
                ways=player.ways,
                targets=player.targets,
                hints=player.hints,
                rounds=player.rounds_won,
            ),
            Note(say("stats-legend")),
            File("calendar.png", picture, say("stats-calendar", solved=solved)),
        ]
    )
