"""SimCord does not model an app that is installed to a user's account."""


async def test_in_a_server_that_the_bot_has_not_joined(rig):
    await rig.start()
    (elsewhere,) = rig.discord.add_guilds(1)  # After connecting, so the bot is never told of it.
    assert "= 10||" in await rig.discord.slash(elsewhere, 5, "make10", numbers="3478")
    assert "need me to be in the server" in await rig.discord.slash(elsewhere, 5, "puzzle")
    solved = await rig.discord.slash(elsewhere, 5, "daily", answer=await rig.todays_answer())
    assert "You solved the daily" in solved
    assert "🔥1" in solved
