"""Which feature answers each command, button and chat message."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.commands import check, hint, lists, make, privacy, setup, stats, survey
from bot.commands.help import point_to_help, show_help
from bot.core.app import App, Caller
from bot.games.daily import play as daily
from bot.games.rounds import play as rounds
from bot.reading.commands import split_command
from bot.ui.reply import Reply
from solver import InputError, read_answer, read_range

Feature = Callable[[App, Caller, str], Awaitable[Reply]]

_ARITHMETIC = re.compile("[+/＋／*＊]")

COMMANDS: dict[str, Feature] = {
    "make": make.make,
    "steps": make.steps,
    "count": lists.count,
    "ways": lists.ways,
    "equivalent": lists.equivalent,
    "check": check.check,
    "hint": hint.hint,
    "survey": survey.survey,
    "daily": daily.daily,
    "puzzle": rounds.start,
    "stats": stats.stats,
    "top": stats.top,
    "setup": setup.setup,
    "privacy": privacy.privacy,
    "help": show_help,
}

TAKE_ANSWERS = {"check", "daily", "equivalent"}

# Buttons and forms. These names are inside messages already sent, so they must not change.
ACTIONS: dict[str, Feature] = {
    "steps": make.steps_privately,
    "range-page": make.range_page,
    "ways": lists.ways_privately,
    "ways-page": lists.ways_page,
    "equivalent-page": lists.equivalent_page,
    "hint": hint.next_hint,
    "compare": check.compare,
    "daily-form": daily.form,
    "daily-answer": daily.submit,
    "daily-hint": daily.hint,
    "daily-warn": daily.warn,
    "daily-give-up": daily.give_up,
    "round-form": rounds.form,
    "round-answer": rounds.submit,
    "round-give-up": rounds.give_up,
    "top": stats.switch_board,
    "privacy": privacy.choose,
}


class Request(NamedTuple):
    name: str
    feature: Feature
    argument: str


def for_message(app: App, channel_id: int, message: str, *, addressed: bool) -> Request | None:
    """None for chat that is not for this bot. `addressed` is for a DM or a mention, which need no `!`."""
    command = split_command(message, needs_prefix=not addressed)
    if command and command.name in COMMANDS:
        if command.target is not None:
            return Request("make", partial(make.make, target=command.target), command.argument)
        return Request(command.name, COMMANDS[command.name], command.argument)
    if split_command(message):
        return None  # Another bot's command.
    if rounds.is_attempt(app, channel_id, message):
        return Request("round-chat", rounds.overhear, message)
    if addressed:
        with suppress(InputError):
            if not _ARITHMETIC.search(message) and len(read_range(message)[0].numbers) > 2:
                return Request("make", make.make, message)
        with suppress(InputError):
            if len(read_answer(message).numbers) > 2:
                return Request("check", check.check, message)
    return None


NOT_UNDERSTOOD = Request("help", point_to_help, "")


def for_action(action: str, argument: str) -> Request | None:
    return Request(action, ACTIONS[action], argument) if action in ACTIONS else None
