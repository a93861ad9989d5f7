import logging

import pytest
import simcord

from bot.gateway import interactions, replying
from tests.bot.world import World


class Env(simcord.Env):
    async def _settle_internal(self, *, timeout=None, idle=None, **options):  # noqa: ASYNC109
        """SimCord looks only every 50 ms to see whether the bot is done, and allows a start only five seconds."""
        await super()._settle_internal(idle=0.002, **options)


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog):
    """The bot answers and logs what goes wrong, so a fault would otherwise pass unseen."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def world(sqlite_url, workers, monkeypatch):
    monkeypatch.setattr(interactions, "_DEFER_AFTER", 25)  # A busy machine must not change how a reply arrives.
    for wait in "_SECONDS_BETWEEN_VERDICTS", "_SECONDS_BETWEEN_REMOVALS":  # The live tests cover these waits.
        monkeypatch.setattr(replying, wait, 0)
    world = World(sqlite_url, workers)
    async with world.stack:
        env = Env(await world.new_client(), settle_timeout=30)
        await env.start()
        world.populate(env)
        await env.settle()
        yield world
        await env.shutdown()
    env.raise_errors()
