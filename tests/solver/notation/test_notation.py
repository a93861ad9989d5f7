"""The edges of the grammar for answers, puzzles and deals, and of printing."""

import pytest

import solver
from solver import Deal, InputError, Puzzle, Rules
from solver.expression import negate, regroup_left


def tree(text):
    return solver.read_answer(text, rules="year").expression


def problem(read, text, **options):
    with pytest.raises(InputError) as raised:
        read(text, **options)
    return raised.value.problem


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *[("9-3-2", "(9-3)-2"), ("8/4/2", "(8/4)/2"), ("8/4*2(3)", "((8/4)*2)*3"), ("(2)3", "2*3"), ("3!2", "3!*2")],
        *[("+2*(+3)", "2*3"), ("2^3!", "2^(3!)"), ("√4+5", "(√4)+5"), ("sqrt(4)^3", "(√4)^3"), ("√(3!)", "sqrt(3!)")],
        *[("2⁻¹", "2^(-1)"), ("3¹²", "3^12"), ("1,000+5", "1000+5"), ("a+j+q+k", "1+11+12+13"), ("2х3", "2*3")],
    ],
)
def test_arithmetic_is_grouped_as_at_school(text, meant):
    assert tree(text) == tree(meant)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *[
            ("2*+3", "missing_number"),
            ("(2 3", "missing_operator"),
            ("½", "not_whole"),
            ("3!!!", "unexpected"),
            ("ans+1", "missing_number"),
        ],
        *[("4/.4...", "forbidden_operation"), ("8%3", "forbidden_operation"), ("1 1/4*8", "not_whole")],
        *[("1158: 8/2", "unexpected"), ("hello", "no_answer"), ("7-2=5, 3 5", "missing_operator")],
    ],
)
def test_what_people_would_read_differently_is_refused(text, why):
    assert problem(solver.read_answer, text, rules="year") == why


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        *[("5+5", None), ("10=5+5", 10), ("5+5==10", 10), ("2-7=-5", -5), ("5/2=2.5", None), ("7-2=5, 5*2", None)],
        *[("1158=8/(1-1/5)", None), ("0019=9+1+0+0", None), ("1199=11-9/9", None), ("21*6=126", 126), ("1+2=12", 12)],
    ],
)
def test_the_claim_is_the_last_whole_result_unless_that_names_the_hand(text, claim):
    assert solver.read_answer(text).claim == claim


@pytest.mark.parametrize(
    ("figure", "is_true"),
    [
        *((figure, True) for figure in ["8/3", "16/6", "2.6", "2.7", "2.66", "2.67", "2 2/3"]),
        *((figure, False) for figure in ["2", "3", "2.5", "2.8", "2.65", "2.68", "7/3"]),
    ],
)
def test_a_result_may_be_rounded_up_or_down_in_its_last_decimal_place(figure, is_true):
    assert (solver.read_answer(f"8/3={figure}, *3").wrong_step is None) == is_true


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("5/2=2.55, *4", ("5/2", "2.55")),
        ("1/4=0.3, *4", None),
        ("1/2=0.4, *4", ("1/2", "0.4")),
        ("1+2=4, 4+3=8, 8+4=12", ("1+2", "4")),
        ("2-7=-5, *2=10, +1", ("(-5)*2", "10")),
        ("1+2+3+4=3*3", ("1+2+3+4", "3*3")),
    ],
)
def test_the_first_false_step_is_quoted_as_it_was_meant(text, step):
    wrong = solver.read_answer(text).wrong_step
    assert (wrong and wrong[:2]) == step


@pytest.mark.parametrize(
    ("text", "numbers", "target"),
    [
        ("123", (1, 2, 3), 10),
        ("7 123", (1, 2, 3), 7),
        ("7 12", (7, 12), 10),
        ("999 123", (1, 2, 3), 999),
        ("1000 12345", (1, 2, 3, 4, 5), 1000),
        ("1,000 1234", (1, 2, 3, 4), 1000),
        ("13 12 1 2", (13, 12, 1, 2), 10),
        ("13 k 1 2", (13, 13, 1, 2), 10),
        ("9 1 2 3 4", (9, 1, 2, 3, 4), 10),
        ("25,100", (25, 100), 10),
        ("with just 12", (12,), 10),
        ("with 12", (1, 2), 10),
        ("101 25 50 75 100 3 6 countdown", (25, 50, 75, 100, 3, 6), 101),
        ("5 25 50 75 100 3 101 countdown", (5, 25, 50, 75, 100, 3), 101),
        ("5 25 50 75 6 3 100 countdown", (5, 25, 50, 75, 6, 3, 100), 10),
        ("123 for 456", (1, 2, 3), 456),
        ("999 for 1234", (1, 2, 3, 4), 999),
        ("1234 for 10000", (1, 2, 3, 4), 10_000),
        ("1000 for 1 2 3", (1, 2, 3), 1000),
        ("goal 1000 for 123", (1, 2, 3), 1000),
        ("12 = 3456", (1, 2), 3456),
        ("12で3456", (1, 2), 3456),
        ("1 2 for 10000", (1, 2), 10_000),
        ("ajq for 1000", (1, 11, 12), 1000),
        ("1 2 3. for 6", (1, 2, 3), 6),
        ("make 3478", (3, 4, 7, 8), 10),
        ("0 with 1234", (1, 2, 3, 4), 0),
    ],
)
def test_the_shape_of_a_number_says_whether_it_is_the_hand_or_the_target(text, numbers, target):
    puzzle = solver.read_puzzle(text)
    assert (puzzle.numbers, puzzle.target) == (numbers, target)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((text, "target_or_number") for text in ["99", "100", "14 12 1 2", "13 3 1 2", "10 1 2", "1234 5678"]),
        ("5 with 007 5", "unclear_grouping"),
        *[("1-2 with 1234", "one_target_only"), ("5 with 1 ½", "not_whole"), ("12345678901", "too_many_numbers")],
    ],
)
def test_a_puzzle_that_could_be_read_in_two_ways_is_refused(text, why):
    assert problem(solver.read_puzzle, text) == why


def test_a_target_named_outside_must_agree_and_a_fallback_need_not():
    assert solver.read_puzzle("7 with 1234", 7) == solver.read_puzzle("7 with 1234", otherwise=8)
    assert solver.read_puzzle("1234", 0, otherwise=8) == solver.read_puzzle("1234", otherwise=0)
    assert solver.read_puzzle("1234", 0) == Puzzle((1, 2, 3, 4), 0)
    assert problem(solver.read_puzzle, "7 with 1234", target=8) == "two_targets"


@pytest.mark.parametrize("text", ["1-5 with 1-9", "many", "24 with cards 1 2", "1 for 2 with 3"])
def test_a_survey_takes_one_target_and_one_range(text):
    assert problem(solver.read_survey, text) == "bad_survey"


@pytest.mark.parametrize(
    ("forms", "deal"),
    [
        ("easy|かんたん|簡単|やさしい", Deal(level="easy")),
        ("medium|normal|ふつう|普通", Deal(level="medium")),
        ("hard|むずかしい|難しい", Deal(level="hard")),
        ("three numbers|3 digits|with 3 cards|3桁|3つの数字", Deal(size=3)),
        ("six tiles|6-digit", Deal(size=6)),
        ("2..8|2~8|from 2 to 8|2から8まで|8-2", Deal(lowest=2, highest=8)),
        ("0-9999", Deal(lowest=0, highest=9999)),
        ("one large|1 big|1 from the top|大きい数字1つ", Deal(rules=Rules.of("countdown"), large=1)),
        ("four large", Deal(rules=Rules.of("countdown"), large=4)),
        ("with a random target|ランダムな目標|目標はランダム", Deal(range(1, 101))),
    ],
)
def test_each_spelling_of_a_deal_means_the_same(forms, deal):
    assert {solver.read_deal(text) for text in forms.split("|")} == {deal}


def test_a_rule_in_a_deal_replaces_the_usual_rules():
    assert solver.read_deal("24", rules="roots").rules == Rules.of("roots")
    assert solver.read_deal("24 powers", rules="roots").rules == Rules.of("powers")


@pytest.mark.parametrize(
    "text",
    [
        *["1-2-3", "1-(2-3)", "1*2/3", "1/(2*3)", "1+2*3", "1+(-2*3)", "-(2*3)", "-(-2)", "-2*3", "2^(3^2)", "(2^3)^2"],
        *["3!^2", "2^(3!)", "2^sqrt(4)", "sqrt(4)^2", "sqrt(9)!", "sqrt(1+3)", "(3!)!", "4/.4"],
    ],
)
def test_an_expression_is_printed_with_only_the_brackets_that_a_reader_needs(text):
    assert str(tree(text)) == text


@pytest.mark.parametrize(
    ("text", "step"),
    [
        *[("7", "7 = 7"), ("8*(1/4)", "8 × 1/4 = 2"), ("(1-3)*2", "−2 × 2 = −4"), ("5+(2-2)", "5 + 0 = 5")],
        *[("(1-3)^2", "(−2)^2 = 4"), ("(2-2)!", "0! = 1"), ("4/.4", "4 ÷ .4 = 10"), ("8/(2-2)", "8 ÷ 0")],
        *[("√2*√2", "√2 × √2"), ("(1+√2)*2", "(1 + √2) × 2"), ("(√2)!", "(√2)!"), ("(√9)!", "3! = 6")],
    ],
)
def test_a_step_brackets_only_what_could_be_misread(text, step):
    assert solver.pretty_step(tree(text)) == step


@pytest.mark.parametrize(
    ("text", "regrouped"),
    [
        *[
            ("1+(2+3)", "1+2+3"),
            ("1+(3-2)", "1+3-2"),
            ("2*(6/3)", "2*6/3"),
            ("√(2*(2*4))", "sqrt(2*2*4)"),
            ("1+(2+3)-4", "1+2+3-4"),
        ],
        *((text, text) for text in ["9-(2+3)", "8/(2*2)", "0+(0+1)", "1+(.2+.8)", ".5*(3*2)"]),
    ],
)
def test_regrouping_never_makes_a_step_that_is_not_whole(text, regrouped):
    assert str(regroup_left(tree(text))) == regrouped


def test_an_expression_is_negated_by_reversing_one_subtraction():
    for text in "5-3", "(5-3)*2", "8/(5-3)", "5-3+2", "2+(5-3)", "(7-3)/2":
        assert negate(tree(text)).value == -tree(text).value
    assert negate(tree("2*3+4")) is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("7-2\n5*2", "(7-2)*2"),
        ("7-2=5\n*2", "(7-2)*2"),
        ("7-2\n*2", "7-2*2"),
        ("\n7-2=\n5\n\n5*2\n", "(7-2)*2"),
        ("- 2+12", "-2+12"),
        ("- 2+7=5\n5*2", "(-2+7)*2"),
        ("2-7=-5, 5-(-5)", "5-(2-7)"),
        ("2-7=-5, 2*-5", "2*(2-7)"),
        ("2-7=-5, -5*2=-10", "(2-7)*2"),
        ("1-9/4=-5/4, -5/4*8=-10", "(1-9/4)*8"),
        ("1+1=2, 4/2*5", "4/(1+1)*5"),
        ("8/3=2.67, 8/3*3", "8/3*3"),
        ("7-2=6, 5*2", "(7-2)*2"),
        ("7-2=5, 4+1=5, 5*5", "(7-2)*(4+1)"),
        ("7+2=9 / 3 + 7=10", "(7+2)/3+7"),
        ("7+2=9 / 3=3, +7", "(7+2)/3+7"),
        ("2*3+4 = 4+3*2", "2*3+4"),
        ("5*2 = 2.5*2*2", "5*2"),
        ("10 = 5+5 = 10", "5+5"),
        ("-5 = 2-7", "2-7"),
        ("2.5 = 5/2, 2.5*4", "5/2*4"),
        ("√2*√8 = 4, 4+6", "√2*√8+6"),
    ],
)
def test_steps_are_put_together_as_their_author_meant(text, meant):
    assert solver.read_answer(text, rules="roots").expression == tree(meant)


@pytest.mark.parametrize(("text", "unused"), [("2-7=-5, 9-5", "2-7"), ("1+1=2, 6/3*5", "1+1"), ("7-2=5, 15*2", "7-2")])
def test_a_result_is_not_found_in_arithmetic_that_only_looks_like_it(text, unused):
    with pytest.raises(InputError) as raised:
        solver.read_answer(text)
    assert (raised.value.problem, raised.value.found) == ("unused_step", unused)


@pytest.mark.parametrize(
    "text", ["5/4=1.25, 1.25*8=10", "8/(3-8/3) = 8/0.33", "√2=1.41, ans*√2", "√2*√2 = 1+1", "1/3=0.33, 0.33*3=0.99"]
)
def test_rounding_and_irrational_results_are_no_false_step(text):
    assert solver.read_answer(text, rules="roots").wrong_step is None


def test_a_decimal_is_rounded_only_if_it_could_have_been_exact_with_more_places():
    assert solver.read_answer("1/2=0.49, *4").wrong_step == ("1/2", "0.49", 0.5)
    assert solver.read_answer("1/3=0.33, 0.33*30=9.9").claim is None
    assert solver.read_answer("1/3=0.3, 0.3*30=9").claim == 9


def test_under_decimals_the_longer_side_is_the_answer_even_if_it_has_a_point():
    assert tree("5*2 = 4/.4*1") == tree("4/.4*1")


def test_a_step_that_carries_on_is_quoted_with_the_result_before_it():
    assert solver.read_answer("7-2, *4=9, +1").wrong_step.written == "5*4"


def test_a_claim_with_the_hands_digits_is_kept_if_it_is_true_or_follows_two_numbers():
    assert solver.read_answer("5*9*31=1395").claim == 1395
    assert solver.read_answer("11+58=1158").claim == 1158


def test_a_root_in_signs_covers_a_power_and_refuses_only_a_bare_factorial():
    assert tree("√(4)^3") == tree("sqrt4^3") == tree("√(4^3)")
    assert tree("√4^2!") == tree("√(4^(2!))")
    assert [solver.pretty(tree(text)) for text in ["(√9)!", "√√16", "2^√4"]] == ["(√9)!", "√√16", "2^√4"]


@pytest.mark.parametrize("code", ["7", "12,3+4*", "4,.4/", "2.5,4*", "3d9r+n"])
def test_a_stored_expression_keeps_its_form(code):
    expression = solver.expression_from_code(code)
    assert solver.expression_code(expression) == code
    assert expression == tree(str(expression))


def test_only_sums_and_products_are_rearranged():
    assert sorted(map(str, solver.equivalents(tree("2*6-4/2")))) == ["2*6-4/2", "6*2-4/2"]
    assert sorted(map(str, solver.equivalents(tree("(1+2)!")))) == ["(1+2)!", "(2+1)!"]


@pytest.mark.parametrize(
    "puzzle",
    [Puzzle([12]), Puzzle([1, 2], -3), Puzzle([1, 2], 0, "year countdown in order no + no fractions")],
    ids=["one", "two", "all"],
)
def test_a_puzzle_with_one_number_no_rules_or_every_rule_reads_back(puzzle):
    assert solver.read_puzzle(str(puzzle)) == Puzzle.from_code(puzzle.code) == puzzle
    assert ("just" in str(puzzle)) == (len(puzzle.numbers) == 1)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("5 25 50 75 100 3 952", (5, 25, 50, 75, 100, 3, 952)),
        ("5 25 50 75 100 952 countdown", (5, 25, 50, 75, 100, 952)),
        ("5 25 50 75 100 3 k countdown", (5, 25, 50, 75, 100, 3, 13)),
    ],
)
def test_a_large_last_number_is_the_target_only_after_six_countdown_tiles(text, numbers):
    assert solver.read_puzzle(text).numbers == numbers


@pytest.mark.parametrize("text", ["952 25 50 75 100 3 6", "952 25 50 75 100 3 countdown", "13 12 1 2 3"])
def test_a_large_first_number_is_asked_about_anywhere_else(text):
    assert problem(solver.read_puzzle, text) == "target_or_number"


def test_a_result_that_is_exact_in_its_last_place_is_not_rounded():
    assert solver.read_answer("1/2=0.50, *4").wrong_step is None
    assert solver.read_answer("1/2=0.6, *4").wrong_step == ("1/2", "0.6", 0.5)


def test_a_result_is_used_once_where_two_steps_make_the_same_number():
    assert problem(solver.read_answer, "7-2=5, 4+1=5, 5*2") == "unused_step"


def test_a_line_that_starts_with_a_sign_carries_on_from_a_stated_result():
    assert solver.read_answer("9+3=12\n-2*1").value == 10
    assert solver.read_answer("7-2=5\n*2").claim is None


def test_of_a_claim_on_either_side_the_last_counts():
    assert solver.read_answer("11 = 5+5 = 10").claim == 10
    assert solver.read_answer("-5 = 2-7").claim == -5


def test_a_result_that_cannot_be_worked_out_exactly_is_never_called_false():
    assert solver.read_answer("√2*√2 = 2, 2*5 = 10", rules="roots").wrong_step is None


@pytest.mark.parametrize("text", ["5+5=1 0", "5+5=10 2", "5+5=10 / 2"])
def test_stray_numbers_after_a_result_are_never_taken_into_it(text):
    assert not solver.check(text, [5, 5])
