"""An exact form gets the result of `solver.check`, however it reaches the bot."""

import asyncio
import os
import re
from dataclasses import replace
from random import Random

import pytest

import solver
from bot import routing
from bot.core.actions import ACTIONS
from bot.core.caller import Caller, Quote
from bot.core.commands import COMMANDS
from bot.core.games import channel_games
from bot.dispatch import respond
from bot.gateway import rendering
from bot.storage.receipts import Event
from bot.ui.messages import LANGUAGES, translate
from solver import Puzzle, Reason
from tests.bot.replies import spoilers
from tests.bot.table import open_round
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
        "slash": await mark(private, routing.for_options(check, options)),
    }
    for route, channel in ("form", channel_id), ("round", channel_id + 1):
        await app.db.matches.start(open_round(channel, 7, puzzle), Event(1, None, START))
        if route == "form":
            (live,) = (live for game in channel_games() for live in game.overheard(app, channel, None))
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
            if "countdown" in puzzle.rules and found["form"] == "🎯":  # A near miss scores in a round.
                found["form"] = found["round"] = "❌"
            if expected != "✅" and not found.get("round", True):  # Chat that is far from the hand is left alone.
                del found["round"]
            assert found == dict.fromkeys(found, expected), (answer, str(puzzle))


async def send(app, text, *, quote=None, channel_id=6, language="en"):
    caller = Caller(5, channel_id, 7, language, text, is_reply=bool(quote), quote=lambda: asyncio.sleep(0, quote))
    return await respond(app, caller, routing.for_message(app, caller, addressed=text[0] != "!"))


def as_quote(reply, language):
    ids = tuple(button.id for row in reply.rows for button in row.buttons)
    return Quote(1, rendering.render_text(reply.lines, language), ids)


def first_mark(reply):
    return rendering.render_text(reply.lines, "en")[0]


@pytest.mark.parametrize("seed", quick_then_slow(*range(6)))
async def test_a_reply_to_any_card_is_judged_against_its_puzzle(app, seed):
    random = Random(seed)
    for channel_id in range(100, 104):
        (puzzle, solution), language = draw_puzzle(random), random.choice(LANGUAGES)
        asked = [f"!{name} {puzzle}" for name in ("make", "steps", "hint", "count", "ways", "puzzle")]
        asked += [f"well, {puzzle}"] if len(puzzle.numbers) > 3 else []
        for message in [f"!check {solution} for {puzzle}", *asked]:
            card = await send(app, message, channel_id=channel_id, language=language)
            if first_mark(card) == "⚠":  # The command does not take this puzzle.
                continue
            for answer in answers(random, solution):
                expected = mark_of(solver.check(answer, puzzle.numbers, puzzle.target, rules=puzzle.rules))
                reply = await send(app, f"!check {answer}", quote=as_quote(card, language))
                assert first_mark(reply) == expected, (answer, message)


@pytest.mark.parametrize("seed", quick_then_slow(*range(6)))
async def test_each_solution_in_a_range_gets_a_tick_when_it_is_typed_back(app, seed):
    random, typed_back = Random(seed), 0
    for hand, rules in [((2, 0, 2, 7), "year"), *((random.choices(range(10), k=4), rule) for rule in RULES[seed::6])]:
        first, language = random.randint(-5, 80), random.choice(LANGUAGES)
        posed = f"{first}-{first + 19} with {' '.join(map(str, hand))} {rules}"
        listed, grid = [await send(app, f"!{name} {posed}", language=language) for name in ("make", "targets")]
        for line in spoilers(listed):
            shown = translate(line.hidden, language)
            for answer in shown, shown.partition("= ")[2]:
                slash = routing.for_options(COMMANDS["check"], {"answer": answer, "puzzle": posed})
                replies = [
                    await send(app, f"!check {answer}", quote=as_quote(card, language)) for card in (listed, grid)
                ]
                replies += [await send(app, f"!check {answer} for {posed}"), await respond(app, Caller(5, 6, 7), slash)]
                assert set(map(first_mark, replies)) == {"✅"}, (answer, posed)
                typed_back += 1
    assert typed_back > 10
