"""`puzzle`: a round for the channel, won by the first right answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import solver
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.games import Game, Live, Outlet, Venue, Wanted
from bot.core.verdicts import describe, settle
from bot.games.daily import deals
from bot.jobs import dealing
from bot.reading.commands import Words
from bot.reading.puzzles import one_number
from bot.reading.referee import Judged, OtherTarget, Scene, rule
from bot.storage.rounds import Round
from bot.ui import wording
from bot.ui.messages import Message, Moment, say
from bot.ui.reply import Block, Form, Heading, Note, Refusal, Reply, Row, Spoiler, Tone, row
from solver import DEFAULT_TARGET, Puzzle

_LENGTH = timedelta(minutes=5)
_STARS = {"": range(1, 6), "easy": range(1, 3), "medium": range(3, 4), "hard": range(4, 6)}
_LEVELS = {
    word: words.split()[0]
    for words in ["easy かんたん 簡単 やさしい", "medium normal ふつう 普通", "hard むずかしい 難しい"]
    for word in words.split()
}


@dataclass(frozen=True)
class Race(Live):
    round: Round
    puzzle: Puzzle

    async def attempt(self, app: App, caller: Caller, ruling: Judged | OtherTarget) -> Reply:
        if not self.scores(ruling):
            return Reply(describe(ruling), private=True, earned=True)
        if not await app.db.rounds.win(self.round, app.event(caller)):
            return Reply([say("round-too-late")], private=True)
        solution = Spoiler(self.puzzle, wording.equation(ruling.answer.expression, self.puzzle.target))
        return Reply([say("round-won", winner=caller.person), wording.task(self.puzzle), solution])

    def notice(self, caller: Caller) -> Sequence[Block]:
        return [say("guard-round"), _buttons(self.round, caller)]


class Rounds(Game):
    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Race | None:
        race = self.overheard(app, caller.channel_id)
        return race if race and wanted(race.puzzle) else None

    def overheard(self, app: App, channel_id: int) -> Race | None:
        round_ = app.db.rounds.open_in(channel_id, app.now())
        return Race(round_, round_.puzzle) if round_ else None

    def due(self, app: App) -> list[Venue]:
        return [Venue(one.channel_id, one.guild_id, one.language) for one in app.db.rounds.expired(app.now())]

    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None:
        if round_ := app.db.rounds.expired_in(venue.channel_id, app.now()):
            if await app.db.rounds.is_stored(round_):
                ending = Reply(await _ending(app, round_.puzzle, say("round-timed-out")))
                await outlet.send(ending, f"{round_.channel_id:x}-{_token(round_):x}")
            await app.db.rounds.end(round_)


GAME = Rounds()


def _token(round_: Round) -> int:
    return int(round_.ends_at.timestamp())


def _buttons(round_: Round, caller: Caller) -> Row:
    named = round_.puzzle, _token(round_)
    # Only someone who plays alone can end a round early.
    giving_up = give_up.button(say("button-give-up"), *named) if caller.in_dm else None
    return row(open_form.button(say("button-answer"), *named).toned(Tone.MAIN), giving_up)


def _in_words(words: Words) -> tuple[int, range]:
    target, level = "", ""
    for word in re.findall(r"[-−]?[0-9]+(?:[-.,~\s]+[0-9]+)*|[^\W\d]+", words.text[:100]):
        if word in _LEVELS:
            level = _LEVELS[word]
        elif re.fullmatch(r"[-−]?[0-9,]+", word):
            target = word
        else:
            raise Refusal(say("round-unknown-word", word=wording.literal(word)))
    return _by_options(level, target)


def _by_options(difficulty: str = "", target: str = "") -> tuple[int, range]:
    return one_number(target) if target else DEFAULT_TARGET, _STARS[difficulty]


_OPTIONS = Option("difficulty", choices=("easy", "medium", "hard")), Option("target")


@command("puzzle", Arguments(_in_words, _by_options, _OPTIONS))
async def start(app: App, caller: Caller, asked: tuple[int, range]) -> Reply:
    if not caller.guild_id and not caller.in_dm:
        raise Refusal(say("round-needs-the-bot"), example=False)
    round_ = await _deal(app, caller, *asked)  # First, since it may be refused.
    blocks: list[Block] = []
    if last := app.db.rounds.expired_in(caller.channel_id, app.now()):
        blocks += [*await _ending(app, last.puzzle, say("round-timed-out")), ""]
        await app.db.rounds.end(last)
    round_, started = await app.db.rounds.start(round_, app.event(caller))
    hears = caller.can_converse and (app.reads_chat or caller.in_dm)
    blocks += [
        Heading(say("round-title" if started else "round-still-open")),
        wording.task(round_.puzzle),
        say("daily-facts", stars=wording.stars(round_.stars), ends=Moment(round_.ends_at)),
        Note(say("round-how" if hears else "round-how-button")),
    ]
    return Reply([*blocks, _buttons(round_, caller)])


async def _deal(app: App, caller: Caller, target: int, stars: range) -> Round:
    barred = [tuple(sorted(numbers)) for numbers in await deals.deal_ahead(app)]
    pool = range(1, 14) if target == 24 else range(10)
    if not (dealt := await app.workers.run(dealing.deal_round, target, pool, stars, barred, app.random.random())):
        raise Refusal(say("round-impossible", target=wording.number(target)))
    ends_at = app.now().replace(microsecond=0) + _LENGTH
    return Round(caller.channel_id, caller.guild_id, dealt[0], target, dealt[1], ends_at, caller.language)


@action("round.form")
async def open_form(app: App, caller: Caller, puzzle: Puzzle, token: int) -> Reply:
    if not _race(app, caller, puzzle, token):
        return await _over(app, puzzle)
    return Reply(form=Form(wording.form_title(puzzle), send_form.id(puzzle, token)))


@action("round.send")
async def send_form(app: App, caller: Caller, puzzle: Puzzle, token: int) -> Reply:
    if not (race := _race(app, caller, puzzle, token)):
        return await _over(app, puzzle)
    return await settle(app, caller, race, rule(Scene(caller.text, puzzle=puzzle)))


@action("round.give-up")
async def give_up(app: App, caller: Caller, puzzle: Puzzle, token: int) -> Reply:
    if not (race := _race(app, caller, puzzle, token)):
        return await _over(app, puzzle)
    await app.db.rounds.end(race.round)
    return Reply(await _ending(app, puzzle, say("round-given-up")))


def _race(app: App, caller: Caller, puzzle: Puzzle, token: int) -> Race | None:
    race = GAME.overheard(app, caller.channel_id)
    return race if race and (race.puzzle, _token(race.round)) == (puzzle, token) else None


async def _over(app: App, puzzle: Puzzle) -> Reply:
    """It has the answer, since the bot may not have been able to announce that."""
    return Reply(await _ending(app, puzzle, say("round-ended")), private=True)


async def _ending(app: App, puzzle: Puzzle, heading: Message) -> list[Block]:
    solution = await app.workers.run(solver.solve, puzzle.numbers, puzzle.target)
    return [heading, wording.task(puzzle), Spoiler(puzzle, wording.equation(solution or "", puzzle.target))]
