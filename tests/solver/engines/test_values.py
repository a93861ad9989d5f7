"""`reach` and `nearest`, which build a table of values."""

import random

import pytest

import solver
from tests.marks import quick_then_slow
from tests.solver import house_brute

LIMITS = {
    "in order": 0.3,
    "whole": 0.35,
    "spare": 0.3,
    "no fractions": 0.2,
    "no +": 0.15,
    "no -": 0.15,
    "no *": 0.15,
    "no /": 0.15,
}
POOLS = range(3), range(10), range(1, 14), [1, 2, 5, 10, 25, 100], [0, 1, 97, 1013, 9973]


def wholes(hand, words):
    return {int(value) for value in house_brute.values(hand, words) if value.denominator == 1}


@pytest.mark.parametrize("seed", quick_then_slow(*range(6)))
def test_reach_and_nearest_agree_with_brute_force(seed):
    rng = random.Random(seed)
    for _ in range(60):
        words = {word for word, chance in LIMITS.items() if rng.random() < chance}
        size = rng.randint(1, 4 + bool(words & {"whole", "in order"}))
        hand, rules = tuple(rng.choices(rng.choice(POOLS), k=size)), " ".join(sorted(words))
        made = wholes(hand, words)
        for first, last in (-5_000, 4_999), (0, 300), (7, 7):
            assert solver.reach(hand, first, last, rules=rules) == made & set(range(first, last + 1)), (hand, rules)
        for target in 0, rng.randint(-300, 300), rng.randint(-(10**9) + 1, 10**9 - 1):
            found = solver.nearest(hand, target, rules=rules)
            assert (found and found.value) == min(sorted(made), key=lambda one: abs(one - target), default=None)


@pytest.mark.parametrize(("hand", "rules"), [((1, 2, 3, 5, 8, 8), ""), ((2, 3, 4, 5, 7, 9, 9), "in order")])
def test_a_large_table_agrees_with_the_search(hand, rules):
    made = solver.reach(hand, 700, 740, rules=rules)
    assert made == {target for target in range(700, 741) if solver.solve(hand, target, rules=rules)}
    assert 0 < len(made) < 41


def test_a_hand_too_large_for_a_table_is_searched_for_what_whole_steps_miss():
    hand = (1,) * 9
    made = solver.reach(hand, 1, 300, rules="no -")
    assert made == {target for target in range(1, 301) if solver.solve(hand, target, rules="no -")}
    assert max(made) == 27


def test_seven_numbers_have_a_nearest():
    assert solver.nearest([2, 3, 5, 7, 11, 13, 17], 700_000).value == 2 * 3 * 5 * 7 * 11 * 13 * 17


def test_the_limits_of_reach():
    assert solver.reach([1, 2], 5, 4) == set()
    with pytest.raises(solver.InputError, match="10,000"):
        solver.reach([1, 2], 0, 10_000)
    with pytest.raises(solver.GaveUp):
        solver.reach(range(2, 9), 1, 100, seconds=0)


@pytest.mark.parametrize("seed", quick_then_slow(*range(4)))
def test_a_table_of_five_or_six_numbers_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    for words, size in ({"whole"}, 5), ({"whole", "spare"}, 6), ({"no fractions"}, 5), ({"spare", "no -"}, 5):
        hand = tuple(rng.choices(rng.choice(POOLS[:4]), k=size))
        made = wholes(hand, words)
        for first, last in (0, 40), (101, 999), (-5_000, 4_999):
            assert solver.reach(hand, first, last, rules=" ".join(words)) == made & set(range(first, last + 1)), hand


def test_a_spare_number_may_be_large_beside_the_target():
    assert sorted(solver.solve([2, 5, 9_973], rules="spare").numbers) == [2, 5]
    assert solver.solve([1, 1, 9_973], 2, rules="spare")


def test_every_function_takes_a_puzzle():
    puzzle = solver.Puzzle((4, 3, 2, 1), 9, "in order")
    for name in "solve", "nearest", "bend", "ways", "count", "difficulty", "hints", "profile":
        function = getattr(solver, name)
        assert function(puzzle) == function((4, 3, 2, 1), 9, ordered=True) != function((4, 3, 2, 1), 24)
    assert solver.check("4+3+2*1", puzzle) and not solver.check("3+4+2*1", puzzle)
    assert solver.reach(puzzle, 1, 40) == solver.reach((4, 3, 2, 1), 1, 40, ordered=True)
    assert solver.solve_range(puzzle, 9, 9) == {9: solver.solve(puzzle)}
