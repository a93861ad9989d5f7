"""Both sides of each limit that docs/playing.md and docs/library.md promise."""

from fractions import Fraction

import pytest

import solver
from solver import Deal, InputError, Puzzle, Rules


def problem(call, *arguments, **options):
    with pytest.raises(InputError) as raised:
        call(*arguments, **options)
    return raised.value.problem.value, raised.value.limit


@pytest.mark.parametrize(
    ("task", "most"),
    [(solver.solve, 10), (solver.count, 6), (solver.ways, 6), (solver.hints, 6), (solver.difficulty, 5)],
)
def test_each_task_takes_up_to_its_own_number_of_numbers(task, most):
    assert task([1] * most, most, ordered=True)
    assert problem(task, [1] * (most + 1)) == ("too_many_numbers", most)
    assert problem(task, []) == ("no_numbers", 0)


def test_a_number_is_from_0_to_9999():
    assert solver.checked_hand([9_999, 0], 2, ordered=False) == (0, 9_999)
    for hand in [5, -1], [5, 10_000]:
        assert problem(solver.solve, hand) == ("number_out_of_range", 9_999)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_target_has_up_to_nine_digits(sign):
    furthest, past = sign * 999_999_999, sign * 10**9
    assert solver.solve([1, 2], furthest) is None
    assert solver.read_targets(str(furthest)) == (furthest, furthest)
    assert Deal(furthest).targets[0] == furthest
    assert {
        problem(solver.solve, [1, 2], past),
        problem(solver.read_targets, f"0 to {past}"),
        problem(solver.read_range, f"0 to {past} with 1234"),
        problem(Deal, past),
        problem(Deal, range(0, past + sign, sign)),
        problem(Deal, range(past, 0, -sign)),
    } == {("target_out_of_range", 999_999_999)}


def test_a_range_holds_100_targets_to_solve_and_10000_to_reach():
    assert list(solver.solve_range([2, 3], 1, 100)) == list(range(1, 101))
    assert problem(solver.solve_range, [2, 3], 0, 100) == ("too_many_targets", 100)
    assert solver.reach([2, 3], 1, 10_000) == {1, 5, 6}
    assert problem(solver.reach, [2, 3], 0, 10_000) == ("too_many_targets", 10_000)


@pytest.mark.parametrize("rules", ["", "joins"])
def test_a_range_includes_both_of_its_ends(rules):
    assert solver.reach([2, 3], -1, 5, rules=rules) == {-1, 1, 5}
    assert solver.reach([2, 3], 0, 4, rules=rules) == {1}
    assert solver.reach([2, 3], 6, 5, rules=rules) == set()


@pytest.mark.parametrize("rules", ["", "joins"])
def test_the_nearest_number_is_the_lower_of_two(rules):
    nearest = {target: solver.nearest([2, 3], target, rules=rules).value for target in (-9, 0, 3, 4, 6)}
    assert nearest == {-9: -1, 0: -1, 3: 1, 4: 5, 6: 6}


def test_a_hand_that_makes_no_whole_number_has_no_nearest():
    assert solver.nearest([2, 3], rules="only /") is solver.nearest([2, 3], rules="no + no - no * minus") is None


def test_bending_keeps_the_rules_that_were_given():
    assert solver.bend([1, 1, 1, 1], rules="no /").rules == Rules.of("joins no /")
    assert solver.bend([1, 2, 3, 4]).rules == solver.CLASSIC
    assert solver.bend([1, 1]) is None


def test_a_text_has_up_to_200_characters():
    assert solver.read_answer("5+".ljust(199) + "5").value == 10
    assert problem(solver.read_answer, "5+".ljust(200) + "5") == ("too_long", 200)


def test_an_answer_has_up_to_60_operators_and_pairs_of_brackets():
    assert solver.read_answer("(1)" + "+1" * 59).value == 60
    assert problem(solver.read_answer, "(1)" + "+1" * 60) == ("too_many_signs", 60)


def test_a_value_is_cut_short_after_40_characters():
    assert solver.pretty_value(Fraction(-5, 4)) == "−5/4"
    assert solver.pretty_value(10**39) == "1" + "0" * 39
    assert solver.pretty_value(10**40) == "1" + "0" * 39 + "…"
    assert solver.pretty_value(10**5000) == solver.pretty_value(Fraction(1, 10**5000)) == "…"


def test_a_search_has_ten_seconds_and_the_usual_target_is_ten():
    assert (solver.SECONDS, solver.DEFAULT_TARGET) == (10, 10)


def test_beside_a_puzzle_a_target_replaces_its_own_and_rules_add_to_its_own():
    puzzle = Puzzle([3, 2], 9, "powers")
    assert solver.check("3^2", puzzle)
    assert solver.check("2^3", puzzle, 8)
    assert solver.check("3^2", puzzle, 0).reason == "wrong_value"
    assert solver.check("2^3", puzzle, 8, rules="in order").reason == "wrong_order"


def test_the_year_game_keeps_a_hands_order_for_searching_only():
    year = Puzzle([2, 0, 2, 7], 1, "year")
    assert (year.key.numbers, year.search_key.numbers) == ((0, 2, 2, 7), (2, 0, 2, 7))
    assert Puzzle([2, 0, 2, 7], 1, "anything").search_key.numbers == (0, 2, 2, 7)


def test_a_stored_code_keeps_its_form():
    assert Puzzle([0, 35, 36], -37, "in order").code == "g.-11.0.z.10"


def test_each_preset_stands_for_the_rules_that_are_documented():
    presets = {
        "countdown": "spare whole",
        "hectoc": "in order joins powers minus",
        "komachi": "in order joins no brackets",
        "anything": "joins powers roots factorials minus",
        "year": "joins powers roots factorials minus decimals double factorials",
    }
    assert all(Rules.of(name) == Rules.of(words) for name, words in presets.items())
    assert "countdown" not in Rules.of("spare")


def test_what_each_rule_means_for_counting_searching_and_the_target():
    def words_where(holds):
        return {word for word in solver.RULE_WORDS if holds(Rules.of(word))}

    assert words_where(lambda rules: rules.is_rated) == {"classic", "in order"}
    assert words_where(lambda rules: rules.ordered) == {"in order", "hectoc", "komachi"}
    assert words_where(lambda rules: rules.default_target != 10) == {"hectoc", "komachi"}
    unbounded = {"powers", "roots", "factorials", "double factorials", "anything", "hectoc", "year"}
    assert words_where(lambda rules: rules.has_limits) == unbounded
    assert words_where(lambda rules: not rules.countable) == unbounded
    assert words_where(lambda rules: rules.with_classic_steps != rules) == unbounded | {
        "joins",
        "decimals",
        "minus",
        "komachi",
    }
    assert Rules.of("anything in order").default_target == 10


@pytest.mark.parametrize(
    ("words", "size", "pool", "targets"),
    [
        ("", 4, (0, 9), (10, 10)),
        ("0", 4, (0, 9), (0, 0)),
        ("24", 4, (1, 13), (24, 24)),
        ("24 with 0-5", 4, (0, 5), (24, 24)),
        ("9-2", 4, (2, 9), (10, 10)),
        ("random target", 4, (0, 9), (1, 100)),
        ("hectoc", 6, (1, 9), (100, 100)),
        ("anything in order", 4, (0, 9), (10, 10)),
        ("countdown", 6, (1, 10), (101, 999)),
        ("countdown random target", 6, (1, 10), (101, 999)),
        ("countdown 24 3 numbers", 3, (1, 10), (24, 24)),
        ("komachi", 9, (1, 9), (1, 100)),
        ("komachi 5 numbers", 5, (1, 9), (100, 100)),
        ("krypto", 5, (1, 25), (1, 25)),
    ],
)
def test_each_kind_of_deal_has_its_usual_numbers_and_targets(words, size, pool, targets):
    deal = solver.read_deal(words)
    assert (deal.hand_size, (deal.pool[0], deal.pool[-1]), (deal.targets[0], deal.targets[-1])) == (size, pool, targets)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"size": 2}, "deal_size"),
        ({"size": 7}, "deal_size"),
        ({"lowest": -1}, "number_out_of_range"),
        ({"level": "tricky"}, "unexpected"),
        ({"target": range(0)}, "bad_target"),
        ({"large": 1}, "deal_large"),
        ({"large": -1, "rules": Rules.of("countdown")}, "deal_large"),
    ],
)
def test_a_deal_past_its_limits_is_refused(fields, why):
    assert problem(Deal, **fields)[0] == why


@pytest.mark.parametrize(
    ("words", "needs"),
    [("powers", True), ("spare hard", True), ("powers easy", False), ("countdown", False), ("whole no /", False)],
)
def test_a_deal_needs_only_a_rule_that_allows_more(words, needs):
    assert solver.read_deal(words).needs_its_rules == needs


@pytest.mark.parametrize(("threshold", "below"), [(-1.6, 1), (-0.9, 2), (-0.1, 3), (1.0, 4)])
def test_a_star_is_gained_at_each_threshold(threshold, below):
    assert (solver.stars(threshold - 0.001), solver.stars(threshold)) == (below, below + 1)


@pytest.mark.parametrize(("number", "target", "lower"), [(2, 11, 10), (4, 10, 8)])
def test_the_nearest_number_is_the_lower_of_two_for_a_large_hand_too(number, target, lower):
    assert solver.nearest([number] * 6, target, rules="no /").value == lower


def test_a_survey_of_more_than_15_numbers_is_refused():
    assert problem(solver.survey, 24, 1, 16) == ("survey_too_wide", 15)


def test_a_wide_range_under_house_rules_holds_only_its_own_targets():
    assert solver.reach([2, 3], 2, 300, rules="joins powers") == {5, 6, 8, 9, 23, 32}
    assert solver.reach([2, 3], -300, 8, rules="joins powers") == {-1, 1, 5, 6, 8}
