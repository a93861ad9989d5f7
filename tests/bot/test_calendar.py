"""When a server's dates begin and end."""

from datetime import UTC, date, datetime, time, timedelta

from bot.days import DAY, Calendar, dates_near, month_of, week_of
from tests.bot.world import START, TODAY

SECOND = timedelta(seconds=1)


def march(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


def assert_begins(calendar, day, moment):
    day = date(2027, 3, day)
    assert (calendar.start(day), calendar.end(day - DAY)) == (moment, moment)
    assert (calendar.today(moment - SECOND), calendar.today(moment)) == (day - DAY, day)


def test_a_date_begins_at_the_posting_time_or_else_at_midnight_utc():
    assert_begins(Calendar(), 8, march(8, 0))
    assert_begins(Calendar("Asia/Tokyo", time(8, 30)), 8, march(7, 23, 30))
    assert_begins(Calendar("UTC+05:30", time(9)), 8, march(8, 3, 30))


def test_the_posting_time_follows_a_change_of_the_clocks():
    assert_begins(Calendar("America/New_York", time(9)), 13, march(13, 14))
    assert_begins(Calendar("America/New_York", time(9)), 14, march(14, 13))


def test_the_same_schedule_again_changes_nothing():
    assert Calendar().with_schedule("UTC", time(), START) == Calendar()


def test_a_later_time_lengthens_the_date_and_does_not_reopen_the_one_before():
    later = Calendar().with_schedule("UTC", time(18), START)
    assert later.today(START) == TODAY
    assert_begins(later, 9, march(9, 18))
    assert later.next_posting_time(START) == march(8, 18)
    assert later.start(TODAY - DAY) == march(7, 18)
    assert later.with_schedule("Pacific/Kiritimati", time(), START).end(TODAY) == START


def test_an_earlier_time_ends_the_date_on_the_next_whole_minute():
    for now, ends in (march(8, 12), march(8, 12)), (march(8, 12) + SECOND, march(8, 12, 1)):
        assert_begins(Calendar().with_schedule("Pacific/Kiritimati", time(), now), 9, ends)


def test_no_date_lasts_under_six_hours_and_none_is_skipped():
    behind = Calendar("Etc/GMT+12", time(23))  # Its 7th begins at 11:00 UTC on the 8th, when the 9th has begun ahead.
    ahead = behind.with_schedule("Pacific/Kiritimati", time(), START)
    assert ahead.start(date(2027, 3, 7)) == march(8, 11)
    for day, begins in (8, march(8, 17)), (9, march(8, 23)), (10, march(9, 10)):
        assert_begins(ahead, day, begins)
    assert ahead.next_posting_time(START) == march(8, 17)


def test_the_dates_near_now_are_two_either_side():
    assert [day.day for day in dates_near(START)] == [6, 7, 8, 9, 10]


def test_a_week_runs_from_monday_to_sunday():
    assert week_of(TODAY) == week_of(date(2027, 3, 14)) == (TODAY, date(2027, 3, 14))


def test_a_month_runs_from_its_first_day_to_its_last():
    for year, month, days in (2027, 1, 31), (2027, 2, 28), (2028, 2, 29), (2027, 4, 30), (2027, 12, 31):
        first, last = date(year, month, 1), date(year, month, days)
        assert month_of(first) == month_of(last) == (first, last)
