"""Handles play in a round: answers, the keypad, hints, skipping and stopping."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import solver
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, live_games
from bot.core.guard import shares_hand
from bot.core.verdicts import describe, show_answer
from bot.games.keypad import forms
from bot.games.keypad.taps import open_keypad
from bot.games.rounds import cards, lifecycle
from bot.games.rounds.scoring import FURTHEST_MISS, score
from bot.reading.referee import Judged, OtherTarget
from bot.storage.rounds import Outcome, Round
from bot.storage.scores import Award, Finish, NoAward
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Button, ExposedAnswer, Refusal, Reply, Row, Spoiler, Tone, row
from solver import MAX_TO_HINT, Puzzle, pretty

NAME = "round"
_HINTS = 2  # A third hint would nearly give the answer.


def token_of(round_: Round) -> str:
    return f"{int(round_.opened_at.timestamp()):x}-{round_.number}"


def find_round(app: App, channel_id: int, parent_id: int | None) -> Round | None:
    """Returns the channel's round. A thread started on a round's card has the card's id, and shares that round."""
    known = app.db.rounds.known
    if round_ := known.get(channel_id):
        return round_
    in_parent = known.get(parent_id or 0)
    return in_parent if in_parent and in_parent.message_id == channel_id else None


def find_open_round(app: App, caller: Caller) -> Round | None:
    round_ = find_round(app, caller.channel_id, caller.parent_id)
    return round_ if round_ and round_.is_open(app.now()) else None


@dataclass(frozen=True)
class Race(Live):
    round: Round
    puzzle: Puzzle

    @property
    def ref(self) -> str:
        return f"{NAME}.{token_of(self.round)}"

    @property
    def targets(self) -> Collection[int]:
        reach = FURTHEST_MISS if self.round.plan.scores_near_misses else 0
        return range(self.puzzle.target - reach, self.puzzle.target + reach + 1)

    async def attempt(self, app: App, caller: Caller, ruling: Judged | OtherTarget) -> Reply:
        if not self.scores(ruling):
            await self._note_play(app)
            return Reply([*describe(ruling), *self.retry(caller)], own_work=True)
        now, answer = app.now(), ruling.answer
        value = self.puzzle.target if answer.value is None else int(answer.value)
        seconds = max(1, int((now - self.round.opened_at).total_seconds()))
        # A solution typed in a DM is treated as public too, so that the reply serves as the round's result.
        is_typed_in_dm = caller.in_dm and not caller.message_id and value == self.puzzle.target
        in_the_open = not caller.can_reply_privately or is_typed_in_dm

        def decide(round_: Round, earlier: list[Finish]) -> tuple[Award | NoAward, Round]:
            award = score(round_, earlier, caller.user_id, value)
            if isinstance(award, NoAward):
                return award, round_
            return award, lifecycle.after_answer(round_, award.place, now, in_the_open=in_the_open)

        finish = Finish(self.round.number, caller.user_id, 0, 0, seconds, value, pretty(answer.expression), in_the_open)
        award = await app.db.scores.record(self.round, app.event(caller), finish, decide)
        shown = wording.task(self.puzzle), show_answer(answer, self.puzzle)
        if isinstance(award, Award):
            return self._reply_to_score(caller, finish._replace(place=award.place, points=award.points), shown)
        if award is NoAward.OWN_CHALLENGE:
            return Reply([say("round-answer-own")], exposed=ExposedAnswer())
        is_late_and_near = award is NoAward.LATE and value != self.puzzle.target
        key = "round-answer-late-near" if is_late_and_near else f"round-answer-{award}"
        return Reply([say(key, value=wording.number(value)), *shown], own_work=True)

    def _reply_to_score(self, caller: Caller, finish: Finish, shown: Sequence[Block]) -> Reply:
        time, plan = wording.duration(finish.seconds), self.round.plan
        if not finish.place:
            miss = abs(finish.value - self.puzzle.target)
            return Reply([say("round-answer-near", miss=miss, points=finish.points), *shown], own_work=True)
        if plan.is_match:
            key = "round-answer-scores" if self.round.guild_id else "round-answer-alone"
            said = say(key, rank=wording.rank(finish.place), time=time, points=finish.points)
            onward = play_on.button(say("button-next-board"), finish.number).with_tone(Tone.MAIN)
            has_more = caller.message_id and finish.number < plan.rounds
            return Reply([said, *shown, row(onward if has_more else None)], own_work=True)
        said = say("round-answer-wins" if self.round.guild_id else "round-answer-alone", time=time)
        if not finish.in_the_open:
            return Reply([said, *shown], own_work=True)
        return Reply([said, *shown, row(cards.next_button(self.round))])

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        await self._note_play(app)
        return ()

    async def _note_play(self, app: App) -> None:
        """Records that someone played, by a wrong answer or by opening a keypad. A match ends if nobody plays."""
        if not self.round.played and self.round.is_open(app.now()) and self.round.plan.is_match:
            await app.db.rounds.save(self.round, lifecycle.played(self.round))

    def hint_button(self) -> Button | None:
        button = hint.button(say("button-hint"), self.puzzle, token_of(self.round), 1)
        return button if len(self.puzzle.numbers) <= MAX_TO_HINT else None

    def retry(self, caller: Caller) -> Sequence[Block]:
        return [row(forms.retry_button(self.ref, caller))] if caller.can_reply_privately else []

    def notice(self, caller: Caller) -> Sequence[Block]:
        return [say("guard-round"), row(_play_button(self.round))]


def _play_button(round_: Round) -> Button:
    return play.button(say("button-play"), round_.puzzle, token_of(round_)).with_tone(Tone.MAIN)


def controls(round_: Round) -> Row:
    race = Race(round_, round_.puzzle)
    hinting = race.hint_button()
    skipping = cut_short.button(say("button-skip"), token_of(round_), Outcome.SKIPPED)
    if round_.plan.is_match:
        stopping = cut_short.button(say("button-stop"), token_of(round_), Outcome.STOPPED)
        return row(_play_button(round_), hinting, skipping, stopping)
    return row(_play_button(round_), forms.button(race.ref), hinting, skipping)


@action("round.play")
async def play(app: App, caller: Caller, puzzle: Puzzle, token: str) -> Reply:
    """Opens the keypad. In a match, the Play button of any round opens the current round."""
    round_ = find_round(app, caller.channel_id, caller.parent_id)
    if round_ and round_.plan.is_match and not round_.is_open(app.now()):
        raise Refusal(say("match-between-rounds"), example=False)
    if not round_ or not round_.is_open(app.now()) or (token_of(round_) != token and round_.number == 1):
        return await _reply_round_is_over(app, caller, puzzle)
    return replace(await open_keypad(app, caller, Race(round_, round_.puzzle)), replaces=True)


@action("round.play-on")
async def play_on(app: App, caller: Caller, solved: int) -> Reply:
    round_ = find_round(app, caller.channel_id, caller.parent_id)
    if not round_ or round_.number == solved:
        raise Refusal(say("match-between-rounds" if round_ else "round-ended"), example=False)
    return await play.run(app, caller, round_.puzzle, token_of(round_))


@action("round.hint")
async def hint(app: App, caller: Caller, puzzle: Puzzle, token: str, level: int) -> Reply:
    if not (round_ := find_open_round(app, caller)) or token_of(round_) != token:
        return await _reply_round_is_over(app, caller, puzzle)
    hints = (await app.search(caller, solver.hints, puzzle))[:-1][:_HINTS]
    more = hint.button(say("button-next-hint"), puzzle, token, level + 1) if level < len(hints) else None
    blocks: list[Block] = [wording.task(puzzle), *wording.hint_lines(puzzle, hints[:level])]
    # A daily that has begun since may have the same hand, and then the guard must see these hints.
    is_only_a_round = len(await live_games(app, caller, lambda live: shares_hand(puzzle, live))) == 1
    return Reply([*blocks, row(_play_button(round_), more)], private=True, replaces=level > 1, own_work=is_only_a_round)


@action("round.end")
async def cut_short(app: App, caller: Caller, token: str, outcome: Outcome) -> Reply:
    round_ = find_round(app, caller.channel_id, caller.parent_id)
    if not round_ or token_of(round_) != token or (outcome is Outcome.SKIPPED and not round_.is_open(app.now())):
        raise Refusal(say("round-ended"), example=False)
    return await end_early(app, caller, round_, outcome)


async def end_early(app: App, caller: Caller, round_: Round, outcome: Outcome) -> Reply:
    if caller.user_id != round_.starter_id and not (caller.in_dm or caller.moderates or caller.manages_server):
        raise Refusal(say("round-not-yours"), example=False)
    if not await app.db.rounds.save(round_, lifecycle.cut_short(round_, outcome, app.now())):
        raise Refusal(say("round-moved-on"), example=False)
    return Reply([say(f"round-you-{outcome}")], private=True)


async def _reply_round_is_over(app: App, caller: Caller, puzzle: Puzzle) -> Reply:
    """Replies to a button of a round that has ended, with the solution in case the result was never shown."""
    solution = await app.search(caller, solver.solve, puzzle)
    shown = Spoiler(puzzle, wording.equation(solution or "", puzzle.target), unasked=True)
    return Reply([say("round-ended"), wording.task(puzzle), shown], private=True)
