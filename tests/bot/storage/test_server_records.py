"""What is stored about servers, their posts, and the bot's own time."""

from dataclasses import replace
from datetime import time, timedelta

from sqlalchemy import select

from bot.days import DAY, Calendar
from bot.storage.posts import DuePost, Post
from bot.storage.receipts import Event
from bot.storage.servers import Server, Servers
from bot.storage.tables import heartbeats
from bot.storage.timeline import Timeline
from solver import Puzzle
from tests.bot.replies import at
from tests.bot.storage.test_player_records import YESTERDAY, post_in, take_stale
from tests.bot.table import open_round
from tests.bot.world import HAND, START, TODAY

HOUR, SECOND = timedelta(hours=1), timedelta(seconds=1)


async def test_only_a_setting_that_a_post_shows_marks_it_for_an_edit(app):
    db, server, both = app.db, Server(1), {(1, YESTERDAY), (1, TODAY)}
    await post_in(db, 1, 2, days=(YESTERDAY, TODAY))
    for change, stale in [
        ({"language": "ja"}, both),
        ({"ping_role_id": 9}, both),
        ({"calendar": Calendar().with_schedule("UTC", time(9), START)}, {(1, TODAY)}),
        ({"prefix": "?"}, set()),
    ]:
        await db.servers.save(server := replace(server, **change))
        assert (await take_stale(db), db.servers.get(1)) == (stale, server)
    ends = [(await db.posts.get(*post)).ends_at for post in [(1, TODAY), (1, YESTERDAY), (2, TODAY)]]
    assert ends == [START + 21 * HOUR, None, None]


async def test_a_server_is_forgotten_with_its_rounds_and_no_other_is(app):
    db, elsewhere = app.db, Servers(app.db.connections)
    for guild_id in 1, 2:
        await db.servers.save(Server(guild_id, "ja"))
        await db.matches.start(open_round(guild_id, guild_id, Puzzle(HAND)), Event(7, guild_id, START))
    await elsewhere.load()
    await db.servers.forget(1)
    assert (await db.servers.ids(), db.servers.get(1), db.servers.get(2)) == ([2], Server(1), Server(2, "ja"))
    assert [bool(await db.matches.fetch(channel_id)) for channel_id in (1, 2)] == [False, True]
    assert [elsewhere.get(1), await elsewhere.fetch(1), elsewhere.get(1)] == [Server(1, "ja"), Server(1), Server(1)]
    await db.servers.save(Server(2, "en"))
    assert await elsewhere.fetch(2) == elsewhere.get(2) == Server(2, "en")


async def test_a_claim_is_taken_over_or_dropped_only_until_its_post_is_sent(app):
    posts, claims = app.db.posts, [Post(1, TODAY, 5, START), Post(1, YESTERDAY, 5, START), Post(2, TODAY, 5, START)]
    for claim in claims:
        await app.db.servers.save(Server(claim.guild_id, None, 5, START))
        await posts.claim(claim, None)
    await posts.mark_stale(1, since=TODAY)
    assert (await posts.due(at(-1)), await posts.stale()) == ([], [])
    taken = Post(1, TODAY, 6, at(60))
    assert await posts.claim(taken, claims[0])
    sent = taken._replace(message_id=99, changes=1)
    await posts.record_sent(DuePost(1, 5, START), sent, at(100))
    await posts.record_sent(DuePost(1, 5, START), taken, at(200))  # The schedule has changed since this was due.
    assert set(await posts.due(at(100))) == {DuePost(1, 5, at(100)), DuePost(2, 5, START)}
    assert not await posts.claim(taken._replace(claimed_at=at(120)), taken)
    await posts.release(taken)
    assert [await posts.get(*claim[:2]) for claim in claims] == [sent, *claims[1:]]
    await posts.release(claims[1])
    assert [await posts.get(*claim[:2]) for claim in claims] == [sent, None, claims[2]]


async def test_old_and_deleted_posts_are_forgotten_and_the_rest_are_kept_up_to_date(app):
    posts, days = app.db.posts, [TODAY - DAY * ago for ago in (3, 2, 1, 0)]
    await post_in(app.db, 1, days=days)
    await post_in(app.db, 2)
    assert [await posts.last_day_before(guild_id, TODAY) for guild_id in (1, 2)] == [YESTERDAY, None]
    await posts.forget_before(YESTERDAY)
    assert [(post := await posts.get(1, day)) and (post.message_id,) for day in days] == [None, (None,), (99,), (99,)]
    for guild_id in 1, 2:
        await posts.mark_stale(guild_id)
    await posts.forget_message(await posts.get(1, TODAY))
    await posts.record_edit(await posts.get(2, TODAY))
    assert await take_stale(app.db) == {(1, YESTERDAY)}
    assert not await posts.claim(Post(1, TODAY, 5, START), None)


async def test_an_outage_is_a_gap_of_over_five_minutes_in_a_shard_that_exists(app):
    uptime = app.db.uptime
    for connected, shards, seconds in [
        ([0, 1, 2], 3, 0),
        ([0], 2, 300),
        ([0], 2, 601),
        ([0], 2, 800),
        ([0, 2], 3, 1000),
        ([0], 3, 1400),
    ]:
        await uptime.record_heartbeat(connected, shards, at(seconds))
    assert uptime.outages == [(at(300), at(601)), (at(1000), at(1400))]
    await uptime.record_heartbeat([1], 3, at(1500))
    assert uptime.outages == [(at(0), at(1500))]
    await uptime.record_heartbeat([0], 3, at(1800))
    await uptime.record_heartbeat([0], 3, at(2200))
    assert uptime.outages == [(at(0), at(2200))]


async def test_a_leap_of_over_two_days_is_undone_if_the_clock_returns_to_within_an_hour_of_it(app):
    timeline, leapt = app.db.timeline, START + 3 * DAY
    for now in START - DAY, START, leapt, leapt - 2 * DAY, START - HOUR - SECOND:
        assert not await timeline.save(now)
    restarted = Timeline(app.db.connections)
    await restarted.load()
    assert restarted.latest_time(START) == leapt
    assert await timeline.save(START - HOUR)
    assert timeline.latest_time(START) == START + DAY
    await timeline.save(START + 30 * DAY)
    assert await timeline.save(leapt) and timeline.latest_time(START) == leapt
    timeline.latest_time(leapt + HOUR)
    await timeline.load()
    assert timeline.latest_time(START) == leapt + HOUR


async def test_undoing_a_leap_takes_back_only_what_was_dated_in_it(app):
    db, leapt, resumed = app.db, START + 30 * DAY, START + DAY
    untouched = Server(2, None, 5, resumed - HOUR, Calendar("UTC", time(9), START, TODAY))
    await db.servers.save(Server(1, None, 5, leapt + DAY, Calendar("UTC", time(9), leapt, leapt.date())))
    await db.servers.save(untouched)
    posts = [Post(1, now.date(), 5, now, 99, now + 12 * HOUR) for now in (START - DAY, START, leapt)]
    await db.uptime.record_heartbeat([0, 1], 2, START - DAY)
    for post in posts:
        await db.posts.claim(post, None)
        await db.uptime.record_heartbeat([0], 2, post.claimed_at)
        await db.timeline.save(post.claimed_at)

    app.now.now = at(600)
    await app.save_time()
    assert (app.steady_now(), db.uptime.outages) == (resumed, [(START - DAY, START)])
    ended = posts[1]._replace(ends_at=at(600))
    assert [await db.posts.get(1, post.day) for post in posts] == [posts[0], ended, None]
    assert await db.posts.stale() == [ended]
    assert dict(await db.connections.read(select(heartbeats))) == {0: at(600), 1: START - DAY}
    assert db.servers.get(1) == Server(
        1, None, 5, resumed, Calendar("UTC", time(9), resumed + 6 * HOUR, TODAY + 2 * DAY)
    )
    assert db.servers.get(2) == untouched
