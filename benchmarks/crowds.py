"""Many people at once, on the real `make10 run` process and a loopback Discord.

uv run python -m benchmarks.crowds [big_server] [taps] [match]

`big_server` uses SQLite, and then an empty PostgreSQL database if BENCHMARK_POSTGRES_URL names one.
"""

import asyncio
import os
import time
from collections import Counter

import solver
from benchmarks import history
from benchmarks.load import NO_LIMIT, rng, run_named, spread, timed
from tests.bot.world import keys_for, puzzle_in_text
from tests.loopback import payloads
from tests.loopback.rig import Rig, until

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
    answer = solver.read_answer(await rig.todays_answer()).expression
    await rig.discord.chat(guild, 1, "!daily")
    (post,) = rig.discord.messages[guild]
    times: list[float] = []
    solves: list[float] = []

    async def person(user: int, gap: float) -> None:
        await asyncio.sleep(rng.uniform(0, 3))
        card = await rig.discord.press(post, user, dict(payloads.buttons(post))["Play"])
        practice = "".join(f"{a}{rng.choice('+*')}{b}+{c}c" for a, b, c in (rng.sample("0123", 3) for _ in range(3)))
        for key in practice + keys_for(puzzle_in_text(payloads.text(card))[0], answer):
            await asyncio.sleep(rng.uniform(gap / 2, gap * 3 / 2))
            (button,) = (one for one in payloads.button_ids(card) if ":tap:" in one and one.endswith(f" {key}"))
            start = time.perf_counter()
            card = await rig.discord.press(card, user, button)
            times.append((time.perf_counter() - start) * 1e3)
        assert "🔥1" in payloads.text(card)
        solves.append(times[-1])

    for first, gap in (1_000, 1.0), (2_000, 0.5):
        times, solves = [], []
        await asyncio.gather(*(person(user, gap) for user in range(first, first + 200)))
        print(f"A tap every {gap} s each: {spread(times)}; the taps that solve: {spread(solves)}")


async def match(rig: Rig) -> None:
    """Twelve players each type a wrong answer and then a right one, in every round, under Discord's limits."""
    (guild,) = rig.discord.add_guilds(1)
    await rig.start()
    messages, start = rig.discord.messages[guild], time.perf_counter()

    def cards(words: str) -> list[dict[str, object]]:
        return [message for message in messages if words in payloads.text(message)]

    await rig.discord.chat(guild, 1, "!match 3 rounds")
    for number in 1, 2, 3:
        await until(lambda number=number: cards(f"Round {number} of"), 90)
        numbers, _ = puzzle_in_text(payloads.text(cards(f"Round {number} of")[0]))
        for answer in "*".join(map(str, numbers)), str(solver.solve(numbers)):
            await asyncio.gather(*(rig.discord.chat(guild, user, answer, patience=60) for user in range(10, 22)))
    await until(lambda: cards("Match over"), 90)
    statuses = Counter()
    for (_, _, status), count in rig.discord.requests.items():
        statuses[status] += count
    print(f"{len(messages)} messages in {time.perf_counter() - start:.0f} s; responses by status: {dict(statuses)}")


if __name__ == "__main__":
    asyncio.run(run_named(big_server, taps, match))
