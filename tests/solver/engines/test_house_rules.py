import math
import random
from itertools import combinations

import pytest

import solver
from solver import Rules
from solver.engines.house import HouseSearch
from solver.engines.house.tables import Tables
from solver.errors import Deadline
from tests.solver import house_brute

BENDS = {"joins", "powers", "roots", "factorials", "minus", "spare"}
YEAR_RULES = {"decimals", "double factorials"}
LIMITS = {"in order": 0.4, "whole": 0.25, "no fractions": 0.2, "no +": 0.12, "no -": 0.12, "no *": 0.12, "no /": 0.12}


def assert_solves(solution, hand, target, rules):
    assert solver.check(str(solution), hand, target, rules=rules), (hand, target, rules, str(solution))
    assert all(solver.OPERATORS[step.operator].is_allowed(Rules.of(rules)) for step in solution.steps())
    for text in str(solution), solver.pretty(solution):
        assert solver.read_answer(text, rules=rules).expression == solution


def drawn(rng, extra=0):
    """Rules, and as large a hand as the brute force can manage under them."""
    words = {word for word in sorted(BENDS | YEAR_RULES) if rng.random() < 0.35}
    words |= {word for word, chance in LIMITS.items() if rng.random() < chance}
    weight = len(words & {"powers", "roots", "factorials", "minus", *YEAR_RULES}) - len(words & {"in order", "whole"})
    size = min(rng.choice([1, 2, 3, 3, 3]), 3 - (weight > 3)) if weight > 0 else 4 + (weight < 0)
    pool = rng.choice([range(3), range(10), range(10), [1, 2, 4, 8, 9, 12, 16, 27, 64, 100]])
    return words, tuple(rng.choices(pool, k=size + extra))


def assert_agrees_with_brute_force(rng, words, hand):
    rules = " ".join(sorted(words))
    wholes = sorted(int(value) for value in house_brute.values(hand, words) if value.denominator == 1)
    within = [whole for whole in wholes if abs(whole) < 10**9 - 1]
    made = rng.sample(within, min(len(within), 6))
    for target in {0, 1, -1, *made, *(target + 1 for target in made), *(-target for target in made)}:
        solution = solver.solve(hand, target, rules=rules)
        assert (solution is not None) == (target in wholes), (hand, target, rules)
        if solution:
            assert_solves(solution, hand, target, rules)
    in_range = solver.solve_range(hand, -5, 30, rules=rules)
    assert {target for target in in_range if in_range[target]} == set(wholes) & set(range(-5, 31))
    for first, last in (-5, 30), (-500, 500):
        assert solver.reach(hand, first, last, rules=rules) == set(wholes) & set(range(first, last + 1))
    target = rng.randrange(-2_000, 2_000)
    nearest = solver.nearest(hand, target, rules=rules)
    assert (nearest and nearest.value) == min(wholes, key=lambda whole: abs(whole - target), default=None)


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    for _ in range(12):
        assert_agrees_with_brute_force(rng, *drawn(rng))


@pytest.mark.parametrize("seed", range(3))
def test_working_backwards_finds_every_fraction(seed):
    rng = random.Random(seed)
    for _ in range(12):
        words, hand = drawn(rng)
        hand = hand if "in order" in words else tuple(sorted(hand))
        made = house_brute.values(hand, words)
        for value in rng.sample(sorted(made), min(len(made), 25)):
            for asked in value, value + 1, -value:
                search = HouseSearch(Tables(Rules.of(" ".join(words)), Deadline(60)))
                assert search.reaches(hand, asked.as_integer_ratio()) == (asked in made), (hand, words, asked)


@pytest.mark.parametrize("words", [{"whole"}, {"whole", "spare"}], ids=["whole", "countdown"])
@pytest.mark.slow
def test_six_whole_numbers_agree_with_brute_force(words):
    rng = random.Random(len(words))
    for pool in range(1, 4), [1, 1, 2, 3, 5, 25, 50, 100]:
        assert_agrees_with_brute_force(rng, words, tuple(rng.choices(pool, k=6)))


def test_no_solution_needs_fewer_rules():
    rng = random.Random(1)
    for _ in range(25):
        hand, target = tuple(rng.choices(range(10), k=3)), rng.randrange(-5, 40)
        if found := solver.bend(hand, target):
            assert_solves(found.solution, hand, target, found.rules)
            needed = sum(word in found.rules for word in BENDS)
            for fewer in combinations(sorted(BENDS - {"spare"}), needed - 1) if needed else ():
                assert target not in house_brute.values(hand, set(fewer))


@pytest.mark.parametrize(
    ("hand", "target", "rules", "solution"),
    [
        ((1, 1, 5, 8), 10, "anything", "8/(1-1/5)"),
        ((1, 1, 1, 1), 10, "anything", "11-1*1"),
        ((8, 2, 3), 4, "in order powers no + no - no *", "8^(2/3)"),
        ((0, 0, 1), 1, "in order whole", "0+(0+1)"),
        ((1, 3, 2), 4, "in order powers no + no * no /", "(1-3)^2"),
        ((1, 2, 3, 4), 10, "spare", "1+2+3+4"),
        ((1, 2, 3), 13, "in order joins spare", None),
    ],
)
def test_solutions(hand, target, rules, solution):
    found = solver.solve(hand, target, rules=rules)
    assert (found and str(found)) == solution


def test_countdown_takes_the_fewest_tiles():
    assert sorted(solver.solve([1, 2, 3, 4, 25, 100], 104, rules="countdown").numbers) == [4, 100]
    assert sorted(solver.solve([2, 4, 25, 100], 104, rules="countdown").numbers) == [4, 100]


@pytest.mark.parametrize(
    ("hand", "target", "rules"),
    [
        (range(1, 10), 100, "in order joins"),
        (range(1, 10), 2027, "joins no /"),
        (range(1, 10), 98_765, "anything"),
        (range(10), 2027, ""),
        (range(1, 11), 2027, "in order"),
        (range(1, 11), 2027, "whole"),
        ([1, 9, 9, 9, 9, 9, 9, 9, 9], 1, "in order powers no + no - no /"),
    ],
)
def test_large_hands_find_what_is_easy(hand, target, rules):
    assert_solves(solver.solve(hand, target, rules=rules), hand, target, rules)


@pytest.mark.parametrize(
    ("hand", "target"), [([25, 50, 75, 100, 3, 6], 952), (range(2, 9), 1234), (range(2, 11), 2027)]
)
def test_large_classic_hands_prefer_whole_steps(hand, target):
    assert_solves(solver.solve(hand, target), hand, target, "whole")


def test_a_search_gives_up_before_it_holds_too_many_values():
    hand = (101, 1009, 2003, 4999, 7919, 9973)  # It and its parts make just under a million.
    with pytest.raises(solver.GaveUp):
        Tables(solver.CLASSIC, Deadline(math.inf)).get_table(hand)


def test_hints_under_house_rules():
    kind, last, smaller, solution = solver.hints([0, 0, 0], 6, rules="anything")
    assert (kind, last.pretty, smaller.goals) == (solver.Kind.FACTORIAL, "□!", ((3, (0, 0, 0)),))
    assert str(solution) == "(0!+0!+0!)!"
    assert solver.hints([1, 1, 1, 1], rules="joins")[0] is solver.Kind.JOIN
    assert len(solver.hints([25, 50, 75, 100, 3, 6], 952, rules="countdown")) == 4


@pytest.mark.parametrize("function", [solver.count, solver.ways])
def test_counting_says_where_it_does_not_apply(function):
    with pytest.raises(solver.InputError, match="under 'powers'"):
        function([1, 2, 3, 4], rules="hectoc")


@pytest.mark.parametrize("function", [solver.difficulty, solver.profile])
def test_rating_says_where_it_does_not_apply(function):
    with pytest.raises(solver.InputError, match="not 'joins'"):
        function([1, 2, 3, 4], rules="in order joins")


@pytest.mark.parametrize("rules", ["", "in order", "countdown", "hectoc", "anything", "whole no +"])
def test_deals_are_seeded_and_can_be_solved(rules):
    dealt = solver.deal(rules=rules, seed=1)
    assert dealt == solver.deal(rules=rules, seed=1) != solver.deal(rules=rules, seed=2)
    assert solver.solve(dealt.numbers, dealt.target, rules=rules)
    assert sorted(solver.deal(rules=rules, seed=1, avoid=[dealt.numbers[::-1]]).numbers) != sorted(dealt.numbers)
    assert len(dealt.numbers) == (6 if rules in ("countdown", "hectoc") else 4)
    assert dealt.target in {"countdown": range(101, 1000), "hectoc": [100]}.get(rules, [10])


def test_deals_by_target_and_stars():
    dealt = [solver.deal(24, stars=4, seed=seed).numbers for seed in range(8)]
    assert {solver.stars(solver.difficulty(hand, 24)) for hand in dealt} == {4}
    assert min(map(min, dealt)) > 0 and max(map(max, dealt)) > 9
    assert solver.deal(6561, stars=1, seed=0).numbers == (9, 9, 9, 9)
    assert solver.deal(6562) is None
    with pytest.raises(solver.InputError):
        solver.deal(rules="joins", stars=3)


@pytest.mark.slow
def test_a_hint_says_you_need_a_fraction_only_if_no_solution_does_without():
    rng, kinds = random.Random(16), []
    while kinds.count(solver.Kind.FRACTION) < 8 or kinds.count(solver.Kind.TRY_FRACTION) < 25:
        words, hand = drawn(rng)
        if rng.random() < 0.4:
            words, hand = words & {"in order"}, tuple(rng.choices(range(1, 14), k=4))
        without = house_brute.values(hand, words | {"no fractions"})
        for target in range(-30, 60):
            if hints := solver.hints(hand, target, rules=" ".join(sorted(words))):
                kinds.append(hints[0])
                assert hints[0] is not solver.Kind.FRACTION or target not in without, (hand, target, words)


@pytest.mark.parametrize("puzzle", ["3478 joins", "-16 with 2 5 4 13 11 1"])
def test_a_fraction_that_can_be_avoided_is_only_suggested(puzzle):
    puzzle = solver.read_puzzle(puzzle)
    assert solver.hints(puzzle.numbers, puzzle.target, rules=puzzle.rules)[0] is solver.Kind.TRY_FRACTION


def test_bending_adds_no_rule_where_the_given_ones_will_do():
    rng = random.Random(16)
    assert solver.bend((8, 6, 9), 54, rules="powers roots").rules == Rules.of("powers roots")
    for _ in range(40):
        hand, target = rng.choices(range(10), k=3), rng.randrange(60)
        rules = Rules.of(" ".join(rng.sample(["joins", "powers", "roots", "factorials"], 2)))
        if solver.solve(hand, target, rules=rules):
            assert solver.bend(hand, target, rules=rules).rules == rules
