"""No command or button gives a guarded hand away. New ones are covered as soon as they are routed."""

import re
from datetime import timedelta
from itertools import permutations

import pytest

import solver
from bot import routes
from bot.core.app import Caller
from bot.core.dispatch import respond
from bot.ui import wording
from bot.ui.messages import translate
from tests.bot.world import HAND, OTHER_HANDS, START, TODAY, answer_of, buttons, puzzle_in, ways

IN_A_CHANNEL = Caller(5, 6, 7)
PRESSING = Caller(5, 6, 7, can_whisper=True)
IN_A_DM = Caller(5, 8, in_dm=True, can_whisper=True)
# These put the hint or the giving up on the player's record, and answer privately.
ON_THE_RECORD = {"daily-hint", "daily-give-up"}


def arguments(order):
    digits = "".join(map(str, order))
    targets = [f"{target} with {digits}" for target in ("10", "-10", "9", "11", "5-15", "-20-30")]
    return [digits, f"{digits} in order", f"{digits}で10", *targets, *(f"{t} in order" for t in targets)]


def leaks(text, hand=HAND):
    """What a text gives away, judged by reading it and not by what the bot says of it."""
    pieces = re.findall(r"[\d(][\d ()+−×÷]+", text)
    found = [piece for piece in pieces for sign in (1, -1) if solver.check(piece, hand, 10 * sign).correct]
    if re.match(r"Make \*\*−?10\*\* with", text):
        steps = [wording.step(step) for way in solver.ways(hand) for step in way.steps()]
        hints = [translate(line.hidden, "en") for line in wording.hint_lines(solver.Puzzle(hand), solver.hints(hand))]
        found += [secret for secret in steps + hints if secret in text]
    return found


async def ask_everything(app, caller, orders):
    solutions = [str(e) for way in solver.ways(HAND) for e in solver.equivalents(way)]
    asked = [argument for order in orders for argument in arguments(order)] + solutions
    replies = []
    for name in routes.COMMANDS:
        for argument in asked:
            replies.append(await respond(app, caller, routes.Request(name, routes.COMMANDS[name], argument)))
    return replies


async def press_everything(app, caller, replies):
    waiting = {button[1:3] for reply in replies for button in reply.buttons}
    pressed, results = set(), []
    while waiting := {button for button in waiting - pressed if button[0] not in ON_THE_RECORD}:
        pressed.add(button := waiting.pop())
        results.append(await respond(app, caller, routes.for_action(*button)))
        waiting |= {button[1:3] for button in results[-1].buttons}
    return results


@pytest.mark.parametrize(("asking", "pressing"), [(IN_A_CHANNEL, PRESSING), (IN_A_DM, IN_A_DM)])
async def test_no_command_or_button_leaks_the_live_hand(app, asking, pressing):
    app.now.now = START - timedelta(days=30)
    earlier = await ask_everything(app, asking, [HAND])
    earlier += await press_everything(app, pressing, earlier)
    assert sum(bool(leaks(reply.text("en"))) for reply in earlier) > 20

    app.now.now = START
    replies = await ask_everything(app, asking, permutations(HAND))
    replies += await press_everything(app, pressing, earlier + replies)
    assert [text for text in {reply.text("en") for reply in replies} if leaks(text)] == []


async def test_nothing_leaks_through_discord(world):
    texts = []
    for name in routes.COMMANDS:
        for argument in [*arguments(HAND[::-1]), ways()[0]]:
            texts.append((await world.say(f"!{name} {argument}")).content)
    for command in world.env.bot.tree.get_commands():
        for option in getattr(command, "parameters", ()):
            if option.required:
                for typed in "9462", ways()[0]:
                    required = {p.name: "10" for p in command.parameters if p.required} | {option.name: typed}
                    texts.append((await world.slash(command.name, **required)).content)
    assert sum("is the daily" in text for text in texts) > 20
    assert [text for text in texts if leaks(text)] == []


async def test_an_answer_typed_into_a_slash_command_is_never_on_a_public_reply(world):
    for name, option in ("equivalent", "expression"), ("check", "answer"), ("daily", "answer"):
        assert (await world.slash(name, **{option: ways()[0]})).ephemeral


@pytest.mark.parametrize("typed", ["!check ({}", "!check {}=11", "!daily {}+", "!equivalent {}"])
async def test_a_typed_answer_is_removed_whatever_becomes_of_it(world, typed):
    await world.say(typed.format(ways()[0]))
    assert world.channel.history() == world.from_bot()


async def test_the_same_digits_for_another_target_are_left_alone(world):
    await world.say("!check 6+2+9+4=21")
    assert len(world.channel.history()) == 2


async def test_the_nearest_number_is_left_out_where_it_is_the_daily(world):
    await world.db.deals.add(TODAY + timedelta(days=20), (1, 1, 1, 4))
    world.clock.now += timedelta(days=20)
    assert (await world.say("!make 11 with 1114")).content == "Make **11** with **1 1 1 4**\n🚫 Impossible."


async def test_a_range_keeps_its_other_targets(world):
    reply = await world.say("!make 9-11 with 2469")
    assert re.findall(r"\*\*(\d+)\*\* =", reply.content) == ["9", "11"]
    assert list(buttons(reply)) == ["Answer", "Hint", "Give up"]


async def test_after_giving_up_it_is_shown_only_privately(world):
    notice = await world.say("!make10 2469")
    await world.press(await world.press(notice, "Give up"), "Show the answers")
    assert not leaks((await world.say("!make10 2469")).content)
    shown = await world.slash("make10", numbers="2469")
    assert shown.ephemeral
    assert leaks(shown.content)

    deferred = await world.alice.slash(world.channel, "make", target="9-11", numbers="2469")
    assert answer_of(deferred).ephemeral


@pytest.mark.parametrize("offset", [-1, 1])
async def test_another_dates_hand_is_answered_like_any_other(world, offset):
    command = f"!make10 {''.join(map(str, OTHER_HANDS[offset]))}"
    await world.alice.send_dm(command)
    for reply in await world.say(command), world.alice.user.dm_channel.last_message:
        assert leaks(reply.content, OTHER_HANDS[offset])
        assert "daily" not in reply.content


async def test_an_open_round_is_guarded_in_its_own_channel(world):
    numbers, _ = puzzle_in(await world.say("!puzzle 24"))
    command = f"!ways 24 with {wording.hand(numbers[::-1])}"
    assert "open round" in (await world.say(command)).content
    assert "||" in (await world.say(command, channel=world.guild.create_text_channel("other"))).content
