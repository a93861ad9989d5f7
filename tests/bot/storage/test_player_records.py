"""What is stored about a player, and the boards that are made from it. Each change leaves everyone else alone."""

from bot.days import DAY
from bot.storage import receipts
from bot.storage.boards import Standing, Tally
from bot.storage.players import Player
from bot.storage.plays import FindOutcome, Play
from bot.storage.posts import Post
from bot.storage.receipts import Event
from bot.storage.servers import Server
from tests.bot.replies import at
from tests.bot.world import START, TODAY

ANN, BEN, CAT, DAN = 11, 12, 13, 14
YESTERDAY = TODAY - DAY


def by(user_id, guild_id=1, name=None, event_id=None):
    return Event(user_id, guild_id, START, event_id, name)


async def take_stale(db):
    """The server and date of each post that needs an edit, which it then gets."""
    stale = await db.posts.stale()
    for post in stale:
        await db.posts.record_edit(post)
    return {post[:2] for post in stale}


async def post_in(db, *guild_ids, days=(TODAY,)):
    for guild_id in guild_ids:
        await db.servers.save(Server(guild_id))
        for day in days:
            await db.posts.claim(Post(guild_id, day, 5, START, 99), None)


async def test_a_play_belongs_to_one_player_and_one_date_and_reaches_the_totals_once_solved(app):
    plays, players = app.db.plays, app.db.players
    await plays.take_hint(by(BEN), TODAY, 3)
    await plays.take_hint(by(ANN), YESTERDAY, 1)
    assert [await plays.take_hint(by(ANN), TODAY, level) for level in (1, 2, 1)] == [1, 2, 2]
    outcomes = [(await plays.add_target(by(ANN, event_id=event), TODAY, 7))[1] for event in (1, 1, 2)]
    assert outcomes == [FindOutcome.NEW, FindOutcome.NEW, FindOutcome.REPEATED]
    assert (await players.get(ANN), await plays.solved_days(ANN)) == (Player(1), {})

    await plays.add_find(by(ANN), TODAY, "a", 2)
    assert (await plays.solved_days(ANN), await plays.solved_days(BEN)) == ({TODAY: False}, {})
    assert await plays.take_hint(by(ANN), TODAY, 3) == 3
    await plays.add_target(by(ANN), TODAY, 4)
    await plays.add_find(by(ANN), TODAY, "b", 2)
    assert await plays.get(ANN, TODAY) == Play(ways=2, hints=2, made=(4, 7))
    assert await players.get(ANN) == Player(1, days=1, ways=2, hints=2, targets=2)
    assert [await plays.solved_days(ANN, until) for until in (YESTERDAY, TODAY)] == [{}, {TODAY: True}]
    assert [await plays.count_hints(user_id) for user_id in (ANN, CAT)] == [3, 0]

    assert await plays.ways_found(ANN, TODAY) == {"a", "b"}
    assert await plays.ways_found(ANN, YESTERDAY) == await plays.ways_found(BEN, TODAY) == set()
    assert (await plays.get(ANN, YESTERDAY), await plays.get(BEN, TODAY)) == (Play(hints=1), Play(hints=3))
    assert await players.get(BEN) == Player(1)


async def test_sharing_and_giving_up_affect_only_that_player_and_date(app):
    plays, everyone = app.db.plays, [(ANN, TODAY), (ANN, YESTERDAY), (BEN, TODAY)]
    for user_id, day in everyone:
        await plays.add_find(by(user_id), day, "a", 3)
    assert [await plays.claim_share(*play) for play in everyone * 2] == [True] * 3 + [False] * 3
    await plays.add_target(by(ANN), TODAY, 1)
    await plays.add_find(by(BEN), TODAY, "b", 3)
    assert [await plays.claim_share(*play) for play in everyone] == [True, False, True]

    await plays.give_up(by(ANN), TODAY)
    stands = Play(ways=1, gave_up=True, made=(1,)), FindOutcome.UNSCORED
    assert await plays.add_find(by(ANN, 2), TODAY, "b", 3) == await plays.add_target(by(ANN), TODAY, 2) == stands
    assert [(await plays.get(*play)).gave_up for play in everyone] == [True, False, False]
    await plays.give_up(by(CAT), TODAY)
    assert await plays.get(CAT, TODAY) == Play(gave_up=True)


async def test_a_find_updates_the_posts_from_its_date_on_in_each_of_the_players_servers(app):
    db = app.db
    await post_in(db, 1, 2, 3, days=(YESTERDAY, TODAY))
    await db.plays.take_hint(by(BEN, 3), TODAY, 1)
    await db.plays.take_hint(by(ANN, 2), TODAY, 1)
    assert await take_stale(db) == set()
    await db.plays.add_find(by(BEN, 3), YESTERDAY, "b", 2)
    assert await take_stale(db) == {(3, YESTERDAY), (3, TODAY)}
    await db.plays.add_find(by(ANN, 1), TODAY, "a", 2)
    assert await take_stale(db) == {(1, TODAY), (2, TODAY)}

    await db.plays.take_hint(by(BEN, 1), TODAY, 1)  # A newcomer brings what they found elsewhere.
    assert await take_stale(db) == {(1, YESTERDAY), (1, TODAY)}
    await db.plays.take_hint(by(BEN, 1), TODAY, 2)
    assert await take_stale(db) == set()
    solved = [await db.boards.solved_days(*asked) for asked in [(1, TODAY), (1, YESTERDAY), (2, TODAY), (3, TODAY)]]
    assert solved == [{YESTERDAY, TODAY}, {YESTERDAY}, {TODAY}, {YESTERDAY}]
    await db.plays.take_hint(by(ANN, 3), TODAY, 1)
    assert (await db.plays.add_find(by(CAT, 3), TODAY, "a", 2))[1] is FindOutcome.NEW
    await db.plays.take_hint(by(ANN, None), TODAY, 1)
    assert (await db.players.get(ANN)).home_guild_id == 3


async def test_a_name_is_kept_for_each_server_until_its_player_leaves_or_hides(app):
    db = app.db

    async def plays(*who):
        await db.plays.take_hint(by(*who), TODAY, 1)
        return await take_stale(db)

    async def names(user_id):
        return [member["name"] for member in (await db.players.export(user_id))["members"]]

    await post_in(db, 1, 2, 3)
    for member in (ANN, 1, "ann"), (ANN, 2, "annie"), (BEN, 1, "ben"), (BEN, 3, "ben"):
        await plays(*member)
    assert [await plays(ANN, 1, name) for name in ("ann", None, "anna")] == [set(), set(), {(1, TODAY)}]
    await db.players.set_hidden(ANN, False)
    assert (await names(ANN), sorted(await db.players.servers(ANN))) == (["anna", "annie"], [1, 2])

    await db.players.rename(1, {ANN: None})
    assert await take_stale(db) == {(1, TODAY)}
    assert [await db.players.get_listed(ANN, where) for where in (1, 2, 3, None)] == [None, (ANN, "annie"), None, None]
    await plays(ANN, 1)
    assert await db.players.get_listed(ANN, 1) == (ANN, None)

    await db.players.set_hidden(ANN, True)
    assert await take_stale(db) == {(1, TODAY), (2, TODAY)}
    await db.players.rename(2, {ANN: "annie"})
    assert await plays(ANN, 1, "ann") == await plays(ANN, 3, "ann") == set()
    assert (await names(ANN), await db.players.get_listed(ANN, 2)) == ([None] * 3, None)
    assert await db.players.get_listed(BEN, 1) == (BEN, "ben")
    await db.players.set_hidden(ANN, False)
    assert await db.players.get_listed(ANN, 2) == (ANN, None)

    await db.players.set_hidden(CAT, True)
    await db.players.set_hidden(DAN, False)
    assert (await db.players.get(CAT)).hidden and not any((await db.players.export(DAN)).values())


async def test_an_export_or_a_deletion_covers_one_player_only(app):
    db = app.db
    await post_in(db, 1, 2)
    for user_id, guild_id in (ANN, 1), (BEN, 2):
        await db.plays.add_find(by(user_id, guild_id), TODAY, "a", 2)
    await take_stale(db)
    bens = await db.players.export(BEN)
    assert bens["finds"] == [{"user_id": "12", "day": TODAY, "way": "a"}]
    assert bens["plays"][0]["ways"] == 1
    await db.players.erase(ANN)
    assert (await take_stale(db), await db.players.export(BEN)) == ({(1, TODAY)}, bens)
    assert not any((await db.players.export(ANN)).values())


async def test_a_board_ranks_by_days_then_finds_then_fewer_hints_and_equals_share_a_rank(app):
    plays, boards, period = app.db.plays, app.db.boards, (YESTERDAY, TODAY)
    await plays.take_hint(by(1), TODAY, 1)
    await plays.take_hint(by(2), YESTERDAY, 3)  # Never solved, so it does not count.
    await plays.take_hint(by(6), TODAY, 1)
    for user_id in 1, 2, 3, 4, 5:
        await plays.add_find(by(user_id, name=f"p{user_id}"), TODAY, "a", 3)
    await plays.add_find(by(5), YESTERDAY, "a", 3)
    await plays.add_find(by(4), TODAY, "b", 3)
    await plays.add_target(by(4), TODAY, 1)
    await plays.add_find(by(1, 2, "elsewhere"), TODAY, "a", 3)
    await plays.add_find(by(7, 2), TODAY, "a", 3)
    ranked = [(1, 5, (2, 2, 0)), (2, 4, (1, 3, 0)), (3, 2, (1, 1, 0)), (3, 3, (1, 1, 0)), (5, 1, (1, 1, -1))]
    board = [Standing(*row, f"p{row[1]}") for row in ranked]
    for days in None, period:
        assert await boards.daily_standings(1, 6, days, 10) == board
    assert await boards.daily_standings(1, 1, period, 3) == [*board[:3], board[4]]
    assert await boards.daily_standings(1, 7, period, 1) == board[:1]
    for day in period:
        assert await boards.daily_standings(None, 5, (day, day), 10) == [Standing(1, 5, (1, 1, 0))]

    await app.db.players.set_hidden(5, True)
    await app.db.players.rename(1, {4: None})
    for asker in 4, 5:
        assert [row[:2] for row in await boards.daily_standings(1, asker, period, 10)] == [(1, 2), (1, 3), (3, 1)]


async def test_a_post_counts_every_member_who_solved_but_names_only_those_who_are_listed(app):
    plays, boards = app.db.plays, app.db.boards
    for user_id, guild_id, way in (1, 1, "a"), (2, 1, "a"), (2, 1, "b"), (3, 1, "a"), (4, 1, "a"), (5, 2, "b"):
        await plays.add_find(by(user_id, guild_id), TODAY, way, 3)
    await plays.add_find(by(6), YESTERDAY, "b", 3)
    await plays.take_hint(by(6), TODAY, 1)
    await app.db.players.set_hidden(3, True)
    await app.db.players.rename(1, {4: None})
    assert [await boards.tally(where, TODAY) for where in (1, 3)] == [Tally(4, {"a": 4, "b": 1}), Tally(0, {})]
    assert [[one.id for one in await boards.solvers(1, TODAY, limit)] for limit in (9, 1)] == [[2, 1], [2]]
    assert [[one.id for one in await boards.finders(1, TODAY, way, 9)] for way in "ab"] == [[1, 2], [2]]


async def test_only_receipts_from_before_a_moment_are_forgotten(app):
    db, events = app.db.connections, [Event(ANN, 1, at(number), number) for number in (1, 2)]
    async with db.transaction() as connection:
        for event in events:
            await receipts.issue(db, connection, event, "scored")
    await receipts.forget_before(db, at(2))
    async with db.transaction() as connection:
        assert [await receipts.outcome_of(connection, event) for event in events] == [None, "scored"]
