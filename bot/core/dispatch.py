"""The one path from a request to a reply: cooldown, feature, spoiler guard, errors."""

import logging
import time

from bot.core.app import App, Caller
from bot.core.cooldown import Pace
from bot.core.guard import covered_up, guarded
from bot.routes import COMMANDS, TAKE_ANSWERS, Request
from bot.storage.connection import Unavailable
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal, Reply, warning
from bot.workers import AlreadySearching, Busy
from solver import GaveUp, InputError

log = logging.getLogger(__name__)


async def respond(app: App, caller: Caller, request: Request, *, must_answer: bool = False) -> Reply | None:
    """None only for someone who has just been told to slow down, unless an answer is a must."""
    pace = app.cooldown.admit(caller.user_id, app.now()) if app.cooldown else Pace.GO
    if pace is not Pace.GO:
        app.observe(request.name, "cooldown", 0)
        return warning(say("slow-down")) if pace is Pace.WARN or must_answer else None
    started = time.perf_counter()
    try:
        reply, outcome = await guarded(app, caller, await request.feature(app, caller, request.argument)), "ok"
    except Exception as error:
        reply, outcome = _explained(error, request)
    if request.name in TAKE_ANSWERS:
        reply = await covered_up(app, caller, request.argument, reply)
    app.observe(request.name, outcome, time.perf_counter() - started)
    return reply


def _explained(error: Exception, request: Request) -> tuple[Reply, str]:
    example = say("example", example=say(f"example-{request.name if request.name in COMMANDS else 'answer'}"))
    match error:
        case InputError():
            return warning(wording.cause(error), example), "refused"
        case Refusal():
            return warning(error.cause, *[example] * error.example), "refused"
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
