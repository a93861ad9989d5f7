"""The rows of a board, and the winners that the first post of a week or a month announces."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, timedelta

from bot.core.app import App
from bot.days import DAY, month_of, week_of
from bot.storage.boards import DateRange, Standing
from bot.ui import wording
from bot.ui.messages import Message, Person, say

LookUp = Callable[[list[int]], Awaitable[dict[int, str] | None]]

_WINNERS_NAMED = 10
_MOST_LOOKED_UP = 100  # Discord's limit for one query.
_MOST_LOOK_UPS = 5


def describe_standing(standing: Standing, kind: str = "daily") -> Message:
    rank, user_id, score, name = standing
    parts = {"first": score[0], "second": score[1], "third": -score[-1]}
    return say(f"top-{kind}-row", rank=wording.rank(rank), player=Person(user_id, name), **parts)


async def refresh_names(app: App, guild_id: int, standings: Sequence[Standing], look_up: LookUp) -> bool | None:
    """Asks Discord whether any of these players has left or changed their name, since it sends no event for either.

    Returns whether any has, or None if Discord could not be asked.
    """
    if not (stored := {standing.user_id: standing.name for standing in standings[:_MOST_LOOKED_UP]}):
        return False
    if (names := await look_up(list(stored))) is None:
        return None
    if changed := {user_id: names.get(user_id) for user_id, name in stored.items() if names.get(user_id, "") != name}:
        await app.db.players.rename(guild_id, changed)
    return bool(changed)


async def periods_to_announce(app: App, guild_id: int, day: date) -> dict[str, DateRange]:
    """The week or month that has ended since the server's last post."""
    periods: dict[str, DateRange] = {}
    previous = await app.db.posts.last_day_before(guild_id, day)
    for name, period_of in ("week", week_of), ("month", month_of):
        first = period_of(day)[0]
        if not (previous and previous >= first) and day - first < timedelta(weeks=1):
            periods[name] = period_of(first - DAY)
    return periods


async def remove_leavers(app: App, guild_id: int, days: DateRange, look_up: LookUp) -> bool:
    """Takes those who have left off a board's medals. Returns False if Discord could not be asked."""
    for _ in range(_MOST_LOOK_UPS):  # Whoever takes a leaver's place may have left too.
        has_changed = await refresh_names(app, guild_id, await app.db.boards.medallists(guild_id, days), look_up)
        if not has_changed:
            return has_changed is not None
    return False


async def describe_winners(app: App, guild_id: int, day: date) -> list[Message]:
    lines = []
    for period, standings in (await app.db.boards.announced(guild_id, day)).items():
        lines += [say(f"winners-{period}"), *map(describe_standing, standings[:_WINNERS_NAMED])]
        if len(standings) > _WINNERS_NAMED:
            lines.append(say("match-others", count=len(standings) - _WINNERS_NAMED))
    return lines
