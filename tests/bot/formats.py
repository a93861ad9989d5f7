"""Opens the old databases in tests/data, and reads what the bot says about them."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import asyncpg
import pytest

from solver import Puzzle
from tests.bot.world import text_of

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture(params=["sqlite", "postgres"])
def old_url(request, tmp_path):
    """An empty database to restore a dump into."""
    return f"sqlite:///{tmp_path / 'old.db'}" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


async def open_old(world, url, folder, things, messages, extra_sql=""):
    """Restarts the bot on an old database, and returns what was recorded with it, in this world's ids.

    `things` has the server, channel, role or player that stands in for each recorded name. `messages` has the channel
    to put each recorded message in. `extra_sql` is run after the dump, before the bot sees it.
    """
    engine = "sqlite" if url.startswith("sqlite") else "postgres"
    record, dump = ((DATA / folder / f"{engine}.{kind}").read_text("utf-8") for kind in ("json", "sql"))
    old_ids = json.loads(record)["ids"]
    new_ids = {old_ids[name]: thing.id for name, thing in things.items()}
    new_ids[old_ids["application"]] = world.env.bot.application_id

    def with_new_ids(text):
        return re.sub(r"\d{19}", lambda found: str(new_ids.get(found[0], found[0])), text)

    for name, channel in messages.items():
        new_ids[old_ids[name]] = put_message(world, channel, json.loads(with_new_ids(record))[name]).id
    await restore(url, with_new_ids(dump) + extra_sql)
    old = json.loads(with_new_ids(record))
    world.url = url
    await world.restart(at=datetime.fromisoformat(old["now"]))
    return old


async def restore(url, dump):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        connection = await asyncpg.connect(url)
        await connection.execute(dump)
        await connection.close()


def put_message(world, channel, recorded):
    """Puts a recorded message in a channel, as the bot's own."""
    made = world.env.backend.create_message(channel.id, world.env.bot.user.id, **recorded)
    return world.now_of(made, channel)


def message_at(channel, message_id):
    return next(message for message in channel.history() if message.id == int(message_id))


async def stats_of(world, player, channel=None):
    """Streak, best streak, saves, days, ways, targets, hints and rounds won."""
    stats = await world.slash("stats", player, channel)
    return [int(figure) for figure in re.findall(r"\*\*(\d+)\*\*", text_of(stats))]


async def board_of(world, period, player, channel=None):
    """Each row's name and figures, from the top."""
    board = await world.slash("top", player, channel, period=period)
    rows = re.findall(r"^\S+ (\w+) · (\*\*.*)", text_of(board), re.MULTILINE)
    return [[name, *map(int, re.findall(r"\d+", figures))] for name, figures in rows]


async def export_of(world, player, channel=None):
    export = await world.slash("privacy", player, channel, choice="export")
    return json.loads(await export.attachments[0].read())


def comparable(export, old_export):
    """Its rows as sorted text, without the tables and columns that were added after the old export."""

    def cell(row, column):
        is_a_code = column == "puzzle" and " " not in row[column]
        return str(Puzzle.from_code(row[column]) if is_a_code else row[column])

    return {
        table: sorted([cell(row, column) for column in (old_rows[0] if old_rows else row)] for row in export[table])
        for table, old_rows in old_export.items()
        if table not in ("entries", "finishes", "rounds_started")  # These are now a part of each match.
    }
