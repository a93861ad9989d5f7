"""A frozen PostgreSQL keeps its connections open and says nothing. A relay that stops copying looks the same."""

import asyncio
from contextlib import closing, suppress

import pytest
from sqlalchemy import select, text

from bot.storage.backend.address import parse_url
from bot.storage.backend.connection import Connections, Unavailable


@pytest.fixture
async def relayed(postgres_url):
    address, thawed = parse_url(postgres_url), asyncio.Event()

    async def copy(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await thawed.wait()
                writer.write(data)

    async def relay(reader, writer):
        from_server, to_server = await asyncio.open_connection(address["host"], address.get("port", 5432))
        await asyncio.gather(copy(reader, to_server), copy(from_server, writer))

    thawed.set()
    async with await asyncio.start_server(relay, "127.0.0.1") as server:
        db = Connections(address | {"host": "127.0.0.1", "port": str(server.sockets[0].getsockname()[1])}, 0.5)
        yield db, thawed
        thawed.set()
        await db.close()


async def test_everyone_is_told_after_one_wait_and_served_after_the_thaw(relayed):
    db, thawed = relayed

    def crowd():
        return [ask(select(1)) for ask in (db.read, db.write, db.scan) for _ in range(100)]

    await asyncio.gather(*crowd())
    under_way = asyncio.create_task(db.scan(text("SELECT pg_sleep(0.3)")))
    await asyncio.sleep(0.1)
    thawed.clear()
    async with asyncio.timeout(10):  # Waiting in turn would take 15 seconds, and the scan a minute.
        results = await asyncio.gather(under_way, *crowd(), return_exceptions=True)
    assert {type(result) for result in results} == {Unavailable}
    thawed.set()
    assert all(await asyncio.gather(*crowd()))


@pytest.mark.parametrize("step", ["commit", "rollback", "many rows"])
async def test_a_freeze_is_noticed_at_every_step_of_a_transaction(relayed, step):
    db, thawed = relayed
    await db.write(text("CREATE TABLE numbers (n integer)"))
    add = text("INSERT INTO numbers VALUES (:n)")
    async with asyncio.timeout(30):
        with pytest.raises(Unavailable):
            async with db.transaction() as connection:
                await connection.execute(add, {"n": 1})
                thawed.clear()
                if step == "rollback":
                    await connection.rollback()
                elif step == "many rows":
                    await connection.execute(add, [{"n": 2}, {"n": 3}])
    thawed.set()
    assert await db.read(select(1)) == [(1,)]
