import asyncio
import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from bot.workers import AlreadySearching, Busy, Workers, process
from solver import GaveUp
from tests.bot.worker_jobs import die_once, note, note_and_wait, overrun, search_for, wait_for_file
from tests.marks import quick_then_slow

ROOT = Path(__file__).parents[3]


@pytest.fixture
def workers():
    with closing(Workers(2)) as workers:
        yield workers


async def test_small_jobs_pass_big_ones_and_the_queue_is_bounded_and_fair(workers, tmp_path):
    big = [
        asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", asker_id=user, is_long=True))
        for user in range(1, 9)
    ]
    try:
        assert await asyncio.create_task(workers.run(abs, -1)) == 1
        with pytest.raises(AlreadySearching):
            await workers.run(abs, -1, asker_id=1, is_long=True)
        with pytest.raises(Busy):
            await workers.run(abs, -1, asker_id=99, is_long=True)
        assert not any(task.done() for task in big)
    finally:
        (tmp_path / "go").touch()
        await asyncio.gather(*big)


@pytest.mark.skipif(sys.platform == "win32", reason="There, every worker has the same priority.")
async def test_only_big_jobs_run_at_low_priority(workers):
    small, big = await asyncio.gather(workers.run(os.nice, 0), workers.run(os.nice, 0, asker_id=1, is_long=True))
    assert (small, big) == (os.nice(0), min(os.nice(0) + 10, 19))


@pytest.mark.parametrize("heavy", quick_then_slow(False, True))
async def test_an_overrun_harms_no_other_job(heavy, tmp_path):
    calls = [(note, tmp_path / "before"), (overrun, tmp_path / "overrun"), (note, tmp_path / "after")]
    with closing(Workers(1, kill_after=1)) as workers:
        asking = (workers.run(*call, asker_id=user, is_long=heavy) for user, call in enumerate(calls))
        before, overran, after = await asyncio.gather(*asking, return_exceptions=True)
    assert [type(before), type(overran), type(after)] == [int, GaveUp, int]
    assert before != after
    assert [path.read_text() for _, path in calls] == ["ran"] * 3


async def test_the_limit_counts_from_each_jobs_own_start():
    with closing(Workers(1, kill_after=1)) as workers:
        assert await asyncio.gather(*(workers.run(time.sleep, 0.1) for _ in range(15))) == [None] * 15


async def test_a_job_that_always_kills_its_worker_takes_nobody_with_it(workers, tmp_path):
    calls = [(os._exit, 9), (die_once, tmp_path / "died"), (abs, -1)]
    fatal, *others = await asyncio.gather(*(workers.run(*call) for call in calls), return_exceptions=True)
    assert (type(fatal), others) == (GaveUp, ["recovered", 1])


async def test_forty_askers_share_one_run_whoever_leaves(workers, tmp_path):
    path = tmp_path / "runs"
    first, *others = [
        asyncio.create_task(workers.run_cached(note, path, asker_id=user, is_long=True)) for user in range(40)
    ]
    await asyncio.sleep(0)
    first.cancel()
    assert set(await asyncio.gather(*others)) == {await workers.run_cached(note, path)}
    assert path.read_text() == "ran"


async def test_a_refusal_is_neither_shared_nor_remembered(workers, tmp_path):
    searching = asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", asker_id=1, is_long=True))
    asking = (workers.run_cached(note, tmp_path / "runs", asker_id=user, is_long=True) for user in (1, 2))
    refused, served = await asyncio.gather(*asking, return_exceptions=True)
    (tmp_path / "go").touch()
    await searching
    assert (type(refused), type(served)) == (AlreadySearching, int)

    with pytest.raises(FileNotFoundError):
        await workers.run_cached(os.path.getsize, tmp_path / "later")
    (tmp_path / "later").touch()
    assert await workers.run_cached(os.path.getsize, tmp_path / "later") == 0


async def test_a_queued_search_that_nobody_waits_for_is_dropped(workers, tmp_path):
    running = [
        asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", asker_id=user, is_long=True)) for user in (1, 2)
    ]
    queued = asyncio.create_task(workers.run(note, tmp_path / "runs", asker_id=3, is_long=True))
    while workers.heavy.jobs < 3:  # noqa: ASYNC110
        await asyncio.sleep(0)
    queued.cancel()
    (tmp_path / "go").touch()
    await asyncio.gather(*running)
    assert (workers.heavy.jobs, (tmp_path / "runs").exists()) == (0, False)
    assert await workers.run_cached(note, tmp_path / "runs", asker_id=3, is_long=True)


async def test_large_and_small_answers_reach_their_own_askers(workers):
    sent = [bytes([n]) * size for n, size in enumerate([1, 3_000_000, 0, 70_000, 5] * 3)]
    assert await asyncio.gather(*(workers.run(bytes, data) for data in sent)) == sent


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


async def test_a_death_leaves_the_other_big_jobs_running(workers, tmp_path):
    beside = asyncio.create_task(
        workers.run(note_and_wait, tmp_path / "runs", tmp_path / "go", asker_id=1, is_long=True)
    )
    with pytest.raises(GaveUp):
        await workers.run(os._exit, 9, asker_id=2, is_long=True)
    (tmp_path / "go").touch()
    await beside
    assert (tmp_path / "runs").read_text() == "ran"


async def test_a_worker_that_died_idle_costs_the_next_job_no_try(workers, tmp_path):
    idle = psutil.Process(await workers.run(os.getpid))
    idle.kill()
    while idle.is_running():  # noqa: ASYNC110 - the executor's thread reaps it
        await asyncio.sleep(0.01)
    assert await workers.run(die_once, tmp_path / "died") == "recovered"


async def test_jobs_give_up_when_no_worker_can_start(workers, monkeypatch):
    monkeypatch.setattr(process, "initialize", os._exit)
    results = await asyncio.gather(*(workers.run(abs, -1) for _ in range(3)), return_exceptions=True)
    assert {type(result) for result in results} == {GaveUp}


async def test_closing_ends_the_jobs_that_are_running_and_queued(workers, tmp_path):
    jobs = [
        asyncio.create_task(
            workers.run(note_and_wait, tmp_path / "runs", tmp_path / "never", asker_id=user, is_long=True)
        )
        for user in (None, None, 1, 2, 3)
    ]
    await asyncio.to_thread(wait_for_file, tmp_path / "runs")
    workers.close()
    assert {type(result) for result in await asyncio.gather(*jobs, return_exceptions=True)} == {GaveUp}


@pytest.mark.skipif(sys.platform == "win32", reason="There, a pipe carries whole messages.")
def test_a_death_halfway_through_an_answer_harms_no_other_job():
    # It has a process of its own, because the executor's thread is left reading the rest of that answer.
    program = """
import asyncio, os
from bot.workers import Workers
from tests.bot.worker_jobs import die_while_answering
async def main(workers):
    results = await asyncio.gather(workers.run(die_while_answering), workers.run(abs, -1), return_exceptions=True)
    print(results, flush=True)
    os._exit(0)
asyncio.run(main(Workers(1, kill_after=1)))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60, cwd=ROOT)
    assert ran.stdout.strip() == repr([GaveUp(), 1])


@pytest.mark.skipif(sys.platform == "win32", reason="There, every worker has the same priority.")
async def test_a_small_job_that_turns_out_to_be_slow_moves_aside(workers):
    assert await workers.run(search_for, 0, asker_id=1) == os.nice(0)
    assert await workers.run(search_for, 0.2, asker_id=1) == min(os.nice(0) + 10, 19)
