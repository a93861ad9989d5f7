"""How a training rating moves."""

from datetime import timedelta

import pytest

from bot.games.training import ratings
from bot.games.training.ratings import Result, after_puzzle


def changes(rating, rated, puzzle_rating):
    """What a solve and a failure would each do."""
    return tuple(
        after_puzzle(rating, rated, puzzle_rating, result) - rating for result in (Result.SOLVED, Result.FAILED)
    )


def test_a_puzzle_is_chosen_to_be_solved_three_times_in_four():
    assert ratings.chance_of_solving(1300, ratings.wanted_puzzle_rating(1300)) == pytest.approx(0.75, abs=0.001)


def test_a_player_400_above_a_puzzle_solves_it_ten_times_in_eleven():
    assert ratings.chance_of_solving(1700, 1300) == pytest.approx(10 / 11)
    assert changes(1700, 0, 1300) == (36, -100)  # An eleventh of 400, and the most that is ever lost.


def test_the_step_halves_after_six_puzzles_and_stops_shrinking_at_a_tenth():
    found = [changes(1300, rated, 1300) for rated in (0, 6, 18, 54, 500)]
    assert found == [(200, -100), (100, -100), (50, -50), (20, -20), (20, -20)]


def test_a_rating_always_moves_but_never_below_400():
    assert (changes(3000, 99, 500)[0], changes(500, 99, 3000)[1]) == (1, -1)
    assert [changes(rating, 0, 400)[1] for rating in (410, 400)] == [-10, 0]


def test_a_good_time_is_one_minute_for_three_numbers_two_for_four_and_three_for_five():
    assert [ratings.good_time(size) / timedelta(minutes=1) for size in (3, 4, 5)] == [1, 2, 3]


def test_a_slow_solve_costs_at_most_a_third_of_a_skip():
    assert [after_puzzle(1300, rated, 1300, Result.SLOW) for rated in (0, 18, 500)] == [1267, 1284, 1294]
