"""Chooses each date's hand."""

from datetime import date, timedelta
from random import Random

from bot.core.app import App
from bot.days import dates_near
from bot.workers.jobs import tickets
from solver import Hand

_NO_REPEAT = timedelta(days=365)
# These hands are never dealt, because the help, the docs and the README's pictures show their solutions.
EXAMPLES = {(0, 0, 1, 9), (0, 2, 2, 7), (1, 2, 3, 4), (2, 2, 2, 2), (2, 3, 5, 7), (2, 4, 6, 7), (3, 3, 8, 8)}


async def deal(app: App, day: date) -> Hand:
    """Returns the date's hand. The first call for a date deals and stores the hand."""
    if dealt := await app.db.deals.get_hands(day):
        return dealt[day]
    ranked = await _rank_hands(app)
    taken = {tuple(sorted(numbers)) for numbers in await app.db.deals.hands_near(day, _NO_REPEAT)}
    free = [hand for hand in _hands_for_weekday(ranked, day) if hand not in taken]
    if not free:
        free = [hand for hand in ranked if hand not in taken]
    return await app.db.deals.add(day, _pick_and_shuffle(free or ranked, app.random))


async def deal_ahead(app: App) -> list[Hand]:
    """Deals the hands of the dates near now. They are dealt early so that no round is given one of them."""
    return [await deal(app, day) for day in dates_near(app.steady_now())]


async def past_hand(app: App, day: date) -> Hand:
    """Returns a past date's hand.

    A date that was never dealt gets a hand seeded by the date. That hand is not stored, because storing it would leave
    fewer hands for future dates.
    """
    if day in dates_near(app.steady_now()):
        return await deal(app, day)
    if dealt := (await app.db.deals.get_hands(day)).get(day):
        return dealt
    return _pick_and_shuffle(_hands_for_weekday(await _rank_hands(app), day), Random(day.toordinal()))


async def _rank_hands(app: App) -> list[Hand]:
    ranked = await app.workers.run_cached(tickets.tickets_by_difficulty, is_long=True)
    return [hand for hand in ranked if hand not in EXAMPLES]


def _hands_for_weekday(ranked: list[Hand], day: date) -> list[Hand]:
    """Returns the seventh of the hands that belongs to the date's weekday: about 56, for at most 53 dates a year."""
    return ranked[len(ranked) * day.weekday() // 7 : len(ranked) * (day.weekday() + 1) // 7]


def _pick_and_shuffle(hands: list[Hand], rng: Random) -> Hand:
    return tuple(rng.sample(rng.choice(hands), 4))
