"""Which answer and puzzle are read from a message, and which mark they may get."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reading.attempts import has_answer
from bot.reading.puzzles import Posed
from bot.reading.rulings import Basis
from solver import Problem, Puzzle, Reason, Rules
from tests.bot.reading.outcomes import outcome, said
from tests.tables import table

DAILY = Puzzle((1, 1, 5, 8))


@pytest.mark.parametrize(
    "message",
    [
        *["8/(1-1/5) for 1158", "1158 8/(1-1/5)", "1158: 8/(1-1/5) 🎉", "**8/(1-1/5)** (1158)", "1 1 5 8 8/(1-1/5)"],
        *["3 4 7 8 (3-7/4)*8", "6 8 2 4 - 6+8/(4-2)", "1234: 1+2+3+4!", "1468: 8/4 -> 2, 6-1 -> 5, 2*5 -> 10"],
        *["1459\n①9-4＝5\n②5+5＝10\n③10×1＝10", "1+2+4+3! for 1-20 with 1234 factorials"],
    ],
)
def test_an_answer_with_no_skipped_word_is_exact(message):
    assert (outcome(said(message)), said(message).basis) == ("right", Basis.EXACT)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        *[("1+2+3+4=11", "wrong"), ("1158 8+5-1-1", "wrong"), ("1158 8+1+1", "wrong"), ("7-2=6, 6+4=10", "wrong")],
        *[("1+2+3+", "unreadable"), ("1 2+3+4", "unreadable"), ("(1+2+3+4", "unreadable")],
        ("1+2+3+4+5+6+7+8+9+10+11 for 66 with 1 2 3 4 5 6 7 8 9 10 11", "unreadable"),
    ],
)
def test_an_answer_with_no_words_is_taken_whole(message, expected):
    assert outcome(said(message)) == expected


@pytest.mark.parametrize("message", ["(3-7÷4)×8 888888", "3478-8*(3-7/4)", "1158: 8/\n(1-1/5)", "1*2*3+5"])
def test_no_cross_rests_on_numbers_that_may_be_no_puzzle(message):
    assert outcome(said(message)) == "miss"


@pytest.mark.parametrize(
    "message",
    [
        *["I think it's 8/(1-1/5), right?", "got it in 2-3 minutes: ||8 ÷ (1 − 1 ÷ 5)|| = 10 :)", "got it—8/(1-1/5)"],
        *["答えは８÷（１ー１÷５）だと思う！", "1+2+3+4が一番きれい", "7ひく2たす4たす1", "8+6-3-1！3秒で解けたw"],
        *["one plus two plus three plus four", "(3-7÷4)×8で5分かかった", "(9-6)*2+4 (≧▽≦)", "~~8+5-1-1~~ ok 8/(1-1/5)"],
        *["so 7-2=5, then 5+4=9 and 9+1=10", "8+5-1-1? no wait, 8/(1-1/5)", "21*6 for 126"],
    ],
)
def test_a_right_answer_among_skipped_words_gets_a_tick(message):
    assert (outcome(said(message)), said(message).basis) == ("right", Basis.READ)


@pytest.mark.parametrize(
    ("message", "parent"),
    [("is it 8+5-1-1?", "1158"), ("8+5-1-1", "my ticket is 1158"), ("one plus two plus three plus five", None)],
)
def test_nothing_that_rests_on_a_skipped_word_gets_a_cross(message, parent):
    assert outcome(said(message, parent=parent)) == "miss"


@pytest.mark.parametrize(
    "message",
    [
        *["half of 1+2+3+4", "1+2+3+4の半分", "factorial(4)+3+2+1 for 1234", "fact(4)+3+2+1", "factorial of 4+3+2+1"],
        *["it is 1+2+3+4 +", "it is 7 1+2+3+4", "1+2+3+4 times the rest"],
    ],
)
def test_a_known_thing_that_is_left_unread_beside_the_answer_withholds_the_tick(message):
    assert outcome(said(message)) == "withheld"


@pytest.mark.parametrize(
    ("parent", "expected"),
    [
        *[("make 11 instead of 10 with 1234", "miss"), ("1234で10じゃなくて11を作って", "miss")],
        *[("1234 but for 12", "miss"), ("the target today is 30 and the cards are 1 2 3 4", "miss")],
        *[("make 10 or make 11 with 1234, anyone?", "withheld"), ("1234 with no brackets or negatives", "withheld")],
        *[("I can't do 1234", "right"), ("four numbers: 1 2 3 4, make 10", "right"), ("1 2 3 4（10を作る）", "right")],
    ],
)
def test_what_the_setter_said_decides_the_tick(parent, expected):
    assert outcome(said("1+2+3+4", parent=parent)) == expected


def test_the_asker_names_the_puzzle_before_the_parent_and_the_parent_before_the_answer():
    def hand(**scene):
        return said("so 4321 is 1+2+3+4", **scene).puzzle.numbers

    assert [hand(asked="2143", parent="1234"), hand(parent="1234"), hand()] == [
        (2, 1, 4, 3),
        (1, 2, 3, 4),
        (4, 3, 2, 1),
    ]


def test_an_answer_that_repeats_its_hand_keeps_the_setters_target():
    assert said("3388: 8/(3-8/3)", parent="can 3388 make 24?").puzzle.target == 24
    assert said("8/(3-8/3)", asked="3388", parent="make 24 with 3388").puzzle.target == 24
    assert said("3+8+3+8 for 22 with 3388", parent="make 24 with 3388").puzzle.target == 22


def test_an_answer_cannot_grant_itself_a_rule_for_someone_elses_puzzle():
    assert outcome(said("with joins it's 11-1*1", parent="1111")) == "miss"


def test_a_range_accepts_any_of_its_targets_and_no_other():
    posed = Posed(Puzzle((2, 0, 2, 7), 1, "year"), 30)
    assert (outcome(ruling := said("(2+0+2)*7", parent=posed)), ruling.puzzle.target) == ("right", 28)
    assert outcome(said("20+27", parent=posed)) == "wrong"


def test_a_game_takes_only_an_answer_that_uses_its_hand_unless_it_is_the_channels_round():
    assert said("8/(1-1/5)", games=(DAILY,)).puzzle == DAILY
    assert said("8+5-1-2", games=(DAILY,)).puzzle.numbers == (1, 2, 5, 8)
    assert said("8+5-1-2", games=(DAILY,), round=DAILY).puzzle == DAILY


def test_a_servers_rules_hold_until_others_are_named():
    powers = Rules.of("powers")
    assert outcome(said("1123: 3^2+1*1", rules=powers)) == "right"
    assert said("1123 roots: 3^2+1*1", rules=powers).verdict.needs == powers


def test_six_numbers_for_three_digits_may_leave_tiles_out():
    assert outcome(said("100+75+25+3", parent="203 with 25 50 75 100 3 6")) == "right"
    assert outcome(said("100+75+25+3 for 203 with 25 50 75 100 3 6")) == "wrong"


def test_a_broken_answer_is_not_replaced_by_a_fragment():
    assert said("I did 2+3 and 8/(1-1//5)", parent="1158").problem is Problem.MISSING_NUMBER


def test_the_skipped_words_are_kept_without_the_arithmetic():
    assert said("well 1+2+3+5 maybe for 1235").skipped == ("well", "maybe")


def test_slow_arithmetic_is_left_for_a_worker():
    roots = Rules.of("roots")
    assert said("1255: √5×√5×2×1", rules=roots).needs_worker
    assert pickle.loads(pickle.dumps(said("1255: √5×√5×2×1", rules=roots, in_worker=True))).is_ticked
    undecided = said("9^9^9^9-9^9^9^9", puzzle=Puzzle([9] * 8, 0, "powers"), in_worker=True)
    assert undecided.verdict.reason is Reason.UNDECIDED


@pytest.mark.parametrize("padding", ["1+2 " * 190, "2+2=4, 9*9. " * 70, "b " * 1900], ids=["numbers", "sums", "words"])
def test_an_answer_is_found_at_the_end_of_the_longest_message(padding):
    assert outcome(said(f"{padding} so 8 ÷ (1 − 1/5) ok", parent="1158")) == "right"


def test_ordinary_checks_get_no_false_mark_and_most_right_answers_get_a_tick():
    found = {"right": [], "wrong": []}
    for row in table("checks.tsv"):
        parent, friend = (row[name].replace(r"\n", "\n") for name in ("replied_to", "friend"))
        typed = row["checker"][1:].replace(r"\n", "\n").removeprefix("check")
        is_typed = has_answer(typed) or not friend
        ruling = said(typed, parent=friend or parent) if is_typed else said(friend, asked=typed, parent=parent)
        found[row["outcome"]].append(outcome(ruling))
    assert "wrong" not in found["right"]
    assert "right" not in found["wrong"]
    assert found["right"].count("right") > 0.9 * len(found["right"])


PIECES = [
    *"0123456789+-*/()!^=,.: \n~|",
    "10",
    "1158",
    " for ",
    " with ",
    "plus",
    "ans",
    "で",
    "の半分",
    "√",
    "no ",
    "k",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_text_raises(text, parent):
    assert outcome(said(text, parent=parent, games=(DAILY,)))


def test_a_message_full_of_numbers_is_refused():
    assert said("1+1, " * 190 + "and I got 8/(1-1/5) for 1158").is_ticked
    assert said("1+1, " * 210 + "and I got 8/(1-1/5) for 1158").problem == "too_long"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("2^3+1+1 for 1123, anything wrong?", "miss"),
        ("5+5 for 1155 in my spare time", "miss"),
        ("5+5 for 1155, spare", "right"),
        ("1+2+3+4 for 1234, and I have 24 students", "right"),
        ("3, 2, 7, 7で7を作るなら(3−2)＊7。あまり自信ない", "miss"),
    ],
)
def test_an_everyday_word_beside_others_is_no_rule_or_target(message, expected):
    assert outcome(said(message)) == expected
