"""An exact form gets the result of `solver.check`, however it reaches the bot."""

import os
import re
from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random

import pytest

import solver
from bot import routing
from bot.core.actions import ACTIONS
from bot.core.caller import Caller
from bot.core.commands import COMMANDS
from bot.core.dispatch import respond
from bot.core.games import GAMES
from bot.gateway import rendering
from bot.storage.receipts import Event
from bot.storage.rounds import Round
from solver import Puzzle, Reason
from tests.bot.world import START
from tests.marks import quick_then_slow

RULES = ["", "", "in order", "joins", "powers", "roots", "factorials", "minus", "spare", "whole", "no +", "no /"]
RULES += ["decimals", "double factorials", "year"]
NUMBERS = [range(10), range(10), [0, 1, 1, 2], range(1, 14), [0, 2, 3, 10, 25, 100, 2027, 1234]]


def draw_puzzle(random):
    """A puzzle and its solution. The target is the value of some arithmetic on the hand, so that most can be made."""
    while True:
        size = random.randint(2, 6)
        rules = solver.Rules.of(" ".join(random.sample(RULES, 2)))
        if size == 6 and random.random() < 0.5:
            rules = solver.Rules.of(random.choice(["countdown", "hectoc"]))
        elif size > 4 and rules.has_limits:
            continue
        hand = random.choices(random.choice(NUMBERS), k=size)
        text = "".join(f"{random.choice('+-*')}{number}" for number in hand)[1:]
        target = random.choice([solver.read_answer(text).value, 10, 24, random.randint(-30, 30)])
        if abs(target) < 10**6 and (solution := solver.solve(hand, int(target), rules=rules)) and solution.operands:
            return Puzzle(hand, int(target), rules), solution


def answers(random, solution):
    """The solution, plain and pretty, then with an operator changed, a number changed and a number added."""
    plain = str(solution)
    yield from (plain, solver.pretty(solution))
    if signs := list(re.finditer(r"(?<=[0-9)!])[-+*/]", plain)):
        sign = random.choice(signs)
        yield plain[: sign.start()] + random.choice("+-*/".replace(sign[0], "")) + plain[sign.end() :]
    number = random.choice(list(re.finditer("[0-9]+", plain)))
    yield plain[: number.start()] + str(int(number[0]) + 1) + plain[number.end() :]
    yield f"{solver.pretty(solution)} − 1"


def mark_of(verdict):
    if verdict.reason in (Reason.UNREADABLE, Reason.NEEDS_RULE, Reason.UNDECIDED):
        return "⚠"
    return "✅" if verdict else "❌"


async def marks(app, channel_id, puzzle, answer):
    """The first character of the reply by each route. The round comes last, since a right answer ends it."""
    caller = Caller(5, channel_id, 7)
    private = replace(caller, can_reply_privately=True, text=answer)

    async def mark(caller, request):
        reply = await respond(app, caller, request) if request else None
        return rendering.render_text(reply.lines, "en")[0] if reply else ""

    typed = replace(caller, text=f"!check {answer} for {puzzle}")
    check = COMMANDS["check"]
    options = {"answer": answer, "puzzle": str(replace(puzzle, rules=solver.CLASSIC)), "rules": str(puzzle.rules)}
    found = {
        "typed": await mark(typed, routing.for_message(app, typed, addressed=False)),
        "slash": await mark(private, routing.for_command(check, partial(check.arguments.from_options, **options))),
    }
    for route, channel in ("form", channel_id), ("round", channel_id + 1):
        ends = START + timedelta(minutes=5)
        round_ = Round(channel, 7, puzzle.numbers, puzzle.target, 1, START, ends, "en", rules=str(puzzle.rules))
        await app.db.rounds.start(round_, Event(1, None, START))
        if route == "form":
            (live,) = (live for game in GAMES for live in game.overheard(app, channel, None))
            found[route] = await mark(private, routing.for_button(ACTIONS["type.send"].id(live.ref)))
        else:
            chat = replace(caller, channel_id=channel, text=answer)
            found[route] = await mark(chat, routing.for_message(app, chat, addressed=False))
    return found


@pytest.mark.parametrize("seed", quick_then_slow(*range(int(os.environ.get("SEEDS", 12)))))
async def test_every_route_agrees_with_the_solver(app, seed):
    random, channel_id = Random(seed), 100
    for _ in range(10):
        puzzle, solution = draw_puzzle(random)
        for answer in answers(random, solution):
            channel_id += 2
            expected = mark_of(solver.check(answer, puzzle.numbers, puzzle.target, rules=puzzle.rules))
            found = await marks(app, channel_id, puzzle, answer)
            assert found == dict.fromkeys(found, expected), (answer, str(puzzle))
