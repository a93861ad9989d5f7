"""The manual's examples are run, and its lists are held to the code."""

import doctest
import re
from contextlib import suppress
from pathlib import Path

import pytest

import solver
from bot.cli.terminal import Terminal
from bot.config import Settings
from bot.core.commands import COMMANDS
from bot.games.daily.hands import EXAMPLES as NEVER_DEALT
from bot.reading.prefixes import split_command
from bot.reading.words import control_words
from bot.workers.jobs.tickets import tickets_by_difficulty

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path.read_text("utf-8") for path in [*ROOT.glob("[RC]*.md"), *ROOT.glob("docs/*.md")]}
MESSAGES = "\n".join(path.read_text("utf-8") for path in ROOT.glob("bot/ui/locales/*/*.ftl")).replace("{ $p }", "!")
EVERYTHING = "\n".join([*PAGES.values(), MESSAGES])
EXAMPLES = sorted({found for found in re.findall(r"`[!！](\w[^`]*)`", EVERYTHING) if "ANSWER" not in found})


@pytest.fixture
def terminal(app, tmp_path):
    return lambda language: Terminal(app, language, tmp_path)


async def test_transcripts(terminal):
    transcripts = re.findall(r"```chat ?(\w*)\n> (.*?)\n(.*?)\n```", EVERYTHING, re.S)
    assert len(transcripts) >= 3
    for language, message, reply in transcripts:
        assert await terminal(language or "en").say(message) == reply


@pytest.mark.slow
async def test_every_example_command_is_understood(terminal):
    commands = [example for example in EXAMPLES if example.split()[0] not in control_words()]
    assert {split_command(command)[0] for command in commands} == COMMANDS.keys()
    for command in commands:
        name, words = split_command(command)
        # These need more words, or a server.
        if (
            name != "setup"
            and "@" not in command
            and not re.search("team|チーム", command)
            and (words.argument not in ("", "10") or name not in ("check", "make"))
        ):
            assert (await terminal("en").say(f"!{command}"))[0] != "⚠", command


def test_the_library_page():
    failed, attempted = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)
    assert [name for name in solver.__all__ if not re.search(f"`{name}[`(]", PAGES["library.md"])] == []


def test_every_setting_is_documented():
    for name in map(str.upper, Settings.model_fields):
        assert f"`{name}`" in PAGES["hosting.md"]
        assert f"{name}=" in (ROOT / ".env.example").read_text("utf-8")


def test_no_example_can_be_a_daily():
    hands = set()
    for snippet in re.findall(r"`([^`\n]+)`", EVERYTHING):
        text = command[1].argument if (command := split_command(snippet.lstrip("!！"))) else snippet
        with suppress(solver.InputError):
            hands.add(solver.read_range(text)[0].numbers)
        with suppress(solver.InputError):
            hands.add(solver.read_answer(text).numbers)
    assert {tuple(sorted(hand)) for hand in hands} & set(tickets_by_difficulty()) <= NEVER_DEALT


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        folder = ROOT if (ROOT / name).exists() else ROOT / "docs"
        for target in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text):
            assert (folder / target).exists(), (name, target)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .* pytest.*$", PAGES["README.md"], re.M)
    assert command in (ROOT / ".ci/run").read_text("utf-8")
