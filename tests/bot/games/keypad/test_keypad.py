import re
from random import Random

import pytest

import solver
from bot.core.cooldown import Cooldown
from bot.games.keypad.board import Refused, replay_tape
from solver import Puzzle
from tests.bot.games.matches.test_matches import begin
from tests.bot.world import HAND, TODAY, answer_of, buttons, keys_for, keys_of, puzzle_in, text_of, ways


def tapped(puzzle, keys):
    board = replay_tape(puzzle)
    for key in keys:
        if not isinstance(after := board.apply_tap(key), Refused):
            board = after
    return board


async def test_a_newcomer_gets_from_the_post_to_sharing_with_no_typing(world):
    world.app.cooldown = Cooldown()
    keypad = await world.press(await world.post(), "Play")
    assert keypad.ephemeral
    for label in ["6", "+", "2", "Clear"] * 6 + ["9", "−", "6", "×"]:
        keypad = await world.press(keypad, label)
    assert "9 − 6 = 3\n3 ×" in text_of(keypad)
    await world.restart()
    for label in "2", "+", "4":
        keypad = await world.press(keypad, label)
    assert "🔥1" in text_of(keypad)
    assert list(buttons(keypad))[:4] == ["6", "2", "9", "4"]
    assert "🟩" in text_of(await world.press(keypad, "Share"))


async def test_a_fraction_hand(world):
    keypad = await world.tap(await world.press(await world.say("!puzzle 1158", world.bob), "Play"), "1/2")
    assert "1/5" in buttons(keypad)
    assert "You won" in text_of(await world.tap(keypad, "0-23/2"))


async def test_a_miss_can_be_undone_and_a_retry_keeps_what_was_typed(world):
    post = await world.post()
    keypad = await world.tap(await world.press(post, "Play"), "2-0*1*3")
    assert "That makes 24, not 10" in text_of(keypad)
    assert "🔥1" in text_of(await world.tap(keypad, "u+3"))
    form = await world.bob.click(await world.submit(post, "(9-6)*2 + (4", world.bob), label="Try again")
    assert form.modal["components"][0]["component"]["value"] == "(9-6)*2 + (4"


@pytest.mark.parametrize(
    "rules", ["classic", "in order", "joins", "anything", "countdown", "hectoc", "whole no +", "spare in order joins"]
)
@pytest.mark.slow
def test_every_solution_can_be_tapped_in(rules):
    for seed in range(25):
        puzzle = solver.deal(Random(seed).choice([None, 24, 87]), rules=rules, seed=seed)
        arguments = puzzle.numbers, puzzle.target
        for solution in (
            solver.ways(*arguments, rules=rules) if puzzle.rules.countable else [solver.solve(*arguments, rules=rules)]
        ):
            # Where numbers may be skipped, which of two equal ones is meant matters.
            if "spare" not in puzzle.rules or not puzzle.ordered or len(set(puzzle.numbers)) == 4:
                board = tapped(puzzle, keys_for(puzzle.numbers, solution))
                assert (board.held.expression, board.is_complete or "spare" in puzzle.rules) == (solution, True)


@pytest.mark.parametrize("rules", ["classic", "anything", "hectoc", "countdown", "spare in order joins no /", "year"])
def test_no_run_of_taps_breaks_a_rule_and_the_tape_restores_the_board(rules):
    rng = Random(rules)
    for _ in range(150):
        puzzle = Puzzle(rng.choices([0, 1, 2, 3, 4, 9, 12], k=rng.randint(2, 6)), 10, rules)
        board = tapped(puzzle, rng.choices("012345012345012345+-*/^r!njudp", k=60))
        assert replay_tape(puzzle, board.tape) == board
        if board.held and (value := board.held.expression.value).denominator == 1 and abs(value) < 10**9:
            allowed = puzzle.rules | ("classic" if board.is_complete else "spare")
            assert solver.check(str(board.held.expression), puzzle.numbers, int(value), rules=allowed)


class Finger:
    """Taps the keys of the card that it saw first, however that card has changed since."""

    def __init__(self, player, keypad):
        self.player, self.keypad = player, keypad
        self.ids = {key.custom_id[-1]: key.custom_id for key in keys_of(keypad)}

    async def tap(self, keys):
        for key in keys:
            card = answer_of(await self.player.click(self.keypad, custom_id=self.ids[key]))
        return card


@pytest.mark.parametrize("keys", ["2-0*1+3", "22--00**11++33", "0+1c0u2-0*3u*1+3"])
async def test_fast_and_double_taps_all_come_from_the_first_card(world, keys):
    finger = Finger(world.alice, await world.press(await world.post(), "Play"))
    assert "1 of 9 ways" in text_of(await finger.tap(keys))


async def test_fast_taps_go_on_after_a_restart(world):
    finger = Finger(world.alice, await world.press(await world.post(), "Play"))
    await finger.tap("2-0*")
    await world.restart()
    assert "First in the server" in text_of(await finger.tap("1+3"))


async def test_send_can_be_tapped_straight_after_the_step_that_makes_it_score(world):
    card = await begin(world, "!match countdown easy")
    numbers, target = puzzle_in(card)
    near = next(filter(None, (solver.solve(numbers, target + miss, rules="countdown") for miss in (1, -1, 2, -2))))
    finger = Finger(world.alice, await world.press(card, "Play"))
    assert "points" not in text_of(await finger.tap("="))
    assert "for **7** points" in text_of(await finger.tap(keys_for(numbers, near) + "="))


async def test_no_run_of_lost_or_doubled_taps_gives_a_false_verdict_or_scores_twice(world, monkeypatch):
    rng, sent, read = Random(3), [], solver.read_answer
    monkeypatch.setattr("bot.games.keypad.taps.read_answer", lambda text, rules: sent.append(text) or read(text))
    finger, said = Finger(world.alice, await world.press(await world.post(), "Play")), []
    for _ in range(15):
        answer = rng.choice([*solver.ways(HAND), solver.solve(HAND, 7), solver.solve(HAND, 21)])
        for key in "c" + keys_for(HAND, answer):
            for _ in range(rng.choices([0, 1, 2], [1, 20, 6])[0]):
                if rng.random() < 0.05:
                    world.app.memory.clear()  # As in a restart.
                said.append(text_of(await finger.tap(key)))
    values = [read(text).value for text in sent]
    assert {7, 10} <= set(values)
    assert all(
        1 <= value <= 10 and solver.check(text, HAND, int(value)) for text, value in zip(sent, values, strict=True)
    )
    assert {int(n) for text in said for n in re.findall(r"✅ Correct! That makes (\d+)", text)} <= set(values)
    player = await world.db.players.get(world.alice.id)
    found = {solver.way_id(read(text).expression) for text in sent if read(text).value == 10}
    assert (player.days, player.ways, player.targets) == (1, len(found), len(set(values) - {10}))


async def test_every_form_has_an_id_of_its_own_and_outlives_a_restart(world):
    post = await world.post()
    forms = [await world.alice.click(post, label="Type")]
    for wrong in "6+2+9+4", "6*2*9*4":
        verdict = answer_of(await world.alice.submit_modal(forms[-1], {"answer": wrong}))
        forms.append(await world.alice.click(verdict, label="Try again"))
    assert len({form.modal["custom_id"] for form in forms}) == 3
    await world.restart()
    assert "🔥1" in text_of(answer_of(await world.alice.submit_modal(forms[-1], {"answer": ways()[0]})))


@pytest.mark.parametrize("ending", ["", " "])
async def test_a_type_button_from_release_0_2_works_whether_or_not_its_id_was_trimmed(world, ending):
    button = {"type": 2, "style": 2, "label": "Type", "custom_id": f"m10:type.open:daily.{TODAY}{ending}"}
    row = {"type": 1, "components": [button]}
    world.env.backend.create_message(world.channel.id, world.env.bot.user.id, "Card", components=[row])
    assert "🔥1" in text_of(await world.submit(world.channel.last_message, ways()[0]))


@pytest.mark.parametrize(
    ("puzzle", "keys", "said"),
    [
        ("123456 hectoc", "0+2", "keep their order"),
        ("1055", "0/1", "divides by zero"),
        ("1234 whole", "0-1", "whole number above 0"),
        ("1255 roots", "2r", "can be typed"),
        ("1255 roots", "0-1r", "has no value"),
    ],
)
async def test_a_step_that_cannot_be_made_says_why(world, puzzle, keys, said):
    assert said in text_of(await world.tap(await world.press(await world.say(f"!train {puzzle}"), "Train"), keys))


async def test_a_keypad_shows_progress_that_was_made_in_any_other_way(world):
    keypad = await world.tap(await world.press(await world.post(), "Play"), "0")
    await world.submit(keypad, ways()[0])
    assert "1 of 9 ways" in text_of(await world.tap(keypad, "1"))
    await world.db.players.erase(world.alice.id)
    assert "Make 10 to solve the day" in text_of(await world.tap(keypad, "2"))


async def test_the_year_games_keys_are_explained(world):
    keypad = await world.slash("train", numbers="2027", rules="year", target="9")
    assert "For 2.7, tap 7, Point" in text_of(keypad)
    assert "Tap a number first" in text_of(await world.tap(keypad, "p"))
    assert ".2 + 7 = 7.2" in text_of(await world.tap(keypad, "0p+3"))


@pytest.mark.parametrize(
    ("puzzle", "keys", "outcome"),
    [
        ("1233 no brackets", "0+12+3-1", "3+3-1-2"),
        ("1233 left to right", "0+12*1+3", "(1+2)*3+3"),
        ("1233 no brackets", "0+1*2+3", Refused.NOT_A_LINE),
        ("1233 no fractions", "0/1", Refused.NOT_INTEGER),
    ],
)
def test_taps_count_if_they_can_be_written_as_a_line(puzzle, keys, outcome):
    after = tapped(solver.read_puzzle(puzzle), keys[:-1]).apply_tap(keys[-1])
    assert (after if isinstance(after, Refused) else str(after.held.expression)) == outcome


@pytest.mark.parametrize(
    ("puzzle", "keys"), [("4444 whole decimals", "0p"), ("4444 no fractions decimals", "0p"), ("0044 whole", "0+2")]
)
def test_a_number_as_written_is_no_step(puzzle, keys):
    assert not isinstance(tapped(solver.read_puzzle(puzzle), keys[:-1]).apply_tap(keys[-1]), Refused)
