import asyncio
import os
import time
from contextlib import closing

import pytest

from bot.workers import AlreadySearching, Busy, Workers
from solver import GaveUp


def wait_for_file(path):
    while not path.exists():
        time.sleep(0.01)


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


async def test_a_job_that_ignores_its_deadline_is_killed():
    with closing(Workers(1, kill_after=0.2)) as workers:
        stuck = await workers.run(os.getpid)
        with pytest.raises(GaveUp):
            await workers.run(time.sleep, 600)
        assert await workers.run(os.getpid) != stuck


async def test_a_job_outlives_its_worker(workers, tmp_path):
    assert await workers.run(die_once, tmp_path / "died") == "recovered"


async def test_running_out_of_memory_gives_up_and_the_pool_goes_on(workers):
    with pytest.raises(GaveUp):
        await workers.run(bytearray, 2**60)
    assert await workers.run(abs, -1) == 1
