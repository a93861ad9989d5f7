"""Answers that are lists of steps, or are written in LaTeX."""

import random
from fractions import Fraction

import pytest

import solver
from solver import WrongStep


def verdict(text, puzzle):
    puzzle = solver.read_puzzle(puzzle)
    return solver.check(text, puzzle.numbers, puzzle.target, rules=puzzle.rules)


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        *(
            (gap.join(["7-2=5", "5+4=9", "9+1=10"]), "4172")
            for gap in [", ", ",", "; ", "\n", "\n\n", "、", "。", ". "]
        ),
        *((gap.join(["7-2=5", "4+1=5", "5+5=10"]), "4172") for gap in [" ", " → ", " / ", " => "]),
        ("9:3=3, 6:3=2, 2*5=10", "3569"),
        ("7-2=5, +4=9, +1=10", "4172"),
        ("8/4=2, +9=11, -1=10", "1489"),
        ("2-7=-5, -5*(1-3)=10", "2713"),
        ("9-6, *2, +4", "9624"),
        ("1-1/5, 8/ans", "1158"),
        ("9-6=3*2=6+4=10", "9624"),
        ("9+7=16-6=10*1=10", "1679"),
        ("9+7=16/2=8+2=10", "9722"),
        ("3 - 7/4 = 5/4 x 8 = 10", "3478"),
        ("(4-4/7)×7\n＝24/7×7\n＝24", "24 with 4477"),
        ("8/(3-8/3) = 8/0.333 = 24", "24 with 3388"),
        ("8/(1-1/5) = 8÷4/5 = 10", "1158"),
        ("10 = 5*2 = (7-2)*(4-2)", "7242"),
        ("5 = 7-2, 10 = 5*2", "722"),
        ("1/5=0.2, 1-0.2=0.8, 8/0.8=10", "1158"),
        ("8/3=2.67, 3-2.67=0.33, 8/0.33=24", "24 with 3388"),
        ("7/4=1 3/4, 3-1 3/4=1 1/4, 1 1/4*8=10", "3478"),
        ("7/3=2 1/3\n2 1/3+1=3 1/3\n3 1/3*3=10", "1337"),
        ("7/3=2.3, 2.3+1=3.3, 3.3*3=9.9", "1337"),
        ("7-2=5 1/5=0.2 5/0.2=25", "25 with 7215"),
        (r"{8 \over 1-{1 \over 5}}", "1158"),
        ("1-1/5=4/5, 8÷4/5=10", "1158"),
        ("2+2=4, 4+4=8, 8+2=10", "4222 in order"),
        ("2+2=4, 4+4=8, 8+2=10", "2242 in order"),
        ("- 50 + 4 = 54\n- 54 × 7 = 378\n- 378 + 5 = 383", "383 with 50 25 7 5 4 3 countdown"),
        ("1. 7-2=5\n2. 5*2=10", "722"),
        ("50+3 -> 53\n53*8 -> 424", "424 with 50 9 8 4 3 1 countdown"),
        ("2*50=100,100+5=105", "105 with 2 50 5"),
        ("40*25 = 1,000, 1,000+234 = 1,234", "1234 with 40 25 234"),
        ("3! = 6, 6+4 = 10!", "3 4 factorials"),
        ("8/\n(1-1/5)", "1158"),
        ("4+2\n*3", "423"),
        ("$1 + 2 + 3 + 4$", "1234"),
        (r"\frac{8}{4} \times 5 \times 1", "1458"),
        (r"$$\boxed{\dfrac{8}{1-\frac15} = 10}$$", "1158"),
        (r"\[ \left(3 - 7 \div 4\right) \cdot 8 = \boxed{10} \]", "3478"),
        (r"\(\sqrt{9}! + 2^{2}\)", "922 anything"),
        (r"\begin{align*} 1-\frac{1}{5} &= \frac{4}{5} \\ 8 \div \frac{4}{5} &= 10 \end{align*}", "1158"),
        (r"5\,+\!5", "5 5"),
    ],
)
def test_right_answers(text, puzzle):
    assert verdict(text, puzzle).reason == "correct"


@pytest.mark.parametrize(
    ("text", "puzzle", "reason"),
    [
        ("$5 + 1 + 2 + 3 + 4$", "1234", "not_in_hand"),
        (r"\frac{8}{4 \times 5} \times 1", "1458", "wrong_value"),
        ("7-2=5, 5+5=10", "4172", "not_in_hand"),
        ("7+2=9, 9+1=10", "4172", "unused"),
        ("8*3=24, -9=15, -2=10", "2389", "wrong_value"),
        ("(J-3)*(7-5)\n= 8*3\n= 24", "24 with 3 5 7 J", "wrong_value"),
        ("1+2+3+4 = 10*2 = 20", "1234", "used_too_often"),
        ("1+2+3+4 = 10.5", "1234", "wrong_step"),
        ("7-2=5, 5+4=9, 9+1=10", "1472 in order", "wrong_order"),
    ],
)
def test_wrong_answers(text, puzzle, reason):
    assert verdict(text, puzzle).reason == reason


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("9-4=5, 8-6=3, 5*3=10", WrongStep("8-6", "3", 2)),
        ("7-2=6+4=10", WrongStep("7-2", "6", 5)),
        ("7-2=5, *4=9, +1=10", WrongStep("5*4", "9", 20)),
        ("7/2=3, 3+4=7, 7+1=8", WrongStep("7/2", "3", Fraction(7, 2))),
    ],
)
def test_the_first_false_step_is_named(text, step):
    assert solver.read_answer(text).wrong_step == step
    assert verdict(text, "4172").found == f"{step.written}={step.stated}"


@pytest.mark.parametrize(
    ("text", "problem", "found"),
    [
        ("5+5=10, 2-2=0", "unused_step", "5+5"),
        ("1+2+3+4, 1*2*3+4", "unused_step", "1+2+3+4"),
        ("1+2=3, 1+2+3+4=10", "unused_step", "1+2"),
        ("1/5=0.2, 0.4*25=10", "not_whole", "0.4"),
        (r"\sqrt[3]{8}+8", "forbidden_operation", "\\"),
    ],
)
def test_what_is_no_list_of_steps(text, problem, found):
    error = verdict(text, "1234").error
    assert (error.problem, error.found) == (problem, found)


def test_the_solvers_own_steps_read_back():
    rng, solved = random.Random(16), 0
    while solved < 300:
        rules = rng.choice(["", "in order", "countdown", "joins", "powers", "minus in order", "roots factorials"])
        hand = [rng.choice([0, 1, 2, 2, 3, 4, 5, 7, 8, 12]) for _ in range(rng.randint(2, 4))]
        target = rng.randint(-12, 30)
        solution = solver.solve(hand, target, rules=rules)
        if solution and (steps := "\n".join(map(solver.pretty_step, solution.steps()))):
            solved += 1
            assert solver.check(steps, hand, target, rules=rules), (steps, hand, rules)


@pytest.mark.parametrize(("hand", "answer"), [("126", "2*(6-1)"), ("0019", "0+0+1+9"), ("11258", "8+5-2-1*1")])
def test_a_hand_of_any_size_may_stand_before_the_equals_sign(hand, answer):
    assert solver.check(f"{hand} = {answer}", map(int, hand), 10)
