import itertools
import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.terminal import Terminal
from bot.storage.database import open_database
from solver import errors
from tests.bot.world import ways
from tests.marks import quick_then_slow


@pytest.fixture
def make10(tmp_path, sqlite_url):
    def run(*arguments, stdin=b"", **settings):
        environment = {"DISCORD_TOKEN": "", "DATABASE_URL": sqlite_url, "LC_ALL": "C", **settings}
        command = [Path(sys.executable).with_name("make10"), *arguments]
        done = subprocess.run(command, input=stdin, capture_output=True, cwd=tmp_path, env=os.environ | environment)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_one_message(make10):
    code, out, err = make10("chat", "!make10 3478")
    assert (code, out.splitlines()[1], err) == (0, "(3 − 7 ÷ 4) × 8 = 10", "")


def test_piped_from_a_file_saved_on_windows(make10):
    _, out, _ = make10("chat", "--language", "ja", stdin="！make10　3478\r\n\r\n\r1\r\n".encode("utf-8-sig"))
    assert out.count("で 10 を作る") == 2
    assert "7 ÷ 4 = 7/4" in out


@pytest.mark.parametrize(
    ("settings", "cause"),
    quick_then_slow(
        ({}, "DISCORD_TOKEN is not set"),
        ({"DATABASE_URL": "mysql://me:hunter2@host/db"}, "DATABASE_URL must look like"),
        ({"SHARD_IDS": "0-3"}, "SHARD_COUNT"),
        ({"METRICS_PORT": "http"}, "METRICS_PORT"),
    ),
)
def test_a_bad_setting_is_one_line(make10, settings, cause):
    code, _, err = make10("run", **settings)
    assert (code, len(err.splitlines())) == (1, 1)
    assert cause in err
    assert "hunter2" not in err


async def test_the_daily_rounds_and_stats_persist(app, sqlite_url, tmp_path):
    terminal = Terminal(app, "en", tmp_path)
    assert "[1] Play  [2] Type" in await terminal.say("!daily")
    assert "Your answer:" in await terminal.say("2")
    assert "🔥1" in await terminal.say(ways()[0])
    await terminal.say("!puzzle")

    async with open_database(sqlite_url) as app.db:
        terminal = Terminal(app, "en", tmp_path)
        assert "✅" in await terminal.say(ways(app.db.matches.known[1].round.task.puzzle.numbers)[0])
        await terminal.say("!puzzle")
        app.now.now += timedelta(minutes=6)
        stats = await terminal.say("!stats")
    assert stats.startswith("⌛ Time's up")
    assert "Days solved 1 · Ways 1 · Targets 0\nHints 0 · Rounds won 1" in stats
    assert (tmp_path / "calendar.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", ["!make 7 with 1234567", "!make 1-3 with 1234567"])
async def test_running_out_of_time_is_never_worded_as_impossible(app, tmp_path, monkeypatch, command):
    async def in_this_process(job, *arguments, **_):
        return job(*arguments)

    clock = itertools.count(step=60)
    monkeypatch.setattr(app.workers, "run_cached", in_this_process)
    monkeypatch.setattr(errors, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    reply = await Terminal(app, "en", tmp_path).say(command)
    assert "gave up" in reply
    assert "Impossible" not in reply


async def test_the_keypad_and_a_time_trial(app, tmp_path):
    terminal = Terminal(app, "en", tmp_path)
    await terminal.say("!daily")
    assert "[1] 6  [2] 2  [3] 9  [4] 4\n[5] +  [6] −  [7] ×  [8] ÷" in await terminal.say("1")
    for key in "361725":
        await terminal.say(key)
    assert "You solved the daily" in await terminal.say("4")

    for seconds, ending in (9, "new personal best"), (20, "Your best is 18 s"):
        await terminal.say("!match 2 rounds")
        for _ in range(2):
            app.now.now += timedelta(seconds=seconds)
            said = await terminal.say(ways(app.db.matches.known[1].round.task.puzzle.numbers)[0])
        assert ending in said


async def test_a_menu_is_a_list_of_numbered_choices(app, tmp_path):
    terminal = Terminal(app, "en", tmp_path)
    assert "[1] <This week>  [2] This month  [3] All time" in await terminal.say("!top")
    assert (await terminal.say("3")).startswith("🏆 All time")
