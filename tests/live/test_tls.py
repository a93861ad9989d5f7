"""TLS, which SimCord does not have."""

import asyncio
import os

import certifi
import pytest


@pytest.mark.slow
async def test_new_connections_do_not_read_the_certificate_authorities_again(new_host):
    rig = new_host  # What an import does to TLS shows only in a real start.
    guilds = rig.discord.add_guilds(20)
    await rig.start()
    rig.authorities.unlink()
    os.mkfifo(rig.authorities)  # Opening it would now block the bot for good.
    rig.discord.latency = 0.2  # So that each reply needs a connection of its own.
    replies = await asyncio.gather(*(rig.discord.slash(guild, guild, "make10", numbers="3478") for guild in guilds))
    assert all("= 10" in reply for reply in replies)


async def test_a_certificate_from_an_unknown_authority_is_refused(rig):
    bot = await rig.launch(SSL_CERT_FILE=certifi.where())
    assert await bot.exited() == 1
    assert "certificate verify failed" in bot.log
    assert not rig.discord.requests
