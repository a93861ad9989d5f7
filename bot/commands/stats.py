"""`stats`: a player's streak and calendar."""

import re
from datetime import timedelta
from itertools import groupby

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.games.daily import streaks
from bot.games.matches import trials
from bot.reading.text import Words
from bot.ui import pictures
from bot.ui.messages import Person, say
from bot.ui.pictures import Mark
from bot.ui.reply import Block, Card, File, Heading, Note, Refusal, Reply

_CALENDAR_WEEKS = 5
_RATINGS_CHARTED = 100
_BESTS_SHOWN = 5


def _read_player(words: Words) -> Person | None:
    words.take("me(?: for)?|stats")
    for place, token in enumerate(words.tokens):
        if mention := re.fullmatch(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>", token.text):
            words.mark([place])
            return Person(int(mention[1]))
    return None


@command("stats", Arguments(_read_player, lambda player=None: player, (Option("player", kind=Person),)), is_shared=True)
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
                hints=await app.db.plays.count_hints(who.id),
                rounds=player.rounds_won,
            ),
            File("calendar.png", picture, say("stats-calendar", solved=solved)),
            Note(say("stats-legend")),
            Note(say("stats-legend-missed")),
            *(await _describe_practice(app, who.id) if who.id == caller.user_id else []),
        ],
        card=Card.BOARD,
    )


async def _describe_practice(app: App, user_id: int) -> list[Block]:
    """Training and time trials are played alone, so only their own player can ask for them."""
    blocks: list[Block] = []
    if (trainee := await app.db.training.get(user_id)) and trainee.rated:
        past = [one.rating for one in await app.db.training.history(user_id)]
        ratings = [rating for rating, _ in groupby([*past, trainee.rating])][-_RATINGS_CHARTED:]
        chart = await app.workers.run(pictures.draw_ratings, ratings)
        about = say("stats-rating-chart", first=str(ratings[0]), last=str(ratings[-1]))
        blocks += [
            say("stats-rating", rating=str(trainee.rating), puzzles=trainee.rated),
            File("rating.png", chart, about),
        ]
    bests = await app.db.bests.latest(user_id, _BESTS_SHOWN)
    return [
        *blocks,
        *(trials.describe_best(plan, seconds, is_retired=is_retired) for plan, seconds, is_retired in bests),
    ]
