"""Turns a message, a slash command or a button into a request."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Command
from bot.core.verdicts import settle
from bot.reading.commands import Words, after_prefix
from bot.reading.referee import Posed, attempt_at, has_answer, question_in
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal, Reply
from solver import InputError, fold, read_puzzle

_DASHED_HAND = re.compile(r"[0-9](?:-[0-9]){2,8}|[0-9]{2}-[0-9]{2}")  # As on a number plate, not a subtraction.


class Request(NamedTuple):
    name: str
    run: Callable[[App, Caller], Awaitable[Reply]]
    command: Command[Any] | None = None
    paced: bool = True
    fault: Exception | None = None  # Why its argument cannot be read.


def for_command(command: Command[Any], read: Callable[[], Any]) -> Request:
    try:
        argument, fault = read(), None
    except (InputError, Refusal) as error:
        argument, fault = None, error
    return Request(command.name, lambda app, caller: command.run(app, caller, argument), command, fault=fault)


def for_button(app: App, button_id: str) -> Request:
    if not (pressed := app.catalogue.pressed(button_id)):
        return Request("outdated", _saying("ask-again", private=True))
    action, arguments = pressed
    return Request(action.name, lambda app, caller: action.run(app, caller, *arguments), paced=action.paced)


def for_message(app: App, caller: Caller, *, addressed: bool) -> Request | None:
    """None for chat that is not for this bot. `addressed` is for a DM or a mention, which need no prefix."""
    prefix = _prefix_of(app, caller.guild_id)
    prefixed = after_prefix(caller.text, prefix) if prefix else None
    if addressed and prefixed is None:
        prefixed = after_prefix(caller.text, "!")
    if prefixed is not None:
        if not (request := _named(app, caller, prefixed)) or addressed:
            return request
        # An admin who has confined the prefix must be able to undo that from anywhere.
        is_heard = caller.prefix or (caller.manages_server and request.command and request.command.for_admins)
        return request if is_heard and not isinstance(request.fault, NotOurs) else ONLY_AN_ANSWER
    request = _named(app, caller, caller.text) if addressed else None
    if request and (not request.fault or not (isinstance(request.fault, NotOurs) or request.name == "make")):
        return request
    # What only begins with a command's word, such as "help me make 24 with 3388", is a sentence.
    return _overheard(app, caller) or (_in_plain_words(app, caller.text) if addressed else None) or request


def _prefix_of(app: App, guild_id: int | None) -> str:
    return app.db.servers.get(guild_id or 0).prefix


def is_for_the_bot(app: App, guild_id: int | None, channel_id: int, parent_id: int | None, message: str) -> bool:
    """A quick look at ordinary chat, which is false for nearly all of it."""
    if (prefix := _prefix_of(app, guild_id)) and after_prefix(message, prefix) is not None:
        return True
    return any(game.overheard(app, channel_id, parent_id) for game in app.catalogue.games)


def _named(app: App, caller: Caller, text: str) -> Request | None:
    if not (split := app.catalogue.vocabulary.split(text)):
        return None
    command = app.catalogue.commands[split[0]]
    words = split[1]._replace(is_reply=caller.is_reply, is_channel=lambda word: bool(caller.find_channel(f"#{word}")))
    return for_command(command, partial(command.arguments.from_words, words))


def _overheard(app: App, caller: Caller) -> Request | None:
    for game in app.catalogue.games if caller.can_converse else ():
        listening = {live.puzzle: live for live in game.overheard(app, caller.channel_id, caller.parent_id)}
        if tried := attempt_at(caller.text, list(listening)):
            return Request("answer", partial(settle, live=listening[tried.puzzle], ruling=tried.ruling))
    return None


def _in_plain_words(app: App, text: str) -> Request | None:
    commands = app.catalogue.commands
    dashed = _DASHED_HAND.fullmatch(fold(text).strip(" ?.!"))
    if not dashed and has_answer(text):
        return for_command(commands["check"], partial(commands["check"].arguments.from_words, Words(text)))
    posed = Posed(read_puzzle(dashed[0])) if dashed else question_in(text)
    return for_command(commands["make"], lambda: posed) if posed else None


def _saying(key: str, *, private: bool = False) -> Callable[[App, Caller], Awaitable[Reply]]:
    async def run(app: App, caller: Caller) -> Reply:
        return Reply([say(key, prefix=caller.prefix or "/")], private=private)

    return run


async def _silence(app: App, caller: Caller) -> Reply:
    return Reply()


NOT_UNDERSTOOD = Request("help", _saying("not-understood"))
# For a message that gets no reply, unless it gives a live answer away.
ONLY_AN_ANSWER = Request("answer", _silence)
