"""Messages that did not ask for a check."""

import pytest

from bot.reading.referee import find_attempt, has_answer, read_expression
from solver import InputError, Puzzle
from tests.reading.outcomes import outcome

TICKET, ROUND = Puzzle((1, 1, 5, 8)), Puzzle((1, 2, 10, 2), 24)


@pytest.mark.parametrize(
    ("message", "puzzle", "expected", "exact"),
    [
        ("8/(1-1/5)", TICKET, "right", True),
        ("８÷（１ー１÷５）かな", TICKET, "right", True),
        ("is it 8+5-1-1?", TICKET, "wrong", True),
        ("8+5-1-1=10", TICKET, "wrong", True),
        ("8/(1/5-1) = -10", TICKET, "wrong", True),
        ("15-8+1", TICKET, "wrong", True),
        ("8/(1-1/5", TICKET, "unreadable", True),
        ("8/(1-1/6)", TICKET, "wrong", False),
        ("8+1+1", TICKET, "wrong", False),
        ("8+5-1-1=11", TICKET, "wrong", True),
        ("eight divided by (one minus one fifth)", TICKET, "reading", True),
        ("8+5-1-1 or 8/(1-1/5)", TICKET, "reading", True),
        ("8+5-1-1 with a twist", TICKET, "reading", True),
        ("1+2=3, 10-2=8, 3*8=24", ROUND, "right", True),
        ("1+2=3, 10-2=7, 3*7=24", ROUND, "wrong", True),
        ("(A+2)*(10-2)", ROUND, "right", True),
    ],
)
def test_a_try_at_a_puzzle(message, puzzle, expected, exact):
    attempt = find_attempt(message, puzzle)
    assert (outcome(attempt.ruling), attempt.uses_whole_hand) == (expected, exact)


@pytest.mark.parametrize(
    "message",
    [
        *["hello", "1158", "1 1 5 8", "11-58", "1158 is hard", "!hint 1158", "see you at 11:58", "1+1"],
        *["we won 5-1, then 8-1", "I made 11 with 1158: 8+5-1-1", "1+2+3+4"],
        *["1159: (1+1)*9-5", "it takes 1-5 days, or 8 plus", "!make 1-8 with 1158"],
    ],
)
def test_no_try_at_a_puzzle(message):
    assert find_attempt(message, TICKET) is find_attempt(message, ROUND) is None


@pytest.mark.parametrize(
    ("message", "hidden"),
    [
        ("got it ||8/(1-1/5)|| = 10", True),
        ("||a|| 8/(1-1/5) ||b||", False),
        ("||8/(1-1/5)", False),
        ("8/||(1-1/5)||", False),
        ("1-1/5=0.8, ||8/0.8=10||", False),
        ("got it: ||1-1/5=0.8||, 8/0.8=10", False),
    ],
)
def test_whether_a_try_is_behind_spoiler_bars(message, hidden):
    assert find_attempt(message, TICKET).hidden == hidden


@pytest.mark.parametrize("padding", ["1+2 " * 200, "2+2=4, 9*9. " * 60, "b " * 1500], ids=["numbers", "sums", "words"])
def test_an_answer_in_a_message_past_the_limits_is_noticed_but_not_judged(padding):
    attempt = find_attempt(f"{padding} 8 ÷ (1 − 1/5) ok", TICKET)
    assert (attempt.puzzle, outcome(attempt.ruling), attempt.uses_whole_hand) == (TICKET, "unreadable", True)
    assert not attempt.hidden
    assert find_attempt(f"{padding} ||8/(1-1/5)||", TICKET).hidden
    assert find_attempt(f"{padding} 8/(1-1/6) and 1158", TICKET) is None


def test_a_first_try_that_was_given_up_still_gives_the_puzzle_away():
    assert find_attempt("I tried 8/(1-1/5) first but then 1+2+3+4", TICKET).uses_whole_hand


@pytest.mark.parametrize("message", ["is 8/(1-1/5) right?", "1158: 5+5", "7ひく2たす4たす1", "(3-7/4*8"])
def test_a_message_with_an_answer(message):
    assert has_answer(message)


def test_the_expression_in_a_text():
    assert str(read_expression("for 1158, ||8/(1-1/5)|| please").expression) == "8/(1-1/5)"
    assert str(read_expression("7-2=5, 5*2=10").expression) == "(7-2)*2"
    assert str(read_expression("3-1").expression) == "3-1"


@pytest.mark.parametrize("text", ["hello", "(1+2", "1+2+3+4 or 1*2*3+4", "7-2=6, 6+4=10"])
def test_no_one_expression(text):
    with pytest.raises(InputError):
        read_expression(text)
