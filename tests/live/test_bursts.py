import asyncio

import pytest

import solver
from tests.bot.world import puzzle_in_text
from tests.loopback import payloads
from tests.loopback.rig import until
from tests.loopback.server import CAN_REMOVE


async def open_a_round(rig):
    (guild,) = rig.discord.add_guilds(1, CAN_REMOVE)
    await rig.start()
    messages = rig.discord.messages[guild]
    await rig.discord.chat(guild, 5, "!match")
    await rig.discord.press(messages[0], 5, dict(payloads.buttons(messages[0]))["Start"])
    await until(lambda: "Round 1 of" in payloads.text(messages[-1]))
    answer = str(solver.solve(*puzzle_in_text(payloads.text(messages[-1]))))
    return guild, messages, answer


@pytest.mark.slow
async def test_thirty_answers_at_once_share_a_few_requests(rig):
    guild, messages, answer = await open_a_round(rig)
    answers = [rig.discord.write(guild, user, answer) for user in range(10, 40)]
    await asyncio.gather(*map(rig.discord.send, answers))
    await until(lambda: sum(payloads.text(message).count("✅ No.") for message in messages) == 30)
    assert rig.discord.deleted == {message["id"] for message in answers}
    assert (len(messages) < 12, rig.discord.answered(429)) == (True, 0)


@pytest.mark.slow
async def test_an_answer_is_removed_while_thirty_commands_wait_to_be_answered(rig):
    guild, messages, answer = await open_a_round(rig)
    for user in range(10, 40):
        await rig.discord.send(rig.discord.write(guild, user, "!make10 3478"))
    await rig.discord.send(rig.discord.write(guild, 6, f"{answer}+1"))
    await until(lambda: len(messages) >= 5)
    await rig.discord.send(right := rig.discord.write(guild, 7, answer))
    await until(lambda: right["id"] in rig.discord.deleted)
    assert len(messages) < 15  # Discord takes five messages in five seconds, so most replies are still waiting.
