"""Many people at once, on the real `make10 run` process and a loopback Discord.

uv run python -m benchmarks.crowds [big_server] [taps] [match] [training]

`big_server` uses SQLite, and then an empty PostgreSQL database if BENCHMARK_POSTGRES_URL names one.
"""

import asyncio
import itertools
import os
import re
import time
from statistics import median
from typing import Any

import solver
from benchmarks import history
from benchmarks.load import NO_LIMIT, rng, run_named, spread, timed
from bot.storage.database import open_database
from bot.storage.tables import trainees
from tests.bot.world import keys_for, puzzle_in_text
from tests.loopback import payloads
from tests.loopback.rig import Rig, until
from tests.loopback.server import CAN_REMOVE

PLAYERS = 100_000


async def big_server(rig: Rig) -> None:
    rig.discord.limits_on = False
    rig.clock.advance(days=5)  # A Saturday, so that the week's board has most of a week in it.
    (guild,) = rig.discord.add_guilds(1)
    for url in filter(None, [rig.url, os.environ.get("BENCHMARK_POSTGRES_URL")]):
        rig.url = url
        await history.fill(url, [guild], PLAYERS, 5, rig.clock().date())
        bot = await rig.start(**NO_LIMIT)
        print(url.partition(":")[0])
        await _crowd(rig, guild, await rig.todays_answer())
        await bot.stop()
        rig.discord.gateway.sessions.clear()


async def _crowd(rig: Rig, guild: int, answer: str) -> None:
    players = iter(range(history.FIRST_PLAYER, history.FIRST_PLAYER + PLAYERS))

    async def verdict() -> float:
        return await timed(rig.discord.slash(guild, next(players), "daily", answer=answer), "✅")

    async def boards(period: str) -> None:
        while True:
            waits.append(await timed(rig.discord.slash(guild, next(players), "top", patience=60, period=period)))

    await verdict()
    print(f"  A verdict: {spread([await verdict() for _ in range(300)])}")
    waits: list[float] = []
    asking = [asyncio.create_task(boards(period)) for period in ["week", "all", "month", "week"] * 5]
    times = []
    while len(waits) < 40:
        times.append(await verdict())
    assert all(task.cancel() for task in asking)
    print(f"  Beside twenty boards: {spread(times)}; the boards: {spread(waits)}")
    await asyncio.sleep(3)
    together = await asyncio.gather(*(verdict() for _ in range(200)))
    print(f"  200 answers at once: {len(together)} verdicts, the last after {max(together):,.0f} ms")


async def taps(rig: Rig) -> None:
    """200 people each work through a wrong answer and clear it, again and again, and then solve."""
    (guild,) = rig.discord.add_guilds(1)
    await rig.start()
    messages = rig.discord.messages[guild]
    for first, gap in (1_000, 1.0), (2_000, 0.5):
        people = range(first, first + 200)
        await rig.discord.chat(guild, first, "!daily")
        print(f"The daily, a tap every {gap} s each: {await _tap_together(rig, messages[-1], people, gap)}")

        await rig.discord.chat(guild, first, "!match 2 rounds 600s")
        lobby = messages[-1]
        controls = dict(payloads.buttons(lobby))
        for user in people[1:]:
            await rig.discord.press(lobby, user, controls["Join"])
        await rig.discord.press(lobby, first, controls["Start"])
        await until(lambda: "Play" in dict(payloads.buttons(messages[-1])), 30)
        print(f"A match, a tap every {gap} s each: {await _tap_together(rig, messages[-1], people, gap)}")
        await rig.discord.chat(guild, first, "!match stop")
        await until(lambda: any("Match over" in payloads.text(message) for message in messages), 30)
        messages.clear()


async def _tap_together(rig: Rig, post: dict[str, Any], people: range, gap: float) -> str:
    times: list[float] = []
    solves: list[float] = []
    play = dict(payloads.buttons(post))["Play"]

    async def person(user: int) -> None:
        await asyncio.sleep(rng.uniform(0, 3))
        card = await rig.discord.press(post, user, play)
        numbers, target = puzzle_in_text(payloads.text(card))
        practice = "".join(f"{a}{rng.choice('+*')}{b}+{c}c" for a, b, c in (rng.sample("0123", 3) for _ in range(3)))
        for key in practice + keys_for(numbers, solver.solve(numbers, target)):
            await asyncio.sleep(rng.uniform(gap / 2, gap * 3 / 2))
            (button,) = (one for one in payloads.button_ids(card) if ":tap:" in one and one.endswith(f" {key}"))
            start = time.perf_counter()
            card = await rig.discord.press(card, user, button)
            times.append((time.perf_counter() - start) * 1e3)
        assert "✅" in payloads.text(card)
        solves.append(times[-1])

    await asyncio.gather(*map(person, people))
    return f"{spread(times)}; the taps that solve: {spread(solves)}"


async def match(rig: Rig) -> None:
    """Thirty players each type a wrong answer and then a right one, in every round, under Discord's limits.

    In the first round they all type at once, and in the others over 5 and 20 seconds.
    """
    (guild,) = rig.discord.add_guilds(1, CAN_REMOVE)
    await rig.start()
    messages, players, waits = rig.discord.messages[guild], range(100, 130), []
    removals: list[float] = []

    def cards(words: str) -> list[dict[str, object]]:
        return [message for message in messages if words in payloads.text(message)]

    async def type_in(user: int, answer: str, within: float, *, is_right: bool) -> None:
        await asyncio.sleep(rng.uniform(0, within))
        typed, earlier, start = rig.discord.write(guild, user, answer), len(messages), time.perf_counter()
        await rig.discord.send(typed)

        def is_verdict(message: dict[str, Any]) -> bool:
            is_reply = str(message.get("message_reference", {}).get("message_id")) == typed["id"]
            return is_reply or bool(re.search(rf"u{user}:|<@{user}>", payloads.text(message)))

        if is_right:
            await until(lambda: typed["id"] in rig.discord.deleted, 60)
            removals.append((time.perf_counter() - start) * 1e3)
        await until(lambda: any(map(is_verdict, messages[earlier:])), 60)
        waits.append((time.perf_counter() - start) * 1e3)

    async def play(user: int, numbers: tuple[int, ...], within: float) -> None:
        await type_in(user, "*".join(map(str, numbers)) + "*9", within / 2, is_right=False)
        await type_in(user, str(solver.solve(numbers)), within / 2, is_right=True)

    await rig.discord.chat(guild, players[0], "!match 3 rounds")
    controls = dict(payloads.buttons(messages[0]))
    await asyncio.gather(*(rig.discord.press(messages[0], user, controls["Join"]) for user in players))
    await rig.discord.press(messages[0], players[0], controls["Start"])
    for number, within in (1, 0), (2, 5), (3, 20):
        await until(lambda number=number: cards(f"Round {number} of"), 90)
        numbers, _ = puzzle_in_text(payloads.text(cards(f"Round {number} of")[0]))
        await asyncio.gather(*(play(user, numbers, within) for user in players))
    await until(lambda: cards("Match over"), 90)
    print(f"{len(waits)} verdicts in {len(messages)} messages, with {rig.discord.answered(429)} answers of 429")
    print(f"A verdict: {spread(waits)}; the slowest {max(waits):,.0f} ms")
    print(f"Removing a right answer: {spread(removals)}")


async def training(rig: Rig) -> None:
    """The time from a Skip to the next puzzle, for a player at each rating."""
    (guild,) = rig.discord.add_guilds(1)
    await rig.start(**NO_LIMIT)
    await rig.discord.chat(guild, 1, "!train")
    (invitation,) = rig.discord.messages[guild]
    users = itertools.count(1_000)
    async with open_database(rig.url) as db:
        for rating in range(800, 3_000, 300):
            times = []
            for user in itertools.islice(users, 20):
                keypad = await rig.discord.press(invitation, user, payloads.button_ids(invitation)[0])
                await db.connections.write(trainees.update().values(rating=rating, rated=500))
                start = time.perf_counter()
                await rig.discord.press(keypad, user, dict(payloads.buttons(keypad))["Skip"])
                times.append((time.perf_counter() - start) * 1e3)
            print(f"Rating {rating}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    asyncio.run(run_named(big_server, taps, match, training))
