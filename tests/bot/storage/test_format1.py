"""A database that the first release wrote opens whole, and its last post is still in play."""

from datetime import timedelta

from tests.bot import formats
from tests.bot.formats import board_of, comparable, export_of, message_at, open_old, put_message, stats_of
from tests.bot.world import TODAY, buttons, text_of, ways

old_url = formats.old_url


def add_people(world):
    carol, dave = (world.guild.add_member(world.env.create_user(name)) for name in ("carol", "dave"))
    return {"alice": world.alice, "bob": world.bob, "carol": carol, "dave": dave}


async def open_format1(world, url, people, extra_sql=""):
    things = {"guild": world.guild, "channel": world.channel, **people}
    return await open_old(world, url, "format1", things, {"post": world.channel}, extra_sql)


async def test_it_opens_whole(old_url, world):
    people = add_people(world)
    old = await open_format1(world, old_url, people)

    for name, player in people.items():
        assert (await stats_of(world, player))[:2] == old["streaks"][name]
        then = old["exports"][name]
        assert comparable(await export_of(world, player), then) == comparable(then, then)
    for period, rows in old["boards"].items():
        assert await board_of(world, period, world.admin) == [row[1:] for row in rows]
    assert await board_of(world, "rounds", world.admin) == [["bob", 3, 1]]
    assert "won" in text_of(await world.say(ways(*old["round"])[0]))

    # The buttons as the first release wrote them, whatever the post has been edited into since.
    carol, day = people["carol"], TODAY + timedelta(days=5)
    kept = put_message(world, world.channel, old["post"])
    assert list(buttons(kept)) == ["Answer", "Hint", "Give up"]
    assert "💡" in text_of(await world.press(kept, "Hint", carol))
    assert "ends your scoring" in text_of(await world.press(kept, "Give up", carol))
    verdict = await world.submit(kept, ways((await world.db.deals.get_hands(day))[day])[0], carol, label="Answer")
    assert "You solved the daily" in text_of(verdict)
    await world.wait(minutes=1)
    edited = message_at(world.channel, old["ids"]["post"])
    assert (edited.flags.components_v2, "3 solved" in text_of(edited)) == (True, True)
    await world.wait(days=1)
    assert "3 solved" in text_of(world.channel.last_message)


async def test_old_wins_go_to_the_server_where_each_player_last_played(old_url, world):
    people = add_people(world)
    other, other_channel, other_admin = world.add_server("Other")
    bob, carol = (other.add_member(people[name].user) for name in ("bob", "carol"))
    # Both have played in both servers. The dump gives bob one win, and he last played in the first.
    second_server = f"""
        INSERT INTO servers (guild_id) VALUES ({other.id});
        INSERT INTO members VALUES ({other.id}, {bob.id}), ({other.id}, {carol.id});
        UPDATE players SET home_guild_id = {other.id}, rounds_won = 2 WHERE user_id = {carol.id};
    """
    await open_format1(world, old_url, people, second_server)

    assert await board_of(world, "rounds", world.admin) == [["bob", 3, 1]]
    assert await board_of(world, "rounds", other_admin, other_channel) == [["carol", 6, 2]]
