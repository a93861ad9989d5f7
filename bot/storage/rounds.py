"""Each channel's current round, kept in memory as well so that ordinary chat costs no query.

A match is one row that takes each of its rounds in turn. Every change names the round and stage that it
expects, so of two processes, or two answers, exactly one makes it.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.plans import Plan
from bot.storage.receipts import Event
from bot.storage.tables import rounds, seen
from solver import Hand, Puzzle

# A round that would last longer than this was started under a clock that has since been put back.
_LONGEST = timedelta(hours=1)
_HANDS_AVOIDED = 60


class Stage(StrEnum):
    """`games/rounds/lifecycle.py` has every move from one stage to another."""

    UNSENT = auto()  # Dealt, and its card is still to be sent.
    OPEN = auto()
    ENDED = auto()  # Its result is still to be shown.
    SHOWN = auto()  # The next round or the podium is to follow.


class Outcome(StrEnum):
    SOLVED = auto()
    ANSWERED = auto()  # Won by a typed answer, so the reply has already said so.
    EXPOSED = auto()  # A solution was left showing in the channel.
    TIMED_OUT = auto()
    SKIPPED = auto()
    STOPPED = auto()


class Round(NamedTuple):
    channel_id: int
    guild_id: int | None
    numbers: Hand
    target: int
    stars: int
    opened_at: datetime
    ends_at: datetime  # Once it has ended, when that was.
    language: str  # For where the server has chosen none.
    rules: str = "classic"
    plan: Plan = Plan()
    solution: str = ""
    number: int = 1  # The lobby is number 0.
    stage: Stage = Stage.OPEN
    outcome: Outcome | None = None
    starter_id: int | None = None
    is_challenge: bool = False  # The starter chose the hand.
    played: bool = False
    idle: int = 0  # How many rounds in a row before it nobody played.
    message_id: int | None = None
    stale: bool = False  # Its card needs an edit.
    tried_at: datetime | None = None  # When this stage's message was first tried.
    nearest: int | None = None  # The best value that can be made, if the target cannot.
    edited_at: datetime | None = None
    card_ids: tuple[int, ...] = ()  # The message of each of the match's cards so far.
    is_ranked: bool = False  # Its points are on the server's board.
    has_keypads: bool = False  # Someone has opened one, so there is more time after the bell.

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.numbers, self.target, self.rules)

    @property
    def is_lobby(self) -> bool:
        return self.number == 0

    @property
    def is_server_match(self) -> bool:
        return self.plan.is_match and bool(self.guild_id)

    @property
    def is_running(self) -> bool:
        """Whether the round has yet to be ended, although its bell may have gone."""
        return self.stage in (Stage.UNSENT, Stage.OPEN)

    def is_open(self, now: datetime) -> bool:
        return self.is_running and now < self.ends_at < now + _LONGEST

    @property
    def best_value(self) -> int:
        return self.target if self.nearest is None else self.nearest

    @property
    def least_miss(self) -> int:
        return abs(self.best_value - self.target)

    def is_solved_by(self, value: int | Fraction) -> bool:
        return abs(value - self.target) == self.least_miss


_COLUMNS = [rounds.c[name] for name in Round._fields]


def _from_row(row: Row[*tuple[Any, ...]]) -> Round:
    outcome = Outcome(row.outcome) if row.outcome else None
    return Round(*row)._replace(plan=Plan.from_code(row.plan), stage=Stage(row.stage), outcome=outcome)


def _to_row(round_: Round) -> dict[str, Any]:
    return round_._asdict() | {"plan": round_.plan.code, "outcome": round_.outcome or ""}


def _same_round(round_: Round) -> list[ColumnElement[bool]]:
    return [rounds.c[name] == getattr(round_, name) for name in ("channel_id", "numbers", "opened_at", "number")]


async def _update(connection: AsyncConnection, where: list[ColumnElement[bool]], **values: Any) -> Round | None:
    row = (await connection.execute(update(rounds).where(*where).values(values).returning(*_COLUMNS))).first()
    return _from_row(row) if row else None


async def _save(connection: AsyncConnection, before: Round, after: Round) -> Round | None:
    """Writes only what differs, so that a change that another request has made to some other field stays."""
    old = _to_row(before)
    changes = {name: value for name, value in _to_row(after).items() if value != old[name] or name == "stage"}
    return await _update(connection, [*_same_round(before), rounds.c.stage == before.stage], **changes)


@dataclass(slots=True)
class LockedRound:
    """A round inside the transaction that records a player's move. `round` is None if the match has left it."""

    connection: AsyncConnection
    round: Round | None

    async def save(self, after: Round) -> None:
        if self.round and after != self.round:
            self.round = await _save(self.connection, self.round, after)


class Rounds:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self.known: dict[int, Round] = {}

    async def load(self) -> None:
        self.known = {row.channel_id: _from_row(row) for row in await self._db.read(select(*_COLUMNS))}

    async def fetch(self, channel_id: int) -> Round | None:
        """The round as it is stored, since another process may have changed it."""
        return self._cache(channel_id, await self._db.read(select(*_COLUMNS).where(rounds.c.channel_id == channel_id)))

    async def start(self, round_: Round, event: Event, replacing: Round | None = None) -> tuple[Round, bool]:
        """The channel's round, and whether this event started it: another may have got there first."""
        async with self._db.transaction() as connection:
            if replacing:
                await connection.execute(delete(rounds).where(*_same_round(replacing)))
            insert = self._db.insert(rounds).values(_to_row(round_)).on_conflict_do_nothing()
            if started := (await connection.execute(insert)).rowcount > 0:
                await receipts.issue(self._db, connection, event, "started")
                await self._note_hand(connection, round_)
            else:
                started = await receipts.outcome_of(connection, event) == "started"
            stored = list(await connection.execute(select(*_COLUMNS).where(rounds.c.channel_id == round_.channel_id)))
        return self._cache(round_.channel_id, stored) or round_, started

    async def save(self, before: Round, after: Round) -> Round | None:
        """Stores a transition, and returns the round as stored. None if it was no longer at the stage of `before`."""
        async with self._db.transaction() as connection:
            saved = await _save(connection, before, after)
            if saved and saved.number != before.number:
                await self._note_hand(connection, saved)
        if saved:
            self.known[saved.channel_id] = saved
        else:
            await self.fetch(before.channel_id)
        return saved

    @asynccontextmanager
    async def locked(self, round_: Round) -> AsyncIterator[LockedRound]:
        """An update that changes nothing takes the round's lock, so that moves are recorded one at a time."""
        async with self._db.transaction() as connection:
            locked = LockedRound(connection, await _update(connection, _same_round(round_), number=round_.number))
            yield locked
        if locked.round:
            self.known[round_.channel_id] = locked.round

    async def note_message(self, round_: Round, message_id: int) -> None:
        """Stores the id of the round's card at any stage, since an answer can end the round before the id comes."""
        cards = {"message_id": message_id, "card_ids": (*round_.card_ids, message_id)}
        await self._db.write(update(rounds).where(*_same_round(round_)).values(cards))
        await self.fetch(round_.channel_id)

    async def remove(self, round_: Round) -> None:
        await self._db.write(delete(rounds).where(*_same_round(round_)))
        await self.fetch(round_.channel_id)

    async def seen_in(self, channel_id: int) -> list[Hand]:
        latest = select(seen.c.numbers).where(seen.c.channel_id == channel_id).order_by(seen.c.at.desc())
        return [row.numbers for row in await self._db.read(latest.limit(_HANDS_AVOIDED))]

    async def forget_seen_before(self, moment: datetime) -> None:
        await self._db.write(delete(seen).where(seen.c.at < moment))

    async def _note_hand(self, connection: AsyncConnection, round_: Round) -> None:
        if round_.is_lobby:
            return
        hand = self._db.insert(seen).values(channel_id=round_.channel_id, numbers=round_.numbers, at=round_.opened_at)
        await connection.execute(
            hand.on_conflict_do_update(index_elements=["channel_id", "numbers"], set_={"at": round_.opened_at})
        )

    def _cache(self, channel_id: int, rows: list[Row[*tuple[Any, ...]]]) -> Round | None:
        if rows:
            self.known[channel_id] = _from_row(rows[0])
        else:
            self.known.pop(channel_id, None)
        return self.known.get(channel_id)
