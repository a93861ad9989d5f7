"""The `daily` command, and the buttons on a post that open the keypad or the answer form."""

from datetime import date
from typing import NamedTuple

from bot.answers.checking import submit_answer
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.games.daily import archive, buttons, play, post
from bot.games.keypad import forms
from bot.games.keypad.taps import open_keypad
from bot.reading.attempts import has_answer
from bot.reading.dates import NamedDate, take_date
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal, Reply


class DailyRequest(NamedTuple):
    day: NamedDate | None
    answer: str


def _read_words(words: Words) -> DailyRequest:
    words.take("puzzle|start")
    day = take_date(words)
    if not has_answer(answer := words.rest()):
        return DailyRequest(day, "")
    words.mark(range(len(words.tokens)))  # The answer's reader says for itself what it skips.
    return DailyRequest(day, answer)


def _read_options(answer: str = "", date: str = "") -> DailyRequest:
    words = Words(date)
    day = take_date(words)
    if words.skipped:
        raise Refusal(say("bad-date", word=wording.quote(date)))
    return DailyRequest(day, answer)


@command(
    "daily",
    Arguments(_read_words, _read_options, (Option("answer", "daily-answer"), Option("date"))),
    gives_verdicts=True,
    is_shared=True,
)
async def daily(app: App, caller: Caller, request: DailyRequest) -> Reply:
    calendar = await app.calendar(caller)
    today = calendar.today(app.steady_now())
    day = request.day(today) if request.day else today
    if request.answer:
        return await submit_answer(app, caller, await _load_puzzle(app, caller, day), request.answer)
    if day != today:
        return await archive.build_card(app, caller, day)
    return await post.build_post(app, today, calendar.end(today), caller.guild_id)


@action(buttons.PLAY)
async def open_the_keypad(app: App, caller: Caller, day: date) -> Reply:
    return await open_keypad(app, caller, await _load_puzzle(app, caller, day))


@action(buttons.PLAY_TODAY)
async def play_today(app: App, caller: Caller) -> Reply:
    return await open_the_keypad.run(app, caller, await app.today(caller))


@action(buttons.TYPE)
async def open_the_form(app: App, caller: Caller, day: date) -> Reply:
    return await forms.open_form.run(app, caller, (await _load_puzzle(app, caller, day)).ref, "")


async def _load_puzzle(app: App, caller: Caller, day: date) -> play.Daily | archive.PastDaily:
    if day < await app.today(caller):
        return await archive.load_past(app, caller, day)
    return await play.require_playable(app, caller, day)
