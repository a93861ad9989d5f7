import locale
import os

import pytest

from bot.cli.entry import system_language
from bot.config import Settings, load_settings
from bot.errors import StartupError

EVERY_SETTING = {
    "DISCORD_TOKEN": "a.b.c",
    "DATABASE_URL": "postgresql://me:p#ss@db.example/make10",
    "PRIVACY_URL": "https://example.com/privacy#bot",
    "CONTACT": "Ask in #support, or ボット係@example.com",
    "SEARCH_WORKERS": "7",
    "SHARD_COUNT": "8",
    "SHARD_IDS": "0-2, 5",
    "REQUESTS_PER_SECOND": "500",
    "METRICS_PORT": "9110",
    "METRICS_HOST": "::1",
    "LOG_LEVEL": "debug",
}


@pytest.fixture
def load(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def load(**environment):
        monkeypatch.setattr(os, "environ", environment)
        return load_settings()

    return load


@pytest.mark.parametrize("form", ['"{}"', "'{}'", "“{}”", " {} \r", '"{}"  # a note'])
def test_every_setting_may_come_as_docker_passes_it(load, form):
    assert {name.lower() for name in EVERY_SETTING} == Settings.model_fields.keys()
    clean = load(**EVERY_SETTING)
    assert (clean.shard_ids, clean.contact) == ([0, 1, 2, 5], EVERY_SETTING["CONTACT"])
    assert load(**{name: form.format(value) for name, value in EVERY_SETTING.items()}) == clean
    assert load(**dict.fromkeys(EVERY_SETTING, form.format(""))) == load()


def test_a_comment_is_no_part_of_the_token(load):
    assert load(DISCORD_TOKEN="Bot a.b.c # the test bot").token == "a.b.c"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PRIVACY_URL", "hunter2"),
        ("PRIVACY_URL", "https://me:hunter2@example.com"),
        ("PRIVACY_URL", "https://example.com/a b"),
        ("CONTACT", "two\nlines"),
        ("CONTACT", "x" * 201),
        ("SEARCH_WORKERS", "0"),
        ("SHARD_COUNT", "hunter2"),
        ("SHARD_IDS", "0-99999999999"),
        ("SHARD_IDS", "0,3-1"),
        ("SHARD_IDS", "8"),
        ("METRICS_PORT", "99999"),
        ("METRICS_HOST", "127.0.0.1:9110"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_wrong_value_gets_one_line_that_does_not_repeat_it(load, name, value):
    with pytest.raises(StartupError, match=rf"^{name} must be [^\n]+\.$") as raised:
        load(**{"SHARD_COUNT": "8", name: value})
    assert value not in str(raised.value)


@pytest.mark.parametrize(
    ("environment", "system", "language"),
    [
        ({}, "Japanese_Japan.932", "ja"),
        ({}, "Javanese_Indonesia.1252", "en"),
        ({"LANG": "ja_JP.UTF-8"}, "C", "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_MESSAGES": "en_GB"}, "ja_JP.UTF-8", "en"),
    ],
)
def test_the_terminal_speaks_the_systems_language(monkeypatch, environment, system, language):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", environment)
        patch.setattr(locale, "setlocale", lambda category: system)
        assert system_language() == language
