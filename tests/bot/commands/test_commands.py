import csv
import io
from datetime import timedelta

import discord
import pytest

from bot.core.commands import COMMANDS
from bot.core.cooldown import Cooldown
from bot.gateway.client import PERMISSIONS
from tests.bot.world import answer_of, buttons, text_of

# As typed, as a slash command, and what both must say.
CASES = [
    ("make10 3478", "make10", {"numbers": "3478"}, "||(3 − 7 ÷ 4) × 8 = 10||\nOnly one way · Difficulty ★★★★★"),
    ("make 7 with 1234", "make", {"target": "7", "numbers": "1234"}, "Make **7** with **1 2 3 4**"),
    ("make10 1111", "make10", {"numbers": "1111"}, "The nearest is **4**"),
    ("make10 4321 in order", "make10", {"numbers": "4321", "in_order": True}, "||4 + 3 + 2 + 1 = 10||"),
    ("make 25-30 with 1234", "make", {"target": "25-30", "numbers": "1234"}, "Impossible: 29"),
    (
        "make 100 with 123456789 in order",
        "make",
        {"target": "100", "numbers": "123456789", "in_order": True},
        "= 100||",
    ),
    ("steps 3478", "steps", {"puzzle": "3478"}, "||7 ÷ 4 = 7/4\n3 − 7/4 = 5/4\n5/4 × 8 = 10||"),
    ("steps 1158", "steps", {"puzzle": "1158"}, "8 ÷ (4/5) = 10"),
    ("count 1234", "count", {"puzzle": "1234"}, "**7** ways · **48** patterns"),
    ("count 24 3388", "count", {"puzzle": "24 3388"}, "**1** way · **1** pattern"),
    ("ways 1234", "ways", {"puzzle": "1234"}, "7 ways, easiest first:\n||1 + 2 + 3 + 4\n"),
    ("equivalent (1/9+1)*9", "equivalent", {"expression": "(1/9+1)*9"}, "**4** arrangements"),
    ("check 2*5 for 1125", "check", {"answer": "2*5", "puzzle": "1125"}, "❌ 1 and 1 are not used."),
    ("hint 3478", "hint", {"puzzle": "3478"}, "||You need a fraction along the way.||"),
    ("targets 3478", "targets", {"numbers": "3478"}, "It makes **65** of those 100."),
    ("survey", "survey", {}, "**552** of 715"),
    ("survey 3 numbers no brackets", "survey", {"size": 3, "rules": "no brackets"}, "Hands with just one pattern"),
    ("survey 5 numbers", "survey", {"size": 5}, "says only which can be solved"),
    ("survey 6 numbers in order", "survey", {"size": 6, "rules": "in order"}, "That survey is too large"),
    ("count komachi", "count", {"puzzle": "komachi"}, "**101** ways"),
    ("survey 24 with 1-13", "survey", {"target": "24", "numbers": "1-13"}, "**1,362** of 1,820"),
    ("daily", "daily", {}, "Make **10** with **6 2 9 4**"),
    ("puzzle 24", "puzzle", {"target": "24"}, "Make **24**"),
    ("match 3 rounds 24", "match", {"rounds": 3, "target": "24"}, "match"),
    ("train countdown", "train", {"rules": "countdown"}, "countdown"),
    ("stats", "stats", {}, "Streak **0**"),
    ("top all", "top", {"period": "all"}, "All time"),
    ("setup ja", "setup", {"language": "ja"}, "保存しました"),
    ("privacy", "privacy", {}, "What I store"),
    ("rules", "rules", {}, "`countdown` use any of six numbers"),
    ("make10 1111 joins", "make10", {"numbers": "1111", "rules": "joins"}, "**1 1 1 1** · joins\n||11 − 1 × 1 = 10||"),
    ("help", "help", {}, "!make10 3478"),
]


def test_every_command_has_a_case():
    assert {name for _, name, _, _ in CASES} == COMMANDS.keys()


@pytest.mark.parametrize(("typed", "name", "options", "expected"), CASES, ids=[case[0] for case in CASES])
async def test_by_prefix_mention_and_slash(world, typed, name, options, expected):
    for prefix in "!", f"{world.env.bot.user.mention} ":
        assert expected in text_of(await world.say(prefix + typed, world.admin))
    assert expected in text_of(await world.slash(name, world.admin, **options))


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        *[("3-4-7-8?", "= 10||"), ("3388で24", "= 24||"), ("8/(1-1/5)", "✅"), ("good bot", "`!daily`")],
        *[("give me a hint for 1158", "💡 1."), ("1158 ヒント", "💡 1."), ("2279 お願い", "2 2 7 9")],
        *[("what can 3478 make?", "Make **1 to 100**"), ("もう一問", "🏁"), ("rules countdown", "`spare`")],
    ],
)
async def test_a_mention_needs_no_command(world, said, expected):
    assert expected in text_of(await world.say(f"{world.env.bot.user.mention} {said}"))


async def test_plain_words_can_check_a_friend_and_stop_a_match(world):
    bot = world.env.bot.user.mention
    friend = await world.bob.send(world.channel, "1158 is 8/(1-1/5)")
    assert text_of(await world.say(f"{bot} is this right?", reply_to=friend)).startswith("✅")
    await world.say("!match")
    await world.alice.send(world.channel, f"{bot} stop")
    assert any("You stopped it" in text_of(message) for message in world.from_bot())


async def test_a_command_may_follow_the_hand_and_help_explains_a_rule(world):
    assert "💡 1." in text_of(await world.say("!1158 ヒント"))
    assert await world.say("!1158") is None
    assert "`whole`" in text_of(await world.say("!help countdown"))
    assert "`joins`" not in text_of(await world.say("!rules countdown"))


async def test_impossible_names_the_classic_rules_where_others_are_played(world):
    assert "classic" not in text_of(await world.say("!solve 0013"))
    await world.say("!setup powers factorials", world.admin)
    for command in "!solve 0013", "!hint 0013", "!make 9-10 with 0013":
        assert "under the classic rules" in text_of(await world.say(command))


async def test_every_command_answers_in_japanese(world):
    _, channel, admin = world.add_server("Tokyo", preferred_locale="ja")
    for typed, *_ in CASES:
        assert any("ぁ" <= char <= "ん" for char in text_of(await world.say(f"!{typed}", admin, channel))), typed


async def test_a_private_reply_follows_the_player_and_a_dm_follows_how_it_is_written(world):
    await world.say("!setup ja", world.admin)
    reply = await world.say("!make10 3478")
    assert text_of(await world.press(reply, "途中式")).startswith("Make **10**")
    await world.alice.send_dm("make 1234で7")
    assert "を作る" in text_of(world.alice.user.dm_channel.last_message)


async def test_slash_commands_are_localised_and_can_be_installed_to_a_user(world):
    (synced,) = (request.json for request in world.env.http_requests if request.method == "PUT")
    for command in synced:
        assert (command.get("description_localizations") or command["name_localizations"])["ja"]
        assert all(option["description_localizations"]["ja"] for option in command.get("options", ()))
        assert (1 in command["integration_types"]) == (command["name"] != "setup")


def test_the_invite_asks_for_little():
    assert not PERMISSIONS.value & discord.Permissions.elevated().value


async def test_pages_survive_a_restart_and_someone_else_gets_their_own_copy(world):
    first = await world.say("!ways 12345")
    assert (list(buttons(first)), text_of(first).count("||")) == (["Next ▶"], 2)
    await world.restart()
    copy = await world.press(first, "Next ▶", world.bob)
    assert (copy.ephemeral, text_of(world.channel.history(viewer=world.alice)[-1])) == (True, text_of(first))
    assert (await world.press(copy, "Next ▶", world.bob)).id == copy.id
    second = await world.press(first, "Next ▶")
    assert (second.id, "Page 2 of" in text_of(second)) == (first.id, True)
    assert text_of(await world.press(second, "◀ Previous")) == text_of(first)


@pytest.mark.parametrize(
    "old", ["steps:10 with 3 4 7 8", "privacy:erase", "top:all", "round-form:1-1-2-3-4", "hint.next:"]
)
async def test_a_button_from_an_earlier_release_is_told_to_ask_again(world, old):
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": f"m10:{old}"}]}
    world.env.backend.create_message(world.channel.id, world.env.bot.user.id, "Old", components=[row])
    reply = await world.press(world.channel.last_message, "Old")
    assert (reply.ephemeral, "ask again" in text_of(reply)) == (True, True)


@pytest.mark.parametrize(
    "command",
    [
        "!make -999999999--999999900 with 9999 9998 9997 9996",
        "!make -50-49 with 1234 in order",
        "!make 1-12 with 9999 9998 9997 9996 9995 9994 9993 9992 9991 in order",
        "!ways 1 with 9999 9998 9997 9996 9995 9994",
        "!equivalent 9999+(9998*(9997+(9996*(9995+(9994*(9993+(9992+9991)))))))",
    ],
)
async def test_long_lists_fit_in_a_message(world, command):
    message = await world.say(command)
    assert not text_of(message).startswith("⚠")
    if "Next ▶" in buttons(message):
        assert "Page 2 of" in text_of(await world.press(message, "Next ▶"))


async def test_hints_come_one_at_a_time_and_privately(world):
    message = await world.say("!hint 3478")
    for label, expected in ("Next hint", "□ × 8"), ("Next hint", "5/4 from 3 4 7"), ("Show the answer", "(3 − 7 ÷ 4)"):
        assert expected not in text_of(message)
        message = await world.press(message, label)
        assert expected in text_of(message)
        assert message.ephemeral
    assert not buttons(message)


async def test_the_survey_table_keeps_leading_zeros(world):
    chart, table = (await world.say("!survey")).attachments
    rows = list(csv.DictReader(io.StringIO((await table.read()).decode("utf-8-sig"))))
    assert chart.description
    assert len(rows) == 715
    assert {
        "hand": "0 0 1 9",
        "ways": "1",
        "patterns": "69",
        "stars": "1",
        "famously_hard": "0",
        "solution": "0 + 0 + 1 + 9",
    } in rows


async def test_a_slow_slash_command_is_deferred_first(world):
    result = await world.alice.slash(world.channel, "make", target="100", numbers="123456789")
    assert not result.followups
    callbacks = [request.json["type"] for request in world.env.http_requests if request.path.endswith("/callback")]
    assert callbacks == [5]
    assert "= 100||" in text_of(answer_of(result))


async def test_nothing_can_ping(world):
    await world.say("!stats")
    await world.slash("puzzle", target="@everyone")
    await world.say("!make10 @everyone")
    sent = [r.json.get("data", r.json) for r in world.env.http_requests if r.method == "POST"]
    assert len(sent) == 3
    assert all(message["allowed_mentions"]["parse"] == [] for message in sent)


async def test_bots_and_webhooks_are_ignored(world):
    assert await world.say("!help", world.guild.add_member(world.env.create_user("other", bot=True))) is None
    await world.guild.create_webhook(world.channel).send("!help")
    assert not world.from_bot()


async def test_an_unexpected_error_is_logged_and_answered(world, monkeypatch, caplog):
    async def broken(*arguments, **named):
        raise RuntimeError("boom")

    monkeypatch.setattr(world.app.workers, "run_cached", broken)
    assert "went wrong" in text_of(await world.say("!count 1234"))
    assert "went wrong" in text_of(await world.slash("count", puzzle="1234"))
    assert caplog.text.count("RuntimeError: boom") == 2
    caplog.clear()


async def test_a_flood_gets_one_notice_and_ordinary_play_gets_none(world):
    world.app.cooldown = Cooldown()
    replies = [await world.say("!count 1234") for _ in range(30)]
    assert [text_of(reply)[0] for reply in replies if reply] == ["M"] * 20 + ["⚠"]
    assert text_of(await world.say("!count 1234", world.bob)).startswith("Make")
    for _ in range(30):
        world.clock.now += timedelta(seconds=2)
        assert text_of(await world.say("!count 1234")).startswith("Make")


@pytest.mark.parametrize("missing", ["attach_files", "read_message_history", "send_messages"])
async def test_each_missing_permission(world, missing, caplog):
    reply = await world.say("!targets 1234", channel=world.channel_without(missing))
    if missing == "send_messages":
        assert not [request for request in world.env.http_requests if request.method == "POST"]
        assert "Send Messages" in caplog.text
    else:
        assert ("Attach Files" in text_of(reply)) == (not reply.attachments) == (missing == "attach_files")
        assert (reply.reference is None) == (missing == "read_message_history")
