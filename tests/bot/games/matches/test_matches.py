import re
from collections import Counter
from datetime import timedelta
from random import Random

import pytest

import solver
from bot.games import dealing
from bot.workers.jobs.tasks import solve_and_rate
from solver import Rules
from tests.bot.formats import board_of
from tests.bot.world import answer_of, buttons, puzzle_in, text_of, ways
from tests.marks import quick_then_slow


def card_of(world, channel=None):
    return next(message for message in reversed(world.from_bot(channel)) if message.flags.components_v2)


def add_players(world, count):
    return [world.guild.add_member(world.env.create_user(f"p{number:02}")) for number in range(count)]


async def begin(world, command, *players, channel=None, join="Join", start="Start"):
    """Alice starts a match, the players join, and the first round's card is returned."""
    lobby = await world.say(command, channel=channel)
    for player in players:
        await world.press(lobby, join, player)
    await world.press(lobby, start)
    return card_of(world, channel)


def answer_to(card):
    return ways(*puzzle_in(card))[0]


async def send_privately(world, card, answer, player=None):
    return await world.submit(await world.press(card, "Play", player), str(answer), player)


def podium_of(world, channel=None):
    text = "\n".join(map(text_of, world.from_bot(channel))).rpartition("Match over")[2]
    rows = [line.split() for line in text.splitlines() if " · **" in line]
    return {row[1]: int(row[3].strip("*")) for row in rows if row[3] != "**0**"}


@pytest.mark.parametrize("count", quick_then_slow(6, 30))
async def test_everyone_who_solves_scores_through_a_restart(world, count):
    rng, players, expected = Random(count), add_players(world, count), Counter()
    lobby = await world.say("!match 3 rounds 24")
    await world.press(await world.press(lobby, "Join"), "Just watch")
    for player in players[:-1]:  # The last one joins by playing.
        await world.press(lobby, "Join", player)
    await world.wait(seconds=5)
    assert f"{count - 1} players have joined" in text_of(world.now_of(lobby))
    assert "Only whoever started" in text_of(await world.press(lobby, "Start", players[0]))
    await world.wait(seconds=25)
    for number in 1, 2, 3:
        card, order = card_of(world), rng.sample(players, count)
        await world.press(card, "Play", players[-1])
        for place, player in enumerate(order if number < 3 else order[:-2]):
            assert f"Round {number} of 3" in text_of(card) and buttons(world.now_of(card))
            hints = rng.choice([0, 0, 1, 2])
            if hints and (hint := await world.press(card, "Hint", player)) and hints == 2:
                await world.press(hint, "Next hint", player)
            if place % 2:
                await player.send(world.channel, answer_to(card))
            else:
                await send_privately(world, card, answer_to(card), player)
            expected[player.user.name] += [6, 5, 4, 3][min(place, 3)] - hints
            if (number, place) == (2, 3):
                await world.restart()
        assert bool(buttons(world.now_of(card))) == (number == 3)  # It waits only for those who have not solved it.
        await world.wait(seconds=70 if number == 3 else 5)
    await world.wait(seconds=5)
    assert podium_of(world) == expected
    assert [message.content for message in world.channel.history() if not message.author.bot] == ["!match 3 rounds 24"]
    assert all(expected[name] == points for name, points, _ in await board_of(world, "rounds", world.admin))
    assert not world.db.matches.known


async def test_countdown_with_large_tiles_and_a_target_that_cannot_be_made(world, monkeypatch):
    carol, dave = add_players(world, 2)
    card = await begin(world, "!match countdown 2 large 2 rounds")
    assert sum(tile > 10 for tile in puzzle_in(card)[0]) == 2

    async def deal_a_hard_one(*arguments, **options):
        return solve_and_rate((25, 50, 1, 1, 2, 2), 867, rules=Rules.of("countdown"))

    monkeypatch.setattr(dealing, "deal", deal_a_hard_one)
    await world.press(card, "Skip")
    await world.wait(seconds=5)
    card = card_of(world)
    made = solver.solve_range(*puzzle_in(card)[:1], 817, 916, rules="countdown")
    best, further, *_ = sorted(filter(made.get, made), key=lambda value: abs(value - 867))
    for command in "!make 867 with", "!hint 867 with", "!targets", "!make 860-870 with":
        assert "open round" in text_of(await world.say(f"{command} 25 50 1 1 2 2 countdown"))
    assert "as near as it gets, for **10** points" in text_of(await send_privately(world, card, made[best], carol))
    await world.restart()
    assert "The nearest is" in text_of(await world.press(card, "Hint", world.bob))
    assert "for **9** points" in text_of(await world.say(str(made[best]), world.bob))
    assert text_of(await world.say(f"{made[further]}+0", dave)).startswith("❌")
    await world.wait(seconds=119)
    assert buttons(world.now_of(card))
    await world.wait(seconds=15)
    result = text_of(world.now_of(card))
    assert f"p00 · {best} ({abs(best - 867)} away) · +10" in result and f"The nearest is **{best}**" in result
    assert solver.check(result.split("||")[1], puzzle_in(card)[0], best, rules="countdown")
    assert podium_of(world) == {"p00": 10, "bob": 9}


async def test_countdown_deals_targets_that_cannot_be_made_but_not_in_a_dm(app):
    plan = solver.read_deal("countdown 0 large")
    for solvable, kinds in (False, {True, False}), (True, {True}):
        assert {(await dealing.deal(app, 1, plan, [], solvable=solvable)).nearest is None for _ in range(25)} == kinds


async def test_a_countdown_challenge_may_be_impossible(world):
    card = await world.say("!puzzle 999 with 1 1 2 2 3 3 countdown", world.bob)
    assert "as near as it gets" in text_of(await world.submit(card, "(1+2)*(1+2)*3*3"))
    assert "The nearest is **81**" in text_of(world.now_of(card))


def near_answers(card):
    tiles, target = puzzle_in(card)
    near = solver.solve_range(tiles, target - 10, target + 10, rules="countdown")
    return {miss: str(near[target + miss] or near[target - miss]) for miss in range(11)}


async def test_a_near_answer_scores_by_its_miss_and_only_a_players_best_counts(world):
    card = await begin(world, "!match countdown 2 rounds easy")
    near = near_answers(card)
    for player, miss, points in (world.alice, 6, 5), (world.bob, 10, 5), (world.alice, 5, 7), (world.bob, 0, 10):
        assert f"**{points}** points" in text_of(await send_privately(world, card, near[miss], player))
    assert "already come as near" in text_of(await send_privately(world, card, near[6]))
    await world.press(card, "Skip")
    assert await board_of(world, "rounds", world.admin) == [["bob", 10, 1], ["alice", 7, 0]]

    await world.say("!privacy hide", world.bob)
    assert "Only whoever" in text_of(await world.say("!match stop", world.bob))
    await world.alice.send(world.channel, "!stop")
    assert podium_of(world) == {"Someone": 10, "alice": 7}
    assert "countdown" in text_of(await world.press(world.channel.last_message, "Rematch"))


async def test_no_near_answer_that_was_left_showing_can_be_copied(world):
    channel = world.channel_without("manage_messages")
    near = near_answers(await begin(world, "!match countdown easy", channel=channel))
    for miss in 7, 2:
        assert "couldn't remove" in text_of(await world.say(near[miss], channel=channel))
    for miss in 7, 2:
        assert "does not score" in text_of(await world.say(near[miss], world.bob, channel))


@pytest.mark.parametrize("has_solved", [False, True])
async def test_a_solution_that_cannot_be_removed_ends_the_round_as_the_card_says(world, has_solved):
    channel = world.channel_without("manage_messages")
    card = await begin(world, "!match", world.bob, channel=channel)
    assert "typed in the channel ends the round" in text_of(card)
    if has_solved:
        await send_privately(world, card, answer_to(card))
    await world.alice.send(channel, answer_to(card))
    assert "left showing" in text_of(world.now_of(card, channel))
    await world.bob.send(channel, answer_to(card))
    assert list(world.db.matches.known[channel.id].round.finishes) == [world.alice.id]


async def test_a_removal_that_fails_ends_the_round_too(world):
    card = await begin(world, "!match", world.bob)
    world.env.inject_error("DELETE", f"/channels/{world.channel.id}/messages/*", status=403)
    assert "couldn't remove" in text_of(await world.say(answer_to(card)))
    assert not buttons(world.now_of(card))


async def test_an_answer_in_words_that_was_left_showing_scores_and_ends_the_round(world):
    channel = world.channel_without("manage_messages")
    card = await begin(world, "!match 24", world.bob, channel=channel)
    worded = answer_to(card).replace("+", " plus ").replace("*", " times ").replace("-", " minus ")
    reading = await world.say(worded, channel=channel)
    assert "**6** points" in text_of(reading)
    assert not buttons(world.now_of(card, channel))


async def test_an_open_keypad_or_form_has_ten_seconds_more(world):
    carol, dave = add_players(world, 2)
    card = await begin(world, "!match", world.bob)
    keypad, too_slow = await world.press(card, "Play"), await world.press(card, "Play", dave)
    await world.wait(seconds=69)
    assert "coming in a moment" in text_of(await world.press(card, "Play", carol))
    assert "had just ended" in text_of(await world.say(answer_to(card), world.bob))
    assert "open round" in text_of(await world.say(f"!make10 {''.join(map(str, puzzle_in(card)[0]))}"))
    assert "**6** points" in text_of(await world.submit(keypad, answer_to(card)))
    form = await dave.click(too_slow, label="Type")
    await world.wait(seconds=1)
    assert "had just ended" in text_of(answer_of(await dave.submit_modal(form, {"answer": answer_to(card)})))
    assert "coming in a moment" in text_of(await world.press(too_slow, "Type", dave))


async def test_a_match_speaks_its_own_language_throughout(world):
    card = await begin(world, "！試合 2問", world.bob, join="参加", start="開始")
    assert "1位" in text_of(await world.say(answer_to(card)))
    await world.restart()
    assert "2位" in text_of(await world.tap_in(card, answer_to(card), world.bob, "遊ぶ"))
    await world.wait(seconds=5)
    assert "1点減点" in text_of(await world.press(card_of(world), "ヒント"))
    await world.wait(seconds=75)
    await world.restart()
    assert "参加" in buttons(await world.press(world.channel.last_message, "もう一試合"))
    assert "Streak" in text_of(await world.say("!stats"))


async def test_a_thread_on_any_card_belongs_to_the_whole_match(world):
    first = await begin(world, "!match", world.bob)
    thread = await world.thread(world.channel, first)
    await world.press(first, "Skip")
    await world.wait(seconds=5)
    card = card_of(world)
    assert "open round" in text_of(await world.say(f"!solve {''.join(map(str, puzzle_in(card)[0]))}", channel=thread))
    assert "**6** points" in text_of(await world.say(answer_to(card), channel=thread))


@pytest.mark.parametrize(
    ("command", "players", "points"),
    [
        ("!puzzle", 2, 3),
        ("!puzzle", 1, 0),
        ("!puzzle target 5", 2, 0),
        ("!puzzle 10 with 10 0 0", 2, 0),
        ("!puzzle 1-3", 2, 0),
        ("!puzzle random target", 2, 3),
    ],
)
async def test_the_board_counts_only_usual_deals_that_two_people_played(world, command, players, points):
    card = await world.say(command, world.admin)
    if players == 2:
        await world.press(card, "Play", world.bob)
    await world.alice.send(world.channel, answer_to(card))
    assert await board_of(world, "rounds", world.admin) == ([["alice", points, 1]] if points else [])


async def test_a_server_that_needs_two_factors_is_logged_and_its_cards_stop_promising(world, caplog):
    card = await begin(world, "!match", world.bob)
    world.env.inject_error("DELETE", f"/channels/{world.channel.id}/messages/*", status=403, code=60003)
    await world.say(answer_to(card))
    await world.wait(seconds=5)
    assert "two-factor" in caplog.text and "I can't remove messages here" in text_of(card_of(world))


@pytest.mark.slow
@pytest.mark.parametrize("command", ["!match 4 teams 2 rounds countdown easy", "！試合 2問 4チーム"])
async def test_every_card_fits_with_two_hundred_long_names(world, command):
    players = [world.guild.add_member(world.env.create_user(f"{number:03}" + "_" * 29)) for number in range(200)]
    lobby = await world.say(command)
    for player in players:
        await player.click(lobby, custom_id="m10:round.join:")
    await world.alice.send(world.channel, "!start")
    for _ in range(2):
        task = world.db.matches.known[world.channel.id].round.task
        answers = list(near_answers(card_of(world)).values()) if "countdown" in command else [task.solution]
        for place, player in enumerate(players[:60]):
            await player.send(world.channel, answers[place % len(answers)])
        await world.wait(seconds=130)
    assert sum(text_of(page).count(" · **") for page in world.from_bot()[-9:]) >= 201
    assert all(len(text_of(message)) <= (4000 if message.flags.components_v2 else 2000) for message in world.from_bot())


async def test_it_ends_by_itself_when_nobody_plays_even_after_an_outage(world):
    await begin(world, "!match")
    await world.restart(at=world.clock.now + timedelta(hours=5))
    assert "Round 2 of 5" in text_of(card_of(world))
    await world.press(card_of(world), "Hint")
    for _ in range(3):
        assert "Match over" not in text_of(card_of(world))
        await world.wait(seconds=70)
    assert "Nobody was playing" in text_of(card_of(world))


async def test_a_verdict_does_not_name_a_hidden_player(world):
    await world.db.players.set_hidden(world.bob.user.id, True)
    card = await begin(world, "!match", world.bob)
    assert (await world.say(answer_to(card), world.bob)).content.startswith("Someone: ✅ No. 1")
    await world.alice.send(world.channel, answer_to(card))
    assert any(message.content.startswith("alice: ✅ No. 2") for message in world.from_bot())


async def test_a_lobby_can_be_called_off(world):
    lobby = await world.say("!match")
    assert "Press Join" in text_of(await world.say("!puzzle", world.bob))
    await world.press(lobby, "Stop")
    assert ("called off" in text_of(world.now_of(lobby)), world.db.matches.known) == (True, {})


async def test_a_round_never_runs_with_no_card(world):
    card = await begin(world, "!match")
    await send_privately(world, card, answer_to(card))
    await world.env.bot.get_channel(world.channel.id).set_permissions(world.env.bot.guilds[0].me, send_messages=False)
    for _ in range(3):
        await world.wait(seconds=4)
    assert ("stopped early" in text_of(world.now_of(card)), world.db.matches.known) == (True, {})


async def test_a_keypad_follows_the_match_to_its_next_round(world):
    keypad = await world.tap(await world.press(await begin(world, "!match"), "Play"), "0+1")
    await world.wait(seconds=80)
    fresh = await world.tap(keypad, "1")
    assert (puzzle_in(fresh), "your tap was not used" in text_of(fresh)) == (puzzle_in(card_of(world)), True)
    assert text_of(await world.tap(fresh, "1")).endswith(str(puzzle_in(fresh)[0][1]))


async def test_the_way_on_to_the_next_round_waits_for_it(world):
    card = await begin(world, "!match", world.bob)
    scored = await world.tap_in(card, answer_to(card))
    assert "when this one ends" in text_of(await world.press(scored, "Play the next round"))
    await world.wait(seconds=80)
    assert puzzle_in(await world.press(scored, "Play the next round")) == puzzle_in(card_of(world))


@pytest.mark.parametrize("typed", ["!answer {}", "!{}", "！答え {}", "!top {}", "||{}||"])
async def test_an_answer_is_counted_and_removed_whatever_comes_with_it(world, typed):
    card = await begin(world, "!match 24", world.bob)
    assert re.fullmatch(
        r"alice: ✅ .*No\. 1 .*\*\*6\*\* points", text_of(await world.say(typed.format(answer_to(card))))
    )
    assert [message.content for message in world.channel.history() if not message.author.bot] == ["!match 24"]


async def test_an_answer_edited_into_a_message_from_before_a_restart_is_taken(world):
    card = await begin(world, "!match", world.bob)
    message = await world.alice.send(world.channel, "thinking")
    await world.restart()
    await world.alice.edit(message, answer_to(card))
    assert "**6** points" in text_of(world.channel.last_message)
