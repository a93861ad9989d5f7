import asyncio
from datetime import timedelta
from random import Random

import pytest

import solver
from bot import routing
from bot.core.caller import Caller
from bot.dispatch import respond
from bot.games.daily import hands
from bot.games.matches.arguments import take_match_request
from bot.games.matches.lifecycle import is_open
from bot.gateway import rendering
from bot.model.plan import Plan
from bot.reading.text import Words
from bot.routing import for_button
from bot.workers.jobs import tasks
from solver import CLASSIC, Deal, Rules, fold_words
from tests.bot.world import TODAY, answer_of, buttons, parts, puzzle_in, text_of, ways


async def test_typing_wins_and_chat_is_left_alone(world):
    card = await world.say("!puzzle")
    numbers, target = puzzle_in(card)
    for chat in "hello", "back in 5-10 minutes", "".join(map(str, numbers)), "-".join(map(str, numbers[:2])):
        assert await world.say(chat) is None
    assert "still open" in text_of(await world.say("!puzzle hard"))
    assert text_of(await world.say(f"{numbers[0]}{numbers[1]}+{numbers[2]}*{numbers[3]}")).startswith("❌")
    assert "never closed" in text_of(await world.say(f"({ways(numbers, target)[0]}"))
    world.clock.now += timedelta(seconds=75)
    assert "you won" in text_of(await world.say(f"is it {ways(numbers, target)[0]}?", world.bob))
    assert "bob won in 1 min 15 s" in text_of(world.now_of(card))
    assert "had just ended" in text_of(await world.say(ways(numbers, target)[0]))
    await world.wait(minutes=1)
    assert await world.say(ways(numbers, target)[0]) is None
    assert "Rounds won **1**" in text_of(await world.say("!stats", world.bob))
    assert "🥇 bob · **3** points · 🏁1\n-#" in text_of(await world.say("!top rounds"))
    assert puzzle_in(await world.press(world.now_of(card), "Next"))[0] != numbers


async def test_a_challenge_is_won_in_steps_but_not_by_its_setter(world):
    card = await world.say("!puzzle 24 with 1 2 2 10", world.bob)
    assert "You set this one" in text_of(await world.submit(card, "(1+2)*(10-2)", world.bob))
    assert "✅" not in text_of(await world.say("(1+2)*(10-2)", world.bob))
    assert not any("10-2" in message.content for message in world.channel.history())
    assert "You won" in text_of(await world.say("1+2=3, 10-2=8, 3*8=24"))


async def test_a_private_win_after_a_restart_is_announced(world):
    card = await world.slash("puzzle", target="24")
    await world.restart()
    assert (await world.submit(card, ways(*puzzle_in(card))[0])).ephemeral
    assert ["alice won" in text_of(message) for message in world.from_bot()] == [True, True]


async def test_it_ends_by_itself_after_a_restart(world):
    numbers, target = puzzle_in(await world.say("!puzzle easy"))
    await world.restart(at=world.clock.now + timedelta(minutes=4))
    assert len(world.from_bot()) == 1
    await world.wait(minutes=1)
    await world.wait(minutes=1)
    card, ending = world.from_bot()
    assert solver.check(text_of(ending).splitlines()[-1], numbers, target).correct
    assert ("Time's up" in text_of(card), list(buttons(card))) == (True, ["Next"])


async def test_one_winner_when_answers_arrive_together(app):
    def ask(user_id, message):
        caller = Caller(user_id, 6, 7, text=message)
        return respond(app, caller, routing.for_message(app, caller, addressed=False))

    await ask(1, "!puzzle")
    replies = await asyncio.gather(
        *[ask(user_id, ways(app.db.matches.known[6].round.task.puzzle.numbers)[0]) for user_id in range(1, 9)]
    )
    assert sorted(reply.lines[0].key for reply in replies) == ["round-answer-late"] * 7 + ["round-answer-wins"]


async def test_bad_requests(world):
    refused = [
        "impossible",
        "target 9973",
        "2.5",
        "1111",
        "3 rounds",
        "5s",
        "hard easy",
        "1234 hard",
        "hard 1158",
    ]
    for typed in [
        *(f"!puzzle {words}" for words in refused),
        "!match 3",
        "!match 99 rounds",
        "!match 1 2 3",
        "!match stop",
    ]:
        assert text_of(await world.say(typed)).startswith(("⚠", "As I read it")), typed
        assert not world.db.matches.known, typed


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("10 rounds 60s hard 24", Plan(Deal(24, level="hard"), 10, 60)),
        ("Countdown, 3 rounds, 2 min each", Plan(Deal(rules=Rules.of("countdown")), 3, 120)),
        ("１０問　３０秒　かんたん　７を作る", Plan(Deal(7, level="easy"), 10, 30)),
        ("target 5 with powers", Plan(Deal(5, Rules.of("powers")), 5, 60)),
        ("24 with 1-9, 5 numbers", Plan(Deal(24, size=5, lowest=1, highest=9), 5, 120)),
    ],
)
def test_a_match_as_people_ask_for_it(typed, asked):
    assert take_match_request(Words(fold_words(typed)), is_match=True).plan(CLASSIC, is_match=True) == asked


@pytest.mark.parametrize(
    ("words", "size", "target"),
    [
        *[("easy whole", 4, 10), ("countdown hard", 6, None), ("24 with 1-9", 4, 24), ("hectoc anything", 6, 100)],
        *[("krypto", 5, None), ("3 numbers only + and -", 3, 10), ("hard no division", 4, 10), ("34-78", 4, 10)],
    ],
)
async def test_what_is_dealt(world, words, size, target):
    numbers, dealt_target = puzzle_in(await world.say(f"!puzzle {words}"))
    assert (len(numbers), dealt_target) == (size, target or dealt_target)


async def test_the_slash_options_describe_a_deal(world):
    numbers, target = puzzle_in(await world.slash("puzzle", deal="5 numbers 2-4", target="24", difficulty="easy"))
    assert (len(numbers), target, set(numbers) <= {2, 3, 4}) == (5, 24, True)


def test_a_barred_hand_is_never_dealt_and_a_seen_one_only_if_there_is_no_other():
    assert tasks.deal(Deal(6561), True, [], [(9, 9, 9, 9)], 0).puzzle.numbers == (9, 9, 9, 9)
    assert tasks.deal(Deal(6561), True, [(9, 9, 9, 9)], [], 0) is None
    assert tasks.deal(Deal(8, size=3, lowest=2, highest=2), True, [(1, 2, 2, 2)], [], 0) is None


async def test_neither_the_dailys_hand_nor_one_just_seen_is_dealt(world):
    async def dealt(channel):
        await hands.deal_ahead(world.app)
        world.app.random = Random(1)
        card = await world.say("!puzzle", channel=channel)
        await world.press(card, "Skip")
        return sorted(puzzle_in(card)[0])

    numbers, other = await dealt(world.channel), world.guild.create_text_channel("other")
    assert await dealt(other) == numbers
    assert await dealt(other) != numbers
    await world.db.deals.add(TODAY + timedelta(days=20), tuple(numbers))
    await world.wait(days=20)
    assert await dealt(world.guild.create_text_channel("third")) != numbers


async def test_only_its_starter_or_a_moderator_can_skip_and_hints_are_private(world):
    card = await world.say("!puzzle")
    hint = await world.press(await world.press(await world.say("!hint"), "Hint", world.bob), "Next hint", world.bob)
    assert (hint.ephemeral, "□" in text_of(hint), list(buttons(hint))) == (True, True, ["Play"])
    assert "Only whoever started" in text_of(await world.press(card, "Skip", world.bob))
    await world.press(card, "Skip", world.admin)
    assert "Skipped" in text_of(world.now_of(card))


@pytest.mark.parametrize("label", ["Skip", "Hint"])
async def test_an_old_rounds_button_does_not_act_on_the_new_round(world, label):
    (old,) = (part.custom_id for part in parts(await world.say("!puzzle")) if getattr(part, "label", "") == label)
    await world.wait(minutes=6)
    await world.say("!puzzle")
    app, caller = world.env.bot.app, Caller(world.alice.id, world.channel.id, world.guild.id, can_reply_privately=True)
    assert "has ended" in rendering.render_text((await respond(app, caller, for_button(old))).lines, "en")
    assert is_open(world.db.matches.known[world.channel.id], world.clock.now)


async def test_an_old_rounds_form_does_not_answer_the_new_round(world):
    form = await world.alice.click(await world.say("!puzzle"), label="Type")
    await world.wait(minutes=6)
    answer = ways(*puzzle_in(await world.say("!puzzle")))[0]
    assert "has ended" in text_of(answer_of(await world.alice.submit_modal(form, {"answer": answer})))


async def test_the_24_game_is_dealt_from_cards_and_a_servers_rules_are_assumed(world):
    dealt = set()
    await world.say("!setup rules powers", world.admin)
    for _ in range(5):
        dealt.update(puzzle_in(card := await world.say("!puzzle 24 easy"))[0])
        assert "powers" in text_of(card)
        await world.press(card, "Skip")
    assert min(dealt) >= 1
    assert 9 < max(dealt) <= 13


@pytest.mark.parametrize("command", ["!puzzle target 9973", "!puzzle"])
async def test_a_request_just_after_the_end_does_not_swallow_the_answer(world, command):
    await world.say("!puzzle")
    world.clock.now += timedelta(minutes=5)
    await world.alice.send(world.channel, command)
    assert any("Time's up" in text_of(message) and "||" in text_of(message) for message in world.from_bot()[1:])


async def test_where_the_bot_cannot_speak_a_round_is_played_by_its_buttons(world):
    channel = world.channel_without("send_messages", "view_channel")
    card = await world.slash("puzzle", channel=channel)
    assert "can't read answers typed here" in text_of(card)
    await world.alice.send(channel, ways(*puzzle_in(card))[0])
    assert (await world.db.players.get(world.alice.id)).rounds_won == 0
    await world.wait(minutes=6)
    assert "= 10" in text_of(await world.press(card, "Play"))
    assert "needs me" in text_of(await world.slash("match", channel=channel))


async def test_a_thread_on_a_rounds_card_belongs_to_it(world):
    card = await world.say("!puzzle")
    answer, digits = ways(*puzzle_in(card))[0], "".join(map(str, puzzle_in(card)[0]))
    assert await world.say(answer, channel=await world.thread(world.channel)) is None
    thread = await world.thread(world.channel, card)
    assert "open round" in text_of(await world.say(f"!make10 {digits}", channel=thread))
    assert "You won" in text_of(await world.say(answer, channel=thread))
