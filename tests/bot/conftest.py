import logging
from random import Random

import pytest
import simcord

from bot.features.context import App
from bot.storage.database import open_database
from tests.bot.world import Clock, World, deal_known_hands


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


@pytest.fixture
async def app(sqlite_url, workers):
    async with open_database(sqlite_url) as db:
        await deal_known_hands(db)
        yield App(db, workers, Clock(), Random(10))
