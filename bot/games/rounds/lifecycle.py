"""A round's whole life, as pure functions: each takes a round and returns it as it is next.

                               card_sent
                   ┌──> UNSENT ─────────────> OPEN <── first_round, lobby
                   │       │                   │  ⟲ enter, open_keypad, take_hint, card_edited
        next_round │       └───────┬───────────┘
                   │               │ answer, leave_showing, timed_out, cut_short
                   │               v
                   └──── SHOWN <─ ENDED
                           │  result_shown
                           v
                    the podium, and the row is removed

A round is *running* while it is UNSENT or OPEN. It is *open*, and takes answers, while it is running and its bell,
`ends_at`, has not gone. In a server's match, a keypad or form that is already open has ten seconds more. A round is
`stale` when its card needs an edit.

The podium comes instead of a next round after the last round, after a Stop, which may also come between rounds, and
after two rounds that nobody played. The lobby is round 0: it has no puzzle, and entering it is joining the match. The
first card of a match or a single round is the reply to the command, so it starts OPEN.

`next_step` says what the bot must do about a round, and `running.py` does it.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.games.rounds import scoring
from bot.jobs.dealing import Dealt
from bot.storage.plans import Plan
from bot.storage.rounds import Outcome, Round, Stage
from bot.storage.scores import Entry, Finish, RoundState

_LOBBY_TIME = timedelta(seconds=30)
_GRACE = timedelta(seconds=10)
_PAUSE = timedelta(seconds=4)  # Between the rounds of a match in a server.
_BETWEEN_EDITS = timedelta(seconds=3)  # Discord allows about one edit a second in a channel.
_LATE_ANSWERS = timedelta(seconds=20)
_NONCE_LIFE = timedelta(seconds=90)  # How long Discord can be trusted to drop a second copy of a message.
_NOTICEABLE_DELAY = timedelta(seconds=3)
_IDLE_ROUNDS = 2  # A match ends after this many in a row that nobody plays.


class Step(Enum):
    SEND_CARD = auto()
    EDIT_CARD = auto()
    TIME_OUT = auto()
    SHOW_RESULT = auto()
    DEAL_NEXT = auto()
    FINISH = auto()


# What a round is waiting for.


def next_step(round_: Round, now: datetime) -> Step | None:
    """Returns None while the round only waits, for answers or for the pause to pass."""
    if round_.is_open(now):
        if round_.stage is Stage.UNSENT:
            return Step.SEND_CARD
        may_edit = not round_.edited_at or abs(now - round_.edited_at) >= _BETWEEN_EDITS
        return Step.EDIT_CARD if round_.stale and may_edit else None
    if round_.is_running:
        return None if is_in_play(round_, now) else Step.TIME_OUT
    if round_.stage is Stage.ENDED:
        return Step.SHOW_RESULT
    if not has_next_round(round_):
        return Step.FINISH
    is_pausing = round_.guild_id and not round_.is_lobby and round_.ends_at <= now < round_.ends_at + _PAUSE
    return None if is_pausing else Step.DEAL_NEXT


def is_in_play(round_: Round, now: datetime) -> bool:
    """Whether any answer could still score, so that the puzzle is secret."""
    is_in_grace = round_.is_running and round_.ends_at <= now < _closes_at(round_)
    return not round_.is_lobby and (round_.is_open(now) or is_in_grace)


def is_in_time(round_: Round, now: datetime, *, was_open: bool) -> bool:
    """`was_open` is for an answer from a keypad or a form."""
    return is_in_play(round_, now) and (was_open or round_.is_open(now))


def hears_answers(round_: Round, now: datetime) -> bool:
    """For a short while after a round has ended, an answer is still told whether it was right."""
    return not round_.is_lobby and (round_.is_open(now) or abs(now - round_.ends_at) < _LATE_ANSWERS)


def has_next_round(round_: Round) -> bool:
    is_last = round_.number >= round_.plan.rounds or round_.outcome is Outcome.STOPPED
    return not is_last and _idle_rounds(round_) < _IDLE_ROUNDS


def may_send_again(round_: Round, now: datetime) -> bool:
    """Once its nonce may have lapsed, a message that was tried is given up, so that it is never doubled."""
    return not round_.tried_at or abs(now - round_.tried_at) <= _NONCE_LIFE


# What the players do.


def enter(state: RoundState, user_id: int) -> RoundState:
    """Someone has joined the lobby, or has played the round in any way."""
    if user_id in state.entries or not state.round.is_running:
        return state
    round_, entries = state.round, {**state.entries, user_id: Entry()}
    is_ranked = round_.is_ranked or (len(entries) > 1 and scoring.can_be_ranked(round_))
    is_newcomer = round_.is_server_match and user_id not in state.joined
    round_ = round_._replace(played=True, is_ranked=is_ranked, stale=round_.stale or is_newcomer)
    return state._replace(round=round_, entries=entries)


def starter_joins(state: RoundState, user_id: int) -> RoundState:
    """The lobby's card has not been sent yet, so it needs no edit."""
    return state._replace(entries={**state.entries, user_id: Entry()})


def open_keypad(state: RoundState, user_id: int) -> RoundState:
    state = enter(state, user_id)
    return state._replace(round=state.round._replace(has_keypads=state.round.is_server_match))


def take_hint(state: RoundState, user_id: int, level: int) -> RoundState:
    state = enter(state, user_id)
    if not (entry := state.entries.get(user_id)):
        return state
    return state._replace(entries={**state.entries, user_id: entry._replace(hints=max(entry.hints, level))})


def answer(state: RoundState, given: Finish, now: datetime, *, was_open: bool) -> RoundState:
    """Takes an answer that makes one of the scoring values."""
    user_id = given.user_id
    if not is_in_time(state.round, now, was_open=was_open):
        return state
    state = enter(state, user_id)
    if scoring.why_no_score(state, user_id, given.value):
        return state
    finish = scoring.score(state, given)
    round_ = state.round._replace(stale=state.round.stale or state.round.is_server_match)
    state = state._replace(round=round_, finishes={**state.finishes, user_id: finish})
    if finish.place and (outcome := _outcome_after_solving(state, finish)):
        return state._replace(round=_ended(round_, outcome, now))
    return state


def _outcome_after_solving(state: RoundState, finish: Finish) -> Outcome | None:
    if not state.round.is_server_match:
        return Outcome.ANSWERED if finish.in_the_open else Outcome.SOLVED
    if finish.value in state.entries[finish.user_id].shown:
        return Outcome.EXPOSED
    solvers = {user_id for user_id, one in state.finishes.items() if one.place}
    # Countdown keeps its full clock, as on television.
    return Outcome.SOLVED if solvers >= state.joined and not state.round.plan.deal.is_countdown else None


def leave_showing(
    state: RoundState, user_id: int, values: Collection[int], now: datetime, *, may_yet_score: bool
) -> RoundState:
    """A message with answers could not be removed, so nobody else may score with their values.

    A solution also ends the round, unless its author `may_yet_score` by confirming how it was read.
    """
    if not values and user_id in state.finishes:  # The message could not be worked out, but may be what scored.
        values = [state.finishes[user_id].value]
    # A copy shows nothing new, and must not take the points from whoever showed it first.
    values = [value for value in values if not scoring.is_shown_by_another(state, user_id, value)]
    if not values or not is_in_play(state.round, now):
        return state
    state = enter(state, user_id)
    entry = state.entries[user_id]
    shown = entry._replace(shown=tuple(sorted({*entry.shown, *values})))
    state = state._replace(entries={**state.entries, user_id: shown})
    solutions = [value for value in values if state.round.is_solved_by(value)]
    if solutions and not (may_yet_score and not scoring.why_no_score(state, user_id, solutions[0])):
        return state._replace(round=_ended(state.round, Outcome.EXPOSED, now))
    return state


def cut_short(round_: Round, outcome: Outcome, now: datetime) -> Round:
    """A Stop can also come between rounds, and then only keeps the next one from being dealt."""
    return _ended(round_, outcome, now) if round_.is_running else round_._replace(outcome=outcome)


# What the bot does.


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
        nearest=dealt.nearest,
    )


def lobby(channel_id: int, guild_id: int, language: str, plan: Plan, now: datetime) -> Round:
    opened_at = now.replace(microsecond=0)
    return Round(channel_id, guild_id, (), 0, 0, opened_at, opened_at + _LOBBY_TIME, language, plan=plan, number=0)


def next_round(round_: Round, dealt: Dealt, now: datetime) -> Round:
    fresh = first_round(round_.channel_id, round_.guild_id, round_.language, round_.plan, dealt, now)
    return fresh._replace(
        stage=Stage.UNSENT,
        number=round_.number + 1,
        idle=_idle_rounds(round_),
        starter_id=round_.starter_id,
        card_ids=round_.card_ids,
    )


def message_tried(round_: Round, now: datetime) -> Round:
    return round_._replace(tried_at=now)


def card_sent(round_: Round, delay: timedelta) -> Round:
    """A card that waited behind the channel's other replies gives the players that time back."""
    opened = round_._replace(stage=Stage.OPEN, tried_at=None)
    if _NOTICEABLE_DELAY < delay < _NONCE_LIFE:
        return opened._replace(ends_at=round_.ends_at + delay, stale=True)
    return opened


def card_edited(round_: Round, now: datetime) -> Round:
    return round_._replace(stale=False, edited_at=now)


def timed_out(round_: Round, now: datetime) -> Round:
    return _ended(round_, Outcome.TIMED_OUT, min(_closes_at(round_), now))


def result_shown(round_: Round) -> Round:
    return round_._replace(stage=Stage.SHOWN, tried_at=None)


def _closes_at(round_: Round) -> datetime:
    return round_.ends_at + _GRACE if round_.has_keypads else round_.ends_at


def _ended(round_: Round, outcome: Outcome, at: datetime) -> Round:
    return round_._replace(stage=Stage.ENDED, outcome=outcome, ends_at=at, tried_at=None)


def _idle_rounds(round_: Round) -> int:
    """How many rounds in a row, up to this one, nobody has played."""
    return 0 if round_.is_lobby or round_.played or round_.outcome is Outcome.SKIPPED else round_.idle + 1
