from datetime import UTC, datetime, time

import pytest

from bot.storage.servers import Server
from tests.bot.world import answer_of, text_of


@pytest.mark.parametrize(
    ("typed", "at", "zone"),
    [
        ("#general 09:00 Asia/Tokyo ja", time(9), "Asia/Tokyo"),
        ("９：３０　ａｓｉａ／ｔｏｋｙｏ", time(9, 30), "Asia/Tokyo"),
        ("午後9時30分 日本", time(21, 30), "Asia/Tokyo"),
        ("at 7 pm new york", time(19), "America/New_York"),
        ("12am, EST", time(0), "America/New_York"),
        ("00:00 UTC+9", time(0), "Etc/GMT-9"),
        ("0730 UTC-05:00", time(7, 30), "Etc/GMT+5"),
        ("毎日 朝9時半に JST", time(9, 30), "Asia/Tokyo"),
        ("#general, **09:00**, (Asia/Tokyo).", time(9), "Asia/Tokyo"),
        ("noon Eastern Time", time(12), "America/New_York"),
        ("9 America/Chicago", time(9), "America/Chicago"),
        ("21:00JST", time(21), "Asia/Tokyo"),
        ("on utc", time(9), "UTC"),
        ("general 09:00 UTC", time(9), "UTC"),
        ("毎朝9時 UTC+5:30", time(9), "UTC+05:30"),
        ("London", time(9), "Europe/London"),
    ],
)
async def test_as_people_type_it(world, typed, at, zone):
    await world.say(f"!setup {typed}", world.admin)
    server = await world.db.servers.fetch(world.guild.id)
    assert (server.channel_id, server.calendar.post_time, server.calendar.zone) == (world.channel.id, at, zone)


async def test_it_says_when_the_next_post_comes_and_can_be_turned_off(world):
    reply = await world.slash("setup", world.admin, time="09:00", timezone="Asia/Tokyo")
    assert f"<t:{int(datetime(2027, 3, 9, tzinfo=UTC).timestamp())}:f>" in text_of(reply)
    await world.say("!setup off", world.admin)
    await world.wait(days=2)
    assert "off" in text_of(world.channel.last_message)


async def test_bad_input_changes_nothing(world):
    for who, typed, cause in [
        (world.alice, "09:00 ja", "Manage Server"),
        (world.admin, "25:00 ja", "`25:00` is not a time"),
        (world.admin, "Tokio", "time zone `tokio`"),
        (world.admin, "09:00 10:00", "only once"),
        (world.admin, "#nowhere ja", "can't find that text channel"),
        (world.admin, f"{world.channel_without('send_messages').mention} ja", "Send Messages"),
        (world.admin, f"{world.add_server('Other')[1].mention} ja", "can't find that text channel"),
    ]:
        reply = await world.say(f"!setup {typed}", who)
        assert text_of(reply).startswith("⚠")
        assert cause in text_of(reply)
        assert await world.db.servers.fetch(world.guild.id) == Server(world.guild.id)


async def test_a_name_that_fits_several_zones_offers_them(world):
    question = await world.say("!setup 07:30 IST", world.admin)
    assert await world.db.servers.fetch(world.guild.id) == Server(world.guild.id)
    assert "Manage Server" in text_of(await world.choose(question, "zone", "Asia/Kolkata"))
    await world.choose(question, "zone", "Asia/Kolkata", world.admin)
    calendar = (await world.db.servers.fetch(world.guild.id)).calendar
    assert (calendar.zone, calendar.post_time) == ("Asia/Kolkata", time(7, 30))


async def test_other_settings_are_not_lost_while_a_zone_is_chosen(world):
    question = await world.say("!setup 07:30 IST prefix ? rules powers", world.admin)
    await world.choose(question, "zone", "Asia/Kolkata", world.admin)
    server = await world.db.servers.fetch(world.guild.id)
    assert (server.calendar.zone, server.prefix, str(server.rules)) == ("Asia/Kolkata", "?", "powers")


async def test_every_slash_option_counts_beside_off(world):
    await world.slash("setup", world.admin, off=True, language="ja", time="7pm", timezone="UTC")
    server = await world.db.servers.fetch(world.guild.id)
    assert (server.next_post_at, server.language, server.calendar.post_time) == (None, "ja", time(19))
    await world.slash("setup", world.admin, off=False)
    assert (await world.db.servers.fetch(world.guild.id)).next_post_at


async def test_time_zones_are_suggested(world):
    choices = await world.admin.autocomplete(world.channel, "setup", "timezone", "new y")
    assert choices[0]["value"] == "America/New_York"
    assert len(await world.admin.autocomplete(world.channel, "setup", "timezone", "")) == 25


async def test_a_role_that_is_allowed_the_slash_command_still_needs_manage_server(world):
    (command,) = (command for command in await world.env.bot.tree.fetch_commands() if command.name == "setup")
    world.guild.set_command_permissions(command, {world.alice: True})
    assert "Manage Server" in text_of(await world.slash("setup", time="09:00"))
    assert await world.db.servers.fetch(world.guild.id) == Server(world.guild.id)


async def test_posts_come_back_on_where_they_were(world):
    await world.say("!setup 13:00 UTC", world.admin)
    await world.say("!setup off", world.admin)
    reply = await world.say("!setup on", world.admin, world.guild.create_text_channel("elsewhere"))
    assert world.channel.mention in text_of(reply)


async def test_a_setting_may_be_named_and_a_full_width_sign_sets_no_language(world):
    for typed in "9am ＵＴＣ", "channel #general", "status":
        assert "📅" in text_of(await world.say(f"!setup {typed}", world.admin))
    assert not (await world.db.servers.fetch(world.guild.id)).language
    for typed, said in (
        ("言語 英語", "Saved"),
        ("タイムゾーン 東京", "Tokyo"),
        ("disable", "is off"),
        ("help", "prefix"),
    ):
        assert said in text_of(await world.say(f"!setup {typed}", world.admin))


async def test_a_thread_that_the_bot_has_not_joined_gets_an_answer(world):
    thread = await world.thread(world.channel)
    world.env.bot.get_guild(world.guild.id)._threads.clear()
    options = {"channel": thread, "timezone": "UTC"}
    assert "can't find that" in text_of(answer_of(await world.admin.slash(world.channel, "setup", **options)))


async def test_a_place_or_a_time_that_cannot_be_read_changes_nothing(world):
    before = await world.db.servers.fetch(world.guild.id)
    form = await world.choose(await world.say("!setup", world.admin), "zone", "other", world.admin)
    by_form = answer_of(await world.admin.submit_modal(form, {"zone": "Atlantis"}))
    by_option = await world.slash("setup", world.admin, time="teatime", timezone="Tokyo")
    assert ("Atlantis" in text_of(by_form), "teatime" in text_of(by_option)) == (True, True)
    assert await world.db.servers.fetch(world.guild.id) == before
