import math
from fractions import Fraction

import pytest

import solver

FAMOUS = [(1, 1, 5, 8), (1, 1, 9, 9), (1, 3, 3, 7), (3, 4, 7, 8)]


def test_survey():
    hands = solver.survey()
    assert (len(hands), sum(hand.ways > 0 for hand in hands)) == (715, 552)
    assert sum(hand.patterns == 1 for hand in hands) == 39
    assert [hand.numbers for hand in hands if hand.famously_hard] == FAMOUS


@pytest.mark.parametrize(("hand", "stars"), [*((hand, 5) for hand in FAMOUS), ((0, 0, 1, 9), 1), ((0, 0, 5, 5), 1)])
def test_stars(hand, stars):
    assert solver.stars(solver.difficulty(hand)) == stars


def test_a_plain_sum_or_product_is_easy_in_order_and_in_a_short_hand():
    ratings = [solver.difficulty([1, 2, 3, 4], ordered=True), solver.difficulty([2, 5]), solver.difficulty([1, 2, 7])]
    assert max(map(solver.stars, ratings)) <= 2


def test_difficulty_at_the_edges():
    assert solver.difficulty([1, 1, 1, 1]) == math.inf
    assert math.isfinite(solver.difficulty([0, 9999, 9998, 9997, 9996], 0))
    assert math.isfinite(solver.difficulty([7], 7))


def test_hints_tell_more_each_time():
    kind, last, smaller, solution = solver.hints([3, 4, 7, 8])
    assert kind is solver.Kind.FRACTION
    assert last == solver.LastStep("*", None, 8)
    assert smaller.goals == ((Fraction(5, 4), (3, 4, 7)),)
    assert [step.value for step in solution.steps()] == [Fraction(7, 4), Fraction(5, 4), 10]


def test_the_first_hint_on_two_numbers_does_not_name_the_operator():
    assert solver.hints([2, 5])[0] is solver.Kind.SOLVABLE
    assert solver.hints([1, 1, 1, 1]) == []


def test_an_impossible_hand_has_no_stars():
    assert solver.stars(solver.difficulty([1, 1, 1, 1])) == 0
