"""What a ruling holds, and which source names the puzzle."""

from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.reading.referee import (
    LooseEnds,
    NoArithmetic,
    OtherTarget,
    Posed,
    Question,
    Scene,
    Unreadable,
    WhichHand,
    WrongStep,
    attempt_at,
    has_answer,
    question_in,
    rule,
)
from solver import Problem, Puzzle, Reason, Rules, read_puzzle, way_id
from tests.reading.outcomes import outcome, said

TICKET = Puzzle((1, 1, 5, 8))


def test_the_first_source_to_name_a_hand_wins():
    sources = {"puzzle": Puzzle((1, 1, 8, 2)), "typed": "1183", "quoted": "8+1+1 for 1184", "parent": "try 1185"}
    sources["games"] = (Puzzle((1, 1, 8, 6)),)
    for last, name in enumerate(list(sources), 2):
        assert rule(Scene(**{"quoted": "8+1+1", **sources})).puzzle == Puzzle((1, 1, 8, last))
        del sources[name]
    assert said("8+1+1").puzzle == Puzzle((1, 1, 8))


def test_a_range_accepts_any_of_its_targets_and_no_other():
    posed = Posed(Puzzle((1, 2, 3, 4), 1), 12)
    assert said("(2-1)*3+4", parent=posed).puzzle.target == 7
    assert outcome(said("(2-1)*3+4", parent=posed)) == "right"
    assert outcome(said("1*2*3*4 = 24", parent=posed)) == "wrong"


def test_a_hand_takes_the_target_and_rules_of_the_same_hand_further_off():
    game = Puzzle((3, 3, 8, 8), 24, "in order")
    assert said("3388: 8/(3-8/3)", games=(game,)).puzzle == game
    assert said("3388: 8/(3-8/3)", parent=Posed(game)).puzzle == game
    assert said("1158: 8/(1-1/5)", parent=Posed(game)).puzzle == TICKET


def test_a_servers_rules_hold_until_others_are_named():
    in_order = Rules.of("in order")
    assert said("4172: 7+4+1-2", rules=in_order).verdict.reason is Reason.WRONG_ORDER
    assert said("4172, classic rules: 7+4+1-2", rules=in_order).verdict.correct


def test_an_answer_one_number_off_a_game_is_asked_about():
    question = said("9+4-2-1", games=(Puzzle((6, 2, 9, 4)),))
    assert [(reading.puzzle.numbers, reading.verdict.correct) for reading in question.readings] == [
        ((6, 2, 9, 4), False),
        ((1, 2, 4, 9), True),
    ]


def test_each_reading_of_a_question_gives_its_own_verdict_when_chosen():
    question = said("2468: 6+8-2-4 or 6+8/(4-2)")
    assert isinstance(question, Question)
    assert [reading.written for reading in question.readings] == ["6+8-2-4", "6+8/(4-2)"]
    for reading in question.readings:
        assert rule(Scene(reading.written, puzzle=reading.puzzle)).verdict == reading.verdict


@pytest.mark.parametrize(
    ("working", "expression"),
    [
        ("1/5=0.2, 1-0.2=0.8, 8/0.8=10", "8/(1-1/5)"),
        ("9-6=3*2=6+4=10", "(9-6)*2+4"),
        ("7を4で割って、3からそれを引いて、8をかける", "(3-7/4)*8"),
        ("take 2 from 7, then multiply by 2, then divide by 1", "(7-2)*2/1"),
    ],
)
def test_working_becomes_one_expression(working, expression):
    assert str(said(working).answer.expression) == expression
    assert way_id(said(working).answer.expression) == way_id(said(expression).answer.expression)


@pytest.mark.parametrize(
    ("working", "step", "claimed", "value"),
    [
        ("7-2=5, 5+4=8, 8+1=10", "5+4", "8", 9),
        ("7-2=6+4=10", "7-2", "6", 5),
        ("7 minus 2 is 5, times 4 is 9, plus 1 is 10", "5*4", "9", 20),
        ("7/2=3, 3+4=7, 7+1=8", "7/2", "3", Fraction(7, 2)),
    ],
)
def test_the_first_wrong_step_is_named(working, step, claimed, value):
    assert said(f"4172: {working}") == WrongStep(Puzzle((4, 1, 7, 2)), step, claimed, value)


def test_of_several_misses_the_last_is_shown():
    assert said("2567: 7+6-5-2 or 7*2-6+5").written == "7*2-6+5"


def test_the_usual_slip_is_noticed():
    assert said("9-6*2+4").left_to_right
    assert not said("9-6*2-4").left_to_right


@pytest.mark.parametrize("claim", [" makes 24", "で24", " → 24", "=24です"])
def test_a_true_claim_for_another_target(claim):
    ruling = said(f"3388: 8/(3-8/3){claim}")
    assert isinstance(ruling, OtherTarget)
    assert (ruling.made, ruling.puzzle) == (24, Puzzle((3, 3, 8, 8)))
    assert said(f"8/(3-8/3){claim}").puzzle == Puzzle((3, 3, 8, 8), 24)
    assert outcome(said(f"8/(3-8/3){claim}", puzzle=Puzzle((3, 3, 8, 8)))) == "wrong"


@pytest.mark.parametrize("message", ["3388 = 8/(3-8/3)", "8/(3-8/3)で5分かかった"])
def test_what_is_no_claim(message):
    assert said(message).answer.claim is None


def test_an_answer_picks_its_hand_from_other_numbers():
    assert said("8/(3-8/3) = 24", parent="happy 2027! try 3388").puzzle.numbers == (3, 3, 8, 8)


@pytest.mark.parametrize("form", ["{}=10です", "{}かな", "答え：{}", "{} → 10", "1158: {}", "is it {} maybe?"])
def test_words_may_stand_around_a_typed_answer(form):
    assert rule(Scene(form.format("8/(1-1/5)"), puzzle=TICKET)).verdict.correct


@pytest.mark.parametrize(
    ("message", "written"),
    [
        ("5+5 plus 3", "5+5+3"),
        ("log(5+5)", "log(5+5)"),
        ("2*5y", "2*5y"),
        ("2*5*", "2*5*"),
        ("(2*5", "(2*5"),
        ("1+2=3, 3+3=6, 6+4=10", "((1+2)+3)+4"),
        ("try 3²+1*1+0", "3²+1*1+0"),
        ("it is sqrt(4)+3+2+3", "√(4)+3+2+3"),
        ("so 3!+1+1+2", "3!+1+1+2"),
        ("1+(1+2)!+3, wow!", "1+(1+2)!+3"),
        ("**2**3+1+1**", "2**3+1+1"),
        ("2 ** 3 + 1 + 1 ^^", "2**3+1+1"),
        ("2^3+1+1 ^", "2^3+1+1"),
        ("√9+√4+2+3!", "√9+√4+2+3"),
        ("2の3乗たす1たす1", "2^3+1+1"),
    ],
)
def test_no_part_of_an_answer_is_dropped(message, written):
    assert said(message).written == written


def test_why_there_is_no_verdict():
    assert said("see you at 10") == rule(Scene()) == Unreadable(NoArithmetic())
    assert isinstance(said("11-9/9").cause, WhichHand)
    assert said("1158: 1-1/5 and then 8 on top").cause == LooseEnds()
    assert said("1+" * 1999 + "1").cause.problem is Problem.TOO_LONG
    unclosed = said("I say 1+(2+3+4 ok")
    assert (unclosed.cause.problem, unclosed.written[unclosed.cause.position]) == (Problem.UNCLOSED_BRACKET, "(")


def test_an_answer_is_found_at_the_end_of_the_longest_message():
    for prose in "it was a long day, and the train was late. ", "今日は電車が遅れて、とても長い一日でした。":
        assert said((prose * 200)[:3980] + " 1158: 8+1+1").verdict.reason is Reason.UNUSED


def test_a_parent_full_of_numbers_matters_only_if_the_hand_is_not_named():
    assert outcome(said("1158: 8/(1-1/5)", parent="1+" * 500)) == "right"
    assert outcome(said("8+1+1", parent="1+" * 500)) == "unreadable"


@pytest.mark.parametrize(
    ("message", "puzzle"),
    [
        ("can you do 4172 in order?", "4172 in order"),
        ("4172, keeping the order", "4172 in order"),
        ("in order to win, solve 4172", "4172"),
        ("spent my whole day on 4172", "4172"),
        ("is anything possible with 4172?", "4172"),
        ("try 1111 with powers and factorials", "1111 powers factorials"),
        ("try 1111 (joins allowed)", "1111 joins"),
        ("anyone want to join me on 1111 ^^", "1111"),
        ("1111、累乗ありでできる？", "1111 powers"),
        ("1111、ルートありなら？", "1111 roots"),
        ("あまり自信ないけど1111", "1111"),
        ("make 24 with 3388, no division", "24 with 3388 no /"),
    ],
)
def test_rule_words_count_only_where_they_qualify_the_puzzle(message, puzzle):
    assert question_in(message).puzzle == read_puzzle(puzzle)


PIECES = [*"0123456789+-*/()=.,: x!²½ー\n", "with", "で", " in order", "**", "||", "⑩", "🔟", " plus ", " it ", "1158"]
PIECES += [" add ", "を", "足して", " is ", " k ", "→", "~~", " - "]


@settings(max_examples=500)
@given(st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
@example("(" * 199 + "1")
@example("9" * 5000)
@example("9" * 5000 + "+1=2")
@example("⑽" * 200)
def test_no_text_raises(text):
    rule(Scene(text, text, text, (TICKET,)))
    attempt_at(text, [TICKET])
    question_in(text)
    has_answer(text)
