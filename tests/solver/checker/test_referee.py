import random
import subprocess
import sys

import pytest

import solver
from solver import Number, Operation, Unary


def verdict(text, puzzle):
    puzzle = solver.read_puzzle(puzzle)
    return solver.check(text, puzzle.numbers, puzzle.target, rules=puzzle.rules)


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        *((text, "1123 powers") for text in ["3^2+1*1", "3**2+1*1", "3²+1*1", "３＾２＋１×１!", "**3**2+1*1**"]),
        ("2^3^2", "512 with 232 powers"),
        ("-2^2+14", "10 with 2 2 14 powers"),
        ("2⁻¹*20", "10 with 2 1 20 powers minus"),
        ("2¹⁰", "1024 with 210 powers joins"),
        ("8^(2/3)+6", "8236 powers"),
        *((text, "4 9 anything") for text in ["sqrt(9)!+4", "4+(√9)!", "4+(√9)! = 10!"]),
        ("2√9+4", "294 roots"),
        ("1+2+3+4!", "1234"),
        ("12-1-1", "1112 joins"),
        ("12+12", "24 with 1 2 12 joins in order"),
        ("5+5", "5 1 5 spare in order"),
        ("(-1+4)!+4", "144 factorials"),
        ("√5×√5×2×1", "1255 roots"),
        ("(√2+√8)^2-8", "2288 roots powers"),
        ("√(3+2√2)-√2+9", "32229 roots"),
        ("(2^(1/3))^3*5", "21335 powers"),
        ("(√2*√8)!-14", "10 with 2 8 14 anything"),
        ("720!/719!", "720 with 720 719 factorials"),
        ("√√√√√√√(2^(8!))/2^312", "8 with 2 8 2 312 anything"),
        ("1^(9^9^9^9)+9", "199999 powers"),
        ("0*(9!)!+10", "10 with 0 9 10 factorials"),
        ("(1-2)^(2^3456)+9", "12234569 powers joins"),
    ],
)
def test_right_answers(text, puzzle):
    assert verdict(text, puzzle).reason == "correct"


@pytest.mark.parametrize(
    ("text", "puzzle", "reason", "needs"),
    [
        ("3²+1*1", "1123", "needs_rule", "powers"),
        ("√(12-3)+3!+1", "11233", "needs_rule", "joins roots factorials"),
        ("11-9/9", "1199 powers", "joined_digits", "joins"),
        ("2^-1*20", "10 with 2 1 20 powers", "leading_minus", "minus"),
        ("5-(-5)", "5 5 no +", "leading_minus", "minus"),
        ("2*5", "1125", "unused", "spare"),
        ("2(5)", "2 5 no *", "banned_operator", "classic"),
        ("07+3", "037 joins", "leading_zero", "classic"),
        ("13-3", "1233 joins spare in order", "wrong_order", "classic"),
        ("J-1", "111 joins", "not_in_hand", "classic"),
        ("101", "101 with 10 1 joins", "not_in_hand", "classic"),
        ("11-1", "1 1 5 joins spare", "used_too_often", "classic"),
        ("3-5+12", "10 with 3 5 12 whole", "step_not_whole", "classic"),
        ("3-3+10", "10 with 3 3 10 whole", "step_not_whole", "classic"),
        ("√5×√5×2", "255 whole roots", "step_not_whole", "classic"),
        ("0^0+9", "009 powers", "no_value", "classic"),
        ("(1-9)^(1/3)", "1913 powers", "no_value", "classic"),
        ("0*√(1-√2)", "012 roots", "no_value", "classic"),
        ("(√2)!", "10 with 2 anything", "no_value", "classic"),
        ("1/(√2×√2-2)", "1222 roots", "division_by_zero", "classic"),
        ("1+2+3+4!", "1234 factorials", "wrong_value", "classic"),
        ("√5×√5×3", "355 roots", "wrong_value", "classic"),
        ("√5×√5×2=11", "255 roots", "false_claim", "classic"),
        ("√99+0", "099 anything", "rough_value", "classic"),
        ("9^9^9", "999 powers", "rough_value", "classic"),
        ("10+1/9^999", "1019999 anything", "wrong_value", "classic"),
        ("10+1/9^9999", "10 with 10199999 anything", "rough_value", "classic"),
        ("9+√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√√2", "9 2 roots", "rough_value", "classic"),
        ("10+1/9^9^9", "101999 anything for 10", "undecided", "classic"),
        ("9^9^9^9-9^9^9^9", "99999999 powers", "undecided", "classic"),
    ],
)
def test_other_answers(text, puzzle, reason, needs):
    found = verdict(text, puzzle)
    assert (found.reason, str(found.needs)) == (reason, needs)


def test_a_rough_value_is_never_shown_as_the_target():
    assert verdict("√99", "9 9 anything").found == "9.950"
    assert verdict("9+" + "√" * 20 + "2", "9 2 roots").found == "10.0000006610"
    assert verdict("10-1/9^9999", "10 with 10199999 anything").found == "10 - 3.4e-9542"


def test_only_irrational_and_enormous_steps_need_a_worker():
    assert not any(solver.read_answer(text).needs_worker for text in ["√9+3!+2^10", "1/0", "0^0", "1^999999999"])
    assert all(solver.read_answer(text).needs_worker for text in ["√2", "9^9^9^9", "(9!)!+1", "9^999*9^999"])
    code = "import solver, sys; solver.check('√9+7', [7, 9], rules='roots'); print({'flint', 'numpy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_identities_hold_and_near_misses_do_not():
    rng = random.Random(0)
    for _ in range(60):
        a, b = rng.sample(range(2, 9_999), 2)
        text = f"(√{a}+√{b})*(√{a}-√{b})"
        assert solver.check(text, [a, a, b, b], a - b, rules="roots")
        near = f"√({a}^9+1)-√({a}^9)"
        assert solver.check(near, [a, a, 9, 9, 1], 0, rules="anything").reason == "rough_value"


def tree(rng, size):
    if size == 1:
        made = Number(rng.randrange(10))
    else:
        cut = rng.randrange(1, size)
        made = Operation(rng.choice("+-*/^"), tree(rng, cut), tree(rng, size - cut))
    while rng.random() < 0.3:
        made = Unary(rng.choice(["neg", "sqrt", "sqrt", "!"]), made)
    return made


def test_any_tree_reads_back_and_gets_a_verdict():
    rng = random.Random(0)
    for _ in range(500):
        made = tree(rng, rng.randint(1, 6))
        for text in str(made), solver.pretty(made):
            assert solver.read_answer(text, rules="factorials").expression == made
        assert str(solver.check(str(made), made.numbers, rules="anything"))
        assert all(map(solver.pretty_step, made.steps()))


@pytest.mark.parametrize("text", ["13-3*1", "13+3+7", "3+7+3"])
def test_no_rule_is_suggested_that_would_not_make_it_right(text):
    assert verdict(text, "1337").needs == solver.CLASSIC
