import json
from datetime import timedelta

import pytest

import solver
from tests.bot.world import OTHER_HANDS, START, TODAY, answer_of, buttons, ways


def edits(world):
    return [r for r in world.env.http_requests if r.method == "PATCH" and r.path.startswith("/channels")]


async def test_the_hunt(world):
    post, (first, second, *rest) = await world.post(), ways()
    assert post.attachments[0].description == "A train ticket printed with the digits 6 2 9 4"
    wrong = await world.submit(post, "6+2+9+4")
    assert (wrong.ephemeral, wrong.content[:15]) == (True, "❌ That makes 21")

    solved = await world.submit(wrong, first, label="Try again")
    assert "First in the server" in solved.content
    assert f"🔎1/{2 + len(rest)} 💡0 🔥1" in solved.content
    rearranged = str(solver.equivalents(solver.read_answer(first).expression)[-1])
    assert "already found" in (await world.submit(solved, rearranged, label="Another way")).content
    assert "You solved the daily" in (await world.submit(post, first, world.bob)).content
    await world.submit(post, second, world.bob)
    assert "new to you" in (await world.submit(post, second)).content

    await world.wait(minutes=1)
    assert world.from_bot()[-1].id == post.id
    assert f"2 solved · 🔎 2 of {2 + len(rest)} ways found" in world.from_bot()[-1].content
    assert len(edits(world)) == 1


async def test_the_recap(world):
    post, (first, second, *rest) = await world.post(), ways()
    for who, way in (world.alice, first), (world.bob, first), (world.bob, second):
        await world.submit(post, way, who)
    await world.wait(days=1)
    recap = world.channel.last_message.content.split("**Yesterday: 6 2 9 4** · 2 solved\n")[1].splitlines()
    notes = [" found by 2", f" 💎 rarest: {world.bob.mention}", "-# Nobody found:", *[""] * len(rest)]
    assert [line.split("||")[-1] for line in recap] == notes
    await world.say("!privacy hide", world.bob)
    assert world.bob.mention not in (await world.say("!daily")).content


async def test_hints_are_private_counted_and_stop_short_of_the_answer(world):
    post = await world.post()
    hint = await world.press(post, "Hint")
    assert (await world.press(post, "Hint")).content == hint.content
    for _ in range(2):
        hint = await world.press(hint, "Next hint")
    assert hint.ephemeral
    assert list(buttons(hint)) == ["Answer", "Give up"]
    assert "💡3" in (await world.submit(post, ways()[0])).content


async def test_giving_up_warns_first_and_ends_scoring_everywhere(world):
    post = await world.post()
    await world.submit(post, ways()[0])
    warning = await world.press(post, "Give up")
    assert "ends your scoring" in warning.content
    assert not (await world.db.plays.get(world.alice.id, TODAY)).gave_up
    shown = await world.press(warning, "Show the answers")
    assert shown.ephemeral
    assert shown.content.count("= 10") == len(ways())
    await world.alice.send_dm(f"!daily {ways()[1]}")
    assert "isn't scored" in world.alice.user.dm_channel.last_message.content
    assert (await world.db.plays.get(world.alice.id, TODAY)).ways == 1


@pytest.mark.parametrize("command", ["!daily {}", "!check {}", "!check ||{}|| for 2469"])
@pytest.mark.parametrize("may_remove", [True, False])
async def test_an_answer_typed_in_a_channel(world, command, may_remove):
    channel = world.channel if may_remove else world.channel_without("manage_messages")
    reply = await world.say(command.format(ways()[0]), channel=channel)
    assert reply.content.startswith("✅")
    assert not set(reply.content) & set("+×÷−")
    assert len(channel.history()) == (1 if may_remove else 2)
    assert ("Please delete" in reply.content) != may_remove
    assert (await world.db.plays.get(world.alice.id, TODAY)).ways == 1


async def test_a_form_opened_in_time_counts_and_an_old_button_does_not(world):
    post = await world.post()
    await world.wait(hours=23, minutes=59)
    form = await world.alice.click(post, label="Answer")
    await world.restart(at=world.clock.now + timedelta(minutes=3))
    assert "✅" in answer_of(await world.alice.submit_modal(form, {"answer": ways()[0]})).content
    assert list(await world.db.plays.solved_days(world.alice.id)) == [TODAY]
    for label in buttons(post):
        assert "has ended" in (await world.press(post, label, world.bob)).content


async def test_a_dm_follows_the_last_server_and_takes_any_live_date(world):
    await world.say("!setup 00:00 Pacific/Kiritimati", world.admin)
    await world.slash("daily", answer=ways(OTHER_HANDS[1])[0])
    await world.alice.send_dm("!daily")
    assert str(TODAY + timedelta(days=1)) in world.alice.user.dm_channel.last_message.content
    await world.alice.send_dm(ways()[0])
    assert "🔥2" in world.alice.user.dm_channel.last_message.content


async def test_the_board_ranks_by_days_then_ways_then_hints_and_shows_you(world):
    post = await world.post()
    players = [world.guild.add_member(world.env.create_user(f"player{n}")) for n in range(11)]
    await world.press(post, "Hint")
    for player in world.alice, *players:
        await world.submit(post, ways()[0], player)
    await world.submit(post, ways()[1], players[5])
    rows = (await world.say("!top")).content.splitlines()[1:-1]
    assert rows[0].startswith(f"🥇 {players[5].mention}")
    assert rows[10:] == ["⋯", f"`12` {world.alice.mention} · **1** day · 🔎1 · 💡1"]
    await world.wait(days=7)
    empty = await world.say("!top")
    assert "Nobody yet" in empty.content
    assert players[5].mention in (await world.press(empty, "All time")).content


async def test_privacy(world):
    await world.slash("daily", answer=ways()[0])
    menu = await world.say("!privacy")
    await world.press(menu, "Hide me from boards")
    assert "Nobody yet" in (await world.say("!top")).content

    assert not (await world.say("!privacy export")).attachments
    export = await world.press(menu, "Export my data")
    assert export.ephemeral
    data = json.loads(await export.attachments[0].read())
    assert [find["day"] for find in data["finds"]] == [str(TODAY)]

    await world.press(await world.press(menu, "Delete my data"), "Yes, delete everything")
    assert not any((await world.db.players.export(world.alice.id)).values())


@pytest.mark.parametrize("while_running", [True, False])
async def test_a_server_goes_with_the_bot_and_its_players_keep_their_solves(world, while_running):
    await world.submit(await world.post(), ways()[0])
    if while_running:
        await world.env.bot.get_guild(world.guild.id).leave()
        await world.env.settle()
    else:
        del world.env.backend.guilds[world.guild.id]
        await world.restart()
    data = await world.db.players.export(world.alice.id)
    assert (len(data["members"]), len(data["finds"])) == (0, 1)
    assert not await world.db.posts.due(START + timedelta(days=9))
