"""Streaks and saves, derived from solves and from the bot's own outages."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.core.app import App
from bot.days import DAY, Calendar, dates_near

DAYS_FOR_A_SAVE = 7
MOST_SAVES = 2
_EXCUSING_OUTAGE = timedelta(hours=12)


class Streak(NamedTuple):
    days: int = 0
    best: int = 0
    saves: int = 0
    saved: frozenset[date] = frozenset()  # The missed dates that a save was spent on.
    earned_on: date | None = None  # When the latest save was earned.

    @property
    def is_a_milestone(self) -> bool:
        return self.days in (7, 14, 30, 50) or (self.days > 0 and 0 in (self.days % 100, self.days % 365))


class History(NamedTuple):
    solved: dict[date, bool]  # Whether every way was found.
    excused: set[date]
    streak: Streak


async def history(app: App, user_id: int, calendar: Calendar, solving: date | None = None) -> History:
    """With `solving`, it is as it will be once that date is solved."""
    now = app.steady_now()
    # A later date was solved under a wrong clock, and counts when it comes.
    solved = await app.db.plays.solved_days(user_id, until=dates_near(now)[-1])
    if solving:
        solved.setdefault(solving, False)
    excused = _excused(app, calendar)
    return History(solved, excused, streak(solved, excused, calendar.today(now)))


async def server_streak(app: App, guild_id: int, day: date) -> int:
    """The days in a row, up to that one, on which someone in the server solved. A server has no saves."""
    excused = _excused(app, app.db.servers.get(guild_id).calendar)
    return streak(await app.db.boards.solved_days(guild_id, day), excused, day, most_saves=0).days


def streak(solved: Collection[date], excused: set[date], today: date, most_saves: int = MOST_SAVES) -> Streak:
    """A date that is not over breaks nothing. One that is excused or saved adds nothing."""
    days = best = saves = in_a_row = 0
    saved, earned_on = set(), None
    day, last = min(solved, default=today), max([today, *solved])
    while day <= last:
        if day in solved:
            days, in_a_row, best = days + 1, in_a_row + 1, max(best, days + 1)
            if in_a_row % DAYS_FOR_A_SAVE == 0 and saves < most_saves:
                saves, earned_on = saves + 1, day
        elif day < today and day not in excused:
            in_a_row = 0
            if saves:
                saves -= 1
                saved.add(day)
            else:
                days = 0
        day += DAY
    return Streak(days, best, saves, frozenset(saved), earned_on)


def _excused(app: App, calendar: Calendar) -> set[date]:
    outages = app.db.uptime.outages
    return _days_lost(outages, Calendar(calendar.zone, calendar.post_time)) | _days_lost(outages, Calendar())


def _days_lost(outages: list[tuple[datetime, datetime]], calendar: Calendar) -> set[date]:
    down: defaultdict[date, timedelta] = defaultdict(timedelta)
    for began, ended in outages:
        day = calendar.today(began)
        while calendar.start(day) < ended:
            down[day] += min(ended, calendar.end(day)) - max(began, calendar.start(day))
            day += DAY
    return {day for day, lost in down.items() if lost > _EXCUSING_OUTAGE}
