"""The manual's examples are run, and its lists are held to the code."""

import doctest
import re
from contextlib import suppress
from pathlib import Path

import pytest

import solver
from bot import routes
from bot.config import Settings
from bot.games.daily import deals
from bot.reading.commands import split_command
from bot.terminal import Terminal
from solver import read_range

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path.read_text("utf-8") for path in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]}
EVERYTHING = "\n".join([*PAGES.values(), *(path.read_text("utf-8") for path in ROOT.glob("bot/ui/locales/*.ftl"))])
COMMANDS = sorted({found for found in re.findall(r"`(![a-z][^`]*)`", EVERYTHING) if "ANSWER" not in found})


@pytest.fixture
def terminal(app, tmp_path):
    return lambda language: Terminal(app, language, tmp_path)


async def test_transcripts(terminal):
    transcripts = re.findall(r"```chat ?(\w*)\n> (.*?)\n(.*?)\n```", EVERYTHING, re.S)
    assert len(transcripts) >= 3
    for language, message, reply in transcripts:
        assert await terminal(language or "en").say(message) == reply


async def test_every_example_command_is_understood(terminal):
    assert {split_command(command).name for command in COMMANDS} == routes.COMMANDS.keys()
    for command in COMMANDS:
        # These need more words, or a server.
        if command not in ("!check", "!make", "!make10") and not command.startswith("!setup"):
            assert (await terminal("en").say(command))[0] != "⚠", command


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
        text = command.argument if (command := split_command(snippet)) else snippet
        with suppress(solver.InputError):
            hands.add(read_range(text)[0].numbers)
        with suppress(solver.InputError):
            hands.add(solver.read_answer(text).numbers)
    tickets = [solver.profile(hand) for hand in hands if len(hand) == 4 and max(hand) <= 9]
    assert {ticket.numbers for ticket in tickets if ticket.ways and not ticket.famously_hard} <= deals.EXAMPLES


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        folder = ROOT if name.startswith("README") else ROOT / "docs"
        for target in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text):
            assert (folder / target).exists(), (name, target)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .* pytest.*$", PAGES["README.md"], re.M)
    assert command in (ROOT / ".ci/run").read_text("utf-8")
