"""A round's buttons, its verdicts, and the messages that the bot sends about it."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.core.caller import Caller
from bot.core.games import Venue
from bot.games.rounds import controls, dealing, lifecycle, running
from bot.games.rounds.buttons import token_of
from bot.games.rounds.live import LiveRound, find_round, refuse_as_closed
from bot.games.rounds.running import GAME
from bot.jobs.dealing import Dealt
from bot.storage.plans import Plan
from bot.storage.rounds import Outcome, Round, Stage
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Card, Refusal
from solver import read_deal
from tests.bot.replies import Channel, at, judged, keys, labels, refusal, said, spoilers
from tests.bot.world import HAND, START

SINGLE = Round(5, 1, (1, 2, 3, 4), 10, 1, START, at(60), "en", solution="1 + 2 + 3 + 4", starter_id=7, message_id=99)
MATCH = SINGLE._replace(plan=Plan(rounds=2, seconds=60))
LOBBY = MATCH._replace(number=0, numbers=())
TRIAL = MATCH._replace(guild_id=None)
COUNTDOWN = MATCH._replace(plan=Plan(read_deal("countdown"), 2, 60), rules="countdown")
STARTER = Caller(7, 5, 1, can_reply_privately=True, message_id=99)
OTHER, TYPIST = replace(STARTER, user_id=8), Caller(8, 5, 1)
ALONE = replace(STARTER, guild_id=None, in_dm=True)
TOKEN = token_of(SINGLE)


async def begin(app, round_, seconds=0):
    app.now.now = at(seconds)
    await app.db.rounds.start(round_, app.event(STARTER), replacing=app.db.rounds.known.get(5))
    return round_


async def attempt(app, round_, caller, written="1+2+3+4"):
    return await LiveRound.of(round_).attempt(app, caller, judged(round_.puzzle, written))


async def state_of(app, round_):
    return (await LiveRound.of(round_).apply(app, STARTER, lambda state: state)).state


async def advance(app, **options):
    """Takes every step that is due. The clock runs out of readings, so that a step that repeats for ever fails."""
    clock = iter([app.now()] * 60).__next__
    await GAME.advance(replace(app, now=clock), Venue(5, 1, "en"), channel := Channel(**options))
    return channel


def test_a_button_with_no_puzzle_says_what_happens_next():
    found = [refuse_as_closed(round_).cause.key for round_ in (None, SINGLE, LOBBY, MATCH)]
    assert found == ["round-ended", "round-ended", "match-in-lobby", "match-between-rounds"]


async def test_a_round_is_found_in_its_channel_and_in_a_thread_on_its_card_while_it_is_in_play(app):
    round_ = app.db.rounds.known[5] = MATCH._replace(card_ids=(99,))
    places = (5, None), (99, 5), (98, 5), (99, 6)
    assert [find_round(app, *place) for place in places] == [round_, round_, None, None]
    assert await GAME.live(app, STARTER, lambda _: True) and not await GAME.live(app, STARTER, lambda _: False)
    assert (await GAME.resume(app, STARTER, TOKEN, was_open=True)).was_open
    assert (GAME.due(app), GAME.needs_fast_poll(app)) == ([], True)
    assert LiveRound.of(SINGLE).is_spoiled_by_answers(app)
    assert [LiveRound.of(round_).is_solved_by(value) for value in (10, 11, None)] == [True, False, False]
    assert [bool(LiveRound.of(round_).retry(caller)) for caller in (OTHER, TYPIST)] == [True, False]

    app.now.now = at(80)
    assert not GAME.overheard(app, 5, None) and LiveRound.of(round_).is_spoiled_by_answers(app)
    app.now.now = at(60)
    assert [GAME.due(app, where) for where in (None, 5, 6)] == [[Venue(5, 1, "en")]] * 2 + [[]]
    assert not await GAME.live(app, STARTER, lambda _: True)
    assert (await GAME.resume(app, STARTER, TOKEN, was_open=True)).round == round_
    for token, was_open in (TOKEN, False), ("other", True):
        assert await refusal(GAME.resume(app, STARTER, token, was_open=was_open)) == "match-between-rounds"
    app.db.rounds.known[5] = SINGLE
    assert not GAME.needs_fast_poll(app) and not LiveRound.of(SINGLE).is_spoiled_by_answers(app)
    app.db.rounds.known[6] = MATCH
    assert GAME.needs_fast_poll(app)


def test_only_a_request_about_a_match_is_answered_in_its_language():
    def language(round_, name="", button_id="", ended=None):
        rounds = SimpleNamespace(known={5: round_})
        app = SimpleNamespace(db=SimpleNamespace(rounds=rounds), memory={(GAME, 5): ended})
        request = SimpleNamespace(name=name, button_id=button_id, command=name not in ("", "answer"))
        return GAME.language_for(app, OTHER, request)

    match = MATCH._replace(language="ja")
    assert [language(match, name) for name in ("answer", "match", "check", "help")] == ["ja", "ja", "ja", None]
    assert [language(match, button_id=button) for button in ("m10:round.hint:", "m10:daily-hint:")] == ["ja", None]
    assert [language(None, name, ended=match) for name in ("answer", "match")] == ["ja", None]
    assert language(SINGLE, "answer", ended=match) is None


async def test_only_the_starter_or_a_moderator_may_end_a_round_and_only_the_current_one(app):
    await begin(app, MATCH)
    assert await refusal(controls.cut_short.run(app, OTHER, TOKEN, Outcome.STOPPED)) == "round-not-yours"
    assert await refusal(controls.cut_short.run(app, STARTER, "old", Outcome.STOPPED)) == "round-moved-on"
    for caller in STARTER, *(replace(OTHER, **{may: True}) for may in ("moderates", "manages_server", "in_dm")):
        await begin(app, MATCH)
        await controls.cut_short.run(app, caller, TOKEN, Outcome.SKIPPED)
        assert app.db.rounds.known[5].outcome is Outcome.SKIPPED
    assert await refusal(controls.cut_short.run(app, STARTER, TOKEN, Outcome.SKIPPED)) == "match-between-rounds"
    assert await refusal(controls.end_early(app, STARTER, MATCH, Outcome.STOPPED)) == "round-moved-on"
    await controls.cut_short.run(app, STARTER, TOKEN, Outcome.STOPPED)
    assert app.db.rounds.known[5].outcome is Outcome.STOPPED


async def test_anyone_may_join_or_leave_a_lobby_and_only_its_starter_may_start_it(app):
    rounds, token = app.db.rounds, token_of(LOBBY)
    for press in controls.join.run(app, OTHER), controls.leave.run(app, OTHER), controls.start.run(app, OTHER, token):
        assert await refusal(press) == "round-ended"
    await begin(app, LOBBY)
    assert keys(await controls.join.run(app, OTHER)) == ["match-joined"]
    assert await app.db.scores.count_joined(LOBBY) == 1
    await rounds.save(rounds.known[5], LOBBY)
    await controls.leave.run(app, OTHER)
    assert (await app.db.scores.count_joined(LOBBY), rounds.known[5].stale) == (0, True)
    assert await refusal(controls.start.run(app, OTHER, token)) == "round-not-yours"
    await controls.start.run(app, STARTER, "old")
    assert rounds.known[5].is_running
    await controls.start.run(app, STARTER, token)
    assert await refusal(controls.join.run(app, OTHER)) == "match-between-rounds"
    await controls.cut_short.run(app, STARTER, token, Outcome.STOPPED)
    await controls.start.run(app, STARTER, token)
    assert rounds.known[5].outcome is Outcome.STOPPED

    await begin(app, MATCH)
    assert (await controls.join.run(app, OTHER)).card is Card.KEYPAD
    assert rounds.known[5].has_keypads
    assert await refusal(controls.play_on.run(app, OTHER, 1)) == "match-wait-for-next"
    assert (await controls.play_on.run(app, OTHER, 0)).card is Card.KEYPAD
    assert (await controls.play.run(app, OTHER, MATCH.puzzle, "old")).card is Card.KEYPAD
    assert keys(await controls.hint.run(app, OTHER, MATCH.puzzle, "old", 1)) == ["round-moved-on"]
    app.now.now = at(70)  # The keypads' ten seconds have passed too.
    for press in controls.play.run(app, OTHER, MATCH.puzzle, TOKEN), controls.play_on.run(app, OTHER, 1):
        assert await refusal(press) == "match-between-rounds"


async def test_a_round_has_two_private_hints_and_each_is_charged(app):
    await begin(app, SINGLE)
    for level, shown, more in (1, 1, ["next-hint"]), (2, 2, []), (3, 2, []):
        reply = await controls.hint.run(app, OTHER, SINGLE.puzzle, TOKEN, level)
        assert (len(spoilers(reply)), labels(reply), reply.replaces) == (shown, ["play", *more], level > 1)
        assert reply.private and reply.own_work and "round-hint-cost" in keys(reply)
        assert (await state_of(app, SINGLE)).entries[8].hints == shown
    assert said(await attempt(app, SINGLE, OTHER), "round-answer-wins") == [(wording.duration(1),)]
    assert (await state_of(app, SINGLE)).finishes[8].points == 1
    assert keys(await controls.hint.run(app, STARTER, SINGLE.puzzle, TOKEN, 1))[0] == "round-ended"

    impossible = await begin(app, COUNTDOWN._replace(target=40, nearest=36, guild_id=None))
    reply = await controls.hint.run(app, ALONE, impossible.puzzle, TOKEN, 1)
    assert [line.puzzle.target for line in spoilers(reply)] == [40, 36] and "round-hint-cost" not in keys(reply)
    assert keys(await attempt(app, impossible, ALONE, "(1+2)*3*4"))[0] == "round-answer-nearest"


async def test_an_old_button_shows_its_own_solution_and_opens_no_other_round(app):
    assert await refusal(controls.cut_short.run(app, STARTER, TOKEN, Outcome.SKIPPED)) == "round-ended"
    impossible = COUNTDOWN._replace(target=40).puzzle
    assert spoilers(await controls.hint.run(app, OTHER, impossible, TOKEN, 1))[0].puzzle.target == 36
    await begin(app, SINGLE)
    assert spoilers(await controls.play.run(app, OTHER, SINGLE.puzzle, "old"))[0].puzzle == SINGLE.puzzle
    assert await refusal(controls.join.run(app, OTHER)) == "round-ended"
    assert keys(await attempt(app, SINGLE._replace(opened_at=at(-9)), OTHER))[0] == "round-answer-late"
    assert (await controls.play.run(app, OTHER, SINGLE.puzzle, TOKEN)).card is Card.KEYPAD


async def test_a_verdict_says_what_an_answer_scored_or_why_it_did_not(app):
    await begin(app, COUNTDOWN, 12)
    assert not keys(await attempt(app, COUNTDOWN, STARTER, "(1+2)*3*4"), "round-answer")
    assert (await state_of(app, COUNTDOWN)).entries.keys() == {7}
    near = await attempt(app, COUNTDOWN, OTHER, "3*4")
    assert (said(near, "round-answer-near"), labels(near)) == ([(2, 7)], [])
    assert keys(await attempt(app, COUNTDOWN, OTHER, "2*4"))[0] == "round-answer-no-better"
    solved = await attempt(app, COUNTDOWN, OTHER)
    assert said(solved, "round-answer-scores") == [(1, wording.duration(12), 10)]
    assert (labels(solved), keys(solved, "match-")) == (["next-board"], ["match-wait-for-next"])
    assert keys(await attempt(app, COUNTDOWN, OTHER))[0] == "round-answer-again"
    app.now.now = at(60)
    late = [keys(await attempt(app, COUNTDOWN, STARTER, written))[0] for written in ("3*4", "1+2+3+4")]
    assert late == ["round-answer-late-near", "round-answer-late"]

    for round_, caller, key, buttons, outcome in [
        (SINGLE._replace(is_challenge=True), STARTER, "own", [], None),
        (SINGLE, TYPIST, "wins", ["next-round"], Outcome.ANSWERED),
        (SINGLE, replace(OTHER, message_id=None), "wins", [], Outcome.SOLVED),
        (TRIAL, replace(ALONE, message_id=None), "alone", [], Outcome.ANSWERED),
        (TRIAL, ALONE, "alone", ["next-board"], Outcome.SOLVED),
        (TRIAL._replace(number=2), ALONE, "alone", [], Outcome.SOLVED),
    ]:
        reply = await attempt(app, await begin(app, round_), caller)
        assert (keys(reply, "round-", "match-"), labels(reply)) == ([f"round-answer-{key}"], buttons)
        assert app.db.rounds.known[5].outcome is outcome


async def test_a_result_is_sent_unless_the_channel_has_been_told_or_it_may_have_been_sent(app):
    ended = SINGLE._replace(stage=Stage.ENDED, outcome=Outcome.TIMED_OUT)
    typed, stopped = ended._replace(outcome=Outcome.ANSWERED), ended._replace(plan=MATCH.plan, outcome=Outcome.STOPPED)
    for round_, options, sent, edited in [
        (ended, {}, [None], [Card.RESULT]),
        (ended._replace(message_id=None), {}, [None], []),
        (ended._replace(tried_at=at(-91)), {}, [], [Card.RESULT]),
        (typed, {}, [], [Card.RESULT]),
        (stopped, {}, [Card.BOARD], [Card.RESULT]),
        (stopped, {"has_message": False}, [Card.RESULT, Card.BOARD], [Card.RESULT]),
        (stopped, {"refuses": True}, [], [Card.RESULT, Card.BOARD]),
        (stopped._replace(number=0), {"has_message": False}, [], [Card.RESULT] * 2),
    ]:
        await begin(app, round_)
        channel = await advance(app, **options)
        assert ([one.card for one in channel.sent], [one.card for one in channel.edited]) == (sent, edited)
        assert len(set(channel.nonces)) == len(sent) and app.db.rounds.known == {}
    replaced = SINGLE._replace(solution="ours"), stopped, typed, ended._replace(stage=Stage.SHOWN)
    unshown = [await running.unshown_result(app, one) for one in replaced]
    assert [keys(lines)[:1] for lines in unshown] == [["round-timed_out"], ["round-stopped"], [], []]
    assert spoilers(unshown[0])[0].hidden == "ours = 10"

    await begin(app, ended)
    for seconds in 0, 90:  # The first try is the one that counts.
        app.now.now = at(seconds)
        with pytest.raises(ConnectionError):
            await advance(app, fails=True)
        assert app.db.rounds.known[5].tried_at == START
    assert [labels(one) for one in (await advance(app)).sent] == [["next-round"]]


async def test_a_card_invites_typed_answers_only_where_the_bot_can_hear_them():
    for round_, reads_chat, can_converse, how in [
        (SINGLE, True, True, "round-how"),
        (SINGLE, True, False, "round-how-button"),
        (SINGLE, False, True, "round-how-button"),
        (TRIAL, False, True, "round-how"),
    ]:
        app = SimpleNamespace(reads_chat=reads_chat)
        assert keys(await running.open_card(app, round_, can_remove=True, can_converse=can_converse))[-1] == how


async def test_a_match_edits_a_stale_card_and_stops_with_no_deal_no_card_or_a_stop_during_a_deal(app, monkeypatch):
    async def deal(*_, in_dm):
        await app.db.rounds.save(between, lifecycle.cut_short(between, Outcome.STOPPED, START))
        return Dealt(MATCH.puzzle, MATCH.solution, 1)

    await begin(app, MATCH._replace(stale=True))
    assert [said(card, "match-solved-count") for card in (await advance(app)).edited] == [[(0, 0)]]
    await LiveRound.of(MATCH).on_left_showing(app, OTHER, [10], is_judged=False)
    assert app.db.rounds.known[5].is_running
    await LiveRound.of(MATCH).on_left_showing(app, OTHER, [10], is_judged=True)
    assert app.db.rounds.known[5].outcome is Outcome.EXPOSED

    await attempt(app, await begin(app, MATCH), OTHER)
    monkeypatch.setattr(dealing, "deal", AsyncMock(side_effect=Refusal(say("round-impossible"))))
    app.now.now = at(4)
    assert "match-stopped" in keys((await advance(app)).sent[-1])
    await begin(app, MATCH._replace(stage=Stage.UNSENT))
    assert "match-stopped" in keys((await advance(app, refuses=True)).edited[-1])
    monkeypatch.setattr(dealing, "deal", deal)
    between = await begin(app, MATCH._replace(stage=Stage.SHOWN, outcome=Outcome.SOLVED), 70)
    assert [one.card for one in (await advance(app)).sent] == [Card.BOARD]


async def test_a_time_trial_sets_a_best_only_if_every_round_is_solved(app, monkeypatch):
    async def deal(*_, in_dm):
        return Dealt(TRIAL.puzzle, TRIAL.solution, 1)

    monkeypatch.setattr(dealing, "deal", deal)
    for solves_the_last, bests in (False, []), (True, [(TRIAL.plan.code, 25)]):
        await attempt(app, await begin(app, TRIAL, 10), ALONE)
        assert [one.card for one in (await advance(app)).sent] == [Card.RACE]
        second = app.db.rounds.known[5]
        assert (second.number, second.stage, second.message_id) == (2, Stage.OPEN, 101)
        app.now.now = at(25 if solves_the_last else 70)
        await attempt(app, second, ALONE)
        await advance(app)
        assert await app.db.scores.latest_bests(7, 9) == bests

    await attempt(app, await begin(app, MATCH), OTHER)  # A server's match is no time trial.
    app.now.now = at(4)
    await advance(app)
    await attempt(app, app.db.rounds.known[5], OTHER)
    assert said((await advance(app)).sent[-1], "match-row")[0][2] == 12
    assert await app.db.scores.latest_bests(8, 9) == []


@pytest.mark.parametrize(("last_answer", "is_best"), [("1+2+3+4", True), ("2+3+4", False)])
async def test_a_near_miss_does_not_complete_a_countdown_time_trial(app, monkeypatch, last_answer, is_best):
    first = COUNTDOWN._replace(guild_id=None)
    monkeypatch.setattr(dealing, "deal", AsyncMock(return_value=Dealt(first.puzzle, first.solution, 1)))
    await attempt(app, await begin(app, first, 10), ALONE)
    await advance(app)
    await attempt(app, app.db.rounds.known[5], ALONE, last_answer)
    app.now.now = at(70)
    podium = (await advance(app)).sent[-1]
    assert said(podium, "match-points-in-all") == [(20 if is_best else 17,)]
    assert bool(await app.db.scores.latest_bests(7, 9)) == is_best


async def test_a_deal_avoids_the_dailies_if_it_could_spoil_one_and_only_countdown_may_be_impossible(app):
    async def run(job, wanted, solvable, dailies, seen, seed, *, long_search_by):
        return solvable, HAND in dailies, seen == [SINGLE.numbers], long_search_by == 5

    await begin(app, SINGLE)
    app.workers = SimpleNamespace(run=run)
    for words, in_dm, solvable, avoids_dailies, is_long in [
        ("10", False, True, True, False),
        ("11", False, True, False, False),
        ("-10", False, True, True, False),
        ("-11", False, True, False, False),
        ("random target", False, True, True, False),
        ("101", False, True, False, True),
        ("5 numbers", False, True, True, True),
        ("powers", False, True, True, True),
        ("countdown", False, False, False, False),
        ("countdown", True, True, False, False),
    ]:
        asked = await dealing.deal(app, 5, Plan(read_deal(words)), in_dm=in_dm)
        assert asked == (solvable, avoids_dailies, True, is_long), words
