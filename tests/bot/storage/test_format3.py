"""A database in the third stored format opens whole, and its match goes on with its points.

tests/data/README.md says what happened in it.
"""

import solver
from tests.bot import formats
from tests.bot.formats import board_of, comparable, export_of, message_at, open_old, stats_of
from tests.bot.world import puzzle_in, text_of

old_url = formats.old_url


async def test_it_opens_whole_and_its_match_goes_on(old_url, world):
    carol, dave = (world.guild.add_member(world.env.create_user(name)) for name in ("carol", "dave"))
    games, other = map(world.guild.create_text_channel, ("games", "other"))
    people = {"alice": world.alice, "bob": world.bob, "carol": carol, "dave": dave}
    places = {"guild": world.guild, "channel": world.channel, "games": games, "other": other}
    cards = {"post": world.channel, "match_card": games, "challenge_card": other}
    old = await open_old(world, old_url, "format3", people | places, cards)
    post, card, challenge = (message_at(channel, old["ids"][name]) for name, channel in cards.items())

    for name, then in old["exports"].items():
        assert await stats_of(world, people[name]) == old["stats"][name]
        assert comparable(await export_of(world, people[name]), then) == comparable(then, then)
    for period, rows in old["boards"].items():
        assert await board_of(world, period, world.admin) == rows
    assert "already shared" in text_of(await world.press(await world.press(post, "Play"), "Share"))
    training = await world.slash("train")
    assert (list(puzzle_in(training)[0]), "Rating 1280" in text_of(training)) == (old["training"][0], True)

    assert "for the others" in text_of(await world.submit(challenge, "8/(3-8/3)", world.bob))
    # alice had taken a hint, and carol had solved the round.
    assert "**4** points" in text_of(await world.say(str(solver.solve(*puzzle_in(card))), channel=games))
    await world.wait(seconds=70)
    podium = text_of(games.last_message).partition("Match over\n")[2].splitlines()
    assert podium == ["🥇 bob · **11**", "🥈 alice · **10**", "🥉 carol · **6**", f"· {dave.mention} · **0**"]
    assert await board_of(world, "rounds", world.admin) == [["bob", 11, 1], ["alice", 10, 1], ["carol", 6, 1]]
