"""A round's state machine. Each transition is a pure function that takes a `Round` and returns its next state.

                               card_sent
                   ┌──> UNSENT ─────────────> OPEN <── first_round
                   │       │                   │  ⟲ last_call, card_edited, played
        next_round │       └───────┬───────────┘
                   │               │ after_answer, timed_out, cut_short
                   │               v
                   └──── SHOWN <─ ENDED
                           │  result_shown
                           v
                    the podium, and the row is removed

A round takes answers while it is UNSENT or OPEN and before `ends_at`. `next_step` says what the bot must do about a
round, and `running.py` does it. A match's first round starts OPEN, since its card is the reply to the command.
"""

from datetime import datetime, timedelta
from enum import Enum, auto

from bot.games.rounds.scoring import PLACES_THAT_SCORE
from bot.jobs.dealing import Dealt
from bot.storage.rounds import Outcome, Plan, Round, Stage

_PAUSE = timedelta(seconds=4)  # A match in a server pauses this long between rounds.
_LAST_CALL = timedelta(seconds=10)
_LATE_ANSWERS = timedelta(seconds=20)
_NONCE_LIFETIME = timedelta(seconds=90)  # Discord drops a second copy of a message for at least this long.
_NOTICEABLE_DELAY = timedelta(seconds=3)
_IDLE_ROUNDS = 2  # A match ends after this many in a row that nobody plays.


class Step(Enum):
    SEND_CARD = auto()
    EDIT_CARD = auto()
    TIME_OUT = auto()
    SHOW_RESULT = auto()
    DEAL_NEXT = auto()
    FINISH = auto()


def next_step(round_: Round, now: datetime) -> Step | None:
    """Returns what the bot must do next, or None while the round waits for answers or for the pause to end."""
    if round_.is_open(now):
        if round_.stage is Stage.UNSENT:
            return Step.SEND_CARD
        return Step.EDIT_CARD if round_.stale else None
    if round_.stage in (Stage.UNSENT, Stage.OPEN):
        return Step.TIME_OUT
    if round_.stage is Stage.ENDED:
        return Step.SHOW_RESULT
    if not has_next_round(round_):
        return Step.FINISH
    is_pausing = round_.guild_id and round_.ends_at <= now < round_.ends_at + _PAUSE
    return None if is_pausing else Step.DEAL_NEXT


def has_next_round(round_: Round) -> bool:
    is_last = round_.number >= round_.plan.rounds or round_.outcome is Outcome.STOPPED
    return not is_last and _count_idle_rounds(round_) < _IDLE_ROUNDS


def accepts_answers(round_: Round, now: datetime) -> bool:
    """Whether answers still get a verdict, which they do for a short while after the round ends."""
    return round_.is_open(now) or abs(now - round_.ends_at) < _LATE_ANSWERS


def may_send_again(round_: Round, now: datetime) -> bool:
    """Whether a send may be retried. After the nonce may have expired, a retry could post the message twice."""
    return not round_.tried_at or abs(now - round_.tried_at) <= _NONCE_LIFETIME


def first_round(channel_id: int, guild_id: int | None, language: str, plan: Plan, dealt: Dealt, now: datetime) -> Round:
    opened_at, puzzle = now.replace(microsecond=0), dealt.puzzle
    return Round(
        channel_id,
        guild_id,
        puzzle.numbers,
        puzzle.target,
        dealt.stars,
        opened_at,
        opened_at + timedelta(seconds=plan.seconds),
        language,
        str(puzzle.rules),
        plan,
        dealt.solution,
    )


def next_round(round_: Round, dealt: Dealt, now: datetime) -> Round:
    fresh = first_round(round_.channel_id, round_.guild_id, round_.language, round_.plan, dealt, now)
    return fresh._replace(
        stage=Stage.UNSENT, number=round_.number + 1, idle=_count_idle_rounds(round_), starter_id=round_.starter_id
    )


def message_tried(round_: Round, now: datetime) -> Round:
    return round_._replace(tried_at=now)


def card_sent(round_: Round, delay: timedelta) -> Round:
    """Opens the round. If the card was noticeably delayed, the round is extended by that delay."""
    opened = round_._replace(stage=Stage.OPEN, tried_at=None)
    if _NOTICEABLE_DELAY < delay < _NONCE_LIFETIME:
        return opened._replace(ends_at=round_.ends_at + delay, stale=True)
    return opened


def card_edited(round_: Round) -> Round:
    return round_._replace(stale=False)


def played(round_: Round) -> Round:
    return round_._replace(played=True)


def after_answer(round_: Round, place: int, now: datetime, *, in_the_open: bool) -> Round:
    """Applies an answer that scores. `place` is 0 for an answer that is only near the target, which ends nothing."""
    if not place:
        return round_
    if in_the_open:
        return _end_round(round_, Outcome.ANSWERED, now)
    is_only_winner = not round_.plan.is_match or not round_.guild_id
    if is_only_winner or (place == PLACES_THAT_SCORE and not round_.plan.scores_near_misses):
        return _end_round(round_, Outcome.SOLVED, now)
    return last_call(round_, now) if place == 1 else round_


def last_call(round_: Round, now: datetime) -> Round:
    return round_._replace(ends_at=min(round_.ends_at, now + _LAST_CALL), stale=True)


def timed_out(round_: Round, now: datetime) -> Round:
    return _end_round(round_, Outcome.TIMED_OUT, min(round_.ends_at, now))


def cut_short(round_: Round, outcome: Outcome, now: datetime) -> Round:
    """Skips or stops a round. A stop between rounds only prevents the next round from being dealt."""
    if round_.stage in (Stage.UNSENT, Stage.OPEN):
        return _end_round(round_, outcome, now)
    return round_._replace(outcome=outcome)


def result_shown(round_: Round) -> Round:
    return round_._replace(stage=Stage.SHOWN, tried_at=None)


def _end_round(round_: Round, outcome: Outcome, at: datetime) -> Round:
    return round_._replace(stage=Stage.ENDED, outcome=outcome, ends_at=at, tried_at=None)


def _count_idle_rounds(round_: Round) -> int:
    """Counts the consecutive rounds, up to this one, that nobody has played."""
    return 0 if round_.played or round_.outcome is Outcome.SKIPPED else round_.idle + 1
