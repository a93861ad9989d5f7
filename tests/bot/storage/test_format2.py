"""A database in the second stored format opens whole, and its match and its last post are still in play.

tests/data/README.md says what happened in it.
"""

from datetime import datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

import solver
from tests.bot import formats
from tests.bot.formats import board_of, comparable, export_of, message_at, open_old, put_message, stats_of
from tests.bot.world import buttons, puzzle_in, text_of, ways

old_url = formats.old_url

TOKYO, NEW_YORK = ZoneInfo("Asia/Tokyo"), ZoneInfo("America/New_York")


@pytest.fixture
def here(world):
    """The servers, channels and players, by their recorded names."""
    other, other_channel, other_admin = world.add_server("Other")
    other.add_member(world.bob.user)
    return SimpleNamespace(
        guild=world.guild,
        channel=world.channel,
        games=world.guild.create_text_channel("games"),
        role=world.guild.create_role("puzzlers", mentionable=True),
        other=other,
        other_channel=other_channel,
        other_admin=other_admin,
        dm=world.alice.user.dm_channel,
        alice=world.alice,
        bob=world.bob,
        carol=world.guild.add_member(world.env.create_user("carol")),
        dave=world.guild.add_member(world.env.create_user("dave")),
        erin=other.add_member(world.env.create_user("erin")),
    )


async def open_format2(world, url, here):
    return await open_old(world, url, "format2", vars(here), {"post": here.channel, "match_card": here.games})


def solution_to(card):
    return str(solver.solve(*puzzle_in(card), rules="powers"))


def countdown_to(moment):
    return f"<t:{int(moment.timestamp())}:R>"


async def test_it_opens_whole(old_url, world, here):
    old = await open_format2(world, old_url, here)

    for name, then in old["exports"].items():
        player, channel = getattr(here, name), here.other_channel if name == "erin" else here.channel
        stats, hints = await stats_of(world, player, channel), sum(play["hints"] for play in then["plays"])
        # The hints of a day that was never solved were stored, but not shown.
        assert stats == [*old["stats"][name][:6], hints, *old["stats"][name][7:]]
        assert comparable(await export_of(world, player, channel), then) == comparable(then, then)
    for period, rows in old["boards"].items():
        assert await board_of(world, period, world.admin) == rows
    for period, rows in old["other_boards"].items():
        assert await board_of(world, period, here.other_admin, here.other_channel) == rows

    # The prefix, the channels that it is heard in, and the rules.
    assert await world.say("!help") is None
    assert await world.say("?help", channel=world.guild.create_text_channel("elsewhere")) is None
    assert await world.say("?help", channel=here.games)
    assert text_of(await world.say("?check 3^2+1*1 for 1123")).startswith("✅")

    # Each server's next post shows its channel, time, zone, language and ping.
    await world.stay_up(datetime(2027, 3, 19, 10, tzinfo=NEW_YORK))
    post, other_post = here.channel.last_message, here.other_channel.last_message
    assert countdown_to(datetime(2027, 3, 20, 21, tzinfo=TOKYO)) in text_of(post)
    assert countdown_to(datetime(2027, 3, 20, 9, tzinfo=NEW_YORK)) in text_of(other_post)
    assert here.role.mention in text_of(post)
    assert "遊ぶ" in buttons(other_post)


async def test_its_match_goes_on_and_finishes(old_url, world, here):
    old = await open_format2(world, old_url, here)

    card = message_at(here.games, old["ids"]["match_card"])
    await here.carol.send(here.games, solution_to(card))
    await world.wait(seconds=20)
    assert not buttons(world.now_of(card, here.games))

    card = here.games.last_message
    assert "Round 3 of 3" in text_of(card)
    assert (puzzle_in(card)[1], "powers" in text_of(card)) == (24, True)
    await world.submit(await world.press(card, "Play"), solution_to(card))
    await world.wait(minutes=11)
    podium = text_of(here.games.last_message).partition("Match over\n")[2].splitlines()
    assert podium == ["🥇 alice · **9**", "🥈 bob · **5**", "🥈 carol · **5**"]
    assert await board_of(world, "rounds", world.admin) == [["alice", 9, 2], ["bob", 8, 2], ["carol", 5, 0]]


async def test_a_slower_time_trial_leaves_the_old_best(old_url, world, here):
    await open_format2(world, old_url, here)

    await here.alice.send_dm("!match 2 rounds")
    for _ in range(2):
        world.clock.now += timedelta(seconds=25)
        await here.alice.send_dm(ways(*puzzle_in(here.dm.last_message))[0])
    assert "Your best is 40 s" in text_of(here.dm.last_message)
    assert "**40 s** · 2 × 1 min" in text_of(await world.slash("stats"))


async def test_every_button_of_its_last_post_works(old_url, world, here):
    old = await open_format2(world, old_url, here)

    # A copy, which keeps the buttons as they were written when the post itself is edited.
    post = put_message(world, here.channel, old["post"])
    today, yesterday = puzzle_in(post), (tuple(old["yesterday"]), 10)
    assert list(buttons(post)) == ["Play", "Type", "Hint", "Yesterday's ways", "Earlier"]
    hint = await world.press(post, "Hint", here.carol)
    assert (puzzle_in(hint), "💡" in text_of(hint)) == (today, True)
    assert "You solved the daily" in text_of(await world.tap_in(post, ways(*today)[0], here.carol))
    assert "You solved the daily" in text_of(await world.submit(post, ways(*today)[0], here.dave))
    recap = await world.press(post, "Yesterday's ways", here.carol)
    assert (puzzle_in(recap), "found by 3" in text_of(recap)) == (yesterday, True)
    assert puzzle_in(await world.press(post, "Earlier", here.carol)) == yesterday

    await world.wait(minutes=1)
    edited = text_of(message_at(here.channel, old["ids"]["post"]))
    assert "4 solved" in edited
    assert "Server streak 10" in edited


async def test_a_best_from_before_a_deal_needed_its_rule_is_kept_apart(old_url, world, here):
    bests = "public.bests" if old_url.startswith("postgres") else "bests"
    added = f"INSERT INTO {bests} VALUES ({here.alice.id}, ',,64,2,60', 50, 1805380000);"
    await open_old(world, old_url, "format2", vars(here), {}, added)
    assert "**50 s** · 2 × 1 min · Make 10 · powers · earlier deals" in text_of(await world.slash("stats"))
