"""Each row of typed.tsv, in the terminal and through Discord."""

import re

import pytest

import solver
from bot.cli.terminal import Terminal
from tests.tables import table

ROWS = [(row["message"], row["outcome"]) for row in table("typed.tsv")] + [
    ("! make10 3478", "solves 10 with 3 4 7 8"),
    ("\u200b!make10\u00a03478", "solves 10 with 3 4 7 8"),
    ("!make10\n3478", "solves 10 with 3 4 7 8"),
    ("!make10: 3478", "solves 10 with 3 4 7 8"),
    ("!make10 with 3478", "solves 10 with 3 4 7 8"),
    ("!make-2 1234", "solves -2 with 1 2 3 4"),
    ("!make1234で7", "solves 7 with 1 2 3 4"),
    ("!make 1234 で 7 を作る", "solves 7 with 1 2 3 4"),
    ("!make 3478", "solves 10 with 3 4 7 8"),
    ("!make10 24 with 3388", "refused"),
    ("!make 24 3 3 8 8", "solves 24 with 3 3 8 8"),
    ("!make10 " + "1" * 1900, "refused"),
    ("!count 1234567", "refused"),
    ("!hint 1234567", "refused"),
    ("!count 1-10 with 1234", "refused"),
    ("！ｃｈｅｃｋ　８÷（１ー１÷５）　ｆｏｒ　１１５８", "right"),
    ("||!check 8/(1-1/5)||", "right"),
    ("!check 1+1+1+1+1+1+1+1+1+1+1", "refused"),
    ("!check 8/(3-8/3) for 24", "right"),
    ("!check 8/(3-8/3) for 24 with 3388", "right"),
    ("!check 8/(1-1/5) is this right?", "right"),
    ("!makeup", "silent"),
    ("!check-in 5", "silent"),
]


def assert_outcome(reply, message, outcome):
    if outcome.startswith("solves"):
        target, numbers = re.fullmatch(r"solves (\S+) with (.+)", outcome).groups()
        heading, solution = reply.splitlines()[:2]
        assert numbers in heading
        assert solver.check(solution, map(int, numbers.split()), int(target)).correct, message
    elif outcome == "impossible":
        assert "Impossible" in reply, message
    elif outcome == "silent":  # The terminal is like a DM, which always gets an answer.
        assert not reply or "Play today" in reply, message
    elif outcome == "unmarked":
        assert reply.startswith("As I read it"), message
    else:
        assert reply.startswith({"right": "✅", "wrong": "❌", "refused": "⚠"}[outcome]), (message, reply)
        assert outcome == "refused" or "Example" not in reply
        assert "@" not in reply


@pytest.mark.parametrize("where", ["terminal", "discord"])
async def test_typed(world, tmp_path, where):
    terminal = Terminal(world.app, "en", tmp_path)
    for message, outcome in ROWS:
        if where == "terminal":
            reply = await terminal.say(message)
        else:
            reply = getattr(await world.say(message), "content", "")
        assert_outcome(reply, message, outcome)
