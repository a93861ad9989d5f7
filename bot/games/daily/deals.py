"""Which hand each date gets, and which is being played."""

from collections.abc import Callable
from datetime import date, timedelta

from bot import jobs
from bot.core.app import App, Caller
from bot.days import dates_near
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


async def deal_ahead(app: App) -> list[Hand]:
    """The hands of the dates near now. They are dealt early, so that no round can be using one."""
    return [await deal(app, day) for day in dates_near(app.steady_now())]


async def current(app: App, caller: Caller, wanted: Callable[[Hand], bool]) -> tuple[date, Hand] | None:
    """The caller's date and its hand, if that is wanted. Most hands are no daily's, and cost no query."""
    near = await app.db.deals.on(*dates_near(app.steady_now()))
    if any(map(wanted, near.values())) and (today := await app.today(caller)) in near and wanted(near[today]):
        return today, near[today]
    return None
