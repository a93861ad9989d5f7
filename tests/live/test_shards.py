"""Several processes on one PostgreSQL."""

import asyncio
from datetime import timedelta

from sqlalchemy import select, text

from bot.storage.database import open_database
from bot.storage.tables import deals
from tests.loopback import payloads
from tests.loopback.rig import POSTING_TIME, until


async def test_two_shards_and_an_overlapping_replacement(postgres_url, rig):
    rig.url = postgres_url
    guilds = rig.discord.add_guilds(30)
    rig.clock.set(POSTING_TIME - timedelta(hours=1))
    # All three meet an empty database together. The third is a new release starting beside the second.
    bots = [await rig.launch(SHARD_COUNT=2, SHARD_IDS=shard, REQUESTS_PER_SECOND=30) for shard in (0, 1, 1)]
    await asyncio.gather(*(bot.ready() for bot in bots))
    assert all("in 15 servers" in bot.log for bot in bots)

    await rig.schedule(guilds)
    rig.clock.set(POSTING_TIME)
    await until(lambda: all(map(rig.discord.posts, guilds)))
    for guild in guilds[:2]:
        assert "= 10" in await rig.discord.chat(guild, 5, "!make10 3478")
    assert [await bot.stop() for bot in bots] == [0, 0, 0]

    assert rig.discord.requests["PUT", f"/api/applications/{10**17}/commands", 200] == 1
    # Counted as requests, so that the loopback's nonce check cannot hide a second send.
    assert all(rig.discord.requests["POST", f"/api/channels/{guild}/messages", 200] == 1 for guild in guilds[2:])
    assert all(len(rig.discord.messages[guild]) == 2 for guild in guilds[:2])
    assert len({payloads.text(rig.discord.posts(guild)[0]).splitlines()[0] for guild in guilds}) == 1
    async with open_database(postgres_url) as db:
        assert len(await db.connections.read(text("SELECT * FROM alembic_version"))) == 1
        hands = [row.numbers for row in await db.connections.read(select(deals))]
    assert len(set(hands)) == len(hands) >= 4
