import pytest

from tests.loopback.rig import rigged


@pytest.fixture
async def rig(tmp_path):
    async with rigged(tmp_path) as rig:
        yield rig
    for bot in rig.bots:
        print(bot.log)
        assert "Traceback" not in bot.log
