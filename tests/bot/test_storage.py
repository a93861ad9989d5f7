"""Each test runs on SQLite, and on PostgreSQL too where TEST_POSTGRES_URL is set."""

import asyncio
from datetime import time, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.days import DAY, Calendar
from bot.errors import StartupError
from bot.storage.boards import Standing, Tally
from bot.storage.database import open_database
from bot.storage.posts import Due, Post
from bot.storage.rounds import Round
from bot.storage.servers import Server
from bot.storage.tables import metadata
from tests.bot.world import HAND, START, TODAY

GUILD, USER = 2**62 + 1, 2**62 + 2


@pytest.fixture
async def db(database_url):
    async with open_database(database_url) as db:
        yield db


@pytest.fixture
async def other_process(db, database_url):
    async with open_database(database_url) as db:
        yield db


async def test_the_migrations_match_the_tables(db):
    async with db.connections.transaction() as connection:
        assert await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


async def test_a_solve_counts_once_however_it_races(db, other_process):
    racing = [store.plays.add_find(USER, GUILD, TODAY, way, 2) for store in (db, other_process) * 3 for way in "ab"]
    assert sum(scored for _, scored in await asyncio.gather(*racing)) == 2
    player = await db.players.get(USER)
    assert (player.days, player.ways, player.home_guild_id) == (1, 2, GUILD)
    assert await db.plays.solved_days(USER) == {TODAY: True}


async def test_one_deal_one_claim_and_one_winner(db, other_process):
    both = db, other_process
    assert len(set(await asyncio.gather(db.deals.add(TODAY, HAND), other_process.deals.add(TODAY, (1, 2, 3, 5))))) == 1

    await db.servers.save(Server(GUILD))
    first, second = Post(GUILD, TODAY, 5, START), Post(GUILD, TODAY, 5, START + DAY)
    for post, abandoned in (first, None), (second, first):
        assert sum(await asyncio.gather(*(store.posts.claim(post, abandoned) for store in both))) == 1

    round_ = await db.rounds.start(Round(5, GUILD, HAND, 10, 3, START, "en"))
    assert await other_process.rounds.start(round_._replace(target=24)) == round_
    assert sum(await asyncio.gather(*(store.rounds.win(round_, USER + n) for n, store in enumerate(both)))) == 1


async def test_boards(db):
    await db.plays.take_hint(1, GUILD, TODAY, 2)
    for user, guild, day, way in [
        (1, GUILD, TODAY, "a"),
        (2, GUILD, TODAY, "a"),
        (2, None, TODAY, "b"),
        (1, None, TODAY - DAY, "a"),
        (3, GUILD + 1, TODAY, "c"),
    ]:
        await db.plays.add_find(user, guild, day, way, 3)
    assert await db.boards.tally(GUILD, TODAY) == Tally(2, {"a": 2, "b": 1})
    assert await db.boards.standings(GUILD, 1, None, 10) == [Standing(1, 1, 2, 2, 2), Standing(2, 2, 1, 2, 0)]
    assert [row.user_id for row in await db.boards.standings(GUILD, 1, (TODAY, TODAY), 1)] == [2, 1]
    await db.players.set_hidden(2, True)
    assert await db.boards.finders(GUILD, TODAY, "a", 3) == [1]
    await db.players.erase(1)
    assert await db.boards.standings(GUILD, 1, None, 10) == []


async def test_a_server_is_stored_whole_and_forgotten_whole(db, other_process):
    server = Server(GUILD, "ja", 5, START, Calendar("Asia/Tokyo", time(9, 30), START, TODAY))
    await db.servers.save(server)
    assert await other_process.servers.fetch(GUILD) == server
    assert await db.posts.due(START) == [Due(GUILD, 5, START)]
    post = Post(GUILD, TODAY, 5, START, 99)
    await db.posts.claim(post, None)
    await db.plays.add_find(USER, GUILD, TODAY, "a", 2)
    assert await db.posts.stale() == [post]

    await db.servers.forget(GUILD)
    assert (await db.posts.due(START), await db.posts.stale()) == ([], [])
    assert (await db.players.get(USER))[:3] == (None, False, 1)


async def test_outages_are_merged_across_shards(db):
    hours = [START + timedelta(hours=n) for n in range(4)]
    await db.uptime.beat([0, 1], 2, hours[0])
    await db.uptime.beat([0], 2, hours[1])
    await db.uptime.beat([1], 2, hours[2])
    await db.uptime.beat([1], 2, hours[2] + timedelta(minutes=1))
    assert await db.uptime.outages() == [(hours[0], hours[2])]


async def test_only_the_first_application_owns_the_servers(db):
    assert [await db.servers.belong_to(application) for application in (7, 8, 7)] == [True, False, True]


async def test_a_database_from_a_newer_release_is_refused(db, database_url):
    await db.connections.write(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StartupError, match="newer release"):
        async with open_database(database_url):
            pass
