"""Discord reports a pin as an edit. SimCord does not."""

from datetime import time

import pytest

from bot.storage.database import open_database
from tests.loopback.payloads import OWNER_ID
from tests.loopback.rig import until
from tests.marks import quick_then_slow


@pytest.mark.parametrize("later", quick_then_slow({"seconds": 30}, {"days": 90}))
async def test_pinning_a_mended_command_does_not_run_it_again(rig, later):
    (guild,) = rig.discord.add_guilds(1)
    bot = await rig.start()
    setup = rig.discord.write(guild, OWNER_ID, "!stup 15:00 UTC")
    await rig.discord.send(setup)
    await rig.discord.edit(setup, "!setup 15:00 UTC")
    await until(lambda: rig.discord.messages[guild])
    await rig.discord.chat(guild, OWNER_ID, "!setup 18:00 UTC")
    await bot.stop()

    rig.clock.advance(**later)
    bot = await rig.start()
    await rig.discord.pin(setup)
    await rig.discord.chat(guild, 5, "!help")  # Events come in order, so the pin has been heard.
    await bot.stop()
    async with open_database(rig.url) as db:
        assert (await db.servers.fetch(guild)).calendar.post_time == time(18)


async def test_pinning_old_chat_does_not_make_it_an_answer(rig):
    (guild,) = rig.discord.add_guilds(1)
    await rig.start()
    chat = rig.discord.write(guild, 6, "1+2+3")
    await rig.discord.send(chat)
    await rig.discord.edit(chat, "1+2+3+4")
    await rig.discord.chat(guild, 5, "!puzzle 1234")
    await rig.discord.pin(chat)
    await rig.discord.chat(guild, 5, "!help")
    assert "won" in await rig.discord.chat(guild, 7, "4+3+2+1")
