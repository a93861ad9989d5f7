"""A round as a live puzzle: finding a channel's round, and taking answers to it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live
from bot.core.verdicts import describe, show_answer
from bot.games.keypad import forms
from bot.games.rounds import buttons, lifecycle, scoring
from bot.games.rounds.scoring import NoScore
from bot.reading.rulings import Ruling
from bot.storage.rounds import Round
from bot.storage.scores import Applied, Finish, RoundState
from bot.ui import wording
from bot.ui.messages import Message, say
from bot.ui.reply import Block, Button, Note, Refusal, Reply, row
from solver import Puzzle, pretty


def find_round(app: App, channel_id: int, parent_id: int | None) -> Round | None:
    """Returns the channel's round. A thread started on any card of a match has that card's id, and shares the match."""
    known = app.db.rounds.known
    if round_ := known.get(channel_id):
        return round_
    in_parent = known.get(parent_id or 0)
    return in_parent if in_parent and channel_id in in_parent.card_ids else None


def refuse_as_closed(round_: Round | None) -> Refusal:
    """Says what happens next, to someone who pressed a button when there was no puzzle to play."""
    if not round_ or not round_.plan.is_match:
        return Refusal(say("round-ended"), example=False)
    return Refusal(say("match-in-lobby" if round_.is_lobby else "match-between-rounds"), example=False)


@dataclass(frozen=True)
class LiveRound(Live):
    round: Round
    puzzle: Puzzle
    was_open: bool = False  # The answer comes from a keypad or form that was already open.
    takes_near_answers = True

    @staticmethod
    def of(round_: Round, *, was_open: bool = False) -> "LiveRound":
        return LiveRound(round_, round_.puzzle, was_open)

    @property
    def ref(self) -> str:
        return buttons.ref_of(self.round)

    @property
    def targets(self) -> Collection[int]:
        return scoring.scoring_values(self.round)

    def is_solved_by(self, value: Fraction | None) -> bool:
        return value is not None and self.round.is_solved_by(value)

    async def apply(self, app: App, caller: Caller, move: Callable[[RoundState], RoundState]) -> Applied | None:
        return await app.db.scores.apply(self.round, app.event(caller), move)

    async def attempt(self, app: App, caller: Caller, ruling: Ruling) -> Reply:
        if not self.scores(ruling):
            await self.apply(app, caller, partial(lifecycle.enter, user_id=caller.user_id))
            return Reply([*describe(ruling), *self.retry(caller)], own_work=True)
        now, answer = app.now(), ruling.answer
        value = self.puzzle.target if answer.value is None else int(answer.value)
        seconds = max(1, int((now - self.round.opened_at).total_seconds()))
        # A solution typed in a DM is treated as public too, so that the reply serves as the round's result.
        in_the_open = not caller.can_reply_privately or (caller.in_dm and not caller.message_id)
        given = Finish(self.round.number, caller.user_id, 0, 0, seconds, value, pretty(answer.expression), in_the_open)
        applied = await self.apply(app, caller, partial(lifecycle.answer, given=given, now=now, was_open=self.was_open))
        shown = wording.task(self.puzzle), show_answer(answer, self.puzzle)
        if applied and applied.scored:
            return self._reply_to_score(caller, applied.state.finishes[caller.user_id], shown)
        reason = (applied and scoring.why_no_score(applied.state, caller.user_id, value)) or NoScore.LATE
        if reason is NoScore.OWN_CHALLENGE:
            return Reply([say("round-answer-own")], private=True)
        is_late_and_near = reason is NoScore.LATE and not self.round.is_solved_by(value)
        key = "round-answer-late-near" if is_late_and_near else f"round-answer-{reason}"
        return Reply([say(key, value=wording.number(value)), *shown], own_work=True)

    def _reply_to_score(self, caller: Caller, finish: Finish, shown: Sequence[Block]) -> Reply:
        blocks = [self._describe_score(finish), *shown]
        if not finish.place:
            return Reply(blocks, own_work=True)
        if not self.round.plan.is_match:
            if finish.in_the_open:
                return Reply([*blocks, row(buttons.play_again(self.round))])
            return Reply(blocks, own_work=True)
        if caller.message_id and finish.number < self.round.plan.rounds:
            if self.round.guild_id:
                blocks.append(Note(say("match-wait-for-next")))
            blocks.append(row(buttons.play_on(self.round)))
        return Reply(blocks, own_work=True)

    def _describe_score(self, finish: Finish) -> Message:
        time, miss = wording.duration(finish.seconds), abs(finish.value - self.puzzle.target)
        if not finish.place:
            return say("round-answer-near", miss=miss, points=finish.points)
        if miss:
            return say("round-answer-nearest", miss=miss, points=finish.points)
        if not self.round.guild_id:
            return say("round-answer-alone", time=time)
        if not self.round.plan.is_match:
            return say("round-answer-wins", time=time)
        return say("round-answer-scores", place=finish.place, time=time, points=finish.points)

    async def on_keypad_opened(self, app: App, caller: Caller) -> None:
        if self.round.is_open(app.now()):
            await self.apply(app, caller, partial(lifecycle.open_keypad, user_id=caller.user_id))

    def is_spoiled_by_answers(self, app: App) -> bool:
        """A match has every right answer removed. The answer that wins a single round may stay."""
        latest = app.db.rounds.known.get(self.round.channel_id, self.round)
        return self.round.plan.is_match or lifecycle.is_in_play(latest, app.now())

    def left_showing_note(self) -> Message:
        return say("round-left-showing")

    async def on_left_showing(self, app: App, caller: Caller, values: Collection[int], *, is_judged: bool) -> None:
        user_id, now = caller.user_id, app.now()
        move = partial(lifecycle.leave_showing, user_id=user_id, values=values, now=now, may_yet_score=not is_judged)
        await self.apply(app, caller, move)

    def hint_button(self) -> Button | None:
        return buttons.hint(self.round)

    def skip_button(self) -> Button:
        return buttons.skip(self.round)

    def retry(self, caller: Caller) -> Sequence[Block]:
        return [row(forms.retry_button(self.ref, caller))] if caller.can_reply_privately else []

    def notice(self, caller: Caller) -> Sequence[Block]:
        return [say("guard-round"), row(buttons.play(self.round))]
