"""What is stored about rounds, their scores and their hands. Each change leaves other channels and players alone."""

from functools import partial

from bot.days import DAY
from bot.games.rounds import lifecycle
from bot.games.rounds.running import GAME
from bot.storage.boards import Standing
from bot.storage.plans import Plan
from bot.storage.receipts import Event
from bot.storage.rounds import Round, Stage
from bot.storage.scores import Entry, Finish
from bot.storage.tables import seen
from solver import read_deal
from tests.bot.replies import at
from tests.bot.world import HAND, START

ROUND = Round(5, 1, HAND, 10, 3, START, at(60), "en", plan=Plan(read_deal("countdown"), 5, 60))
NEXT_DOOR = ROUND._replace(channel_id=6, guild_id=2)
EVENT = Event(7, 1, START)


async def begin(db, *rounds):
    for round_ in rounds:
        await db.rounds.start(round_, EVENT)


async def enter(db, round_, user_id):
    return await db.scores.apply(round_, Event(user_id, 1, START), partial(lifecycle.enter, user_id=user_id))


async def answer(db, round_, user_id, value=10, seconds=5):
    given = Finish(round_.number, user_id, 0, 0, seconds, value, "answer", False)
    event = Event(user_id, round_.guild_id, START, name=f"{user_id} in {round_.guild_id}")
    return await db.scores.apply(round_, event, partial(lifecycle.answer, given=given, now=START, was_open=False))


async def test_a_change_applies_only_to_the_round_and_stage_that_it_expects(app):
    rounds = app.db.rounds
    await begin(app.db, ROUND, NEXT_DOOR)
    for other in ROUND._replace(number=2), ROUND._replace(opened_at=at(1)), ROUND._replace(numbers=(1, 2, 3, 4)):
        assert not await rounds.save(other, other._replace(idle=1))
        assert not await enter(app.db, other, 7)
        await rounds.remove(other)
        assert await rounds.start(other, EVENT, replacing=other) == (ROUND, False)
    await rounds.save(ROUND, ROUND._replace(stale=True))
    ended = await rounds.save(ROUND, ROUND._replace(stage=Stage.ENDED))
    assert ended == rounds.known[5] == ROUND._replace(stale=True, stage=Stage.ENDED)
    rounds.known[5] = ROUND  # As in a process that has not seen the change.
    assert (await rounds.save(ROUND, ROUND._replace(idle=1)), rounds.known[5]) == (None, ended)
    await rounds.note_message(ROUND._replace(card_ids=(100,)), 101)
    assert rounds.known[5] == ended._replace(message_id=101, card_ids=(100, 101))
    assert await rounds.start(ROUND, EVENT, replacing=ended) == (ROUND, True)
    await rounds.remove(ROUND)
    assert rounds.known == {6: NEXT_DOOR} == {6: await rounds.fetch(6)}


async def test_a_channel_remembers_its_last_sixty_hands_for_three_days(app):
    rounds, lobby = app.db.rounds, ROUND._replace(number=0, numbers=())
    await begin(app.db, lobby, NEXT_DOOR._replace(numbers=(1, 2, 3)))
    assert [await rounds.seen_in(channel_id) for channel_id in (5, 6)] == [[], [(1, 2, 3)]]
    older = [{"channel_id": 5, "numbers": (age,), "at": at(-age)} for age in range(1, 62)]
    await app.db.connections.write(seen.insert().values(older))
    await rounds.save(lobby, ROUND._replace(numbers=(61,)))
    assert await rounds.seen_in(5) == [(61,), *((age,) for age in range(1, 60))]
    app.now.now = at(-1) + 3 * DAY
    await GAME.tidy(app)
    assert await rounds.seen_in(5) == [(61,), (1,)]


async def test_a_match_waits_for_those_who_joined_it_until_they_leave(app):
    db, lobby, second = app.db, ROUND._replace(number=0), ROUND._replace(number=2)
    await begin(db, lobby, NEXT_DOOR._replace(number=0))
    for user_id in 6, 7:
        await enter(db, NEXT_DOOR._replace(number=0), user_id)
    for user_id in 7, 8, 9:
        await enter(db, lobby, user_id)
    await db.scores.leave(lobby, 7)
    await db.rounds.save(lobby, ROUND)
    await answer(db, ROUND, 8)
    assert [await db.scores.count_joined(one) for one in (ROUND, NEXT_DOOR)] == [2, 2]
    await db.rounds.save(ROUND, second)
    state = (await enter(db, second, 9)).state
    assert (state.entries, state.finishes, state.joined_earlier) == ({9: Entry()}, {}, {8, 9})
    await db.scores.leave(second, 9)
    state = (await enter(db, second, 8)).state
    assert (state.entries.keys(), state.joined_earlier) == ({8, 9}, {8})
    await db.scores.leave(second, 8)
    assert (await enter(db, second, 9)).state.joined_earlier == set()


async def test_the_board_gains_each_point_once_in_its_own_server_and_only_first_place_is_a_win(app):
    db = app.db
    await begin(db, ROUND, NEXT_DOOR)
    await answer(db, NEXT_DOOR, 7)
    await answer(db, ROUND, 7, 16)
    assert await db.boards.round_standings(1, 7, 10) == []
    assert [(await answer(db, ROUND, 9, seconds=9)).scored for _ in range(2)] == [True, False]
    for user_id, value, seconds in (8, 10, 8), (7, 11, 3), (6, 20, 2):
        await answer(db, ROUND, user_id, value, seconds)
    assert db.rounds.known[5].is_ranked
    ranked = [(1, 9, (10, 1)), (2, 8, (10, 0)), (3, 7, (7, 0)), (4, 6, (5, 0))]
    assert await db.boards.round_standings(1, 7, 10) == [Standing(*row, f"{row[1]} in 1") for row in ranked]
    assert await db.boards.round_standings(2, 7, 10) == []
    assert [(await db.players.get(user_id)).rounds_won for user_id in (6, 7, 8, 9)] == [0, 1, 0, 1]

    await db.players.set_hidden(9, True)
    await db.players.rename(1, {8: None})
    assert [row.user_id for row in await db.boards.round_standings(1, 9, 10)] == [7, 6]
    await db.rounds.save(ROUND, ROUND._replace(number=2))
    await answer(db, ROUND._replace(number=2), 7, seconds=1)
    scorers = [(one.finish.user_id, one.name, one.hidden) for one in await db.scores.of_match(ROUND)]
    assert scorers == [(9, None, True), (8, None, False), (6, "6 in 1", False), *[(7, "7 in 1", False)] * 2]


async def test_a_best_is_kept_for_each_player_and_kind_and_must_be_beaten(app):
    scores = app.db.scores
    for user_id in 7, 8:
        await app.db.players.set_hidden(user_id, True)
    for user_id, kind, seconds, when, best in [
        (7, "a", 30, 0, (30, True)),
        (7, "a", 30, 0, (30, True)),
        (7, "a", 30, 1, (30, False)),
        (7, "b", 50, 2, (50, True)),
        (7, "c", 60, 3, (60, True)),
        (7, "a", 29, 4, (29, True)),
        (8, "a", 40, 5, (40, True)),
    ]:
        assert await scores.best(user_id, kind, seconds, at(when)) == best
    assert await scores.latest_bests(7, 2) == [("a", 29), ("c", 60)]
