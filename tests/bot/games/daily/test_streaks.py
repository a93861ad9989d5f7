"""Streaks, saves and excused dates, and what a player is told about their progress on a date."""

from datetime import time, timedelta
from random import Random

import pytest

from bot.days import DAY, Calendar
from bot.games.daily import streaks
from bot.games.daily.progress import Progress
from bot.games.daily.streaks import History, Streak, count_streak
from bot.storage.plays import FindOutcome, Play
from bot.storage.receipts import Event
from bot.storage.servers import Server
from bot.ui.messages import Person
from bot.workers.jobs.tickets import Ticket
from solver import pretty, read_answer
from tests.bot.replies import keys, said, spoilers
from tests.bot.world import HAND, START, TODAY

WAY, OTHER_WAY = (read_answer(way).expression for way in ("(9-6)*2+4", "(6-4)/2+9"))
TICKET = Ticket(2, {"a": WAY, "b": OTHER_WAY}, dict.fromkeys([1, 2, 3, 4, 5, 6, 9], WAY))
ALL_TARGETS = tuple(TICKET.targets)


def day(number):
    return TODAY + DAY * number


def progress(streak=None, **play):
    return Progress(TODAY, TICKET, Play(**play), streak or Streak(1), HAND, {"b"})


def test_seven_days_in_a_row_earn_a_save_and_two_can_be_held():
    expected = {6: (0, None), 7: (1, day(6)), 13: (1, day(6)), 14: (2, day(13)), 21: (2, day(13))}
    for days, (saves, earned_on) in expected.items():
        streak = count_streak([day(n) for n in range(days)], set(), day(days - 1))
        assert streak == Streak(days, days, saves, frozenset(), earned_on)


def test_a_save_is_spent_on_a_missed_date_but_not_on_an_excused_one_or_today():
    streak = count_streak([day(n) for n in range(14)], {day(14)}, day(16))
    assert (streak.days, streak.saves, streak.saved) == (14, 1, {day(15)})


def test_the_milestones_are_7_14_30_and_50_days_and_each_hundred_and_year():
    milestones = [days for days in range(731) if Streak(days).is_a_milestone]
    assert milestones == [7, 14, 30, 50, 100, 200, 300, 365, 400, 500, 600, 700, 730]


def test_a_past_dates_streak_ignores_what_came_after_it():
    history = History(dict.fromkeys(map(day, (0, 1, 2, 5)), False), set(), day(5))
    assert [history.streak_on(day(n)).days for n in (1, 2, 4, 5)] == [2, 3, 0, 1]
    assert history._replace(today=day(3)).streak_on(day(5)).days == 4  # The dates between are still open somewhere.


async def test_over_twelve_hours_down_excuse_a_date_by_the_servers_calendar_or_by_utc(app):
    midnight = START.replace(hour=0)
    for post_hour, outages, excused in [
        (0, [(0, 12)], []),
        (0, [(0, 12.01)], [0]),
        (0, [(0, 7), (10, 16)], [0]),
        (0, [(13, 35)], []),
        (0, [(13, 61)], [1, 2]),
        (12, [(13, 35)], [0]),
        (12, [(4, 20)], [0]),
    ]:
        app.db.uptime.outages = [tuple(midnight + timedelta(hours=hour) for hour in outage) for outage in outages]
        history = await streaks.load_history(app, 7, Calendar("UTC", time(post_hour)))
        assert history.excused == set(map(day, excused)), outages


async def test_a_history_holds_no_future_solve_and_waits_for_a_date_that_is_open_in_another_server(app):
    await app.db.servers.save(Server(2, calendar=Calendar("UTC", time(13))))
    for number in -2, 2, 3:
        await app.db.plays.add_find(Event(7, 2, START), day(number), "a", 1)
    history = await streaks.load_history(app, 7, Calendar(), solving=TODAY)
    assert (history.solved, history.today) == ({day(-2): True, TODAY: False, day(2): True}, day(-1))
    history = await streaks.load_history(app, 7, Calendar(), solving=day(2))
    assert history.solved[day(2)]


def test_a_shared_score_has_ten_squares_for_made_not_made_and_impossible():
    shared = progress(Streak(4, 9), ways=1, hints=3, made=(2, 9)).describe_share(Person(1))
    assert keys(shared) == ["share-solved", "share-details", "share-extras"]
    assert (said(shared, "share-details")[0][1:], shared[-1]) == ((3, 4), "⬜🟩⬜⬜⬜⬜⬛⬛🟩🟩")


@pytest.mark.parametrize(
    ("play", "lines", "is_finished"),
    [
        ({}, "squares-explained", False),
        ({"ways": 1, "gave_up": True}, "daily-gave-up", False),
        ({"ways": 1, "made": ALL_TARGETS}, "hunt-open hunt-all-ten", False),
        ({"ways": 2, "made": ALL_TARGETS[1:]}, "hunt-done hunt-targets", False),
        ({"ways": 2, "made": ALL_TARGETS}, "hunt-done hunt-all-ten", True),
    ],
)
def test_the_hunt_goes_on_until_every_way_and_target_is_found(play, lines, is_finished):
    assert (keys(progress(**play).describe_standing()), progress(**play).is_finished) == (lines.split(), is_finished)


def test_a_standing_shows_two_rows_of_five_and_only_the_players_own_ways():
    lines = progress(ways=1).describe_standing()
    assert [line.split()[1::2] for line in lines[:2]] == [list("12345"), [*"6789", "10"]]
    assert said(lines, "hunt-open") == [(1, 2)]
    assert [line.hidden for line in spoilers(lines)] == [pretty(OTHER_WAY)]


@pytest.mark.parametrize(
    ("ways", "find", "value", "lines"),
    [
        (0, "unscored", 10, "verdict-correct daily-unscored"),
        (0, "unscored", 5, "cross daily-unscored"),
        (0, "new", 5, "cross square-kept"),
        (1, "new", 5, "verdict-correct"),
        (1, "repeated", 5, "verdict-correct square-repeated"),
        (1, "new", 10, "verdict-correct daily-solved"),
        (1, "first_in_server", 10, "verdict-correct daily-solved way-first_in_server"),
        (1, "repeated", 10, "verdict-correct way-repeated"),
        (2, "new", 10, "verdict-correct way-new"),
    ],
)
def test_a_verdict_says_what_the_answer_earned(ways, find, value, lines):
    assert keys(progress(ways=ways).describe_find(FindOutcome(find), value)) == lines.split()


def test_a_solve_brings_news_of_the_streak_only_on_the_day():
    for streak, news in [
        (Streak(7, earned_on=TODAY), ["streak-milestone", "streak-save-earned"]),
        (Streak(8, saved=frozenset([day(-1)]), earned_on=day(-2)), ["streak-save-spent"]),
        (Streak(9, saved=frozenset([day(-2)]), earned_on=day(-3)), []),
    ]:
        assert keys(progress(streak, ways=1).describe_find(FindOutcome.NEW, 10), "streak") == news


@pytest.mark.parametrize("seed", range(20))
def test_a_streak_is_what_counting_day_by_day_gives(seed):
    """Saves are earned by seven solves with no miss between them, even a miss that a save covered."""
    solved = [Random(seed * 100 + number).random() < 0.85 for number in range(60)]
    days = saves = 0
    for run in "".join("x" if one else " " for one in solved).strip().split(" "):
        days, saves = days + len(run), min(2, saves + len(run) // 7)
        expected = days, saves
        days, saves = (days, saves - 1) if saves else (0, 0)
    dates = [day(number) for number in range(60) if solved[number]]
    streak = count_streak(dates, set(), dates[-1])
    assert (streak.days, streak.saves) == expected
