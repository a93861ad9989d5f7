import asyncio
from datetime import timedelta
from random import Random

import pytest

import solver
from bot.core import routing
from bot.core.caller import Caller
from bot.core.dispatch import respond
from bot.games.daily import deals
from bot.jobs import dealing
from tests.bot.world import TODAY, answer_of, buttons, puzzle_in, ways


async def test_typing_wins_and_chat_is_left_alone(world):
    message = await world.say("!puzzle")
    numbers, target = puzzle_in(message)
    for chat in "hello", "back in 5-10 minutes", "".join(map(str, numbers)), "-".join(map(str, numbers[:2])):
        assert await world.say(chat) is None
    assert "still open" in (await world.say("!puzzle hard")).content
    assert (await world.say(f"{numbers[0]}{numbers[1]}+{numbers[2]}*{numbers[3]}")).content.startswith("❌")
    won = await world.say(f"is it {ways(numbers, target)[0]}?", world.bob)
    assert "bob won" in won.content
    assert await world.say(ways(numbers, target)[0]) is None
    assert "has ended" in (await world.press(message, "Answer")).content
    assert "Rounds won **1**" in (await world.say("!stats", world.bob)).content


async def test_the_button_works_after_a_restart(world):
    message = await world.slash("puzzle", target="24")
    await world.restart()
    won = await world.submit(message, ways(*puzzle_in(message))[0])
    assert not won.ephemeral
    assert "won the round" in won.content


async def test_it_ends_by_itself_after_a_restart(world):
    numbers, target = puzzle_in(await world.say("!puzzle easy"))
    await world.restart(at=world.clock.now + timedelta(minutes=4))
    assert len(world.from_bot()) == 1
    await world.wait(minutes=1)
    await world.wait(minutes=1)
    _, ending = world.from_bot()
    assert solver.check(ending.content.splitlines()[-1], numbers, target).correct


async def test_one_winner_when_answers_arrive_together(app):
    def ask(user_id, message):
        caller = Caller(user_id, 6, 7, text=message)
        return respond(app, caller, routing.for_message(app, caller, addressed=False))

    await ask(1, "!puzzle")
    round_ = app.db.rounds.open_in(6, app.now())
    replies = await asyncio.gather(*[ask(user_id, ways(round_.numbers)[0]) for user_id in range(1, 9)])
    assert sorted(reply.lines[0].key for reply in replies) == ["round-too-late"] * 7 + ["round-won"]


@pytest.mark.parametrize("typed", ["impossible", "9973", "2.5", "10-20", "10 24"])
async def test_bad_requests(world, typed):
    assert (await world.say(f"!puzzle {typed}")).content.startswith("⚠")


def test_a_barred_hand_is_never_dealt():
    assert dealing.deal_round(6561, range(10), range(1, 6), [], 0)[0] == (9, 9, 9, 9)
    assert dealing.deal_round(6561, range(10), range(1, 6), [(9, 9, 9, 9)], 0) is None


async def test_the_dailys_hand_is_never_dealt(world):
    async def dealt():
        await deals.deal_ahead(world.app)
        world.app.random = Random(1)
        return puzzle_in(await world.say("!puzzle"))[0]

    numbers = await dealt()
    await world.db.deals.add(TODAY + timedelta(days=20), numbers)
    await world.wait(days=20)
    assert sorted(await dealt()) != sorted(numbers)


async def test_only_someone_alone_can_give_up(world):
    assert "Give up" not in buttons(await world.say("!puzzle"))
    await world.alice.send_dm("!puzzle")
    assert "Give up" in buttons(world.alice.user.dm_channel.last_message)


async def test_an_old_rounds_button_does_not_answer_the_new_round(world):
    old = await world.say("!puzzle")
    form = await world.alice.click(old, label="Answer")
    await world.wait(minutes=6)
    answer = ways(*puzzle_in(await world.say("!puzzle")))[0]
    assert "has ended" in answer_of(await world.alice.submit_modal(form, {"answer": answer})).content


async def test_the_24_game_is_dealt_from_cards(world):
    dealt = set()
    for _ in range(6):
        dealt.update(puzzle_in(await world.say("!puzzle 24"))[0])
        await world.wait(minutes=6)
    assert min(dealt) >= 1
    assert 9 < max(dealt) <= 13


async def test_a_refused_request_does_not_swallow_the_last_rounds_answer(world):
    await world.say("!puzzle")
    world.clock.now += timedelta(minutes=5)
    await world.say("!puzzle 9973")
    await world.wait(seconds=5)
    assert "Time's up" in world.channel.last_message.content
