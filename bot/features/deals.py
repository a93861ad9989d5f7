"""Which hand each date gets, and which dates a caller can still play."""

from datetime import date, timedelta

from bot import jobs
from bot.days import DAY, live_dates, live_until
from bot.features.context import App, Caller
from solver import Hand

_NO_REPEAT = timedelta(days=365)
_THE_BOT = 0
# Hands that the help, the docs and the README's picture use. The famously hard ones are never dealt anyway.
EXAMPLES = {(0, 0, 1, 9), (1, 2, 3, 4), (2, 3, 5, 7), (2, 4, 6, 7), (3, 3, 8, 8)}


async def deal(app: App, day: date) -> Hand:
    """The date's hand, dealt and stored if this is the first time that anyone asks."""
    if dealt := await app.db.deals.on(day):
        return dealt[day]
    async with app.dealing:
        ranked = await app.workers.remember(jobs.tickets_by_difficulty, heavy_for=_THE_BOT)
    taken = EXAMPLES | {tuple(sorted(numbers)) for numbers in await app.db.deals.around(day, _NO_REPEAT)}
    # Each weekday has a seventh of the hands to itself: about 78, for at most 53 dates in a year.
    band = ranked[len(ranked) * day.weekday() // 7 : len(ranked) * (day.weekday() + 1) // 7]
    free = [hand for hand in band if hand not in taken] or [hand for hand in ranked if hand not in taken]
    return await app.db.deals.add(day, tuple(app.random.sample(app.random.choice(free), 4)))


def dates_in_sight(app: App) -> list[date]:
    """The live dates and the next one, which is dealt early so that no round can be using its hand."""
    live = live_dates(app.now())
    return [*live, live[-1] + DAY]


async def live_for(app: App, caller: Caller) -> dict[date, Hand]:
    """The live hands, less those whose day has ended in the caller's server."""
    live = await app.db.deals.on(*live_dates(app.now()))
    return {day: numbers for day, numbers in live.items() if not has_ended(app, caller, day)}


def has_ended(app: App, caller: Caller, day: date, grace: timedelta = timedelta()) -> bool:
    end = app.db.servers.get(caller.guild_id).calendar.end(day) if caller.guild_id else live_until(day)
    return app.now() >= end + grace
