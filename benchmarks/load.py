"""Puts the real `make10 run` process under load from a loopback Discord, over TLS.

uv run python -m benchmarks.load [idle] [throughput] [latency] [slowest] [burst] [records] [memory] [posts] [reminders]
"""

import asyncio
import itertools
import random
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median, quantiles

import psutil

from benchmarks import history
from tests.loopback.rig import Bot, Rig, rigged, until

NO_LIMIT = {"REQUESTS_PER_SECOND": 10**6}

SLOWEST = [
    "!puzzle 97 0-12 in order only / and *",
    "!targets 1-10000 with 12 24 36 48 60 72 120 360 countdown",
    "!make {far} with 2 3 5 7 11 13 17 19 23 29",
    "!make {far} with 2 3 5 7 11 13 17",
    "!count {near} with 2 3 4 6 8 12",
    "!make {far} with 2027 year",
    "!survey {near} 5 numbers",
    "!targets 1-{near} with 2 3 5 7 11 13 17",
    "!match {near} 6 numbers hard anything",
    "!make {far} with 123456789 anything",
    "!ways {near} with 1234567891 komachi minus",
    "!check 9^9^9^9-9^9^9^9 for {near} with 99999999 powers",
    "!train {near} 5 numbers hard year",
    "!hint {far} with 3 5 7 11 13 17 powers",
    "!make 1-100 with {near}7 year",
    "!survey {near} 6 numbers",
]

rng = random.Random(0)
users = itertools.count(10**6)  # A new person each time, so that no cooldown applies.


def ticket() -> str:
    return f"!make10 {rng.randrange(10_000):04}"


def unseen() -> str:
    """One of 70,000 puzzles, so that a remembered result rarely helps."""
    return f"!make {rng.randrange(100)} with {' '.join(map(str, rng.choices(range(10), k=4)))}"


async def timed(reply: Awaitable[str], mark: str = "") -> float:
    start = time.perf_counter()
    text = await reply
    assert text.startswith(mark) and not text.startswith(("⚠", "⏳", "⌛ I gave up")), text
    return (time.perf_counter() - start) * 1e3


def spread(times: list[float]) -> str:
    slow = quantiles(times, n=100, method="inclusive")[-1]
    return (
        f"median {median(times):,.1f} ms, 99th percentile {slow:,.1f} ms, worst {max(times):,.0f} ms (of {len(times)})"
    )


def megabytes(bot: Bot) -> str:
    main = psutil.Process(bot.process.pid).memory_info().rss
    return (
        f"{main / 2**20:.0f} MB + {sum(child.memory_info().rss for child in bot.children()) / 2**20:.0f} MB in workers"
    )


async def flood(rig: Rig, command: Callable[[], str], count: int, at_once: int = 64) -> float:
    """Replies a second, with this many always waiting."""
    guilds, jobs = itertools.cycle(rig.discord.guilds), iter(range(count))

    async def person() -> None:
        for _ in jobs:
            await timed(rig.discord.chat(next(guilds), next(users), command()))

    start = time.perf_counter()
    await asyncio.gather(*(person() for _ in range(at_once)))
    return count / (time.perf_counter() - start)


async def idle(rig: Rig) -> None:
    (guild,) = rig.discord.add_guilds(1)
    for database in "a new database", "an existing database":
        start, sessions = time.perf_counter(), len(rig.discord.gateway.sessions)
        bot = await rig.launch()
        await until(lambda sessions=sessions: len(rig.discord.gateway.sessions) > sessions)
        await rig.discord.chat(guild, 5, "!make10 3478")
        seconds = time.perf_counter() - start
        await bot.ready()
        print(f"With {database}: first reply {seconds:.2f} s after launch; idle at {megabytes(bot)}")
        await bot.stop()


async def throughput(rig: Rig) -> None:
    rig.discord.add_guilds(200)
    rig.discord.limits_on = False
    rates: dict[str, list[float]] = {"echo": [], "tickets": [], "unseen": []}
    for _ in range(3):
        for name, command in ("echo", ticket), ("tickets", ticket), ("unseen", unseen):
            bot = await rig.launch("echo" if name == "echo" else "run", **NO_LIMIT)
            await asyncio.sleep(5)  # discord.py waits two seconds for servers after connecting.
            rates[name].append(await flood(rig, command, 10_000))
            await bot.stop()
            rig.discord.gateway.sessions.clear()
    for name, found in rates.items():
        print(f"{name}: {median(found):,.0f} replies a second, {median(found) / median(rates['echo']):.2f} of echo")


async def latency(rig: Rig) -> None:
    guilds = rig.discord.add_guilds(50)
    rig.discord.limits_on = False
    await rig.start(SEARCH_WORKERS=4, **NO_LIMIT)
    searches = 0

    async def search() -> None:
        nonlocal searches
        while True:
            numbers = " ".join(map(str, rng.sample(range(2, 26), 9)))
            await timed(rig.discord.chat(guilds[0], next(users), f"!make {rng.randrange(10**8, 10**9)} with {numbers}"))
            searches += 1

    async def sample() -> list[float]:
        times = []
        for _ in range(1000):
            times.append(await timed(rig.discord.chat(rng.choice(guilds), next(users), unseen())))
            await asyncio.sleep(0.01)
        return times

    print(f"Alone: {spread(await sample())}")
    searching = [asyncio.create_task(search()) for _ in range(4)]
    print(f"Beside four nine-number searches: {spread(await sample())}; {searches} searches finished")
    for task in searching:
        assert task.cancel()


async def slowest(rig: Rig) -> None:
    """Commands beside four people who send the slowest and largest requests known, with the default settings."""
    guilds = rig.discord.add_guilds(50)
    rig.discord.limits_on = False
    bot, peak, finished = await rig.start(**NO_LIMIT), 0, 0

    async def pester(first: int) -> None:
        nonlocal finished
        for turn in itertools.count(first):
            request = SLOWEST[turn % len(SLOWEST)].format(far=rng.randrange(10**8, 10**9), near=rng.randrange(300, 900))
            await rig.discord.chat(guilds[turn % 40], next(users), request, patience=90)
            finished += 1

    pestering, times = [asyncio.create_task(pester(first)) for first in range(0, 16, 4)], []
    while finished < 4 * len(SLOWEST):
        times.append(await timed(rig.discord.chat(rng.choice(guilds[40:]), next(users), unseen())))
        processes = [psutil.Process(bot.process.pid), *bot.children()]
        peak = max(peak, sum(process.memory_info().rss for process in processes))
        await asyncio.sleep(0.02)
    for task in pestering:
        assert task.cancel()
    print(f"Beside {finished} slow requests: {spread(times)}")
    print(f"Resident memory of all processes together: {peak / 2**20:.0f} MB at most; {megabytes(bot)} at the end")


async def burst(rig: Rig) -> None:
    """Fifty slash commands at once, while Discord takes 200 ms over each reply, so each needs a new connection."""
    plain_folder = rig.folder / "plain"
    plain_folder.mkdir()
    medians: dict[str, list[float]] = {"TLS": [], "Plain HTTP": []}
    lasts: dict[str, list[float]] = {"TLS": [], "Plain HTTP": []}
    async with rigged(plain_folder, tls=False) as plain:
        rigs = {"TLS": rig, "Plain HTTP": plain}
        for each in rigs.values():
            each.discord.add_guilds(50)
        for _ in range(5):
            for name, each in rigs.items():
                times = await _one_burst(each)
                medians[name].append(median(times))
                lasts[name].append(max(times))
    for name in rigs:
        print(f"{name}: median reply {median(medians[name]):,.0f} ms, last reply {median(lasts[name]):,.0f} ms")
    ratios = [median(times["TLS"]) / median(times["Plain HTTP"]) for times in (medians, lasts)]
    print(f"TLS takes {ratios[0]:.2f} times as long for the median, and {ratios[1]:.2f} for the last; the limit is 3")
    assert max(ratios) <= 3


async def _one_burst(rig: Rig) -> list[float]:
    """It has a process of its own, since a bot keeps its connections open."""

    def command(guild: int) -> Awaitable[float]:
        return timed(rig.discord.slash(guild, next(users), "make10", numbers=f"{rng.randrange(10_000):04}"))

    bot, guilds = await rig.start(), list(rig.discord.guilds)
    await command(guilds[0])  # So that the burst does not wait for a worker to start.
    rig.discord.latency = 0.2
    times = await asyncio.gather(*map(command, guilds))
    rig.discord.latency = 0
    await bot.stop()
    rig.discord.gateway.sessions.clear()
    return times


async def records(rig: Rig) -> None:
    rig.discord.limits_on = False
    rig.clock.advance(days=5)  # A Saturday, so that the week's board has most of a week in it.
    for servers, days in (2, 50), (5, 200):
        guilds, rig.url = rig.discord.add_guilds(servers), f"sqlite:///{rig.folder / f'{days}.db'}"
        await history.fill(rig.url, guilds, 1_000, days, rig.clock().date())
        bot = await rig.start(**NO_LIMIT)
        answer, figures = await rig.todays_answer(), []
        for name, options in ("top", {}), ("top", {"period": "all"}), ("stats", {}), ("daily", {"answer": answer}):
            times = [
                await timed(rig.discord.slash(guilds[0], history.FIRST_PLAYER + n, name, **options)) for n in range(200)
            ]
            figures.append(f"{' '.join([name, *options])} {median(times):.1f} ms (worst {max(times[1:]):.1f})")
        print(f"{servers * 1_000 * days:,} solves: {'; '.join(figures)}")
        await bot.stop()


async def memory(rig: Rig) -> None:
    rig.discord.add_guilds(200)
    rig.discord.limits_on = False
    bot = await rig.start(**NO_LIMIT)
    answer = await rig.todays_answer()

    def mixed() -> str:
        puzzle = unseen().removeprefix("!make ")
        commands = [ticket(), f"!make {puzzle}", f"!ways {puzzle}", f"!hint {puzzle}", f"!count {puzzle}"]
        commands += ["!check 8/(1-1/5) for 1158", f"!daily {answer}", "!daily", "!top", "!stats", "!puzzle", "!help"]
        commands += [f"!make {puzzle} {rng.randrange(99)} {rng.randrange(99)}"]
        return rng.choices(commands, [30, 20, 10, 10, 10, 10, 2, 1, 1, 1, 1, 2, 2])[0]

    for done in range(10_000, 100_001, 10_000):
        await flood(rig, mixed, 10_000, at_once=8)
        print(f"After {done:,} commands: {megabytes(bot)}")


async def posts(rig: Rig) -> None:
    guilds = rig.discord.add_guilds(10_000)
    await rig.schedule(guilds)
    bot = await (await rig.launch()).ready(120)
    start, times = time.perf_counter(), []
    async with asyncio.timeout(900):
        while not all(rig.discord.messages.get(guild) and rig.discord.posts(guild) for guild in reversed(guilds)):
            times.append(await timed(rig.discord.chat(rng.choice(guilds), next(users), ticket())))
            await asyncio.sleep(0.2)
    seconds = time.perf_counter() - start
    await asyncio.sleep(10)
    once = sum(len(rig.discord.posts(guild)) == 1 for guild in guilds)
    print(f"{once:,} of {len(guilds):,} servers got exactly one post, in {seconds:.0f} s; {megabytes(bot)}")
    print(f"Busiest second: {rig.discord.peak_per_second} requests; 429s: {rig.discord.answered(429)}")
    print(f"Commands meanwhile: {spread(times)}")


async def reminders(rig: Rig) -> None:
    guilds = rig.discord.add_guilds(10_000)
    await history.fill_reminders(rig.url, guilds, 10, rig.clock())
    bot = await (await rig.launch()).ready(120)

    def mentions(guild: int) -> int:
        texts = (message.get("content") or "" for message in rig.discord.messages.get(guild, ()))
        return sum(text.count("<@") for text in texts if text.startswith("⏰"))

    start, times = time.perf_counter(), []
    async with asyncio.timeout(900):
        while not all(map(mentions, reversed(guilds))):
            times.append(await timed(rig.discord.chat(rng.choice(guilds), next(users), ticket())))
            await asyncio.sleep(0.2)
    seconds = time.perf_counter() - start
    print(f"{sum(map(mentions, guilds)):,} mentions in {len(guilds):,} servers, in {seconds:.0f} s; {megabytes(bot)}")
    print(f"Busiest second: {rig.discord.peak_per_second} requests; 429s: {rig.discord.answered(429)}")
    print(f"Commands meanwhile: {spread(times)}")


async def run_named(*benchmarks: Callable[[Rig], Awaitable[None]]) -> None:
    by_name = {benchmark.__name__: benchmark for benchmark in benchmarks}
    for name in sys.argv[1:] or by_name:
        print(f"## {name}")
        with tempfile.TemporaryDirectory() as folder:
            async with rigged(Path(folder)) as rig:
                await by_name[name](rig)


if __name__ == "__main__":
    asyncio.run(run_named(idle, throughput, latency, slowest, burst, records, memory, posts, reminders))
