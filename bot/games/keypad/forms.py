"""The form for a typed answer."""

from bot.answers.checking import submit_answer
from bot.core.actions import action, button_if_id_fits
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import resume
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, Refusal, Reply, Tone


def button(ref: str) -> Button:
    return open_form.button(say("button-type"), ref, "")


def retry_button(ref: str, caller: Caller) -> Button:
    """Returns a button that reopens the form. The typed text is filled in only if the button is private."""
    label = say("button-try-again")
    typed = " ".join(caller.text.split()) if caller.can_reply_privately else ""
    filled = button_if_id_fits(open_form.button(label, ref, typed))
    return (filled or open_form.button(label, ref, "")).with_tone(Tone.MAIN)


@action("type.open")
async def open_form(app: App, caller: Caller, ref: str, filled: str) -> Reply:
    live = await resume(app, caller, ref)
    if live.ref != ref:  # An answer to the puzzle on screen would be judged against one that the player has not seen.
        raise Refusal(say("keypad-out-of-date"), example=False)
    return Reply(form=wording.answer_form(live.puzzle, send_form.id(ref), filled))


@action("type.send")
async def send_form(app: App, caller: Caller, ref: str) -> Reply:
    live = await resume(app, caller, ref, was_open=True)
    if live.ref != ref:
        raise Refusal(say("round-moved-on"), example=False)
    return await submit_answer(app, caller, live, caller.text)
