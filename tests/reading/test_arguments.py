"""A command's prefix, its name, and the puzzle, deal or choice that follows."""

import pytest

from bot.reading.choices import read_choice
from bot.reading.commands import ArgumentText, Vocabulary, strip_prefix
from bot.reading.deals import DealRequest, read_deal_options, read_deal_words
from bot.reading.puzzles import (
    read_make_options,
    read_one_target,
    read_puzzle_argument,
    read_puzzle_options,
    require_one_target,
)
from bot.reading.referee import Posed
from solver import CLASSIC, Deal, Puzzle, Rules
from tests.reading.refusals import refusal

POWERS, ROOTS = Rules.of("powers"), Rules.of("roots")
VOCABULARY = Vocabulary({"make": "make", "make10": "make", "top": "top", "ヒント": "hint", "ヒント集": "hints"})
PERIODS = {"week": "week thisweek 今週", "month": "month", "all": "alltime"}


@pytest.mark.parametrize(
    ("message", "prefix", "rest"),
    [
        *((message, "!", "top") for message in ["!top", "! top", "！ＴＯＰ", "❗top", "  !top", "||!top"]),
        (" " * 10 + "||make!top", "make!", "top"),
        ("!!top", "!", "!top"),
        *[("top!", "!", None), ("!top", "?", None), ("m top", "m!", None), ("", "!", None)],
    ],
)
def test_a_prefix_counts_only_at_the_start_of_a_message(message, prefix, rest):
    assert strip_prefix(message, prefix) == rest


@pytest.mark.parametrize(
    ("message", "name", "text", "joined"),
    [
        ("TOP  Week ", "top", "week", False),
        ("top\nweek", "top", "week", False),
        ("make10 3478", "make", "10 3478", True),
        ("make-5 1234", "make", "-5 1234", True),
        ("ヒントplease", "hint", "please", True),
        ("ヒント集 1158", "hints", "1158", False),
    ],
)
def test_the_longest_name_is_split_from_its_argument(message, name, text, joined):
    assert VOCABULARY.split(message) == (name, ArgumentText(text, joined))


@pytest.mark.parametrize("message", ["topic", "top-up", "top_ten", "top's", "stop", "the top", ""])
def test_a_name_inside_a_word_or_a_sentence_is_no_command(message):
    assert VOCABULARY.split(message) is None


@pytest.mark.parametrize(
    ("text", "puzzle", "last"),
    [
        *((text, Puzzle((3, 3, 8, 8), 24), 24) for text in ["24 3388", "24: 3 3 8 8", "24, 3 3 8 8", "24(3388)"]),
        ("24 a j q k", Puzzle((1, 11, 12, 13), 24), 24),
        ("10 a j q k", Puzzle((1, 11, 12, 13)), 10),
        ("7 1 2 3 4", Puzzle((1, 2, 3, 4), 7), 7),
        ("−7 1 2 3 4", Puzzle((1, 2, 3, 4), -7), -7),
        ("1-10 with 1234", Puzzle((1, 2, 3, 4), 1), 10),
        *((text, Puzzle((1, 2, 3, 4), 7), 7) for text in ["1234で7", "1234 で7"]),
        ("3,4,7,8", Puzzle((3, 4, 7, 8)), 10),
        ("3478 in order", Puzzle((3, 4, 7, 8), 10, "in order"), 10),
    ],
)
def test_a_number_joined_to_the_command_is_the_target_if_a_hand_follows(text, puzzle, last):
    assert read_puzzle_argument(ArgumentText(text, joined=True)) == Posed(puzzle, last)


def test_a_number_after_a_space_is_part_of_the_puzzle():
    assert read_puzzle_argument(ArgumentText("7 1 2 3 4")).puzzle == Puzzle((7, 1, 2, 3, 4))
    assert refusal(read_puzzle_argument, ArgumentText("24")) == "target_or_number"


@pytest.mark.parametrize("game", ["10", "24"])
def test_the_name_of_a_game_is_no_hand(game):
    assert refusal(read_puzzle_argument, ArgumentText(game, joined=True)) == "no_numbers"


def test_the_rules_in_slash_options_add_to_those_beside_the_numbers():
    wanted = Posed(Puzzle((4, 3, 2, 1), 7, "powers roots in order"), 7)
    assert read_puzzle_options("4321 roots", "powers", True, 7) == wanted
    assert read_make_options("7", "4321 roots", "powers", True) == wanted
    assert read_puzzle_options("1-3 with 4321") == read_make_options("1-3", "4321") == Posed(Puzzle((4, 3, 2, 1), 1), 3)
    assert read_puzzle_options("123456", "hectoc").puzzle.target == 100


def test_the_numbers_option_holds_up_to_200_characters():
    assert read_make_options("10", "1".ljust(199) + "2").puzzle.numbers == (1, 2)
    assert refusal(read_make_options, "10", "1".ljust(199) + "23") == "too_long"


def test_a_range_of_two_is_not_one_target():
    puzzle = Puzzle((1, 2, 3, 4))
    assert require_one_target(Posed(puzzle)) == require_one_target(Posed(puzzle, 10)) == puzzle
    assert read_one_target("-7") == -7
    assert refusal(require_one_target, Posed(puzzle, 11)) == refusal(read_one_target, "10-11") == "one_target_only"


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("", DealRequest(Deal())),
        *((text, DealRequest(Deal(999))) for text in ["999", "make 999", "for 999", "目標は999", "999を作る"]),
        *((text, DealRequest(Deal(1158))) for text in ["target 1158", "1,158"]),
        ("-5", DealRequest(Deal(-5))),
        ("1-13", DealRequest(Deal(lowest=1, highest=13))),
        ("classic", DealRequest(Deal(), True)),
        ("24 powers", DealRequest(Deal(24, POWERS), True)),
        *((text, DealRequest(Deal(), False, text)) for text in ["1158", "11-58", "1 2 3", "a j q", "24 with 3388"]),
        ("11-58 powers", DealRequest(Deal(rules=POWERS), True, "11-58")),
        ("1 2 3 powers", DealRequest(Deal(rules=POWERS), True, "1 2 3")),
        ("1158 hard", DealRequest(Deal(level="hard"), False, "1158")),
    ],
)
def test_four_digits_or_three_numbers_are_a_hand_and_fewer_are_a_target(text, request_):
    assert read_deal_words(text, takes_a_hand=True) == request_


def test_where_no_hand_is_taken_four_digits_are_a_target():
    assert read_deal_words("1158", takes_a_hand=False) == DealRequest(Deal(1158))
    assert refusal(read_deal_words, "1 1 5 8", takes_a_hand=False) == "round-unknown-word"


@pytest.mark.parametrize("text", ["1 2", "banana", "quick jack"])
def test_what_is_neither_a_deal_nor_a_hand_is_refused(text):
    assert refusal(read_deal_words, text, takes_a_hand=True) == "round-unknown-word"


@pytest.mark.parametrize(("text", "rules"), [("1158", ROOTS), ("1158 powers", POWERS), ("1158 classic", CLASSIC)])
def test_a_deal_has_the_usual_rules_unless_it_names_its_own(text, rules):
    request = read_deal_words(text, takes_a_hand=True)
    assert request.under(ROOTS) == Deal(rules=rules)
    assert request.puzzle(ROOTS) == Puzzle((1, 1, 5, 8), 10, rules)


@pytest.mark.parametrize("text", ["1158 hard", "1158 random target", "1158 5 numbers"])
def test_a_hand_of_ones_own_cannot_also_be_dealt(text):
    assert refusal(read_deal_words(text, takes_a_hand=True).puzzle, CLASSIC) == "deal-and-hand"


def test_slash_options_describe_a_deal():
    assert read_deal_options("hard", "1158", "Powers", "5 numbers") == DealRequest(Deal(1158, POWERS, "hard", 5), True)
    assert read_deal_options(target=" Random ").deal == read_deal_options(target="ランダム").deal == Deal(range(1, 101))
    assert read_deal_options(target="24", numbers="3388").puzzle(CLASSIC) == Puzzle((3, 3, 8, 8), 24)
    assert refusal(read_deal_options, rules="hard") == "unknown_rule"
    assert refusal(read_deal_options, target="1-9") == "one_target_only"


@pytest.mark.parametrize(("text", "choice"), [("", "week"), ("今週", "week"), ("month!", "month"), ("all-time", "all")])
def test_a_choice_ignores_punctuation_and_defaults_to_the_first(text, choice):
    assert read_choice(text, PERIODS, "bad-period") == choice


@pytest.mark.parametrize(
    ("text", "why"), [("weak", "bad-period"), ("months", "bad-period"), ("money", "silent"), ("xp", "silent")]
)
def test_a_near_miss_is_refused_and_any_other_word_is_left_to_other_bots(text, why):
    assert refusal(read_choice, text, PERIODS, "bad-period") == why
