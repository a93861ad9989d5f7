"""Which dates can be played, what hints and giving up do, and what a server's post says and when it is sent."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import select

import solver
from bot.core.actions import parse_id
from bot.core.caller import Caller
from bot.core.games import ChannelRefused
from bot.days import DAY
from bot.games.daily import archive, hands, hints, play, post, posting, winners
from bot.storage.posts import Post
from bot.storage.receipts import Event
from bot.storage.servers import Server
from bot.storage.tables import spans
from bot.ui.reply import Card, Note, Reply
from solver import Puzzle
from tests.bot.replies import Channel, at, judged, keys, labels, messages, refusal, said, spoilers
from tests.bot.world import HAND, OTHER_HANDS, START, TODAY

ANN = Caller(7, 5, 1, can_reply_privately=True)
BEN = replace(ANN, user_id=8)
DAILY, YESTERDAY = play.Daily(TODAY, Puzzle(HAND)), TODAY - DAY
WAY, FIVE = "(9-6)*2+4", "9-6+4-2"


@pytest.fixture
def no_pictures(monkeypatch):
    async def build_header(*_):
        return []

    monkeypatch.setattr(post, "build_header", build_header)


async def attempt(app, written, caller=ANN):
    return await DAILY.attempt(app, caller, judged(DAILY.puzzle, written))


async def find(app, day, way, *user_ids):
    for user_id in user_ids:
        await app.db.plays.add_find(Event(user_id, 1, START), day, way, 9)


async def test_only_today_is_played_and_yesterday_for_fifteen_minutes_from_an_open_keypad(app):
    app.now.now = START.replace(hour=0, minute=14, second=59)
    assert await play.require_playable(app, ANN, TODAY) == DAILY
    assert (await play.require_playable(app, ANN, YESTERDAY, was_open=True)).day == YESTERDAY
    assert await refusal(play.require_playable(app, ANN, YESTERDAY)) == "daily-ended"
    assert await refusal(play.require_playable(app, ANN, YESTERDAY - DAY, was_open=True)) == "daily-ended"
    assert await refusal(play.require_playable(app, ANN, TODAY + DAY, was_open=True)) == "daily-not-yet"
    assert spoilers(await hints.hint.run(app, ANN, 1, YESTERDAY))
    assert not (await app.db.plays.get(ANN.user_id, YESTERDAY)).hints
    for button in hints.confirm_give_up, hints.give_up:
        assert await refusal(button.run(app, ANN, YESTERDAY)) == "daily-ended"
    app.now.now += timedelta(seconds=1)
    assert await refusal(play.require_playable(app, ANN, YESTERDAY, was_open=True)) == "daily-ended"

    assert await play.GAME.puzzle_named_by(app, ANN, TODAY) == DAILY.puzzle
    assert await play.GAME.puzzle_named_by(app, ANN, TODAY + DAY) is None
    for caller in ANN, replace(ANN, guild_id=None):
        assert await play.GAME.live(app, caller, DAILY.puzzle.__eq__) == DAILY
        assert await play.GAME.live(app, caller, Puzzle(OTHER_HANDS[1]).__eq__) is None


async def test_the_archive_runs_from_2000_to_yesterday_and_records_nothing(app):
    first = date(2000, 1, 1)
    await app.db.deals.add(first, HAND)
    assert await refusal(archive.load_past(app, ANN, first - DAY)) == "archive-too-early"
    assert await refusal(archive.load_past(app, ANN, TODAY)) == "daily-not-yet"
    past = await archive.load_past(app, ANN, first)
    verdicts = [keys(await past.attempt(app, ANN, judged(past.puzzle, one)))[0] for one in (WAY, FIVE)]
    assert verdicts == ["verdict-correct", "cross"]
    for level, onward in (1, "next-hint"), (2, "next-hint"), (3, "ways"):
        reply = await archive.hint.run(app, ANN, first, level)
        assert (len(spoilers(reply)), labels(reply), reply.replaces) == (level, ["play", onward], level > 1)
    assert await app.db.players.servers(7) == []

    await find(app, first, solver.way_id(solver.solve(HAND)), 7, 9)
    for caller, finders, mine in (ANN, 2, 1), (BEN, 2, 0), (replace(ANN, guild_id=None), 0, 1):
        recap = await archive.show_recap.run(app, caller, first + DAY)
        counts = [way[1:] for way in said([line.hidden for line in spoilers(recap)], "recap-way")]
        assert recap.private and (counts[0], set(counts[1:])) == ((finders, mine), {(0, 0)})


async def test_a_date_gets_a_hand_for_its_weekday_that_no_date_within_365_days_has(app, monkeypatch):
    ranked, monday = [(1, 1, 1, number) for number in range(2, 9)], date(2030, 1, 7)

    async def rank_hands(_):
        return ranked

    monkeypatch.setattr(hands, "_rank_hands", rank_hands)
    past = [await hands.past_hand(app, date(2020, 1, 6) + DAY * weekday) for weekday in range(7)]
    assert [tuple(sorted(hand)) for hand in past] == ranked
    assert await hands.past_hand(app, date(2020, 1, 6)) == past[0]
    assert await app.db.deals.get_hands(date(2020, 1, 6)) == {}

    for distance, number in (-365, 2), (365, 3), (-366, 4), (10, 5), (11, 6), (12, 7), (13, 8):
        await app.db.deals.add(monday + DAY * distance, (number, 1, 1, 1))
    assert max(await hands.deal(app, monday)) == 4
    assert max(await hands.deal(app, date(2040, 1, 1))) == 8  # A Sunday.
    app.now.now += DAY
    assert await hands.past_hand(app, ahead := TODAY + 3 * DAY) == (await app.db.deals.get_hands(ahead))[ahead]
    app.now.now += DAY
    await play.GAME.prepare(app)
    assert await app.db.deals.get_hands(ahead + DAY)


async def test_there_are_three_hints_and_after_a_solve_they_are_free_and_for_what_is_unfound(app):
    for asked, shown in (0, 1), (2, 2), (0, 2), (3, 3), (4, 3):
        reply = await hints.hint.run(app, BEN, asked, TODAY)
        assert (len(spoilers(reply)), "next-hint" in labels(reply), reply.replaces) == (shown, shown < 3, asked > 0)
    await attempt(app, WAY)
    await app.db.plays.add_target(app.event(ANN), TODAY, 1)
    for asked, clues in (0, 1), (3, 2):
        reply = await hints.hint.run(app, ANN, asked, TODAY)
        way, target = spoilers(reply)
        assert (way.puzzle.target, target.puzzle.target, len(target.hidden.items)) == (10, 2, clues)
        assert ("next-hint" in labels(reply)) == (asked < 3)
        assert keys([way.before, target.before]) == ["hint-for-a-way", "hint-for-a-target"]
        assert len(way.hidden.items) >= clues
    assert (await app.db.plays.get(7, TODAY)).hints == 0


async def test_giving_up_takes_a_second_press_ticks_what_was_found_and_ends_the_scoring(app):
    assert labels(await attempt(app, FIVE)) == ["play", "type"]
    assert await refusal(play.share.run(app, ANN, TODAY)) == "share-unsolved"
    solved = await attempt(app, WAY)
    assert labels(solved) == ["play", "type", "share", "hint", "train"]
    assert Note("🔎1/9 💡0 🔥1") in solved.lines
    assert keys(await hints.confirm_give_up.run(app, ANN, TODAY)) == ["give-up-warning"]
    assert not await DAILY.may_see(app, ANN)
    shown = await hints.give_up.run(app, ANN, TODAY)
    assert [line.hidden[-4:] for line in spoilers(shown) if line.after] == ["= 10", " = 5"]
    assert [await DAILY.may_see(app, caller) for caller in (ANN, BEN)] == [True, False]
    assert await hints.confirm_give_up.run(app, ANN, TODAY) == replace(shown, replaces=False)
    late = await attempt(app, "(6-4)/2+9")
    assert (keys(late)[-1], labels(late), late.exposed.is_confidential) == ("daily-unscored", [], True)
    assert (labels(shown), labels(await hints.give_up.run(app, BEN, TODAY))) == (["share"], [])


async def test_a_verdict_is_for_its_author_and_a_comparison_for_someone_who_has_solved(app):
    assert not (await attempt(app, "5+5")).exposed
    for written, verdict in [
        ("9+6+4+2", ["cross"]),
        (FIVE, ["cross", "square-kept"]),
        (WAY, ["verdict-correct", "daily-solved"]),
    ]:
        reply = await attempt(app, written)
        button, arguments = parse_id(reply.exposed.verdict_button.id)
        for shown in reply, await button.run(app, ANN, *arguments):
            assert keys(shown, "cross", "verdict-correct", "square-kept", "daily-solved") == verdict
    assert len(spoilers(await DAILY.status(app, ANN))) == 1
    assert await refusal(play.show_verdict.run(app, BEN, TODAY, 7, "new.10", "")) == "answer-not-yours"
    assert keys(await play.compare.run(app, BEN, TODAY, 0)) == ["compare-unsolved"]
    for caller, written, lines, buttons in [
        (ANN, WAY, ["compare-same"], []),
        (ANN, "(6-4)/2+9", ["compare-different"], []),
        (ANN, FIVE, ["square-of-a-friend"], []),
        (BEN, WAY, [], []),
        (Caller(7, 5, 1), WAY, [], ["compare"]),
        (Caller(8, 5, 1), WAY, [], ["play"]),
    ]:
        reply = await DAILY.reply_to_others_answer(app, caller, solver.read_answer(written), Reply())
        assert (keys(reply), labels(reply)) == (lines, buttons)


@pytest.mark.usefixtures("no_pictures")
async def test_a_kept_post_names_four_solvers_and_two_finders_of_the_rarest_way(app):
    async def build(day=TODAY, *, is_kept=True):
        return await post.build_post(app, day, START, 1, is_kept=is_kept)

    def named(reply):
        """How many are named and how many are not, in each list of names."""
        lists = said([value for message in messages(reply) for _, value in message.arguments], "names")
        return [(len(names.items), others) for names, others in lists]

    await find(app, TODAY, "a", 1, 2, 3, 4, 5)
    first = await build()
    assert (named(first), keys(first, "recap", "daily-server", "winner")) == ([(4, 1)], [])
    assert said(first, "daily-hunt") == [(1, 9)] and "recap" not in labels(first)
    await app.db.posts.claim(Post(1, YESTERDAY, 5, START), None)
    assert keys(await build(), "recap") == ["recap"]  # It was posted, although nobody solved it.
    await find(app, YESTERDAY, "a", 1, 2, 3)
    await find(app, YESTERDAY, "b", 1, 2, 3)
    assert keys(await build(), "recap") == ["recap"]
    await find(app, YESTERDAY, "a", 4)
    kept, passing = await build(), await build(is_kept=False)
    assert (named(kept), said(kept, "daily-server-streak")) == ([(4, 1), (2, 1)], [(2,)])
    assert "recap" in labels(kept) and not named(passing)

    assert list(await winners.periods_to_announce(app, 1, TODAY + DAY)) == ["week"]  # Monday's post was missed.
    await app.db.posts.claim(Post(1, TODAY, 5, START), None)
    assert not await winners.periods_to_announce(app, 1, TODAY + DAY)
    for day, is_announced in (7, True), (8, False):
        assert ("month" in await winners.periods_to_announce(app, 1, date(2027, 4, day))) == is_announced


@pytest.mark.usefixtures("no_pictures")
async def test_an_abandoned_post_is_looked_for_after_a_minute_and_sent_only_if_it_is_surely_missing(app):
    for guild_id, channel, sent, message_id in [
        (1, Channel(found=55), 0, 55),
        (2, Channel(refuses=True), 0, None),
        (3, Channel(), 1, 101),
    ]:
        await app.db.servers.save(Server(guild_id, None, 5, START))
        await app.db.posts.claim(Post(guild_id, TODAY, 5, at(-59)), None)
        app.now.now = START
        (chore,) = await posting.posts_due(app)
        await chore.run(channel)
        assert channel.searched_after == channel.sent == [] and await posting.posts_due(app)
        app.now.now = at(1)
        await chore.run(channel)
        assert (len(channel.sent), (await app.db.posts.get(guild_id, TODAY)).message_id) == (sent, message_id)
        assert (await app.db.servers.fetch(guild_id)).next_post_at == START + DAY / 2
    assert channel.searched_after == [at(-59 - 600)]
    assert [(one.card, one.pings) for one in channel.sent] == [(Card.DAILY, ())]
    assert not await posting.edits_due(app)

    await app.db.servers.save(Server(3, None, 5, START))  # Setting up again does not send it again.
    app.now.now = at(120)
    (chore,) = await posting.posts_due(app)
    assert (await chore.run(channel), len(channel.sent)) == (None, 1)
    assert await app.db.connections.read(select(spans.c.ended_at)) == [(at(120),)]


@pytest.mark.usefixtures("no_pictures")
async def test_a_post_is_sent_once_to_its_current_channel_and_edited_until_it_is_deleted_or_a_week_old(
    app, monkeypatch
):
    posts, channel = app.db.posts, Channel()
    await app.db.servers.save(Server(1, None, 4, START))
    (moved,) = await posting.posts_due(app)
    await app.db.servers.save(Server(1, None, 5, START, parent_id=3, ping_role_id=9))
    await moved.run(channel)
    (chore,) = await posting.posts_due(app)
    with pytest.raises(ChannelRefused):
        await chore.run(Channel(refuses=True))
    assert (await posts.get(1, TODAY), chore.venue.parent_id) == (None, 3)
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(post, "build_header", None)  # A post that could not be built was not sent either.
        await chore.run(channel)
    edit = await chore.run(channel)
    await chore.run(channel)
    assert [(one.card, one.pings[0].id) for one in channel.sent] == [(None, 9)] and await posting.edits_due(app)
    await edit.run(channel)
    assert [one.card for one in channel.edited] == [Card.DAILY] and not await posting.edits_due(app)

    for age in 7, 8:
        await posts.claim(Post(1, TODAY - DAY * age, 4, START, 99), None)
    await play.GAME.tidy(app)
    await posts.mark_stale(1)
    await edit.run(Channel(has_message=False))
    assert [(one.key, one.venue.parent_id) for one in await posting.edits_due(app)] == [((1, TODAY - 7 * DAY), None)]
