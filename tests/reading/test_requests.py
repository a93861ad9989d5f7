"""Requests in plain words."""

import pytest

from bot.reading.referee import has_answer
from bot.reading.requests import asks_for_a_check, command_without_hand, read_request
from solver import read_range

NO_ANSWER_WANTED = [
    *["solve 1158 with a hint", "show me the first step for 1158", "I'm stuck on 1158", "help me with 1158"],
    *["hint for 1158 but don't tell me the answer", "1158の解き方のヒント", "1158、答えは言わないでヒントだけ"],
]
MAKE_24 = [
    *["can you make 24 with 3, 3, 8, 8?", "make 24 with 3, 3, 8, and 8", "make 24 using the numbers 3 3 8 8"],
    *["use 3 3 8 8 to make 24", "is 24 possible with 3388?", "hey, make 24 3 3 8 8", "help me make 24 with 3388"],
    *["3と3と8と8で24", "3388で24作れる？", "3,3,8,8を使って24を作って", "3388から24作れる？"],
]


@pytest.mark.parametrize(
    ("message", "asks_for", "puzzle"),
    [
        *((said, "make", "24 with 3388") for said in MAKE_24),
        *((said, "make", "1158") for said in ["my ticket says 1158", "1158", "1158って解ける？"]),
        ("hi! any idea about 1, 1, 5 and 8? I have 2 minutes", "make", "1158"),
        ("**1 2 3 4** で **7** を作る（順番どおり）", "make", "7 with 1234 in order"),
        *((said, "hint", "1158") for said in NO_ANSWER_WANTED),
        ("make twenty one with 1567", "make", "21 with 1567"),
        ("make minus 5 with 1234", "make", "-5 with 1234"),
        ("9999って10になる？", "make", "9999"),
        ("4444で1から10まで作って", "make", "1-10 with 4444"),
        ("1234は何通りある？", "count", "1234"),
        ("can you make -2 with 1234?", "make", "-2 with 1234"),
        ("how would I get 24 out of K Q 3 A?", "make", "24 with K Q 3 A"),
        ("who can do all of 1 to 12 using 1234?", "make", "1-12 with 1234"),
        ("1234で1〜12全部作れる？", "make", "1-12 with 1234"),
        ("can you do 4172 in order?", "make", "4172 in order"),
        ("try 1111 (joins allowed)", "make", "1111 joins"),
        ("1111、ルートありなら？", "make", "1111 roots"),
        (
            "make 100 with 123456789 in order joins only plus and minus",
            "make",
            "100 with 123456789 in order joins no * no /",
        ),
        *(
            (said, "hint", "1158")
            for said in ["give me a hint for 1158", "1158のヒント", "1158 ヒント", "1158 clue pls"]
        ),
        *((said, "steps", "1158") for said in ["show me the steps for 1158", "1158の途中式を教えて"]),
        *((said, "ways", "1234") for said in ["all the solutions for 1234", "1234の答えを全部教えて"]),
        *((said, "count", "1234") for said in ["how many ways are there to do 1234?", "1234は何通り？"]),
        *((said, "targets", "3478") for said in ["what can 3478 make?", "3478で何が作れる？"]),
    ],
)
def test_what_is_asked_for(message, asks_for, puzzle):
    request, (first, last) = read_request(message), read_range(puzzle)
    assert (request.asks_for, request.posed.puzzle, request.posed.targets[-1]) == (asks_for, first, last)
    assert not has_answer(message)


@pytest.mark.parametrize(
    ("message", "unread"),
    [
        ("2279 カッコなし", "カッコなし"),
        ("can you solve 1158 without using brackets?", "without using brackets"),
        ("2279 かっこなしで", "かっこなしで"),
        ("make 10 with 1289 no negatives", "no negatives"),
        ("1158 or 3478?", "3 4 7 8"),
        ("hint and steps for 1158", "steps for"),
        ("1158 but don't spoil it", "don't spoil it"),
        ("solve 1158, 7", "7"),
        ("is anything possible with 4172 on a whole day?", "anything"),
    ],
)
def test_the_part_that_was_not_understood_is_quoted(message, unread):
    request = read_request(message)
    assert request.posed is None
    assert request.unread.strip().startswith(unread)


@pytest.mark.parametrize(
    ("message", "command"),
    [
        *((said, "puzzle") for said in ["もう一問", "another one please", "can I have a new puzzle?"]),
        *[("give me a hard one", "puzzle hard"), ("難しい問題出して", "puzzle 難しい")],
        *[("new puzzle with powers", "puzzle powers"), ("let's play the 24 game", "puzzle 24")],
        ("give me a puzzle that is not hard", "puzzle that is not hard"),
        *[("stop", "match stop"), ("ストップ！", "match stop"), ("can I have a hint?", "hint")],
    ],
)
def test_a_request_with_no_hand_keeps_all_that_may_matter(message, command):
    assert command_without_hand(message).split() == command.split()


@pytest.mark.parametrize(
    "message", ["good morning", "see you at 10 with 2 friends", "at 11:58", "don't stop", "the bus stop is far"]
)
def test_chat_asks_for_nothing(message):
    assert read_request(message) is command_without_hand(message) is None


@pytest.mark.parametrize(
    ("asks_for", "forms"),
    [
        ("hint", "a tip for {}|a small nudge for {}|one step for {}|{} no spoilers|{} ひんと|{} 助けて|{} わからない"),
        ("steps", "explain {}|walk me through {}|{} step by step|the working for {}|{}の手順|stuck on {}, explain"),
        ("count", "count {}|how many solutions for {}|{}の答えはいくつある？"),
        ("ways", "every way for {}|other ways for {}|solutions for {}|{}の別解|{}のすべての解"),
        ("targets", "targets for {}|which numbers can {} make|{}で作れる数|targets 1-20 with {}"),
    ],
)
def test_each_phrase_asks_for_its_own_kind_of_reply(asks_for, forms):
    for form in forms.split("|"):
        request = read_request(form.format(1158))
        assert (request.asks_for, request.posed.puzzle.numbers) == (asks_for, (1, 1, 5, 8)), form


def test_a_target_that_cannot_be_served_is_not_dropped():
    assert read_request("what can 3478 make for 24?") == ("targets", None, "24")
    assert read_request("make 10 or make 24 with 3478").posed is None


def test_the_same_hand_may_be_named_twice():
    for hand in "1 1 5 8", "1158":
        assert read_request(f"can you solve {hand}? the digits are 8 5 1 1").posed.puzzle.key.numbers == (1, 1, 5, 8)


def test_a_message_with_too_many_numbers_asks_for_nothing():
    assert read_request("solve 1158 " + "1+" * 300) is None


@pytest.mark.parametrize("message", ["please end the round", "cancel it!", "stop the match please", "中止。", "やめて"])
def test_a_game_can_be_stopped_in_plain_words(message):
    assert command_without_hand(message) == "match stop"


@pytest.mark.parametrize("message", ["a hint about cooking", "hint and steps", "explain the next puzzle"])
def test_a_request_for_something_else_is_neither_a_hint_nor_a_new_puzzle(message):
    assert command_without_hand(message) is None


def test_a_reply_asks_for_a_check_only_with_a_whole_word():
    asking = (
        "Right? correct? wrong? legit? valid? work? works? check ＯＫ？ 合ってる？ あってる？ 正解？ 正しい？ 判定 確認"
    )
    assert all(map(asks_for_a_check, asking.split()))
    assert not any(map(asks_for_a_check, ["thanks", "alright", "homework", "okapi"]))


def test_a_rule_among_harmless_words_is_kept():
    assert read_request("solve 1111, my mum says joins").posed.puzzle.rules.words == ("joins",)
