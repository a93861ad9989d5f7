import asyncio
import os
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from bot.workers import AlreadySearching, Busy, Workers
from solver import GaveUp


def wait_for_file(path):
    while not path.exists():
        time.sleep(0.01)


def note(path):
    with path.open("a") as runs:
        runs.write("ran")
    return os.getpid()


def overrun(path):
    note(path)
    return sum(range(10**12))  # One call into C, which lets no other thread run.


def die_once(path):
    if not path.exists():
        path.touch()
        os._exit(9)
    return "recovered"


async def test_small_jobs_pass_big_ones_and_the_queue_is_bounded_and_fair(workers, tmp_path):
    big = [asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", heavy_for=user)) for user in range(8)]
    try:
        assert await asyncio.create_task(workers.run(abs, -1)) == 1
        with pytest.raises(AlreadySearching):
            await workers.run(abs, -1, heavy_for=0)
        with pytest.raises(Busy):
            await workers.run(abs, -1, heavy_for=99)
        assert not any(task.done() for task in big)
    finally:
        (tmp_path / "go").touch()
        await asyncio.gather(*big)


@pytest.mark.parametrize("heavy", [False, True])
async def test_an_overrun_harms_no_other_job(heavy, tmp_path):
    calls = [(note, tmp_path / "before"), (overrun, tmp_path / "overrun"), (note, tmp_path / "after")]
    with closing(Workers(1, kill_after=0.3)) as workers:
        asking = (workers.run(*call, heavy_for=user if heavy else None) for user, call in enumerate(calls))
        before, overran, after = await asyncio.gather(*asking, return_exceptions=True)
    assert [type(before), type(overran), type(after)] == [int, GaveUp, int]
    assert before != after
    assert [path.read_text() for _, path in calls] == ["ran"] * 3


async def test_the_limit_counts_from_each_jobs_own_start():
    with closing(Workers(1, kill_after=0.5)) as workers:
        assert await asyncio.gather(*(workers.run(time.sleep, 0.1) for _ in range(7))) == [None] * 7


async def test_a_job_that_always_kills_its_worker_takes_nobody_with_it(workers, tmp_path):
    calls = [(os._exit, 9), (die_once, tmp_path / "died"), (abs, -1)]
    fatal, *others = await asyncio.gather(*(workers.run(*call) for call in calls), return_exceptions=True)
    assert (type(fatal), others) == (GaveUp, ["recovered", 1])


async def test_forty_askers_share_one_run_whoever_leaves(workers, tmp_path):
    path = tmp_path / "runs"
    first, *others = [asyncio.create_task(workers.remember(note, path, heavy_for=user)) for user in range(40)]
    await asyncio.sleep(0)
    first.cancel()
    assert set(await asyncio.gather(*others)) == {await workers.remember(note, path)}
    assert path.read_text() == "ran"


async def test_a_refusal_is_neither_shared_nor_remembered(workers, tmp_path):
    searching = asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", heavy_for=1))
    asking = (workers.remember(note, tmp_path / "runs", heavy_for=user) for user in (1, 2))
    refused, served = await asyncio.gather(*asking, return_exceptions=True)
    (tmp_path / "go").touch()
    await searching
    assert (type(refused), type(served)) == (AlreadySearching, int)

    with pytest.raises(FileNotFoundError):
        await workers.remember(os.path.getsize, tmp_path / "later")
    (tmp_path / "later").touch()
    assert await workers.remember(os.path.getsize, tmp_path / "later") == 0


async def test_a_queued_search_that_nobody_waits_for_is_dropped(workers, tmp_path):
    running = [asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", heavy_for=user)) for user in (1, 2)]
    queued = asyncio.create_task(workers.remember(note, tmp_path / "runs", heavy_for=3))
    await asyncio.sleep(0)
    queued.cancel()
    (tmp_path / "go").touch()
    await asyncio.gather(*running)
    assert (workers.heavy.jobs, (tmp_path / "runs").exists()) == (0, False)
    assert await workers.remember(note, tmp_path / "runs", heavy_for=3)


async def test_large_and_small_answers_reach_their_own_askers(workers):
    sent = [bytes([n]) * size for n, size in enumerate([1, 3_000_000, 0, 70_000, 5] * 3)]
    assert await asyncio.gather(*(workers.run(bytes, data) for data in sent)) == sent


async def test_a_job_too_large_for_one_write_arrives_whole(workers):
    sizes = [5_000_000, 3, 2_000_000]
    async with asyncio.timeout(30):
        assert await asyncio.gather(*(workers.run(len, bytes(size)) for size in sizes)) == sizes


async def test_a_result_that_cannot_cross_fails_its_own_job(workers):
    lock, fine = await asyncio.gather(workers.run(threading.Lock), workers.run(abs, -1), return_exceptions=True)
    assert (type(lock), fine) == (TypeError, 1)


def test_a_busy_worker_ends_with_its_parent():
    program = """
import asyncio, os, time
from bot.workers import Workers
async def main(workers):
    await workers.run(abs, 1)
    started = asyncio.create_task(workers.run(abs, 1))
    stuck = asyncio.create_task(workers.run(time.sleep, 60))
    await started
    os._exit(7)
asyncio.SelectorEventLoop().run_until_complete(main(Workers(1, kill_after=60)))
"""
    # The worker holds the output open for as long as it lives.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=30).returncode == 7


async def test_a_job_outlives_its_worker(workers, tmp_path):
    assert await workers.run(die_once, tmp_path / "died") == "recovered"


async def test_running_out_of_memory_gives_up_and_the_pool_goes_on(workers):
    with pytest.raises(GaveUp):
        await workers.run(bytearray, 2**60)
    assert await workers.run(abs, -1) == 1
