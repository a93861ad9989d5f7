import re
from datetime import timedelta
from random import Random

import pytest

import solver
from bot.cli.terminal import Terminal
from bot.storage import training
from bot.workers.jobs.training import find_puzzle
from scripts import simulate_training
from tests.bot.formats import export_of
from tests.bot.world import HAND, buttons, keys_for, puzzle_in, text_of


def rating_in(message):
    return int(re.search(r"ating\D*(\d+)", text_of(message))[1])


async def solve(world, keypad, way=0):
    numbers, target = puzzle_in(keypad)
    return await world.tap(keypad, keys_for(numbers, solver.ways(numbers, target)[way]))


async def test_a_solve_raises_the_rating_and_deals_the_next_puzzle_through_a_restart(world):
    invitation = await world.say("!train")
    assert await world.db.training.get(world.alice.id) is None
    first = await world.press(invitation, "Train")
    assert (first.ephemeral, rating_in(first)) == (True, 1300)
    puzzle = puzzle_in(first)
    await world.restart(at=world.clock.now + timedelta(seconds=20))
    second = await solve(world, first)
    assert "Correct, in 20 s" in text_of(second) and "Easiest" not in text_of(second)
    assert (rating_in(second) > 1300, puzzle_in(second) != puzzle) == (True, True)
    raised = rating_in(second)
    third = await world.submit(second, str(solver.solve(*puzzle_in(second))))
    assert rating_in(third) > raised
    assert "Correct" in text_of(await solve(world, third))


async def test_a_hint_lowers_it_once_and_keeps_the_working(world):
    keypad = await world.tap(await world.slash("train"), "0+")
    hinted = await world.press(keypad, "Hint")
    lowered = rating_in(hinted)
    assert (lowered < 1300, "💡 1." in text_of(hinted), text_of(hinted).endswith("+")) == (True, True, True)
    for _ in range(5):
        hinted = await world.press(hinted, "Hint")
    assert "💡 3." in text_of(hinted) and "💡 4." not in text_of(hinted)
    assert rating_in(await solve(world, await world.tap(hinted, "c"))) == lowered


async def test_a_skip_lowers_it_and_shows_the_way(world):
    keypad = await world.slash("train")
    easiest = solver.pretty(solver.solve(*puzzle_in(keypad)))
    skipped = await world.press(keypad, "Skip")
    assert (rating_in(skipped) < 1300, f"Easiest: {easiest}" in text_of(skipped)) == (True, True)


async def test_a_puzzle_stays_through_a_wait_a_restart_and_a_hand_of_ones_own(world):
    first = puzzle_in(await world.slash("train"))
    assert puzzle_in(await world.slash("train")) == first
    await world.press(await world.slash("train", numbers="1158"), "Skip")
    assert puzzle_in(await world.slash("train")) == first
    await world.restart(at=world.clock.now + timedelta(minutes=16))
    await world.alice.send_dm(str(solver.solve(*first)))
    assert "stays at **1300**" in text_of(world.alice.user.dm_channel.last_message)


async def test_a_keypad_in_a_dm_changes_in_place(world):
    await world.alice.send_dm("!train 1234")
    dm = world.alice.user.dm_channel
    await world.tap(dm.last_message, "0+1", world.alice.user)
    assert "1 + 2 = 3" in text_of(dm.last_message)
    assert len(dm.history()) == 2


async def test_an_answer_that_looks_like_a_hand_solves_a_puzzle_in_a_dm(world):
    dm = world.alice.user.dm_channel
    await world.alice.send_dm("!train 3 with 9 4 2")
    await world.alice.send_dm("9-4-2")
    assert text_of(dm.last_message).startswith("✅")
    await world.alice.send_dm("3-4-7-8")
    assert "(3 − 7 ÷ 4) × 8" in text_of(dm.last_message)


async def test_hints_say_when_they_run_out_and_the_export_has_words(world):
    keypad = await world.slash("train")
    for _ in range(4):
        keypad = await world.press(keypad, "Hint")
    assert "last hint" in text_of(keypad)
    (trainee,) = (await export_of(world, world.alice))["trainees"]
    assert solver.read_puzzle(trainee["puzzle"]) == solver.Puzzle(*puzzle_in(keypad))


async def test_a_chosen_hand_or_deal_is_unrated_and_the_daily_is_refused(world):
    keypad = await world.press(await world.say("!train 1234"), "Train")
    done = await solve(world, keypad, way=-1)
    assert ("Easiest: 1 + 2 + 3 + 4" in text_of(done), list(buttons(done))) == (True, ["Train"])
    keypad = await world.slash("train", rules="countdown")
    assert len(puzzle_in(await world.press(keypad, "Skip"))[0]) == 6
    assert (await world.db.training.get(world.alice.id))[:2] == (1300, 0)
    assert "daily's hand" in text_of(await world.say("!train 9462"))


async def test_a_hand_that_becomes_the_daily_is_guarded(world):
    keypad = await world.slash("train", numbers="8246")
    await world.wait(days=1)
    assert "💡" not in text_of(await world.press(keypad, "Hint"))
    assert "Easiest" not in text_of(await world.press(keypad, "Skip"))


async def test_stats_export_and_delete_cover_it(world):
    await world.slash("daily", answer=str(solver.solve(HAND)))
    rating = rating_in(await solve(world, await world.slash("train")))
    await world.press(await world.say("!match"), "Join")
    stats = await world.say("!stats")
    assert (f"rating **{rating}**, after 1 puzzle" in text_of(stats), len(stats.attachments)) == (True, 2)
    assert "rating" not in text_of(await world.say(f"!stats {world.alice.user.mention}", world.bob))
    new_tables = "trainees", "trainings", "matches"
    assert [len(rows) for rows in map((await export_of(world, world.alice)).get, new_tables)] == [1, 2, 1]
    await world.press(await world.say("!privacy delete"), "Yes, delete everything")
    assert list(map((await export_of(world, world.alice)).get, new_tables)) == [[], [], []]


async def test_the_latest_puzzles_are_kept_and_not_repeated(world, monkeypatch):
    monkeypatch.setattr(training, "_PUZZLES_KEPT", 3)
    dealt, keypad = [], None
    for _ in range(5):
        world.app.random = Random(1)
        keypad = await world.press(keypad, "Skip") if dealt else await world.slash("train")
        dealt.append(solver.Puzzle(*puzzle_in(keypad)).key)
        world.clock.now += timedelta(minutes=15)  # So that the skip leaves the rating as it is.
    assert (len(set(dealt[:4])), dealt[4]) == (4, dealt[0])


async def test_the_terminal_plays_it_by_typing(app, tmp_path):
    terminal = Terminal(app, "en", tmp_path)
    target, numbers = re.search(r"Make (\d+) with ([\d ]+)", await terminal.say("!train")).groups()
    assert "(+" in await terminal.say(str(solver.solve(map(int, numbers.split()), int(target))))


def test_the_ladder_runs_from_three_small_numbers_to_five_with_fractions():
    low, high = (find_puzzle(rating, frozenset(), [], 1).puzzle for rating in (300, 2_600))
    assert (len(low.numbers), max(low.numbers) <= 6) == (3, True)
    assert (len(high.numbers), solver.hints(high)[0]) == (5, solver.Kind.FRACTION)


def test_no_puzzle_spoils_a_daily():
    dailies = [(1, a, b, c) for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]
    assert all(find_puzzle(700, frozenset(), dailies, seed).puzzle.target > 10 for seed in range(10))


@pytest.mark.slow
def test_ratings_find_a_known_skill():
    rng = Random(1)
    careers = [simulate_training.play(skill, rng) for skill in range(1_000, 2_500, 150)]
    assert simulate_training.rank_correlation([career.early_rating for career in careers]) >= 0.9
    assert all(0.65 <= career.settled_chance <= 0.85 for career in careers)


async def test_other_commands_know_the_puzzle_in_training(world):
    numbers, target = puzzle_in(await world.slash("train"))
    asked = await world.slash("make", target=str(target), numbers=" ".join(map(str, numbers)))
    assert "your training puzzle" in text_of(asked)
    assert rating_in(await world.slash("check", answer=str(solver.solve(numbers, target)))) > 1300
    await world.alice.send_dm("hint")
    assert "m10:train.hint:2" in buttons(world.alice.user.dm_channel.last_message).values()
