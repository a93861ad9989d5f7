"""Messages that did not ask for a check."""

import pytest

from bot.reading.referee import Posed, attempt_at, expression_in, has_answer, question_in
from solver import InputError, Puzzle, Rules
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
        ("eight divided by (one minus one fifth)", TICKET, "right", True),
        ("1+2=3, 10-2=8, 3*8=24", ROUND, "right", True),
        ("1+2=3, 10-2=7, 3*7=24", ROUND, "wrong", True),
        ("(A+2)*(10-2)", ROUND, "right", True),
    ],
)
def test_a_try_at_a_puzzle(message, puzzle, expected, exact):
    attempt = attempt_at(message, [TICKET, ROUND])
    assert (attempt.puzzle, outcome(attempt.ruling), attempt.exact) == (puzzle, expected, exact)


@pytest.mark.parametrize(
    "message",
    [
        *["hello", "1158", "1 1 5 8", "11-58", "1-1-5-8", "1158 is hard", "!hint 1158", "see you at 11:58", "1+1"],
        *["5/8/11", "we won 5-1, then 8-1", "8+5-1-1=11", "I made 11 with 1158: 8+5-1-1", "1+2+3+4"],
        *["1159: (1+1)*9-5", "it takes 1-5 days, or 8 plus", "!make 1-8 with 1158"],
    ],
)
def test_no_try_at_a_puzzle(message):
    assert attempt_at(message, [TICKET, ROUND]) is None


@pytest.mark.parametrize(
    ("message", "hidden"),
    [
        ("got it ||8/(1-1/5)|| = 10", True),
        ("||a|| 8/(1-1/5) ||b||", False),
        ("||8/(1-1/5)", False),
        ("8/||(1-1/5)||", False),
        ("1-1/5=0.8, ||8/0.8=10||", False),
    ],
)
def test_whether_a_try_is_behind_spoiler_bars(message, hidden):
    assert attempt_at(message, [TICKET]).hidden == hidden


@pytest.mark.parametrize(
    "padding", ["1 2 3, " * 200, "2+2=4, 9*9. " * 12, "a " * 1500], ids=["numbers", "sums", "words"]
)
def test_an_answer_in_a_message_past_the_limits_is_noticed_but_not_judged(padding):
    attempt = attempt_at(f"{padding} 8 ÷ (1 − 1/5) ok", [ROUND, TICKET])
    assert (attempt.puzzle, outcome(attempt.ruling), attempt.exact) == (TICKET, "unreadable", True)
    assert not attempt.hidden
    assert attempt_at(f"{padding} ||8/(1-1/5)||", [TICKET]).hidden
    assert attempt_at(f"{padding} 8/(1-1/6) and 1158", [TICKET]) is None


def test_a_first_try_that_was_given_up_still_gives_the_puzzle_away():
    assert attempt_at("I tried 8/(1-1/5) first but then 1+2+3+4", [TICKET]).exact


@pytest.mark.parametrize(
    ("message", "puzzle"),
    [
        ("**1 2 3 4** で **7** を作る（順番どおり）", Puzzle((1, 2, 3, 4), 7, "in order")),
        ("can you make -2 with 1234?", Puzzle((1, 2, 3, 4), -2)),
        ("how would I get 24 out of K Q 3 A?", Puzzle((13, 12, 3, 1), 24)),
        *((said, TICKET) for said in ["my ticket says 1158", "!hint 1158", "1158", "11-58", "！ヒント　１１５８"]),
        *((said, TICKET) for said in ["1158って解ける？", "hi! any idea about 1, 1, 5 and 8? I have 2 minutes"]),
        *(
            (said, Puzzle((3, 3, 8, 8), 24))
            for said in [
                *["can you make 24 with 3, 3, 8, 8?", "!make24 3388", "make 24 with 3, 3, 8, and 8"],
                *["make 24 using the numbers 3 3 8 8", "use 3 3 8 8 to make 24", "3と3と8と8で24", "3388で24作れる？"],
                *[
                    "3,3,8,8を使って24を作って",
                    "3388から24作れる？",
                    "is 24 possible with 3388?",
                    "hey, make 24 3 3 8 8",
                ],
            ]
        ),
    ],
)
def test_the_puzzle_that_a_message_asks_about(message, puzzle):
    assert question_in(message) == Posed(puzzle, puzzle.target)
    assert not has_answer(message)


@pytest.mark.parametrize(
    "message", ["!make 1-12 with 1234", "who can do all of 1 to 12 using 1234?", "ねえ、1234で1〜12全部作れる？"]
)
def test_a_range_and_a_servers_rules(message):
    assert question_in(message, Rules.of("joins")) == Posed(Puzzle((1, 2, 3, 4), 1, "joins"), 12)


@pytest.mark.parametrize(
    "message",
    ["good morning", "see you at 10 with 2 friends", "happy 2027!", "1158 or 3478?", "at 11:58", "ready? 3, 2, 1, go"],
)
def test_a_message_that_asks_about_no_one_puzzle(message):
    assert question_in(message) is None


@pytest.mark.parametrize("message", ["is 8/(1-1/5) right?", "1158: 5+5", "7ひく2たす4たす1", "(3-7/4*8"])
def test_a_message_with_an_answer(message):
    assert has_answer(message)


def test_the_expression_in_a_text():
    assert str(expression_in("for 1158, ||8/(1-1/5)|| please").expression) == "8/(1-1/5)"
    assert str(expression_in("7-2=5, 5*2=10").expression) == "(7-2)*2"
    assert str(expression_in("3-1").expression) == "3-1"


@pytest.mark.parametrize("text", ["hello", "(1+2", "1+2+3+4 or 1*2*3+4", "7-2=6, 6+4=10"])
def test_no_one_expression(text):
    with pytest.raises(InputError):
        expression_in(text)
