"""A command's prefix, its name, and the puzzle, deal or choice that follows."""

import pytest

from bot.reading.deal_requests import DealRequest, join_deal_options, take_deal_request
from bot.reading.prefixes import split_command, strip_prefix
from bot.reading.puzzles import Posed, join_options, take_posed
from bot.reading.text import Words
from solver import CLASSIC, Deal, Puzzle, Rules
from tests.bot.reading.refusals import refusal

POWERS, ROOTS = Rules.of("powers"), Rules.of("roots")


def posed(message):
    return take_posed(split_command(message)[1])


def dealt(text):
    return take_deal_request(Words(text))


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
    ("message", "name", "argument"),
    [
        *[("TOP  Week ", "top", "week"), ("top\nweek", "top", "week"), ("make10 3478", "make", "10 3478")],
        *[("make-5 1234", "make", "-5 1234"), ("ヒントplease", "hint", "please")],
    ],
)
def test_the_longest_name_is_split_from_its_argument(message, name, argument):
    found, words = split_command(message)
    assert (found, words.argument) == (name, argument)


@pytest.mark.parametrize("message", ["topic", "top-up", "top_ten", "top's", "the top", "", "カウントダウンの特訓"])
def test_a_name_inside_a_word_or_a_sentence_is_no_command(message):
    assert split_command(message) is None


@pytest.mark.parametrize(
    ("text", "puzzle", "last"),
    [
        *((text, Puzzle((3, 3, 8, 8), 24), 24) for text in ["24 3388", "24: 3 3 8 8", "24, 3 3 8 8", "24(3388)"]),
        *((text, Puzzle((1, 11, 12, 13), 24), 24) for text in ["24 a j q k", " 24 with ace jack queen king"]),
        ("7 1 2 3 4", Puzzle((1, 2, 3, 4), 7), 7),
        ("−7 1 2 3 4", Puzzle((1, 2, 3, 4), -7), -7),
        *((text, Puzzle((1, 2, 3, 4), 1), 10) for text in ["1-10 with 1234", " 1から10まで 1234で"]),
        *((text, Puzzle((1, 2, 3, 4), 7), 7) for text in ["1234で7", "1234 で7", " seven using 1, 2, 3 and 4"]),
        *((text, Puzzle((3, 4, 7, 8)), 10) for text in ["3,4,7,8", "10 three four seven eight"]),
        ("3478 in order", Puzzle((3, 4, 7, 8), 10, "in order"), 10),
        ("10 no division 1234", Puzzle((1, 2, 3, 4), 10, "no /"), 10),
    ],
)
def test_a_number_joined_to_the_command_is_the_target_if_a_hand_follows(text, puzzle, last):
    assert posed(f"make{text}") == Posed(puzzle, last)


def test_a_number_after_a_space_is_part_of_the_puzzle():
    assert posed("count 7 1 2 3 4").puzzle == Puzzle((7, 1, 2, 3, 4))
    assert refusal(posed, "count 24") == "target_or_number"


@pytest.mark.parametrize("game", ["10", "24"])
def test_the_name_of_a_game_is_no_hand(game):
    assert refusal(posed, f"make{game}") == "no_numbers"


def test_unknown_words_are_skipped_and_kept_as_they_were_typed():
    _, words = split_command("hint pretty please 1158, thx")
    assert take_posed(words).puzzle == Puzzle((1, 1, 5, 8))
    assert (words.skipped, words.kept) == (["pretty please", "thx"], "1158")


def test_the_rules_in_slash_options_add_to_those_beside_the_numbers():
    wanted = Posed(Puzzle((4, 3, 2, 1), 7, "powers roots in order"), 7)
    assert take_posed(join_options("4321 roots", "powers", True, "7")) == wanted
    assert take_posed(join_options("4321", target="1-3")) == Posed(Puzzle((4, 3, 2, 1), 1), 3)
    assert take_posed(join_options("123456", "hectoc")).puzzle.target == 100


def test_the_numbers_option_holds_up_to_200_characters():
    assert take_posed(join_options("1".ljust(199) + "2")).puzzle.numbers == (1, 2)
    assert refusal(join_options, "1".ljust(199) + "23") == "too_long"


def test_a_range_of_two_is_not_one_target():
    puzzle = Puzzle((1, 2, 3, 4))
    assert Posed(puzzle).only_puzzle == Posed(puzzle, 10).only_puzzle == puzzle
    assert refusal(lambda: Posed(puzzle, 11).only_puzzle) == "one_target_only"


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("", DealRequest(Deal())),
        *((text, DealRequest(Deal(999))) for text in ["make 999", "目標は999", "999を作る"]),
        *((text, DealRequest(Deal(int(text)), is_target_bare=True)) for text in ["999", "-5"]),
        ("target 1158", DealRequest(Deal(1158))),
        ("1-13", DealRequest(Deal(lowest=1, highest=13))),
        ("random target 1-50", DealRequest(Deal(range(1, 51)))),
        ("countdown 100-500", DealRequest(Deal(range(100, 501), Rules.of("countdown")), True)),
        ("classic", DealRequest(Deal(), True)),
        ("no division 24", DealRequest(Deal(24, Rules.of("no /")), True, is_target_bare=True)),
        *((text, DealRequest(Deal(), False, (1, 1, 5, 8))) for text in ["1158", "11-58", "1 1 5 8"]),
        ("24 with a j q", DealRequest(Deal(24), False, (1, 11, 12))),
        ("1 2 3 powers", DealRequest(Deal(rules=POWERS), True, (1, 2, 3))),
    ],
)
def test_four_digits_or_three_numbers_are_a_hand_and_fewer_are_a_target(text, request_):
    assert dealt(text) == request_


@pytest.mark.parametrize(("text", "rules"), [("1158", ROOTS), ("1158 powers", POWERS), ("1158 classic", CLASSIC)])
def test_a_deal_has_the_usual_rules_unless_it_names_its_own(text, rules):
    assert dealt(text).under(ROOTS) == Deal(rules=rules)
    assert dealt(text).puzzle(ROOTS) == Puzzle((1, 1, 5, 8), 10, rules)


@pytest.mark.parametrize("text", ["1158 hard", "1158 random target", "1158 5 numbers"])
def test_a_hand_of_ones_own_cannot_also_be_dealt(text):
    assert refusal(dealt(text).puzzle, CLASSIC) == "deal-and-hand"


def test_slash_options_describe_a_deal():
    def read(*arguments, **options):
        return take_deal_request(join_deal_options(*arguments, **options))

    assert read("hard", "1158", "Powers", "5 numbers") == DealRequest(Deal(1158, POWERS, "hard", 5), True)
    assert read(target=" Random ").deal == read(target="ランダム").deal == Deal(range(1, 101))
    assert read(target="1-9").deal == Deal(range(1, 10))
    assert read(target="24", numbers="3388").puzzle(CLASSIC) == Puzzle((3, 3, 8, 8), 24)
    assert refusal(read, rules="hard") == "unknown_rule"


@pytest.mark.parametrize(("text", "choice"), [("", None), ("今週", "week"), ("month!", "month"), ("all-time", "all")])
def test_a_choice_ignores_punctuation(text, choice):
    assert Words(text).take_choice(["week", "month", "all"], "bad-period") == choice


def test_a_near_miss_for_a_choice_is_refused():
    assert refusal(Words("weak").take_choice, ["week", "month"], "bad-period") == "bad-period"
