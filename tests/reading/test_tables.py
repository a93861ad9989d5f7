import pytest

from bot.reading.referee import Posed, Scene, judge_scene
from solver import Puzzle, read_range
from tests.reading.outcomes import by_one_tap, outcome
from tests.tables import table

DAILY = Puzzle((6, 2, 9, 4))


def parent_of(replied_to):
    """A friend replies to the bot's answer to a command, which carries its puzzle as data, or none."""
    if not replied_to.startswith("!"):
        return replied_to or None
    name, _, argument = replied_to.partition(" ")
    return Posed(*read_range(argument)) if name in ("!make", "!hint") else None


def rulings(games):
    for row in table("friends.tsv"):
        quoted = row["friend"].replace(r"\n", "\n")
        for parent in parent_of(row["replied_to"]), row["replied_to"]:
            yield row, judge_scene(Scene(row["checker"].removeprefix("!check"), quoted, parent, games))


@pytest.mark.parametrize("games", [(), (DAILY,)], ids=["alone", "daily"])
def test_every_friend_gets_a_true_verdict_and_most_get_it_at_once(games):
    found = list(rulings(games))
    at_once = [row for row, ruling in found if outcome(ruling) == row["outcome"]]
    missed = [row for row, ruling in found if row["outcome"] not in [outcome(ruling), *by_one_tap(ruling)[:1]]]
    assert missed == []
    assert len(at_once) > 0.7 * len(found)


@pytest.mark.parametrize(
    "row", [row for row in table("typed.tsv") if row["message"].startswith("!check")], ids=lambda row: row["message"]
)
def test_typed(row):
    found = outcome(judge_scene(Scene(row["message"].removeprefix("!check"), games=(DAILY,))))
    assert found == row["outcome"].replace("refused", "unreadable")
