import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver import Number, Operation, Unary

trees = st.recursive(
    st.builds(Number, st.integers(0, 13)),
    lambda tree: (
        st.builds(Operation, st.sampled_from("+-*/^"), tree, tree)
        | st.builds(Unary, st.sampled_from(["neg", "sqrt", "!"]), tree)
    ),
    max_leaves=6,
)


@given(trees)
def test_a_code_reads_back_as_the_same_tree(tree):
    assert solver.expression_from_code(solver.expression_code(tree)) == tree


@pytest.mark.parametrize(
    ("code", "plain", "pretty"),
    [
        ("3,7,4/-8*", "(3-7/4)*8", "(3 − 7 ÷ 4) × 8"),
        ("1,2,3++", "1+(2+3)", "1 + (2 + 3)"),
        ("9r1,2+!*", "sqrt(9)*(1+2)!", "√9 × (1 + 2)!"),
        ("2,2^n3n-", "-2^2-(-3)", "−2^2 − (−3)"),
        ("2n2^", "(-2)^2", "(−2)^2"),
        ("3!!r", "sqrt((3!)!)", "√((3!)!)"),
    ],
)
def test_printing(code, plain, pretty):
    expression = solver.expression_from_code(code)
    assert (str(expression), solver.pretty(expression)) == (plain, pretty)


@pytest.mark.parametrize(
    ("code", "step"),
    [
        ("8,4,5//", "8 ÷ (4/5) = 10"),
        ("5,4/8*", "5/4 × 8 = 10"),
        ("1,2,5--", "1 − (−3) = 4"),
        ("1,4/1,2/^", "(1/4)^(1/2) = 1/2"),
        ("1,2+!", "3! = 6"),
    ],
)
def test_a_step_shows_its_operands_values(code, step):
    assert solver.pretty_step(solver.expression_from_code(code)) == step


@pytest.mark.parametrize("code", ["", "1,2", "1+", "1,2?"])
def test_a_bad_code_is_refused(code):
    with pytest.raises(solver.InputError):
        solver.expression_from_code(code)


def test_results_read_well():
    assert str(solver.check("1+1", [1, 1, 2, 3])) == "not used: 2, 3"
    assert str(solver.check("1+(2", [1, 2])) == "unreadable: '(' is never closed"
    hints = ["fraction", "the last step is ?*8", "make 5/4 from 3 4 7", "(3-7/4)*8"]
    assert list(map(str, solver.hints([3, 4, 7, 8]))) == hints
    assert "gave up" in str(solver.GaveUp())
    assert all(str(solver.InputError(problem)) for problem in solver.Problem)
    assert all(str(solver.Verdict(reason)) for reason in solver.Reason)
    with pytest.raises(TypeError, match="read_puzzle"):
        solver.solve("3478")
