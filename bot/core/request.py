"""A request: a command or an action with its arguments, ready to run."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Command
from bot.ui.messages import say
from bot.ui.reply import Reply


class Request(NamedTuple):
    name: str
    run: Callable[[App, Caller], Awaitable[Reply]]
    command: Command[Any] | None = None
    paced: bool = True  # A paced request counts towards the caller's cooldown.
    fault: Exception | None = None  # If the argument could not be read, this is the error that `run` raises.
    button_id: str = ""
    is_answer: bool = False  # The request is a chat message that attempts a puzzle in play.


async def _reply_ask_again(app: App, caller: Caller) -> Reply:
    return Reply([say("ask-again")], private=True)


async def _reply_with_nothing(app: App, caller: Caller) -> Reply:
    return Reply()


OUTDATED_BUTTON = Request("outdated", _reply_ask_again)
# This request gets no reply, unless its message gives away the answer to a live puzzle.
ONLY_AN_ANSWER = Request("answer", _reply_with_nothing)
