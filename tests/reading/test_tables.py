import pytest

from bot.reading.referee import Posed, Scene, rule
from solver import Puzzle, read_range
from tests.reading.outcomes import ALLOWED, outcome
from tests.tables import table

DAILY = Puzzle((6, 2, 9, 4))


def parent_of(replied_to):
    """A friend replies to the bot's answer to a command, which carries its puzzle as data, or none."""
    if not replied_to.startswith("!"):
        return replied_to or None
    name, _, argument = replied_to.partition(" ")
    return Posed(*read_range(argument)) if name in ("!make", "!hint") else None


@pytest.mark.parametrize("games", [(), (DAILY,)], ids=["alone", "daily"])
@pytest.mark.parametrize("row", table("friends.tsv"), ids=lambda row: row["friend"] or row["checker"])
def test_friends(row, games):
    quoted = row["friend"].replace(r"\n", "\n") or None
    for parent in parent_of(row["replied_to"]), row["replied_to"]:
        scene = Scene(row["checker"].removeprefix("!check"), quoted, parent, games)
        assert outcome(rule(scene)) in ALLOWED[row["outcome"]]


@pytest.mark.parametrize(
    "row", [row for row in table("typed.tsv") if row["message"].startswith("!check")], ids=lambda row: row["message"]
)
def test_typed(row):
    assert outcome(rule(Scene(row["message"].removeprefix("!check"), games=(DAILY,)))) in ALLOWED[row["outcome"]]
