"""What changes a training rating, and what is stored of it."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest

from bot.core.caller import Caller
from bot.games.training import next_puzzle, play
from bot.games.training.play import GAME, Exercise
from bot.model.plan import Plan
from bot.storage.receipts import Event
from bot.storage.tables import trainings
from bot.storage.training import Trainee
from bot.ui import wording
from solver import Puzzle, read_deal
from tests.bot.replies import at, judged, keys, refusal, said, spoilers
from tests.bot.world import START

ANN = Caller(7, 5, in_dm=True, can_reply_privately=True)
PUZZLE = Puzzle((1, 2, 3, 4))
FIRST = Trainee(1300, 0, 1, PUZZLE, START, 1300)


@pytest.fixture
def even_puzzles(monkeypatch):
    """Each puzzle is rated as its player is, so that a result moves the rating by half the step."""

    async def deal_next(app, caller, last, choice):
        return last._replace(number=last.number + 1, dealt_at=app.now(), puzzle_rating=last.rating, hints=0)

    monkeypatch.setattr(play, "deal_next", deal_next)


async def solve(app, written="1+2+3+4"):
    return await (await GAME.resume(app, ANN, "")).attempt(app, ANN, judged(PUZZLE, written))


async def standing(app):
    """The rating, how many puzzles have changed it, and the current puzzle's number."""
    return (await app.db.training.get(7))[:3]


@pytest.mark.usefixtures("even_puzzles")
async def test_only_a_right_answer_within_the_good_time_raises_the_rating(app):
    await app.db.training.save(app.event(ANN), None, FIRST)
    await solve(app, "1*2*3*4")
    assert await standing(app) == (1300, 0, 1)
    app.now.now = at(121)
    assert keys(await play.start.run(app, ANN), "train-") == ["train-overdue"]
    slow = await solve(app)
    assert (await standing(app), said(slow, "train-change")) == ((1267, 1, 2), [("📉", "1267", "−33")])
    app.now.now = at(121 + 120)
    quick = await solve(app, "3*4*1-2")
    assert (await standing(app), said(quick, "train-change")) == ((1438, 2, 3), [("📈", "1438", "+171")])
    assert [keys(one, "train-slow") for one in (slow, quick)] == [["train-slow"], []]
    assert said(quick, "train-rated") == [("1438", wording.duration(120))]
    app.now.now += timedelta(seconds=90)
    assert said(await play.start.run(app, ANN), "train-rated") == [("1438", wording.duration(30))]
    assert [keys([line.before for line in spoilers(one)], "train-") for one in (slow, quick)] == [[], ["train-easiest"]]
    assert await refusal(Exercise(FIRST, PUZZLE).attempt(app, ANN, judged(PUZZLE, "1+2+3+4"))) == "train-moved-on"


@pytest.mark.usefixtures("even_puzzles")
async def test_a_hint_or_a_skip_lowers_the_rating_once_for_each_puzzle(app):
    await app.db.training.save(app.event(ANN), None, FIRST._replace(rated=54))
    first, second = [await play.hint.run(app, ANN, 1) for _ in range(2)]
    assert said(first, "train-change") == [("📉", "1280", "−20")] and keys(second, "train-") == ["train-after-hint"]
    assert [len(spoilers(reply)) for reply in (first, second)] == [1, 2]
    assert said(await solve(app), "train-unchanged") == [("1280",)]
    assert await refusal(play.skip.run(app, ANN, 1)) == "train-moved-on"
    assert said(await play.skip.run(app, ANN, 2), "train-change") == [("📉", "1260", "−20")]
    assert await standing(app) == (1260, 56, 3)
    await play.hint.run(app, ANN, 3)
    await play.skip.run(app, ANN, 3)
    assert await standing(app) == (1240, 57, 4)


@pytest.mark.usefixtures("even_puzzles")
async def test_a_chosen_kind_of_deal_goes_on_to_another_puzzle_and_is_unrated(app):
    await app.db.training.save(app.event(ANN), None, FIRST._replace(puzzle_rating=None, plan=Plan()))
    await play.skip.run(app, ANN, 1)
    assert await standing(app) == (1300, 0, 2)


def test_a_puzzle_of_up_to_six_numbers_has_hints():
    assert [bool(Exercise(FIRST, Puzzle((2,) * size)).hint_button()) for size in (6, 7)] == [True, False]


async def test_a_chosen_hand_is_unrated_and_heard_only_in_private(app):
    assert await refusal(play.skip.run(app, ANN, 1)) == "train-moved-on"
    assert await next_puzzle.deal_next(app, ANN, None, PUZZLE) == FIRST._replace(puzzle_rating=None)
    assert "train-unrated" in keys(await play.begin(app, ANN, PUZZLE))
    app.now.now = at(86_400)
    live = await GAME.live(app, ANN, lambda _: True)
    assert await live.may_see(app, ANN) and not await Exercise(FIRST, PUZZLE).may_see(app, ANN)
    assert not await GAME.live(app, replace(ANN, can_reply_privately=False), lambda _: True)
    assert not await GAME.live(app, ANN, lambda _: False)

    app.now.now = START
    assert keys(await play.hint.run(app, ANN, 1), "train-") == ["train-unrated"]
    assert keys(await solve(app), "train-") == ["train-solved"]
    assert await standing(app) == (1300, 0, 1) and not await GAME.live(app, ANN, lambda _: True)


async def test_each_trainee_keeps_their_last_500_rated_puzzles_and_joins_no_server(app):
    training, ann = app.db.training, Event(7, 1, START)
    for event in ann, Event(8, 1, START):
        await training.save(event, None, FIRST)
    earlier = [{"user_id": 7, "number": number, "puzzle": "old", "rating": number} for number in range(2, 501)]
    async with app.db.connections.transaction() as connection:
        await connection.execute(trainings.insert(), earlier)
    rated = FIRST._replace(number=501, rating=501)
    unrated = rated._replace(number=502, puzzle_rating=None, plan=Plan())
    assert await training.save(ann, FIRST, rated) and await training.save(ann, rated, unrated)
    assert not await training.save(ann, rated, rated._replace(number=503))
    assert [past.rating for past in await training.history(7)] == list(range(2, 502))
    assert await training.history(8) == [(PUZZLE.key.code, 1300)]
    assert [await training.get(user_id) for user_id in (7, 8, 9)] == [unrated, FIRST, None]
    assert await app.db.players.servers(7) == []


async def test_a_chosen_deal_never_repeats_its_last_hand(app):
    plan, trainee, hands = Plan(read_deal("target 12 with 3 numbers 2-4")), None, []
    for _ in range(12):
        trainee = await next_puzzle.deal_next(app, ANN, trainee, plan)
        hands.append(sorted(trainee.puzzle.numbers))
    assert all(one != following for one, following in pairwise(hands))


async def test_a_puzzle_comes_back_from_being_set_aside_as_it_was(app):
    hinted = trainee = FIRST._replace(puzzle=Puzzle((1, 1, 5, 8)), puzzle_rating=1777, hints=2)
    for choice in PUZZLE, Plan(), None:
        trainee = await next_puzzle.deal_next(app, ANN, trainee, choice)
        assert (trainee.puzzle_rating is None) == bool(choice)
    assert (trainee.puzzle, trainee.puzzle_rating, trainee.hints) == (hinted.puzzle, 1777, 2)
    assert (trainee.plan, trainee.aside_puzzle) == (None, None)


@pytest.mark.parametrize(("seconds", "is_rated"), [(899, True), (900, False)])
async def test_after_fifteen_minutes_not_even_a_skip_changes_the_rating(app, seconds, is_rated):
    await app.db.training.save(app.event(ANN), None, FIRST)
    app.now.now = at(seconds)
    await play.skip.run(app, ANN, 1)
    assert (await standing(app))[0] == (1200 if is_rated else 1300)
