"""Exactly one post a day."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.cooldown import Cooldown
from bot.days import DAY, Calendar, dates_near
from bot.gateway import sending
from bot.storage.posts import Post
from bot.ui.reply import Reply
from tests.bot.world import START, TODAY, answer_of, day_of, text_of, ways
from tests.marks import quick_then_slow

TOKYO, NEW_YORK = ZoneInfo("Asia/Tokyo"), ZoneInfo("America/New_York")


def at(zone, day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=zone).astimezone(UTC)


def days_posted(world, channel=None):
    return [day_of(message).day for message in world.posts(channel)]


async def test_restarts_and_outages(world):
    await world.say("!setup 09:00 Asia/Tokyo", world.admin)
    await world.wait(at(TOKYO, 9, 8, 59))
    assert days_posted(world) == []
    await world.wait(at(TOKYO, 9, 9))
    await world.restart(at(TOKYO, 9, 9, 1))
    assert days_posted(world) == [9]
    await world.wait(at(TOKYO, 10, 8, 55))
    await world.restart(at(TOKYO, 10, 9, 20))
    assert days_posted(world) == [9, 10]
    await world.restart(at(TOKYO, 13, 15))
    await world.wait(hours=1)
    assert days_posted(world) == [9, 10, 13]


@pytest.mark.parametrize(
    ("before", "after"),
    quick_then_slow(
        ("09:00 Tokyo", "09:00 New_York"),
        ("09:00 New_York", "09:00 Tokyo"),
        ("23:30 UTC-12", "00:00 Kiritimati"),
    ),
)
async def test_a_change_of_settings_neither_skips_nor_repeats(world, before, after):
    await world.say(f"!setup {before}", world.admin)
    for step in range(24):
        await world.wait(hours=5)
        if step == 8:
            await world.say(f"!setup {after}", world.admin)
    days = days_posted(world)
    assert len(days) >= 4
    assert days == list(range(days[0], days[-1] + 1))


async def test_a_first_setup_behind_utc_keeps_the_date_that_it_was_on(world):
    await world.wait(at(NEW_YORK, 8, 20))
    await world.say("!setup 21:00 America/New_York", world.admin)
    assert day_of(await world.say("!daily")).day == 9
    for day in 8, 9, 10:
        await world.wait(at(NEW_YORK, day, 21))
    assert days_posted(world) == [9, 10]


async def test_a_later_time_does_not_bring_yesterday_back(world):
    yesterday = await world.post()
    await world.wait(days=1, minutes=20)
    await world.say("!setup 23:30", world.admin)
    assert day_of(await world.say("!daily")) == TODAY + DAY
    assert "Unranked" in text_of(await world.submit(yesterday, ways()[0]))
    await world.say(f"!daily {ways()[0]}")
    assert not await world.db.plays.solved_days(world.alice.id)


async def test_a_clock_that_steps_back_reopens_nothing_and_locks_nobody_out(world):
    world.app.cooldown = Cooldown()
    await world.post()
    await world.wait(days=1, minutes=5)
    await world.say("!count 1234")
    await world.wait(minutes=-10)
    assert day_of(await world.say("!daily")) == TODAY + DAY
    await world.restart()
    assert day_of(await world.say("!daily")) == TODAY + DAY


@pytest.mark.parametrize("restarting", quick_then_slow(False, True))
async def test_posts_go_on_after_the_clock_leaps_a_month_and_is_put_right(world, restarting):
    await world.submit(await world.post(), ways()[0])
    right = world.clock.now + timedelta(minutes=10)
    await world.wait(days=30)
    await world.say("!puzzle")
    await (world.restart(right) if restarting else world.wait(right))
    assert "still open" not in text_of(await world.say("!puzzle"))
    for _ in range(2):
        await world.wait(days=1)
    assert days_posted(world) == [8, 7, 9, 10]
    assert "Best **1**" in text_of(await world.say("!stats"))


zones = st.sampled_from(
    ["Etc/GMT+12", "America/New_York", "UTC", "UTC+05:30", "Australia/Lord_Howe", "Pacific/Kiritimati"]
)
times = st.builds(time, st.integers(0, 23), st.sampled_from([0, 30, 59]))


@given(st.lists(st.tuples(zones, times, st.sampled_from([0, 1, 30, 300, 1500])), min_size=1, max_size=5))
def test_no_run_of_changes_repeats_skips_or_hurries_a_date(changes):
    now, calendar = START + 4 * DAY, Calendar()
    began = {calendar.today(now): calendar.start(calendar.today(now))}
    for zone, post_time, minutes in [*changes, (*changes[-1][:2], 6000)]:
        calendar, until = calendar.with_schedule(zone, post_time, now), now + timedelta(minutes=minutes)
        while True:
            today = calendar.today(now)
            assert today - max(began) in (timedelta(), DAY)
            assert today in dates_near(now)[:-1]
            began.setdefault(today, now)
            assert calendar.start(today) <= now < calendar.end(today)
            if now == until:
                break
            now = min(until, calendar.end(today))
    assert all(later - earlier >= timedelta(hours=6) for earlier, later in pairwise(began.values()))
    assert today == Calendar(zone, post_time).today(now)


def test_a_day_lasts_six_hours_however_soon_the_next_post_is_set():
    calendar = Calendar("UTC", time(12)).with_schedule("UTC", time(12, 2), START + timedelta(minutes=1))
    calendar = calendar.with_schedule("Pacific/Kiritimati", time(2, 3), START + timedelta(minutes=2))  # 12:03 in UTC.
    assert calendar.end(TODAY) == START + timedelta(hours=6)
    assert [calendar.today(START + timedelta(minutes=n)) for n in (3, 359, 360)] == [TODAY, TODAY, TODAY + DAY]


async def test_a_broken_channel_costs_no_requests_and_recovers(world, caplog):
    await world.say("!setup 13:00 UTC", world.admin)
    await world.env.bot.get_channel(world.channel.id).delete()
    requests = len(world.env.http_requests)
    await world.wait(hours=2)
    await world.wait(hours=2)
    assert len(world.env.http_requests) == requests
    assert caplog.text.count("its channel is gone") == 1
    channel = world.guild.create_text_channel("new")
    await world.say(f"!setup {channel.mention}", world.admin, channel)
    await world.wait(minutes=1)
    assert days_posted(world, channel) == [8]


async def test_running_setup_again_does_not_cancel_a_post_that_failed(world):
    await world.say("!setup 13:00 UTC", world.admin)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=400)
    await world.wait(hours=1)
    assert days_posted(world) == []
    await world.wait(minutes=2)
    await world.say("!setup #general", world.admin)
    await world.wait(minutes=1)
    assert days_posted(world) == [8]


async def test_a_reply_to_daily_is_not_taken_for_a_post_that_was_cut_short(world):
    await world.say("!setup 13:00 UTC", world.admin)
    await world.wait(hours=1, minutes=-1)
    await world.say("!daily", channel=world.channel)
    await world.slash("daily")
    day = day_of(world.channel.last_message)
    # SimCord's messages are dated by its own clock.
    await world.db.posts.claim(Post(world.guild.id, day, world.channel.id, world.env.now()), None)
    await world.wait(minutes=1)
    assert len([message for message in world.from_bot() if message.attachments]) == 3


async def test_a_server_whose_uploads_are_limited_gets_the_post_as_text(world):
    await world.say("!setup 13:00 UTC", world.admin)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=400001)
    await world.wait(hours=1)
    assert (day_of(world.channel.last_message), world.channel.last_message.attachments) == (TODAY, [])


async def set_up_a_ping(world):
    role = world.guild.create_role("puzzlers", mentionable=True)
    await world.say(f"!setup 13:00 UTC ping {role.mention}", world.admin)
    return role


async def test_a_ping_has_text_for_its_notification_and_keeps_its_highlight(world):
    role, before = await set_up_a_ping(world), len(world.env.http_requests)
    await world.wait(hours=1)
    (post,) = world.posts()
    assert post.flags.components_v2
    await world.submit(post, ways()[0])
    await world.wait(minutes=1)
    assert "1 solved" in text_of(world.now_of(post))
    requests = [request for request in world.env.http_requests[before:] if request.path.startswith("/channels")]
    assert requests[0].json["content"].startswith(f"{role.mention} Today's ticket is here.")
    assert [request.method for request in requests] == ["POST", "PATCH", "PATCH"]
    assert all(request.json["allowed_mentions"] == {"parse": [], "roles": [role.id]} for request in requests)


async def test_a_new_ping_role_is_shown_on_todays_post(world):
    old = await set_up_a_ping(world)
    await world.wait(hours=1)
    new = world.guild.create_role("solvers", mentionable=True)
    await world.say(f"!setup ping {new.mention}", world.admin)
    await world.wait(minutes=1)
    (post,) = world.posts()
    assert new.mention in text_of(post) and old.mention not in text_of(post)


async def test_a_ping_whose_edit_fails_can_be_played_and_becomes_the_card_later(world):
    await set_up_a_ping(world)
    world.env.inject_error("PATCH", f"/channels/{world.channel.id}/messages/*", status=400)
    await world.wait(hours=1)
    post = world.channel.last_message
    assert not post.flags.components_v2
    assert (await world.alice.click(post, label="Type")).modal
    await world.restart()
    await world.wait(minutes=1)
    assert [card.id for card in world.posts()] == [post.id]


async def test_a_send_that_hung_is_not_repeated_after_its_nonce_may_have_lapsed(monkeypatch):
    attempts = []

    async def hang(reply):
        attempts.append(reply)
        raise TimeoutError

    monkeypatch.setattr(sending, "time", SimpleNamespace(monotonic=lambda: 300 * len(attempts)))
    with pytest.raises(TimeoutError):
        await sending.try_with_retry(hang, Reply())
    assert len(attempts) == 1


@pytest.mark.slow
async def test_a_fortnight(world):
    """Alice plays in Tokyo, Bob in New York, and Carol in each by turns."""
    tokyo, tokyo_channel, tokyo_admin = world.add_server("Tokyo", preferred_locale="ja")
    carol = world.env.create_user("carol")
    alice, carol_in_tokyo = tokyo.add_member(world.alice.user), tokyo.add_member(carol)
    bob, carol_in_new_york = world.bob, world.guild.add_member(carol)
    await world.wait(at(NEW_YORK, 8, 10))
    await world.say("!setup 09:00 Asia/Tokyo", tokyo_admin, tokyo_channel)
    await world.say("!setup 09:00 America/New_York", world.admin)

    async def solution(day):
        return ways((await world.db.deals.get_hands(date(2027, 3, day)))[date(2027, 3, day)])[0]

    late_form = None
    for day in range(9, 23):
        if day == 17:  # Down from 08:00 on the 17th in Tokyo until 08:00 on the 18th.
            await world.stay_up(at(TOKYO, 17, 8))
            continue
        if day == 18:
            await world.restart(at(TOKYO, 18, 8, 58))
            await world.wait(at(TOKYO, 18, 9))
        else:
            await world.stay_up(at(TOKYO, day, 9))
        post = world.posts(tokyo_channel)[-1]
        assert "今日のテンパズル" in text_of(post)
        await world.submit(post, await solution(day), alice, "入力")
        if day % 2 and day != 13:
            await world.submit(post, await solution(day), carol_in_tokyo, "入力")

        await world.stay_up(at(NEW_YORK, day, 8, 58))
        assert day not in days_posted(world)
        if day == 12:
            late_form = await bob.click(world.posts()[-1], label="Type")
        await world.wait(at(NEW_YORK, day, 9))
        if day == 12:
            late = await bob.submit_modal(late_form, {"answer": await solution(11)})
            assert text_of(answer_of(late)).startswith("✅")
        if day in (10, 14, 20):
            await world.restart(at(NEW_YORK, day, 9, 1))
        if day != 11:
            await world.submit(world.posts()[-1], await solution(day), bob)
        if day % 2 == 0:
            await world.submit(world.posts()[-1], await solution(day), carol_in_new_york)

    assert days_posted(world, tokyo_channel) == days_posted(world) == list(range(9, 23))
    assert "連続 **13** 日" in text_of(await world.say("!stats", alice, tokyo_channel))
    assert "Streak **13**" in text_of(await world.say("!stats", bob))
    assert "Streak **8** · Best **8**" in text_of(await world.say("!stats", carol_in_new_york))
    board = text_of(await world.say("!top all", bob))
    assert board.index("bob") < board.index("carol")
    assert "alice" not in board
    assert TODAY not in await world.db.plays.solved_days(bob.id)
