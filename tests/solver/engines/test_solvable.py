"""`solvable`, which decides many hands at once."""

import random
from itertools import combinations_with_replacement

import pytest

import solver
from tests.marks import quick_then_slow
from tests.solver import brute

RULES = {"in order": 0.3, "whole": 0.2, "no fractions": 0.2, "spare": 0.2, "no brackets": 0.1, "left to right": 0.1}
RULES |= {"joins": 0.1, "minus": 0.1} | {f"no {sign}": 0.15 for sign in "+-*/"}
POOLS = range(3), range(10), range(1, 14), [0, 1, 2, 25, 100], [0, 1, 9_973, 9_998, 9_999]


@pytest.mark.parametrize("seed", quick_then_slow(*range(10)))
@pytest.mark.parametrize("favoured", [{}, {"minus": 1, "joins": 0, "no brackets": 0.3}], ids=["any", "minus"])
def test_agrees_with_solve(seed, favoured):
    rng = random.Random(seed)
    for _ in range(60):
        rules = ", ".join(word for word, chance in (RULES | favoured).items() if rng.random() < chance)
        pool = rng.choice(POOLS)
        hands = [rng.choices(pool, k=rng.choice([1, 2, 3, 4, 4, 4, 4, 5, 5, 5] * 3 + [6])) for _ in range(12)]
        target = rng.choice([0, 1, rng.randint(-12, 30), brute.planted(rng, hands[0])])
        expected = [solver.solve(hand, target, rules=rules) is not None for hand in hands]
        assert solver.solvable(hands, target, rules=rules) == expected, (hands, target, rules)


@pytest.mark.parametrize("size", [4, 5, 6])
def test_no_planted_target_is_missed(size):
    rng = random.Random(size)
    for _ in range(60):
        hand, ordered = rng.choices(rng.choice([*POOLS, range(2, 60)]), k=size), rng.random() < 0.3
        target = brute.planted(rng, hand, ordered)
        assert solver.solvable([hand], target, ordered=ordered) == [True], (hand, target, ordered)
        assert solver.solve(hand, target, ordered=ordered)


def test_values_that_differ_by_less_than_a_float_can_show_are_told_apart():
    hand, made = (97, 101, 103, 107), 97 * 101 * 103 * 107
    assert [solver.solvable([hand], made + more)[0] for more in (-1, 0, 1)] == [False, True, False]
    assert solver.solvable([(9_997, 9_998, 9)], 9_997 * 9_998 * 9 + 1) == [False]


def test_more_hands_than_one_batch_keep_their_order():
    hands = list(combinations_with_replacement(range(10), 6))
    found = solver.solvable(iter(hands), 59)
    for place in random.Random(0).sample(range(len(hands)), 40):
        assert found[place] == (solver.solve(hands[place], 59) is not None)


def test_it_has_the_limits_of_solve():
    assert solver.solvable([]) == []
    assert solver.solvable([[1] * 10, [1, 1], [2, 5]]) == [True, False, True]
    assert solver.solvable([[1, 1, 1, 1], [0, 0, 0, 1]], rules="anything") == [True, True]
    for hand in [], [1] * 11, [10_000]:
        with pytest.raises(solver.InputError):
            solver.solvable([[1, 2], hand])
    with pytest.raises(solver.GaveUp):
        solver.solvable([[1, 2, 3, 4]], seconds=0)
