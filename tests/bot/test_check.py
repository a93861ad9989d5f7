"""Checking a friend's answer."""

from datetime import timedelta

import pytest

from tests.bot.world import TODAY, answer_of, buttons, puzzle_in, text_of, ways
from tests.marks import quick_then_slow
from tests.tables import table


async def checked_both_ways(world, message):
    by_reply = await world.say("!check", reply_to=message)
    by_menu = answer_of(await world.alice.context_menu(world.channel, "Check answer", message))
    assert text_of(by_reply) == text_of(by_menu)
    return text_of(by_reply)


async def test_a_spoiler_in_a_sentence_is_checked_and_shown_as_read_behind_a_spoiler(world):
    message = await world.bob.send(world.channel, "got it! it's ||8/(1-1/5)|| :)")
    assert (
        await checked_both_ways(world, message)
        == "✅ Correct! That makes 10.\nMake **10** with **1 1 5 8**\n||8 ÷ (1 − 1 ÷ 5) = 10||"
    )


@pytest.mark.parametrize("posed", ["who can make 24 with 3 3 8 8?", "!count 24 3388"])
async def test_against_the_message_that_the_friend_replied_to(world, posed):
    question = await world.alice.send(world.channel, posed)
    message = await world.bob.send(world.channel, "8*3", reply_to=question)
    verdict = await checked_both_ways(world, message)
    assert verdict.startswith("❌ 3 and 8 are not used.\nMake **24** with **3 3 8 8**\n||8 × 3 = 24||")
    assert verdict.endswith("It would need the house rule `spare`.")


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
    assert "keep their order" in text_of(await world.say(command.format(6294)))
    assert world.channel.history() == world.from_bot()
    assert "🔥1" in text_of(await world.say(command.format(6429)))


async def test_a_message_with_no_arithmetic(world):
    message = await world.bob.send(world.channel, "see you at 10")
    assert (await checked_both_ways(world, message)).startswith("⚠️ I can't find any arithmetic")


async def test_a_friends_daily_answer_is_compared_privately_and_scores_for_nobody(world):
    first, second = ways()[:2]
    message = await world.bob.send(world.channel, f"||{second}||")
    verdict = await world.say("!check", reply_to=message)
    assert (text_of(verdict), list(buttons(verdict))) == (
        "✅ Correct! That makes 10.\nMake **10** with **6 2 9 4**",
        ["Play"],
    )
    assert not (await world.db.plays.get(world.alice.id, TODAY)).ways

    await world.slash("daily", answer=first)
    public = await world.say("!check", reply_to=message)
    assert "different" not in text_of(public)
    private = await world.press(public, "Compare with mine")
    assert private.ephemeral
    assert "different from yours" in text_of(private)

    await world.slash("daily", answer=second)
    menu = answer_of(await world.alice.context_menu(world.channel, "Check answer", message))
    assert menu.ephemeral
    assert "found that way too" in text_of(menu)


MARKS = {"right": "✅", "wrong": "❌"}


@pytest.mark.parametrize("language", quick_then_slow("en", "ja"))
async def test_friends(world, language):
    await world.say(f"!setup {language}", world.admin)
    for row in table("friends.tsv"):
        replied_to, friend, checker = (row[name].replace("\\n", "\n") for name in ("replied_to", "friend", "checker"))
        parent = None
        if replied_to:
            parent = await (
                world.say(replied_to) if replied_to[0] == "!" else world.admin.send(world.channel, replied_to)
            )
        message = await world.bob.send(world.channel, friend, reply_to=parent) if friend else None
        replies = [await world.say(checker, reply_to=message)]
        if message and checker == "!check":
            replies.append(answer_of(await world.alice.context_menu(world.channel, "Check answer", message)))
        for reply in replies:
            if text_of(reply).startswith("🤔"):
                reply = await world.press(reply, next(iter(buttons(reply))))
            assert [outcome for outcome, mark in MARKS.items() if mark in text_of(reply)] == [row["outcome"]], row


@pytest.mark.parametrize(
    "command",
    [
        "make10 1158",
        "steps 1158",
        "count 1158",
        "ways 1158",
        "make 1-12 with 1158",
        "check 1+1+5+8 for 1158",
        "daily",
        "puzzle",
    ],
)
async def test_the_bots_own_message_carries_its_puzzle(world, command):
    message = await world.bob.send(world.channel, "7*7-39", reply_to=await world.say(f"!{command}"))
    assert (await checked_both_ways(world, message)).startswith("❌")


async def test_two_readings_are_offered_as_buttons(world):
    message = await world.bob.send(world.channel, "1158 or 1234? 1+2+3+4 or 1+1+5+8")
    question = await world.say("!check", reply_to=message)
    assert list(buttons(question)) == ["A", "B", "Edit"]
    assert [text_of(await world.press(question, label))[0] for label in "AB"] == ["✅", "❌"]


async def test_a_reading_has_no_mark_and_can_be_judged_or_edited(world):
    reading = await world.say("!check one plus two plus three plus five")
    assert text_of(reading).endswith("Make **10** with **1 2 3 5**\n||1 + 2 + 3 + 5 = 11||")
    assert not {"✅", "❌"} & set(text_of(reading))
    assert text_of(await world.press(reading, "Judge this")).startswith("❌")
    form = await world.alice.click(reading, label="Edit")
    assert "1+2+3+5 for 10 with 1 2 3 5" in str(world.env.http_requests[-1].json)
    edited = answer_of(await world.alice.submit_modal(form, {"answer": "1+2+3+5 for 11 with 1 2 3 5"}))
    assert (edited.ephemeral, text_of(edited)[0]) == (True, "✅")


async def test_only_a_verdict_scores_in_a_round_and_only_for_its_author(world):
    await world.say("!puzzle 8521", world.admin)
    assert await world.say("five plus five is what I had yesterday") is None
    choices = await world.say("8+5-2-1 or 8*1+5-2")
    assert "8 + 5" not in text_of(choices)
    assert "Answer 1 in the message" in text_of(choices)
    assert "Answer 2 in the message" in text_of(choices)
    stranger = await world.press(choices, "A", world.bob)
    assert "Those buttons are for" in text_of(stranger)
    assert "Hidden while the puzzle is in play" in text_of(choices)
    won = text_of(await world.press(choices, "A"))
    assert "You won" in won
    assert won.endswith("Make **10** with **8 5 2 1**\n||8 + 5 − 2 − 1 = 10||")


async def test_a_new_round_on_the_same_hand_takes_the_answer(world):
    await world.say("!puzzle 1234", world.admin)
    await world.say("1+2+3+4")
    world.clock.now += timedelta(seconds=5)
    await world.say("!puzzle 24 with 1234", world.admin)
    assert text_of(await world.say("1×2×3+4+0")).startswith("❌ 0 is not in the hand.\nMake **24**")
    assert "had just ended" in text_of(await world.say("4+3+2+1", world.bob))
    assert "You won" in text_of(await world.say("1×2×3×4"))


async def test_the_rules_option_adds_to_those_in_the_puzzle(world):
    for options in {"answer": "1*2*3+4", "puzzle": "1234 in order"}, {"answer": "1*2*3+4 for 1234 in order"}:
        assert text_of(await world.slash("check", rules="no ×", **options)).startswith("❌ × is banned")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("8+5-1-1=11 for 1158", "That does make 11, but it is no answer for 10."),
        ("1+4*2*1 for 1124", "From left to right it would make 10"),
        ("1+4*2*1 for 1124", "Working: 4 × 2 = 8, 8 × 1 = 8, 1 + 8 = 9||"),
        ("7-2=6, 6+4=10, 10*1=10 for 4172", "7−2 is 5, not 6."),
        ("1+1+2+3! for 1123", "If that last `!` is a factorial, it needs the house rule `factorials`."),
        ("2*5 for 255", "Make **10** with **2 5 5**"),
        ("5*(8%3) for 358", "`%` cannot be used"),
        ("07+3*1 for 0137", "see 07"),
    ],
)
async def test_a_verdict_says_why(world, typed, said):
    assert said in text_of(await world.say(f"!check {typed}"))


async def test_a_forwarded_answer_is_checked_and_scores_for_nobody(world):
    other = world.guild.create_text_channel("other")
    forward = await world.alice.forward(await world.bob.send(other, f"||{ways()[0]}||"), world.channel)
    assert text_of(await world.say("!check", reply_to=forward)).startswith("✅")
    assert not (await world.db.plays.get(world.alice.id, TODAY)).ways


async def test_a_friends_bare_go_at_the_daily_is_judged_only_in_private(world):
    said = {"✅": ways()[0], "❌": "6+2+9+4"}
    replies = {
        mark: await world.say("!check", reply_to=await world.bob.send(world.channel, said[mark])) for mark in said
    }
    assert text_of(replies["✅"]) == text_of(replies["❌"])
    for mark, reply in replies.items():
        verdict = await world.press(reply, "Show the verdict")
        assert (verdict.ephemeral, text_of(verdict)[0]) == (True, mark)


@pytest.mark.parametrize(("minutes", "said"), [(5, "✅"), (20, "⚠")])
async def test_a_reading_of_the_daily_scores_for_as_long_as_a_form_would(world, minutes, said):
    reading = await world.say("!check nine minus six, times two, plus four")
    await world.wait(hours=12, minutes=minutes)
    assert text_of(await world.press(reading, "Judge this")).startswith(said)
    assert bool((await world.db.plays.get(world.alice.id, TODAY)).ways) == (said == "✅")


async def test_a_second_right_answer_to_the_daily_is_not_dropped_in_silence(world):
    assert "Send the other one by itself" in text_of(await world.say(f"!check {ways()[0]} or {ways()[1]}"))


async def test_choices_differ_in_words_where_the_guard_hides_their_arithmetic(world):
    choices = text_of(await world.say("!check nine minus six times two plus four"))
    assert "**A**: From left to right\n**B**: As it is written" in choices
