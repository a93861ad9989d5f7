"""Playing the daily: answers, the hunt for every way, hints and giving up."""

from dataclasses import replace
from datetime import date, timedelta

from bot import jobs
from bot.core.app import App, Caller
from bot.days import DAY
from bot.games.daily import deals, streaks
from bot.games.daily import post as daily_post
from bot.storage.plays import Find
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.pages import split_page
from bot.ui.reply import Button, Form, Line, Refusal, Reply, Spoiler
from solver import DEFAULT_TARGET, Answer, Hand, Puzzle, judge, read_reply, way_id

# How long a form that was opened in time can still be sent.
_GRACE = timedelta(minutes=15)
_HINTS = 3


async def daily(app: App, caller: Caller, argument: str) -> Reply:
    calendar = await app.calendar(caller)
    today = calendar.today(app.steady_now())
    if not argument:
        return await daily_post.post(app, today, calendar.end(today), caller.guild_id)
    return await typed_answer(app, caller, today, read_reply(argument))


async def typed_answer(app: App, caller: Caller, day: date, answer: Answer) -> Reply:
    reply = await _answer(app, caller, day, await _hand(app, caller, day), answer)
    if caller.can_whisper:
        return reply
    credit = say("answered-for", player=wording.mention(caller.user_id))
    return replace(reply, lines=[*reply.lines, credit], removes_prompt=True)


async def form(app: App, caller: Caller, argument: str) -> Reply:
    day, numbers = await _day_and_hand(app, caller, argument)
    return Reply(form=Form(wording.form_title(Puzzle(numbers)), "daily-answer", str(day)))


async def submit(app: App, caller: Caller, argument: str) -> Reply:
    named, _, typed = argument.partition(" ")
    day, numbers = await _day_and_hand(app, caller, named, _GRACE)
    return await _answer(app, caller, day, numbers, read_reply(typed))


async def hint(app: App, caller: Caller, argument: str) -> Reply:
    """Level 0 is the post's own button: it shows what the player has seen, or else the first hint."""
    asked, named = split_page(argument)
    day, numbers = await _day_and_hand(app, caller, named)
    puzzle = Puzzle(numbers)
    hints = await app.workers.remember(jobs.hints, puzzle)
    level = await app.db.plays.take_hint(app.event(caller), day, max(asked, 1))
    answer, _, give_up = daily_post.buttons(day)
    more = Button(say("button-next-hint"), "daily-hint", f"{level + 1} {day}") if level < _HINTS else give_up
    lines = [wording.task(puzzle), *wording.hint_lines(puzzle, hints[: min(level, _HINTS)])]
    return Reply(lines, [answer, more], private=True, replaces=asked > 0, earned=True)


async def warn(app: App, caller: Caller, argument: str) -> Reply:
    day, _ = await _day_and_hand(app, caller, argument)
    play = await app.db.plays.get(caller.user_id, day)
    if play.gave_up:
        return replace(await give_up(app, caller, argument), replaces=False)
    confirm = Button(say("button-show-ways"), "daily-give-up", str(day))
    notice = say("give-up-warning", ways=play.ways, day=str(day))
    return Reply([notice], [daily_post.buttons(day)[0], confirm], private=True)


async def give_up(app: App, caller: Caller, argument: str) -> Reply:
    day, numbers = await _day_and_hand(app, caller, argument)
    ways = await daily_post.ways_of(app, numbers)
    await app.db.plays.give_up(app.event(caller), day)
    mine = await app.db.plays.ways_found(caller.user_id, day)
    lines = [
        Spoiler(Puzzle(numbers), wording.equation(solution, DEFAULT_TARGET), after="✅" * (way in mine))
        for way, solution in ways.items()
    ]
    heading = [wording.task(Puzzle(numbers)), say("ways", ways=len(ways))]
    return Reply([*heading, *lines], private=True, replaces=True, earned=True)


async def _day_and_hand(app: App, caller: Caller, named: str, grace: timedelta = timedelta()) -> tuple[date, Hand]:
    day = date.fromisoformat(named)
    return day, await _hand(app, caller, day, grace)


async def _hand(app: App, caller: Caller, day: date, grace: timedelta = timedelta()) -> Hand:
    """Only the current date can be played, and the one before it for as long as `grace`."""
    calendar, now = await app.calendar(caller), app.steady_now()
    today = calendar.today(now)
    if day != today and not (day == today - DAY and now < calendar.start(today) + grace):
        raise Refusal(say("daily-ended" if day < today else "daily-not-yet", day=str(day)), example=False)
    return await deals.deal(app, day)


async def _answer(app: App, caller: Caller, day: date, numbers: Hand, answer: Answer) -> Reply:
    puzzle = Puzzle(numbers)
    verdict = judge(answer, puzzle)
    lines: list[Line] = [wording.verdict(verdict, puzzle)]
    again = daily_post.buttons(day)[0]
    if not verdict.correct:
        return Reply([*lines, wording.task(puzzle)], [again._replace(label=say("button-try-again"))], private=True)
    way, ways = way_id(answer.expression), len(await daily_post.ways_of(app, numbers))
    # Everything is read first, so that nothing can fail once the solve is stored.
    history = await streaks.history(app, caller.user_id, await app.calendar(caller), solving=day)
    play, find = await app.db.plays.add_find(app.event(caller), day, way, ways)
    if find is Find.UNSCORED:
        return Reply([*lines, say("daily-unscored")], private=True)
    lines.append(say("daily-solved" if (find, play.ways) == (Find.NEW, 1) else f"way-{find}"))
    lines.append(say("hunt-open" if play.ways < ways else "hunt-done", found=play.ways, ways=ways))
    lines += [say("share"), f"`Make 10 {day} 🔎{play.ways}/{ways} 💡{play.hints} 🔥{history.streak}`"]
    hunt = [again._replace(label=say("button-another-way")), Button(say("button-ways"), "daily-warn", str(day))]
    return Reply(lines, hunt if play.ways < ways else [], private=True)
