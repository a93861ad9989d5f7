"""Turns a message, a slash command or a button into a request."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from bot import features  # noqa: F401 - it registers every command, action and game
from bot.commands import check, hint, lists, make, targets
from bot.core.actions import parse_id
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.checking import reply_to_attempt
from bot.core.commands import COMMANDS, Command, split_command
from bot.core.games import GAMES, Live
from bot.core.request import ONLY_AN_ANSWER, OUTDATED_BUTTON, Request
from bot.reading.commands import ArgumentText, strip_prefix
from bot.reading.puzzles import require_one_target
from bot.reading.referee import Attempt, Judged, Posed, find_attempt, has_answer
from bot.reading.requests import PlainRequest, asks_for_a_check, command_without_hand, read_request
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal
from solver import InputError, Problem, Puzzle, fold

_DASHED_HAND = re.compile(r"[0-9](?:-[0-9]){2,8}|[0-9]{2}-[0-9]{2}")  # A number plate, not a subtraction.
# This table gives the command for each kind of request in plain words.
_COMMANDS_BY_REQUEST: dict[str, Command[Any]] = {
    "make": make.make,
    "targets": targets.targets,
    "steps": make.steps,
    "hint": hint.hint,
    "count": lists.count,
    "ways": lists.ways,
}
_WORD_PROBLEMS = Problem.UNEXPECTED, Problem.BAD_TARGET


def for_command(command: Command[Any], read: Callable[[], Any]) -> Request:
    try:
        argument, fault = read(), None
    except (InputError, Refusal) as error:
        argument, fault = None, error
    return Request(command.name, lambda app, caller: command.run(app, caller, argument), command, fault=fault)


def for_button(button_id: str) -> Request:
    if not (pressed := parse_id(button_id)):
        return OUTDATED_BUTTON
    action, arguments = pressed
    return Request(
        action.name, lambda app, caller: action.run(app, caller, *arguments), paced=action.paced, button_id=button_id
    )


def for_message(app: App, caller: Caller, *, addressed: bool) -> Request | None:
    """Returns a message's request, or None if the message is not for this bot.

    `addressed` is True for a DM or a mention, which needs no prefix.
    """
    prefix = _prefix_of(app, caller.guild_id)
    prefixed = strip_prefix(caller.text, prefix) if prefix else None
    if addressed and prefixed is None:
        prefixed = strip_prefix(caller.text, "!")
    if prefixed is not None:
        request = _route_command(caller, prefixed) or _route_trailing_command(prefixed)
        if addressed:
            return request
        if not request:  # The command may be another bot's or a guess, such as `!answer`, and still hold an answer.
            return ONLY_AN_ANSWER
        # An admin who has limited the prefix to some channels must be able to undo that from anywhere.
        is_heard = caller.prefix or (caller.manages_server and request.command and request.command.for_admins)
        return request if is_heard and not isinstance(request.fault, NotOurs) else ONLY_AN_ANSWER
    request = _route_command(caller, caller.text) if addressed else None
    if request and not request.fault:
        return request
    # A text such as "help me make 24 with 3388" begins with a command's name, but is read as a sentence.
    is_sentence = not request or isinstance(request.fault, NotOurs) or request.command in _COMMANDS_BY_REQUEST.values()
    if not is_sentence:
        return request
    if overheard := _route_chat_answer(app, caller):
        return overheard
    in_words = _route_plain_words(caller) if addressed else None
    # The command's own error names a limit or a misplaced number, which helps more than quoting the unread words.
    fault = request and request.fault
    if isinstance(fault, InputError) and fault.problem not in _WORD_PROBLEMS and in_words and in_words.fault:
        return request
    return in_words or request


def _prefix_of(app: App, guild_id: int | None) -> str:
    return app.db.servers.get(guild_id or 0).prefix


def is_for_the_bot(app: App, guild_id: int | None, channel_id: int, parent_id: int | None, message: str) -> bool:
    """Whether a message may need a reply. This cheap test rejects nearly all ordinary chat."""
    if (prefix := _prefix_of(app, guild_id)) and strip_prefix(message, prefix) is not None:
        return True
    return has_listening_game(app, channel_id, parent_id)


def has_listening_game(app: App, channel_id: int, parent_id: int | None) -> bool:
    return any(game.overheard(app, channel_id, parent_id) for game in GAMES)


def _route_command(caller: Caller, text: str) -> Request | None:
    """Returns the request for a text that begins with a command's name."""
    if not (split := split_command(text)):
        return None
    name, words = split
    return _build_request(COMMANDS[name], caller, words)


def _build_request(command: Command[Any], caller: Caller, words: ArgumentText) -> Request:
    words = words._replace(is_reply=caller.is_reply, is_channel=lambda word: bool(caller.find_channel(f"#{word}")))
    return for_command(command, partial(command.arguments.from_words, words))


def _route_trailing_command(text: str) -> Request | None:
    """Returns the request for a text whose command follows the hand, as in `!1158 ヒント`."""
    asked = read_request(text) if text[:1].isdigit() else None
    return _route_puzzle_request(asked) if asked and asked.posed and asked.asks_for != "make" else None


def _route_chat_answer(app: App, caller: Caller) -> Request | None:
    """Returns a request if the message attempts a round in this channel.

    If the open round and one that has just ended both match, the one that the answer scores in is preferred.
    """
    if not caller.can_converse:
        return None
    listening = [live for game in GAMES for live in game.overheard(app, caller.channel_id, caller.parent_id)]
    tries = [(live, attempt) for live in listening if (attempt := find_attempt(caller.text, live.puzzle))]
    if not tries:
        return None

    def preference(tried: tuple[Live, Attempt]) -> tuple[bool, bool]:
        live, attempt = tried
        return isinstance(attempt.ruling, Judged) and live.scores(attempt.ruling), attempt.uses_whole_hand

    live, attempt = max(tries, key=preference)
    return Request("answer", partial(reply_to_attempt, live=live, ruling=attempt.ruling), is_answer=True)


def _route_plain_words(caller: Caller) -> Request | None:
    text = caller.text
    if dashed := _DASHED_HAND.fullmatch(fold(text).strip(" ?.!")):
        return _build_request(make.make, caller, ArgumentText(dashed[0]))
    if has_answer(text) or (caller.is_reply and asks_for_a_check(text)):
        return _build_request(check.check, caller, ArgumentText(text))
    if asked := read_request(text):
        return _route_puzzle_request(asked)
    command_line = command_without_hand(text)
    return _route_command(caller, command_line) if command_line else None


def _route_puzzle_request(asked: PlainRequest) -> Request:
    command = _COMMANDS_BY_REQUEST[asked.asks_for]

    def argument() -> Posed | Puzzle:
        if not asked.posed:
            raise Refusal(say("not-understood-part", part=wording.quote(asked.unread)))
        if command is targets.targets and len(asked.posed.targets) == 1:
            return targets.usual_range(asked.posed.puzzle)
        return asked.posed if command in (make.make, targets.targets) else require_one_target(asked.posed)

    return for_command(command, argument)
