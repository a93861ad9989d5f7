"""`kill -9` with solves and posts in flight. KILLS=100 makes it the long run."""

import asyncio
import itertools
import os
import random
import re
from contextlib import suppress
from datetime import timedelta

import discord

from bot.gateway.client import PERMISSIONS
from bot.storage.database import open_database
from tests.loopback.payloads import text
from tests.loopback.rig import POSTING_TIME, until

KILLS_A_DAY = 4
DAYS = max(1, int(os.environ.get("KILLS", KILLS_A_DAY)) // KILLS_A_DAY)


async def test_dying_between_the_send_and_its_record(rig):
    no_history = PERMISSIONS.value & ~discord.Permissions.read_message_history.flag
    sent, lost = rig.discord.add_guilds(2)
    sent_unseen, lost_unseen = rig.discord.add_guilds(2, no_history)
    await rig.schedule(rig.discord.guilds)
    stuck = set()

    async def never_answer(request, proceed):
        if not (channel := int(request.match_info.get("channel", 0))):
            return await proceed()
        if channel in (sent, sent_unseen):
            await proceed()
        stuck.add(channel)
        return await asyncio.Future()

    rig.discord.fault = never_answer
    bot = await rig.start()
    await until(lambda: len(stuck) == 4)
    await bot.kill()

    rig.discord.fault = None
    rig.clock.advance(hours=1)
    bot = await rig.start()
    await until(lambda: rig.discord.posts(lost) and bot.log.count("Skipping") == 2)
    await bot.stop()
    assert [len(rig.discord.posts(guild)) for guild in (sent, lost, sent_unseen, lost_unseen)] == [1, 1, 1, 0]
    async with open_database(rig.url) as db:
        assert not await db.posts.due(rig.clock())
        assert (await db.posts.get(sent, POSTING_TIME.date())).message_id == int(rig.discord.posts(sent)[0]["id"])


async def test_no_solve_is_lost_and_no_post_is_doubled_or_missed(rig):
    rng, users, acknowledged = random.Random(9), itertools.count(10), []
    guilds = rig.discord.add_guilds(40)
    await rig.schedule(guilds)

    def posted():
        return sum(len(rig.discord.posts(guild)) for guild in guilds)

    async def slow_to_answer(request, proceed):
        response = await proceed()
        await asyncio.sleep(rng.uniform(0, 0.05))
        return response

    async def keep_solving(answer):
        while True:
            with suppress(TimeoutError):
                user = next(users)
                if "🔥" in await rig.discord.slash(rng.choice(guilds), user, "daily", answer=answer):
                    acknowledged.append((user, rig.clock().date()))

    rig.discord.fault = slow_to_answer
    for day in range(DAYS):
        rig.clock.set(POSTING_TIME + timedelta(days=day))
        for _ in range(KILLS_A_DAY):
            enough, sessions = (
                min(posted() + rng.randint(1, 6), len(guilds) * (day + 1)),
                len(rig.discord.gateway.sessions),
            )
            bot = await rig.launch()
            await until(lambda sessions=sessions: len(rig.discord.gateway.sessions) > sessions)
            answer = await rig.todays_answer()
            players = [asyncio.create_task(keep_solving(answer)) for _ in range(3)]
            await until(lambda enough=enough: posted() >= enough)
            await asyncio.sleep(rng.uniform(0, 0.06))
            await bot.kill()
            for player in players:
                player.cancel()
            rig.clock.advance(seconds=rng.choice([5, 90, 3600]))
        rig.clock.advance(hours=1)
        bot = await rig.start()
        await until(lambda day=day: all(len(rig.discord.posts(guild)) > day for guild in guilds))
        await bot.stop()

    dates = [str(POSTING_TIME.date() + timedelta(days=day)) for day in range(DAYS)]
    for guild in guilds:
        assert [re.search(r"\d{4}-\d\d-\d\d", text(post))[0] for post in rig.discord.posts(guild)] == dates
    async with open_database(rig.url) as db:
        assert [solve for solve in acknowledged if not await db.plays.ways_found(*solve)] == []
    looked = sum(
        count for (method, path, _), count in rig.discord.requests.items() if method == "GET" and "channels" in path
    )
    print(f"{DAYS * KILLS_A_DAY} kills, {len(acknowledged)} solves, {posted()} posts, {looked} looks at history")
    assert acknowledged
