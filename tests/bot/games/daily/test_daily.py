import io
import json
from datetime import timedelta

import pytest
from PIL import Image

import solver
from bot.core.caller import Caller
from bot.core.cooldown import Cooldown
from bot.storage.servers import Server
from bot.storage.tables import owner
from bot.ui.pictures import Mark
from tests.bot.world import HAND, OTHER_HANDS, START, TODAY, answer_of, buttons, picture_of, puzzle_in, text_of, ways
from tests.marks import quick_then_slow


def edits(world):
    return [r for r in world.env.http_requests if r.method == "PATCH" and r.path.startswith("/channels")]


async def test_the_hunt(world):
    post, (first, second, *rest) = await world.post(), ways()
    assert picture_of(post) == "A train ticket printed with the digits 6 2 9 4"
    wrong = await world.submit(post, "6+2+9+4")
    assert (wrong.ephemeral, text_of(wrong)[:15]) == (True, "❌ That makes 21")

    solved = await world.submit(wrong, first, label="Try again")
    assert "First in the server" in text_of(solved)
    assert f"🔎1/{2 + len(rest)} 💡0 🔥1" in text_of(solved)
    rearranged = str(solver.equivalents(solver.read_answer(first).expression)[-1])
    assert "already found" in text_of(await world.submit(solved, rearranged, label="Type"))
    assert "You solved the daily" in text_of(await world.submit(post, first, world.bob))
    await world.submit(post, second, world.bob)
    assert "new to you" in text_of(await world.submit(post, second))

    await world.wait(minutes=1)
    assert world.from_bot()[-1].id == post.id
    assert f"2 solved: alice, bob\n🔎 2 of {2 + len(rest)} ways found" in text_of(world.from_bot()[-1])
    assert len(edits(world)) == 1


async def test_the_recap_is_one_line_and_names_a_rarest_way_only_where_one_is_rarer(world):
    post, (first, second, *_) = await world.post(), ways()
    for who, way in (world.alice, first), (world.bob, second):
        await world.submit(post, way, who)
    late = await world.bob.click(post, label="Type")
    await world.wait(days=1)
    today = world.channel.last_message
    assert "\n-# Yesterday: **6 2 9 4** · 2 solved\n" in text_of(today)
    assert "new to you" in text_of(answer_of(await world.bob.submit_modal(late, {"answer": first})))
    await world.wait(minutes=1)
    assert "· 2 solved · 💎\xa0Rarest way: bob\n" in text_of(world.now_of(today))
    shown = text_of(await world.press(today, "Yesterday's ways")).splitlines()[2:]
    assert [line.partition(" · ")[2] for line in shown] == ["found by 2 ✅", "found by 1", *[""] * (len(ways()) - 2)]


async def test_all_ten(world):
    post, others = await world.post(), solver.solve_range(HAND, 1, 9)
    (first, second, *rest) = possible = [target for target in others if others[target]]
    assert text_of(await world.submit(post, str(others[first]))).startswith(f"❌ That makes {first}, not 10.")
    assert "Nobody yet" in text_of(await world.say("!top"))
    await world.submit(post, ways()[0])
    assert f"For {second}:" in text_of(await world.press(post, "Hint"))
    assert "already made" in text_of(await world.submit(post, str(others[first])))
    assert "✅" not in text_of(await world.submit(post, f"{others[second]} = 10"))
    verdict = await world.say(f"!check {others[second]} = {second}")
    assert world.channel.history(viewer=world.bob)[-2].author.bot
    squares = "".join("🟩" if n in (first, second, 10) else "⬜" if n in rest else "⬛" for n in range(1, 11))
    shared = await world.press(await world.press(verdict, "Show the verdict"), "Share")
    assert not shared.ephemeral
    assert text_of(shared).startswith("🎉 alice solved") and text_of(shared).endswith(squares)
    assert "Make 10 first" in text_of(await world.press(await world.press(post, "Play", world.bob), "Share", world.bob))
    for target in rest:
        last = await world.submit(post, str(others[target]))
    assert "every target" in text_of(last)
    for board in "week", "month", "all":
        assert f"🔎{1 + len(possible)} " in text_of(await world.say(f"!top {board}"))


@pytest.mark.parametrize("named", ["2027-03-07", "2027/3/7", "March 7th", "7 mar 2027", "yesterday", "３月７日"])
async def test_a_past_date_is_played_unranked(world, named):
    await world.say("!setup en", world.admin)
    card = await world.say(f"!daily {named}")
    assert puzzle_in(card) == (OTHER_HANDS[-1], 10)
    assert "✅" in text_of(await world.tap_in(card, ways(OTHER_HANDS[-1])[0]))
    assert "✅" in text_of(await world.submit(card, ways(OTHER_HANDS[-1])[0]))
    assert not any((await world.db.players.export(world.alice.id)).values())
    assert puzzle_in(await world.press(card, "Earlier")) == (OTHER_HANDS[-2], 10)


async def test_a_date_with_no_year_is_last_years_only_beyond_next_month(world):
    assert not buttons(await world.say("!daily April 5"))
    assert puzzle_in(await world.say("!daily May 5")) == puzzle_in(await world.say("!daily 2026-05-05"))


async def test_the_archive_has_every_past_date_and_no_future_one(world):
    old = puzzle_in(await world.say("!daily 2019-05-01"))
    await world.restart()
    assert puzzle_in(await world.say("!daily 2019-05-01")) == old
    for named in "2027-03-09", "tomorrow", "3/5", "9999-12-31", "2027-02-30", "0001-01-01":
        assert text_of(await world.say(f"!daily {named}")).startswith("⚠")


async def test_a_post_pings_its_role_and_nothing_else(world):
    role = world.guild.create_role("puzzlers", mentionable=True)
    assert text_of(await world.say(f"!setup ping <@&{world.guild.id}>", world.admin)).startswith("⚠")
    await world.say(f"!setup ping {role.mention}", world.admin)
    await world.submit(await world.post(), ways()[0])
    await world.wait(minutes=1)
    allowed = [r.json["allowed_mentions"] for r in world.env.http_requests if r.path.startswith("/channels") and r.json]
    assert [one for one in allowed if one != {"parse": []}] == [{"parse": [], "roles": [role.id]}] * 3
    assert role.mention in text_of(world.posts()[0])


async def test_hints_are_private_counted_and_stop_short_of_the_answer(world):
    post = await world.post()
    hint = await world.press(post, "Hint")
    assert text_of(await world.press(post, "Hint")) == text_of(hint)
    for _ in range(2):
        hint = await world.press(hint, "Next hint")
    assert hint.ephemeral
    assert list(buttons(hint)) == ["Play", "Give up"]
    assert "💡3" in text_of(await world.submit(post, ways()[0]))


async def test_a_hint_after_solving_is_not_counted(world):
    post = await world.post()
    await world.submit(post, ways()[0])
    await world.press(post, "Hint")
    app = world.env.bot.app  # A hint that was asked for a moment before the solve.
    await app.db.plays.take_hint(app.event(Caller(world.alice.id, world.channel.id, world.guild.id)), TODAY, 2)
    assert "💡0" in text_of(await world.submit(post, ways()[1]))


@pytest.mark.parametrize(("hours", "streak"), [(11, 1), (13, 2)])
async def test_only_a_long_outage_excuses_a_day_and_the_calendar_shows_each_kind(world, hours, streak):
    await world.slash("daily", answer=ways()[0])
    await world.stay_up(START + timedelta(hours=13))
    await world.restart(at=world.clock.now + timedelta(hours=hours))
    await world.stay_up(START + timedelta(days=2))
    await world.slash("daily", answer=ways(OTHER_HANDS[2])[0])
    stats = await world.say("!stats")
    assert f"Streak **{streak}**" in text_of(stats)
    picture = Image.open(io.BytesIO(await stats.attachments[0].read()))
    this_week = ["#{:02x}{:02x}{:02x}".format(*picture.getpixel((32 + 80 * n, 416))) for n in range(3)]
    assert this_week[::2] == [Mark.SOLVED.value] * 2
    assert (this_week[1] == Mark.EXCUSED.value) == (hours > 12)


@pytest.mark.parametrize("leaving", quick_then_slow("hide", "delete"))
async def test_hiding_or_deleting_takes_a_name_off_every_post(world, leaving):
    await world.submit(await world.post(), ways()[0])
    for _ in range(3):
        await world.wait(days=1)
    assert sum("alice" in text_of(message) for message in world.from_bot()) == 1
    reply = await world.say(f"!privacy {leaving}")
    if leaving == "delete":
        await world.press(reply, "Yes, delete everything")
    await world.restart()
    assert not any("alice" in text_of(message) for message in world.from_bot())


async def test_a_new_language_or_time_brings_the_whole_post_up_to_date(world):
    post = await world.post()
    await world.say("!setup 15:00 ja", world.admin)
    await world.wait(minutes=1)
    (edited,) = (message for message in world.from_bot() if message.id == post.id)
    assert f"<t:{int((START + timedelta(days=1, hours=3)).timestamp())}:R>" in text_of(edited)
    assert not any(map(str.isascii, [*buttons(edited), picture_of(edited)]))


async def test_nothing_can_fail_once_a_solve_is_stored(world, monkeypatch):
    add_find = world.db.plays.add_find

    async def then_the_database_goes(*arguments):
        result = await add_find(*arguments)
        for name in "read", "scan", "transaction":
            monkeypatch.setattr(world.db.connections, name, None)
        return result

    monkeypatch.setattr(world.db.plays, "add_find", then_the_database_goes)
    await world.alice.send_dm(f"!daily {ways()[0]}")
    monkeypatch.undo()
    assert "🔥1" in text_of(world.alice.user.dm_channel.last_message)


async def test_giving_up_warns_first_and_ends_scoring_everywhere(world):
    post = await world.post()
    await world.submit(post, ways()[0])
    warning = await world.press(await world.press(post, "Hint"), "Give up")
    assert "ends your scoring" in text_of(warning)
    assert not (await world.db.plays.get(world.alice.id, TODAY)).gave_up
    shown = await world.press(warning, "Show the answers")
    assert shown.ephemeral
    assert text_of(shown).count("= 10") == len(ways())
    await world.alice.send_dm(f"!daily {ways()[1]}")
    assert "isn't scored" in text_of(world.alice.user.dm_channel.last_message)
    assert (await world.db.plays.get(world.alice.id, TODAY)).ways == 1


TYPED = [
    "!daily {}",
    "!check {}",
    "!check ||{}|| for 2469",
    "{bot} I got {}",
    "!make10 {}",
    "!equivalent {}",
    "!hint {}",
    "!top {}",
]


@pytest.mark.parametrize("command", TYPED)
async def test_an_answer_typed_in_a_channel_is_counted_and_removed(world, command):
    reply = await world.say(command.format(ways()[0], bot=world.env.bot.user.mention))
    assert text_of(reply).startswith("✅")
    assert not set(text_of(reply)) & set("+×÷−")
    assert world.channel.history() == world.from_bot()
    assert (await world.db.plays.get(world.alice.id, TODAY)).ways == 1


async def test_an_answer_that_cannot_be_removed_is_confirmed_only_in_private(world):
    channel = world.channel_without("manage_messages")
    right, wrong = [await world.say(f"!daily {answer}", channel=channel) for answer in (ways()[0], "6+2+9+4")]
    assert text_of(right) == text_of(wrong)
    assert (await world.db.plays.get(world.alice.id, TODAY)).ways == 1
    await world.restart()
    for reply, said in (right, "First in the server"), (wrong, "❌"):
        assert "is for" in text_of(await world.press(reply, "Show the verdict", world.bob))
        verdict = await world.press(reply, "Show the verdict")
        assert (verdict.ephemeral, said in text_of(verdict)) == (True, True)


async def test_an_answer_on_cooldown_is_still_counted_and_removed(world):
    world.app.cooldown = Cooldown()
    while await world.say("!help"):
        pass
    for _ in range(25):
        await world.say(f"!daily {ways()[0]}")
    assert not [message for message in world.channel.history() if ways()[0] in text_of(message)]
    assert (await world.db.plays.get(world.alice.id, TODAY)).ways == 1


async def test_only_whoever_asked_can_confirm_or_cancel_a_deletion(world):
    for who in world.alice, world.bob:
        await world.slash("daily", who, answer=ways()[0])
    question = await world.say("!privacy delete")
    for label in buttons(question):
        assert "person who asked" in text_of(await world.press(question, label, world.bob))
    assert not buttons(await world.press(question, "Cancel"))
    assert [(await world.db.players.get(who.id)).days for who in (world.alice, world.bob)] == [1, 1]


async def test_privacy_names_the_hosts_policy_and_contact(world):
    world.app.privacy_url, world.app.contact = "https://example.org/privacy", "host@example.org"
    assert "<https://example.org/privacy>\n-# Contact: host@example.org" in text_of(await world.say("!privacy"))


async def test_a_form_opened_in_time_counts_and_an_old_button_does_not(world):
    post = await world.post()
    await world.wait(hours=23, minutes=59)
    form, too_late = [await who.click(post, label="Type") for who in (world.alice, world.bob)]
    await world.restart(at=world.clock.now + timedelta(minutes=3))
    assert "✅" in text_of(answer_of(await world.alice.submit_modal(form, {"answer": ways()[0]})))
    assert list(await world.db.plays.solved_days(world.alice.id)) == [TODAY]
    assert "Unranked" in text_of(await world.submit(post, ways()[0], world.bob))
    assert "💡" in text_of(await world.press(post, "Hint", world.bob))
    await world.wait(minutes=13)
    assert "has ended" in text_of(answer_of(await world.bob.submit_modal(too_late, {"answer": ways()[0]})))


async def test_a_dm_follows_the_last_server_and_takes_no_other_date(world):
    await world.say("!setup 00:00 Pacific/Kiritimati", world.admin)
    await world.slash("daily", answer=ways(OTHER_HANDS[1])[0])
    await world.alice.send_dm("!daily")
    assert str(TODAY + timedelta(days=1)) in text_of(world.alice.user.dm_channel.last_message)
    for typed in "{}", "!daily {}", "!check {}":
        await world.alice.send_dm(typed.format(ways()[0]))
        await world.alice.send_dm(typed.format(ways(OTHER_HANDS[2])[0]))
    assert list(await world.db.plays.solved_days(world.alice.id)) == [TODAY + timedelta(days=1)]


async def test_the_board_ranks_by_days_then_ways_then_hints_and_shows_you(world):
    post = await world.post()
    players = [world.guild.add_member(world.env.create_user(f"player{n}")) for n in range(11)]
    await world.press(post, "Hint")
    for player in world.alice, *players:
        await world.submit(post, ways()[0], player)
    await world.submit(post, ways()[1], players[5])
    rows = text_of(await world.say("!top")).splitlines()[1:-1]
    assert rows[0].startswith("🥇 player5")
    assert rows[10:] == ["⋯", "`12` alice · **1** day · 🔎1 · 💡1"]
    await world.wait(days=7)
    empty = await world.say("!top")
    assert "Nobody yet" in text_of(empty)
    assert "player5" in text_of(await world.choose(empty, "top.choose:", "all"))


async def test_privacy(world):
    await world.slash("daily", answer=ways()[0])
    menu = await world.say("!privacy")
    await world.press(menu, "Hide me from boards")
    assert "Nobody yet" in text_of(await world.say("!top"))

    assert not (await world.say("!privacy export")).attachments
    export = await world.press(menu, "Export my data")
    assert export.ephemeral
    data = json.loads(await export.attachments[0].read())
    assert [(find["user_id"], find["day"]) for find in data["finds"]] == [(str(world.alice.id), str(TODAY))]

    await world.press(await world.press(menu, "Delete my data"), "Yes, delete everything")
    assert not any((await world.db.players.export(world.alice.id)).values())


@pytest.mark.parametrize("while_running", [True, False])
async def test_a_server_goes_with_the_bot_and_its_players_keep_their_solves(world, while_running):
    await world.submit(await world.post(), ways()[0])
    if while_running:
        await world.env.bot.get_guild(world.guild.id).leave()
        await world.env.settle()
    else:
        del world.env.backend.guilds[world.guild.id]
        await world.restart()
    data = await world.db.players.export(world.alice.id)
    assert (len(data["members"]), len(data["finds"])) == (0, 1)
    assert not await world.db.posts.due(START + timedelta(days=9))


async def test_another_applications_token_wipes_no_server(world):
    await world.db.servers.save(Server(12345))
    await world.db.connections.write(owner.update().values(application_id=1))
    await world.restart()
    assert await world.db.servers.ids() == [12345]


async def test_an_answer_sent_as_a_reply_to_the_post_is_taken_and_other_replies_are_not(world):
    post = await world.post()
    assert await world.say("nice one, 3 minutes", reply_to=post) is None
    assert "✅" in text_of(await world.say(ways()[0], reply_to=post))
    assert not any(ways()[0] in message.content for message in world.channel.history())


async def test_yesterdays_ways_store_nobody(world):
    await world.submit(await world.post(), ways()[0])
    await world.wait(days=1)
    assert "found by 1" in text_of(await world.press(world.channel.last_message, "Yesterday's ways", world.bob))
    assert not any((await world.db.players.export(world.bob.id)).values())
    assert "no record" in text_of(await world.say(f"!stats {world.bob.mention}"))


async def test_reading_a_dates_ways_does_not_forfeit_it_where_it_is_still_open(world):
    await world.say("!setup 00:00 Tokyo", world.admin)
    await world.wait(hours=4)
    await world.press(await world.say("!daily 2027-03-08", world.bob), "All ways", world.bob)
    guild, channel, _ = world.add_server("Elsewhere")
    await world.slash("daily", guild.add_member(world.bob.user), channel, answer=ways()[0])
    assert list(await world.db.plays.solved_days(world.bob.id)) == [TODAY]


@pytest.mark.parametrize("target", [10, 7])
@pytest.mark.parametrize("can_remove", [True, False])
async def test_the_channel_is_not_told_who_gave_up(world, target, can_remove):
    await world.press(await world.press(await world.say("!make10 2469"), "Give up"), "Show the answers")
    channel = world.channel if can_remove else world.channel_without("manage_messages")
    reply = await world.say(f"!daily {ways(target=target)[0]}", channel=channel)
    assert "seen the answers" not in text_of(reply)
    assert (channel.history(viewer=world.bob)[-2].author.bot) == can_remove
    verdict = await world.press(reply, "Show the verdict")
    assert (verdict.ephemeral, "seen the answers" in text_of(verdict)) == (True, True)


@pytest.mark.parametrize("leaving", quick_then_slow("hide", "delete"))
async def test_hiding_or_deleting_says_which_posts_keep_the_name(world, leaving):
    old = await world.post()
    await world.submit(old, ways()[0])
    for _ in range(2):
        await world.wait(days=1)
    recent = world.channel.last_message
    await world.submit(recent, ways(OTHER_HANDS[2])[0])
    await world.restart(at=world.clock.now + timedelta(days=7))
    assert ["alice" in text_of(world.now_of(post)) for post in (old, recent)] == [True, True]
    reply = await world.say(f"!privacy {leaving}")
    if leaving == "delete":
        reply = await world.press(reply, "Yes, delete everything")
    await world.wait(minutes=1)
    assert ["alice" in text_of(world.now_of(post)) for post in (old, recent)] == [True, False]
    assert "the last week's daily posts. Older posts keep it" in text_of(reply)


async def test_only_a_post_that_is_kept_up_to_date_names_anyone(world):
    await world.submit(post := await world.post(), ways()[0])
    for choice in "hide", "show":
        await world.say(f"!privacy {choice}")
    await world.wait(minutes=1)
    assert ["alice" in text_of(card) for card in (world.now_of(post), await world.say("!daily"))] == [True, False]
