import asyncio
import re
from random import Random

import pytest

import solver
from bot.core import routing
from bot.core.caller import Caller
from bot.core.cooldown import Cooldown
from bot.core.dispatch import respond
from bot.games.daily import buttons as daily_buttons
from bot.games.keypad.board import board_of
from bot.gateway import rendering
from solver import Puzzle
from tests.bot.world import HAND, TODAY, buttons, keys_for, text_of


def tapped(puzzle, keys):
    board = board_of(puzzle)
    for key in keys:
        board = board.tapped(key) or board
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


@pytest.mark.parametrize("rules", ["classic", "anything", "hectoc", "countdown", "spare in order joins no /"])
def test_no_run_of_taps_breaks_a_rule_and_the_tape_restores_the_board(rules):
    rng = Random(rules)
    for _ in range(150):
        puzzle = Puzzle(rng.choices([0, 1, 2, 3, 4, 9, 12], k=rng.randint(2, 6)), 10, rules)
        board = tapped(puzzle, rng.choices("012345012345012345+-*/^r!nju", k=60))
        assert board_of(puzzle, board.tape) == board
        if board.held and (value := board.held.expression.value).denominator == 1 and abs(value) < 10**9:
            allowed = puzzle.rules | ("classic" if board.is_complete else "spare")
            assert solver.check(str(board.held.expression), puzzle.numbers, int(value), rules=allowed)


class Finger:
    def __init__(self, app, user_id):
        self.app, self.caller = app, Caller(user_id, 6, 7, can_whisper=True, message_id=user_id)

    async def press(self, button_id):
        return await respond(self.app, self.caller, routing.for_button(self.app, button_id))

    @staticmethod
    def keys(card):
        return {button.id[-1]: button.id for row in card.rows for button in row.buttons if ":key:" in button.id}


async def test_taps_that_all_come_from_the_first_card_or_come_twice_count_once(app):
    finger = Finger(app, 5)
    keys = finger.keys(await finger.press(daily_buttons.play(TODAY).id))
    replies = await asyncio.gather(*(finger.press(keys[key]) for key in "22--00**11++33"))
    assert rendering.text(replies[-1].lines, "en") == rendering.text(replies[-2].lines, "en")
    assert "First in the server" in rendering.text(replies[-1].lines, "en")


async def test_no_run_of_stale_or_doubled_taps_gives_a_false_verdict_or_scores_twice(app, monkeypatch):
    rng, sent, read = Random(3), [], solver.read_answer
    monkeypatch.setattr("bot.games.keypad.taps.read_answer", lambda text, rules: sent.append(text) or read(text))
    for user_id in range(1, 9):
        finger = Finger(app, user_id)
        cards, sent[:] = [await finger.press(daily_buttons.play(TODAY).id)], []
        for _ in range(8):
            answer = rng.choice([*solver.ways(HAND), solver.solve(HAND, 7), solver.solve(HAND, 21)])
            for key in "c" + keys_for(HAND, answer):
                for _ in range(rng.choice([1, 1, 1, 2])):
                    if rng.random() < 0.03:
                        app.memory.clear()  # As in a restart.
                    cards.append(await finger.press(finger.keys(rng.choice(cards[-3:]))[key]))
        values = [read(text).value for text in sent]
        assert all(
            1 <= value <= 10 and solver.check(text, HAND, int(value)) for text, value in zip(sent, values, strict=True)
        )
        shown = {
            int(n)
            for card in cards
            for n in re.findall(r"✅ Correct! That makes (\d+)", rendering.text(card.lines, "en"))
        }
        assert shown <= set(values)
        player = await app.db.players.get(user_id)
        found = {solver.way_id(read(text).expression) for text in sent if read(text).value == 10}
        assert (player.days, player.ways, player.targets) == (1, len(found), len(set(values) - {10}))
