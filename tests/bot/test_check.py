"""Checking a friend's answer."""

import pytest

from tests.bot.world import TODAY, answer_of, buttons, puzzle_in, ways


async def checked_both_ways(world, message):
    by_reply = await world.say("!check", reply_to=message)
    by_menu = answer_of(await world.alice.context_menu(world.channel, "Check answer", message))
    assert by_reply.content == by_menu.content
    return by_reply.content


async def test_a_spoiler_in_a_sentence_is_checked_and_not_repeated(world):
    message = await world.bob.send(world.channel, "got it! it's ||8/(1-1/5)|| :)")
    assert await checked_both_ways(world, message) == "✅ Correct! That makes 10.\nMake **10** with **1 1 5 8**"


@pytest.mark.parametrize("posed", ["who can make 24 with 3 3 8 8?", "!count 24 3388"])
async def test_against_the_message_that_the_friend_replied_to(world, posed):
    question = await world.alice.send(world.channel, posed)
    message = await world.bob.send(world.channel, "8*3", reply_to=question)
    assert await checked_both_ways(world, message) == "❌ 3 and 8 are not used.\nMake **24** with **3 3 8 8**"


async def test_against_the_bots_own_puzzle(world):
    question = await world.say("!hint 7 with 1234 in order")
    message = await world.bob.send(world.channel, "4+3*(2-1)", reply_to=question)
    assert "keep their order" in await checked_both_ways(world, message)


async def test_against_the_open_round(world):
    (a, b, c, _), _ = puzzle_in(await world.say("!puzzle 24"))
    message = await world.bob.send(world.channel, f"{a}+{b}+{c}")
    assert "is not used.\nMake **24**" in await checked_both_ways(world, message)


async def test_the_live_hand_in_order_is_judged_in_order(world):
    command = "!check (6-4)/2+9 for {} in order"
    assert "keep their order" in (await world.say(command.format(6294))).content
    assert world.channel.history() == world.from_bot()
    assert "🔥1" in (await world.say(command.format(6429))).content


async def test_a_message_with_no_arithmetic(world):
    message = await world.bob.send(world.channel, "see you at 10")
    assert (await checked_both_ways(world, message)).startswith("⚠️ I can't find any arithmetic")


async def test_a_friends_daily_answer_is_compared_privately_and_scores_for_nobody(world):
    first, second = ways()[:2]
    message = await world.bob.send(world.channel, f"||{second}||")
    assert not buttons(await world.say("!check", reply_to=message))
    assert not (await world.db.plays.get(world.alice.id, TODAY)).ways

    await world.slash("daily", answer=first)
    public = await world.say("!check", reply_to=message)
    assert "different" not in public.content
    private = await world.press(public, "Compare with mine")
    assert private.ephemeral
    assert "different from yours" in private.content

    await world.slash("daily", answer=second)
    menu = answer_of(await world.alice.context_menu(world.channel, "Check answer", message))
    assert menu.ephemeral
    assert "found that way too" in menu.content
