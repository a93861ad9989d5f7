import pytest

from bot.storage.database import open_database
from tests.bot.world import deal_known_hands
from tests.loopback.forks import fork_server
from tests.loopback.rig import LAUNCH, ROOT, rigged


@pytest.fixture(scope="session")
def bot_fork_server():
    with fork_server([*LAUNCH, "forks"], cwd=ROOT) as server:
        yield server


@pytest.fixture
async def new_host(tmp_path):
    """A rig that takes no short cut: each bot is a new interpreter, and the first finds no database."""
    async with rigged(tmp_path) as rig:
        yield rig
    for bot in rig.bots:
        print(bot.log)
        assert "Traceback" not in bot.log


@pytest.fixture
async def rig(new_host, bot_fork_server, sqlite_url):
    """Its bots start quickly, poll often, and find the hands dealt."""
    new_host.fork_server, new_host.url = bot_fork_server, sqlite_url
    async with open_database(sqlite_url) as db:
        await deal_known_hands(db)
    return new_host
