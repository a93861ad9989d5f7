"""A round's transitions and its scoring, as pure functions."""

from datetime import timedelta

import pytest

from bot.games.rounds import lifecycle
from bot.games.rounds.lifecycle import Step, next_step
from bot.games.rounds.scoring import score
from bot.jobs.dealing import Dealt
from bot.storage.rounds import Outcome, Plan, Stage
from bot.storage.scores import Award, Finish, NoAward
from solver import Puzzle, Rules
from tests.bot.world import START

DEALT = Dealt(puzzle=Puzzle((1, 1, 5, 8)), stars=5, solution="8 ÷ (1 − 1 ÷ 5)")
MATCH = Plan(rounds=5, seconds=60)
COUNTDOWN = Plan(rules=Rules.of("countdown"), rounds=5, seconds=60)


def at(seconds):
    return START + timedelta(seconds=seconds)


def opened(plan=MATCH, guild_id=1):
    return lifecycle.first_round(5, guild_id, "en", plan, DEALT, START)


def shown_after_time_out(round_):
    return lifecycle.result_shown(lifecycle.timed_out(round_, round_.ends_at))


def finish(user_id, place, points, value=10, in_the_open=False):
    return Finish(1, user_id, place, points, 5, value, "answer", in_the_open)


def test_a_round_of_a_match_takes_each_step_in_turn():
    first = lifecycle.played(opened())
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
    assert lifecycle.next_round(lifecycle.played(idle._replace(idle=1)), DEALT, at(70)).idle == 0


@pytest.mark.parametrize(
    ("round_", "place", "in_the_open", "outcome", "ends"),
    [
        (opened(Plan()), 1, False, Outcome.SOLVED, 5),
        (opened(guild_id=None), 1, False, Outcome.SOLVED, 5),
        (opened(), 1, True, Outcome.ANSWERED, 5),
        (opened(), 1, False, None, 15),
        (opened(), 2, False, None, 60),
        (opened(), 3, False, Outcome.SOLVED, 5),
        (opened(COUNTDOWN), 3, False, None, 60),
        (opened(COUNTDOWN), 0, True, None, 60),
    ],
)
def test_what_an_answer_does_to_the_round(round_, place, in_the_open, outcome, ends):
    after = lifecycle.after_answer(round_, place, at(5), in_the_open=in_the_open)
    assert (after.outcome, after.ends_at) == (outcome, at(ends))
    assert after.stage is (Stage.ENDED if outcome else Stage.OPEN)


def test_a_last_call_never_makes_a_round_longer():
    called = lifecycle.last_call(opened(), at(55))
    assert (called.ends_at, next_step(called, at(55))) == (at(60), Step.EDIT_CARD)
    assert next_step(lifecycle.card_edited(called), at(55)) is None


@pytest.mark.parametrize(("delay", "ends"), [(3, 60), (4, 64), (90, 60)])
def test_a_card_that_waited_gives_the_time_back(delay, ends):
    assert lifecycle.card_sent(opened(), timedelta(seconds=delay)).ends_at == at(ends)


def test_a_message_is_tried_again_only_while_its_nonce_lasts():
    tried = lifecycle.message_tried(opened(), START)
    assert [lifecycle.may_send_again(tried, at(seconds)) for seconds in (90, 91)] == [True, False]
    assert lifecycle.may_send_again(lifecycle.timed_out(tried, at(91)), at(91))


def test_a_late_answer_is_heard_for_twenty_seconds():
    ended = lifecycle.timed_out(opened(), at(60))
    assert [lifecycle.accepts_answers(ended, at(seconds)) for seconds in (79, 80)] == [True, False]


def test_a_stop_between_rounds_does_not_show_the_result_again():
    stopped = lifecycle.cut_short(shown_after_time_out(opened()), Outcome.STOPPED, at(61))
    assert next_step(stopped, at(61)) is Step.FINISH


@pytest.mark.parametrize(
    ("plan", "earlier", "value", "award"),
    [
        (MATCH, [], 10, Award(1, 3)),
        (MATCH, [finish(8, 1, 3)], 10, Award(2, 2)),
        (MATCH, [finish(8, 1, 3), finish(9, 2, 2)], 10, Award(3, 1)),
        (MATCH, [finish(7, 1, 3)], 10, NoAward.NO_BETTER),
        (COUNTDOWN, [finish(8, 1, 10)], 10, Award(2, 10)),
        (COUNTDOWN, [], 15, Award(0, 7)),
        (COUNTDOWN, [], 4, Award(0, 5)),
        (COUNTDOWN, [finish(7, 0, 5, 18)], 12, Award(0, 7)),
        (COUNTDOWN, [finish(7, 0, 7, 14)], 12, NoAward.NO_BETTER),
        (COUNTDOWN, [finish(8, 0, 7, 12)], 12, Award(0, 7)),
        (COUNTDOWN, [finish(8, 0, 7, 12, in_the_open=True)], 12, NoAward.ALREADY_SHOWN),
    ],
)
def test_what_an_answer_is_worth(plan, earlier, value, award):
    assert score(opened(plan), earlier, 7, value) == award


def test_a_challenger_cannot_score_on_their_own_hand():
    challenge = opened(Plan())._replace(is_challenge=True, starter_id=7)
    assert [score(challenge, [], user_id, 10) for user_id in (7, 8)] == [NoAward.OWN_CHALLENGE, Award(1, 3)]
