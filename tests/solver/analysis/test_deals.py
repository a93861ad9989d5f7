from statistics import mean

import pytest

import solver
from solver import Deal, Problem, Rules
from tests.marks import quick_then_slow


def dealt(count=12, **options):
    return [solver.deal(seed=seed, **options) for seed in range(count)]


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_size_and_range(size):
    puzzles = dealt(6, size=size, lowest=2, highest=7)
    assert {len(puzzle.numbers) for puzzle in puzzles} == {size}
    assert {number for puzzle in puzzles for number in puzzle.numbers} <= set(range(2, 8))
    assert all(map(solver.solve, puzzles))


@pytest.mark.parametrize("large", range(5))
def test_large_tiles(large):
    for puzzle in dealt(large=large, rules="countdown"):
        assert len({25, 50, 75, 100} & set(puzzle.numbers)) == sum(number > 10 for number in puzzle.numbers) == large
        assert len(puzzle.numbers) == 6 and max(map(puzzle.numbers.count, puzzle.numbers)) <= 2
        assert solver.solve(puzzle)


def test_a_deal_that_need_not_be_solvable():
    assert {bool(solver.solve(puzzle)) for puzzle in dealt(30, large=0, solvable=False)} == {True, False}


def test_krypto():
    puzzles = dealt(rules="krypto")
    assert all(len(puzzle.numbers) == 5 and puzzle.rules == Rules.of("whole") for puzzle in puzzles)
    assert {number for puzzle in puzzles for number in (*puzzle.numbers, puzzle.target)} <= set(range(1, 26))
    assert len({puzzle.target for puzzle in puzzles}) > 5 and all(map(solver.solve, puzzles))


@pytest.mark.parametrize("rules", quick_then_slow("year", "powers", "roots", "joins", "spare", "decimals"))
def test_a_deal_needs_its_rule_unless_it_is_easy(rules):
    assert all(solver.solve(puzzle) and not solver.solve(puzzle.numbers) for puzzle in dealt(4, rules=rules))
    assert all(solver.solve(puzzle.numbers) for puzzle in dealt(4, rules=rules, level="easy"))


def test_a_rule_that_no_hand_needs_still_deals():
    assert solver.solve(solver.deal(rules="minus", seed=1))


@pytest.mark.parametrize(
    ("options", "effort"),
    [
        ({"rules": "countdown"}, lambda puzzle: len(solver.solve(puzzle).numbers)),
        ({"rules": "whole", "target": 24}, lambda puzzle: solver.difficulty(puzzle.numbers, 24)),
        ({"size": 3}, solver.difficulty),
        ({}, solver.difficulty),
    ],
)
def test_levels_rise(options, effort):
    easy, medium, hard = (mean(map(effort, dealt(8, level=level, **options))) for level in solver.LEVELS)
    assert easy < medium < hard


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("", Deal()),
        ("24 easy whole", Deal(24, Rules.of("whole"), "easy")),
        ("24 with 1-9", Deal(24, lowest=1, highest=9)),
        ("five numbers, 1 to 13, random target", Deal(range(1, 101), size=5, lowest=1, highest=13)),
        ("hectoc anything", Deal(100, Rules.of("hectoc anything"), size=6, lowest=1)),
        ("2 large", Deal(rules=Rules.of("countdown"), large=2)),
        ("countdown with no large numbers, target 500", Deal(500, Rules.of("countdown"), large=0)),
        ("addition only 3 numbers", Deal(rules=Rules.of("no - no * no /"), size=3)),
        ("krypto 6 numbers", Deal(range(1, 26), Rules.of("whole"), size=6, lowest=1, highest=25)),
        ("数字５個　１〜９　むずかしい　２４", Deal(24, level="hard", size=5, lowest=1, highest=9)),
        ("カウントダウン 大2枚", Deal(rules=Rules.of("countdown"), large=2)),
    ],
)
def test_reading_a_deal(text, deal):
    assert solver.read_deal(text) == deal


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("7 numbers", Problem.DEAL_SIZE),
        ("5 large", Problem.DEAL_LARGE),
        ("3 numbers 4 large", Problem.DEAL_LARGE),
        ("1-10000", Problem.NUMBER_OUT_OF_RANGE),
        ("easy hard", Problem.UNEXPECTED),
        ("24 spicy", Problem.UNEXPECTED),
        ("24 random target", Problem.TWO_TARGETS),
        ("24 36", Problem.TWO_TARGETS),
    ],
)
def test_a_deal_that_cannot_be_read(text, problem):
    with pytest.raises(solver.InputError) as raised:
        solver.read_deal(text)
    assert raised.value.problem is problem


@pytest.mark.parametrize(
    "words",
    [
        "1000-9999",
        "3 numbers 100-999",
        "target 1000-9999",
        "3 numbers target 100-999",
        "5 numbers 1-13 target 28561 whole",
    ],
)
def test_a_rare_deal_is_found(words):
    wanted = solver.read_deal(words)
    assert all(solver.solve(solver.deal(wanted, seed=seed)) for seed in range(8))


@pytest.mark.parametrize("words", ["5 numbers target 999999", "97 0-12 in order only / and *", "komachi only + 44"])
def test_an_impossible_deal_is_refused_by_counting_and_not_by_the_clock(words):
    assert solver.deal(solver.read_deal(words), seconds=float("inf")) is None


@pytest.mark.parametrize("rules", ["minus", "minus, no brackets", "minus, left to right"])
def test_a_minus_sign_makes_no_deal_harder_to_find(rules):
    assert all(solver.deal(1028, size=5, rules=rules, seed=seed) for seed in range(3))


def test_a_deal_that_runs_out_of_time_is_not_taken_for_impossible():
    with pytest.raises(solver.GaveUp):
        solver.deal(rules="powers", seconds=0)


def test_under_spare_the_target_is_never_in_the_hand():
    assert all(5 not in puzzle.numbers for puzzle in dealt(20, target=5, rules="countdown", size=3))


def test_komachi_keeps_its_hand_and_draws_its_target():
    wanted = solver.read_deal("komachi")
    puzzles = [solver.deal(wanted, seed=seed, avoid=[range(1, 10)]) for seed in range(6)]
    assert wanted.has_fixed_hand and not solver.read_deal("komachi 5 numbers").has_fixed_hand
    assert {puzzle.numbers for puzzle in puzzles} == {tuple(range(1, 10))}
    assert len({puzzle.target for puzzle in puzzles}) > 3 and all(map(solver.solve, puzzles))
    assert solver.deal(wanted, seed=0, avoid=puzzles[:1]) != puzzles[0]


@pytest.mark.parametrize(
    ("words", "total"),
    [("", 552), ("no brackets", 439), ("3 numbers 1-3 target 3 easy", 9), ("3 numbers 1-2 target 1-8", 18)],
)
def test_dealing_many_finds_every_puzzle_once(words, total):
    puzzles = list(solver.deal_many(solver.read_deal(words), seed=1))
    assert len(puzzles) == len({puzzle.key for puzzle in puzzles}) == total


def test_large_and_small_tiles_add_up_to_the_hand():
    wanted = solver.read_deal("1 large 3 small")
    assert (wanted.hand_size, wanted.large) == (4, 1)


@pytest.mark.parametrize(
    ("words", "problem"),
    [("7 numbers", "deal_size"), ("2 numbers", "deal_size"), ("target 1-9 target 20-30", "two_targets")],
)
def test_a_deal_past_its_limits_is_refused(words, problem):
    with pytest.raises(solver.InputError) as refused:
        solver.read_deal(words)
    assert refused.value.problem == problem
