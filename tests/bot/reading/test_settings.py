"""Times, zones and channels, as an admin types them after `setup`."""

from contextlib import suppress
from datetime import time
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reading.settings import take_changes
from bot.reading.text import Words
from bot.reading.zone_names import BEST_KNOWN, NICKNAMES
from bot.reading.zones import find_zones, suggest_zones
from bot.ui.reply import Refusal
from solver import Rules, fold_words


def read(typed, is_channel=lambda word: False):
    """Returns the changes, or None if any word was skipped."""
    words = Words(fold_words(typed))
    words.is_channel = is_channel
    changes = take_changes(words)
    return None if words.skipped else changes


ZONES = {
    "Asia/Tokyo": "大阪|大阪府|京都|東京都|日本時間|日本標準時|Japan|Asia/Osaka|Tokyo, Japan|JST (UTC+9)|UTC+9 Tokyo",
    "Asia/Kolkata": "India|インド|India Standard Time|Calcutta|Asia/Calcutta|New Delhi|IST UTC+5:30",
    "Australia/Sydney": "AEST|シドニー|ｼﾄﾞﾆｰ|Sydney Australia",
    "America/Sao_Paulo": "São Paulo|sao paulo|サンパウロ|Brazil/East",
    "America/New_York": "Eastern Standard Time|US/Eastern|US Eastern|ニューヨーク",
    "America/Los_Angeles": "Pacific Time|San Francisco|Portland, Oregon",
    "America/Port-au-Prince": "Port au Prince|Haiti",
    "Europe/Berlin": "Germany|ドイツ|München",
    "Europe/Oslo": "Norway|Oslo",
    "Pacific/Wake": "Pacific/Wake",
    "UTC": "GMT|UTC+0|utc-00:00",
    "Etc/GMT-2": "GMT + 2|UTC +2|+02:00|+0200|ＵＴＣ＋２|Etc/GMT-2",
    "Etc/GMT-14": "UTC+14|+1400",
    "Etc/GMT+12": "UTC-12|UTC−12|GMT - 12|-1200",
    "UTC+05:30": "UTC+5:30|UTC+05:30|GMT+530|UTC+5.5|utc + 5.30",
    "UTC+05:45": "UTC+5.75",
    "UTC-03:30": "UTC-3:30|UTC-03:30",
}
TIMES = {
    time(9): "9|09:00:00|9 a.m.|9 o'clock|毎朝9時|毎日9時に|朝の9時から|午前九時|every morning at 9|9 in the morning",
    time(21): "9pm|21h|21:00 pm|毎晩9時|夜9時|午後21時|二十一時|9 at night|PM 9:00",
    time(9, 5): "9時5分|9時05分|九時五分|905|9.05",
    time(18, 30): "夕方6時半|18h30|6:30 in the evening",
    time(12): "noon|12 noon|正午に|昼12時|午後0時|12pm",
    time(13): "昼1時",
    time(0): "midnight|12am|24:00|夜12時|深夜0時",
    time(1): "深夜1時|夜1時",
}


def cases(table):
    return [(typed, meant) for meant, forms in table.items() for typed in forms.split("|")]


def test_zones():
    for typed, zone in cases(ZONES):
        assert find_zones(typed) == [zone], typed
        for line in f"7:15 {typed}", f"{typed} 7:15 ja":
            assert read(line)[2:4] == (time(7, 15), (zone,)), line


def test_times():
    for typed, at in cases(TIMES):
        assert read(typed).post_time == at, typed
        for line in f"{typed} Tokyo", f"Tokyo {typed}", f"日本時間の {typed}":
            assert read(line)[2:4] == (at, ("Asia/Tokyo",)), line


@pytest.mark.parametrize(
    ("typed", "cities"),
    [
        ("IST", "Kolkata Jerusalem Dublin"),
        ("Australia", "Sydney Brisbane Adelaide Perth Darwin"),
        ("アメリカ", "New_York Los_Angeles Chicago Denver Honolulu"),
        ("Paris Texas", "Paris Chicago"),
    ],
)
def test_an_ambiguous_name_gives_choices(typed, cities):
    assert [zone.rpartition("/")[2] for zone in read(typed).zones] == cities.split()


def test_a_word_that_is_no_zone_is_skipped():
    words = "general east west north south center wake christmas factory universal act troll"
    assert [word for word in words.split() if read(f"{word} 09:00")] == []


@pytest.mark.parametrize("typed", ["UTC+15 09:00", "UTC-13 09:00", "9-10", "09:00 - 10:00", "13am", "24:01", "9:5"])
def test_what_is_no_zone_or_time_is_refused(typed):
    with pytest.raises(Refusal):
        read(typed)


def test_a_channel_needs_no_hash():
    channels = {"general", "make10", "毎日のパズル", "puzzle-2", "daily", "tokyo", "east"}
    for name in channels - {"tokyo"}:
        changes = read(f"{name} 09:00 Tokyo", channels.__contains__)
        assert changes[1:4] == (f"#{name}", time(9), ("Asia/Tokyo",))
    assert read("09:00 daily", channels.__contains__).channel is None


def test_every_zone_can_be_named_and_every_nickname_leads_to_one():
    for name in files("tzdata").joinpath("zones").read_text().split():
        if "/" in name:
            (zone,) = find_zones(name)
            assert ZoneInfo(zone)
    assert all(map(ZoneInfo, [*NICKNAMES, *BEST_KNOWN.split()]))
    assert "America/New_York" in suggest_zones("ニューヨ", 25)


@given(st.lists(st.sampled_from([*"0129:+-./ 時分半十朝", "utc", "pm", "noon", "tokyo", " ist "])).map("".join))
def test_anything_is_read_or_refused(typed):
    with suppress(Refusal):
        assert len(take_changes(Words(typed)).zones) <= 5


def test_several_settings_in_one_command():
    changes = read("#games 10:00 Tokyo prefix ? rules whole numbers only ping <@&7> only #games #maths")
    assert changes == (None, "#games", time(10), ("Asia/Tokyo",), None, "?", ("#games", "#maths"), Rules.of("whole"), 7)
    assert read("毎朝9時 ルール 累乗あり") == read("rules powers")._replace(post_time=time(9))
    assert read("prefix off everywhere rules countdown")[5:8] == ("", (), Rules.of("countdown"))
    assert read("prefix , rules powers").prefix == ","
    for typed in (
        "8am Paris, ping <@&7>, rules roots",
        "08:00 Paris and ping <@&7> and rules roots",
        "rules roots ping <@&7> 08:00 Paris",
        "毎朝8時 パリ、通知は<@&7>、ルールはルートあり",
    ):
        assert read(typed) == read("08:00 Paris")._replace(ping=7, rules=Rules.of("roots"))
    assert read("only #games 09:00") == read("09:00 only #games")
    for typed in "prefix ? prefix $", "09:00 rules":
        with pytest.raises(Refusal):
            read(typed)


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("powers", {"rules": Rules.of("powers")}),
        ("powers roots ja", {"rules": Rules.of("powers roots"), "language": "ja"}),
        ("rules ^ !", {"rules": Rules.of("powers factorials")}),
        ("rules powers ja", {"rules": Rules.of("powers"), "language": "ja"}),
        ("prefix ? ja", {"prefix": "?", "language": "ja"}),
        ("ping <@&7> ja", {"ping": 7, "language": "ja"}),
        ("only #games #maths ja", {"only_in": ("#games", "#maths"), "language": "ja"}),
        ("#countdown", {"channel": "#countdown"}),
    ],
)
def test_no_setting_is_lost_beside_another(typed, changes):
    assert read(typed) == read("")._replace(**changes)
