"""Every request passes through here: the cooldown, the command, the spoiler guard and error handling."""

import logging
import time
from dataclasses import replace

from bot.answers import delivery
from bot.answers.checking import reply_to_attempt
from bot.answers.guard import OpenAttempt, find_open_attempt
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Command
from bot.core.cooldown import Pace
from bot.core.games import channel_games
from bot.core.request import ONLY_AN_ANSWER, OUTDATED_BUTTON, Request
from bot.storage.backend.connection import Unavailable
from bot.ui import wording
from bot.ui.examples import examples
from bot.ui.messages import say
from bot.ui.reply import Block, Refusal, Reply, warning
from bot.workers import AlreadySearching, Busy
from solver import GaveUp, InputError

log = logging.getLogger(__name__)


async def respond(app: App, caller: Caller, request: Request, *, must_answer: bool = False) -> Reply:
    """Runs a request and returns its reply.

    The reply is empty if there is nothing to say, as for someone who has just been told to slow down.
    """
    language = None
    for game in channel_games():
        game.on_activity(app, caller)
        language = language or game.language_for(app, caller, request)
    if language:
        caller = replace(caller, language=language)
    is_typed = not request.button_id and request is not OUTDATED_BUTTON
    gives_verdict = request.is_answer or bool(request.command and request.command.gives_verdicts)
    attempt = await find_open_attempt(app, caller, any_target=gives_verdict) if is_typed else None
    if request is ONLY_AN_ANSWER and not attempt:
        return Reply()
    pace = _check_cooldown(app, caller, attempt) if request.paced else Pace.GO
    if pace is not Pace.GO:
        app.record_request(request.name, "cooldown", 0)
        reply = warning(say("slow-down")) if pace is Pace.WARN or must_answer else Reply()
    else:
        started = time.perf_counter()
        try:
            reply = await _run(app, caller, request, attempt)
            reply = await delivery.hide_spoilers(app, caller, reply)
            outcome = "ok"
        except Exception as error:
            reply, outcome = _explain_error(error, caller, request)
        app.record_request(request.name, outcome, time.perf_counter() - started)
    reply = delivery.request_removal(app, caller, reply, attempt)
    return replace(reply, language=reply.language or language)


def _check_cooldown(app: App, caller: Caller, attempt: OpenAttempt | None) -> Pace:
    if not app.cooldown:
        return Pace.GO
    pace = app.cooldown.admit(caller.user_id, app.now())
    # A message with an answer is about to be removed. Answers have a separate allowance, so that it still counts.
    return app.cooldown.admit(("answers", caller.user_id), app.now()) if attempt and pace is not Pace.GO else pace


async def _run(app: App, caller: Caller, request: Request, attempt: OpenAttempt | None) -> Reply:
    is_judged = request.is_answer or (request.command and request.command.gives_verdicts and not request.fault)
    if attempt and not is_judged:
        # The message holds an answer to a live game, so its command is ignored.
        return await reply_to_attempt(app, caller, attempt.live, attempt.ruling)
    return await request.run(app, caller)


def _explain_error(error: Exception, caller: Caller, request: Request) -> tuple[Reply, str]:
    match error:
        case InputError():
            return warning(wording.describe_error(error), _usage_example(caller, request.command)), "refused"
        case Refusal(example=True):
            return warning(error.cause, *error.more, _usage_example(caller, request.command)), "refused"
        case Refusal():
            return warning(error.cause, *error.more), "refused"
        case GaveUp():
            return Reply([say("gave-up")]), "gave_up"
        case Busy():
            return Reply([say("busy")], private=True), "busy"
        case AlreadySearching():
            return Reply([say("already-searching")], private=True), "busy"
        case Unavailable():
            log.warning("The database is unavailable: %s", error)
            return warning(say("storage-unavailable")), "storage"
    log.error("%s failed", request.name, exc_info=error)
    return warning(say("unexpected-error")), "error"


def _usage_example(caller: Caller, command: Command[object] | None) -> Block:
    return say("example", example=examples(command.name, caller.prefix) if command else say("example-answer"))
