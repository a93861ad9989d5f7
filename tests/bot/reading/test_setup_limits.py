"""What `setup` takes, what it refuses and why, and what it leaves to other bots."""

from datetime import time

import pytest

from bot.reading.settings import SetupChanges, read_setup_options, take_changes
from bot.reading.text import Words
from bot.ui.messages import ChannelMention
from solver import CLASSIC, Rules, fold_words
from tests.bot.reading.refusals import refusal


def read(typed):
    words = Words(fold_words(typed))
    words.is_channel = {"general", "daily", "music"}.__contains__
    return take_changes(words)


def read_options(*arguments, **options):
    return take_changes(read_setup_options(*arguments, **options))


@pytest.mark.parametrize(
    ("forms", "changes"),
    [
        ("|status|show|確認", {}),
        ("on|start|enable|オン|再開", {"posting": True}),
        ("off|stop|disable|オフ|停止|on off|off on", {"posting": False}),
        ("en|english|英語|language en", {"language": "en"}),
        ("ja|jp|japanese|日本語", {"language": "ja"}),
        ("auto|自動", {"language": "auto"}),
        ("<#12>|channel <#12>", {"channel": "<#12>"}),
        ("daily #games", {"channel": "#games"}),
        ("general, 9am|9am general", {"channel": "#general", "post_time": time(9)}),
        ("9:00 -5|9:00 −5|9:00 –5|utc - 5 9am", {"post_time": time(9), "zones": ("Etc/GMT+5",)}),
        ("日本標準時", {"zones": ("Asia/Tokyo",)}),
        ("prefix off|prefix none|プレフィックスなし|接頭辞はオフ", {"prefix": ""}),
        ("prefix m!|prefix `m!`|prefix 'm!'|prefix \"m!\"", {"prefix": "m!"}),
        ("prefix make!", {"prefix": "make!"}),
        ("prefix ''", {"prefix": "''"}),
        ("prefix '?'", {"prefix": "?"}),
        ("prefix '?!", {"prefix": "'?!"}),
        ("prefix !?!", {"prefix": "!?!"}),
        ("everywhere|anywhere|どこでも|only off|only everywhere", {"only_in": ()}),
        ("only #a|#a のみ|#a だけ|#a 限定", {"only_in": ("#a",)}),
        ("ping off|通知なし|メンションはオフ", {"ping": 0}),
        ("ping <@&12345678901234567890>", {"ping": 12345678901234567890}),
        ("rules off|rules classic|classic", {"rules": CLASSIC}),
        ("rules only +", {"rules": Rules.of("no - no * no /")}),
        ("ping off prefix off only off rules off", {"ping": 0, "prefix": "", "only_in": (), "rules": CLASSIC}),
        ("#games powers", {"channel": "#games", "rules": Rules.of("powers")}),
    ],
)
def test_each_word_changes_its_own_setting_and_no_other(forms, changes):
    for typed in forms.split("|"):
        assert read(typed) == SetupChanges(**changes), typed


@pytest.mark.parametrize(
    ("why", "forms"),
    [
        ("command-setup.help", ["help", "ヘルプ"]),
        ("setup-twice", ["#a #b", "9:00 10:00", "9:00 en ja", "en ja", "ping off ping off", "prefix off prefix ?"]),
        ("setup-bad-time", ["25:00", "9:5", "9:00 -10pm", "ping off 25:00", "nowhere 25:00"]),
        (
            "setup-bad-zone",
            ["tokio"],
        ),
        ("setup-bad-prefix", ["prefix", "prefix maker!", "prefix m", "prefix !1", "prefix `"]),
        ("setup-bad-prefix", [f"prefix {sign}!" for sign in "/<@#|"]),
        ("setup-which-channels", ["only", "only games"]),
        ("setup-which-role", ["ping", "ping <@7>", "ping everyone"]),
        ("setup-which-rules", ["rules", "rules powrs"]),
        ("setup-no-operator", ["rules no + no - no * no /", "rules roots no + no - no * no /"]),
    ],
)
def test_each_refusal_gives_its_own_reason(why, forms):
    assert {typed: refusal(read, typed) for typed in forms} == dict.fromkeys(forms, why)


@pytest.mark.parametrize(
    ("typed", "skipped"), [("9:00 tokyo nowhere", "nowhere"), ("9am sydney weekdays only", "weekdays only")]
)
def test_only_the_words_that_mean_nothing_are_skipped(typed, skipped):
    take_changes(words := Words(typed))
    assert words.skipped == [skipped]


def test_changes_read_back_from_their_own_words():
    changes = read("<#12> 9:30pm tokyo ja prefix m! ping <@&7> rules powers only <#3> <#4>")
    assert read(str(changes)) == changes


def test_powers_alone_are_enough_to_combine_numbers():
    assert "powers" in read("rules powers no + no - no * no /").rules


def test_the_prefix_is_confined_to_at_most_25_channels():
    channels = [f"<#{number}>" for number in range(26)]
    assert read_options(only=" ".join(channels[:25])).only_in == tuple(channels[:25])
    assert refusal(read_options, only=" ".join(channels)) == "setup-which-channels"


def test_each_slash_option_changes_its_own_setting():
    assert read_options() == SetupChanges()
    assert read_options(off=False) == SetupChanges(posting=True)
    assert read_options(prefix="OFF", only="Everywhere", ping=" Off ") == SetupChanges(prefix="", only_in=(), ping=0)
    changes = read_options(
        ChannelMention(5), "9PM", "Tokyo", "ja", True, prefix=" ？ ", only="<#6>", rules="Roots", ping="<@&7>"
    )
    assert changes == (False, "<#5>", time(21), ("Asia/Tokyo",), "ja", "?", ("<#6>",), Rules.of("roots"), 7)
    assert refusal(read_options, timezone="nowhere") == "setup-bad-zone"


def test_daily_is_a_channel_only_where_the_server_has_one():
    assert take_changes(Words("daily 9am")) == SetupChanges(post_time=time(9))


def test_a_bare_exclamation_mark_in_a_list_of_rules_means_factorials():
    assert read("powers, !").rules == Rules.of("powers factorials")
