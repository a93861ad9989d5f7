"""A round's transitions and its scoring, as pure functions."""

from datetime import timedelta

import pytest

from bot.games.rounds import lifecycle
from bot.games.rounds.lifecycle import Step, next_step
from bot.jobs.dealing import Dealt
from bot.storage.plans import Plan
from bot.storage.rounds import Outcome, Stage
from bot.storage.scores import Entry, Finish, RoundState
from solver import Deal, Puzzle, Rules, read_deal
from tests.bot.world import START

DEALT = Dealt(puzzle=Puzzle((1, 1, 5, 8)), stars=5, solution="8 ÷ (1 − 1 ÷ 5)")
MATCH = Plan(rounds=5, seconds=60)
COUNTDOWN = Plan(Deal(rules=Rules.of("countdown")), rounds=5, seconds=60)


def at(seconds):
    return START + timedelta(seconds=seconds)


def opened(plan=MATCH, guild_id=1):
    return lifecycle.first_round(5, guild_id, "en", plan, DEALT, START)


def shown_after_time_out(round_):
    return lifecycle.result_shown(lifecycle.timed_out(round_, round_.ends_at))


def play(round_, *answers, joined=(), hints=0):
    """Each answer is a player and a value."""
    state = RoundState(round_, {}, {}, frozenset(joined))
    for user_id, value in answers:
        state = lifecycle.take_hint(state, user_id, hints)
        state = lifecycle.answer(state, Finish(1, user_id, 0, 0, 5, value, "answer", False), at(5), was_open=False)
    return state


def test_a_round_of_a_match_takes_each_step_in_turn():
    first = opened()._replace(played=True)
    assert [next_step(first, at(seconds)) for seconds in (59, 60)] == [None, Step.TIME_OUT]
    ended = lifecycle.timed_out(first, at(61))
    assert (ended.ends_at, next_step(ended, at(61))) == (at(60), Step.SHOW_RESULT)
    shown = lifecycle.result_shown(ended)
    assert [next_step(shown, at(seconds)) for seconds in (63, 64)] == [None, Step.DEAL_NEXT]
    second = lifecycle.next_round(shown, DEALT, at(64))
    assert (second.number, second.played, next_step(second, at(64))) == (2, False, Step.SEND_CARD)
    assert next_step(lifecycle.card_sent(second, timedelta()), at(65)) is None


def test_a_match_in_a_dm_has_no_pause():
    assert next_step(shown_after_time_out(opened(guild_id=None)), at(60)) is Step.DEAL_NEXT


@pytest.mark.parametrize(
    ("changes", "step"),
    [
        ({"number": 4}, Step.DEAL_NEXT),
        ({"number": 5}, Step.FINISH),
        ({"outcome": Outcome.STOPPED}, Step.FINISH),
        ({"idle": 1}, Step.FINISH),
        ({"idle": 1, "played": True}, Step.DEAL_NEXT),
        ({"idle": 1, "outcome": Outcome.SKIPPED}, Step.DEAL_NEXT),
    ],
)
def test_a_match_ends_after_its_last_round_a_stop_or_two_idle_rounds(changes, step):
    assert next_step(shown_after_time_out(opened())._replace(**changes), at(70)) is step


def test_the_next_round_counts_the_idle_rounds_before_it():
    idle = shown_after_time_out(opened())
    assert lifecycle.next_round(idle, DEALT, at(70)).idle == 1
    assert lifecycle.next_round(idle._replace(idle=1, played=True), DEALT, at(70)).idle == 0


@pytest.mark.parametrize(
    ("round_", "joined", "outcome"),
    [
        (opened(Plan()), (), Outcome.SOLVED),
        (opened(guild_id=None), (), Outcome.SOLVED),
        (opened(), [7], Outcome.SOLVED),
        (opened(), [7, 8], None),
        (opened(COUNTDOWN), [7], None),
    ],
)
def test_what_a_solution_does_to_the_round(round_, joined, outcome):
    after = play(round_, (7, 10), joined=joined).round
    assert (after.outcome, after.stage) == (outcome, Stage.ENDED if outcome else Stage.OPEN)
    assert after.ends_at == (at(5) if outcome else round_.ends_at)


def test_a_card_is_edited_at_most_every_three_seconds():
    edited = lifecycle.card_edited(opened(), at(5))._replace(stale=True)
    assert [next_step(edited, at(seconds)) for seconds in (7, 8)] == [None, Step.EDIT_CARD]


def test_a_lobby_lasts_half_a_minute_and_has_no_pause_after_it():
    lobby = lifecycle.lobby(5, 1, "en", MATCH, START)
    assert [next_step(lobby, at(seconds)) for seconds in (29, 30)] == [None, Step.TIME_OUT]
    assert next_step(shown_after_time_out(lobby), at(30)) is Step.DEAL_NEXT


@pytest.mark.parametrize(("delay", "ends"), [(3, 60), (4, 64), (90, 60)])
def test_a_card_that_waited_gives_the_time_back(delay, ends):
    assert lifecycle.card_sent(opened(), timedelta(seconds=delay)).ends_at == at(ends)


def test_a_message_is_tried_again_only_while_its_nonce_lasts():
    tried = lifecycle.message_tried(opened(), START)
    assert [lifecycle.may_send_again(tried, at(seconds)) for seconds in (90, 91)] == [True, False]
    assert lifecycle.may_send_again(lifecycle.timed_out(tried, at(91)), at(91))


def test_a_late_answer_is_heard_for_twenty_seconds():
    ended = lifecycle.timed_out(opened(), at(60))
    assert [lifecycle.hears_answers(ended, at(seconds)) for seconds in (79, 80)] == [True, False]


def test_a_stop_between_rounds_does_not_show_the_result_again():
    stopped = lifecycle.cut_short(shown_after_time_out(opened()), Outcome.STOPPED, at(61))
    assert next_step(stopped, at(61)) is Step.FINISH


@pytest.mark.parametrize(
    ("round_", "values", "hints", "points"),
    [
        (opened(), [10] * 5, 0, [6, 5, 4, 3, 3]),
        (opened(), [10] * 4, 2, [4, 3, 2, 1]),
        (opened(Plan()), [10, 10], 1, [2]),
        (opened(COUNTDOWN), [10, 10, 11, 15, 4, 20], 0, [10, 10, 7, 7, 5, 5]),
        (opened(COUNTDOWN)._replace(nearest=8), [8, 12, 13, 16], 0, [10, 10, 7, 5]),
    ],
)
def test_what_answers_are_worth(round_, values, hints, points):
    state = play(round_, *enumerate(values), joined=[99], hints=hints)
    assert [finish.points for finish in state.finishes.values()] == points


def test_coming_nearer_after_a_hint_loses_nothing():
    state = lifecycle.take_hint(play(opened(COUNTDOWN), (7, 14)), 7, 2)
    finish = lifecycle.answer(state, state.finishes[7]._replace(value=11), at(6), was_open=False).finishes[7]
    assert (finish.value, finish.points) == (11, 7)


def test_reading_the_first_hint_again_does_not_refund_the_second():
    state = lifecycle.take_hint(play(opened()), 7, 2)
    assert lifecycle.take_hint(state, 7, 1).entries[7].hints == 2


def test_a_challenger_cannot_score_on_their_own_hand():
    challenge = opened(Plan())._replace(is_challenge=True, starter_id=7)
    assert play(challenge, (7, 10), (8, 10)).finishes.keys() == {8}


@pytest.mark.parametrize(
    ("words", "code"),
    [("24 hard", "24,hard,0,5,60"), ("krypto", "1~25,,2048,5,60,5,1,25,"), ("0 large", ",,3072,5,60,,,,0")],
)
def test_a_plans_code_keeps_its_form(words, code):
    plan = Plan(read_deal(words), 5, 60)
    assert (plan.code, Plan.from_code(code)) == (code, plan)


def answered(state, user_id=7, value=10, seconds=5, *, was_open=False, typed=False):
    given = Finish(1, user_id, 0, 0, seconds, value, "answer", typed)
    return lifecycle.answer(state, given, at(seconds), was_open=was_open)


def left_showing(state, values, user_id=7, seconds=5, *, may_yet_score=False):
    return lifecycle.leave_showing(state, user_id, values, at(seconds), may_yet_score=may_yet_score)


def test_only_a_keypad_that_is_open_in_a_servers_match_has_ten_seconds_more():
    def scoring_times(state, was_open):
        return [time for time in (59, 60, 69, 70) if answered(state, seconds=time, was_open=was_open).finishes]

    with_keypad = lifecycle.open_keypad(play(opened()), 7)
    assert with_keypad.entries.keys() == {7}
    assert (scoring_times(with_keypad, True), scoring_times(with_keypad, False)) == ([59, 60, 69], [59])
    assert scoring_times(play(opened()), True) == [59]
    for other in opened(guild_id=None), opened(Plan(seconds=60)):
        assert scoring_times(lifecycle.open_keypad(play(other), 7), True) == [59]


def test_a_round_waits_for_open_keypads_and_takes_no_answer_once_it_is_ended():
    round_ = opened()._replace(has_keypads=True)
    assert [next_step(round_, at(seconds)) for seconds in (69, 70)] == [None, Step.TIME_OUT]
    assert lifecycle.timed_out(round_, at(75)).ends_at == at(70)
    skipped = lifecycle.cut_short(round_, Outcome.SKIPPED, at(5))
    assert (skipped.stage, skipped.outcome, skipped.ends_at) == (Stage.ENDED, Outcome.SKIPPED, at(5))
    assert not lifecycle.is_in_play(skipped, at(6))
    assert lifecycle.take_hint(play(skipped), 7, 1) == play(skipped)


def test_a_lobby_takes_no_answers_and_is_not_an_idle_round():
    lobby = lifecycle.lobby(5, 1, "en", MATCH, START)
    assert not lifecycle.is_in_play(lobby, START) and not lifecycle.hears_answers(lobby, START)
    assert lifecycle.next_round(shown_after_time_out(lobby), DEALT, at(30)).idle == 0
    joined = lifecycle.starter_joins(play(lobby), 7)
    assert (joined.joined, joined.round.stale) == ({7}, False)


def test_a_clock_that_is_put_back_holds_up_no_round():
    assert [next_step(opened(), at(60 - back)) for back in (3599, 3600)] == [None, Step.TIME_OUT]
    assert next_step(opened()._replace(has_keypads=True), at(-4000)) is Step.TIME_OUT
    assert next_step(shown_after_time_out(opened()), at(59)) is Step.DEAL_NEXT
    assert next_step(opened()._replace(stale=True, edited_at=at(30)), at(5)) is Step.EDIT_CARD
    assert not lifecycle.may_send_again(lifecycle.message_tried(opened(), START), at(-91))
    assert not lifecycle.hears_answers(shown_after_time_out(opened()), at(0))


def test_a_round_is_ranked_once_a_second_person_plays_and_stays_so():
    alone = lifecycle.enter(play(opened()), 7)
    assert (alone.round.played, alone.round.is_ranked) == (True, False)
    assert lifecycle.enter(alone, 7) == alone
    assert lifecycle.enter(alone, 8).round.is_ranked
    assert lifecycle.enter(play(opened()._replace(is_ranked=True)), 7).round.is_ranked
    assert not lifecycle.enter(alone._replace(round=opened()._replace(is_challenge=True)), 8).round.is_ranked


def test_a_matchs_card_needs_an_edit_for_a_newcomer_or_a_score():
    joined, single, stale = play(opened(), joined=[7, 8]), play(opened(Plan())), opened()._replace(stale=True)
    assert [lifecycle.enter(joined, user_id).round.stale for user_id in (7, 9)] == [False, True]
    assert answered(joined).round.stale and not answered(single).round.stale
    assert lifecycle.enter(joined._replace(round=stale), 7).round.stale
    assert next_step(stale, START) is Step.EDIT_CARD
    assert next_step(lifecycle.card_edited(stale, START), at(30)) is None


def test_a_typed_win_needs_no_announcement_and_a_near_miss_ends_nothing():
    assert answered(play(opened(Plan())), typed=True).round.outcome is Outcome.ANSWERED
    assert answered(play(opened(Plan(COUNTDOWN.deal))), value=11).round.is_running


def test_a_solution_that_is_left_showing_ends_the_round():
    ended = left_showing(play(opened()), [10]).round
    assert (ended.outcome, ended.ends_at) == (Outcome.EXPOSED, at(5))
    assert left_showing(play(opened()), [10], seconds=60) == play(opened())


def test_a_solution_that_is_left_showing_waits_for_its_author_only_if_they_could_score():
    waiting = left_showing(play(opened(), joined=[8]), [10], may_yet_score=True)
    assert waiting.round.is_running and not answered(waiting, 8).finishes
    confirmed = answered(waiting)
    assert (confirmed.finishes[7].points, confirmed.round.outcome) == (6, Outcome.EXPOSED)
    solved = play(opened(), (7, 10), joined=[8])
    assert left_showing(solved, [10], may_yet_score=True).round.outcome is Outcome.EXPOSED


def test_near_values_that_are_left_showing_belong_to_whoever_showed_them_first():
    state = left_showing(left_showing(play(opened(COUNTDOWN)), [12]), [11])
    assert left_showing(state, [12], 8) == state
    state = left_showing(state, [12, 13], 8)
    assert (state.entries, state.round.is_running) == ({7: Entry(0, (11, 12)), 8: Entry(0, (13,))}, True)


def test_an_unread_message_that_is_left_showing_is_taken_for_its_authors_score():
    state = play(opened(COUNTDOWN), (7, 12))
    assert [left_showing(state, values).entries[7].shown for values in ([], [13])] == [(12,), (13,)]
    assert left_showing(state, [], 8) == state


def test_the_next_round_keeps_the_starter_and_the_cards_and_has_its_full_time():
    first = opened()._replace(starter_id=7, card_ids=(101,), is_ranked=True, has_keypads=True, message_id=101)
    second = lifecycle.next_round(first, DEALT._replace(nearest=9), at(70.5))
    assert (second.starter_id, second.card_ids, second.nearest) == (7, (101,), 9)
    assert (second.opened_at, second.ends_at, second.solution) == (at(70), at(130), DEALT.solution)
    assert not (second.is_ranked or second.has_keypads or second.message_id)


def test_each_stage_has_its_own_try_at_a_message():
    tried = lifecycle.message_tried(opened(), START)
    late = lifecycle.card_sent(tried, timedelta(seconds=89))
    assert (late.tried_at, late.stale, late.ends_at) == (None, True, at(149))
    assert lifecycle.result_shown(tried).tried_at is None
