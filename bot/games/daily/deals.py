"""Which hand each date gets."""

from datetime import date, timedelta
from random import Random

from bot.core.app import App
from bot.days import dates_near
from bot.jobs import dealing
from solver import Hand

_NO_REPEAT = timedelta(days=365)
_THE_BOT = 0
# Hands that the help, the docs and the README's pictures use. The famously hard ones are never dealt anyway.
EXAMPLES = {(0, 0, 1, 9), (0, 2, 2, 7), (1, 2, 3, 4), (2, 2, 2, 2), (2, 3, 5, 7), (2, 4, 6, 7), (3, 3, 8, 8)}


async def deal(app: App, day: date) -> Hand:
    """The date's hand, dealt and stored if this is the first time that anyone asks."""
    if dealt := await app.db.deals.get_hands(day):
        return dealt[day]
    ranked = await _tickets(app)
    taken = {tuple(sorted(numbers)) for numbers in await app.db.deals.hands_near(day, _NO_REPEAT)}
    free = [hand for hand in _band(ranked, day) if hand not in taken] or [hand for hand in ranked if hand not in taken]
    return await app.db.deals.add(day, _one_of(free or ranked, app.random))


async def deal_ahead(app: App) -> list[Hand]:
    """The hands of the dates near now. They are dealt early, so that no round can be using one."""
    return [await deal(app, day) for day in dates_near(app.steady_now())]


async def past_hand(app: App, day: date) -> Hand:
    """A date that passed undealt gets a hand from its own number. Storing those would use up the hands to come."""
    if day in dates_near(app.steady_now()):
        return await deal(app, day)
    return (await app.db.deals.get_hands(day)).get(day) or _one_of(
        _band(await _tickets(app), day), Random(day.toordinal())
    )


async def _tickets(app: App) -> list[Hand]:
    ranked = await app.workers.run_cached(dealing.tickets_by_difficulty, heavy_for=_THE_BOT)
    return [hand for hand in ranked if hand not in EXAMPLES]


def _band(ranked: list[Hand], day: date) -> list[Hand]:
    """Each weekday has a seventh of the hands to itself: about 56, for at most 53 dates in a year."""
    return ranked[len(ranked) * day.weekday() // 7 : len(ranked) * (day.weekday() + 1) // 7]


def _one_of(hands: list[Hand], rng: Random) -> Hand:
    return tuple(rng.sample(rng.choice(hands), 4))
