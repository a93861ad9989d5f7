"""Clicks that overlap, and ids that come back trimmed. SimCord runs one click at a time, and trims nothing."""

import asyncio

import pytest

from tests.loopback.payloads import button_ids, buttons, text
from tests.loopback.server import ClickRefused

PLAYER = 5


async def open_a_round(rig, puzzle):
    (guild,) = rig.discord.add_guilds(1)
    await rig.start()
    await rig.discord.chat(guild, 6, f"!puzzle {puzzle}")
    return guild, rig.discord.messages[guild][-1]


async def open_a_keypad(rig, puzzle):
    _, card = await open_a_round(rig, puzzle)
    return await rig.discord.press(card, PLAYER, dict(buttons(card))["Play"])


async def tap_at_once(rig, keypad, labels):
    """Every tap reaches the bot before the card has changed."""
    keys = dict(buttons(keypad))
    await asyncio.gather(*(rig.discord.press(keypad, PLAYER, keys[label]) for label in labels))


async def test_type_works_on_a_round(rig):
    guild, card = await open_a_round(rig, "1234")
    form = await rig.discord.press(card, PLAYER, dict(buttons(card))["Type"])
    assert "title" in form, text(form)
    assert "You won" in text(await rig.discord.submit(guild, PLAYER, form, "1+2+3+4"))


async def test_taps_from_the_first_card_are_taken_while_discord_is_slow(rig):
    keypad = await open_a_keypad(rig, "1234")
    keys, taps = dict(buttons(keypad)), []
    rig.discord.latency = 0.2
    for label in "1+2+3+4":
        taps.append(asyncio.create_task(rig.discord.press(keypad, PLAYER, keys[label])))
        await asyncio.sleep(0.1)
    await asyncio.gather(*taps)
    assert "You won" in text(keypad)
    assert keys["1"] not in button_ids(keypad)
    with pytest.raises(ClickRefused):
        await rig.discord.press(keypad, PLAYER, keys["1"])


async def test_a_slow_edit_does_not_cover_a_later_one(rig):
    keypad = await open_a_keypad(rig, "1234")
    delays = [0.5]

    async def slow_at_first(request, proceed):
        await asyncio.sleep(delays.pop() if delays else 0)
        return await proceed()

    rig.discord.fault = slow_at_first
    await tap_at_once(rig, keypad, "1+2")
    assert "1 + 2 = 3" in text(keypad)


async def test_a_double_tap_counts_once_and_leaves_the_result_in_place(rig):
    keypad = await open_a_keypad(rig, "1234")
    await tap_at_once(rig, keypad, "1+2+4")
    await tap_at_once(rig, keypad, ["Undo", "Undo"])
    assert ("1 + 2 = 3" in text(keypad), "= 7" in text(keypad)) == (True, False)
    await tap_at_once(rig, keypad, ["Clear"])
    await tap_at_once(rig, keypad, "11++22++33++44")
    assert "You won" in text(keypad)


async def test_a_slow_tap_after_a_fast_one_of_the_same_key_is_not_a_double(rig):
    keypad = await open_a_keypad(rig, "1234")
    await tap_at_once(rig, keypad, "1+2")
    await tap_at_once(rig, keypad, ["+", "Undo"])
    await tap_at_once(rig, keypad, ["Undo"])
    assert "1 + 2 = 3" not in text(keypad)
