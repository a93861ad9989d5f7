"""Each operator's moves in a search agree with its plain arithmetic, forwards and backwards."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import solver
from solver import OPERATORS, Puzzle
from solver.ratios import ANY

WORDS = "0 1 -1 2 -2 3 -3 4 8 -8 9 1/2 -1/2 1/3 1/4 -1/8 2/3 3/2 4/3 4/9"
VALUES = [Fraction(word).as_integer_ratio() for word in WORDS.split()]


@cache
def results(name):
    """The operator's result for each choice of operands from `VALUES`, or None where it has no exact value."""

    def apply(operands):
        try:
            return OPERATORS[name].apply(*(Fraction(*operand) for operand in operands)).as_integer_ratio()
        except ArithmeticError:
            return None

    return {operands: apply(operands) for operands in product(VALUES, repeat=OPERATORS[name].operands)}


@pytest.mark.parametrize("name", OPERATORS)
def test_a_forward_move_is_the_operators_value(name):
    assert {operands: OPERATORS[name].moves.forward(*operands) for operands in results(name)} == results(name)


@pytest.mark.parametrize("name", OPERATORS)
def test_a_backward_move_finds_every_operand_that_gives_the_result_and_no_other(name):
    moves, table = OPERATORS[name].moves, results(name)
    for place, backward in enumerate(moves.backward):
        for result, *known in product(VALUES, repeat=len(moves.backward)):
            fitting = {one for one in VALUES if table[(*known[:place], one, *known[place:])] == result}
            found = backward(result, *known)
            if found is ANY:
                assert len(fitting) > 2, (result, known)
            else:
                assert fitting <= set(found), (result, known)
                assert all(moves.forward(*known[:place], one, *known[place:]) == result for one in found)


@pytest.mark.parametrize("name", [name for name, entry in OPERATORS.items() if entry.operands == 2])
def test_the_shortcut_to_whole_results_misses_none(name):
    for (left, right), result in results(name).items():
        whole = {result[0]} if result and result[1] == 1 else set()
        assert set(OPERATORS[name].moves.list_whole_results([left], [right])) == whole, (left, right)


def test_a_search_keeps_to_steps_below_2_to_the_63():
    power, factorial = OPERATORS["^"].moves, OPERATORS["!"].moves
    assert (power.forward((2, 1), (62, 1)), power.forward((2, 1), (63, 1))) == ((2**62, 1), None)
    assert set(power.list_whole_results([(2, 1), (-1, 1)], [(62, 1), (101, 1)])) == {2**62, 1, -1}
    assert factorial.forward((20, 1)) and not factorial.forward((21, 1))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "correct") for text in ["(√2-√2)!", "(√2-√2)!!", "√2/√2", "√(1/2)*√2", "√8/2/√2", "(√2)^-1*√2"]),
        *((text, "rough_value") for text in ["99999!", "99999!!", "2^√2"]),
        ("(2^√2)!", "no_value"),
        ("1/(√2-√2)", "division_by_zero"),
        ("2^√2/2^√2", "undecided"),
    ],
)
def test_whether_an_irrational_or_enormous_answer_makes_one(text, reason):
    answer = solver.read_answer(text, rules="year")
    assert solver.judge(answer, Puzzle(map(int, "".join(answer.literals)), 1, "year")).reason == reason


@pytest.mark.parametrize("text", ["(9999+4)!!/(9999+2)!!-9996", "(9999+5)!!/(9999+3)!!-9997"])
def test_a_double_factorial_too_large_to_work_out_is_still_estimated(text):
    answer = solver.read_answer(text, rules="year")
    assert float(solver.judge(answer, Puzzle(answer.numbers, 1, "year")).found) == 7
