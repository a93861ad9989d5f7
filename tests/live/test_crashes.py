"""`kill -9` with solves, posts and matches in flight. KILLS=100 makes it the long run."""

import asyncio
import itertools
import os
import random
import re
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord
import pytest

import solver
from bot.gateway.client import PERMISSIONS
from bot.storage.database import open_database
from bot.storage.tables import matches, members
from tests.bot.world import puzzle_in_text
from tests.loopback.payloads import text
from tests.loopback.rig import POSTING_TIME, until

KILLS_A_DAY = 4
DAYS = max(1, int(os.environ.get("KILLS", KILLS_A_DAY)) // KILLS_A_DAY)


async def slow_to_answer(rng, request, proceed):
    response = await proceed()
    await asyncio.sleep(rng.uniform(0, 0.05))
    return response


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


@pytest.mark.slow
async def test_no_solve_is_lost_and_no_post_is_doubled_or_missed(rig):
    rng, users, acknowledged = random.Random(9), itertools.count(10), []
    guilds = rig.discord.add_guilds(40)
    await rig.schedule(guilds)

    def posted():
        return sum(len(rig.discord.posts(guild)) for guild in guilds)

    async def keep_solving(answer):
        while True:
            with suppress(TimeoutError):
                user = next(users)
                if "🔥" in await rig.discord.slash(rng.choice(guilds), user, "daily", answer=answer):
                    acknowledged.append((user, rig.clock().date()))

    rig.discord.fault = partial(slow_to_answer, rng)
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


@pytest.mark.slow
async def test_a_match_is_never_stuck_or_doubled_and_loses_no_points(rig):
    rng, guilds, earned = random.Random(4), rig.discord.add_guilds(3), Counter()
    rig.discord.limits_on = False

    def cards(guild):
        return [text(message) for message in rig.discord.messages[guild] if message.get("flags", 0) & 1 << 15]

    async def play(guild):
        while True:
            await asyncio.sleep(0.02)
            if "joined" in cards(guild)[-1]:
                with suppress(TimeoutError):  # Only a match with two players reaches the board.
                    await rig.discord.chat(guild, 8, "!join", patience=1)
                rig.clock.advance(seconds=10)
            elif "Ends" in (latest := cards(guild)[-1]):
                numbers, target = puzzle_in_text(latest)
                answer, user = str(solver.solve(numbers, target)), rng.choice([5, 6, 7])
                with suppress(TimeoutError):
                    said = await rig.discord.slash(guild, user, "check", patience=1, answer=answer)
                    earned[guild, user] += sum(map(int, re.findall(r"· \*\*(\d+)\*\* points", said)))
                    rig.clock.advance(seconds=150)

    bot = await rig.start()
    for _ in range(DAYS):
        for guild in guilds:
            await rig.discord.chat(guild, 5, "!match 20 rounds 600s")
        rig.discord.fault = partial(slow_to_answer, rng)
        for _ in range(KILLS_A_DAY - 1):
            sent, players = sum(rig.discord.requests.values()), [asyncio.create_task(play(guild)) for guild in guilds]
            enough = sent + rng.randint(4, 16)
            await until(lambda enough=enough: sum(rig.discord.requests.values()) >= enough)
            await asyncio.sleep(rng.uniform(0, 0.05))
            await bot.kill()
            for player in players:
                player.cancel()
            rig.clock.advance(seconds=rng.choice([5, 150]))
            bot = await rig.start()
        # Left alone, each match runs out of players and ends.
        async with open_database(rig.url) as db, asyncio.timeout(30):
            while await db.connections.read(matches.select()):
                rig.clock.advance(minutes=11)
                await asyncio.sleep(0.3)
        for guild in guilds:
            titles = [re.search(r"A match|Round \d+ of|Match over", card)[0] for card in cards(guild)]
            assert (len(titles), titles[-1]) == (len(set(titles)), "Match over")
            rig.discord.messages[guild].clear()
    async with open_database(rig.url) as db:
        stored = {(row.guild_id, row.user_id): row.points for row in await db.connections.read(members.select())}
    print(f"{DAYS * (KILLS_A_DAY - 1)} kills, {earned.total()} points acknowledged, {sum(stored.values())} stored")
    assert earned.total()
    assert not earned - Counter(stored)
