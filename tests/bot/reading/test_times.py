"""The edges of times of day and of time zones."""

from datetime import time

import pytest

from bot.reading.dates import take_times
from bot.reading.text import Words
from bot.reading.zones import find_zones, resembles_zone, suggest_zones, zone_label
from tests.bot.reading.refusals import refusal


def read_time(typed):
    (found,) = take_times(Words(typed))
    return found


@pytest.mark.parametrize(
    ("forms", "hours"),
    [
        ("{} am|{} in the morning|午前{}時|朝{}時|早朝{}時", {12: 0, 1: 1, 11: 11}),
        ("{} pm|{} p.m.|{} in the afternoon|{} in the evening|午後{}時|夕方{}時", {12: 12, 1: 13, 11: 23, 13: 13}),
        ("昼{}時", {10: 10, 11: 11, 12: 12, 1: 13, 9: 21}),
        ("{} at night|夜{}時|晩{}時", {5: 17, 11: 23, 12: 0, 4: 4, 24: 0}),
        ("深夜{}時|夜中{}時", {8: 20, 11: 23, 12: 0, 7: 7}),
    ],
)
def test_a_part_of_the_day_covers_twelve_hours(forms, hours):
    for form in forms.split("|"):
        assert {typed: read_time(form.format(typed)).hour for typed in hours} == hours, form


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("0:00", time(0)), ("23:59", time(23, 59)), ("2359", time(23, 59)), ("12:30am", time(0, 30))],
        *[("midday", time(12)), ("真夜中", time(0)), ("12:00 midnight", time(0)), ("at 9 every day", time(9))],
        *[("十時", time(10)), ("十一時", time(11)), ("二十時四十五分", time(20, 45)), ("零時半", time(0, 30))],
    ],
)
def test_a_time_is_read_to_the_minute(typed, meant):
    assert read_time(typed) == meant


def test_each_kanji_numeral_is_an_hour():
    assert [read_time(f"{kanji}時").hour for kanji in "〇一二三四五六七八九"] == list(range(10))


@pytest.mark.parametrize("typed", ["9:60", "9時60分", "24:01", "25:00", "13am", "24pm", "9:00:30"])
def test_a_time_that_no_clock_shows_is_refused(typed):
    assert refusal(read_time, typed) == "setup-bad-time"


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        *[("UTC+14", "UTC+14"), ("UTC-12", "UTC−12"), ("+13:45", "UTC+13:45"), ("-11:30", "UTC−11:30")],
        *[("+1", "UTC+1"), ("GMT–1", "UTC−1"), ("-0", "UTC"), ("+0:30", "UTC+00:30"), ("+5:15", "UTC+05:15")],
        *[("+5.25", "UTC+05:15"), ("+5.50", "UTC+05:30"), ("-3.5", "UTC−03:30"), ("+5.45", "UTC+05:45")],
    ],
)
def test_an_offset_is_shown_with_the_sign_that_was_typed(typed, label):
    assert [zone_label(zone) for zone in find_zones(typed)] == [label]


@pytest.mark.parametrize("typed", ["+14:15", "+15", "-12:15", "-13", "-14", "+5:20", "+5:50", "+5:25", "+5:60"])
def test_an_offset_is_whole_quarter_hours_from_minus_12_to_plus_14(typed):
    assert find_zones(typed) == []


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("London UTC+0", "Europe/London"),
        ("London UTC+1", "Europe/London"),
        ("UTC+1 London", "Europe/London"),
        ("London UTC+2", "Europe/London Etc/GMT-2"),
        ("Australia UTC+8", "Australia/Perth"),
        ("Australia Brisbane", "Australia/Brisbane"),
        ("Paris Berlin", "Europe/Paris"),
        ("London Abidjan", "Europe/London Africa/Abidjan"),
        ("Tokyo nowhere", ""),
        ("nowhere Tokyo", ""),
    ],
)
def test_two_names_give_one_zone_only_if_they_agree(typed, zones):
    assert find_zones(typed) == zones.split()


def test_at_most_five_zones_are_offered():
    assert len(find_zones("Russia")) == len(find_zones("Russia Canada")) == 5


def test_two_names_are_looked_for_in_up_to_eight_words():
    assert find_zones("the Japan standard time zone of the Tokyo") == ["Asia/Tokyo"]
    assert find_zones("the Japan standard time zone of the Tokyo time") == []


def test_a_suggestion_puts_the_exact_name_first_and_keeps_to_its_limit():
    assert suggest_zones("india", 25)[0] == "Asia/Kolkata"
    assert "America/New_York" in suggest_zones("yor", 25)
    assert len(set(suggest_zones("a", 7))) == 7


def test_a_misspelt_city_resembles_a_zone_and_an_ordinary_word_does_not():
    assert all(map(resembles_zone, ["jst", "tokio", "londn"]))
    assert not any(map(resembles_zone, ["music", "tickets", "logs"]))


def test_a_zone_in_use_keeps_its_own_name():
    for zone in "Asia/Kolkata", "Europe/Kyiv", "Asia/Kathmandu":
        assert find_zones(zone) == [zone]
