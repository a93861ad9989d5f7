from datetime import timedelta

import solver
from tests.bot.world import buttons, puzzle_in, text_of, ways


def card_of(world):
    return next(message for message in reversed(world.from_bot()) if message.flags.components_v2)


async def test_twelve_players_through_a_restart(world):
    players = [world.guild.add_member(world.env.create_user(f"p{n:02}")) for n in range(12)]
    await world.say("!match 4 rounds 24")
    # Who answers each round, in order. Only the first three of each can score.
    for number, order in enumerate([range(12), range(11, -1, -1), [1, 1, 5]], 1):
        card = card_of(world)
        assert f"Round {number} of 4" in text_of(card)
        answer, forms = ways(*puzzle_in(card))[0], []
        for place in order:
            forms.append(await players[place].click(await world.press(card, "Play", players[place]), label="Type"))
        for done, (place, form) in enumerate(zip(order, forms, strict=True)):
            await players[place].submit_modal(form, {"answer": answer})
            if not done:
                assert "Last call" in text_of(world.now_of(card))
                if number == 2:
                    await world.restart()
        await world.wait(seconds=15)
        assert not buttons(world.now_of(card))
    await players[9].send(world.channel, ways(*puzzle_in(card_of(world)))[0])

    podium = text_of(world.channel.last_message).splitlines()[1:]
    assert podium == [
        *["🥇 p01 · **5**", "🥈 p09 · **4**", "🥉 p00 · **3**", "🥉 p11 · **3**"],
        *["`5` p10 · **2**", "`5` p05 · **2**", "`7` p02 · **1**"],
    ]
    assert sum(message.flags.components_v2 for message in world.from_bot()) == 5
    assert "🥇 p01 · **5** points · 🏁1\n🥈 p09 · **4** points · 🏁1" in text_of(await world.say("!top rounds"))
    assert not world.db.rounds.known


async def test_countdown_through_a_restart(world):
    carol, dave = (world.guild.add_member(world.env.create_user(name)) for name in ("carol", "dave"))
    card = await world.say("!match countdown 2 rounds")
    tiles, target = puzzle_in(card)
    near = solver.solve_range(tiles, target - 11, target + 11, rules="countdown")

    def off_by(*misses):
        return str(next(near[target + miss] for miss in misses if near[target + miss]))

    keypad = await world.tap_in(card, off_by(6, 7, 8, 9, 10, -6, -7))
    assert "for **5** points" in text_of(await world.tap(keypad, "=" * ("Press Send" in text_of(keypad))))
    assert "for **7** points" in text_of(await world.say(off_by(1, 2, 3, 4, 5), world.bob))
    assert "already shown" in text_of(await world.say(off_by(1, 2, 3, 4, 5), carol))
    assert text_of(await world.say(off_by(11, -11), dave)).startswith("❌")
    await world.restart()
    assert "for **10** points" in text_of(await world.tap_in(card, off_by(0)))
    await world.wait(seconds=15)
    assert "📊 alice **10** · bob **7**" in text_of(card_of(world))

    await world.say("!privacy hide", world.bob)
    assert "Only whoever" in text_of(await world.say("!match stop", world.bob))
    await world.press(card_of(world), "Stop")
    assert text_of(world.channel.last_message).endswith("stopped early.\n🥇 alice · **10**\n🥈 Someone · **7**")
    assert "countdown" in text_of(await world.press(world.channel.last_message, "Rematch"))


async def test_a_countdown_answer_scores_by_its_miss_and_only_a_players_best_counts(world):
    card = await world.say("!match countdown 2 rounds")
    tiles, target = puzzle_in(card)
    near = solver.solve_range(tiles, target - 10, target + 10, rules="countdown")
    for player, miss, points in (world.alice, 6, 5), (world.bob, 10, 5), (world.alice, 5, 7), (world.bob, 0, 10):
        answer = near[target + miss] or near[target - miss]
        assert f"**{points}** points" in text_of(
            await world.submit(await world.press(card, "Play", player), str(answer), player)
        )
    assert "🥇 bob · **10** points · 🏁1\n🥈 alice · **7** points" in text_of(await world.say("!top rounds"))


async def test_it_ends_by_itself_when_nobody_plays_even_after_an_outage(world):
    await world.say("!match")
    await world.restart(at=world.clock.now + timedelta(hours=5))
    assert "Round 2 of 5" in text_of(card_of(world))
    await world.press(card_of(world), "Play")
    for _ in range(3):
        assert "Match over" not in text_of(card_of(world))
        await world.wait(seconds=70)
    assert "Nobody was playing" in text_of(card_of(world))


async def test_a_keypad_follows_the_match_to_its_next_round(world):
    keypad = await world.tap(await world.press(await world.say("!match"), "Play"), "0+1")
    await world.wait(seconds=70)
    fresh = await world.tap(keypad, "+")
    assert (puzzle_in(fresh), "Tap a number" in text_of(fresh)) == (puzzle_in(card_of(world)), True)


async def test_the_way_on_to_the_next_round_waits_for_it(world):
    card = await world.say("!match")
    scored = await world.tap_in(card, ways(*puzzle_in(card))[0])
    assert "coming in a moment" in text_of(await world.press(scored, "Play the next round"))
    await world.wait(seconds=15)
    assert puzzle_in(await world.press(scored, "Play the next round")) == puzzle_in(card_of(world))
