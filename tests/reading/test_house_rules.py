import pickle

import pytest

from bot.reading.referee import NoVerdict, find_attempt
from solver import Puzzle, Reason, Rules
from tests.reading.outcomes import meets, outcome, said

COUNTDOWN = Puzzle((25, 50, 75, 100, 3, 6), 203, "countdown")


@pytest.mark.parametrize(
    ("message", "rules", "expected"),
    [
        ("1123 with powers: 3²+1*1", "", "right"),
        ("3^2+1*1 for 1123 with powers ^^", "", "right"),
        ("1123、累乗ありなら3の2乗たす1かける1", "", "tap-right"),
        ("1123: 3 squared plus 1 times 1", "powers", "tap-right"),
        ("1123: 2**3+1*1", "powers", "wrong"),
        ("3²+1×1", "powers", "right"),
        ("2³+1+1", "powers", "right"),
        ("2³+1×1", "powers", "wrong"),
        ("1123: 3^2=9, 9+1=10, 10*1=10", "powers", "right"),
        ("1111, joins allowed: 11-1*1", "", "right"),
        ("1111、つなげてOKなら11-1×1", "", "right"),
        ("1111 is a classic: 11-1*1", "joins", "right"),
        ("join me on 1111: 11-1*1", "", "no-mark"),
        ("1249: sqrt(9)+4+2+1", "roots", "right"),
        ("1249: the square root of 9, plus 4, plus 2, plus 1", "roots", "tap-right"),
        ("1249はルート9+4+2+1", "roots", "tap-right"),
        ("1249は平方根9+4+2+1", "roots", "no-mark"),
        ("1249、平方根ありで9+4-2-1", "", "right"),
        ("1249: 9+4-2-1、平方根なしで", "", "right"),
        ("1123: 1×1+3の二乗", "powers", "tap-right"),
        ("1249: cube root of 9+4+2+1", "roots", "no-mark"),
        ("1249: 4th root of 9+4+2+1", "roots", "no-mark"),
        ("1249: ³√9+4+2+1", "roots", "no-mark"),
        ("1249: sqr(9)+4+2+1", "roots", "no-mark"),
        ("1249: 4+2+1+9の平方根", "roots", "no-mark"),
        ("1249: 4+2+1+9のルート", "roots", "no-mark"),
        ("1188: 立方根8+8+1-1", "", "no-mark"),
        ("1188: 8+1-1+8の三乗根", "powers", "no-mark"),
        ("1123: 1+1+2+3階乗", "factorials", "no-mark"),
        ("1123: factorial of 3+1+1+2", "factorials", "no-mark"),
        ("1123: 3!+1+1+2, yay!", "factorials", "right"),
        ("1123: 1+1+2+3!", "factorials", "right"),
        ("1123: 1+1+2+3! = 10!", "factorials", "right"),
        ("1123: 3! is 6, plus 2 is 8, plus 1 is 9, plus 1 is 10", "factorials", "tap-right"),
        ("1123: 1+1+2+3!", "", "wrong"),
        ("1234: 1+2+3+4!", "", "right"),
        ("1234: 1+2+3+4!", "factorials", "reading"),
        ("1234: 1+2+3+4! = 10", "factorials", "tap-right"),
        ("1158: 8+1+1", "spare", "right"),
        ("1158, no division: 8/(1-1/5)", "", "wrong"),
        ("8/(1-1/5) for 1158, no +, * or /", "", "wrong"),
        ("8/(1-1/5) for 1158, no + or *", "", "right"),
        ("1158、割り算、足し算なしで8/(1-1/5)", "", "wrong"),
        ("1158、割り算・足し算なしで8/(1-1/5)", "", "wrong"),
        ("√9+7 for 9 7 roots", "", "right"),
        ("1123 factorial: 3!+1+1+2", "", "right"),
        ("1249、次のルート9+4+2+1", "roots", "tap-right"),
        ("no division was harmed in making 1158: 8/(1-1/5)", "", "reading"),
        ("hectoc 123456: 1+(2+3+4)*(5+6)", "", "right"),
        ("hectoc 123456: (2+3+4)*(5+6)+1", "", "wrong"),
    ],
)
def test_answers_under_house_rules(message, rules, expected):
    assert meets(said(message, rules=Rules.of(rules)), expected)


@pytest.mark.parametrize(
    ("message", "needs"), [("try 3²+1*1", "powers"), ("so 3!+1+1+2", "factorials"), ("√5×√5×2×1", "roots")]
)
def test_an_operator_that_is_off_names_its_rule(message, needs):
    assert said(message).cause.needs == Rules.of(needs)


def test_each_reading_of_a_last_exclamation_mark_reads_back_as_itself():
    readings = said("1234: 1+2+3+4!", rules=Rules.of("factorials")).readings
    assert [said(reading.written, puzzle=reading.puzzle).answer.value for reading in readings] == [30, 10]


def test_slow_arithmetic_is_left_for_a_worker():
    roots = Rules.of("roots")
    assert said("1255: √5×√5×2×1", rules=roots).cause == NoVerdict.NEEDS_WORKER
    ruling = said("1255: √5×√5×2×1", rules=roots, in_worker=True)
    assert pickle.loads(pickle.dumps(ruling)).verdict.correct


def test_what_the_solver_cannot_decide_is_no_verdict():
    ruling = said("9^9^9^9-9^9^9^9", puzzle=Puzzle([9] * 8, 0, "powers"), in_worker=True)
    assert ruling.cause.reason is Reason.UNDECIDED


@pytest.mark.parametrize("message", ["100+75+25+3", "75+25=100, 100+100=200, 200+3=203", "50*6 = 300, -100 = 200, +3"])
def test_a_countdown_answer_may_leave_tiles_out(message):
    assert outcome(said(message, games=(COUNTDOWN,))) == "right"
    assert outcome(find_attempt(message, COUNTDOWN).ruling) == "right"


def test_a_near_miss_at_countdown_is_still_a_try():
    assert find_attempt("100+75+25+6 = 206", COUNTDOWN).ruling.answer.value == 206


def test_factorials_are_asked_for_only_where_they_are_off_and_would_help():
    assert said("1123: 1+1+2+3!").as_factorial
    assert not said("1123 factorials: 11 = 1+1+2+3!").as_factorial
    assert not said("1123: 11 = 1+1+2+3!").as_factorial
