import logging

import pytest
import simcord

from tests.bot.world import World


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog):
    """The bot answers and logs what goes wrong, so a fault would otherwise pass unseen."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def world(sqlite_url, workers):
    world = World(sqlite_url, workers)
    async with world.stack:
        env = simcord.Env(await world.new_client(), settle_timeout=30)
        await env.start()
        world.populate(env)
        await env.settle()
        yield world
        await env.shutdown()
    env.raise_errors()
