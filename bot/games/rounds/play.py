"""`puzzle`: a round for the channel, won by the first right answer."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from bot import jobs
from bot.core.app import App, Caller
from bot.games.daily import deals
from bot.storage.rounds import Round
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.reply import Button, Form, Line, Refusal, Reply, Spoiler
from solver import DEFAULT_TARGET, Answer, InputError, checked_target, find_answer, judge, read_reply

_LENGTH = timedelta(minutes=5)
_LEVELS = {
    word: stars
    for words, stars in {
        "easy かんたん 簡単 やさしい": range(1, 3),
        "medium normal ふつう 普通": range(3, 4),
        "hard むずかしい 難しい": range(4, 6),
    }.items()
    for word in words.split()
}


def buttons(round_: Round, caller: Caller) -> list[Button]:
    answer = Button(say("button-answer"), "round-form", _token(round_), main=True)
    # Only someone who plays alone can end a round early.
    return [answer, Button(say("button-give-up"), "round-give-up", _token(round_))] if caller.in_dm else [answer]


def _token(round_: Round) -> str:
    return "-".join(map(str, [int(round_.ends_at.timestamp()), *round_.numbers]))


async def start(app: App, caller: Caller, argument: str) -> Reply:
    target, stars = read_request(argument)
    if not caller.guild_id and not caller.in_dm:
        raise Refusal(say("round-needs-the-bot"), example=False)
    round_ = await _deal(app, caller, target, stars)  # First, since it may be refused.
    last = await close_expired(app, caller.channel_id)
    round_, started = await app.db.rounds.start(round_, app.event(caller))
    lines: list[Line] = [
        *([*last.lines, ""] if last else []),
        say("round-title" if started else "round-still-open"),
        wording.task(round_.puzzle),
        say("daily-facts", stars=wording.stars(round_.stars), ends=wording.moment(round_.ends_at)),
        say("round-how" if app.reads_chat or caller.in_dm else "round-how-button"),
    ]
    return Reply(lines, buttons(round_, caller))


def read_request(argument: str) -> tuple[int, range]:
    target, stars = DEFAULT_TARGET, range(1, 6)
    plain = unicodedata.normalize("NFKC", argument[:100]).lower().replace("−", "-")
    for word in re.findall(r"-?[0-9]+(?:[-.,~\s]+[0-9]+)*|[^\W\d]+", plain):
        if word in _LEVELS:
            stars = _LEVELS[word]
        elif re.fullmatch(r"-?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)", word):
            target = checked_target(int(word.replace(",", "")))
        else:
            raise Refusal(say("round-unknown-word", word=wording.literal(word)))
    return target, stars


async def _deal(app: App, caller: Caller, target: int, stars: range) -> Round:
    barred = [tuple(sorted(numbers)) for numbers in await deals.deal_ahead(app)]
    pool = range(1, 14) if target == 24 else range(10)
    if not (dealt := await app.workers.run(jobs.deal_round, target, pool, stars, barred, app.random.random())):
        raise Refusal(say("round-impossible", target=wording.number(target)))
    ends_at = app.now().replace(microsecond=0) + _LENGTH
    return Round(caller.channel_id, caller.guild_id, dealt[0], target, dealt[1], ends_at, caller.language)


def is_attempt(app: App, channel_id: int, message: str) -> bool:
    """Only arithmetic on exactly the round's digits is taken for an answer. Other chat is left alone."""
    if round_ := app.db.rounds.open_in(channel_id, app.now()):
        with suppress(InputError):
            return find_answer(message).uses(round_.numbers)
    return False


def is_close(answer: Answer, round_: Round) -> bool:
    """Whether an answer sent for checking is for this round, allowing for one wrong number."""
    shared = (Counter(answer.numbers) & Counter(round_.numbers)).total()
    return answer.claim in (None, round_.target) and (shared >= 3 or answer.uses(round_.numbers))


async def overhear(app: App, caller: Caller, message: str) -> Reply:
    return await attempt(app, caller, _open(app, caller), find_answer(message))


async def form(app: App, caller: Caller, token: str) -> Reply:
    return Reply(form=Form(wording.form_title(_open(app, caller, token).puzzle), "round-answer", token))


async def submit(app: App, caller: Caller, argument: str) -> Reply:
    token, _, typed = argument.partition(" ")
    return await attempt(app, caller, _open(app, caller, token), read_reply(typed))


async def give_up(app: App, caller: Caller, token: str) -> Reply:
    round_ = _open(app, caller, token)
    await app.db.rounds.end(round_)
    return await ending(app, round_, say("round-given-up"))


async def attempt(app: App, caller: Caller, round_: Round, answer: Answer) -> Reply:
    verdict = judge(answer, round_.puzzle)
    if not verdict.correct:
        return Reply([wording.verdict(verdict, round_.puzzle), wording.task(round_.puzzle)], private=True)
    if not await app.db.rounds.win(round_, app.event(caller)):
        return Reply([say("round-too-late")], private=True)
    solution = Spoiler(round_.puzzle, wording.equation(answer.expression, round_.target))
    return Reply([say("round-won", winner=wording.mention(caller.user_id)), wording.task(round_.puzzle), solution])


async def close_expired(app: App, channel_id: int) -> Reply | None:
    """Ends the channel's round if its time is up, and returns what to say."""
    if not (round_ := app.db.rounds.expired_in(channel_id, app.now())):
        return None
    reply = await ending(app, round_)
    await app.db.rounds.end(round_)
    return reply


async def ending(app: App, round_: Round, heading: Text | None = None) -> Reply:
    """What is said when nobody has won."""
    solution = await app.workers.run(jobs.solve, round_.puzzle)
    shown = Spoiler(round_.puzzle, wording.equation(solution, round_.target))
    return Reply([heading or say("round-timed-out"), wording.task(round_.puzzle), shown])


def _open(app: App, caller: Caller, token: str | None = None) -> Round:
    round_ = app.db.rounds.open_in(caller.channel_id, app.now())
    if not round_ or token not in (None, _token(round_)):
        raise Refusal(say("round-ended"), example=False)
    return round_
