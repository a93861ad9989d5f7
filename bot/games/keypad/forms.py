"""The form for a typed answer."""

from bot.core.actions import action, if_it_fits
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.checking import ask_referee, settle
from bot.core.games import Live, resume
from bot.reading.referee import Scene
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, Form, Refusal, Reply, Tone


def button(ref: str) -> Button:
    return open_form.button(say("button-type"), ref, "")


def retry(ref: str, caller: Caller) -> Button:
    """Returns a button that reopens the form. The typed text is filled in only if the button is private."""
    label = say("button-try-again")
    typed = " ".join(caller.text.split()) if caller.can_reply_privately else ""
    return (if_it_fits(open_form.button(label, ref, typed)) or open_form.button(label, ref, "")).toned(Tone.MAIN)


async def answered(app: App, caller: Caller, live: Live, typed: str) -> Reply:
    return await settle(app, caller, live, await ask_referee(app, caller, Scene(typed, puzzle=live.puzzle)))


@action("type.open")
async def open_form(app: App, caller: Caller, ref: str, filled: str) -> Reply:
    live = await resume(app, caller, ref)
    return Reply(form=Form(wording.form_title(live.puzzle), send_form.id(live.ref), filled if live.ref == ref else ""))


@action("type.send")
async def send_form(app: App, caller: Caller, ref: str) -> Reply:
    live = await resume(app, caller, ref, was_open=True)
    if live.ref != ref:
        raise Refusal(say("round-moved-on"), example=False)
    return await answered(app, caller, live, caller.text)
