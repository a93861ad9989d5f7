"""A command or button that only reads changes nothing about its reader. A new one is tried as soon as it is routed."""

import asyncio
import re
import sqlite3
from collections import Counter, deque
from contextlib import closing
from dataclasses import replace

import pytest

from bot import routing
from bot.core.actions import ACTIONS
from bot.core.caller import Caller, Channel, Quote
from bot.core.commands import COMMANDS
from bot.dispatch import respond
from bot.games.daily import reminding
from bot.games.matches import buttons as round_buttons
from bot.games.matches import cards, command, lobby
from bot.storage.backend.address import parse_url
from bot.ui.examples import examples
from bot.ui.messages import LANGUAGES, say, translate
from bot.ui.reply import Menu
from tests.bot.world import TODAY, ways

READER = Caller(
    918273645,
    6,
    7,
    name="a-reader",
    manages_server=True,
    find_channel=lambda named: Channel(6, ()),
    can_reply_privately=True,
)
PLAYER = replace(READER, user_id=546372819, name="a-player")
# The messages and button ids that play, post or choose, and so may store someone. Everything else must only read.
STORES = re.compile(
    r"[!！](puzzle|match|train|早解き|試合|特訓|privacy (hide|show))"
    r"|m10:(daily-hint|daily-remind|daily\.(give-up|share)|round\.|train\.|\S*round\.|privacy\.choose:(hide|show)|privacy\.decide)"
)
# Every command is tried with these, and with its own examples.
ARGUMENTS = ["", "1111", "6294", "62941", "yesterday", "1+2+3+4+5", "6+2+9+4", "IST", f"<@{PLAYER.user_id}>"]
# These show buttons that nothing above does.
OTHER_MESSAGES = ["!check 1158 or 1234? 1+2+3+4 or 1+1+5+8", "!check six plus two plus nine plus four"]
OTHER_MESSAGES += ["!check", "so what about 1158", "!puzzle 1158 please", "!setup ja please"]
FIELDS = {"answer": "6+2+9+4", "puzzle": "6294", "command": "steps", "words": "1158"}
CHOICES = {"top.": "all", "zone": "UTC", "hour": "09:00", "language": "en", "channel": "6"}
PRESSES_PER_ACTION = 12  # The keypad and the archive lead on for ever.


def rows_about(caller, url):
    """From a dump of the whole database, so that a new table is searched too."""
    with closing(sqlite3.connect(parse_url(url))) as connection:
        return [row for row in connection.iterdump() if str(caller.user_id) in row or caller.name in row]


def messages_for(commands):
    messages = []
    for name in commands:
        word = translate(say(f"command-{name}.words"), "en").split()[0]
        messages += [f"!{word} {argument}".strip() for argument in ARGUMENTS]
        for language in LANGUAGES:
            messages += re.findall(r"`([!！][^`]+)`", translate(examples(name, "!"), language))
    return messages + OTHER_MESSAGES


def ids_in(reply):
    ids = [button.id for row in reply.rows for button in row.buttons if button.enabled]
    ids += [menu.id for menu in reply.controls if isinstance(menu, Menu)]
    if reply.form:
        ids.append(reply.form.id)
    if reply.if_not_deleted:
        ids += ids_in(reply.if_not_deleted)
    return ids


async def send(app, caller, message):
    typing = replace(caller, text=message, can_reply_privately=caller.in_dm)
    request = routing.for_message(app, typing, addressed=True)
    return request.name, await respond(app, typing, request)


async def press(app, caller, button_id):
    request = routing.for_button(button_id)
    choice = next((value for menu, value in CHOICES.items() if menu in button_id), "")
    return request.name, await respond(app, replace(caller, text="6+2+9+4", fields=FIELDS, choice=choice), request)


@pytest.mark.slow
@pytest.mark.parametrize("has_played_elsewhere", [False, True])
async def test_no_command_or_button_that_only_reads_stores_its_reader(app, sqlite_url, has_played_elsewhere):
    if has_played_elsewhere:
        await send(app, replace(READER, channel_id=16, guild_id=17), f"!daily {ways()[0]}")
    stored = rows_about(READER, sqlite_url)
    assert bool(stored) == has_played_elsewhere

    await send(app, PLAYER, "!setup 09:00 UTC")
    _, solved = await send(app, PLAYER, f"!daily {ways()[0]}")
    checking = replace(READER, is_reply=True, quote=lambda: asyncio.sleep(0, Quote(1, f"||{ways()[0]}||")))
    _, checked = await send(app, checking, "!check")
    _, compared = await send(app, replace(checking, user_id=PLAYER.user_id, name=PLAYER.name), "!check")
    _, bare = await send(app, replace(checking, quote=lambda: asyncio.sleep(0, Quote(1, ways()[0]))), "!check")
    await send(app, PLAYER, "!puzzle")
    (match,) = app.db.matches.known.values()
    between_rounds = [round_buttons.play_on(match.round).id, round_buttons.leave().id, command.send_list.id("")]
    between_rounds += [
        *ids_in(cards.open_card(replace(match, round=None), cards.Abilities(True, True))),
        command.open_list_form.id(""),
    ]
    between_rounds += [lobby.choose.id("0-0", "game"), lobby.open_list_form.id("0-0"), lobby.send_list.id("0-0")]
    buttons = [
        reminding.turn_off.id(),
        *ids_in(solved),
        *ids_in(checked),
        *ids_in(compared),
        *ids_in(bare),
        *ids_in(cards.result_card(match)),
    ]

    waiting = deque([*messages_for(COMMANDS), *buttons, *between_rounds])
    seen, tries = set(waiting), Counter()
    while waiting:
        asked = waiting.popleft()
        caller = PLAYER if STORES.match(asked) else READER
        if asked.startswith("m10:"):
            if tries[routing.for_button(asked).name, press] >= PRESSES_PER_ACTION:
                continue
            name, reply = await press(app, caller, asked)
            tries[name, press] += 1
        else:
            name, reply = await send(app, caller, asked)
            tries[name, send] += 1
        assert rows_about(READER, sqlite_url) == stored, asked
        waiting += [button_id for button_id in dict.fromkeys(ids_in(reply)) if button_id not in seen]
        seen.update(waiting)

    assert {name for name, how in tries if how is press} == ACTIONS.keys()
    assert {name for name, how in tries if how is send} >= COMMANDS.keys() - {"make10"}
    assert (await app.db.plays.get(PLAYER.user_id, TODAY)).gave_up
