"""From the bot's joining a server to a daily habit, by taps alone."""

from datetime import UTC, datetime, time

import discord
import pytest

from bot.storage.servers import Server
from tests.bot.world import answer_of, buttons, text_of, ways

TOKYO_9AM = datetime(2027, 3, 9, tzinfo=UTC)


async def join(world):
    await world.env.bot.on_guild_join(world.env.bot.get_guild(world.guild.id))
    await world.env.settle()


async def test_taps_lead_from_the_welcome_to_a_daily_a_reminder_a_share_and_training(world):
    await join(world)
    await join(world)
    (welcome,) = world.from_bot()
    panel = await world.choose(await world.press(welcome, "Set up", world.admin), "zone", "Asia/Tokyo", world.admin)
    assert not (await world.db.servers.fetch(world.guild.id)).next_post_at
    assert "**09:00** `Asia/Tokyo`" in text_of(await world.press(panel, "Post it every day", world.admin))

    await world.stay_up(TOKYO_9AM)
    (post,) = world.posts()
    for who in world.alice, world.bob:
        assert "**20:00** `Asia/Tokyo`" in text_of(await world.press(post, "Remind me", who))
    keypad = await world.tap_in(post, ways((8, 2, 4, 6))[0])
    assert "alice solved" in text_of(await world.press(keypad, "Share"))
    assert "Rating 1300" in text_of(await world.press(keypad, "Train"))

    await world.stay_up(TOKYO_9AM.replace(hour=11))
    reminder = world.channel.last_message
    assert [user.id for user in reminder.mentions] == [world.bob.id]
    assert "will not remind" in text_of(await world.press(reminder, "Stop reminding me", world.bob))


async def test_the_welcome_goes_where_both_the_bot_and_everyone_may_write(world):
    guild, closed = world.env.create_guild("算数部"), discord.PermissionOverwrite(send_messages=False)
    guild.create_text_channel(
        "news",
        overwrites={guild.default_role: closed, world.env.bot.user: discord.PermissionOverwrite(send_messages=True)},
    )
    guild.create_text_channel("no-bots", overwrites={world.env.bot.user: closed})
    chat = guild.create_text_channel("chat")
    await world.env.settle()
    await world.env.bot.on_guild_join(world.env.bot.get_guild(guild.id))
    assert list(buttons(chat.last_message)) == ["今日の問題", "設定"]


async def test_every_tap_needs_manage_server(world):
    panel = await world.say("!setup", world.admin)
    role = world.guild.create_role("puzzlers")
    choices = {"channel": world.channel, "hour": "07:00", "zone": "other", "language": "ja", "role": role}
    replies = [await world.choose(panel, f"pick:{menu}", value) for menu, value in choices.items()]
    replies.append(await world.press(panel, "Post it every day"))
    assert all("Manage Server" in text_of(reply) for reply in replies)
    assert await world.db.servers.fetch(world.guild.id) == Server(world.guild.id)


async def test_two_open_panels_do_not_undo_each_other(world):
    one, other = [await world.slash("setup", world.admin) for _ in range(2)]
    games, role = world.guild.create_text_channel("games"), world.guild.create_role("puzzlers", mentionable=True)
    form = await world.choose(one, "pick:zone", "other", world.admin)
    assert "Saved" in text_of(answer_of(await world.admin.submit_modal(form, {"zone": "Lisbon"})))
    for panel, menu, value in (other, "hour", "07:00"), (one, "channel", games), (other, "role", role):
        await world.choose(panel, f"pick:{menu}", value, world.admin)
    server = await world.db.servers.fetch(world.guild.id)
    assert (server.calendar.zone, server.calendar.post_time) == ("Europe/Lisbon", time(7))
    assert (server.channel_id, server.ping_role_id) == (games.id, role.id)


@pytest.mark.parametrize(("typed", "at"), [("9am", time(9)), ("夜9時半に #general で", time(21, 30)), ("on", time(9))])
async def test_a_time_is_never_taken_as_utc(world, typed, at):
    question = await world.say(f"!setup {typed}", world.admin)
    assert await world.db.servers.fetch(world.guild.id) == Server(world.guild.id)
    await world.choose(question, "zone", "Asia/Tokyo", world.admin)
    server = await world.db.servers.fetch(world.guild.id)
    assert (server.calendar.zone, server.calendar.post_time, bool(server.next_post_at)) == ("Asia/Tokyo", at, True)
    for hour in 7, 8:
        await world.say(f"!setup {hour}am", world.admin)
        await world.restart()
        assert (await world.db.servers.fetch(world.guild.id)).calendar.post_time == time(hour)


async def test_the_panel_says_what_a_missing_permission_costs_and_where_to_grant_it(world):
    panel = text_of(await world.say("!setup", world.admin, world.channel_without("manage_messages")))
    assert "Without Manage Messages, I can't remove answers" in panel
    assert f"&guild_id={world.guild.id}" in panel


async def test_a_kind_of_deal_is_not_saved_as_the_rules(world):
    assert "kind of deal" in text_of(await world.say("!setup rules krypto", world.admin))


async def test_each_setting_outlasts_a_change_of_any_other(world):
    role = world.guild.create_role("puzzlers")
    changes = ["07:30 Tokyo", "en", f"ping {role.mention}", "rules powers", "only #general", "prefix ?"]
    for change in changes:
        await world.say(f"{world.env.bot.user.mention} setup {change}", world.admin)
    before = await world.db.servers.fetch(world.guild.id)
    for change in "off", "on", "07:30", "#general", *changes:
        await world.say(f"?setup {change}", world.admin)
    assert await world.db.servers.fetch(world.guild.id) == before
    assert (before.prefix, before.ping_role_id, str(before.rules), before.has_zone) == ("?", role.id, "powers", True)


async def test_only_a_change_that_is_made_in_japanese_sets_the_language(world):
    for typed, language in ("！設定", None), ("！設定 ルール 累乗あり", "ja"):
        await world.say(typed, world.admin)
        assert (await world.db.servers.fetch(world.guild.id)).language == language
