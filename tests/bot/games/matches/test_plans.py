"""What `puzzle` and `match` may be asked for, and which time trials share a personal best."""

import pytest

from bot.games.matches import arguments as plans
from bot.model.plan import Plan
from bot.reading.deal_requests import join_deal_options
from bot.reading.text import Words
from bot.ui.reply import Refusal
from solver import CLASSIC


def planned(words, is_match=True):
    """The rounds and their seconds, or why not, or "guess" if they would only be proposed."""
    try:
        request = plans.take_match_request(Words(words), is_match=is_match)
        plan = request.plan(CLASSIC, is_match=is_match)
    except Refusal as refusal:
        return refusal.cause.key
    return "guess" if request.is_guess else (plan.rounds, plan.seconds)


def test_a_match_has_five_rounds_of_a_minute_or_of_two_from_five_numbers():
    expected = {"": (5, 60), "4 numbers": (5, 60), "5 numbers": (5, 120), "countdown": (5, 120)}
    assert {words: planned(words) for words in expected} == expected


def test_a_match_has_2_to_20_rounds():
    found = [planned(f"{rounds} rounds") for rounds in (0, 1, 2, 20, 21)]
    assert found == ["match-bad-rounds", "match-bad-rounds", (2, 60), (20, 60), "match-bad-rounds"]


def test_a_round_lasts_15_to_600_seconds():
    found = [planned(f"{seconds}s") for seconds in (0, 14, 15, 600, 601)]
    assert found == ["match-bad-time", "match-bad-time", (5, 15), (5, 600), "match-bad-time"]


def test_a_time_is_read_in_seconds_or_minutes():
    for words in "3 rounds 120 seconds each", "2 min per round 3 rounds", "3 rounds 2m", "3問 2分ずつ", "3回戦 120秒":
        assert planned(words) == (3, 120), words


@pytest.mark.parametrize("words", ["1m30s", "1 min 30 s", "1 minute and 30 seconds", "1.5 minutes", "1分30秒", "1分半"])
def test_a_time_may_hold_part_of_a_minute(words):
    assert planned(words) == (5, 90)


@pytest.mark.parametrize(
    "words", ["ten rounds two minutes", "十問 二分間", "十回戦120秒", "24十問 2分", "24,10 rounds,2m"]
)
def test_counts_and_times_may_be_written_in_words_or_run_together(words):
    assert planned(words) == (10, 120)


@pytest.mark.parametrize("words", ["1,5 min", "1,5分", "10030s", "10003 rounds", "2.5 rounds", "百二十秒", "2m 90s"])
def test_the_end_of_a_longer_number_is_never_taken_as_the_time_or_the_count(words):
    assert planned(words) in ("guess", "match-bad-time", "match-bad-rounds")


@pytest.mark.parametrize(
    "words", ["11 rounds of 30 seconds", "11問 各30秒", "1問30秒 11問", "11問30秒", "一問三十秒 十一問"]
)
def test_words_that_tie_the_time_to_each_round_are_read_with_it(words):
    assert planned(words) == (11, 30)


def test_a_puzzle_is_one_round_of_five_minutes():
    found = [planned(words, is_match=False) for words in ("", "5 numbers", "30s", "12", "3 rounds")]
    assert found == [(1, 300), (1, 300), (1, 30), (1, 300), "guess"]


def test_a_bare_number_that_could_be_a_count_of_rounds_is_asked_about():
    found = [planned(words) for words in ("1", "2", "20", "21", "3 rounds target 12")]
    assert found == [(5, 60), "guess", "guess", "guess", (3, 60)]


def test_two_counts_or_two_times_are_only_proposed():
    assert planned("3 rounds 4 rounds") == planned("30s 2m") == "guess"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        *[("3 hard rounds", (3, 60)), ("3 rounds of one minute", (3, 60)), ("2 minute rounds", (5, 120))],
        *[("best of 5", (5, 60)), ("24 game", (5, 60)), ("10 questions 30 seconds each", (10, 30))],
        *[("countdown 1 big 5 small", (5, 120)), ("5問勝負", (5, 60)), ("制限時間30秒", (5, 30)), ("24で3問", (3, 60))],
        *[("3 rounds 1 min 30", (3, 90)), ("3 rounds 90", "guess")],
    ],
)
def test_units_are_found_wherever_they_stand(words, expected):
    assert planned(words) == expected


def test_slash_options_give_the_rounds_and_the_time():
    request = plans.take_match_request(join_deal_options(rounds=3, seconds=45), is_match=True)
    assert request.plan(CLASSIC, is_match=True) == Plan(rounds=3, seconds=45)


def test_a_round_that_was_stored_with_no_plan_is_a_single_round():
    assert Plan.from_code("") == Plan()
