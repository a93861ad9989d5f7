"""Works out streaks from solved dates and the bot's outages.

A save is earned by a week of solves, and keeps a streak alive over one missed date.
"""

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
    saved: frozenset[date] = frozenset()  # A save was spent on each of these missed dates.
    earned_on: date | None = None  # The latest save was earned on this date.

    @property
    def is_a_milestone(self) -> bool:
        return self.days in (7, 14, 30, 50) or (self.days > 0 and 0 in (self.days % 100, self.days % 365))


class History(NamedTuple):
    solved: dict[date, bool]  # Each solved date maps to whether every way was found.
    excused: set[date]
    today: date  # The earliest date that the player can still solve.

    @property
    def streak(self) -> Streak:
        return count_streak(self.solved, self.excused, self.today)

    def streak_on(self, day: date) -> Streak:
        """Returns the streak as it stood on a date."""
        return count_streak([one for one in self.solved if one <= day], self.excused, min(day, self.today))


async def load_history(app: App, user_id: int, calendar: Calendar, solving: date | None = None) -> History:
    """Loads a player's history. The date `solving` is counted as solved, although it is not yet stored."""
    now = app.steady_now()
    # A solve dated in the future was made under a wrong clock, and counts only when its date comes.
    solved = await app.db.plays.solved_days(user_id, until=dates_near(now)[-1])
    if solving:
        solved.setdefault(solving, False)
    today = calendar.today(now)
    if solved and today - DAY not in solved:  # Yesterday may still be open in another of the player's servers.
        elsewhere = (app.db.servers.get(guild_id).calendar for guild_id in await app.db.players.servers(user_id))
        today = min([today, *(other.today(now) for other in elsewhere)])
    return History(solved, _find_excused_days(app, calendar), today)


async def count_server_streak(app: App, guild_id: int, day: date) -> int:
    """Counts the days in a row, up to `day`, on which someone in the server solved. A server has no saves."""
    excused = _find_excused_days(app, app.db.servers.get(guild_id).calendar)
    return count_streak(await app.db.boards.solved_days(guild_id, day), excused, day, most_saves=0).days


def count_streak(solved: Collection[date], excused: set[date], today: date, most_saves: int = MOST_SAVES) -> Streak:
    """Counts a streak. Today cannot break it, and an excused or saved date neither breaks nor lengthens it."""
    days = best = saves = in_a_row = 0
    saved, earned_on = set(), None
    day, last = min(solved, default=today), max([today, *solved])
    while day <= last:
        if day in solved:
            days += 1
            in_a_row += 1
            best = max(best, days)
            if in_a_row % DAYS_FOR_A_SAVE == 0 and saves < most_saves:
                saves += 1
                earned_on = day
        elif day < today and day not in excused:
            in_a_row = 0
            if saves:
                saves -= 1
                saved.add(day)
            else:
                days = 0
        day += DAY
    return Streak(days, best, saves, frozenset(saved), earned_on)


def _find_excused_days(app: App, calendar: Calendar) -> set[date]:
    outages = app.db.uptime.outages
    by_own_calendar = _find_outage_days(outages, Calendar(calendar.zone, calendar.post_time))
    return by_own_calendar | _find_outage_days(outages, Calendar())


def _find_outage_days(outages: list[tuple[datetime, datetime]], calendar: Calendar) -> set[date]:
    down: defaultdict[date, timedelta] = defaultdict(timedelta)
    for began, ended in outages:
        day = calendar.today(began)
        while calendar.start(day) < ended:
            down[day] += min(ended, calendar.end(day)) - max(began, calendar.start(day))
            day += DAY
    return {day for day, lost in down.items() if lost > _EXCUSING_OUTAGE}
