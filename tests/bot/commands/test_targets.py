"""`targets`, and the Year Game's rules in the bot."""

import io

import pytest
from PIL import Image

from bot.games.keypad.board import Refused, replay_tape
from bot.ui import pictures
from solver import Puzzle
from tests.bot.world import puzzle_in, text_of


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("!targets 1234", "It cannot make **29, 31, 33"),
        ("!targets 25 50 75 100 3 6 countdown", "**831** of those 899."),
        ("!targets 1-10 with 1234", "**10** of those 10.\n-#"),
        ("!targets 0-100 with 4444 anything decimals", "I found no way to make **73, 77, 87**."),
        ("!targets 7 with 1234", "Make **1 to 7**"),
        ("!targets 0-10000 with 1234", "up to 10,000 targets"),
        ("！作れる数 1234で1〜30", "作れない数：**29**"),
        ("!check 4/.4+4-4 for 4444 decimals", "✅"),
        ("!check 4/.4+4-4 for 4444", "`decimals`"),
        ("!check got it, 2027 year: 7!!+2*0-2 for 103", "✅"),
        ("!check 7!!-5 for 100 with 7 5 factorials", "`double factorials`"),
        ("!make 10 with 2027 year", "||2 × (0 − 2 + 7) = 10||"),
        ("!hint 10 with 1 1 decimals", "It can be done"),
    ],
)
async def test_replies(world, typed, said):
    assert said in text_of(await world.say(typed))


async def test_the_solutions_button_passes_the_guard(world):
    solutions = text_of(await world.press(await world.say("!targets 6294"), "Solutions"))
    assert "**11** =" in solutions and "**10** =" not in solutions


async def test_it_does_not_say_whether_an_open_round_can_be_solved(world):
    tiles, _ = puzzle_in(await world.say("!puzzle countdown"))
    assert not (await world.say(f"!targets {' '.join(map(str, tiles))} countdown")).attachments


def test_the_grid_colours_only_what_is_made():
    def green(targets, made):
        colours = Image.open(io.BytesIO(pictures.draw_grid(targets, made))).getcolors(10**6)
        return sum(count for count, colour in colours if colour == (0x4F, 0x9D, 0x55))

    for targets in range(101, 1_000), range(-5_000, 5_000):
        assert (green(targets, ()), green(targets, targets)) == (0, len(targets) * green(targets, {500}))


@pytest.mark.parametrize(
    ("tape", "written"),
    [("3p", ".7"), ("3p0j3", "2.7"), ("1pj2", ".02"), ("2p1j2", "0.2"), ("3d", "7!!"), ("0-2^1", "(2-2)^0")],
)
def test_the_keypad_has_the_new_keys(tape, written):
    assert str(replay_tape(Puzzle((2, 0, 2, 7), 10, "year"), tape).held.expression) == written


@pytest.mark.parametrize(("tape", "key"), [("3p", "p"), ("3d", "p"), ("1j", "2"), ("0p3pj", "0")])
def test_the_keypad_refuses_what_is_not_a_number(tape, key):
    assert replay_tape(Puzzle((2, 0, 2, 7), 10, "year"), tape).apply_tap(key) is Refused.NOT_DIGITS


@pytest.mark.parametrize(
    ("typed", "mark"),
    [
        ("for 20 with 1155 with double factorials I got 1*1*5+5!!!", "✅"),
        ("for 1155 with double factorials I got 1*1*5+5!!!", "A"),
        ("is point 5*2*1*1 right for 1125?", "A"),
        ("1125で点5×2×1×1は合ってる？", "読"),
        ("4444 decimals, got 4-4+4/.4\u0307 nice", "A"),
        ("1134 factorials. is 3!+4*1*1 right", "✅"),
    ],
)
async def test_marks_that_change_an_answer_are_not_dropped(world, typed, mark):
    assert text_of(await world.say(f"!check {typed}"))[0] == mark
