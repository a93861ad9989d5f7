"""Each rule of the checker, with an answer on either side of it."""

from fractions import Fraction

import pytest

import solver
from solver import InputError, Puzzle, Rules


def verdict(text, puzzle):
    return solver.check(text, solver.read_puzzle(puzzle))


@pytest.mark.parametrize(
    ("text", "puzzle", "step"),
    [
        ("3-2+9", "329", ""),
        ("3-3+10", "10 with 3 3 10", "3 − 3 = 0"),
        ("0*7+10", "10 with 0 7 10", "0 × 7 = 0"),
        ("3-3", "0 with 33", "3 − 3 = 0"),
        ("3-4+11", "10 with 3 4 11", "3 − 4 = −1"),
        ("5/2*4", "524", "5 ÷ 2 = 5/2"),
        ("5*4/2", "524", ""),
        ("0+5+5", "055", ""),
        ("4/.4", "4 4 decimals", ""),
        ("2^5000/2^5000+9", "10 with 2 2 9 5000 5000 powers", ""),
        ("0*2^5000+10", "10 with 0 2 10 5000 powers", "0 × (2^5000)"),
        ("(0-2^5000)*0+10", "10 with 0 0 2 10 5000 powers", "0 − (2^5000)"),
        ("√5*√5*2", "255 roots", "√5"),
    ],
)
def test_under_whole_every_step_is_a_whole_number_above_zero(text, puzzle, step):
    found = verdict(text, f"{puzzle} whole")
    assert (found.reason, found.found) == ("step_not_whole" if step else "correct", step)
    assert verdict(text, puzzle)


@pytest.mark.parametrize(
    ("text", "puzzle", "is_allowed"),
    [
        ("-2+12", "10 with 2 12", True),
        ("-2+2", "0 with 22", True),
        ("-3+2", "-1 with 23", False),
        ("-2+12", "10 with 2 12 in order", False),
        ("-2+12", "10 with 2 12 no -", False),
        ("-2+12", "10 with 2 12 no * no /", True),
        ("-2*-5", "2 5 no +", False),
        ("-2*-5", "2 5", True),
        ("-(2-12)", "10 with 2 12", True),
        ("-(-5-5)", "5 5", True),
        ("-2*(3-8)", "238", True),
        ("(3-5)^(-1+3)+6", "35136 powers", True),
        ("(-3)^2+1", "321 powers", False),
        ("(-3)^2+1", "321 powers minus", True),
        ("(-2*-3)^2", "36 with 232 powers", True),
        ("(-2*3)^2", "36 with 232 powers", False),
        ("(-2-3)^2", "25 with 232 powers", False),
        ("(-2-(-5))^2", "9 with 252 powers", True),
        ("-2*0", "0 with 20", True),
        ("-3+2", "-1 with 32 minus in order no -", True),
    ],
)
def test_a_leading_minus_needs_its_rule_unless_a_subtraction_could_do_the_same(text, puzzle, is_allowed):
    assert verdict(text, puzzle).reason == ("correct" if is_allowed else "leading_minus")


@pytest.mark.parametrize(
    ("text", "puzzle", "reason", "numbers"),
    [
        ("12-2", "10 with 12 2", "correct", ()),
        ("12-2*1", "10 with 12 2 1", "correct", ()),
        ("12+12", "24 with 1 2 12", "joined_digits", (12,)),
        ("13-3", "3 1 5 joins spare", "used_too_often", (3,)),
        ("14-4", "1 5 joins", "not_in_hand", (4, 14)),
        ("5+5+7", "5 1", "not_in_hand", (7,)),
        ("5+5", "5 1", "used_too_often", (5,)),
        ("5+5", "5 1 spare", "used_too_often", (5,)),
        ("5+5", "95525", "unused", (2, 5, 9)),
        ("2.5*4", "254 decimals", "joined_digits", (2, 5)),
        ("2.5*4", "254 decimals joins", "correct", ()),
        ("5/.5", "5 5 decimals", "correct", ()),
        ("5/.5", "5 5", "needs_rule", ()),
        ("5/0.5", "055 decimals joins", "correct", ()),
        ("5/0.5", "5 5 decimals joins", "not_in_hand", (0,)),
        ("07+3", "7 3", "correct", ()),
        ("12-2", "10 with 1 2 2 12 joins spare in order", "correct", ()),
        ("10+00", "1000 joins", "leading_zero", ()),
        ("2.5*4", "254 decimals joins in order", "correct", ()),
        ("2.5*4", "524 decimals joins in order", "wrong_order", ()),
        ("5/.5", "5 5 decimals in order", "correct", ()),
        ("12-2", "122 joins in order", "correct", ()),
        ("12-2", "212 joins in order", "wrong_order", ()),
        ("12-2", "10 with 1 2 2 12 spare in order", "wrong_order", ()),
        ("j-1", "10 with 1 1 1 11 joins spare in order", "wrong_order", ()),
        ("5*2", "525 spare in order", "correct", ()),
        ("5*2", "255 spare in order", "wrong_order", ()),
    ],
)
def test_the_numbers_at_fault_are_named(text, puzzle, reason, numbers):
    found = verdict(text, puzzle)
    assert (found.reason, found.numbers) == (reason, numbers)


@pytest.mark.parametrize(
    ("text", "puzzle", "reason", "needs"),
    [
        ("11-1", "1115", "joined_digits", "joins spare"),
        ("12-2", "122 in order", "joined_digits", "joins"),
        ("11+1", "111", "joined_digits", "classic"),
        ("2+5", "1125", "unused", "classic"),
        ("2^5", "2 5", "needs_rule", "powers"),
        ("5/.5", "5 5", "needs_rule", "decimals"),
        ("4!!+2", "4 2 factorials", "needs_rule", "double factorials"),
        ("3!!+2", "3 2 factorials", "wrong_value", "classic"),
        ("3!!+2", "722 with 3 2 factorials", "correct", "classic"),
        ("2!!+8", "2 8 factorials", "correct", "classic"),
    ],
)
def test_a_rule_is_suggested_for_an_operator_or_where_it_would_make_the_answer_right(text, puzzle, reason, needs):
    found = verdict(text, puzzle)
    assert (found.reason, found.needs) == (reason, Rules.of(needs))


@pytest.mark.parametrize(("text", "sign"), [("8+2", "+"), ("8-2", "−"), ("8*2", "×"), ("8/2", "÷")])
def test_a_ban_covers_its_own_operator_and_no_other(text, sign):
    for banned in "+−×÷":
        found = solver.check(text, [8, 2], rules=f"no {banned}")
        assert (found.reason == "banned_operator", found.found) == ((True, sign) if banned == sign else (False, ""))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("0^2", 0), ("2^0", 1), ("(-1)^0", 1), ("(-1)^2", 1), ("(-1)^3", -1), ("(-2)^3", -8), ("0^(1/2)", 0)],
        *[("2^-2", Fraction(1, 4)), ("(4/9)^(3/2)", Fraction(8, 27)), ("√0", 0), ("√(1/4)", Fraction(1, 2))],
        *[("0!", 1), ("5!", 120), ("0!!", 1), ("1!!", 1), ("6!!", 48), ("7!!", 105), ("(3!)!", 720)],
    ],
)
def test_each_operator_has_its_usual_value(text, value):
    assert solver.read_answer(text, rules="anything double factorials").value == value


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("no_value", "0^0 (-4)^(1/2) (-8)^(1/3) √(-1) (-1)! (1/2)! (-1)!! (1/2)!!"),
        ("no_value", "(-√2)^(1/2) (-2)^√2 √2*0^0 (√2)!! (-2^5000)! (-2^5000)!!"),
        ("division_by_zero", "0/0 0^-1 0^-√2 √2/0"),
    ],
)
def test_a_step_with_no_value_spoils_the_answer(reason, texts):
    for text in texts.split():
        answer = solver.read_answer(text, rules="anything double factorials")
        assert solver.judge(answer, Puzzle(answer.numbers, 1, "anything double factorials")).reason == reason, text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("√2^0", 1), ("0^√2", 0), ("1^√2", 1), ("(-√2)^2", 2), ("(-√2)^3*√2", -4), ("(√2)^-2*2", 1)],
        *[("1001!!/999!!", 1001), ("1000!!/998!!", 1000), ("√2*√2*0^0", 2), ("√8-√2-√2", 0)],
    ],
)
def test_an_irrational_or_enormous_step_is_judged_exactly(text, value):
    answer = solver.read_answer(text, rules="year")
    assert solver.judge(answer, Puzzle(answer.numbers, value, "year"))
    assert solver.judge(answer, Puzzle(answer.numbers, value + 1, "year")).reason == "wrong_value"


def test_a_value_is_exact_up_to_4096_bits():
    assert solver.read_answer("2^4095").value == 2**4095
    assert solver.read_answer("2^4096").needs_worker


def test_only_the_year_game_counts_zero_to_the_zero_as_one():
    assert verdict("0^0+9", "009 year")
    assert verdict("0^0+9", "009 anything decimals").reason == "no_value"
    assert (verdict("0^1+9", "019 year").value, verdict("0*0+9", "009 year").value) == (9, 9)


def test_a_claim_is_at_fault_only_if_the_answer_is_otherwise_right():
    assert verdict("5+5=0", "5 5").reason == "false_claim"
    assert verdict("5*5=11", "5 5").reason == verdict("5*5=10", "5 5").reason == "wrong_value"


@pytest.mark.parametrize("puzzle", [Puzzle([1] * 11), Puzzle([10_000]), Puzzle([1], 10**9)], ids=str)
def test_an_answer_is_not_judged_against_a_puzzle_past_the_limits(puzzle):
    with pytest.raises(InputError):
        solver.judge(solver.read_answer("5+5"), puzzle)


def test_a_worker_is_needed_if_either_reading_of_two_exclamation_marks_is_slow():
    assert solver.read_answer("7!!+3", rules="factorials").needs_worker
    assert solver.read_answer("√(2!!+7)+√(3!!/5)", rules="anything").needs_worker
