"""Sixty simulated days of reminders and winners, with two processes, beside books that the test keeps for itself."""

import asyncio
from collections import Counter, defaultdict
from datetime import time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.commands import setup
from bot.core import caller
from bot.core.app import App
from bot.days import DAY, Calendar
from bot.games.daily import play, reminding
from bot.gateway.rendering import render_text
from bot.storage.database import open_database
from bot.storage.receipts import Event
from tests.bot.replies import Channel, keys, refusal, said
from tests.bot.world import START, TODAY, Clock

GUILD, PLAYERS = 1, range(11, 25)
ADMIN = caller.Caller(2, 5, GUILD, manages_server=True, find_channel=lambda _: caller.Channel(5, ()))


async def set_up(app, typed):
    await setup.save.run(app, ADMIN, typed)


async def poll(*apps, channel):
    chores = [chore for app in apps for chore in await play.GAME.posts_due(app)]
    await asyncio.gather(*(chore.run(channel) for chore in chores))


def medals(scores):
    ranks = {player: 1 + sum(other > score for other in scores.values()) for player, score in scores.items()}
    return sorted((rank, player) for player, rank in ranks.items() if rank <= 3)


def winners_in(post):
    rows = said(post, "top-daily-row")
    return [(1 + "🥇🥈🥉".index(rank), player.id) for rank, player, *_ in rows]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_announcements_equal_the_board_and_reminders_go_once_to_those_who_need_one(database_url, workers, seed):
    random, clock, channel = Random(seed), Clock(), Channel()
    channel.leavers = set()
    solved, done, hidden, asked = defaultdict(set), defaultdict(set), set(), set()
    ignored, reminded, announced = Counter(), Counter(), []

    def board(first, last):
        days = Counter(player for day, players in solved.items() if first <= day <= last for player in players)
        return medals({player: count for player, count in days.items() if player not in hidden | channel.leavers})

    async def act(app, day):
        player = random.choice([one for one in PLAYERS if one not in channel.leavers])
        event, roll = Event(player, GUILD, clock.now, name=f"player{player}"), random.random()
        if roll < 0.7 and player not in done[day]:
            await app.db.plays.add_find(event, day, "way", 9) if roll < 0.6 else await app.db.plays.give_up(event, day)
            solved[day] |= {player} if roll < 0.6 else set()
            done[day].add(player)
            ignored[player] = 0
        elif 0.7 < roll < 0.97 and player not in hidden | asked:
            await app.db.reminders.turn_off(player)
            assert await app.db.reminders.toggle(event)
            asked.add(player)
            ignored[player] = 0
        elif 0.97 < roll < 0.98:
            await app.db.players.set_hidden(player, True)
            hidden.add(player)
            asked.discard(player)
        elif 0.98 < roll < 0.985:
            channel.leavers.add(player)

    for _ in range(12):  # Both processes restart every five days.
        async with open_database(database_url) as one, open_database(database_url) as other:
            apps = [App(db, workers, clock, random) for db in (one, other)]
            zone = random.choice(["Asia/Tokyo", "America/New_York", "Europe/London"])
            await set_up(apps[0], f"on {random.choice(['09:00', '21:00'])} {zone}")
            await other.refresh()
            for _ in range(60):
                clock.now += timedelta(hours=2)
                day, before = await apps[0].today(ADMIN), len(channel.sent)
                await poll(*apps, channel=channel)
                for message in channel.sent[before:]:
                    for person in message.pings:
                        assert person.id in asked - done[day] - hidden
                        assert clock.now.astimezone(ZoneInfo(zone)).hour in (12, 13, 20, 21)
                        reminded[person.id, day] += 1
                        ignored[person.id] += 1
                    if day.weekday() == 0 and not message.pings and day.day != 1:
                        assert winners_in(message) == board(day - 7 * DAY, day - DAY)[:10]
                        announced.append(len(winners_in(message)))
                assert max(ignored.values(), default=0) <= 3
                await act(apps[0], day)
    assert set(reminded.values()) == {1} and len(reminded) > 50
    assert len(announced) >= 7 and max(announced) > 3


@pytest.mark.parametrize(
    ("posted", "reminded"), [(9, (8, 20)), (16, (8, 20)), (17, (9, 12)), (23, (9, 12)), (0, (8, 20))]
)
def test_the_reminder_comes_at_eight_or_at_noon_if_the_post_is_near_eight(posted, reminded):
    calendar = Calendar("Asia/Tokyo", time(posted))
    local = calendar.reminder_after(calendar.start(TODAY)).astimezone(ZoneInfo("Asia/Tokyo"))
    assert (local.day, local.hour) == reminded


@pytest.mark.parametrize(("posted", "hours_to_reminder"), [(13, 7), (18, 18), (21, 15), (23, 13)])
async def test_a_new_servers_first_post_has_its_reminder(app, posted, hours_to_reminder):
    channel, times = Channel(), []
    app.now.now = START.replace(hour=8)
    await set_up(app, f"on {posted}:00 UTC")
    await app.db.reminders.toggle(Event(7, GUILD, app.now()))
    while len(times) < 2:
        app.now.now += timedelta(hours=1)
        await poll(app, channel=channel)
        times += [app.now()] * (len(channel.sent) - len(times))
    assert (bool(channel.sent[1].pings), times[1] - times[0]) == (True, timedelta(hours=hours_to_reminder))


async def test_two_hundred_reminders_take_three_messages_and_stop_after_three_days(app):
    channel, first = Channel(), 9 * 10**18
    await set_up(app, "on 13:00 UTC")
    for player in range(first, first + 200):
        await app.db.reminders.toggle(Event(player, GUILD, START))
    for hours in range(0, 24 * 5, 4):
        app.now.now = START + timedelta(hours=hours)
        await poll(app, channel=channel)
    reminders = [message for message in channel.sent if message.pings]
    assert [len(message.pings) for message in reminders] == [84, 84, 32] * 3
    assert all(len(render_text(reminders[0].lines, language)) <= 2000 for language in ("en", "ja"))


async def test_a_reminder_that_stopped_counts_afresh_when_it_is_turned_on_again(app):
    channel = Channel()
    await set_up(app, "on 13:00 UTC")
    for _ in range(2):
        assert await app.db.reminders.toggle(Event(7, GUILD, app.now()))
        for _ in range(6 * 5):
            app.now.now += timedelta(hours=4)
            await poll(app, channel=channel)
    assert sum(bool(message.pings) for message in channel.sent) == 6


async def test_a_reminder_needs_the_daily_post_and_a_player_who_may_be_named(app):
    player = caller.Caller(7, 5, GUILD)
    assert await refusal(reminding.toggle.run(app, player)) == "remind-needs-posts"
    await set_up(app, "on 13:00 UTC")
    await app.db.players.set_hidden(7, True)
    assert await refusal(reminding.toggle.run(app, player)) == "remind-hidden"


@pytest.mark.parametrize(
    ("minutes_late", "setting", "is_sent"), [(179, "on", True), (180, "on", False), (0, "off", False)]
)
async def test_a_reminder_is_dropped_if_it_is_hours_late_or_the_posts_have_stopped(app, minutes_late, setting, is_sent):
    channel = Channel()
    await set_up(app, "on 13:00 UTC")
    await app.db.reminders.toggle(Event(7, GUILD, START))
    app.now.now = START.replace(hour=13)
    await poll(app, channel=channel)
    await set_up(app, setting)
    app.now.now = START.replace(hour=20) + timedelta(minutes=minutes_late)
    await poll(app, channel=channel)
    assert (any(message.pings for message in channel.sent), await app.db.reminders.due(app.now())) == (is_sent, [])


async def test_winners_wait_a_while_for_discord_to_say_who_has_left(app):
    channel = Channel()
    channel.look_up_names = lambda user_ids: asyncio.sleep(0)
    await app.db.plays.add_find(Event(11, GUILD, START), TODAY - DAY, "way", 9)
    await set_up(app, "on 13:00 UTC")
    for posts in 0, 1:
        app.now.now += timedelta(hours=1)
        await poll(app, channel=channel)
        assert len(channel.sent) == posts


async def test_one_press_that_two_processes_get_turns_a_reminder_on(app):
    await set_up(app, "on 13:00 UTC")
    presses = [caller.Caller(7, 5, GUILD, event_id=event_id) for event_id in (100, 100, 101)]
    assert [keys(await reminding.toggle.run(app, one)) for one in presses] == [["remind-on"]] * 2 + [["remind-off"]]


async def test_only_hiding_or_deleting_changes_an_announcement(app):
    channel = Channel()
    channel.leavers = {11}
    for player in PLAYERS:
        await app.db.plays.add_find(Event(player, GUILD, START), TODAY - DAY, "way", 9)
    await set_up(app, "on 13:00 UTC")
    app.now.now += timedelta(hours=1)
    await poll(app, channel=channel)
    assert winners_in(channel.sent[0]) == [(1, player) for player in range(12, 22)]
    assert said(channel.sent[0], "match-others") == [(3,)]

    for way in "way", "another":
        await app.db.plays.add_find(Event(99, GUILD, START), TODAY - DAY, way, 9)
    await app.db.players.rename(GUILD, {12: None})
    await app.db.players.set_hidden(13, True)
    await app.db.players.erase(14)
    for chore in await play.GAME.edits_due(app):
        await chore.run(channel)
    assert winners_in(channel.edited[-1]) == [(1, player) for player in (12, *range(15, 24))]
