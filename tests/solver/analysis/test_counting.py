from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from tests.marks import quick_then_slow
from tests.solver import brute
from tests.tables import table

hands = st.lists(st.integers(0, 6) | st.integers(0, 13), min_size=1, max_size=4).map(tuple)
targets = st.integers(-3, 3) | st.integers(-12, 30)


def way(text):
    return solver.way_id(solver.read_answer(text).expression)


def test_every_four_digit_hand_matches_the_table():
    rows = table("make10.tsv")
    assert len(rows) == 715
    for row in rows:
        assert solver.count(map(int, row["hand"])) == solver.Count(int(row["ways"]), int(row["patterns"]))


def test_the_24_game():
    ways = [solver.count(hand, 24).ways for hand in combinations_with_replacement(range(1, 14), 4)]
    assert (sum(map(bool, ways)), sum(ways)) == (1362, 3017)


def test_six_numbers():
    assert solver.count([1, 2, 3, 4, 5, 6]).patterns == 54_450


def assert_agrees_with_brute_force(hand, target, ordered):
    expected = [text for text, value in brute.patterns(hand, ordered).items() if value == target]
    names = {way(text) for text in expected}
    assert solver.count(hand, target, ordered=ordered) == solver.Count(len(names), len(expected))
    listed = solver.ways(hand, target, ordered=ordered)
    assert {way(str(solution)) for solution in listed} == names
    assert all(solver.check(str(solution), hand, target, ordered=ordered).correct for solution in listed)


@given(hands, targets, st.booleans())
def test_counts_agree_with_brute_force(hand, target, ordered):
    assert_agrees_with_brute_force(hand, target, ordered)


@pytest.mark.parametrize(
    ("hand", "target", "ordered"),
    quick_then_slow(
        ((0, 0, 2, 2, 2), 0, False),
        ((1, 1, 1, 1, 1), 1, False),
        ((2, 2, 3, 6, 6), 6, False),
        ((2, 2, 2, 2, 2, 2), 0, False),
        ((3, 0, 2, 3, 0, 2), 0, True),
        ((1, 2, 3, 1, 2, 3), -2, True),
    ),
)
def test_larger_counts_agree_with_brute_force(hand, target, ordered):
    assert_agrees_with_brute_force(hand, target, ordered)


@given(st.lists(st.integers(0, 6), min_size=2, max_size=6), st.randoms(use_true_random=False))
def test_every_rearrangement_is_the_same_way(numbers, rng):
    expression = solver.Number(numbers[0])
    for number in numbers[1:]:
        sides = rng.sample([expression, solver.Number(number)], 2)
        expression = solver.Operation(rng.choice("+-*/" if sides[1].value else "+-*"), *sides)
    assert {way(str(other)) for other in solver.equivalents(expression)} == {solver.way_id(expression)}


@pytest.mark.parametrize(
    "texts",
    [
        ("2*3+6-6", "6-6+3*2", "6+(2*3-6)", "2*3*6/6", "2*3"),
        ("(1-3)*(2-7)", "(7-2)*(3-1)", "-(1-3)*(7-2)"),
        ("9+1*1", "9*1+1", "(9+1)/1", "9+1+0*7"),
        ("8/(4/9)-8", "8*9/4-8"),
    ],
)
def test_one_way(texts):
    assert len(set(map(way, texts))) == 1


def test_way_ids_keep_the_form_that_databases_hold():
    assert way("8/(1-1/5)") == "(*8/(+1-(/5)))"
    assert way("(3-7/4)*8") == "(*8*(+3-(*7/4)))"


def test_equivalents():
    found = solver.equivalents(solver.read_answer("(1/9+1)*9").expression)
    assert list(map(str, found)) == ["(1/9+1)*9", "(1+1/9)*9", "9*(1/9+1)", "9*(1+1/9)"]


def test_equivalents_keep_the_brackets_that_tell_them_apart():
    assert "4+(3+(1+2))" in map(str, solver.equivalents(solver.read_answer("1+2+3+4").expression))
