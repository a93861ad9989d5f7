from datetime import date, timedelta
from random import Random
from statistics import mean

import solver
from bot.games.daily import deals
from bot.games.daily.streaks import streaks


async def test_five_years_of_dailies(app):
    app.random = Random(5)
    days = [date(2028, 6, 1) + timedelta(days=n) for n in range(5 * 365)]
    hands = [tuple(sorted(await deals.deal(app, day))) for day in days]
    profiles = {hand: solver.profile(hand) for hand in set(hands)}
    assert all(profile.ways and not profile.famously_hard for profile in profiles.values())
    assert not profiles.keys() & deals.EXAMPLES
    assert not any(hand in hands[n + 1 : n + 366] for n, hand in enumerate(hands))
    by_weekday = [
        mean(profiles[hand].difficulty for day, hand in zip(days, hands, strict=True) if day.weekday() == weekday)
        for weekday in range(7)
    ]
    assert by_weekday == sorted(set(by_weekday))


def test_streaks():
    def days(*numbers):
        return {date(2027, 1, number) for number in numbers}

    today = date(2027, 1, 10)
    assert streaks(days(), days(), today) == (0, 0)
    assert streaks(days(1, 2, 3, 8, 9), days(), today) == (2, 3)
    assert streaks(days(7, 8), days(), today) == (0, 2)
    assert streaks(days(6, 8), days(7, 9), today) == (2, 2)
    assert streaks(days(8, 9, 11), days(), today) == (3, 3)
