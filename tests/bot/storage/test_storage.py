"""Each test runs on SQLite, and on PostgreSQL too where TEST_POSTGRES_URL is set."""

import asyncio
from datetime import time, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.days import DAY, Calendar
from bot.errors import StartupError
from bot.games.matches import lifecycle, moves
from bot.model.match import Finish
from bot.storage.boards import Standing, Tally
from bot.storage.database import open_database
from bot.storage.plays import FindOutcome
from bot.storage.posts import DuePost, Post
from bot.storage.receipts import Event
from bot.storage.servers import Server
from bot.storage.tables import metadata
from bot.storage.training import Trainee
from solver import Puzzle, Rules
from tests.bot.table import open_round
from tests.bot.world import HAND, START, TODAY

GUILD, USER = 2**62 + 1, 2**62 + 2


PUZZLE = Puzzle(HAND)
ROUND = open_round(5, GUILD, PUZZLE)


async def win(db, event):
    def move(match):
        if not lifecycle.is_running(match):
            return match
        match = moves.join(match, moves.Who(1))
        return moves.answer(match, moves.Who(event.user_id), Finish(10, "an answer", 5), "", START, is_typed=True)

    return (await db.matches.apply(ROUND, move, event)).scored


def by(user_id, guild_id=GUILD, event_id=None):
    return Event(user_id, guild_id, START, event_id)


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
    racing = [store.plays.add_find(by(USER), TODAY, way, 2) for store in (db, other_process) * 3 for way in "ab"]
    assert sum(find is not FindOutcome.REPEATED for _, find in await asyncio.gather(*racing)) == 2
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

    round_, _ = await db.matches.start(ROUND, by(USER))
    assert await other_process.matches.start(open_round(5, GUILD, Puzzle(HAND, 24)), by(USER)) == (round_, False)
    awards = await asyncio.gather(*(win(store, by(USER + n)) for n, store in enumerate(both)))
    assert sum(awards) == 1


async def test_two_processes_that_get_one_event_agree_on_it(db, other_process):
    both = db, other_process
    finds = await asyncio.gather(*(store.plays.add_find(by(USER, event_id=1), TODAY, "a", 2) for store in both))
    assert [(play.ways, find) for play, find in finds] == [(1, FindOutcome.FIRST_IN_SERVER)] * 2
    assert (await db.plays.add_find(by(USER, event_id=2), TODAY, "a", 2))[1] is FindOutcome.REPEATED

    dealt = [ROUND, open_round(5, GUILD, Puzzle((1, 1, 5, 8)))]
    started = await asyncio.gather(*(both[n].matches.start(dealt[n], by(USER, event_id=3)) for n in (0, 1)))
    assert started[0] == started[1] == (started[0][0], True)
    assert await asyncio.gather(*(win(store, by(USER, event_id=4)) for store in both)) == [True, True]
    assert (await db.players.get(USER)).rounds_won == 1


async def test_a_way_is_first_once_in_each_server_counting_what_members_found_elsewhere(db):
    async def is_first(user, guild, way):
        return (await db.plays.add_find(by(user, guild), TODAY, way, 3))[1] is FindOutcome.FIRST_IN_SERVER

    assert [await is_first(*find) for find in [(1, GUILD, "a"), (2, GUILD, "a"), (3, 7, "a")]] == [True, False, True]
    assert [await is_first(*find) for find in [(1, None, "b"), (2, GUILD, "b")]] == [True, False]
    assert not await is_first(4, None, "c")
    await db.plays.take_hint(by(4), TODAY, 1)
    assert not await is_first(1, GUILD, "c")


async def test_boards_that_are_asked_for_together_are_counted_once_and_are_fresh(db, monkeypatch):
    for user in range(1, 21):
        await db.plays.add_find(by(user), TODAY, "a", 2)
    scan, scans, began, go_on = db.connections.scan, [], asyncio.Event(), asyncio.Event()

    async def slow_scan(query):
        scans.append(rows := await scan(query))
        began.set()
        await go_on.wait()
        return rows

    monkeypatch.setattr(db.connections, "scan", slow_scan)
    early = asyncio.create_task(db.boards.daily_standings(GUILD, 1, None, 1))
    await began.wait()
    await db.plays.add_find(by(20), TODAY, "b", 2)  # A verdict does not wait for the board.
    late = asyncio.gather(*(db.boards.daily_standings(GUILD, user, None, 1) for user in range(1, 20)))
    await asyncio.sleep(0)
    go_on.set()
    assert [[row[:2] for row in board] for board in await late] == [[(1, 20), (2, user)] for user in range(1, 20)]
    assert (await early, len(scans)) == ([Standing(1, 1, (1, 1, 0))], 2)


async def test_a_change_during_an_edit_leaves_the_post_stale(db):
    await db.servers.save(Server(GUILD))
    await db.posts.claim(Post(GUILD, TODAY, 5, START, 99), None)
    await db.plays.add_find(by(1), TODAY, "a", 2)
    (post,) = await db.posts.stale()
    await db.players.set_hidden(1, True)
    await db.posts.record_edit(post)
    (post,) = await db.posts.stale()
    await db.posts.record_edit(post)
    assert await db.posts.stale() == []


async def test_time_never_goes_back_unless_a_leap_is_put_right(db, database_url):
    async def after_a_restart(now):
        async with open_database(database_url) as db:
            await db.timeline.save(now)
            return db.timeline.latest_time(now)

    minutes = timedelta(minutes=10)
    assert [await after_a_restart(START + DAY * n) for n in range(4)] == [START + DAY * n for n in range(4)]
    last = START + 3 * DAY
    for wrong in last - minutes, START, START - 9000 * DAY:
        assert await after_a_restart(wrong) == last
    for leap in 30, 60:
        assert await after_a_restart(last + leap * DAY) == last + leap * DAY
    assert [await after_a_restart(last + minutes) for _ in range(2)] == [last + DAY] * 2


async def test_boards(db):
    await db.plays.take_hint(by(1), TODAY, 2)
    for user, guild, day, way in [
        (1, GUILD, TODAY, "a"),
        (2, GUILD, TODAY, "a"),
        (2, None, TODAY, "b"),
        (1, None, TODAY - DAY, "a"),
        (3, GUILD + 1, TODAY, "c"),
    ]:
        await db.plays.add_find(by(user, guild), day, way, 3)
    assert await db.boards.tally(GUILD, TODAY) == Tally(2, {"a": 2, "b": 1})
    assert await db.boards.daily_standings(GUILD, 1, None, 10) == [
        Standing(1, 1, (2, 2, -2)),
        Standing(2, 2, (1, 2, 0)),
    ]
    assert [row.user_id for row in await db.boards.daily_standings(GUILD, 1, (TODAY, TODAY), 1)] == [2, 1]
    await db.players.set_hidden(2, True)
    assert await db.boards.finders(GUILD, TODAY, "a", 3) == [(1, None)]
    await db.players.erase(1)
    assert await db.boards.daily_standings(GUILD, 1, None, 10) == []


async def test_a_server_is_stored_whole_and_forgotten_whole(db, other_process):
    server = Server(
        GUILD, "ja", 5, START, Calendar("Asia/Tokyo", time(9, 30), START, TODAY), 6, "?", (7, GUILD), Rules.of("hectoc")
    )
    await db.servers.save(server)
    assert await other_process.servers.fetch(GUILD) == server
    assert await db.posts.due(START) == [DuePost(GUILD, 5, START)]
    post = Post(GUILD, TODAY, 5, START, 99)
    await db.posts.claim(post, None)
    await db.plays.add_find(by(USER), TODAY, "a", 2)
    assert await db.posts.stale() == [post._replace(changes=1)]

    await db.servers.forget(GUILD)
    assert (await db.posts.due(START), await db.posts.stale()) == ([], [])
    assert (await db.players.get(USER))[:3] == (None, False, 1)


async def test_outages_are_merged_across_shards(db):
    hours = [START + timedelta(hours=n) for n in range(4)]
    await db.uptime.record_heartbeat([0, 1], 2, hours[0])
    await db.uptime.record_heartbeat([0], 2, hours[1])
    await db.uptime.record_heartbeat([1], 2, hours[2])
    await db.uptime.record_heartbeat([1], 2, hours[2] + timedelta(minutes=1))
    assert db.uptime.outages == [(hours[0], hours[2])]


async def test_only_the_first_application_owns_the_servers(db):
    assert [await db.servers.claim_for_application(application) for application in (7, 8, 7)] == [True, False, True]


async def test_a_database_from_a_newer_release_is_refused(db, database_url):
    await db.connections.write(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StartupError, match="newer release"):
        async with open_database(database_url):
            pass


async def test_scores_and_bests_are_exported_and_erased_with_the_player(db):
    await db.matches.start(ROUND, by(USER))
    await win(db, by(USER))
    times = [await db.bests.add(USER, "plan", seconds, START + DAY * n) for n, seconds in enumerate([30, 40, 20])]
    assert times == [(30, True), (30, False), (20, True)]
    await db.plays.add_target(by(USER), TODAY, 7)
    await db.plays.add_find(by(USER), TODAY, "a", 2)
    assert await db.boards.round_standings(GUILD, USER, 10) == [Standing(1, USER, (3, 1))]
    await db.training.save(by(USER), None, Trainee(1300, 0, 1, PUZZLE, START, 1100))
    await db.reminders.toggle(by(USER))
    await db.posts.claim(Post(GUILD, TODAY, 5, START), None)
    await db.boards.announce(GUILD, TODAY, "week", await db.boards.medallists(GUILD, None))
    exported = await db.players.export(USER)
    assert all(exported.values())
    assert {table.name for table in metadata.tables.values() if "user_id" in table.c} <= exported.keys()
    await db.players.erase(USER)
    assert not any((await db.players.export(USER)).values())


async def test_a_training_result_counts_once_however_it_races(db, other_process):
    first = Trainee(1300, 0, 1, PUZZLE, START, 1100)
    for before, after in (None, first), (first, first._replace(hints=1)):
        saved = await asyncio.gather(*(store.training.save(by(USER), before, after) for store in (db, other_process)))
        assert (sum(saved), await db.training.get(USER)) == (1, after)
