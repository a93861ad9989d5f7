"""Decimals, double factorials and the preset `year`."""

import pytest

import solver
from solver import Reason, Rules


def test_published_reaches():
    assert set(range(101)) - solver.reach([4] * 4, 0, 100, rules="anything decimals") == {73, 77, 87}
    assert len(solver.reach([2, 0, 2, 7], 0, 100, rules="year")) == 101


@pytest.mark.parametrize(
    ("answer", "puzzle", "reason", "needs"),
    [
        ("4/.4+4-4", "4444 decimals", Reason.CORRECT, ""),
        ("4/.4+4-4", "4444", Reason.NEEDS_RULE, "decimals"),
        ("4/0.4+4-4", "4444 decimals joins", Reason.NOT_IN_HAND, ""),
        ("2/0.2", "202 decimals joins", Reason.CORRECT, ""),
        ("2/0.2", "202 decimals", Reason.JOINED_DIGITS, "joins"),
        (".2/.02", "202 decimals joins in order", Reason.CORRECT, ""),
        (".2/.02", "220 decimals joins in order", Reason.WRONG_ORDER, ""),
        ("02.5*4", "0254 decimals joins", Reason.LEADING_ZERO, ""),
        ("4/.4=10, 10+4=14, 14-4=10", "4444 decimals", Reason.CORRECT, ""),
        ("1/5=0.2, 1-0.2=0.8, 8/0.8=10", "1158 year", Reason.CORRECT, ""),
        ("8*1 1/4", "8114 decimals joins", Reason.UNREADABLE, ""),
        ("7!!-5", "100 with 7 5 double factorials", Reason.CORRECT, ""),
        ("-5+7!!", "100 with 7 5 double factorials", Reason.CORRECT, ""),
        ("7!!-5", "100 with 7 5 factorials", Reason.NEEDS_RULE, "double factorials"),
        ("3!!-5", "715 with 3 5 factorials", Reason.CORRECT, ""),
        ("3!!-5", "715 with 3 5 year", Reason.WRONG_VALUE, ""),
        ("(3!)!-5", "715 with 3 5 year", Reason.CORRECT, ""),
        ("3!!!-5", "1 with 3 5 year", Reason.UNREADABLE, ""),
        ("(9!!)!!/(9!!)!!", "1 with 9 9 year", Reason.CORRECT, ""),
        ("0*(9!)!!+(9!+1)!!*0", "0 with 0 0 9 9 1 year", Reason.CORRECT, ""),
        (".5!!", "1 with just 5 year", Reason.NO_VALUE, ""),
        ("0^0+2+7", "2007 year", Reason.CORRECT, ""),
        ("0^(2-2)+√2*√2+7", "022227 year", Reason.CORRECT, ""),
        ("0^0+2+7", "2007 anything decimals", Reason.NO_VALUE, ""),
    ],
)
def test_verdicts(answer, puzzle, reason, needs):
    verdict = solver.check(answer, solver.read_puzzle(puzzle))
    assert (verdict.reason, verdict.needs) == (reason, Rules.of(needs))


def test_the_year_game_prefers_the_digits_in_order_and_then_unjoined():
    hand = 2, 0, 2, 7
    preferences = [Rules.of("year") - "joins" | "in order", Rules.of("year in order"), Rules.of("year") - "joins"]
    reached = [solver.reach(hand, 1, 100, rules=rules) for rules in preferences]
    assert len(reached[0]) < len(reached[1]) < 100
    for target, solution in solver.solve_range(hand, 1, 100, rules="year").items():
        best = next((rules for rules, made in zip(preferences, reached, strict=True) if target in made), "year")
        assert solver.check(str(solution), hand, target, rules=best)
        assert solver.expression_from_code(solver.expression_code(solution)) == solution


@pytest.mark.parametrize(("rules", "solution"), [("joins", "736"), ("joins powers", "3^6+7"), ("year", "7+3^6")])
def test_the_all_digits_joined_is_the_last_resort(rules, solution):
    assert str(solver.solve([7, 3, 6], 736, rules=rules)) == solution


def test_a_factorial_of_a_factorial_has_brackets():
    assert str(solver.solve([3], 720, rules="year")) == "(3!)!"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("the year game", ("year",)),
        ("double factorials", ("double factorials",)),
        ("二重階乗あり 小数あり", ("decimals", "double factorials")),
        ("factorials, no double factorials", ("factorials",)),
        ("happy new year", None),
        ("best puzzle of the year", None),
    ],
)
def test_rule_words(text, words):
    rules = solver.split_rules(text)[0]
    assert (rules and rules.words) == words


@pytest.mark.parametrize("recurring", [".4\u0307", ".4\u0305", ".4..."])
def test_a_recurring_decimal_is_not_read_as_one_that_ends(recurring):
    assert solver.check(f"4-4+4/{recurring}", [4] * 4, rules="decimals").reason is Reason.UNREADABLE


@pytest.mark.parametrize("hand", [(0, 6, 7, 2), (5, 2, 1), (2, 0, 2, 7)])
def test_the_steps_of_every_solution_read_back(hand):
    for target, solution in solver.solve_range(hand, 1, 100, rules="year").items():
        if solution and solution.operands:
            steps = ", ".join(map(solver.pretty_step, solution.steps()))
            assert solver.check(steps, hand, target, rules="year"), steps
