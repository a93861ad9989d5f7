"""What a ruling holds, and which source names the puzzle."""

from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.reading.referee import (
    NoVerdict,
    OtherTarget,
    Posed,
    Scene,
    Unreadable,
    WhichHand,
    find_attempt,
    has_answer,
    judge_scene,
)
from bot.reading.requests import read_request
from solver import Problem, Puzzle, Reason, Rules, WrongStep
from tests.reading.outcomes import by_one_tap, outcome, said

TICKET = Puzzle((1, 1, 5, 8))


def first_reading(ruling):
    return ruling.readings[0] if outcome(ruling) == "reading" else ruling


def test_the_first_source_to_name_a_hand_wins():
    sources = {"puzzle": Puzzle((1, 1, 8, 2)), "typed": "1183", "quoted": "8+1+1 for 1184", "parent": "try 1185"}
    sources["games"] = (Puzzle((1, 1, 8, 6)),)
    for last, name in enumerate(list(sources), 2):
        ruling = judge_scene(Scene(**{"quoted": "8+1+1", **sources}))
        assert first_reading(ruling).puzzle == Puzzle((1, 1, 8, last))
        del sources[name]
    assert said("8+1+1").puzzle == Puzzle((1, 1, 8))


@pytest.mark.parametrize("extra", ["sideways", "7", "then flip", "%", "not really", "裏技", "1234"])
def test_one_unread_word_number_or_sign_withholds_a_cross_but_not_a_tick(extra):
    assert outcome(said("lol I think it's 8+5-1-1", parent="can anyone do 1158?")) == "wrong"
    assert outcome(said(f"lol I think it's 8+5-1-1, {extra}", parent="can anyone do 1158?")) == "reading"
    assert outcome(said("lol I think it's 8+5-1-1", parent=f"can anyone do 1158? {extra}")) == "reading"
    assert outcome(said(f"lol I think it's 8/(1-1/5), {extra}", parent="can anyone do 1158?")) == "right"


@pytest.mark.parametrize("form", ["twice {}", "half of {}", "{} * lots", "f({})", "{} 7", "{}の平方根", "{} % tax"])
def test_what_touches_a_right_answer_withholds_its_tick(form):
    assert outcome(said(form.format("1+2+3+4"), parent="1234")) == "reading"


def test_countdown_is_offered_before_a_cross():
    parent = "target 340, tiles 100 3 8 5 7 10"
    assert [reading.puzzle.rules for reading in said("100*3 + 8*5", parent=parent).readings] == [Rules.of("countdown")]
    assert said("100*3 + 8*7", parent=parent).puzzle.rules == Rules.of("countdown")
    assert outcome(said("100*3 + 8*5", parent=Posed(Puzzle((100, 3, 8, 5, 7, 10), 340)))) == "wrong"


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
    unsure = said("9+4-2-1", games=(Puzzle((6, 2, 9, 4)),))
    assert [reading.puzzle.numbers for reading in unsure.readings] == [(1, 2, 4, 9), (6, 2, 9, 4)]
    assert by_one_tap(unsure) == ["right", "wrong"]


def test_a_wrong_step_is_named_for_the_answers_own_hand_beside_the_daily():
    ruling = said("9-4=5, 8-6=3, 5*3=10", games=(Puzzle((6, 2, 9, 4)),))
    assert (ruling.puzzle.numbers, ruling.answer.wrong_step.written) == ((4, 6, 8, 9), "8-6")


def test_two_answers_keep_their_order():
    unsure = said("2468: 6+8-2-4 or 6+8/(4-2)")
    assert [(reading.place, reading.written) for reading in unsure.readings] == [(1, "6+8-2-4"), (2, "6+8/(4-2)")]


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
    assert str(first_reading(said(working)).answer.expression) == expression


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
    assert first_reading(said(f"4172: {working}")).answer.wrong_step == WrongStep(step, claimed, value)


def test_of_several_misses_the_last_is_shown():
    assert said("2567: 7+6-5-2 or 7*2-6+5").written == "7*2-6+5"


def test_the_usual_slip_is_noticed():
    assert said("9-6*2+4").left_to_right
    assert not said("9-6*2-4").left_to_right


@pytest.mark.parametrize("claim", [" makes 11", "で11", " → 11", "=11です"])
def test_a_true_claim_for_another_target(claim):
    ruling = said(f"1158: 8+5-1-1{claim}")
    assert isinstance(ruling, OtherTarget)
    assert (ruling.made, ruling.puzzle) == (11, TICKET)
    assert outcome(said(f"8+5-1-1{claim}", puzzle=TICKET)) == "wrong"


@pytest.mark.parametrize("message", ["3388 = 8/(3-8/3)", "8/(3-8/3)で5分かかった"])
def test_what_is_no_claim(message):
    assert first_reading(said(message)).answer.claim is None


def test_an_answer_picks_its_hand_from_other_numbers():
    assert first_reading(said("8/(3-8/3) = 24", parent="happy 2027! try 3388")).puzzle.numbers == (3, 3, 8, 8)


@pytest.mark.parametrize("form", ["{}=10です", "{}かな", "答え：{}", "{} → 10", "1158: {}", "is it {} maybe?"])
def test_words_may_stand_around_a_typed_answer(form):
    assert judge_scene(Scene(form.format("8/(1-1/5)"), puzzle=TICKET)).verdict.correct


@pytest.mark.parametrize(
    ("message", "expression"),
    [
        ("5+5 plus 3", "5+5+3"),
        ("try 3²+1*1+0", "3^2+1*1+0"),
        ("it is sqrt(4)+3+2+3", "sqrt(4)+3+2+3"),
        ("1+(1+2)!+3, wow", "1+(1+2)!+3"),
        ("**2**3+1+1**", "2^3+1+1"),
        ("2 ** 3 + 1 + 1 ^^", "2^3+1+1"),
        ("2の3乗たす1たす1", "2^3+1+1"),
        (r"so $\frac{8}{4} \times 5 \times 1$ it is", "8/4*5*1"),
    ],
)
def test_no_part_of_an_answer_is_dropped(message, expression):
    ruling = first_reading(said(message, rules=Rules.of("powers roots factorials")))
    assert str(ruling.answer.expression) == expression


def test_why_there_is_no_verdict():
    assert said("see you at 10") == judge_scene(Scene()) == Unreadable(NoVerdict.NO_ARITHMETIC)
    assert isinstance(said("11-9/9").cause, WhichHand)
    assert said("1+" * 1999 + "1").cause is NoVerdict.TOO_MUCH
    assert said("I say 1+(2+3+4 ok").cause.problem is Problem.UNCLOSED_BRACKET


def test_a_message_with_much_arithmetic_is_still_read():
    assert outcome(said("1158: " + "8+5-1-1=11, hmm. " * 20 + "8/(1-1/5)")) == "right"


def test_an_answer_is_found_at_the_end_of_the_longest_message():
    for prose in "it was a long day, and the train was late. ", "今日は電車が遅れて、とても長い一日でした。":
        assert outcome(said((prose * 200)[:3980] + " 1158: 8/(1-1/5)")) == "right"


def test_a_parent_full_of_numbers_matters_only_if_the_hand_is_not_named():
    assert outcome(said("1158: 8/(1-1/5)", parent="1+" * 500)) == "right"
    assert outcome(said("8+1+1", parent="1+" * 500)) == "reading"


PIECES = [*"0123456789+-*/()=.,: x!²½ー\n", "with", "で", " in order", "**", "||", "⑩", "🔟", " plus ", " it ", "1158"]
PIECES += [" add ", "を", "足して", " is ", " k ", "→", "~~", " - "]


@settings(max_examples=500)
@given(st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
@example("(" * 199 + "1")
@example("9" * 5000)
@example("9" * 5000 + "+1=2")
@example("⑽" * 200)
def test_no_text_raises(text):
    judge_scene(Scene(text, text, text, (TICKET,)))
    find_attempt(text, TICKET)
    read_request(text)
    has_answer(text)
