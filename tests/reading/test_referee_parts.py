"""The referee's stages, one at a time: statements, candidates, mentions and the puzzles that are guessed."""

import pytest

from bot.reading.referee import Posed, Scene, Source, mentions, read_source
from bot.reading.referee.candidates import bracket_left_to_right, group_statements
from bot.reading.referee.message import read_askers_words, read_exact_form, read_sentence
from bot.reading.referee.sources import PuzzleGuess, Sources, count_overlap, fits, is_near, may_be_countdown
from bot.reading.referee.tokens import TooMuch, tokenise
from solver import Puzzle, Rules, read_answer

TICKET, TILES = (1, 1, 5, 8), (25, 50, 75, 100, 3, 6)


def candidates(message):
    return group_statements(read_sentence(message).statements, 4)


def guesses(answer, own="", parent="", asker="", **scene):
    above = Source.of(parent) if isinstance(parent, Posed) else read_source(parent)
    sources = Sources(Scene(**scene), read_sentence(own).source, read_askers_words(asker), above)
    return [guess.puzzle for guess in sources.guess_puzzles(read_answer(answer))]


@pytest.mark.parametrize(
    ("message", "texts"),
    [
        ("so 10 = 5+5", ["5+5=10"]),
        ("so 100 = 50+50", ["50+50=100"]),
        ("so 1158 = 5+5", ["5+5"]),
        ("so 10 = 5+5 = 11", ["5+5=11"]),
        ("so 2-7 is -5", ["2-7=-5"]),
        ("so 5+5, = 10", ["5+5=10"]),
        ("so 5+5 is 1158", ["5+5"]),
        ("so 5+5 = 1158", ["5+5=1158"]),
        ("so 5+5 is 6+4", ["5+5=6+4"]),
        ("so 5+5 is 6+3+1", ["5+5", "6+3+1"]),
        ("so 7-2=5, 4+1=5, 5+5=10", ["7-2=5, 4+1=5, 5+5=10"]),
        ("so 7-2=5, 15+5.5", ["7-2=5", "15+5.5"]),
        ("so 7-2=5, 5+1+2", ["7-2=5, 5+1+2"]),
        ("so 1/5=0.2, 8/(1-0.2)*1", ["1/5=0.2, 8/(1-0.2)*1"]),
        ("so 7-2=5, 5+1+2+2", ["7-2=5", "5+1+2+2"]),
        ("so 1+1+1+2=5, 5+5", ["1+1+1+2=5", "5+5"]),
        ("so 1+1+1+2=5, 5+5=10", ["1+1+1+2=5, 5+5=10"]),
        ("so 9+3=12, -2*1=10", ["9+3=12, -2*1=10"]),
        ("so 9+3=12, -2*1*1", ["9+3=12", "-2*1*1"]),
        ("so 7-2=5, then *2", ["7-2=5, ans*2"]),
        ("so 7-2=5, then *1158", ["7-2=5"]),
        ("start with 7, then subtract 2", ["7-2"]),
        ("so 7-2=5, sideways sideways sideways *2", ["7-2=5, ans*2"]),
        ("so 7-2=5, sideways sideways sideways sideways *2", ["7-2=5"]),
        ("so 7-2=5, sideways sideways sideways sideways times 2", ["7-2=5, ans*2"]),
        ("so 7-2=5, then *2+1", ["7-2=5, ans*2+1"]),
        ("so 7-2=5, then *2+1+1", ["7-2=5", "2+1+1"]),
        ("so 9+3=12, then -2", ["9+3=12, ans-2"]),
        ("so 9+3=12, then - 2", ["9+3=12, ans-2"]),
        ("so 9+3=12, then minus 2*1", ["9+3=12, ans-2*1"]),
        ("so 9+3=12, easy - 2*5", ["9+3=12", "2*5"]),
        ("seat 7 then *2", []),
        ("easy - 2*5", ["2*5"]),
        ("easy-2*5", ["2*5"]),
        ("easy -2*5", ["-2*5"]),
        ("答えは-2*5", ["-2*5"]),
        ("easy,-2*5", ["-2*5"]),
        ("easy + 2*5", ["2*5"]),
        ("easy +2*5", ["+2*5"]),
        ("minus 2*5", ["-2*5"]),
        ("so 5+5! ok", ["5+5!"]),
    ],
)
def test_steps_are_one_answer_only_if_each_uses_an_earlier_result(message, texts):
    assert [candidate.text for candidate in candidates(message)] == texts


@pytest.mark.parametrize(
    ("is_plain", "forms"),
    [
        (True, ["10 {}", "24 {}", "100 {}", "1158 {}", "easy - {} - next", "proof of {}", "{}lol", "{} y", "{}..."]),
        (False, ["9 {}", "11 {}", "{} 99", "half of {}", "{}y", "{} mod n", "{}の逆数", "so {} plus 1"]),
    ],
)
def test_an_answer_is_plain_unless_a_neighbour_may_belong_to_it(is_plain, forms):
    assert {form: candidates(form.format("2*3+4"))[0].is_plain for form in forms} == dict.fromkeys(forms, is_plain)


def test_one_doubtful_step_makes_the_whole_answer_doubtful():
    (worded,), (touched,) = candidates("7-2=5, 5 times 2 is 10"), candidates("twice 7-2=5, 5*2=10")
    assert (worded.is_worded, touched.is_plain) == (True, False)


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [("1+2", "1+2"), ("1+2*3-4=5", "((1+2)*3)-4=5"), ("-1+2*3", "(-1+2)*3"), ("1+(2+3)/4", "(1+(2+3))/4")],
)
def test_working_from_left_to_right_keeps_brackets_and_a_leading_minus(text, bracketed):
    assert bracket_left_to_right(text) == bracketed


@pytest.mark.parametrize(
    ("answer", "hand", "overlap", "near", "fitting"),
    [
        ("8+5+1+1", TICKET, (4, 0), True, True),
        ("58+11", TICKET, (4, 0), True, True),
        ("8+5", TICKET, (2, 0), True, False),
        ("8", TICKET, (1, 0), False, False),
        ("8+5+7", TICKET, (2, 1), False, False),
        ("8+5+1+8", TICKET, (3, 1), True, False),
        ("8+5+1+7+7", TICKET, (3, 2), False, False),
        ("15+15", TICKET, (2, 1), False, False),
        ("100+3", TILES, (2, 0), True, True),
        ("100+4", TILES, (1, 1), False, False),
        ("100+3", TILES[1:], (2, 0), True, False),
        ("9+1", (1, 2, 3, 4, 5, 9), (2, 0), True, False),
        ("10+1", (1, 2, 3, 4, 5, 10), (2, 0), True, True),
    ],
)
def test_how_much_of_a_hand_an_answer_uses(answer, hand, overlap, near, fitting):
    answer = read_answer(answer)
    assert (count_overlap(answer, hand), is_near(answer, hand), fits(answer, hand)) == (overlap, near, fitting)


def test_countdown_is_suspected_for_six_numbers_a_three_digit_target_and_no_rules():
    like = [Puzzle(TILES, 100), Puzzle(TILES, 999)]
    unlike = [Puzzle(TILES, 99), Puzzle(TILES, 1000), Puzzle(TILES[1:], 500), Puzzle(TILES, 500, "powers")]
    assert [puzzle for puzzle in like + unlike if may_be_countdown(PuzzleGuess(puzzle))] == like


@pytest.mark.parametrize(
    ("message", "hands", "targets"),
    [
        ("ok make 7 with 1158", [TICKET], [7]),
        ("ok make -7 with 1158", [TICKET], [-7]),
        ("ok make negative 7 with 1158", [TICKET], [-7]),
        ("ok 1158, the target is 7", [TICKET], [7]),
        ("ok 1158, seat 7", [TICKET], []),
        ("ok 7 with 1158", [TICKET], [7]),
        ("ok make seven with 1158", [TICKET], [7]),
        ("ok make 7 with k q j 2", [(13, 12, 11, 2)], [7]),
        ("ok make 120 with 1158", [TICKET], [120]),
        ("make 24 with 25 50 75 100 3 6, seat 952", [TILES], [24]),
        ("1158, I make 7 pancakes", [TICKET], []),
        ("1158, I make 24 pancakes", [TICKET], [24]),
        ("ok make 7", [], []),
        ("ok make 10", [], [10]),
        ("ok make 1000 with 1 1 5 8", [TICKET], [1000]),
        ("ok make 1200 with 1158", [TICKET], [1200]),
        ("ok make 1200", [(1, 2, 0, 0)], []),
        ("ok for 1158 or 3478", [TICKET, (3, 4, 7, 8)], []),
        ("ok make 24 1 1 5 8", [TICKET], [24]),
        ("ok 25 50 75 100 3 6 952", [TILES], [952]),
        ("ok 952 25 50 75 100 3 6", [TILES], [952]),
        ("ok 1 1 5 8 24", [TICKET, (*TICKET, 24)], []),
        ("ok 100 25 50 75 100 3 6", [(100, *TILES)], []),
        ("ok 1 1 5 8 1 1 24", [(*TICKET, 1, 1, 24)], []),
        ("pancakes " * 20 + ", make 7 with 1158", [TICKET], [7]),
        ("1158, pancakes make 7" + " " * 100, [TICKET], []),
        ("ok 1 1 5 8 23", [(*TICKET, 23)], []),
        ("ok 1 1 5 12 24", [(1, 1, 5, 12, 24)], []),
        ("ok 1 1 5 8 100", [(*TICKET, 100)], []),
        ("ok 25 50 75 100 3 6, seat 952, room 953", [TILES], []),
        ("ok 1 1 5 8, seat 952", [TICKET], []),
        ("got a 1 1 5 8", [TICKET], []),
        ("ok " + "1 " * 10, [(1,) * 10], []),
    ],
)
def test_the_hands_and_targets_that_a_sentence_clearly_names(message, hands, targets):
    source = read_sentence(message).source
    assert (source.plain_hands, [span[0] for span in source.targets]) == (hands, targets)


@pytest.mark.parametrize(
    ("message", "is_understood"),
    [
        *((message, True) for message in ["", "can anyone do 8511?", "ok make 120 with 1158", "1158, powers allowed"]),
        *((message, False) for message in ["ok 1159", "ok 1158, seat 7", "ok 1158, 2.5", "ok 1158 sideways"]),
        *((message, False) for message in ["1158, house rules", "1158, my mum says powers", "ok 1158 or 1 2 3 4"]),
    ],
)
def test_a_message_is_understood_only_if_it_holds_nothing_but_the_puzzle(message, is_understood):
    assert read_sentence(message).source.is_understood_as(TICKET, 120) == is_understood


def test_one_rule_among_other_words_makes_all_the_rules_doubtful():
    source = read_sentence("1158, roots allowed, my mum says powers").source
    assert (source.rules, source.doubtful_rules) == (None, Rules.of("roots powers"))


def test_an_exact_form_holds_nothing_but_an_answer_and_a_puzzle():
    assert all(map(read_exact_form, ["5+5", "5/.5", "5+5 for 5 5", "5+5 FOR 10 with 55", "5+5 (123)"]))
    loose = ["so 5+5", "~~5+5~~", "5+5 (1158)", "5+5 for fun", "hi for 1158", "5+5 for 11 - 58", "5+5 for 2027-01-02"]
    assert not any(map(read_exact_form, loose))


def test_up_to_three_digits_after_the_command_are_the_target():
    for typed, target in ("7", 7), ("for -7", -7), ("make 999", 999), ("２４で", 24):
        assert read_askers_words(typed) == Source(targets=(range(target, target + 1),), is_exact=True)
    assert read_askers_words("1158").hands == (TICKET,)


def test_a_message_is_an_exact_puzzle_only_if_no_number_in_it_may_be_the_target():
    exact = ["1158", "123456", "7 with 1 2", "!hint 1 2 3", "!make 1-5 with 1158"]
    assert [text for text in [*exact, "1 2 3", "3 4 7 8, 10", "!roll 1 6"] if read_source(text).is_exact] == exact


@pytest.mark.parametrize(
    ("answer", "context", "hands"),
    [
        ("8+5+1+1", {"own": "8511", "parent": "1158"}, [TICKET]),
        ("8+5+1+1", {"own": "8511", "parent": "1159"}, [(8, 5, 1, 1), (1, 1, 5, 9)]),
        ("8+5+1+1", {"own": "8511", "asker": "3479"}, [(3, 4, 7, 9)]),
        ("8+5+1+1", {"asker": "3479", "games": (Puzzle(TICKET),)}, [(3, 4, 7, 9)]),
        ("8+5+1+1", {"parent": "3479", "games": (Puzzle(TICKET),)}, [TICKET]),
        ("8+5+1+1", {"own": "ok 3479"}, [TICKET, (3, 4, 7, 9)]),
        ("8+5+1+1", {"parent": "ok 3479"}, [(3, 4, 7, 9), TICKET]),
        ("8+5+1", {"parent": "ok 3479"}, [(3, 4, 7, 9)]),
        ("1+9+4+8", {"own": "ok 1949"}, [(1, 9, 4, 9)]),
        ("1+9+5+8", {"own": "ok 1950"}, [(1, 9, 5, 0), (1, 5, 8, 9)]),
        ("2+0+4+8", {"own": "ok 2049"}, [(2, 0, 4, 9), (0, 2, 4, 8)]),
        ("2+0+5+8", {"own": "ok 2050"}, [(2, 0, 5, 0)]),
        ("2+0+4", {"own": "ok 2049"}, [(2, 0, 4, 9)]),
        ("2+0+4+8", {"parent": "2049"}, [(2, 0, 4, 9)]),
        ("8+5+1", {"games": (Puzzle(TICKET),)}, [TICKET]),
        ("8+5+1=14", {"games": (Puzzle(TICKET),)}, [(1, 5, 8)]),
        ("8+5", {"games": (Puzzle(TICKET),)}, [TICKET, (5, 8)]),
        ("8+5+1+2", {"games": (Puzzle(TICKET),)}, [(1, 2, 5, 8), TICKET]),
        ("8+5+1+2", {"games": (Puzzle(TICKET, 24),)}, [TICKET, (1, 2, 5, 8)]),
        ("8+5+1+2", {"games": (Puzzle((*TICKET, 9)),)}, [(*TICKET, 9)]),
        ("8+5+1", {"own": "ok seat 859"}, [(1, 5, 8)]),
        ("8+5", {"own": "ok seat 859"}, [(8, 5, 9)]),
        ("8+5+9+2", {"own": "ok seat 859"}, [(2, 5, 8, 9)]),
        ("8+5+1+1+2", {"own": "ok 1158"}, [TICKET]),
        ("7+3", {"games": (Puzzle(TICKET),)}, [(3, 7)]),
        ("21*6", {"own": "ok 126"}, [(6, 21)]),
        ("8+5+1+1", {"rules": Rules.of("in order")}, [(8, 5, 1, 1)]),
    ],
)
def test_the_hands_that_an_answer_may_be_for_come_likeliest_first(answer, context, hands):
    assert list(dict.fromkeys(puzzle.numbers for puzzle in guesses(answer, **context))) == hands


@pytest.mark.parametrize(
    ("answer", "context", "targets"),
    [
        ("8+5+1+1", {"parent": "7 with 1158", "asker": "9"}, [9]),
        ("8+5+1+1", {"parent": "15 with 1158", "own": "make 24"}, [15, 24]),
        ("8+5+1+1", {"parent": "7 with 3479", "own": "1158"}, [10]),
        ("8+5+1+1", {"parent": "ok 1158, seat 15"}, [15]),
        ("8+5+1+1", {"own": "ok 1158, seat 15"}, [15, 10]),
        ("8+1+1-5", {"own": "ok 1158, seat 5"}, [10, 5]),
        ("8+5+1+1", {"own": "ok 1158, seat 16"}, [10]),
        ("8+5+1+1", {"parent": "ok 1158, seat 16"}, [10, 16]),
        ("8+5+1+1", {"parent": "ok 1158, seat 9"}, [10]),
        ("8+5+1+1", {"own": "ok 1158, seat 24"}, [24, 10]),
        ("8+5+1+1", {"parent": "ok seat 15"}, [15]),
        ("8+5+1+1", {"parent": "ok 1158, seat 15, room 16"}, [15, 10, 16]),
        ("8+1+1-1", {"own": "ok 1118, seat 9"}, [10, 9]),
        ("8+5+1+1", {"parent": "ok 1158, seat 999"}, [10, 999]),
        ("8+5+1+1", {"parent": "ok 1158, seat 1000"}, [10]),
        ("8+5+1+1", {"parent": "3479", "own": "ok 1158", "games": (Puzzle((3, 4, 7, 9), 7),)}, [10]),
        ("8*(5-1-1)", {"own": "ok 1158, seat 24"}, [24]),
        ("8*(5-1-1)=10", {}, [10]),
        ("8+5+1+1=15", {}, [10]),
        ("8+5+1+1=24", {"own": "ok 1158"}, [24]),
        ("k+5+1+1", {"games": (Puzzle((13, 5, 1, 1), 7),)}, [7]),
        ("8+5+1+1=24", {}, [24]),
        ("8+5+1+1=24", {"parent": "1158"}, [10]),
        ("8+5+1+1=24", {"games": (Puzzle(TICKET),)}, [10]),
        ("8*(5-1-1)", {}, [24, 10]),
        ("8*(5-1-1)", {"games": (Puzzle(TICKET),)}, [10]),
        ("k+5+1+1", {}, [24]),
        ("k-5+1+1", {}, [10]),
        ("13+5+1+1", {"parent": "k 5 a a"}, [24]),
        ("8+5+1+1=7", {"parent": Posed(Puzzle(TICKET, 1), 15)}, [15]),
        ("8+5+1+1=7", {"parent": Posed(Puzzle(TICKET, 1), 14)}, [7]),
        ("8/5+1+1", {"parent": Posed(Puzzle(TICKET, 1), 10)}, [10]),
        ("8+5+1+1", {"parent": Posed(Puzzle(TICKET, 2), 9)}, [2]),
    ],
)
def test_the_targets_that_an_answer_may_be_for_come_likeliest_first(answer, context, targets):
    assert [puzzle.target for puzzle in guesses(answer, **context)] == targets


@pytest.mark.parametrize(
    ("context", "rules"),
    [
        ({"parent": "1158 powers", "asker": "roots"}, ["powers roots"]),
        ({"parent": "1158 powers", "asker": "classic"}, ["classic"]),
        ({"parent": "1158 powers", "own": "with roots"}, ["powers", "powers roots"]),
        ({"parent": "1158, my mum says powers"}, ["powers", "classic"]),
        ({"parent": "my mum says powers"}, ["powers", "classic"]),
        ({"parent": "1158", "own": "my mum says powers"}, ["classic", "powers"]),
        ({"parent": "with powers"}, ["powers"]),
        ({"games": (Puzzle(TICKET, 10, "powers"),), "rules": Rules.of("roots")}, ["powers"]),
        ({"games": (Puzzle(TICKET, 10, "powers"),), "rules": Rules.of("roots"), "asker": "10"}, ["powers"]),
        ({"games": (Puzzle(TICKET, 10, "powers"),), "rules": Rules.of("roots"), "asker": "15"}, ["roots"]),
    ],
)
def test_the_rules_are_those_of_whoever_set_the_puzzle(context, rules):
    assert [str(puzzle.rules) for puzzle in guesses("8+5+1+1", **context)] == rules


def test_a_ticket_is_never_the_number_that_working_starts_from():
    assert not any("1158" in candidate.text for candidate in candidates("start with 1158, then subtract 2"))


def test_a_clause_is_searched_once_however_many_targets_it_holds(monkeypatch):
    searched = []
    monkeypatch.setattr(mentions, "unread_words", lambda text: searched.append(text) or [])
    text = " ".join(f"make {target} or" for target in range(100, 180)) + ", then make 7"
    assert len(mentions.read_mentions(tokenise(text), text).targets) == 81
    assert len(searched) == 3  # Its two clauses, and the whole message.


def test_at_most_600_numbers_signs_and_nearby_words_are_read():
    assert len(tokenise("7 red red red red " * 120)) == 600
    with pytest.raises(TooMuch):
        tokenise("7 red red red red " * 120 + "red")
