"""A round as a live puzzle: finding a channel's match, and taking answers to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from fractions import Fraction
from functools import partial

from bot.answers.guard import guard_hints
from bot.answers.verdicts import reply_to_miss, show_answer
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live
from bot.games.keypad import forms
from bot.games.matches import buttons, lifecycle, moves, scoring
from bot.games.matches.formats import format_of, scoring_of
from bot.games.matches.moves import NoScore, Who
from bot.model.match import Exposure, Finish, Match, Round
from bot.reading.rulings import Ruling
from bot.storage.matches import Applied, Move
from bot.ui import wording
from bot.ui.messages import Message, say
from bot.ui.reply import Block, Button, Line, Note, Refusal, Removal, Reply, Spoiler, row
from solver import Puzzle, Reason, hints, pretty

MOST_HINTS = 2  # A third hint would nearly give the answer.
_TIME_TO_REMOVE = timedelta(seconds=2)


def find_match(app: App, channel_id: int, parent_id: int | None) -> Match | None:
    """Returns the channel's match. A thread started on any of its cards has that card's id, and shares the match."""
    known = app.db.matches.known
    if match := known.get(channel_id):
        return match
    in_parent = known.get(parent_id or 0)
    return in_parent if in_parent and channel_id in in_parent.card_ids else None


def callers_match(app: App, caller: Caller) -> Match | None:
    return find_match(app, caller.channel_id, caller.parent_id)


def refuse_as_closed(match: Match | None) -> Refusal:
    """Says what happens next, to someone who pressed a button when there was no puzzle to play."""
    if not match or not lifecycle.has_next_round(match):
        return Refusal(say("round-ended"), example=False)
    return Refusal(say("match-between-rounds" if match.round else "match-in-lobby"), example=False)


async def identify(app: App, caller: Caller, match: Match | None = None) -> Who:
    """A hidden player's name is never stored."""
    if match and caller.user_id in match.players:
        return Who(caller.user_id, match.players[caller.user_id].name)
    return Who(caller.user_id, None if (await app.db.players.get(caller.user_id)).hidden else caller.name or "")


@dataclass(frozen=True)
class LiveRound(Live):
    match: Match
    round: Round
    puzzle: Puzzle
    was_open: bool = False  # The answer comes from a keypad or form that was already open.
    is_over: bool = False
    takes_near_answers = True

    @staticmethod
    def of(match: Match, *, was_open: bool = False) -> "LiveRound":
        assert match.round
        return LiveRound(match, match.round, match.round.task.puzzle, was_open)

    @property
    def ref(self) -> str:
        return f"{buttons.NAME}.{self.match.token}"

    @property
    def targets(self) -> Collection[int]:
        return scoring_of(self.match).values(self.round.task)

    def is_solved_by(self, value: Fraction | None) -> bool:
        return value is not None and self.round.task.is_solved_by(value)

    async def apply(self, app: App, caller: Caller, move: Move) -> Applied | None:
        """Makes a move in this round. Returns None if the match has left it."""
        token = self.match.token
        applied = await app.db.matches.apply(
            self.match, lambda match: move(match) if match.token == token else match, app.event(caller)
        )
        return applied if applied and applied.match.token == token else None

    async def attempt(self, app: App, caller: Caller, ruling: Ruling) -> Reply:
        now, answer, scores = app.now(), ruling.answer, self.scores(ruling)
        who, arrangement = await identify(app, caller, self.match), scoring.arrangement(answer.expression)
        value = self.puzzle.target if answer.value is None else int(answer.value)
        given = Finish(value, pretty(answer.expression), max(1, int((now - self.round.opened_at).total_seconds())))
        is_typed = not caller.can_reply_privately or (caller.in_dm and not caller.message_id)

        def move(match: Match) -> Match:
            if not lifecycle.is_in_play(match, now, was_open=self.was_open):
                return match
            match = (
                moves.answer(match, who, given, arrangement, now, is_typed=is_typed)
                if scores
                else moves.play(match, who)
            )
            # The answer is recorded as showing together with its score, so that a crash leaves nothing to copy.
            if (
                caller.own_message_id
                and not caller.in_dm
                and answer.value in self.targets
                and (scores or ruling.verdict)
            ):
                where = caller.channel_id, caller.own_message_id
                return moves.expose(match, Exposure(who.id, *where, value, arrangement, now + _TIME_TO_REMOVE))
            return match

        applied = await self.apply(app, caller, move)
        if not scores:
            return reply_to_miss(self, caller, ruling, *self._describe_miss(ruling))
        shown = wording.task(self.puzzle), show_answer(answer, self.puzzle)
        if applied and applied.scored and applied.match.round:
            reply = self._reply_to_score(app, caller, applied.match.round.finishes[who.id], shown, is_typed=is_typed)
            return replace(reply, is_anonymous=who.name is None)
        reason = (applied and moves.why_no_score(applied.match, who.id, value, arrangement, now)) or NoScore.LATE
        if reason is NoScore.OWN_PUZZLE:
            return Reply([say("round-answer-own")], private=True)
        is_late_and_near = reason is NoScore.LATE and not self.round.task.is_solved_by(value)
        key = "round-answer-late-near" if is_late_and_near else f"round-answer-{reason}"
        return Reply([say(key, value=wording.number(value)), *shown], own_work=True, is_brief=True)

    def _describe_miss(self, ruling: Ruling) -> list[Note]:
        value = ruling.answer.value
        if (
            len(self.targets) == 1
            or value is None
            or value in self.targets
            or ruling.verdict.reason is not Reason.WRONG_VALUE
        ):
            return []
        return [Note(say("round-too-far", miss=wording.number(self.round.task.miss(value))))]

    def _reply_to_score(
        self, app: App, caller: Caller, finish: Finish, shown: Sequence[Block], *, is_typed: bool
    ) -> Reply:
        format_, blocks = format_of(self.match), [self._describe_score(finish), *shown]
        if finish.place and is_typed and not format_.has_podium:
            return Reply([*blocks, row(buttons.play_again(self.match, self.round))])
        if finish.place and caller.message_id and self.round.number < self.match.plan.rounds:
            blocks += [Note(say("match-wait-for-next"))] if format_.waits_for_everyone else []
            blocks.append(row(buttons.play_on(self.round)))

        def is_outdated() -> bool:
            latest = callers_match(app, caller)
            return format_.has_podium and not (latest and latest.token == self.match.token)

        return Reply(blocks, own_work=True, is_brief=True, is_outdated=is_outdated)

    def _describe_score(self, finish: Finish) -> Message:
        if miss := int(self.round.task.miss(finish.value)):
            return say("round-answer-nearest" if finish.place else "round-answer-near", miss=miss, points=finish.points)
        time = wording.duration(finish.seconds)
        return say(format_of(self.match).verdict, place=finish.place, time=time, points=finish.points)

    async def on_keypad_opened(self, app: App, caller: Caller) -> None:
        if lifecycle.is_open(self.match, app.now()):
            await self.apply(app, caller, partial(moves.open_keypad, who=await identify(app, caller, self.match)))

    async def describe_hints(self, app: App, caller: Caller, level: int) -> tuple[list[Line], int]:
        """Returns the hints up to `level`, and how many there are."""
        goal = replace(self.puzzle, target=self.round.task.best_value)
        found = (await app.search(caller, hints, goal))[:-1][:MOST_HINTS]
        nearest = Spoiler(self.puzzle, say("round-hint-nearest", value=wording.number(goal.target)))
        lines = [*([nearest] if goal != self.puzzle else []), *wording.hint_lines(goal, found[:level])]
        return await guard_hints(app, caller, self, lines), len(found)

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        """A hint that has been paid for stays on the keypad."""
        level = self.round.hints.get(caller.user_id, 0)
        return (await self.describe_hints(app, caller, level))[0] if level else ()

    def is_spoiled_by_answers(self, app: App) -> bool:
        """A match has every right answer removed. The answer that wins a single round may stay."""
        latest = app.db.matches.known.get(self.match.channel_id, self.match)
        return format_of(self.match).has_podium or lifecycle.is_in_play(latest, app.now())

    async def on_removal(
        self, app: App, caller: Caller, values: Collection[int], is_judged: bool, removal: Removal
    ) -> None:
        def move(match: Match) -> Match:
            if removal is Removal.REFUSED:
                match = moves.leave_showing(match, caller.user_id, values, app.now(), may_yet_score=not is_judged)
            return moves.removed(match, caller.own_message_id or 0)

        if removal is not Removal.FAILED:  # After a failure that may pass, `running.py` tries again.
            await self.apply(app, caller, move)

    def hint_button(self) -> Button | None:
        return buttons.hint(self.match, self.round)

    def skip_button(self) -> Button:
        return buttons.skip(self.match)

    def retry(self, caller: Caller) -> Sequence[Block]:
        return [row(forms.retry_button(self.ref, caller))] if caller.can_reply_privately else []

    def notice(self, caller: Caller) -> Sequence[Block]:
        return [say("guard-round"), row(buttons.play(self.match, self.round))]
