"""Playing the daily: answers, and the hunt for every way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.core.actions import action, if_it_fits
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.games import Game, Live, Wanted
from bot.core.verdicts import describe, settle
from bot.days import DAY, dates_near
from bot.games.daily import buttons, deals, post, streaks
from bot.reading.commands import Words
from bot.reading.puzzles import has_arithmetic
from bot.reading.referee import Judged, OtherTarget, Scene, rule
from bot.storage.plays import Find, Play
from bot.ui import wording
from bot.ui.messages import Person, say
from bot.ui.reply import Block, Form, Note, NotOurs, Refusal, Reply, row
from solver import Answer, Puzzle, way_id

GRACE = timedelta(minutes=15)  # How long a form that was opened in time can still be sent.


@dataclass(frozen=True)
class Daily(Live):
    day: date
    puzzle: Puzzle
    is_personal = True

    async def attempt(self, app: App, caller: Caller, ruling: Judged | OtherTarget) -> Reply:
        find = None
        blocks: list[Block]
        if self.scores(ruling):
            way, ways = way_id(ruling.answer.expression), len(await post.ways_of(app, self.puzzle.numbers))
            # Everything is read first, so that nothing can fail once the solve is stored.
            history = await streaks.history(app, caller.user_id, await app.calendar(caller), solving=self.day)
            play, find = await app.db.plays.add_find(app.event(caller), self.day, way, ways)
            blocks = self.progress(find, play, ways, history.streak)
        else:
            blocks = [*describe(ruling), *self.retry(caller)]
        reply = Reply(blocks, private=True, earned=True)
        if not find and (isinstance(ruling, OtherTarget) or not ruling.answer.uses(self.puzzle.numbers)):
            return reply
        ask = show_verdict.button(say("button-verdict"), self.day, caller.user_id, find or "-", ruling.written)
        unconfirmed: list[Block] = [say("answer-taken"), Note(say("remove-it-yourself")), row(if_it_fits(ask))]
        return replace(reply, if_left=Reply(unconfirmed))

    def progress(self, find: Find, play: Play, ways: int, streak: int) -> list[Block]:
        correct = say("verdict-correct", target=wording.number(self.puzzle.target))
        if find is Find.UNSCORED:
            return [correct, say("daily-unscored")]
        hunt = row(buttons.answer(self.day, "button-another-way"), buttons.give_up(self.day, "button-ways"))
        return [
            correct,
            say("daily-solved" if (find, play.ways) == (Find.NEW, 1) else f"way-{find}"),
            say("hunt-open" if play.ways < ways else "hunt-done", found=play.ways, ways=ways),
            Note(say("share")),
            f"`Make 10 {self.day} 🔎{play.ways}/{ways} 💡{play.hints} 🔥{streak}`",
            hunt if play.ways < ways else row(),
        ]

    def retry(self, caller: Caller) -> Sequence[Block]:
        return [row(buttons.answer(self.day, "button-try-again"))]

    def notice(self, caller: Caller) -> Sequence[Block]:
        return [say("guard-daily", numbers=wording.hand(self.puzzle.numbers)), post.buttons_of(self.day)]

    async def may_see(self, app: App, caller: Caller) -> bool:
        return (await app.db.plays.get(caller.user_id, self.day)).gave_up

    async def on_a_friends_answer(self, app: App, caller: Caller, answer: Answer, verdict: Reply) -> Reply:
        # The way's place in the list says nothing about the solution, as its id would.
        place = list(await post.ways_of(app, self.puzzle.numbers)).index(way_id(answer.expression))
        has_solved = (await app.db.plays.get(caller.user_id, self.day)).ways
        if caller.can_whisper:
            compared = (await compare.run(app, caller, self.day, place)).blocks if has_solved else []
            return Reply([*verdict.lines, *compared], private=True, earned=True)
        comparing = compare.button(say("button-compare"), self.day, place)
        return Reply([*verdict.lines, row(comparing if has_solved else buttons.answer(self.day))])


class Dailies(Game):
    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Daily | None:
        near = await app.db.deals.on(*dates_near(app.steady_now()))
        # Outside a server, learning the date costs a query.
        if caller.guild_id or any(wanted(Puzzle(numbers)) for numbers in near.values()):
            today = await app.today(caller)
            if today in near and wanted(puzzle := Puzzle(near[today])):
                return Daily(today, puzzle)
        return None

    async def puzzle_named_by(self, app: App, caller: Caller, value: object) -> Puzzle | None:
        if isinstance(value, date) and value <= await app.today(caller):
            return Puzzle(await deals.deal(app, value))
        return None


GAME = Dailies()


async def playable(app: App, caller: Caller, day: date, grace: timedelta = timedelta()) -> Daily:
    """Only the current date can be played, and the one before it for as long as `grace`."""
    calendar, now = await app.calendar(caller), app.steady_now()
    today = calendar.today(now)
    if day != today and not (day == today - DAY and now < calendar.start(today) + grace):
        raise Refusal(say("daily-ended" if day < today else "daily-not-yet", day=day), example=False)
    return Daily(day, Puzzle(await deals.deal(app, day)))


def _in_words(words: Words) -> str:
    if words.text and not has_arithmetic(words.text):
        raise NotOurs(say("problem-no_answer"))
    return words.text


@command("daily", Arguments(_in_words, lambda answer="": answer, (Option("answer", "daily-answer"),)), judges=True)
async def daily(app: App, caller: Caller, answer: str) -> Reply:
    calendar = await app.calendar(caller)
    today = calendar.today(app.steady_now())
    if not answer:
        return await post.post(app, today, calendar.end(today), caller.guild_id)
    return await _answered(app, caller, await playable(app, caller, today), answer)


@action(buttons.ANSWER)
async def open_form(app: App, caller: Caller, day: date) -> Reply:
    return Reply(form=Form(wording.form_title((await playable(app, caller, day)).puzzle), send_form.id(day)))


@action("daily.send")
async def send_form(app: App, caller: Caller, day: date) -> Reply:
    return await _answered(app, caller, await playable(app, caller, day, GRACE), caller.text)


async def _answered(app: App, caller: Caller, live: Daily, typed: str) -> Reply:
    return await settle(app, caller, live, rule(Scene(typed, puzzle=live.puzzle)))


@action("daily.verdict")
async def show_verdict(app: App, caller: Caller, day: date, author: int, find: str, written: str) -> Reply:
    """For an answer that had to stay in the channel. `find` is what it was worth then, if it was right."""
    if author != caller.user_id:
        raise Refusal(say("answer-not-yours", player=Person(author)), example=False)
    if find not in set(Find):
        return await _answered(app, caller, await playable(app, caller, day, GRACE), written)
    live, play = Daily(day, Puzzle(await deals.deal(app, day))), await app.db.plays.get(author, day)
    streak = (await streaks.history(app, author, await app.calendar(caller))).streak
    return Reply(
        live.progress(Find(find), play, len(await post.ways_of(app, live.puzzle.numbers)), streak), private=True
    )


@action("daily.compare")
async def compare(app: App, caller: Caller, day: date, place: int) -> Reply:
    way = list(await post.ways_of(app, await deals.deal(app, day)))[place]
    mine = await app.db.plays.ways_found(caller.user_id, day)
    return Reply(
        [say("compare-same" if way in mine else "compare-different" if mine else "compare-unsolved")], private=True
    )
