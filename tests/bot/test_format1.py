"""A database that the first release wrote opens whole, and its last post is still in play."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import asyncpg
import pytest

from tests.bot.world import TODAY, answer_of, buttons, text_of, ways

FOLDER = Path(__file__).parents[1] / "data/format1"


@pytest.fixture(params=["sqlite", "postgres"])
def old_url(request, tmp_path):
    return f"sqlite:///{tmp_path / 'old.db'}" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


async def restore(url, dump):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        connection = await asyncpg.connect(url)
        await connection.execute(dump)
        await connection.close()


async def test_it_opens_whole(old_url, world):
    engine = "sqlite" if old_url.startswith("sqlite") else "postgres"
    texts = [(FOLDER / f"{engine}.{kind}").read_text("utf-8") for kind in ("json", "sql")]
    old = json.loads(texts[0])
    people = {name: world.guild.add_member(world.env.create_user(f"{name}1")) for name in old["streaks"]}
    post = world.env.backend.create_message(world.channel.id, world.env.bot.user.id, **old["post"])
    here = {"guild": world.guild, "channel": world.channel, "post": post, "application": world.env.bot.user, **people}
    for n, name in enumerate(here):
        texts = [text.replace(old["ids"][name], f"<{n}>") for text in texts]
    for n, thing in enumerate(here.values()):
        texts = [text.replace(f"<{n}>", str(thing.id)) for text in texts]
    old = json.loads(texts[0])
    await restore(old_url, texts[1])
    world.url = old_url
    await world.restart(at=datetime.fromisoformat(old["now"]))

    for name, player in people.items():
        assert "Streak **{}** · Best **{}**".format(*old["streaks"][name]) in text_of(await world.say("!stats", player))
        exported = json.loads(json.dumps(await world.db.players.export(player.id), default=str))
        for table, rows in old["exports"][name].items():
            now = [{column: str(row[column]) for column in rows[0]} for row in exported[table]]
            then = [{column: str(value) for column, value in row.items()} for row in rows]
            assert sorted(now, key=str) == sorted(then, key=str)
    for period, days in ("all", None), ("week", (TODAY, TODAY + timedelta(days=6))):
        board = [[rank, people[name].id, *score] for rank, name, *score in old["boards"][period]]
        assert [
            [*row[:2], *map(abs, row.score)] for row in await world.db.boards.standings(world.guild.id, 1, days, 10)
        ] == board
    assert "bob1 · **3** points · 🏁1" in text_of(await world.say("!top rounds"))
    assert "won" in text_of(await world.say(ways(*old["round"])[0]))

    # The buttons as the first release wrote them, whatever the post has been edited into since.
    carol, day = people["carol"], TODAY + timedelta(days=5)
    kept = world.env.backend.create_message(world.channel.id, world.env.bot.user.id, **old["post"])
    (kept,) = (message for message in world.channel.history() if message.id == kept.id)
    assert list(buttons(kept)) == ["Answer", "Hint", "Give up"]
    assert "💡" in text_of(await world.press(kept, "Hint", carol))
    assert "ends your scoring" in text_of(await world.press(kept, "Give up", carol))
    form = await carol.click(kept, label="Answer")
    verdict = answer_of(await carol.submit_modal(form, {"answer": ways((await world.db.deals.on(day))[day])[0]}))
    assert "You solved the daily" in text_of(verdict)
    await world.wait(minutes=1)
    (edited,) = (message for message in world.channel.history() if message.id == post.id)
    assert (edited.flags.components_v2, "3 solved" in text_of(edited)) == (True, True)
    await world.wait(days=1)
    assert "3 solved" in text_of(world.channel.last_message)
