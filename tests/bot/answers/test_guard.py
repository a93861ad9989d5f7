"""No command or button gives a guarded hand away. New ones are covered as soon as they are routed."""

import asyncio
import csv
import io
import re
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

import solver
from bot import routing
from bot.core.actions import ACTIONS
from bot.core.caller import Caller, Channel, Quote
from bot.core.commands import COMMANDS as REGISTERED
from bot.dispatch import respond
from bot.games.daily import buttons as daily_buttons
from bot.games.daily import reminding
from bot.games.matches import buttons as round_buttons
from bot.games.matches import cards, lobby
from bot.games.matches.command import open_list_form
from bot.gateway import rendering
from bot.storage.receipts import Event
from bot.ui import wording
from bot.ui.messages import translate
from bot.ui.reply import Button, Field, Menu, Reply, row
from tests.bot.table import open_round
from tests.bot.world import HAND, OTHER_HANDS, START, TODAY, answer_of, buttons, puzzle_in, text_of, ways
from tests.marks import quick_then_slow

ADMIN = {"manages_server": True, "find_channel": lambda named: Channel(6, ())}
IN_A_CHANNEL = Caller(5, 6, 7, **ADMIN)
PRESSING = Caller(5, 6, 7, can_reply_privately=True, **ADMIN)
IN_A_DM = Caller(5, 8, in_dm=True, can_reply_privately=True)
FIELDS = {"answer": "6+2+9+4", "puzzle": "6294", "command": "steps", "words": "6294"}
COMMANDS = REGISTERED.keys() - {"make10"}
# These put the hint or the giving up on the player's record, so someone else presses them.
ON_THE_RECORD = {"daily-hint", "daily.give-up"}
CHOICES = {"top.": "all", "zone": "UTC", "hour": "09:00", "language": "en", "channel": "6"}
ENDLESS = "daily-earlier", "round.again", "train.", "tap"
# What draws out the buttons that no puzzle does.
OTHER_MESSAGES = [
    "!daily yesterday",
    "!setup IST",
    "!top",
    "!train",
    "!train 24",
    "!check six plus two plus nine plus four",
    "!survey",
    "!survey -10 with 2-9",
    "!make10 1111",
    "!privacy",
    "!daily 6+2+9+4",
    "!ways 62941",
    "!equivalent 1+2+3+4+5",
    "!check 1158 or 1234? 1+2+3+4 or 1+1+5+8",
    *["!check", "!help", "so what about 6294", "!make10 6294 please", "!puzzle 1158 please", "!setup ja please"],
]
# These get readings, whose buttons and forms hold a solution.
READINGS = [ways()[0].replace("+", " plus "), f"6+2+9+4 or {ways()[0]}", f"twice {ways()[1]} for 11"]


def arguments(order):
    digits = "".join(map(str, order))
    targets = [f"{target} with {digits}" for target in ("10", "-10", "9", "11", "5-15", "-20-30")]
    return [
        digits,
        f"{digits} in order",
        f"{digits}で10",
        f"{digits}0",
        f"1{digits}",
        f"{digits} anything",
        f"{digits} year",
        f"{digits}7 spare",
        *targets,
        *(f"{t} in order" for t in targets),
    ]


def leaks(text, hand=HAND):
    """What a text gives away, judged by reading it and not by what the bot says of it."""
    pieces = [one for one in re.findall(r"[\d(][\d ()+−×÷]+", text) if all(str(number) in one for number in hand)]
    hands = [(*hand, *padding) for padding in ((), (0,), (1,))]
    found = [piece for piece in pieces for one in hands for sign in (1, -1) if solver.check(piece, one, 10 * sign)]
    if re.match(r"Make \*\*−?10\*\* with \*\*[2469 ]+\*", text):
        steps = [solver.pretty_step(step) for way in solver.ways(hand) for step in way.steps()]
        hints = [translate(line.hidden, "en") for line in wording.hint_lines(solver.Puzzle(hand), solver.hints(hand))]
        found += [secret for secret in steps + hints if secret in text]
    return found


def text(reply):
    """All that a reader can get from a reply: its lines, its form and its attached files."""
    fields = [field for field in reply.form.fields if isinstance(field, Field)] if reply.form else []
    filled = "\n".join(translate(field.filled, "en") for field in fields).translate(str.maketrans("-*/", "−×÷"))
    attached = (file.content.decode() for file in reply.files if not file.name.endswith(".png"))
    return "\n".join([rendering.render_text(reply.lines, "en"), filled, *attached])


async def ask_everything(app, caller, orders):
    asked = [f"!{name} {argument}" for name in COMMANDS for order in orders for argument in arguments(order)]
    # The answers are someone else's, so that the caller has earned nothing.
    answers = [f"!{name} {way}" for name in COMMANDS for way in ways()] if not caller.in_dm else []
    answers += [f"!check {unsure}" for unsure in READINGS if not caller.in_dm]
    replies = []
    for message in ["!match" if caller.in_dm else "!puzzle", *asked, *answers, *OTHER_MESSAGES]:
        typing = replace(caller, text=message, user_id=9 if message in answers else caller.user_id)
        replies.append(await respond(app, typing, routing.for_message(app, typing, addressed=True)))
    for said in [f"||{ways()[0]}||", ways()[0], *READINGS] if not caller.in_dm else []:
        friend = replace(caller, user_id=9, text="!check", quote=partial(asyncio.sleep, 0, Quote(1, said)))
        replies.append(await respond(app, friend, routing.for_message(app, friend, addressed=True)))
    return replies + [reply.if_not_deleted for reply in replies if reply.if_not_deleted]


async def press_everything(app, caller, replies):
    """Every reply that those replies lead to, and the names of the actions that gave them."""

    def ids(reply):
        shown = {button.id for row in reply.rows for button in row.buttons if button.enabled}
        shown |= {menu.id for menu in reply.controls if isinstance(menu, Menu)}
        return shown | ({reply.form.id} if reply.form else set())

    waiting, pressed, results, names = set().union(*map(ids, replies)), set(), [], set()
    while waiting := waiting - pressed:
        pressed.add(button := min(waiting))
        request = routing.for_button(button)
        names.add(request.name)
        if request.name.startswith(ENDLESS) and sum(f":{request.name}:" in one for one in pressed) > 6:
            continue
        choice = next((value for menu, value in CHOICES.items() if menu in button), "")
        user_id = 10 if request.name in ON_THE_RECORD else caller.user_id
        reply = await respond(
            app, replace(caller, user_id=user_id, text="6+2+9+4", fields=FIELDS, choice=choice), request
        )
        if request.name in ON_THE_RECORD:
            assert reply.private
        else:
            results.append(reply)
        waiting |= ids(reply)
    return results, names


@pytest.mark.slow
async def test_no_command_or_button_leaks_the_live_hand(app):
    callers = [(IN_A_CHANNEL, PRESSING), (IN_A_DM, IN_A_DM)]
    app.now.now = START - timedelta(days=30)
    earlier = await ask_everything(app, IN_A_CHANNEL, [HAND])
    earlier += (await press_everything(app, PRESSING, earlier))[0]
    assert sum(bool(leaks(text(reply))) for reply in earlier) > 20

    app.now.now, pressed = START, set()
    for asking, pressing in callers:
        replies = await ask_everything(app, asking, [HAND, HAND[::-1], tuple(sorted(HAND))])
        results, names = await press_everything(app, pressing, earlier + replies)
        pressed |= names
        match = app.db.matches.known[asking.channel_id]
        onward = Reply([row(round_buttons.play_on(match.round)), *round_buttons.controls(replace(match, round=None))])
        # No reply above leads to these, since they need a lobby, a list or a reminder.
        others = [
            round_buttons.leave().id,
            reminding.turn_off.id(),
            open_list_form.id(""),
            daily_buttons.remind().id,
        ]
        others += [lobby.choose.id("0-0", "game"), lobby.open_list_form.id("0-0"), lobby.send_list.id("0-0")]
        unreached = Reply([row(*(Button("", one) for one in others))])
        ended = await press_everything(app, pressing, [cards.result_card(match), onward, unreached])
        results, pressed = results + ended[0], pressed | ended[1]
        assert [said for said in set(map(text, replies + results)) if leaks(said)] == []
        await app.db.servers.forget(7)  # Some of those buttons changed its calendar.
    assert pressed == ACTIONS.keys()


@pytest.mark.parametrize("spellings", quick_then_slow(2, 8))
async def test_nothing_leaks_through_discord(world, spellings):
    texts = []
    for name in COMMANDS:
        for argument in [*arguments(HAND[::-1])[:spellings], ways()[0]]:
            texts.append(getattr(await world.say(f"!{name} {argument}"), "content", ""))
    for command in world.env.bot.tree.get_commands():
        for option in getattr(command, "parameters", ()):
            if option.required:
                for typed in "9462", ways()[0]:
                    required = {p.name: "10" for p in command.parameters if p.required} | {option.name: typed}
                    reply = await world.slash(command.name, **required)
                    texts += [text_of(reply)] * (typed == "9462" or not reply.ephemeral)
    assert sum("is the daily" in text for text in texts) > 10
    assert [text for text in texts if leaks(text)] == []


async def test_an_answer_typed_into_a_slash_command_is_never_on_a_public_reply(world):
    for name, option in ("equivalent", "expression"), ("check", "answer"), ("daily", "answer"):
        assert (await world.slash(name, **{option: ways()[0]})).ephemeral


@pytest.mark.parametrize(
    "typed",
    ["!check ({}", "!check {}=11", "!daily {}+", "!equivalent {}", "!check ({})*1", "!daily {}+0", "!make10 1*({})"],
)
async def test_a_typed_answer_is_removed_whatever_becomes_of_it(world, typed):
    await world.say(typed.format(ways()[0]))
    assert world.channel.history() == world.from_bot()


@pytest.mark.parametrize("typed", ["!equivalent 2+4+6+9", "!make10 6-2-9-4", "!check 1+2+3+4"])
async def test_what_does_not_try_the_daily_is_left_alone(world, typed):
    await world.say(typed)
    assert len(world.channel.history()) == 2


async def test_the_nearest_number_is_left_out_where_it_is_the_daily(world):
    await world.db.deals.add(TODAY + timedelta(days=20), (1, 1, 1, 4))
    world.clock.now += timedelta(days=20)
    assert text_of(await world.say("!make 11 with 1114")) == "Make **11** with **1 1 1 4**\n🚫 Impossible."


async def test_a_range_keeps_its_other_targets(world):
    reply = await world.say("!make 9-12 with 2469")
    assert re.findall(r"\*\*(\d+)\*\* =", text_of(reply)) == ["11", "12"]
    assert list(buttons(reply))[-3:] == ["Play", "Hint", "Give up"]


async def test_after_giving_up_it_is_shown_only_privately(world):
    notice = await world.say("!make10 2469")
    await world.press(await world.press(notice, "Give up"), "Show the answers")
    assert not leaks(text_of(await world.say("!make10 2469")))
    shown = await world.slash("make10", numbers="2469")
    assert shown.ephemeral
    assert leaks(text_of(shown))

    deferred = await world.alice.slash(world.channel, "make", target="9-11", numbers="2469")
    assert answer_of(deferred).ephemeral


@pytest.mark.parametrize("offset", [-1, 1])
async def test_another_dates_hand_is_answered_like_any_other(world, offset):
    command = f"!make10 {''.join(map(str, OTHER_HANDS[offset]))}"
    await world.alice.send_dm(command)
    for reply in await world.say(command), world.alice.user.dm_channel.last_message:
        assert leaks(text_of(reply), OTHER_HANDS[offset])
        assert "daily" not in text_of(reply)


async def test_an_open_round_is_guarded_in_its_own_channel(world):
    numbers, _ = puzzle_in(await world.say("!puzzle 24"))
    command = f"!ways 24 with {wording.hand(numbers[::-1])}"
    assert "open round" in text_of(await world.say(command))
    assert "||" in text_of(await world.say(command, channel=world.guild.create_text_channel("other")))


async def test_what_the_bot_says_unasked_passes_the_guard(world):
    match = open_round(world.channel.id, world.guild.id, solver.Puzzle(HAND), seconds=0)
    await world.db.matches.start(match, Event(1, None, START))
    await world.wait(minutes=1)
    assert "Time's up" in text_of(world.channel.last_message)
    assert not leaks(text_of(world.channel.last_message))


async def test_the_daily_is_guarded_for_every_target_that_scores_and_cannot_be_a_challenge(world):
    for command in "!make 7 with 2469", "!steps -3 with 24690", "!puzzle 2469", "!puzzle 5 with 1 2 4 6 9 powers":
        assert "is the daily" in text_of(await world.say(command)), command


async def test_a_surveys_file_leaves_out_only_the_solutions_that_are_in_play(world):
    async def blank_rows(command):
        _, table = (await world.say(command)).attachments
        rows = csv.DictReader(io.StringIO((await table.read()).decode("utf-8-sig")))
        return [row["hand"] for row in rows if row["ways"] != "0" and not row["solution"]]

    assert await blank_rows("!survey") == await blank_rows("!survey 7") == ["2 4 6 9"]
    assert await blank_rows("!survey 24") == []
    await world.say("!puzzle 24 with 8383")
    assert await blank_rows("!survey 24") == ["3 3 8 8"]
