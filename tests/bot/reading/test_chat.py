"""Messages that did not ask for a check."""

import pytest

from bot.reading.attempts import find_attempt, has_answer, is_showing, read_expression
from solver import InputError, Puzzle
from tests.bot.reading.outcomes import outcome
from tests.tables import table

TICKET, ROUND = Puzzle((1, 1, 5, 8)), Puzzle((1, 2, 10, 2), 24)
COUNTDOWN = Puzzle((25, 50, 75, 100, 3, 6), 203, "countdown")


@pytest.mark.parametrize(
    ("message", "puzzle", "expected", "uses_whole_hand"),
    [
        ("8/(1-1/5)", TICKET, "right", True),
        ("８÷（１ー１÷５）かな", TICKET, "right", True),
        ("is it 8+5-1-1?", TICKET, "miss", True),
        ("8+5-1-1=10", TICKET, "wrong", True),
        ("8/(1/5-1) = -10", TICKET, "wrong", True),
        ("15-8+1", TICKET, "wrong", True),
        ("8/(1-1/5", TICKET, "unreadable", True),
        ("8/(1-1/6)", TICKET, "wrong", False),
        ("8+1+1", TICKET, "wrong", False),
        ("8+5-1-1 or 8/(1-1/5)", TICKET, "right", True),
        ("I tried 8/(1-1/5) first but then 1+2+3+4", TICKET, "right", True),
        ("twice 8/(1-1/5)", TICKET, "withheld", True),
        ("1+2=3, 10-2=8, 3*8=24", ROUND, "right", True),
        ("1+2=3, 10-2=7, 3*7=24", ROUND, "wrong", True),
        ("(A+2)*(10-2)", ROUND, "right", True),
        ("75+25=100, 100+100=200, 200+3=203", COUNTDOWN, "right", False),
        ("50*6 = 300, -100 = 200, +3", COUNTDOWN, "right", False),
    ],
)
def test_an_attempt_at_a_puzzle(message, puzzle, expected, uses_whole_hand):
    attempt = find_attempt(message, puzzle)
    assert (outcome(attempt.ruling), attempt.uses_whole_hand) == (expected, uses_whole_hand)


@pytest.mark.parametrize("message", ["I got 206 with 100+75+25+6", "(100+3)*(50/25) (206)", "100+75+25+6 = 206"])
def test_a_near_miss_is_an_attempt_whatever_is_written_around_it(message):
    assert find_attempt(message, COUNTDOWN, range(193, 214)).ruling.answer.value == 206


def test_chat_is_no_attempt():
    messages = ["hello", "1158", "1 1 5 8", "11-58", "1-1-5-8", "1158 is hard", "!hint 1158", "see you at 11:58", "1+1"]
    messages += ["we won 5-1, then 8-1", "1+2+3+4", "it takes 1-5 days, or 8 plus", "!make 1-8 with 1158"]
    messages += ["100% agree", "3-1", "10:30", *(row["message"] for row in table("chat.tsv"))]
    assert [one for one in messages for puzzle in (TICKET, ROUND, COUNTDOWN) if find_attempt(one, puzzle)] == []


@pytest.mark.parametrize(
    ("message", "shows"),
    [
        *[("got it ||8/(1-1/5)|| = 10", False), ("||a|| 8/(1-1/5) ||b||", True), ("||8/(1-1/5)", True)],
        *[("1-1/5=0.8, ||8/0.8=10||", True), ("got it: ||1-1/5=0.8||, 8/0.8=10", True), ("1+2+3+4", False)],
    ],
)
def test_whether_an_attempt_shows_outside_spoiler_bars(message, shows):
    assert is_showing(message, TICKET) == shows


@pytest.mark.parametrize("padding", ["1+2 " * 200, "2+2=4, 9*9. " * 60, "b " * 1500], ids=["numbers", "sums", "words"])
def test_an_answer_in_a_long_message_is_noticed(padding):
    assert find_attempt(f"{padding} so 8 ÷ (1 − 1/5) ok", TICKET).uses_whole_hand
    assert find_attempt(f"so 8 ÷ (1 − 1/5) ok {padding}", TICKET).uses_whole_hand


@pytest.mark.parametrize("message", ["is 8/(1-1/5) right?", "7ひく2たす4たす1", "(3-7/4*8"])
def test_a_message_with_an_answer(message):
    assert has_answer(message)


def test_the_expression_in_a_text():
    assert str(read_expression("for 1158, ||8/(1-1/5)|| please").expression) == "8/(1-1/5)"
    assert str(read_expression("7-2=5, 5*2=10").expression) == "(7-2)*2"
    assert str(read_expression("3-1").expression) == "3-1"


@pytest.mark.parametrize("text", ["hello", "(1+2"])
def test_no_expression(text):
    with pytest.raises(InputError):
        read_expression(text)
