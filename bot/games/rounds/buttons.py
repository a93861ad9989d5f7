"""The buttons of rounds and matches. `controls.py` and `commands.py` have the actions that they name."""

from bot.core.actions import ID_PREFIX
from bot.games.keypad import forms
from bot.storage.rounds import Outcome, Round
from bot.ui.messages import say
from bot.ui.reply import Button, Row, Tone, row
from solver import MAX_TO_HINT

NAME = "round"
PLAY, PLAY_ON, HINT, END, NEXT = "round.play", "round.play-on", "round.hint", "round.end", "round.next"
JOIN, LEAVE, START = "round.join", "round.leave", "round.start"


def token_of(round_: Round) -> str:
    return f"{int(round_.opened_at.timestamp()):x}-{round_.number}"


def ref_of(round_: Round) -> str:
    return f"{NAME}.{token_of(round_)}"


def _button(label: str, action: str, *arguments: object) -> Button:
    return Button(say(label), f"{ID_PREFIX}{action}:{' '.join(map(str, arguments))}")


def play(round_: Round) -> Button:
    return _button("button-play", PLAY, round_.puzzle.code, token_of(round_)).with_tone(Tone.MAIN)


def play_on(round_: Round) -> Button:
    return _button("button-next-board", PLAY_ON, round_.number).with_tone(Tone.MAIN)


def hint(round_: Round, level: int = 1) -> Button | None:
    label = "button-hint" if level == 1 else "button-next-hint"
    button = _button(label, HINT, round_.puzzle.code, token_of(round_), level)
    return button if len(round_.numbers) <= MAX_TO_HINT else None


def play_again(round_: Round) -> Button:
    """The id holds this round's puzzle, so that a reply to the button's message is checked against that puzzle."""
    label = "button-rematch" if round_.plan.is_match else "button-next-round"
    return _button(label, NEXT, round_.puzzle.code, round_.plan.code).with_tone(Tone.MAIN)


def leave() -> Button:
    return _button("button-leave", LEAVE)


def join() -> Button:
    return _button("button-join", JOIN).with_tone(Tone.MAIN)


def skip(round_: Round) -> Button:
    return _button("button-skip", END, token_of(round_), Outcome.SKIPPED)


def stop(round_: Round) -> Button:
    return _button("button-stop", END, token_of(round_), Outcome.STOPPED)


def controls(round_: Round) -> Row:
    if round_.is_lobby:
        return row(join(), _button("button-start", START, token_of(round_)), stop(round_))
    if round_.plan.is_match:
        return row(play(round_), hint(round_), skip(round_), stop(round_))
    return row(play(round_), forms.button(ref_of(round_)), hint(round_), skip(round_))
