"""The daily's squares, hints for other ways, sharing, and the winners of a week or a month."""

from datetime import UTC, datetime, timedelta

import pytest

import solver
from bot.games.daily.streaks import count_server_streak
from bot.storage.receipts import Event
from bot.workers.jobs.clues import clues_needed
from tests.bot.world import HAND, OTHER_HANDS, START, TODAY, buttons, puzzle_in, text_of, ways
from tests.marks import quick_then_slow


async def test_the_keypad_explains_its_squares_and_keeps_its_keys(world):
    keypad = await world.press(await world.post(), "Play")
    assert "⬜\xa05" in text_of(keypad) and "1 to 9 fills" in text_of(keypad)
    keys = list(buttons(keypad))
    keypad = await world.tap(keypad, "2-0+3-1")
    assert "🟩\xa05" in text_of(keypad) and "9 − 6 + 4 − 2 = 5" in text_of(keypad)
    keypad = await world.tap(keypad, "2-0*1+3")
    assert "You solved the daily" in text_of(keypad) and list(buttons(keypad)) == keys
    assert "(9 − 6) × 2 + 4" in text_of(await world.press(world.posts()[0], "Play"))


async def test_a_hint_for_another_way_does_not_describe_one_that_was_found(world):
    post = await world.post()
    for found in "(6-4)/2+9", "(9-6)*2+4":
        solved = await world.submit(post, found)
    assert "□ + 9 = 10 · Make 1 from 2 4 6. · □ ÷ 4 = 1" in text_of(await world.press(solved, "Hint"))


@pytest.mark.parametrize(("solution", "clues"), [("1*3*4-2", 1), ("(3-1)*4+2", 3)])
def test_a_hint_says_only_as_much_as_tells_the_way_apart(solution, clues):
    found = frozenset([solver.way_id(solver.read_answer("1+2+3+4").expression)])
    assert clues_needed((1, 2, 3, 4), solver.read_answer(solution).expression, found) == clues


async def test_share_posts_once_for_each_change_even_after_giving_up(world):
    post = await world.post()
    solved = await world.submit(post, ways()[0])
    assert [(await world.press(solved, "Share")).ephemeral for _ in range(2)] == [False, True]
    await world.submit(post, "9-6+4-2")
    warning = await world.press(await world.press(post, "Hint"), "Give up")
    assert not (await world.press(await world.press(warning, "Show the answers"), "Share")).ephemeral


async def test_giving_up_ticks_the_targets_that_were_made(world):
    post = await world.post()
    await world.submit(post, "9-6+4-2")
    warning = await world.press(await world.press(post, "Hint"), "Give up")
    lines = text_of(await world.press(warning, "Show the answers")).splitlines()
    assert ["= 5" in line for line in lines if "✅" in line] == [True]


async def test_a_server_earns_no_save_from_a_week_of_solves(app):
    for days_ago in 8, 7, 6, 5, 4, 3, 2, 0:
        event = Event(7, 1, START, 100 - days_ago, "alice")
        await app.db.plays.add_find(event, TODAY - timedelta(days=days_ago), "way", 9)
    assert [await count_server_streak(app, 1, day) for day in (TODAY - timedelta(days=2), TODAY)] == [7, 1]


async def test_an_old_score_is_shared_with_the_streak_of_its_own_date(world):
    solved = await world.slash("daily", answer=ways()[0])
    await world.stay_up(START + timedelta(days=1))
    await world.slash("daily", answer=ways(OTHER_HANDS[1])[0])
    assert "2027-03-08 · No hints · 🔥 Streak 1" in text_of(await world.press(solved, "Share"))


async def test_a_date_that_is_still_open_at_home_is_not_missed(world):
    tokyo, channel, admin = world.add_server("Tokyo")
    visitor = tokyo.add_member(world.alice.user)
    await world.say("!setup 00:00 Tokyo", admin, channel)
    await world.slash("daily", answer=ways()[0])
    await world.stay_up(START + timedelta(days=1, hours=6))  # The 10th has begun in Tokyo, and the 9th is open at home.
    assert "🔥2" in text_of(await world.slash("daily", visitor, channel, answer=ways(OTHER_HANDS[2])[0]))


async def test_stats_count_the_hints_of_a_day_that_was_given_up(world):
    warning = await world.press(await world.press(await world.post(), "Hint"), "Give up")
    await world.press(warning, "Show the answers")
    assert "Hints **1**" in text_of(await world.say("!stats"))


@pytest.mark.parametrize(
    ("last_day", "period"),
    quick_then_slow((datetime(2027, 3, 14, 1, tzinfo=UTC), "week"), (datetime(2027, 3, 31, 1, tzinfo=UTC), "month")),
)
async def test_a_week_and_a_month_close_with_their_winners(world, last_day, period):
    carol = world.guild.add_member(world.env.create_user("carol"))
    await world.say("!setup 00:00 UTC", world.admin)
    for days_left, players in (1, [world.bob, carol]), (0, [world.bob, world.alice]):
        await world.stay_up(last_day - timedelta(days=days_left))
        for player in players:
            await world.slash("daily", player, answer=str(solver.solve(puzzle_in(world.posts()[-1])[0])))
    await world.say("!privacy hide", carol)
    await world.restart()
    await world.stay_up(last_day + timedelta(days=1))
    assert f"Last {period}'s winners\n🥇 bob · **2** days · 🔎2 · 💡0\n🥈 alice · **1** day · 🔎1 · 💡0\n-#" in text_of(
        world.posts()[-1]
    )
    assert "🥇 bob · **2** days" in text_of(await world.say(f"!top last {period}"))
    await world.stay_up(last_day + timedelta(days=2))
    assert "winners" not in text_of(world.posts()[-1])


async def test_a_japanese_date_has_its_year(world):
    assert "2030年3月5日" in text_of(await world.say("！過去問 2030-03-05"))


async def test_a_changed_setting_is_said_to_be_saved(world):
    assert text_of(await world.say("!setup rules powers", world.admin)).startswith("✅ Saved.")
    assert "Saved" not in text_of(await world.say("!setup", world.admin))


async def test_a_share_that_discord_lost_can_be_sent_again(world):
    solved = await world.slash("daily", answer=ways()[0])
    world.env.inject_error("POST", "/interactions/*", status=400)
    await world.alice.click(solved, label="Share")
    assert "alice solved" in text_of(await world.press(solved, "Share"))
    assert "already shared" in text_of(await world.press(solved, "Share"))


async def test_the_channel_cannot_tell_who_gave_up(world):
    await world.db.plays.give_up(Event(world.bob.id, world.guild.id, START), START.date())
    for answer in ways()[0], str(solver.solve(HAND, 5)):
        replies = [(who, await world.say(f"!daily {answer}", who)) for who in (world.alice, world.bob)]
        assert len({(text_of(reply).replace(who.mention, ""), *buttons(reply)) for who, reply in replies}) == 1
        await world.db.players.erase(world.alice.id)


async def test_a_hidden_player_sees_their_own_row_in_a_dm(world):
    await world.slash("daily", answer=ways()[0])
    await world.say("!privacy hide")
    await world.alice.send_dm("top all")
    assert "**1** day" in text_of(world.alice.user.dm_channel.last_message)
