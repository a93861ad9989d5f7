"""Each condition of the referee's rule for a verdict, with a message on either side of it."""

import pytest

from bot.reading.referee import (
    NoVerdict,
    Posed,
    Scene,
    WhichHand,
    find_attempt,
    has_answer,
    judge_scene,
    may_calculate,
    read_expression,
)
from solver import InputError, Problem, Puzzle, Rules
from tests.reading.outcomes import by_one_tap, meets, outcome, said

TICKET = Puzzle((1, 1, 5, 8))
FIVE = Puzzle((1, 2, 3, 4, 5), 15)
TILES = Puzzle((25, 50, 75, 100, 3, 6), 150, "countdown")


def judged_texts(ruling):
    return [one.written for one in getattr(ruling, "readings", [ruling])]


@pytest.mark.parametrize(
    ("message", "puzzle", "meant"),
    [
        ("8+5-1-1 ~~8/(1-1/5)~~", TICKET, "8+5-1-1"),
        ("so ~~8/(1-1/5)~~", TICKET, "8/(1-1/5)"),
        ("8/(1-1/5), no wait, 8+5-1-1", TICKET, "8+5-1-1"),
        ("8+5-1-1, since 5+5 is hard", TICKET, "8+5-1-1"),
        ("8+1+1, since 5*8 is hard", TICKET, "8+1+1"),
        ("8+1+1 or (5*8", TICKET, "8+1+1"),
        ("5+5, or (5*8", TICKET, "5+5"),
        ("8+5-1-1 or (8/(1-1/5)", TICKET, "8+5-1-1"),
        ("15-8+1 or 5+5", TICKET, "15-8+1"),
        ("1*2+3+4+5 or 5*3*(2-1)", FIVE, "1*2+3+4+5"),
        ("100+50, or 75+25+6+3", Puzzle(TILES.numbers, 150, "countdown no +"), "75+25+6+3"),
        ("100+25+6, since 75*3 is hard", TILES, "100+25+6"),
        ("100+50, since 75*3 is hard", TILES, "100+50"),
        ("5*2, since 7+2 is hard", Puzzle((2, 5, 7, 7), 10, "spare"), "5*2"),
    ],
)
def test_the_answer_is_the_arithmetic_most_like_a_real_try(message, puzzle, meant):
    assert judged_texts(said(message, puzzle=puzzle)) == [meant]


def test_a_broken_try_with_the_whole_hand_outweighs_a_remark():
    assert said("(8/(1-1/5), since 5*8 is hard", puzzle=TICKET).cause.problem is Problem.UNCLOSED_BRACKET


def test_only_the_last_four_answers_are_offered():
    ruling = said("1+1+5+8 or 1*1+5+8 or 1*1*5+8 or 1*1*5*8 or 8/(1-1/5)", puzzle=TICKET)
    assert [reading.place for reading in ruling.readings] == [2, 3, 4, 5]
    assert by_one_tap(ruling) == ["wrong", "wrong", "wrong", "right"]


def test_further_right_answers_are_counted_once_each():
    assert said("1234: 1+2+3+4 or 1*2*3+4").other_answers == 1
    assert said("1234: 1+2+3+4, yes 1+2+3+4").other_answers == 0


@pytest.mark.parametrize(
    ("message", "parent", "wanted"),
    [
        ("so 8/(1-1/5) = 0 lol", "1158", "not-wrong"),
        ("so 8+5-1-1", "1158", "wrong"),
        ("8+5-1-1, 2*2", "1158", "no-mark"),
        ("2*2, 8+5-1-1", "1158", "no-mark"),
        ("3-1, so 8+5-1-1", "1158", "wrong"),
        ("3-1, so 8+5-1", "1158", "no-mark"),
        ("so 8+5-1-1 = 11", "1158", "other"),
        ("so 8+5-1-1 = 11", "make 10 with 1158", "wrong"),
        ("so 8+5-1 = 12", "1158", "wrong"),
        ("8+5-1-1 = 11 or 8+5+1+1 = 15", "1158", "not-other"),
        ("eight plus five minus one minus one", "1158", "tap-wrong"),
        ("so 8/(1-1/5)", "1158, mind the brackets", "reading"),
        ("so 8/(1-1/5), mind the brackets", "1158", "right"),
        ("1158, mind the brackets: 8/(1-1/5)", None, "reading"),
        ("so 8+1+1", "10 with 1 1 8", "right"),
        ("8+1+1 sideways", "10 with 1 1 8", "reading"),
        ("so 8+1+1", None, "reading"),
        ("so 1+2+3+4, seat 77", None, "right"),
        ("so 1+2+3+4, seat 77, car 78", None, "reading"),
        ("so 1+2+3+4", "1+" * 500, "reading"),
        ("so 1+2+3+4", "1+" * 5, "right"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mark_needs_all_the_evidence_that_the_rule_asks_for(message, parent, wanted):
    assert meets(said(message, parent=parent), wanted)


def test_three_digits_after_for_are_the_hand_only_if_the_answer_uses_them():
    assert judge_scene(Scene("2*6+1 for 126")).puzzle == Puzzle((1, 2, 6))
    assert judge_scene(Scene("5*5 for 126")).puzzle == Puzzle((5, 5), 126)
    assert meets(judge_scene(Scene("21*6 for 126")), "not-wrong")


def test_the_hand_is_asked_for_only_where_joined_digits_leave_it_in_doubt():
    assert isinstance(said("11-9/9").cause, WhichHand)
    assert said("11-9/9", rules=Rules.of("joins")).puzzle == Puzzle((1, 1, 9, 9), 10, "joins")
    assert said("12*2*1*1 = 24").puzzle == Puzzle((1, 1, 2, 12), 24)


def test_a_score_is_an_answer_only_alone_or_beside_its_hand():
    assert said("we won 12-2").cause is NoVerdict.NO_ARITHMETIC
    assert outcome(said("so 12-2", parent=Posed(Puzzle((12, 2))))) == "right"


def test_a_puzzle_that_is_known_exactly_gets_no_mark_for_an_operator_that_is_off():
    assert said("3^2+1*1", puzzle=Puzzle((1, 1, 2, 3))).cause.needs == Rules.of("powers")


def test_a_slip_is_named_only_if_the_value_is_all_that_is_wrong():
    assert not said("9-6*2+4=10, 10*1=10", puzzle=Puzzle((9, 6, 2, 4, 1))).left_to_right


def test_one_reading_is_enough_if_all_would_get_the_same_verdict():
    assert judged_texts(said("1+1+5+8 or 1*1+5+8 sideways", puzzle=TICKET)) == ["1*1+5+8"]


def test_a_reading_of_steps_is_one_expression_unless_a_step_is_false():
    assert judged_texts(said("5-1=4, 4+8=12, 12-1=11 sideways", puzzle=TICKET)) == ["5-1+8-1"]
    assert judged_texts(said("5-1=3, 3+8=11, 11-1=10 sideways", puzzle=TICKET)) == ["5-1=3, 3+8=11, 11-1=10"]


def test_each_reading_says_whether_it_is_as_written():
    assert [one.is_as_written for one in said("8+5-1-1 or 8/(1-1/5)", puzzle=TICKET).readings] == [True, True]
    readings = said("1234: 1+2+3+4!", rules=Rules.of("factorials")).readings
    assert [one.is_as_written for one in readings] == [True, False]


def test_a_sign_that_no_rule_allows_is_named():
    assert said("8%3+4+4").cause.problem is Problem.FORBIDDEN_OPERATION


def test_added_rules_apply_beside_those_that_are_named():
    ruling = judge_scene(Scene("3^2+1*1 for 3211 powers", added_rules=Rules.of("in order")))
    assert ruling.puzzle.rules == Rules.of("powers in order")


def test_an_answer_cannot_grant_itself_a_rule_for_someone_elses_puzzle():
    assert outcome(said("joins allowed: 11-1*1", parent=Posed(Puzzle((1, 1, 1, 1))))) == "reading"
    assert outcome(said("joins allowed: 11-1*1", games=(Puzzle((1, 1, 1, 1)),))) == "reading"


@pytest.mark.parametrize(
    ("message", "hidden"),
    [
        ("||8/(1-1/5)||", True),
        ("||8/(1-1/5)|| = 10", True),
        ("so ||1-1/5=0.8||, ||8/0.8=10||", True),
        ("so ||1-1/5=0.8||, then 8/0.8=10", False),
        ("so 1-1/5=0.8, then ||8/0.8=10||", False),
        ("so ||8+5-1-1|| or ||8/(1-1/5)||", True),
        ("so ||8+5-1-1|| or 8/(1-1/5)", False),
        ("so 8/(1-1/5) or ||8+5-1-1||", False),
        ("so 8/||(1-1/5)||", False),
    ],
)
def test_a_try_is_hidden_only_if_all_of_it_is(message, hidden):
    assert find_attempt(message, TICKET).hidden == hidden


@pytest.mark.parametrize(
    ("puzzle", "tries", "chat"),
    [
        (TICKET, "8+5-1|8+5-1-7|so 8+5-1|so 8+5-1-7|so 8/(1-1/5", "8+5|8+5-1-7-7|so 8+5|so 8+5-7|so 8+5-1-7-7|so 8+2"),
        (
            TICKET,
            "make -10 with 1158: 8/(1/5-1)|make 10: 8+5-1-1",
            "make 24: 8*(5-1-1)|1157: so 7+5-1-1|8+5-1-1 for 11 with 1158",
        ),
        (Puzzle((2, 5, 7)), "7+2|so 5*2|so 7+2+5", "7|7+3|so 7+2|so 7+2+3"),
        (FIVE, "1+2+3|1+2+3+9|so 1+2+3|so 1+2+3+4+9|5*3", "1+2|so 1+2+3+9"),
        (TILES, "100+7|so 100+25+3+7|so 100+50", "100|7+8|so 100+25+7"),
        (Puzzle((1, 1, 5, 8), 10, "joins"), "18-51|1+9", "1158"),
        (Puzzle((2, 1, 1, 1)), "21-11", "11-21"),
        (Puzzle((10, 2, 3)), "10-23|10", "2"),
        (Puzzle((12, 2)), "so 12-2", "so 12-3"),
        (TICKET, "so 8+5-1-1, not 5811", "so (7+2*3|1158 or 1157: so 7+5-1-1"),
    ],
)
def test_a_try_has_enough_of_the_hand_and_at_most_one_other_number(puzzle, tries, chat):
    assert [text for text in tries.split("|") if not find_attempt(text, puzzle)] == []
    assert [text for text in chat.split("|") if find_attempt(text, puzzle)] == []


def test_a_try_uses_the_whole_hand_if_any_of_its_answers_does():
    assert find_attempt("so 8+5-1 or 8+5-1-1", TICKET).uses_whole_hand
    assert find_attempt("so 8/(1-1/5 or 8+5-1", TICKET).uses_whole_hand
    assert not find_attempt("so 8+5-1 or 8*5-1", TICKET).uses_whole_hand


def test_spoiler_bars_that_are_never_closed_hide_nothing_in_a_long_message():
    assert not find_attempt("1+2 " * 200 + ", ||8/(1-1/5)", TICKET).hidden


def test_the_quick_test_lets_every_kind_of_arithmetic_through():
    arithmetic = ["1 + 2", "(1)2", "3!", "3²", "√9", "７×８", "7 Plus two", "7ひく2", "One Plus two times six", "k+q-j"]
    assert all(map(may_calculate, arithmetic))
    assert not any(map(may_calculate, ["hello", "take care", "room 12", "1158"]))


def test_a_score_is_an_answer_only_if_it_is_the_whole_message():
    assert all(map(has_answer, ["3-1", "3-1 for 1 3", "1+" * 500]))
    assert not any(map(has_answer, ["we won 3-1", "open 24/7", "10/10!  would solve", "1158"]))


def test_an_expression_beside_an_unread_operator_is_not_the_expression():
    with pytest.raises(InputError):
        read_expression("twice 1+2+3")


def test_a_short_countdown_answer_that_hits_the_target_is_a_whole_try():
    assert said("100+50, or 75*3+6", puzzle=TILES).readings[0].written == "100+50"
    ruling = said("so 100+50", parent="target 150, tiles 25 50 75 100 3 6")
    assert by_one_tap(ruling) == ["right"]


def test_words_that_make_no_expression_are_not_blamed_on_a_sign():
    assert said("open bracket 1 plus 2 plus 3 plus 4").cause is NoVerdict.UNCLEAR_WORDS


def test_the_expression_is_read_without_the_puzzle_that_follows_it():
    assert str(read_expression("1*2*3+4 for 1234").expression) == "1*2*3+4"


@pytest.mark.parametrize(("remarks", "is_found"), [(5, True), (6, False)])
def test_an_answer_is_looked_for_in_the_last_six_pieces_of_arithmetic(remarks, is_found):
    ruling = said("8/(1-1/5), " + "and 7*7, " * remarks, puzzle=TICKET)
    assert (outcome(ruling) == "right") == is_found
    assert outcome(ruling) != "wrong"


@pytest.mark.parametrize(
    ("message", "parent", "wanted"),
    [
        ("8+5-1-1=11", "1158", "other"),
        ("8+5-1-1=15", None, "not-right"),
        ("8+5+1+1=15", None, "right"),
        ("8+5-1-1", "can anyone do 1158 sideways?", "reading"),
        ("8+5-1-1 for 1158", "1158 powers", "wrong"),
        ("8+1+1^5 for 1158", "1158 powers", "right"),
        ("8 + 5 - 1 - 7", "1158", "wrong"),
        ("1158 - 8/(1-1/5)", "1158", "not-wrong"),
        ("so 8/(1-1/5)", "mind the brackets", "reading"),
        ("twice 8+5-1-1 or 8*5-1-1", "1158", "reading"),
        ("so 8+5-1-1, 2*2*2*2", "1158", "no-mark"),
        ("so 3-1, 8+5-1-1", None, "no-mark"),
        ("so 8+5-1-1, 3-1", "1158", "no-mark"),
        ("so 8/(1-1/5) = 11", "1158", "no-mark"),
        ("1411 - 13% sure, 1+2+3+4", None, "no-mark"),
        ("1 plus 4 times 2 times 1", "1124", "tap-right"),
        ("5+5, since 4+1=5 and 7-2=5", "4172", "not-wrong"),
    ],
)
def test_what_stands_around_an_answer_decides_between_a_mark_and_a_reading(message, parent, wanted):
    assert meets(said(message, parent=parent), wanted)


def test_a_puzzle_that_is_fixed_is_never_doubted():
    assert outcome(said("8+1+1 sideways", puzzle=Puzzle((1, 1, 8)))) == "right"
    assert outcome(said("1158, mind the brackets: 8/(1-1/5)", puzzle=TICKET)) == "right"
    assert outcome(said("so 100+50", puzzle=Puzzle(TILES.numbers, 150))) == "wrong"


def test_an_answer_that_uses_all_six_tiles_needs_no_rule():
    assert outcome(said("so 100+75+50+25+6+3", parent="target 259, tiles 25 50 75 100 3 6")) == "right"


def test_working_in_words_is_offered_first_as_it_was_spoken():
    assert by_one_tap(said("1 plus 4 times 2 times 1", parent="1124")) == ["right", "wrong"]


def test_a_number_after_a_dash_is_offered_as_no_part_of_the_answer():
    assert "8/(1-1/5)" in judged_texts(said("so 8/(1-1/5) - 7", parent="1158"))


def test_a_later_remark_may_explain_a_number_in_the_answer():
    assert "right" in by_one_tap(said("1234: 5+2+3, where 4+1=5"))


def test_a_final_exclamation_mark_is_blamed_only_if_a_factorial_would_be_right():
    assert not said("1123: 1*1+2+3!").as_factorial
