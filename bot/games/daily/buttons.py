"""The daily's buttons. The ids on a post must not change, because posts already sent have to keep working."""

from datetime import date

from bot.core.actions import named_button
from bot.ui.reply import Button, Tone

PLAY, TYPE, HINT, GIVE_UP = "daily-play", "daily-form", "daily-hint", "daily-warn"
RECAP, EARLIER, PLAY_TODAY = "daily-recap", "daily-earlier", "daily-today"
REMIND, TRAIN = "daily-remind", "train.start"


def play(day: date) -> Button:
    return named_button("button-play", PLAY, day).with_tone(Tone.MAIN)


def play_today() -> Button:
    """Returns a button for whatever date it is when it is pressed."""
    return named_button("button-play-today", PLAY_TODAY).with_tone(Tone.MAIN)


def type_answer(day: date) -> Button:
    return named_button("button-type", TYPE, day)


def hint(day: date) -> Button:
    return named_button("button-hint", HINT, 0, day)


def give_up(day: date) -> Button:
    return named_button("button-give-up", GIVE_UP, day)


def recap(day: date) -> Button:
    """Returns the button on the post of `day` that shows the previous date's solutions."""
    return named_button("button-recap", RECAP, day)


def earlier(day: date) -> Button:
    return named_button("button-earlier", EARLIER, day)


def remind() -> Button:
    return named_button("button-remind", REMIND)


def train() -> Button:
    return named_button("button-train", TRAIN)
