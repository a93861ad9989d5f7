from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

import solver
from bot.games.daily import hands as daily_hands
from bot.games.daily.streaks import count_streak


@pytest.mark.slow
async def test_five_years_of_dailies(app):
    app.random = Random(5)
    days = [date(2028, 6, 1) + timedelta(days=n) for n in range(5 * 365)]
    hands = [tuple(sorted(await daily_hands.deal(app, day))) for day in days]
    profiles = {hand: solver.profile(hand) for hand in set(hands)}
    assert all(profile.ways and not profile.famously_hard for profile in profiles.values())
    assert all(
        sum(hand) != 10 and (one.ways > 1 or solver.stars(one.difficulty) >= 3) for hand, one in profiles.items()
    )
    assert all(sum(map(bool, solver.solve_range(hand, 1, 9).values())) >= 7 for hand in profiles)
    assert not profiles.keys() & daily_hands.EXAMPLES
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
    assert count_streak(days(), days(), today)[:2] == (0, 0)
    assert count_streak(days(1, 2, 3, 8, 9), days(), today)[:2] == (2, 3)
    assert count_streak(days(7, 8), days(), today)[:2] == (0, 2)
    assert count_streak(days(6, 8), days(7, 9), today)[:2] == (2, 2)
    assert count_streak(days(8, 9, 11), days(), today)[:2] == (3, 3)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("######.#", (1, 6, 0)),
        ("#######.#", (8, 8, 0)),
        ("#######..#", (1, 7, 0)),
        ("#" * 21 + "..#", (22, 22, 0)),
        ("#" * 21 + "...#", (1, 21, 0)),
        ("#######.", (7, 7, 1)),
        ("##########.####", (14, 14, 0)),
        ("####x###.#", (8, 8, 0)),
    ],
)
def test_saves(days, expected):
    """# is solved, . is missed and x is excused. The last is today."""
    dates = {mark: {date(2027, 1, n) for n, its in enumerate(days, 1) if its == mark} for mark in "#x"}
    assert count_streak(dates["#"], dates["x"], date(2027, 1, len(days)))[:3] == expected
