import pickle
from functools import reduce
from operator import or_

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver import CLASSIC, InputError, Puzzle, Rules
from solver.rule_table import RULES
from solver.rules import EVERY_RULE

rule_sets = (
    st.lists(st.sampled_from(solver.RULE_WORDS).map(Rules.of), max_size=6)
    .map(lambda rules: reduce(or_, rules, CLASSIC))
    .filter(lambda rules: not (rules.is_line and rules.has_limits))
)
hands = st.lists(st.integers(0, 13) | st.integers(0, 9_999), min_size=1, max_size=solver.MAX_TO_SOLVE)
puzzles = st.builds(Puzzle, hands, st.integers(-999_999_999, 999_999_999), rule_sets)


@given(puzzles)
def test_a_puzzle_reads_back_from_its_text_and_its_code(puzzle):
    assert solver.read_puzzle(str(puzzle)) == Puzzle.from_code(puzzle.code) == pickle.loads(pickle.dumps(puzzle))
    assert Puzzle.from_code(puzzle.code) == puzzle


def test_the_longest_code():
    code = Puzzle([9_999] * 10, -999_999_999, EVERY_RULE).code
    assert (len(code), ":" in code) == (52, False)


@pytest.mark.parametrize("code", ["", "0.a", "0.a.!", "zzzz.a.1", "-1.a.1", "0.a.zzzz"])
def test_a_bad_code_is_refused(code):
    with pytest.raises(InputError):
        Puzzle.from_code(code)


def test_the_same_puzzle():
    assert Puzzle([8, 7, 4, 3]).key == Puzzle([3, 4, 7, 8]).key != Puzzle([3, 4, 7, 8], rules="joins").key
    assert Puzzle([2, 1], ordered=True).key != Puzzle([1, 2], ordered=True).key


def test_rules_name_their_presets():
    assert not CLASSIC
    assert Rules.of("whole spare").words == ("countdown",)
    assert (Rules.of("hectoc") | "no /").words == ("hectoc", "no /")
    assert (Rules.of("hectoc") | "anything").words == ("anything", "in order")
    assert (Rules.of("anything") - "minus joins").words == ("powers", "roots", "factorials")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *(
            (text, "powers")
            for text in ["with powers", "^", "累乗あり", "ＰＯＷＥＲＳ", "exponents allowed", "べき乗OK"]
        ),
        *((text, "no /") for text in ["no division", "no ÷", "without dividing", "割り算なし", "no/"]),
        *((text, "joins") for text in ["つなげてOK", "concatenation", "連結あり"]),
        *((text, "classic") for text in ["", "classic", "no powers", "累乗なし", "通常ルール"]),
        ("square roots, factorials and no −", "roots factorials no -"),
        ("ルートと階乗あり", "roots factorials"),
        ("ｶｳﾝﾄﾀﾞｳﾝ", "countdown"),
        ("no fractions", "no fractions"),
        ("only integers", "no fractions"),
        ("整数のみ", "no fractions"),
        ("自然数のみ", "whole"),
        ("without parentheses", "no brackets"),
        ("電卓順", "left to right"),
        ("no minus", "no -"),
        ("no + no * minus", "minus no + no *"),
        *((text, "no * no /") for text in ["no × or ÷", "without multiplication and division", "no *,/"]),
        *((text, "no * no /") for text in ["掛け算と割り算なし", "かけ算もわり算もなしで", "×・÷禁止"]),
        *(
            (text, "no * no /")
            for text in ["neither × nor ÷", "can't use times or division", "掛け算や割り算は使わない"]
        ),
        *((text, "no /") for text in ["division is banned", "÷ not allowed", "割り算を使わずに", "don’t use division"]),
        ("no +, - or ×", "no + no - no *"),
        ("joins, no powers, roots nor division", "joins no /"),
        ("no division, powers", "powers no /"),
        ("no division and minus", "minus no /"),
        *((text, "no * no /") for text in ["only + and -", "only plus and minus", "足し算と引き算だけ"]),
        ("joins, addition only", "joins no - no * no /"),
        *((text, "powers factorials") for text in ["^ !", "! ^", "powers, !", "^!"]),
        ("powers!", "powers"),
        *((text, "in order") for text in ["without changing the order", "順番はそのまま", "この並びで"]),
    ],
)
def test_rules_as_people_spell_them(text, words):
    assert str(solver.read_rules(text)) == words


@pytest.mark.parametrize(
    "text",
    [
        *["2^3+1+1", "2 ^ 3", "√9+7", "sqrt(9)", "7 minus 2", "3 factorial + 4", "the square root of 9", "ルート9"],
        *["3の階乗", "it took the whole day", "in my spare time", "no - 1+2", "yay ^_^", "joinery", "10!"],
    ],
)
def test_arithmetic_and_chatter_are_not_rules(text):
    assert solver.split_rules(text) == (None, text)


def test_rules_are_blanked_in_place():
    assert solver.split_rules("ｶﾞ 1234 with powers ok") == (Rules.of("powers"), "ｶﾞ 1234" + " " * 15)


@pytest.mark.parametrize(
    ("text", "numbers", "target"),
    [
        *((text, (3, 3, 8, 8), 24) for text in ["3388 for 24", "24 for 3388", "for 24 with 3388", "make24 3 3 8 8"]),
        *((text, (3, 3, 8, 8), 24) for text in ["use 3 3 8 8 to make 24", "target: 24 numbers: 3388", "make243388"]),
        *((text, (3, 3, 8, 8), 24) for text in ["24を3388で作る", "3388を24にする", "3388から24", "3388 目標24"]),
        *((text, (3, 4, 7, 8), 10) for text in ["103478", "make103478", "ticket is 3478", "切符の3478"]),
        *((text, (1, 11, 12, 13), 10) for text in ["A J Q K", "ajqk", "1 11 Q K", "Ａ、Ｊ、Ｑ、Ｋ"]),
        *((text, (3, 3, 8, 8), 24) for text in ["make24 3388で", "make24 3 3 8 8で24", "24 3388を使って"]),
        ("25 1000で1025", (25, 1000), 1025),
        ("make 7 with 1234", (1, 2, 3, 4), 7),
        ("25 50 75 100 3 6 target 952", (25, 50, 75, 100, 3, 6), 952),
        ("952 25 50 75 100 3 6 countdown", (25, 50, 75, 100, 3, 6), 952),
        ("952 with 25,50,75,100,3,6", (25, 50, 75, 100, 3, 6), 952),
        ("24 10JQK", (10, 11, 12, 13), 24),
        ("10 10 4 4", (10, 10, 4, 4), 10),
        ("24, 3, 8, 1", (24, 3, 8, 1), 10),
        ("with 24 3 3 8 8", (24, 3, 3, 8, 8), 10),
        ("2027 123456789", tuple(range(1, 10)), 2027),
        ("243388 hectoc", (2, 4, 3, 3, 8, 8), 100),
        ("countdown 25 50 75 100 3 6 952", (25, 50, 75, 100, 3, 6), 952),
        ("1 1 2 3 累乗ありで10", (1, 1, 2, 3), 10),
        ("1123 順番どおりで7を作る", (1, 1, 2, 3), 7),
        ("24 累乗ありで3388", (3, 3, 8, 8), 24),
        *((text, (0, 1, 2, 3), 10) for text in ["・1 23", "･1-23", "ナンバー ・123"]),
        ("・・ 19", (0, 0, 1, 9), 10),
        ("・1 23 4", (1, 23, 4), 10),
        ("103478 for 5", (1, 0, 3, 4, 7, 8), 5),
    ],
)
def test_one_grammar(text, numbers, target):
    puzzle = solver.read_puzzle(text)
    assert (puzzle.numbers, puzzle.target) == (numbers, target)


@pytest.mark.parametrize(
    ("text", "problem", "found"),
    [
        ("3600 with 1,200 3", "unclear_grouping", "1,200"),
        ("3600 with 3 1,200", "unclear_grouping", "1,200"),
        ("1,200", "unclear_grouping", "1,200"),
        ("24 3 3 8 8", "target_or_number", "24"),
        ("3388 24", "target_or_number", "24"),
        ("10", "target_or_number", "10"),
        ("10 with 12a4", "unexpected", "12a4"),
        ("1234 powrs", "unexpected", "powrs"),
        ("７ with １．５ ２", "not_whole", "１．５"),
        ("3478 please", "unexpected", "please"),
        ("7 with 1234 for 8", "two_targets", ""),
        ("target 952", "no_numbers", ""),
    ],
)
def test_what_cannot_be_read_is_quoted(text, problem, found):
    with pytest.raises(InputError) as raised:
        solver.read_puzzle(text)
    assert (raised.value.problem, raised.value.found) == (problem, found)
    assert "{" not in str(raised.value)


def test_what_was_named_elsewhere():
    assert solver.read_puzzle("24 3 3 8 8", 10) == Puzzle([24, 3, 3, 8, 8])
    assert solver.read_puzzle("", 103478) == Puzzle([3, 4, 7, 8])
    assert solver.read_puzzle("1234", rules="joins").rules == Rules.of("joins")
    assert solver.read_puzzle("1234 roots", rules="joins").rules == Rules.of("roots")
    assert solver.read_puzzle("1234 classic", rules="joins").rules == CLASSIC


def test_parts_that_come_apart():
    assert solver.read_hand("24 3 3 8 8") == (24, 3, 3, 8, 8)
    assert solver.read_targets("１〜１０") == (1, 10)
    with pytest.raises(InputError, match="'powrs' is not a rule"):
        solver.read_rules("joins powrs")
    with pytest.raises(InputError, match="'%' is not a rule"):
        solver.read_rules("^ %")


def test_folding():
    assert solver.fold("||（３ー７÷４）×８||").strip() == "(3-7/4)*8"
    assert solver.fold_words("！ＨＥＬＰ\u200b ﾗﾝｷﾝｸﾞ ルール São −２") == "!help ランキング ルール são -2"


def test_each_rule_keeps_its_bit_in_stored_codes():
    bans = ["no +", "no -", "no *", "no /"]
    stored = [*bans, "in order", "joins", "powers", "roots", "factorials", "minus", "spare", "whole"]
    assert [Rules.of(word).bits for word in stored] == [1 << place for place in range(12)]
    assert sorted(rule.bit for rule in RULES) == list(range(len(RULES)))


def test_a_word_that_cannot_be_read_is_not_blamed_on_the_target():
    with pytest.raises(InputError) as raised:
        solver.read_puzzle("8811 with powrs", 10)
    assert (raised.value.problem, raised.value.found) == ("unexpected", "powrs")


def test_rules_past_the_limit_are_refused():
    with pytest.raises(InputError, match="200"):
        solver.read_rules("powers " * 30)
