"""The queue for connections, on each engine."""

import asyncio
import threading
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from sqlalchemy import Pool, column, event, select, table, text, update

from bot.storage.backend.address import parse_url
from bot.storage.backend.connection import Connections, Unavailable
from bot.storage.database import open_database

counter = table("counter", column("n"))
READ, ADD = select(counter.c.n), update(counter).values(n=counter.c.n + 1)


@pytest.fixture
async def connect(database_url):
    async with AsyncExitStack() as stack:

        def connect(patience=5):
            connections = Connections(parse_url(database_url), patience)
            stack.push_async_callback(connections.close)
            return connections

        db = connect()
        await db.write(text("CREATE TABLE counter (n integer)"))
        await db.write(counter.insert().values(n=0))
        if db.is_sqlite:
            await db.read(text("PRAGMA journal_mode = WAL"))
        yield connect


async def test_a_line_far_longer_than_the_patience_is_served_in_order(connect):
    db, served = connect(patience=0.5), []

    async def take_turn(place):
        async with db.transaction() as connection:
            served.append(place)
            await connection.execute(READ)
            await asyncio.sleep(0.01 if db.is_sqlite else 0.04)

    await asyncio.gather(*map(take_turn, range(100)))
    assert [place for place in served if place > 20] == pytest.approx(list(range(21, 100)), abs=8)


async def test_a_lock_sends_the_whole_line_away_after_one_wait(connect):
    db, other, tried = connect(patience=0.3), connect(), []

    async def add():
        async with db.transaction() as connection:
            tried.append(1)
            await connection.execute(ADD)

    async with other.transaction() as connection:
        await connection.execute(ADD)
        results = await asyncio.gather(*(add() for _ in range(200)), return_exceptions=True)
        assert {type(result) for result in results} == {Unavailable}
        assert len(tried) <= 4
        assert await db.read(READ) == [(0,)]
    await add()
    assert await db.read(READ) == [(2,)]


async def test_those_who_leave_the_line_lose_no_connection(connect):
    db = connect()
    for _ in range(5):
        async with db.transaction():
            waiting = [asyncio.create_task(db.write(ADD)) for _ in range(10)]
            await asyncio.sleep(0)
        for task in waiting:
            task.cancel()
        await asyncio.wait(waiting)
    assert await asyncio.wait_for(db.write(ADD), 20)


async def test_a_snapshot_does_not_see_later_writes(connect):
    db = connect()
    async with db.snapshot() as connection:
        assert await connection.scalar(READ) == 0
        await db.write(ADD)
        assert await connection.scalar(READ) == 0
    assert [await db.read(READ) for _ in range(4)] == [[(1,)]] * 4


@asynccontextmanager
async def stalled_query(db, other):
    """A query that gives 1, but not before this block is left."""
    if not db.is_sqlite:
        async with other.transaction() as connection:
            await connection.execute(text("SELECT pg_advisory_xact_lock(1)"))
            yield text("SELECT 1 FROM pg_advisory_xact_lock_shared(1)")
        return
    left = threading.Event()

    def add_function(connection, _):
        connection.create_function("wait_until_left", 0, left.wait)

    event.listen(Pool, "connect", add_function)
    try:
        yield text("SELECT wait_until_left()")
    finally:
        left.set()
        event.remove(Pool, "connect", add_function)


async def test_scans_may_be_slow_and_hold_up_nothing_else(connect):
    db = connect(patience=1)
    async with stalled_query(db, connect()) as query:
        scans = [asyncio.create_task(db.scan(query)) for _ in range(4)]
        await asyncio.sleep(1.1)  # They outlast the patience.
        assert await asyncio.wait_for(db.read(READ), 20) == [(0,)]
        assert not any(scan.done() for scan in scans)
    assert await asyncio.gather(*scans) == [[(1,)]] * 4


async def test_a_commit_waits_for_the_disk(sqlite_url, monkeypatch):
    monkeypatch.undo()  # The other tests skip this wait.
    async with open_database(sqlite_url) as db:
        assert await db.connections.read(text("PRAGMA synchronous")) == [(2,)]  # 2 is FULL.
