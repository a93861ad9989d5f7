from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import solver
from solver import InputError, Puzzle, read_range, read_survey


@pytest.mark.parametrize(
    "text",
    [
        *(f"(3{dash}7/4)*8" for dash in "-‐‑‒–—―−ーｰ－﹣➖"),
        *(f"(3-7/4){times}8" for times in ["x", "X", "ｘ", "×", "✕", "✖️", "·", "・", "⋅", "＊", r"\*", ""]),
        *(f"(3-7{over}4)*8" for over in "÷／∕⁄:➗"),
        *(f"{pair[0]}3-7/4{pair[1]}*8" for pair in ["[]", "{}", "（）", "【】", "「」", "〔〕"]),
        *(f"{mark}(3-7/4)*8{mark}" for mark in ["`", "```", "||", "*", "**", "***", "_", "__", "~~", '"']),
        *(f"(3-7/4)*8{end}" for end in [".", "!", "!!", "?", "。", " 🎉", " 👍🏽", "=", "=10!", " ＝ １０", " :tada:"]),
        "\u200b(3\u200d-7/4\ufeff)\u00a0*\u20608",
        "(3️⃣-7️⃣/4️⃣)*8️⃣",
        "> (3-7/4)*8",
        "```py\n(3-7/4)*8\n```",
        "**(3-7/4)*8** = 10",
        "**(3-7/4)*8 = 10**",
        "「(3-7/4)*8=10」",
        "(3-7/4)*8 = 5/4*8 = 10",
        "8(3-7/4)",
        "-8*(7/4-3)",
        "(7/4-3)*-8",
    ],
)
def test_answers_as_people_type_them(text):
    assert solver.check(text, [3, 4, 7, 8]).correct


@pytest.mark.parametrize(
    ("text", "problem", "position"),
    [
        ("", "no_answer", None),
        ("1+(2+3", "unclosed_bracket", 2),
        ("\u200b\u200b１＋（２", "unclosed_bracket", 4),
        ("1+2)+3", "unopened_bracket", 3),
        ("1 2+3", "missing_operator", 2),
        ("1+*2", "missing_number", 2),
        ("1+2*", "missing_number", 3),
        ("8/2(1+4)", "ambiguous_division", 3),
        ("8/(2)(1+4)", "ambiguous_division", 5),
        ("∛8+8", "forbidden_operation", 0),
        ("3ⁿ+1", "forbidden_operation", 1),
        ("√9!+4", "ambiguous_root", 2),
        ("8/2√4", "ambiguous_division", 3),
        ("√" * 61 + "1", "too_many_signs", None),
        ("2.5*4", "not_whole", 0),
        (".5*20", "not_whole", 0),
        ("½*20", "not_whole", 0),
        ("5+5 b", "unexpected", 4),
        ("5+5=ten", "bad_target", None),
        ("1+" * 100 + "1", "too_long", None),
    ],
)
def test_unreadable_answers_say_what_and_where(text, problem, position):
    verdict = solver.check(text, [1, 2, 3, 4])
    assert (verdict.correct, verdict.error.problem, verdict.error.position) == (False, problem, position)


@pytest.mark.parametrize(
    ("text", "puzzle", "reason", "numbers"),
    [
        ("2*5", "1125", "unused", (1, 1)),
        ("1+2+3+4", "1235", "not_in_hand", (4,)),
        ("5+5+1-1", "1155", "correct", ()),
        ("5+5+2-2", "2235", "used_too_often", (5,)),
        ("11-9/9", "1199", "joined_digits", (11,)),
        ("01+9+0+0", "0019", "leading_zero", ()),
        ("5/(1-1)+8", "1158", "division_by_zero", ()),
        ("1*2+3+4", "1234", "wrong_value", ()),
        ("2+1+3+4", "1234 in order", "wrong_order", ()),
        ("-1+3*4-1", "1341 in order", "leading_minus", ()),
        ("-1-1", "-2 with 11", "leading_minus", ()),
        ("-5-5", "5 5", "wrong_value", ()),
    ],
)
def test_verdicts(text, puzzle, reason, numbers):
    puzzle = solver.read_puzzle(puzzle)
    verdict = solver.check(text, puzzle.numbers, puzzle.target, ordered=puzzle.ordered)
    assert (verdict.reason, verdict.numbers) == (reason, numbers)


@pytest.mark.parametrize(
    "text",
    [
        *["3478", "34-78", "34–78", "34 - 78", "34:78", "3.4.7.8", "3/4/7/8", "３４ー７８", "③④⑦⑧"],
        *["3 4 7 8", "3,4,7,8", "3，4，7，8", "3・4・7・8", "3; 4; 7; 8", "3, 4, 7 and 8", "3と4と7と8"],
        *["[3, 4, 7, 8]", "「3478」", "**3478**", "||3478||", "3478?", "3478。", "34\u200b78"],
        *["10 3478", "10 34-78", "10 WITH 3478", "10 using 3 4 7 8", "with 3478", "10: 3 4 7 8"],
        *["3478で10", "3478で10を作る", "３４７８で１０をつくって", "3478 = 10", "3478 -> 10"],
    ],
)
def test_puzzles_as_people_type_them(text):
    assert solver.read_puzzle(text) == Puzzle((3, 4, 7, 8))


@pytest.mark.parametrize(
    ("text", "puzzle", "last"),
    [
        ("2027-01-02", Puzzle((2, 0, 2, 7, 0, 1, 0, 2)), 10),
        ("1,000 with 10 10 10", Puzzle((10, 10, 10), 1000), 1000),
        ("100 with 123 in order", Puzzle((1, 2, 3), 100, "in order"), 100),
        ("123で6を作る 順番どおり", Puzzle((1, 2, 3), 6, "in order"), 6),
        ("この順番で123で6", Puzzle((1, 2, 3), 6, "in order"), 6),
        ("10 3 4 7 8", Puzzle((3, 4, 7, 8)), 10),
        ("-2 1 2 3 4", Puzzle((1, 2, 3, 4), -2), -2),
        ("-5--1 with 12", Puzzle((1, 2), -5), -1),
        *((text, Puzzle((1, 2, 3), 1), 9) for text in ["1-9 123", "9..1 with 123", "1 to 9 from 123", "123で1〜9"]),
    ],
)
def test_targets_ranges_and_order(text, puzzle, last):
    assert read_range(text) == (puzzle, last)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("24 3 3 8 8", "target_or_number"),
        ("3388 24", "target_or_number"),
        ("1.5", "not_whole"),
        ("1 -2 3", "not_whole"),
        ("3²4", "forbidden_operation"),
        ("5 with 1,000 5", "unclear_grouping"),
        ("5 with 34-78 5", "unclear_grouping"),
        ("2.5 with 1234", "bad_target"),
        ("5 with 10000 1", "number_out_of_range"),
    ],
)
def test_unreadable_puzzles(text, problem):
    with pytest.raises(InputError) as raised:
        read_range(text)
    assert raised.value.problem == problem


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", (10, 0, 9)),
        ("24", (24, 0, 9)),
        ("1-9", (10, 1, 9)),
        *((text, (10, 0, 9, 5)) for text in ["5 numbers", "10 5 numbers", "数字5個"]),
        ("24 1-13 3 numbers in order", (24, 1, 13, 3, solver.Rules.of("in order"))),
        *((text, (24, 1, 13)) for text in ["24 with 1-13", "24 1-13", "1〜13で24"]),
    ],
)
def test_surveys(text, expected):
    assert read_survey(text) == solver.Survey(*expected)


pieces = [*"0123456789+-*/()=.,: x!²½ー\n", "with", "で", " in order", "**", "||", "⑩", "🔟"]


@settings(max_examples=600)
@given(st.text(max_size=40) | st.lists(st.sampled_from(pieces), max_size=25).map("".join))
@example("(" * 199 + "1")
@example("9" * 5000)
@example("⑽" * 200)
def test_no_text_raises_anything_but_an_input_error(text):
    for read in solver.read_answer, solver.read_puzzle, read_survey:
        with suppress(InputError):
            read(text)


def test_a_verdict_is_true_only_when_it_is_correct():
    assert solver.check("1+2+3+4=10", [1, 2, 3, 4])
    assert not solver.check("1+1", [1, 2, 3, 4])
    assert solver.check("1+2+3+4=11", [1, 2, 3, 4]) == solver.Verdict("false_claim", 10, found="11")
    assert solver.check("07+3*1", [0, 1, 3, 7]).found == "07"


def test_a_leading_minus_is_part_of_the_expression():
    assert solver.read_answer("-(1+2)").expression.value == -3


def test_cards_in_answers():
    assert solver.check("(K-J)xQxA = 24", [1, 11, 12, 13], 24)
    assert solver.check("5+5 apples", [5, 5]).error.found == "apples"


def test_an_answer_may_need_the_same_rule_many_times():
    verdict = solver.check("1" + "!" * 40 + "+2+3+4", [1, 2, 3, 4])
    assert (verdict.reason.value, verdict.needs.words) == ("needs_rule", ("factorials",))


@pytest.mark.parametrize("rules", ["only + and -, minus", "only + and - minus", "minus only + and -"])
def test_minus_beside_a_list_that_has_subtraction_is_the_rule(rules):
    assert solver.count(solver.read_puzzle(f"komachi {rules}")).ways == 12
