import asyncio
import socket
import sqlite3
from contextlib import closing

import aiohttp
import psutil

from tests.loopback.gateway import MESSAGE_CONTENT, TOKEN
from tests.loopback.payloads import BOT_ID
from tests.loopback.rig import is_running, until
from tests.loopback.server import reply


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def test_a_wrong_token_is_one_line(rig):
    bot = await rig.launch(DISCORD_TOKEN="wrong.token.here", LOG_LEVEL="warning")
    assert await bot.exited() == 1
    (line,) = bot.log.splitlines()
    assert line.startswith("make10: Discord refused DISCORD_TOKEN")


async def test_it_carries_on_without_the_message_content_intent(rig):
    (guild,) = rig.discord.add_guilds(1)
    rig.discord.gateway.allows_content = False
    bot = await rig.start()
    assert "enable Message Content Intent" in bot.log
    assert f"client_id={BOT_ID}" in bot.log
    assert rig.discord.gateway.identifies == 2
    assert not rig.discord.gateway.sessions[0].intents & MESSAGE_CONTENT
    assert "`!" not in await rig.discord.chat(guild, 5, f"<@{BOT_ID}> help")
    assert "= 10" in await rig.discord.slash(guild, 5, "make10", numbers="3478")


async def test_sigterm_finishes_what_is_in_flight_and_leaves_no_worker(rig):
    (guild,) = rig.discord.add_guilds(1)
    bot = await rig.start()
    assert not [c for c in psutil.Process(bot.process.pid).net_connections() if c.status == psutil.CONN_LISTEN]
    answer = await rig.todays_answer()
    children = bot.children()
    with bot.workers_paused():
        slow = asyncio.create_task(rig.discord.chat(guild, 5, "!ways 123457"))
        await asyncio.sleep(0)
        assert "still busy" in await rig.discord.chat(guild, 5, "!count 123456")
        bot.process.terminate()
        solved = asyncio.create_task(rig.discord.slash(guild, 6, "daily", answer=answer))
        await asyncio.sleep(0)
        await rig.discord.slash(guild, 7, "help")  # Events come in order, so the answer is in flight too.
    assert "🔥1" in await solved
    assert await bot.exited() == 0
    assert "easiest first" in await slow
    await until(lambda: not any(map(is_running, children)))


async def test_a_database_from_a_newer_release_is_left_untouched(rig):
    path = rig.folder / "newer.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')")
    before = path.read_bytes()
    bot = await rig.launch(DATABASE_URL=f"sqlite:///{path}")
    assert await bot.exited() == 1
    assert "newer release" in bot.log
    assert path.read_bytes() == before


async def test_secrets_never_reach_the_log(rig):
    (guild,) = rig.discord.add_guilds(1)
    bot = await rig.start(LOG_LEVEL="DEBUG")

    async def echo_the_token(request, proceed):
        return reply({"message": request.headers["Authorization"], "code": 50001}, 403)

    rig.discord.fault = echo_the_token
    asking = asyncio.create_task(rig.discord.chat(guild, 5, "!help private words"))
    await until(lambda: "Bot [secret]" in bot.log)
    asking.cancel()
    assert TOKEN not in bot.log
    assert "private words" not in bot.log

    unreachable = await rig.launch(DATABASE_URL=f"postgresql://me:hunter%402@127.0.0.1:{free_port()}/make10")
    assert await unreachable.exited() == 1
    assert "Cannot open the database" in unreachable.log
    assert "hunter" not in unreachable.log


async def test_health_and_metrics(rig):
    (guild,) = rig.discord.add_guilds(1)
    port = free_port()
    bot = await rig.start(METRICS_PORT=port)
    listening = [c.laddr for c in psutil.Process(bot.process.pid).net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", port)]
    await rig.discord.chat(guild, 5, "!make10 3478")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        assert (await http.get("/health")).status == 200
        metrics = await (await http.get("/metrics")).text()
        assert 'make10_request_seconds_count{outcome="ok",request="make"} 1' in metrics
        rig.clock.advance(minutes=10)
        assert (await http.get("/health")).status == 503
