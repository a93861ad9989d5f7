"""Streaks, derived from solves and from the bot's own outages."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.core.app import App
from bot.days import DAY, Calendar, dates_near

_EXCUSING_OUTAGE = timedelta(hours=12)


class History(NamedTuple):
    solved: dict[date, bool]  # Whether every way was found.
    excused: set[date]
    streak: int
    best: int


async def history(app: App, user_id: int, calendar: Calendar, solving: date | None = None) -> History:
    """With `solving`, it is as it will be once that date is solved."""
    now = app.steady_now()
    # A later date was solved under a wrong clock, and counts when it comes.
    solved = await app.db.plays.solved_days(user_id, until=dates_near(now)[-1])
    if solving:
        solved.setdefault(solving, False)
    outages = await app.db.uptime.outages()
    excused = excused_days(outages, Calendar(calendar.zone, calendar.post_time)) | excused_days(outages, Calendar())
    return History(solved, excused, *streaks(solved, excused, calendar.today(now)))


def excused_days(outages: list[tuple[datetime, datetime]], calendar: Calendar) -> set[date]:
    down: defaultdict[date, timedelta] = defaultdict(timedelta)
    for began, ended in outages:
        day = calendar.today(began)
        while calendar.start(day) < ended:
            down[day] += min(ended, calendar.end(day)) - max(began, calendar.start(day))
            day += DAY
    return {day for day, lost in down.items() if lost > _EXCUSING_OUTAGE}


def streaks(solved: Collection[date], excused: set[date], today: date) -> tuple[int, int]:
    """The current run of solved dates and the longest. A date that is not over breaks nothing."""

    def unbroken(last: date, until: date) -> bool:
        return all(last + DAY * n in excused for n in range(1, (min(until, today) - last).days))

    run = best = 0
    last = None
    for day in sorted(solved):
        run = run + 1 if last and (day - last == DAY or unbroken(last, day)) else 1
        best, last = max(best, run), day
    return run if last and unbroken(last, today) else 0, best
