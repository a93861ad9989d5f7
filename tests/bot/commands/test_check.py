"""Checking a friend's answer."""

from datetime import timedelta

import pytest

from tests.bot.world import TODAY, answer_of, buttons, puzzle_in, text_of, ways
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
        == "✅ As I read it, that makes 10.\nMake **10** with **1 1 5 8**\n||8 ÷ (1 − 1 ÷ 5) = 10||"
    )


@pytest.mark.parametrize(
    ("posed", "mark"), [("who can make 24 with 3 3 8 8?", "As I read it:"), ("!count 24 3388", "❌")]
)
async def test_against_the_message_that_the_friend_replied_to(world, posed, mark):
    question = await world.alice.send(world.channel, posed)
    message = await world.bob.send(world.channel, "8*3", reply_to=question)
    verdict = await checked_both_ways(world, message)
    assert verdict.startswith(f"{mark} 3 and 8 are not used.\nMake **24** with **3 3 8 8**\n||8 × 3 = 24||")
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
    assert "🔥1" in text_of(await world.press(await world.say(command.format(6429)), "Show the verdict"))


async def test_a_message_with_no_arithmetic(world):
    message = await world.bob.send(world.channel, "see you at 10")
    assert (await checked_both_ways(world, message)).startswith("⚠️ I found no whole sum")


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


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
async def test_friends(world, language):
    await world.say(f"!setup {language}", world.admin)
    ticks = due = 0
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
            marks = [outcome for outcome, mark in MARKS.items() if mark in text_of(reply)]
            assert marks == [row["outcome"]] or (not marks and buttons(reply)), row
            ticks += marks == ["right"]
            due += row["outcome"] == "right"
    assert ticks > 0.8 * due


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


async def test_a_reading_gets_its_outcome_at_once_and_can_be_edited(world):
    reading = await world.say("!check maybe one plus two plus three plus five")
    assert text_of(reading).startswith("As I read it, that makes 11, not 10.\nMake **10** with **1 2 3 5**\n||1 + 2 +")
    assert (text_of(reading).endswith("I skipped `maybe`."), list(buttons(reading))) == (True, ["Edit"])
    await world.restart()
    form = await world.alice.click(reading, label="Edit")
    assert "1 + 2 + 3 + 5" in str(form.modal)
    assert "Make 10 with 1 2 3 5" in str(form.modal)
    edited = answer_of(await world.alice.submit_modal(form, {"answer": "1+2+3+5", "puzzle": "11 with 1235"}))
    assert (edited.ephemeral, text_of(edited)[:9]) == (True, "✅ Correct")


async def test_a_request_can_be_edited_in_a_form_with_a_menu(world):
    form = await world.alice.click(await world.say("!count 1234 for my mum"), label="Edit")
    edited = answer_of(await world.alice.submit_modal(form, {"command": ["hint"], "words": "1158"}))
    assert text_of(edited).startswith("Make **10** with **1 1 5 8**\n💡")


async def test_a_check_that_is_a_number_off_the_daily_says_that_it_does_not_count(world):
    reply = text_of(await world.say("!check 6+2+9-7"))
    assert reply.startswith("✅ As I read it, that makes 10.\nMake **10** with **2 6 7 9**")
    assert reply.endswith("does not count for the daily.")


async def test_a_reply_to_a_card_is_read_only_for_an_answer(world):
    card = await world.say("!make 42 with 9205 anything")
    assert text_of(await world.say("!check 92-50", reply_to=card)).startswith("✅")
    assert text_of(await world.say("92-50", reply_to=card)).startswith("✅")
    for chat in "gg", "we won 3-1", "hint", "?ban 92":
        assert await world.say(chat, reply_to=card) is None


async def test_a_withheld_answer_in_a_round_is_hidden_and_only_its_author_can_send_it(world):
    await world.say("!puzzle 8521", world.admin)
    assert await world.say("five plus five is what I had yesterday") is None
    reading = await world.say("zzz half of 8+5-2-1")
    assert not any("zzz" in message.content for message in world.channel.history())
    assert [part for part in ("8 + 5", "zzz", "✅") if part in text_of(reading)] == []
    assert "are for" in text_of(await world.press(reading, "Edit", world.bob))
    assert "You won" in text_of(await world.submit(reading, "8+5-2-1", label="Edit"))


async def test_a_near_miss_in_a_sentence_scores_and_is_removed(world):
    await world.say("!puzzle 721 with 5 3 50 2 7 1 countdown", world.admin)
    assert "**7** points" in text_of(await world.say("I got 720 with 5*3*(50-2)"))
    assert [message for message in world.channel.history() if message.author.id == world.alice.id] == []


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
        ("8+5-1-1=11 for 1158", "As I read it, that makes 11, not 10."),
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
async def test_an_edit_of_a_daily_answer_scores_for_as_long_as_a_form_would(world, minutes, said):
    await world.alice.send_dm("nine minus six, times two, plus four, doubled")
    await world.wait(hours=12, minutes=minutes)
    form = await world.alice.user.click(world.alice.user.dm_channel.last_message, label="Edit")
    sent = await world.alice.user.submit_modal(form, {"answer": "(9-6)*2+4"}) if form.modal else form
    assert text_of(answer_of(sent)).startswith(said)
    assert bool((await world.db.plays.get(world.alice.id, TODAY)).ways) == (said == "✅")


@pytest.mark.parametrize("working", ["take 3 from 8 and double it", "8から3を引いて2倍"])
async def test_working_that_is_told_by_verbs_is_offered_the_form(world, working):
    assert len(buttons(await world.say(f"!check {working}"))) == 1


async def test_an_answer_whose_brackets_are_at_fault_is_shown_with_them(world):
    assert "||(1×2)×3+4||" in text_of(await world.say("!check (1*2)*3+4 for 1234 no brackets"))


async def test_the_check_button_opens_a_private_form_for_its_puzzle(world):
    verdict = await world.say("!check 8*3+3-8 for 24 with 3388")
    again = await world.submit(verdict, "8/(3-8/3)", world.bob, label=next(iter(buttons(verdict))))
    assert (again.ephemeral, text_of(again)[0], "**24**" in text_of(again)) == (True, "✅", True)


async def test_the_form_for_any_check_takes_an_answer_and_a_puzzle(world):
    refused = await world.say("!check take 3 from 8 and double it")
    form = await world.alice.click(refused, label=next(iter(buttons(refused))))
    verdict = answer_of(await world.alice.submit_modal(form, {"answer": "(8-3)*2", "puzzle": "11 with 238"}))
    assert text_of(verdict).startswith("❌ That makes 10, not 11.")


@pytest.mark.parametrize("command", ["!targets 1-30 with 1158", "!targets 1-30 with 1158 powers"])
async def test_a_card_with_no_button_still_names_its_puzzle_and_is_no_answer(world, command):
    card = await world.say(command)
    verdict = text_of(await world.say("!check 8*(1+1)+5", reply_to=card))
    assert verdict.startswith("✅") and "**21**" in verdict and ("powers" in verdict) == ("powers" in command)
    assert text_of(await world.say("!check", reply_to=card)).startswith("⚠️")


@pytest.mark.parametrize("answer", ["3478 (3-7/4)*8=10, 10/10", "so 3²+2-1 is it, for 3221"])
async def test_a_score_is_no_step_and_a_raised_digit_is_from_the_hand(world, answer):
    await world.say("!setup rules powers", world.admin)
    assert text_of(await world.say(f"!check {answer}")).startswith("✅")


async def test_the_sign_that_ends_a_proof_is_no_operation(world):
    assert text_of(await world.say("!check 1+2+3+4 ∎")).startswith("✅")
