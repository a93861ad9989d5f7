"""The queue for connections, on each engine."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import column, select, table, text, update

from bot.storage.address import parse_url
from bot.storage.connection import Connections, Unavailable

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


async def test_scans_may_be_slow_and_hold_up_nothing_else(connect):
    db = connect(patience=0.5)
    count = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 1e6) SELECT max(n) FROM c"
    slow = text(count if db.is_sqlite else "SELECT 1000000 FROM pg_sleep(0.7)")
    scans = [asyncio.create_task(db.scan(slow)) for _ in range(4)]
    await asyncio.sleep(0.01)
    assert await db.read(READ) == [(0,)]
    assert not any(scan.done() for scan in scans)
    assert await asyncio.gather(*scans) == [[(1_000_000,)]] * 4
