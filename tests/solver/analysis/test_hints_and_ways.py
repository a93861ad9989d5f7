"""What a hint says, which answers are one way, and how a level is dealt."""

import pytest

import solver
from solver import InputError, Kind, LastStep, Puzzle


def tree(text):
    return solver.read_answer(text, rules="year").expression


def hints(text, puzzle):
    return solver.hints_towards(tree(text), solver.read_puzzle(puzzle))


@pytest.mark.parametrize(
    ("solution", "puzzle", "kind"),
    [
        ("9+2-1", "921", Kind.ADDITION),
        ("2*3+4", "234", Kind.MULTIPLICATION),
        ("8/4*5", "845", Kind.DIVISION),
        ("5/2*4", "524", Kind.TRY_FRACTION),
        ("8/(1-1/5)", "1158", Kind.FRACTION),
        ("8/(1-1/5)", "1158 powers", Kind.TRY_FRACTION),
        ("11-1", "111 joins", Kind.JOIN),
        ("11-9/9", "1199 joins", Kind.JOIN),
        ("11/.5-12", "11512 year", Kind.DECIMAL),
        ("3^2+.5*2", "3252 year", Kind.POWER),
        ("√9^2+1", "921 year", Kind.ROOT),
        ("3!+√4^2", "342 year", Kind.FACTORIAL),
        ("4!!+2!", "4 2 year", Kind.DOUBLE_FACTORIAL),
    ],
)
def test_the_first_hint_names_the_most_unusual_kind_of_step(solution, puzzle, kind):
    assert hints(solution, puzzle)[0] is kind


def test_the_last_step_shows_only_plain_numbers():
    assert hints("8/(1-1/5)", "1158")[1] == LastStep("/", 8, None)
    assert hints("(4+1)*(5-3)", "4153")[1].pretty == "□ × □"
    assert hints("(0+2+1)!", "6 with 021 factorials")[1].pretty == "□!"
    assert hints("2*5+0", "250")[1].pretty == "□ + 0"


def test_the_smaller_puzzles_give_away_no_order_unless_it_is_fixed():
    assert hints("(4+1)*(5-3)", "4153")[2].goals == ((5, (1, 4)), (2, (3, 5)))
    assert hints("(4+1)*(5-3)", "4153 in order")[2].goals == ((5, (4, 1)), (2, (5, 3)))


@pytest.mark.parametrize(
    "texts",
    [
        "(1+2)+(3+4) 4+3+2+1",
        "9-(4-5) 9+5-4 -4+9+5",
        "8/(4/5) 5*8/4",
        "(2-7)*(1-3) (7-2)*(3-1)",
        "2*5 2*5+0 1*2*5 2*5/1 2*5+6-6 5*2*6/6 2*5*(4-3) 2*5+0*7",
        "7+3+(2*3)-6 7+3",
    ],
)
def test_answers_that_differ_only_in_order_or_in_what_cancels_are_one_way(texts):
    assert len({solver.way_id(tree(text)) for text in texts.split()}) == 1


@pytest.mark.parametrize("texts", ["2+2 2*2", "6-6 5-5", "6/6 5/5", "2*3+4 6+4", "2*3+6-6+4 6+4"])
def test_other_answers_are_different_ways(texts):
    assert len({solver.way_id(tree(text)) for text in texts.split()}) == 2


def test_a_stored_way_keeps_its_form():
    assert solver.way_id(tree("8/(1-1/5)")) == "(*8/(+1-(/5)))"


@pytest.mark.parametrize(("text", "rule"), [("3^2+1", "powers"), ("√9+7", "roots")])
def test_an_answer_with_another_operator_is_no_way(text, rule):
    with pytest.raises(InputError) as raised:
        solver.way_id(tree(text))
    assert (raised.value.problem, raised.value.found) == ("not_countable", rule)


@pytest.mark.parametrize(("level", "stars"), [("easy", {1, 2}), ("medium", {3}), ("hard", {4, 5})])
def test_a_classic_level_deals_its_own_stars(level, stars):
    dealt = [solver.deal(level=level, seed=seed, solvable=False) for seed in range(12)]
    assert {solver.stars(solver.difficulty(puzzle)) for puzzle in dealt} == stars


def test_stars_are_dealt_only_where_they_are_defined():
    assert solver.deal(stars=range(1, 6), rules="whole", size=3, seed=1)
    assert solver.deal(5, stars=1, size=5, lowest=1, highest=1) == Puzzle([1] * 5, 5)
    for options in {"rules": "whole"}, {"size": 6}:
        with pytest.raises(InputError):
            solver.deal(stars=3, **options)


def test_the_nearest_stars_are_dealt_if_no_hand_has_those_wanted():
    hands = [(3, 3, 3), (3, 3, 4), (3, 4, 4), (4, 4, 4)]
    assert [hand for hand in hands if solver.solve(hand)] == [(3, 3, 4)]
    assert solver.deal(stars=5, size=3, lowest=3, highest=4).key == Puzzle((3, 3, 4))


def test_an_avoided_hand_is_not_dealt_in_any_order():
    for avoided in (4, 3, 3), Puzzle((3, 4, 3)):
        assert solver.deal(size=3, lowest=3, highest=4, avoid=[avoided]) is None


def test_the_target_is_dealt_as_a_number_only_if_all_must_be_used():
    assert solver.deal(5, size=3, lowest=5, highest=5) == Puzzle([5, 5, 5], 5)
    assert solver.deal(5, size=3, lowest=5, highest=5, rules="spare") is None


def test_countdown_draws_its_small_tiles_from_a_range_that_is_given():
    for large in None, 2:
        tiles = solver.deal(rules="countdown", large=large, lowest=7, highest=7, solvable=False).numbers
        assert (len(tiles), tiles.count(7)) == (6, 6 - (large or 0))
    assert solver.deal(rules="countdown", highest=1, solvable=False).numbers == (1,) * 6
    assert solver.deal(rules="countdown", lowest=10, solvable=False).numbers == (10,) * 6


@pytest.mark.parametrize("options", [{"size": 3}, {"size": 3, "rules": "whole"}, {"rules": "no /"}])
def test_outside_the_classic_game_the_levels_are_three_different_solvable_hands(options):
    easy, medium, hard = (solver.deal(level=level, seed=1, solvable=False, **options) for level in solver.LEVELS)
    assert len({easy, medium, hard}) == 3
    assert all(map(solver.solve, [easy, medium, hard]))


def test_a_level_that_no_hand_can_meet_deals_nothing():
    assert solver.deal(level="hard", size=3, lowest=1, highest=1) is None


def test_stars_are_met_whether_or_not_the_deal_must_be_solvable():
    for stars, wanted in (4, {4}), ([1, 2], {1, 2}):
        assert solver.stars(solver.difficulty(solver.deal(stars=stars, solvable=False, seed=1))) in wanted


def test_a_deal_can_be_passed_whole_and_large_tiles_turn_countdown_on():
    assert solver.deal(solver.Deal(6, size=3, lowest=2, highest=2), rules="no /") == Puzzle([2, 2, 2], 6, "no /")
    assert solver.deal(large=1, solvable=False).rules.words == ("countdown",)


def test_in_order_each_arrangement_is_its_own_hand():
    dealt = {solver.deal(4, size=3, lowest=1, highest=2, rules="in order only +", seed=seed) for seed in range(20)}
    assert {puzzle.numbers for puzzle in dealt} == {(1, 1, 2), (1, 2, 1), (2, 1, 1)}


def test_a_hand_is_dealt_shuffled():
    dealt = {solver.deal(size=3, lowest=3, highest=4, seed=seed).numbers for seed in range(20)}
    assert dealt == {(3, 3, 4), (3, 4, 3), (4, 3, 3)}


def test_a_large_hand_is_drawn_from_its_own_range_or_from_the_television_tiles():
    assert set(solver.deal(size=6, lowest=200, highest=299, solvable=False).numbers) <= set(range(200, 300))
    tiles = {tile for seed in range(40) for tile in solver.deal(rules="countdown", solvable=False, seed=seed).numbers}
    assert tiles == {*range(1, 11), 25, 50, 75, 100}


def test_a_sum_that_makes_zero_is_one_way_in_either_direction():
    assert len({solver.way_id(tree(text)) for text in ["2+3-5", "5-2-3", "-(2+3-5)"]}) == 1
