"""What an answer to a round is worth, and which rounds count on a server's board."""

import pytest

from bot.games.rounds import scoring
from bot.games.rounds.scoring import NoScore
from bot.storage.plans import Plan
from bot.storage.rounds import Round
from bot.storage.scores import Entry, Finish, RoundState
from solver import Deal, Rules, read_deal
from tests.bot.replies import at

SINGLE = Round(5, 1, (1, 1, 5, 8), 10, 5, at(0), at(60), "en")
COUNTDOWN = SINGLE._replace(target=500, plan=Plan(Deal(rules=Rules.of("countdown")), 5, 60))


def finish(value, user_id=7, place=0, points=0):
    return Finish(1, user_id, place, points, 5, value, "answer", False)


def scored(round_, value, *earlier, hints=0):
    state = RoundState(round_, {7: Entry(hints)}, {one.user_id: one for one in earlier})
    return scoring.score(state, finish(value))[2:4]


def test_only_the_target_scores_outside_countdown():
    assert scoring.scoring_values(SINGLE) == {10}


def test_countdown_scores_within_ten_and_for_the_nearest_value_on_either_side():
    assert scoring.scoring_values(COUNTDOWN) == set(range(490, 511))
    assert scoring.scoring_values(COUNTDOWN._replace(nearest=480)) == {480, *range(490, 511), 520}


def test_countdown_gives_ten_for_the_target_seven_within_five_and_five_within_ten():
    for miss, worth in {0: (1, 10), 1: (0, 7), 5: (0, 7), 6: (0, 5), 10: (0, 5)}.items():
        assert scored(COUNTDOWN, 500 - miss) == scored(COUNTDOWN, 500 + miss) == worth


def test_each_hint_costs_a_point():
    assert [scored(SINGLE, 10, hints=hints)[1] for hints in range(3)] == [3, 2, 1]
    assert [scored(COUNTDOWN, 506, hints=hints)[1] for hints in range(3)] == [5, 4, 3]


def test_a_near_miss_takes_no_place_from_a_solver():
    assert scored(COUNTDOWN, 500, finish(501, 8), finish(500, 9, place=1)) == (2, 10)


def test_a_place_is_not_given_twice_when_an_earlier_solver_has_been_erased():
    assert scored(SINGLE._replace(plan=Plan(rounds=5)), 10, finish(10, 9, place=2)) == (3, 4)


def test_coming_nearer_earns_the_higher_points():
    assert scored(COUNTDOWN, 501, finish(509, points=5)) == (0, 7)


@pytest.mark.parametrize(
    ("earlier", "value", "reason"),
    [
        (finish(503), 502, None),
        (finish(503), 498, None),
        (finish(503), 497, NoScore.NO_BETTER),
        (finish(497), 504, NoScore.NO_BETTER),
        (finish(500, place=1), 500, NoScore.ALREADY_SOLVED),
        (finish(500, 8, place=1), 500, None),
    ],
)
def test_a_player_scores_again_only_by_coming_nearer(earlier, value, reason):
    assert scoring.why_no_score(RoundState(COUNTDOWN, {}, {earlier.user_id: earlier}), 7, value) is reason


def test_a_value_that_was_left_showing_scores_only_for_whoever_showed_it():
    state = RoundState(COUNTDOWN, {8: Entry(shown=(501,))}, {})
    reasons = [scoring.why_no_score(state, *answer) for answer in [(7, 501), (7, 499), (8, 501)]]
    assert reasons == [NoScore.ALREADY_SHOWN, None, None]


def test_the_starter_may_win_a_hand_that_was_dealt_but_not_their_own():
    for is_challenge, reason in (False, None), (True, NoScore.OWN_CHALLENGE):
        state = RoundState(SINGLE._replace(starter_id=7, is_challenge=is_challenge), {}, {})
        assert scoring.why_no_score(state, 7, 10) is reason


def test_the_board_takes_usual_or_random_targets_from_at_least_nine_numbers():
    usual = ["hard", "10", "24", "krypto", "random target", "1-9", "countdown", "hectoc", "100 hectoc"]
    unusual = ["11", "100", "1-8", "24 countdown", "10 hectoc", "100 6 numbers", "100 hectoc 4 numbers"]
    ranked = [words for words in usual + unusual if scoring.can_be_ranked(SINGLE._replace(plan=Plan(read_deal(words))))]
    assert ranked == usual


def test_the_board_takes_no_round_from_a_dm_and_no_chosen_hand():
    assert not scoring.can_be_ranked(SINGLE._replace(guild_id=None))
    assert not scoring.can_be_ranked(SINGLE._replace(is_challenge=True))
