import asyncio
import sqlite3
from contextlib import closing

import asyncpg
import discord
import psutil
import pytest
from sqlalchemy import make_url

from bot.gateway.client import PERMISSIONS
from tests.loopback.payloads import text
from tests.loopback.rig import until
from tests.loopback.server import failure, too_many


def once(fault):
    """A fault that hits the next request only."""
    waiting = [fault]

    async def inject(request, proceed):
        return await (waiting.pop()(request, proceed) if waiting and request.method == "POST" else proceed())

    return inject


@pytest.mark.slow
async def test_killed_workers_are_replaced_and_their_jobs_finished(rig):
    (guild,) = rig.discord.add_guilds(1)
    bot = await rig.start()
    await rig.discord.chat(guild, 6, "!count 123456")
    for worker in bot.workers():
        worker.suspend()
    slow = asyncio.create_task(rig.discord.chat(guild, 5, "!ways 123457"))
    await rig.discord.chat(guild, 6, "!help")
    await rig.discord.chat(guild, 6, "!help")
    for worker in bot.workers():
        worker.kill()
    assert "**39**" in await rig.discord.chat(guild, 6, "!survey")
    assert "= 10" in await rig.discord.chat(guild, 6, "!make10 1158")
    assert "easiest first" in await slow


async def assert_only_records_fail(rig, guild, answer):
    refused = asyncio.create_task(rig.discord.slash(guild, 5, "daily", answer=answer))
    assert "= 10" in await rig.discord.chat(guild, 6, "!make10 3478")
    assert "can't reach my records" in await refused


@pytest.mark.slow
async def test_a_locked_database(rig):
    (guild,) = rig.discord.add_guilds(1)
    await rig.start()
    answer = await rig.todays_answer()
    with closing(sqlite3.connect(rig.folder / "make10.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        await assert_only_records_fail(rig, guild, answer)
    assert "🔥1" in await rig.discord.slash(guild, 5, "daily", answer=answer)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs per-process limits")
async def test_a_full_disk(rig):
    (guild,) = rig.discord.add_guilds(1)
    process = psutil.Process((await rig.start()).process.pid)
    answer, limits = await rig.todays_answer(), process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    await assert_only_records_fail(rig, guild, answer)
    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert "🔥1" in await rig.discord.slash(guild, 5, "daily", answer=answer)


async def test_postgresql_drops_and_refuses_connections_as_in_a_restart(postgres_url, rig):
    (guild,) = rig.discord.add_guilds(1)
    rig.url, name = postgres_url, make_url(postgres_url).database
    await rig.start()
    answer = await rig.todays_answer()
    admin = await asyncpg.connect(postgres_url, database="postgres")
    await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await admin.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", name)
    await assert_only_records_fail(rig, guild, answer)
    await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await admin.close()
    assert "🔥1" in await rig.discord.slash(guild, 5, "daily", answer=answer)


@pytest.mark.slow
async def test_rate_limits_server_errors_and_dropped_connections(rig):
    async def limited(request, proceed):
        return too_many(0.2, is_global=True)

    async def unavailable(request, proceed):
        return failure(503)

    async def sent_but_failed(request, proceed):
        await proceed()
        return failure(500)

    async def sent_but_cut_off(request, proceed):
        await proceed()
        request.transport.abort()
        return failure(500)

    faults = [limited, unavailable, sent_but_failed, sent_but_cut_off]
    guilds = rig.discord.add_guilds(len(faults))
    await rig.start()
    for guild, fault in zip(guilds, faults, strict=True):
        rig.discord.fault = once(fault)
        assert "= 10" in await rig.discord.chat(guild, 5, "!make10 3478")
        await until(lambda guild=guild: rig.discord.requests["POST", f"/api/channels/{guild}/messages", 200])
        assert len(rig.discord.messages[guild]) == 1

    async def reset(request, proceed):
        request.transport.abort()
        return failure(500)

    rig.discord.fault = once(reset)
    assert "= 10" in await rig.discord.slash(guilds[0], 5, "make10", numbers="3478")

    await rig.discord.gateway.drop(4000)
    assert "= 10" in await rig.discord.chat(guilds[0], 5, "!make10 3478")
    assert rig.discord.gateway.identifies == 1


async def test_a_flooded_channel_silences_no_other(rig):
    flooded, calm = rig.discord.add_guilds(2)
    bot = await rig.start()
    flood = [asyncio.create_task(rig.discord.chat(flooded, user, "!help")) for user in range(10, 2510)]
    await until(lambda: "faster than Discord" in bot.log)
    assert "= 10" in await rig.discord.chat(calm, 5, "!make10 3478")
    assert "= 10" in await rig.discord.slash(flooded, 5, "make10", numbers="3478")
    # discord.py can overshoot one channel's limit while its answers are in flight, and then it waits and tries again.
    limited = {path for _, path, status in rig.discord.requests if status == 429}
    assert limited <= {f"/api/channels/{flooded}/messages"}
    for task in flood:
        task.cancel()


async def test_broken_servers_hold_up_no_other_and_are_not_hammered(rig):
    hanging, forbidden, deleted, failing = rig.discord.add_guilds(4)
    without = {
        name: rig.discord.add_guilds(1, PERMISSIONS.value & ~discord.Permissions.VALID_FLAGS[name])[0]
        for name in ("view_channel", "send_messages", "attach_files", "read_message_history")
    }
    await rig.schedule(rig.discord.guilds)
    (latecomer,), released = rig.discord.add_guilds(1), asyncio.Event()

    async def broken(request, proceed):
        channel = int(request.match_info.get("channel", 0))
        if channel == hanging:
            await released.wait()
        status = {forbidden: 403, deleted: 404, failing: 503}.get(channel)
        return failure(status) if status else await proceed()

    rig.discord.fault = broken
    bot = await rig.start()
    await until(
        lambda: rig.discord.posts(without["attach_files"]) and rig.discord.posts(without["read_message_history"])
    )
    (plain,) = rig.discord.posts(without["attach_files"])
    assert "files" not in plain

    await until(lambda: all(f"daily in server {guild}" in bot.log for guild in (forbidden, deleted, failing)))
    await rig.schedule([latecomer])
    await until(lambda: rig.discord.posts(latecomer))  # So the bot has looked again at what is due.
    assert [rig.discord.answered(status) for status in (403, 404, 503)] == [1, 1, 2]
    silent = [without["view_channel"], without["send_messages"]]
    assert not any(str(guild) in path for guild in silent for _, path, _ in rig.discord.requests)
    assert all(bot.log.count(f"daily in server {guild}") == 1 for guild in [forbidden, deleted, failing, *silent])

    released.set()
    rig.discord.fault = None
    rig.clock.advance(hours=1, minutes=1)
    await until(lambda: all(map(rig.discord.posts, [hanging, forbidden, failing])))
    assert all(len(rig.discord.posts(guild)) <= 1 for guild in rig.discord.guilds)


async def test_a_deleted_post_is_edited_once_and_never_sent_again(rig):
    guild, latecomer = rig.discord.add_guilds(2)
    await rig.schedule([guild])
    bot = await rig.start()
    await until(lambda: rig.discord.posts(guild))
    rig.discord.messages[guild].clear()
    for user in 5, 6:
        await rig.discord.slash(guild, user, "daily", answer=await rig.todays_answer())
        await until(lambda: "was deleted" in bot.log)
    await bot.stop()
    await rig.start()
    await rig.schedule([latecomer])
    await until(lambda: rig.discord.posts(latecomer))
    await rig.discord.slash(latecomer, 7, "daily", answer=await rig.todays_answer())
    await until(lambda: "1 solved" in text(rig.discord.posts(latecomer)[0]))  # So it has posted and edited since.
    assert (rig.discord.answered(404), rig.discord.messages[guild]) == (1, [])
