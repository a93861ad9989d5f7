"""Training as a game: its puzzle on the keypad, and what a solve, a hint and a skip do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from math import ceil

import solver
from bot.answers.guard import guard_hints
from bot.answers.verdicts import reply_to_miss, show_answer
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Game, Live, Wanted, register
from bot.games.daily import buttons
from bot.games.keypad import forms
from bot.games.keypad.taps import open_keypad, redraw_keypad
from bot.games.training import ratings
from bot.games.training.next_puzzle import deal_next
from bot.games.training.ratings import Result
from bot.model.plan import Plan
from bot.reading.rulings import Ruling
from bot.storage.training import Trainee
from bot.ui import wording
from bot.ui.messages import Message, say
from bot.ui.reply import Block, Button, Line, Note, Refusal, Reply, Row, Spoiler, Tone, row
from solver import Expression, Puzzle


@dataclass(frozen=True)
class Exercise(Live):
    trainee: Trainee
    puzzle: Puzzle

    @property
    def ref(self) -> str:
        return GAME.ref(self.trainee.number)

    async def attempt(self, app: App, caller: Caller, ruling: Ruling) -> Reply:
        if not self.scores(ruling):
            return reply_to_miss(self, caller, ruling)
        before = await _load_trainee(app, caller, self.trainee.number)
        taken = max(app.now() - before.dealt_at, timedelta(seconds=1))
        is_in_time = taken <= ratings.good_time(len(self.puzzle.numbers))
        after = _with_result(app, before, Result.SOLVED if is_in_time else Result.SLOW)
        news: list[Line] = [say("train-solved", time=wording.duration(int(taken.total_seconds())))]
        if before.puzzle_rating is not None:
            news.append(_describe_change(before, after))
        if after.rating < before.rating:
            news.append(Note(say("train-slow")))
        news.append(show_answer(ruling.answer, self.puzzle))
        easiest = await app.search(caller, solver.solve, self.puzzle)
        if easiest and not _is_same_way(easiest, ruling.answer.expression, self.puzzle):
            news.append(self.show_easiest(easiest))
        return await _move_on(app, caller, before, after, news)

    def show_easiest(self, solution: Expression) -> Spoiler:
        return Spoiler(self.puzzle, wording.equation(solution, self.puzzle.target), say("train-easiest"), unasked=True)

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        trainee = self.trainee
        lines: list[Line] = [Note(_describe_stakes(app, trainee))]
        if trainee.hints:
            hints = (await app.search(caller, solver.hints, self.puzzle))[:-1]
            lines += await guard_hints(app, caller, self, wording.hint_lines(self.puzzle, hints[: trainee.hints]))
        return lines

    def keypad_buttons(self) -> Row:
        return row(self.hint_button(), self.skip_button())

    def skip_button(self) -> Button:
        return skip.button(say("button-skip"), self.trainee.number)

    def hint_button(self) -> Button | None:
        return (
            hint.button(say("button-hint"), self.trainee.number)
            if len(self.puzzle.numbers) <= solver.max_to_count(self.puzzle.rules)
            else None
        )

    def notice(self, caller: Caller) -> Sequence[Block]:
        return [say("train-guard"), self.keypad_buttons()]

    async def may_see(self, app: App, caller: Caller) -> bool:
        return self.trainee.puzzle_rating is None

    def retry(self, caller: Caller) -> Sequence[Block]:
        return [row(forms.retry_button(self.ref, caller))]


class Training(Game):
    name = "train"

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> Exercise:
        trainee = await _load_trainee(app, caller)
        return Exercise(trainee, trainee.puzzle)

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Exercise | None:
        """A right answer is answered with the next keypad, so the puzzle is in play only in private."""
        trainee: Trainee | None = app.memory.get((self, caller.user_id)) if caller.can_reply_privately else None
        # In a server, the puzzle in memory saves a query for each slash command that is about something else.
        if caller.can_reply_privately and (caller.in_dm or (trainee and wanted(trainee.puzzle))):
            trainee = await app.db.training.get(caller.user_id)
        is_live = trainee and not trainee.is_done and wanted(trainee.puzzle)
        return Exercise(trainee, trainee.puzzle) if trainee and is_live else None


GAME = register(Training())


async def begin(app: App, caller: Caller, choice: Plan | Puzzle | None) -> Reply:
    """Opens the player's rated puzzle, which is theirs until they solve or skip it, or else deals one."""
    before = await app.db.training.get(caller.user_id)
    if before and before.puzzle_rating is not None and not choice:
        return await _open(app, caller, before, [])
    return await _deal(app, caller, before, await deal_next(app, caller, before, choice), [])


def start_button() -> Button:
    return buttons.train().with_tone(Tone.MAIN)


@action(buttons.TRAIN)
async def start(app: App, caller: Caller) -> Reply:
    return replace(await begin(app, caller, None), replaces=True)


@action("train.hint")
async def hint(app: App, caller: Caller, number: int) -> Reply:
    before = await _load_trainee(app, caller, number)
    if before.hints >= len(await app.search(caller, solver.hints, before.puzzle)) - 1:
        return await redraw_keypad(app, caller, Exercise(before, before.puzzle), [say("train-no-more-hints")])
    after = _with_result(app, before, Result.FAILED)._replace(hints=before.hints + 1)
    await _save(app, caller, before, after)
    news = [_describe_change(before, after)] if after.rated != before.rated else []
    return await redraw_keypad(app, caller, Exercise(after, after.puzzle), news)


@action("train.skip")
async def skip(app: App, caller: Caller, number: int) -> Reply:
    before = await _load_trainee(app, caller, number)
    after = _with_result(app, before, Result.FAILED)
    news: list[Line] = [say("round-skipped")]
    if before.puzzle_rating is not None:
        news.append(_describe_change(before, after))
    if easiest := await app.search(caller, solver.solve, before.puzzle):
        news.append(Exercise(before, before.puzzle).show_easiest(easiest))
    return await _move_on(app, caller, before, after, news)


def _is_rated(app: App, trainee: Trainee) -> bool:
    """Whether the puzzle can still change the rating. After a hint has lowered the rating, it cannot."""
    return trainee.puzzle_rating is not None and not trainee.hints and app.now() - trainee.dealt_at < ratings.RATED_FOR


def _describe_stakes(app: App, trainee: Trainee) -> Message:
    if trainee.puzzle_rating is None:
        return say("train-unrated")
    rating = str(trainee.rating)
    if not _is_rated(app, trainee):
        return say("train-after-hint", rating=rating)
    left = trainee.dealt_at + ratings.good_time(len(trainee.puzzle.numbers)) - app.now()
    if left <= timedelta():
        return say("train-overdue", rating=rating)
    return say("train-rated", rating=rating, time=wording.duration(ceil(left.total_seconds())))


def _with_result(app: App, trainee: Trainee, result: Result) -> Trainee:
    if not _is_rated(app, trainee):
        return trainee
    rating = ratings.after_puzzle(trainee.rating, trainee.rated, trainee.puzzle_rating or 0, result)
    return trainee._replace(rating=rating, rated=trainee.rated + 1)


def _describe_change(before: Trainee, after: Trainee) -> Message:
    if after.rating == before.rating:
        return say("train-unchanged", rating=str(after.rating))
    mark, change = "📈" if after.rating > before.rating else "📉", f"{after.rating - before.rating:+}"
    return say("train-change", mark=mark, rating=str(after.rating), change=change.replace("-", "−"))


def _is_same_way(one: Expression, other: Expression, puzzle: Puzzle) -> bool:
    if puzzle.rules.countable:
        return solver.way_id(one) == solver.way_id(other)
    return one in solver.equivalents(other)


async def _move_on(app: App, caller: Caller, before: Trainee, after: Trainee, news: list[Line]) -> Reply:
    news = await guard_hints(app, caller, Exercise(before, before.puzzle), news)
    if before.puzzle_rating is None and not before.plan:  # The player's own hand has no next puzzle.
        await _save(app, caller, before, before._replace(is_done=True))
        return Reply([*news, row(start_button())], own_work=True, replaces=True)
    reply = await _deal(app, caller, before, await deal_next(app, caller, after, before.plan), news)
    return replace(reply, replaces=True)


async def _deal(app: App, caller: Caller, before: Trainee | None, after: Trainee, news: list[Line]) -> Reply:
    await _save(app, caller, before, after)
    return await _open(app, caller, after, news)


async def _open(app: App, caller: Caller, trainee: Trainee, news: list[Line]) -> Reply:
    app.memory[GAME, caller.user_id] = trainee
    return await open_keypad(app, caller, Exercise(trainee, trainee.puzzle), news)


async def _load_trainee(app: App, caller: Caller, number: int | None = None) -> Trainee:
    trainee = await app.db.training.get(caller.user_id)
    if not trainee or trainee.is_done or number not in (None, trainee.number):
        raise _refuse_as_ended()
    return trainee


def _refuse_as_ended() -> Refusal:
    return Refusal(say("train-moved-on"), row(start_button()), example=False)


async def _save(app: App, caller: Caller, before: Trainee | None, after: Trainee) -> None:
    if not await app.db.training.save(app.event(caller), before, after):
        raise _refuse_as_ended()
