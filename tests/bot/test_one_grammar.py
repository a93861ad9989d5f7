"""One text gives one puzzle, through every interface."""

import json
from random import Random

import pytest

import solver
from bot import routing
from bot.cli.batch import commands, puzzles
from bot.core.actions import ACTIONS
from bot.core.caller import Caller
from bot.core.commands import COMMANDS
from bot.dispatch import respond
from bot.ui import wording
from solver import Puzzle
from tests.bot.replies import messages
from tests.marks import quick_then_slow

FRAMES = "{t} with {h}|make {t} from {h}|{h} for {t}|{h}で{t}|{h}で{t}を作る|{h} = {t}|target {t}, numbers {h}|{h}"
RULES = "|||in order|順番どおり|no division|割り算なし|with powers|累乗あり|only + and -|joins allowed|spare|whole"
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(33, 127)}


def draw_text(random):
    """A puzzle as someone might write it, and the puzzle that it means."""
    hand, target = random.choices(range(10), k=4), random.choice([7, 10, 24, 100, -3])
    frame, rules = random.choice(FRAMES.split("|")), random.choice(RULES.split("|"))
    spellings = [separator.join(map(str, hand)) for separator in ("", " ", ", ", "、")]
    spellings += [" ".join(WORDS[number] for number in hand), "{}{}-{}{}".format(*hand)]
    text = frame.format(t=target, h=random.choice(spellings))
    text = random.choice([f"{text} {rules}", f"{text} ({rules})", f"{rules}: {text}"]) if rules else text
    puzzle = Puzzle(hand, target if "{t}" in frame else 10, rules)
    return random.choice([text, text.upper(), text.translate(FULL_WIDTH)]), puzzle


async def replies_to(app, text):
    def typed(message, *, addressed=False):
        caller = Caller(5, 6, 7, text=message)
        return caller, routing.for_message(app, caller, addressed=addressed)

    form = Caller(5, 6, 7, text=text, fields={"command": "steps", "words": text, "answer": "1+1", "puzzle": text})
    routes = {
        "prefix": typed(f"!make {text}"),
        "sentence": typed(text, addressed=True),
        "sentence with more": typed(f"hello there. {text}. thanks", addressed=True),
        "check": typed(f"!check 1+1 for {text}"),
        "slash": (form, routing.for_options(COMMANDS["steps"], {"puzzle": text})),
        "slash check": (form, routing.for_options(COMMANDS["check"], {"answer": "1+1", "puzzle": text})),
        "form": (form, routing.for_button(ACTIONS["ask.send"].id())),
        "check form": (form, routing.for_button(ACTIONS["check.again"].id(5))),
    }
    return {route: await respond(app, caller, request) for route, (caller, request) in routes.items()}


@pytest.mark.parametrize("seed", quick_then_slow(*range(8)))
async def test_one_text_gives_one_puzzle(app, seed, capsys):
    random = Random(seed)
    for _ in range(25):
        text, puzzle = draw_text(random)
        assert solver.read_puzzle(text) == puzzle, text
        if set(puzzle.numbers) | {0, 1} == {0, 1, 2, 4, 6, 9}:  # The guard hides the daily.
            continue
        for route, reply in (await replies_to(app, text)).items():
            assert wording.task(puzzle) in messages(reply), (route, text)
        commands.run(commands.SOLVE, [text], puzzles.Defaults(), as_json=True)
        record = json.loads(capsys.readouterr().out)
        assert Puzzle(record["numbers"], record["target"], record["rules"]) == puzzle, text
