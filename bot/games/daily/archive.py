"""Shows the solutions of past dailies, and lets players play them unranked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import solver
from bot.answers.verdicts import reply_to_miss, show_answer
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Game, Live, register
from bot.days import DAY
from bot.games.daily import buttons, hands, post
from bot.games.keypad import forms
from bot.reading.rulings import Ruling
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Button, Card, Note, Refusal, Reply, Row, Spoiler, row
from solver import Puzzle, pretty

FIRST_DAY = date(2000, 1, 1)


@dataclass(frozen=True)
class PastDaily(Live):
    day: date
    puzzle: Puzzle
    is_personal = True

    @property
    def ref(self) -> str:
        return GAME.ref(self.day)

    async def attempt(self, app: App, caller: Caller, ruling: Ruling) -> Reply:
        if not self.scores(ruling):
            return reply_to_miss(self, caller, ruling)
        correct = say("verdict-correct", target=str(self.puzzle.target))
        blocks: list[Block] = [correct, show_answer(ruling.answer, self.puzzle), *await self.status(app, caller)]
        return Reply([*blocks, self.keypad_buttons()], own_work=True)

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        return [Note(say("archive-unranked", day=self.day))]

    def keypad_buttons(self) -> Row:
        return row(_ways_button(self.day), buttons.earlier(self.day))

    def retry(self, caller: Caller) -> Sequence[Block]:
        return [row(forms.retry_button(self.ref, caller))]


class Archive(Game):
    name = "past"

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> PastDaily:
        return await load_past(app, caller, date.fromisoformat(token))


GAME = register(Archive())


async def load_past(app: App, caller: Caller, day: date) -> PastDaily:
    if not FIRST_DAY <= day < await app.today(caller):
        raise Refusal(say("daily-not-yet" if day > FIRST_DAY else "archive-too-early", day=day), example=False)
    return PastDaily(day, Puzzle(await hands.past_hand(app, day)))


async def build_card(app: App, caller: Caller, day: date) -> Reply:
    live = await load_past(app, caller, day)
    playing = row(buttons.play(day), forms.button(live.ref), hint.button(say("button-hint"), day, 1))
    blocks: list[Block] = [
        *await post.build_header(app, day, live.puzzle.numbers),
        playing,
        *await live.status(app, caller),
    ]
    return Reply([*blocks, row(_ways_button(day), buttons.earlier(day))], card=Card.ARCHIVE)


def _ways_button(day: date) -> Button:
    return buttons.recap(day + DAY)._replace(label=say("button-ways"))


@action(buttons.EARLIER)
async def show_earlier(app: App, caller: Caller, day: date) -> Reply:
    return replace(await build_card(app, caller, day - DAY), private=True, replaces=True)


@action(buttons.RECAP)
async def show_recap(app: App, caller: Caller, day_after: date) -> Reply:
    live = await load_past(app, caller, day_after - DAY)
    ticket = await post.load_ticket(app, live.puzzle.numbers)
    finders = (await app.db.boards.tally(caller.guild_id, live.day)).finders if caller.guild_id else {}
    mine = await app.db.plays.ways_found(caller.user_id, live.day)
    lines = [
        Spoiler(live.puzzle, say("recap-way", way=pretty(way), finders=finders.get(name, 0), mine=int(name in mine)))
        for name, way in ticket.ways.items()
    ]
    return Reply([wording.task(live.puzzle), say("ways", ways=len(lines)), *lines], private=True)


@action("past.hint")
async def hint(app: App, caller: Caller, day: date, level: int) -> Reply:
    puzzle = (await load_past(app, caller, day)).puzzle
    hints = await app.search(caller, solver.hints, puzzle)
    more = hint.button(say("button-next-hint"), day, level + 1) if level < len(hints) - 1 else _ways_button(day)
    blocks: list[Block] = [wording.task(puzzle), *wording.hint_lines(puzzle, hints[:level])]
    return Reply([*blocks, row(buttons.play(day), more)], private=True, replaces=level > 1)
