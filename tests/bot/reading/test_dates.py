"""Dates, as people type them after `daily`."""

from datetime import date

import pytest

from bot.reading.dates import take_date
from bot.reading.text import Words
from tests.bot.reading.refusals import refusal

TODAY = date(2027, 6, 15)


def split_date(typed):
    words = Words(typed)
    return take_date(words), words.rest().strip(" :")


def day(typed, today=TODAY):
    named, rest = split_date(typed)
    assert rest == ""
    return named(today)


@pytest.mark.parametrize(
    ("words", "day_of_june"),
    [("tomorrow 明日 あした", 16), ("today 今日 きょう", 15), ("yesterday 昨日 きのう", 14), ("一昨日 おととい", 13)],
)
def test_a_word_counts_days_from_today(words, day_of_june):
    assert {day(word) for word in words.split()} == {date(2027, 6, day_of_june)}


@pytest.mark.parametrize(
    "typed",
    [
        *["2020-03-05", "2020/3/5", "2020.3.5", "2020ー3ー5", "2020−3−5", " 2020-3-5 "],
        *["2020年3月5日", "2020年3月5", "2020年3月5日(木)"],
        *["march 5 2020", "mar. 5th, 2020", "5 march 2020", "5th mar, 2020"],
    ],
)
def test_a_full_date_is_read_in_each_form(typed):
    assert day(typed) == date(2020, 3, 5)


def test_each_month_and_each_ordinal_is_known():
    months = "january february march april may june july august september october november december"
    assert [day(f"{name} 1 2020").month for name in months.split()] == list(range(1, 13))
    assert [day(f"may {nth}").day for nth in ["1st", "22nd", "3rd", "31st"]] == [1, 22, 3, 31]
    assert day("2020-12-31") == day("2020年12月31日") == date(2020, 12, 31)


@pytest.mark.parametrize(
    ("typed", "today", "meant"),
    [
        ("january 1", TODAY, date(2027, 1, 1)),
        ("june 30", TODAY, date(2027, 6, 30)),
        ("july 1", TODAY, date(2027, 7, 1)),
        ("7月31日", TODAY, date(2027, 7, 31)),
        ("august 1", TODAY, date(2026, 8, 1)),
        ("12月31日", date(2027, 1, 1), date(2026, 12, 31)),
        ("august 1 2027", TODAY, date(2027, 8, 1)),
    ],
)
def test_a_date_with_no_year_is_last_years_only_if_it_is_past_next_month(typed, today, meant):
    assert day(typed, today) == meant


@pytest.mark.parametrize("typed", ["3/5", "3-5", "3.5", "12/25", "3/5/2020", " 03-05-2020 "])
def test_a_date_that_countries_read_differently_is_refused(typed):
    assert refusal(split_date, typed) == "bad-date"


@pytest.mark.parametrize("typed", ["2027-02-29", "2027-13-01", "april 31", "0 may", "0月1日"])
def test_a_date_that_does_not_exist_is_refused(typed):
    assert refusal(day, typed) == "bad-date"


@pytest.mark.parametrize("typed", ["", "may 1158", "2020-03-055", "8/4*5*1"])
def test_a_text_that_starts_with_no_date_is_left_whole(typed):
    assert split_date(typed) == (None, typed)


@pytest.mark.parametrize(
    ("typed", "rest"), [("yesterday: 8/4*5*1", "8/4*5*1"), ("昨日の答え", "答え"), ("march 5 1+2+3+4", "1+2+3+4")]
)
def test_what_follows_a_date_is_kept(typed, rest):
    assert split_date(typed)[1] == rest
