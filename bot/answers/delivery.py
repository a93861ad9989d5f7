"""The one place that decides how a reply is delivered. A command or a game only says what its reply reveals.

A reply that shows the caller's `own_work` is private and whole where that is possible. Any other passes the guard.

A reply about an `exposed` answer is private too. In a channel it cannot be, so the front end removes the caller's
message first. Where that fails, a verdict beside the answer would tell everyone whether to copy it, so the front end
sends `if_not_deleted`, which has a button in the verdict's place.
"""

from dataclasses import replace
from functools import partial

from bot.answers.guard import OpenAttempt, guard_reply
from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.rulings import Basis, Ruling
from bot.ui.messages import say
from bot.ui.reply import ExposedAnswer, Note, Reply, row


async def hide_spoilers(app: App, caller: Caller, reply: Reply) -> Reply:
    """Applies the spoiler guard, unless the reply shows the caller's own work and can be sent privately."""
    if reply.own_work:
        reply = replace(reply, private=True)
        if caller.can_reply_privately:
            return reply
    return replace(await guard_reply(app, caller, reply), exposed=reply.exposed)


def request_removal(app: App, caller: Caller, reply: Reply, attempt: OpenAttempt | None) -> Reply:
    """Asks the front end to remove the caller's message if that message exposes an answer.

    `attempt` is an answer that the message holds, whichever command it asked for.
    """
    if attempt and not attempt.live.is_spoiled_by_answers(app):
        attempt = None
    exposed = reply.exposed
    if not exposed and not attempt:
        return reply
    exposed = exposed or ExposedAnswer()
    reply = replace(reply, private=True)
    if caller.can_reply_privately:
        return reply
    if exposed.verdict_button:
        fallback = Reply([say("answer-taken"), Note(say("remove-it-yourself")), row(exposed.verdict_button)])
    elif reply.blocks:
        fallback = reply.plus(
            Note(say("round-left-showing" if attempt and not attempt.live.is_personal else "remove-it-yourself"))
        )
    else:
        fallback = reply
    if exposed.is_quoted:  # The answer is in another message, so removing the caller's would not help.
        return fallback
    if exposed.is_confidential:
        reply = Reply([reply.blocks[0], row(exposed.verdict_button)])
    if attempt:
        is_judged = not (isinstance(attempt.ruling, Ruling) and attempt.ruling.basis is Basis.PARTIAL)
        reply = replace(reply, on_removal=partial(attempt.live.on_removal, app, caller, attempt.values, is_judged))
    return replace(reply, if_not_deleted=replace(fallback, is_brief=False))
