"""Every stage of a match, and every move between them, as pure functions from a match to a match.

                 end                  shown           next_round            card_sent
    new ──> LOBBY ───> ENDED ──────────────> SHOWN ─────────────> UNSENT ────────────> OPEN <── new
                         ^                     │                    │                   │
                         │                     └──> removed         │ end               │ end
                         └──────────────────────────────────────────┴───────────────────┘

A format with no lobby starts at OPEN, because its first card is the reply to the command. A match is removed, after
its podium, if it was stopped, has played its last round, or has had two idle rounds. `moves.py` has what players do
within a stage. `next_step` says what the bot must do about a match, and `running.py` does it.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from enum import Enum, auto
from fractions import Fraction

from bot.games.matches import scoring, teams
from bot.games.matches.formats import format_of
from bot.model.match import Match, Outcome, Posting, Round, Stage, Task

LOBBY_TIME = timedelta(seconds=30)
_LONGEST = timedelta(hours=1)  # A deadline further off was set under a clock that has since been put back.
_BETWEEN_EDITS = timedelta(seconds=3)  # Discord allows about one edit a second in a channel.
_LATE_ANSWERS = timedelta(seconds=20)
_NONCE_LIFE = timedelta(seconds=90)  # Discord can be trusted for this long to drop a second copy of a message.
_RETRY_AFTER = timedelta(seconds=3)
_MOST_REFUSALS = 2
_MOST_IDLE_ROUNDS = 2


class Step(Enum):
    SEND_CARD = auto()
    EDIT_CARD = auto()
    TIME_OUT = auto()
    SHOW_RESULT = auto()
    DEAL_NEXT = auto()
    FINISH = auto()


def next_step(match: Match, now: datetime) -> Step | None:
    """Returns None while the match only waits: for answers, for the pause to pass, or to try a message again."""
    tried_at, refusals = match.posting.tried_at, match.posting.refusals
    if tried_at and 0 < refusals < _MOST_REFUSALS and tried_at <= now < tried_at + _RETRY_AFTER:
        return None
    if is_open(match, now):
        if match.stage is Stage.UNSENT:
            return Step.SEND_CARD
        may_edit = not match.edited_at or abs(now - match.edited_at) >= _BETWEEN_EDITS
        return Step.EDIT_CARD if match.is_stale and match.card_id and may_edit else None
    if is_running(match):
        return None if is_in_play(match, now) else Step.TIME_OUT
    if match.stage is Stage.ENDED:
        return Step.SHOW_RESULT
    # The pause also lets the round's last verdicts arrive before what follows them.
    if match.round and not match.is_stopped and match.deadline <= now < match.deadline + format_of(match).pause:
        return None
    return Step.DEAL_NEXT if has_next_round(match) else Step.FINISH


def is_running(match: Match) -> bool:
    """Whether the lobby or the round has yet to be ended, although its bell may have gone."""
    return match.stage in (Stage.LOBBY, Stage.UNSENT, Stage.OPEN)


def is_open(match: Match, now: datetime) -> bool:
    return is_running(match) and now < match.deadline < now + _LONGEST


def is_in_play(match: Match, now: datetime, *, was_open: bool = True) -> bool:
    """Whether an answer can still score. `was_open` is for one from a keypad or a form, which has more time."""
    is_in_grace = was_open and is_running(match) and match.deadline <= now < _closes_at(match)
    return bool(match.round) and (is_open(match, now) or is_in_grace)


def hears_answers(match: Match, now: datetime) -> bool:
    """For a short while after a round has ended, an answer is still told whether it was right."""
    return bool(match.round) and (is_open(match, now) or abs(now - match.deadline) < _LATE_ANSWERS)


def has_next_round(match: Match) -> bool:
    return match.number < match.plan.rounds and not match.is_stopped and match.idle_rounds < _MOST_IDLE_ROUNDS


def holds_the_channel(match: Match, now: datetime) -> bool:
    """Whether another match must wait. One that has only its last message left to send can be replaced."""
    return is_open(match, now) or is_in_play(match, now) or has_next_round(match)


def may_send(match: Match, now: datetime) -> bool:
    """Once its nonce may have lapsed, a message that was tried is given up, so that it is never doubled."""
    tried_at = match.posting.tried_at
    return not is_refused(match) and (not tried_at or abs(now - tried_at) <= _NONCE_LIFE)


def is_refused(match: Match) -> bool:
    return match.posting.refusals >= _MOST_REFUSALS


def begin(match: Match, first: Task) -> Match:
    """Takes a new match, which is in its lobby, straight to its first round if its format has no lobby."""
    if format_of(match).has_lobby:
        return match
    return replace(next_round(match, first, match.number + 1, match.started_at), stage=Stage.OPEN)


def next_round(match: Match, task: Task, number: int, now: datetime) -> Match:
    opened_at, roster = now.replace(microsecond=0), teams.roster(match)
    return replace(
        match,
        stage=Stage.UNSENT,
        round=Round(task, number, opened_at, roster=roster),
        previous=match.round and replace(match.round, hints={}, shown={}, exposures=(), roster={}),
        deadline=opened_at + timedelta(seconds=match.plan.seconds),
        team_points=dict.fromkeys(roster.values(), Fraction()) | match.team_points,
        card_id=None,
        is_stale=False,
        posting=Posting(),
    )


def card_sent(match: Match, now: datetime) -> Match:
    """A card that waited behind the channel's other replies gives the players that time back."""
    delay, opened = now - (match.posting.tried_at or now), replace(match, stage=Stage.OPEN, posting=Posting())
    if _RETRY_AFTER <= delay < _NONCE_LIFE:
        return replace(opened, deadline=match.deadline + delay, is_stale=True)
    return opened


def timed_out(match: Match, now: datetime) -> Match:
    return end(match, Outcome.TIMED_OUT, min(_closes_at(match), now))


def stop(match: Match, now: datetime) -> Match:
    """Between rounds, a stop only keeps the next one from being dealt."""
    return end(replace(match, is_stopped=True), Outcome.STOPPED, now)


def end(match: Match, outcome: Outcome, now: datetime) -> Match:
    if not is_running(match):
        return match
    match = replace(match, stage=Stage.ENDED, deadline=now, posting=Posting())
    if not (round_ := match.round):
        return match
    is_idle = outcome is Outcome.TIMED_OUT and not round_.is_active
    if match.is_ranked is None:
        contenders = [player for player in match.players.values() if player.points or not player.is_watching]
        match = replace(match, is_ranked=len(contenders) > 1 and scoring.can_be_ranked(match))
    return replace(
        with_board_points(match),
        round=replace(round_, outcome=outcome),
        idle_rounds=match.idle_rounds + 1 if is_idle else 0,
        team_points=teams.points_after(match, round_),
    )


def shown(match: Match) -> Match:
    return replace(match, stage=Stage.SHOWN, posting=Posting())


def with_board_points(match: Match) -> Match:
    """In a ranked match, the board has exactly what each player has. Storage adds any difference to it."""
    if not match.is_ranked:
        return match
    players = {key: replace(one, board_points=one.points, board_wins=one.wins) for key, one in match.players.items()}
    return replace(match, players=players)


def _closes_at(match: Match) -> datetime:
    return match.deadline + format_of(match).grace if match.round and match.round.has_keypads else match.deadline
