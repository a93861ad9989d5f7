import random
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver.engines import sieve
from solver.engines.exact import Search
from solver.engines.sieve import plans
from solver.errors import Deadline
from tests.marks import quick_then_slow
from tests.solver import brute
from tests.tables import table

numbers = st.integers(0, 4) | st.integers(0, 13) | st.integers(9_990, 9_999)


def assert_solves(solution, hand, target, ordered=False):
    assert solver.check(str(solution), hand, target, ordered=ordered).correct, (hand, target, solution)


@given(st.lists(numbers, min_size=1, max_size=4).map(tuple), st.integers(-20, 30), st.booleans())
def test_agrees_with_brute_force(hand, target, ordered):
    solution = solver.solve(hand, target, ordered=ordered)
    assert (solution is not None) == (target in brute.values(hand, ordered))
    if solution:
        assert_solves(solution, hand, target, ordered)


@pytest.mark.parametrize("seed", range(12))
def test_the_sieve_agrees_with_the_exact_search(seed):
    rng = random.Random(seed)
    pool = rng.choice([range(3), range(10), range(2, 60), [0, 1, 9997, 9998, 9999], range(9980, 10_000)])
    for size in 3, 4, 5, 6:
        hand = tuple(sorted(rng.choices(pool, k=size)))
        search = Search(hand, False, Deadline(60))
        reachable = [brute.planted(rng, hand) for _ in range(4)]
        for target in {0, *reachable, *(-t for t in reachable), *(t - 1 for t in reachable), sum(hand) * -1}:
            solution = sieve.solve(hand, target, Deadline(60))
            assert (solution is None) == (not any(search.find_steps(hand, (target, 1)))), (hand, target)
            if solution:
                assert_solves(solution, hand, target)


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("size", [7, 8, 9])
@pytest.mark.parametrize("pool", [range(10), range(2, 100), range(9_900, 10_000)], ids=str)
def test_finds_planted_solutions(size, pool, ordered):
    rng = random.Random(size)
    hand = rng.choices(pool, k=size)
    target = brute.planted(rng, hand, ordered)
    assert_solves(solver.solve(hand, target, ordered=ordered), hand, target, ordered)


@pytest.mark.parametrize(
    ("hand", "target", "solvable"),
    [
        ([1] * 9, 27, True),
        ([1] * 9, 28, False),
        ([1] * 9, -7, True),
        ([1] * 9, -27, False),
        ([0] * 9, 0, True),
        ([0] * 9, 1, False),
        ([0] * 8 + [7], -7, True),
        ([0, 10, 9973, 9967, 9949, 9941, 9931, 9929, 9923], 10, True),
    ],
)
def test_zeros_and_signs_on_nine_numbers(hand, target, solvable):
    solution = solver.solve(hand, target)
    assert (solution is not None) == solvable
    if solvable:
        assert_solves(solution, hand, target)


def needle(rng, size):
    """A hand and target with, all but surely, one solution. The last number clears the denominator."""
    hand = rng.sample(range(1_000, 10_000), size - 1)
    parts = list(map(Fraction, hand))
    while len(parts) > 1:
        rng.shuffle(parts)
        parts.append(rng.choice(list(brute.outcomes(parts.pop(), parts.pop()).values())))
    return tuple(sorted([*hand, parts[0].denominator * 7])), parts[0].numerator * 7


@pytest.mark.parametrize(("size", "needles"), [(6, 150), (7, 60), (8, 8)])
@pytest.mark.slow
def test_the_sieve_skips_only_meetings_that_it_has_elsewhere(size, needles):
    rng = random.Random(size)
    for _ in range(needles):
        hand, target = needle(rng, size)
        assert sieve.solve(hand, target, Deadline(60)).value == target


def far_target(rng, hand):
    """A target that the hand makes, so near its product that few values of the target's branch can matter."""
    while True:
        parts = list(map(Fraction, rng.sample(hand, len(hand))))
        while len(parts) > 1:
            a, b = (parts.pop(rng.randrange(len(parts))) for _ in range(2))
            parts.append(rng.choice([a * b] * 4 + [a + b, abs(a - b) or a * b, a / b]))
        if parts[0].denominator == 1 and prod(hand) // 300 < parts[0] < 10**9:
            return int(parts[0])


@pytest.mark.parametrize(("size", "hands"), [(8, 12), *quick_then_slow((9, 3), (9, 25), (10, 3))])
def test_goals_rule_out_no_equation(size, hands, monkeypatch):
    rng = random.Random(hands)
    for _ in range(hands):
        hand = sorted(rng.choices(range(2, 24), k=size))
        branches, found = sieve.branches.Branches((far_target(rng, hand), *hand)), []
        for is_far in True, False:
            monkeypatch.setattr(sieve.equations, "is_far", lambda _, is_far=is_far: is_far)
            equations = sieve.equations.find_equations(branches, (2 << size) - 1, Deadline(60))
            found.append({(one.children[0].mask, one.children[0].value) for one in equations})
        assert found[0] == found[1] != set(), branches.leaves


@pytest.mark.parametrize(
    "target",
    [
        (2 * 11 * 13 * 17 + 3) * (7 * 19 * 23 - 5),
        (2 * 11 * 13 * 17 + 3) * (7 * 19 * 23) - 5,
        ((2 * 11 * 13 * 17 + 3) * 19 - 5) * 7 * 23,
    ],
)
def test_the_targets_branch_of_five_may_be_built_in_any_way(target):
    assert sieve.solve((2, 3, 5, 7, 11, 13, 17, 19, 23), target, Deadline(60)).value == target


def test_two_branches_of_five_meet_at_one_leaf():
    target = 9_973**5 - 7_919**5
    assert sieve.solve((7_919,) * 5 + (9_973,) * 5, target, Deadline(60)).value == target


def test_a_step_that_is_a_multiple_of_the_prime_is_not_taken_for_zero():
    hand = (3, 7, 1150, 4999, 7919, 9973, 9999)
    target = (2**31 - 1 - 1150) // 3
    assert target * 3 + 1150 == 2**31 - 1
    branches = sieve.branches.Branches((target, *hand))
    assert branches.prime < 2**31 - 1
    assert branches.find_zero(0b1011) is None


def test_the_sieve_has_one_shape_for_each_function():
    unrelated = (101, 10_007, 1_000_003, 100_000_007)
    expected = [len(set(map(abs, brute.values(unrelated[:size])))) for size in (2, 3, 4)]
    assert [len(plans.shapes(size)) for size in (2, 3, 4)] == expected == [5, 47, 733]


def test_tickets():
    solvable = {hand for hand in combinations_with_replacement(range(10), 4) if solver.solve(hand)}
    tickets = list(product(range(10), repeat=4))
    assert sum(tuple(sorted(ticket)) in solvable for ticket in tickets) == 8147
    assert sum(solver.solve(ticket, ordered=True) is not None for ticket in tickets) == 5878


def test_the_easiest_solution_has_whole_non_negative_steps_where_it_can():
    for row in table("make10.tsv"):
        hand = list(map(int, row["hand"]))
        if solution := solver.solve(hand):
            values = [step.value for step in solution.steps()]
            assert any(value.denominator > 1 for value in values) == (row["needs_fraction"] == "1")
            assert min(values) >= 0
            assert solution == solver.ways(hand)[0]


@given(st.lists(st.integers(0, 6), min_size=1, max_size=4).map(tuple), st.booleans())
@pytest.mark.slow
def test_a_wide_range_agrees_with_brute_force(hand, ordered):
    for target, solution in solver.solve_range(hand, -15, 25, ordered=ordered).items():
        assert (solution is not None) == (target in brute.values(hand, ordered))
        if solution:
            assert_solves(solution, hand, target, ordered)


def test_range():
    found = solver.solve_range([1, 2, 3, 4], 0, 29)
    assert [target for target, solution in found.items() if solution is None] == [29]
    assert all(found[target].value == target for target in range(29))


@given(st.lists(st.integers(0, 9), min_size=1, max_size=4).map(tuple), st.integers(-99, 99), st.booleans())
def test_nearest(hand, target, ordered):
    wholes = [value for value in brute.values(hand, ordered) if value.denominator == 1]
    expected = min(wholes, key=lambda whole: (abs(whole - target), whole))
    assert solver.nearest(hand, target, ordered=ordered).value == expected


def test_nearest_on_a_large_hand():
    assert solver.nearest([1] * 7, 20).value == 12
    assert solver.nearest([1, 1, 2, 2, 3, 3], 999).value == 81
    assert solver.nearest([1] * 8, -99_999).value == -11


def test_a_negative_target_that_only_a_product_reaches():
    assert solver.solve(range(2, 9), -40_320) is None
    assert solver.solve([2] * 10, -1_024) is None
    assert_solves(solver.solve(range(1, 9), -20_160), range(1, 9), -20_160)


def test_cost_follows_the_rules_as_well_as_the_size():
    puzzles = ["3478", "1 2 3 4 5 6 countdown", "3478 anything", "12345 anything", "1234567890"]
    costs = [solver.cost(solver.read_puzzle(text)) for text in puzzles]
    assert costs == sorted(set(costs))
    ticket = solver.Puzzle([3, 4, 7, 8])
    assert costs[0] < solver.cost(ticket, "count") < solver.cost(ticket, targets=100) < 0.01


@pytest.mark.parametrize("ordered", [False, True])
def test_running_out_of_time_is_not_impossible(ordered):
    with pytest.raises(solver.GaveUp):
        solver.solve(range(1, 10), 100, ordered=ordered, seconds=0)
    assert solver.solve_range(range(1, 10), 1, 5, ordered=ordered, seconds=0) == {}


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (lambda: solver.solve([]), "no_numbers"),
        (lambda: solver.solve([1] * 11), "too_many_numbers"),
        (lambda: solver.count([1] * 7), "too_many_numbers"),
        (lambda: solver.difficulty([1] * 6), "too_many_numbers"),
        (lambda: solver.hints([1] * 7), "too_many_numbers"),
        (lambda: solver.solve([10_000]), "number_out_of_range"),
        (lambda: solver.solve([-1]), "number_out_of_range"),
        (lambda: solver.solve([1], 10**9), "target_out_of_range"),
        (lambda: solver.solve_range([1], 0, 100), "too_many_targets"),
        (lambda: solver.survey(10, 0, 15), "survey_too_wide"),
    ],
)
def test_limits(call, problem):
    with pytest.raises(solver.InputError) as raised:
        call()
    assert raised.value.problem == problem
