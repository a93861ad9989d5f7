"""The `daily` command, and the buttons on a post that open the keypad or the answer form."""

from datetime import date
from typing import NamedTuple

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.games.daily import archive, buttons, play, post
from bot.games.keypad import forms
from bot.games.keypad.taps import open_keypad
from bot.reading.commands import ArgumentText
from bot.reading.dates import NamedDate, split_date
from bot.reading.referee import has_answer
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal, Reply
from solver import fold_words


class DailyRequest(NamedTuple):
    day: NamedDate | None
    answer: str


def _read_words(words: ArgumentText) -> DailyRequest:
    day, answer = split_date(words.text)
    if answer and not has_answer(answer):
        raise NotOurs(say("daily-what"))
    return DailyRequest(day, answer)


def _read_options(answer: str = "", date: str = "") -> DailyRequest:
    day, rest = split_date(fold_words(date))
    if rest:
        raise Refusal(say("bad-date", word=wording.quote(date)))
    return DailyRequest(day, answer)


@command(
    "daily",
    Arguments(_read_words, _read_options, (Option("answer", "daily-answer"), Option("date"))),
    gives_verdicts=True,
)
async def daily(app: App, caller: Caller, request: DailyRequest) -> Reply:
    calendar = await app.calendar(caller)
    today = calendar.today(app.steady_now())
    day = request.day(today) if request.day else today
    if request.answer:
        return await forms.submit_answer(app, caller, await _load_puzzle(app, caller, day), request.answer)
    if day != today:
        return await archive.build_card(app, caller, day)
    return await post.build_post(app, today, calendar.end(today), caller.guild_id)


@action(buttons.PLAY)
async def open_the_keypad(app: App, caller: Caller, day: date) -> Reply:
    return await open_keypad(app, caller, await _load_puzzle(app, caller, day))


@action(buttons.TYPE)
async def open_the_form(app: App, caller: Caller, day: date) -> Reply:
    return await forms.open_form.run(app, caller, play.GAME.ref(day), "")


async def _load_puzzle(app: App, caller: Caller, day: date) -> play.Daily | archive.PastDaily:
    if day < await app.today(caller):
        return await archive.load_past(app, caller, day)
    return await play.require_playable(app, caller, day)
