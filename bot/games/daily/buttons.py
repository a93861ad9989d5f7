"""The ids of the post's buttons. They are a stored format, since posts already sent must keep working."""

from datetime import date

from bot.core.actions import ID_PREFIX
from bot.ui.messages import say
from bot.ui.reply import Button, Tone

ANSWER, HINT, GIVE_UP = "daily-form", "daily-hint", "daily-warn"


def answer(day: date, label: str = "button-answer") -> Button:
    return Button(say(label), f"{ID_PREFIX}{ANSWER}:{day}", Tone.MAIN)


def hint(day: date) -> Button:
    return Button(say("button-hint"), f"{ID_PREFIX}{HINT}:0 {day}")


def give_up(day: date, label: str = "button-give-up") -> Button:
    return Button(say(label), f"{ID_PREFIX}{GIVE_UP}:{day}")
