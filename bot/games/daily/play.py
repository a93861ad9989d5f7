"""The daily as a game: make 10, then hunt for the other ways and the targets 1 to 9."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache, partial

from bot.answers.checking import fit_answer, submit_answer
from bot.answers.verdicts import reply_to_miss, show_answer
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Chore, Live, PostedGame, Wanted, register
from bot.days import DAY, dates_near
from bot.games.daily import buttons, hands, posting, reminding, streaks
from bot.games.daily.post import load_ticket
from bot.games.daily.progress import Progress
from bot.games.keypad import forms
from bot.reading.rulings import Basis, Ruling
from bot.storage.plays import FindOutcome
from bot.ui import wording
from bot.ui.messages import Person, say
from bot.ui.reply import Block, Button, ExposedAnswer, Note, Refusal, Reply, Row, Tone, row
from bot.workers.jobs.tickets import SIDE_TARGETS
from solver import DEFAULT_TARGET, Answer, Puzzle, way_id

_GRACE = timedelta(minutes=15)  # A form or keypad that was opened in time works for this long after the date ends.
_POSTS_KEPT = timedelta(days=7)
_TARGETS = frozenset([*SIDE_TARGETS, DEFAULT_TARGET])


@dataclass(frozen=True)
class Daily(Live):
    day: date
    puzzle: Puzzle
    is_personal = True
    verdict_has_status = True

    @property
    def ref(self) -> str:
        return GAME.ref(self.day)

    @property
    def targets(self) -> Collection[int]:
        return _TARGETS

    async def attempt(self, app: App, caller: Caller, ruling: Ruling) -> Reply:
        find, answer = None, ruling.answer
        if self.scores(ruling):
            find, progress = await self._record(app, caller, answer)
            reply = self.verdict(find, int(answer.value or 0), progress, show_answer(answer, self.puzzle))
        else:
            reply = reply_to_miss(self, caller, ruling)
        if not find and not answer.uses(self.puzzle.numbers):
            return reply
        label, worth = say("button-verdict"), f"{find or '-'}.{answer.value if find else ruling.basis}"
        ask = fit_answer(
            ruling, lambda text: show_verdict.button(label, self.day, caller.user_id, worth, "" if find else text)
        )
        # If the channel saw what an answer earned, it would also see who earned nothing because they gave up.
        return replace(reply, exposed=ExposedAnswer(ask, is_confidential=bool(find)))

    async def _record(self, app: App, caller: Caller, answer: Answer) -> tuple[FindOutcome, Progress]:
        """Stores a scoring answer. All reads come first, so that nothing can fail once the answer is stored."""
        solves = answer.value == DEFAULT_TARGET
        progress = await self.progress(app, caller, solving=solves)
        if solves:
            way, ways = way_id(answer.expression), len(progress.ticket.ways)
            play, find = await app.db.plays.add_find(app.event(caller), self.day, way, ways)
            if find is not FindOutcome.UNSCORED:
                progress.found.add(way)
        else:
            play, find = await app.db.plays.add_target(app.event(caller), self.day, int(answer.value or 0))
        return find, progress._replace(play=play)

    async def progress(self, app: App, caller: Caller, *, solving: bool = False) -> Progress:
        """The streak is shown only after a solve, so it is not read before one."""
        play, ticket = await app.db.plays.get(caller.user_id, self.day), await load_ticket(app, self.puzzle.numbers)
        found = await app.db.plays.ways_found(caller.user_id, self.day) if play.ways else set()
        streak = streaks.Streak()
        if play.ways or solving:
            calendar = await app.calendar(caller)
            history = await streaks.load_history(app, caller.user_id, calendar, self.day if solving else None)
            streak = history.streak_on(self.day)
        return Progress(self.day, ticket, play, streak, self.puzzle.numbers, found)

    def verdict(self, find: FindOutcome, value: int, progress: Progress, *shown: Block) -> Reply:
        mark, *news = progress.describe_find(find, value)
        blocks: list[Block] = [mark, wording.task(self.puzzle), *shown, *news]
        if find is not FindOutcome.UNSCORED:
            blocks += progress.describe_standing()
            if not progress.is_finished:
                blocks.append(row(buttons.play(self.day), buttons.type_answer(self.day)))
            if progress.play.ways:
                blocks.append(self.keypad_buttons())
        return Reply(blocks, own_work=True)

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        return (await self.progress(app, caller)).describe_standing()

    def keypad_buttons(self) -> Row:
        return row(share_button(self.day), buttons.hint(self.day), buttons.train())

    def retry(self, caller: Caller) -> Sequence[Row]:
        return [row(forms.retry_button(self.ref, caller), buttons.play(self.day).with_tone(Tone.PLAIN))]

    def hint_button(self) -> Button:
        return buttons.hint(self.day)

    def skip_button(self) -> Button:
        """This only warns, and asks again."""
        return buttons.give_up(self.day)

    def notice(self, caller: Caller) -> Sequence[Block]:
        choices = row(buttons.play(self.day), buttons.hint(self.day), buttons.give_up(self.day))
        return [say("guard-daily", numbers=wording.hand(self.puzzle.numbers)), choices]

    async def may_see(self, app: App, caller: Caller) -> bool:
        return (await app.db.plays.get(caller.user_id, self.day)).gave_up

    async def reply_to_others_answer(self, app: App, caller: Caller, answer: Answer, verdict: Reply) -> Reply:
        if answer.value != DEFAULT_TARGET:
            return verdict.plus(Note(say("square-of-a-friend", value=str(answer.value))))
        # The button holds the way's index, because the way's id would reveal the solution.
        place = list((await load_ticket(app, self.puzzle.numbers)).ways).index(way_id(answer.expression))
        has_solved = (await app.db.plays.get(caller.user_id, self.day)).ways
        if caller.can_reply_privately:
            compared = (await compare.run(app, caller, self.day, place)).blocks if has_solved else []
            return Reply([*verdict.lines, *compared], own_work=True)
        comparing = compare.button(say("button-compare"), self.day, place)
        return Reply([*verdict.lines, row(comparing if has_solved else buttons.play(self.day))])


_puzzle_of = lru_cache(maxsize=16)(Puzzle)  # This is cached because the guard needs the puzzle for every reply.


class Dailies(PostedGame):
    name = "daily"

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Daily | None:
        # Outside a server, finding the caller's date costs a query, so first rule out the nearby dates' hands.
        if not caller.guild_id:
            near = await app.db.deals.get_hands(*dates_near(app.steady_now()))
            if not any(wanted(_puzzle_of(numbers)) for numbers in near.values()):
                return None
        today = await app.today(caller)
        numbers = (await app.db.deals.get_hands(today)).get(today)
        return Daily(today, puzzle) if numbers and wanted(puzzle := _puzzle_of(numbers)) else None

    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> Daily:
        return await require_playable(app, caller, date.fromisoformat(token), was_open=was_open)

    async def puzzle_named_by(self, app: App, caller: Caller, value: object) -> Puzzle | None:
        if isinstance(value, date) and value <= await app.today(caller):
            return Puzzle(await hands.past_hand(app, value))
        return None

    async def posts_due(self, app: App) -> list[Chore]:
        return [*await posting.posts_due(app), *await reminding.reminders_due(app)]

    async def edits_due(self, app: App) -> list[Chore]:
        return await posting.edits_due(app)

    async def prepare(self, app: App) -> None:
        await hands.deal_ahead(app)

    async def tidy(self, app: App) -> None:
        await app.db.posts.forget_before((app.now() - _POSTS_KEPT).date())


GAME = register(Dailies())


async def _load_daily(app: App, day: date) -> Daily:
    return Daily(day, Puzzle(await hands.deal(app, day)))


async def require_playable(app: App, caller: Caller, day: date, *, was_open: bool = False) -> Daily:
    """Returns the date's daily, or raises Refusal if it cannot be played.

    Only today's can be played, or yesterday's for a short time from a form or keypad that `was_open`.
    """
    calendar, now = await app.calendar(caller), app.steady_now()
    today = calendar.today(now)
    if day != today and not (was_open and day == today - DAY and now < calendar.start(today) + _GRACE):
        raise Refusal(say("daily-ended" if day < today else "daily-not-yet", day=day), example=False)
    return await _load_daily(app, day)


@action("daily.verdict")
async def show_verdict(app: App, caller: Caller, day: date, author: int, worth: str, written: str) -> Reply:
    """Shows an answer's verdict privately. The id holds the score, as `outcome.value`, or `-.basis` and the answer."""
    if author != caller.user_id:
        raise Refusal(say("answer-not-yours", player=Person(author)), example=False)
    find, _, value = worth.partition(".")
    if find == "-":
        live = await require_playable(app, caller, day, was_open=True)
        return await submit_answer(app, replace(caller, text=written), live, written, Basis(value or Basis.EXACT))
    live = await _load_daily(app, day)
    return live.verdict(FindOutcome(find), int(value), await live.progress(app, caller))


def share_button(day: date) -> Button:
    return share.button(say("button-share"), day)


@action("daily.share")
async def share(app: App, caller: Caller, day: date) -> Reply:
    progress = await (await _load_daily(app, day)).progress(app, caller)
    if not progress.play.ways:
        raise Refusal(say("share-unsolved"), example=False)
    if not await app.db.plays.claim_share(caller.user_id, day):
        raise Refusal(say("share-unchanged"), example=False)
    release = partial(app.db.plays.release_share, caller.user_id, day)
    return Reply([*progress.describe_share(caller.person), row(buttons.play(day))], on_not_sent=release)


@action("daily.compare")
async def compare(app: App, caller: Caller, day: date, place: int) -> Reply:
    way = list((await load_ticket(app, await hands.deal(app, day))).ways)[place]
    mine = await app.db.plays.ways_found(caller.user_id, day)
    found = "compare-same" if way in mine else "compare-different" if mine else "compare-unsolved"
    return Reply([say(found)], private=True)
