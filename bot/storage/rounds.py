"""Each channel's current round, kept in memory as well so that ordinary chat costs no query.

A match is one row that takes each of its rounds in turn. Every change names the round and stage that it
expects, so of two processes, or two answers, exactly one makes it.
"""

from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.receipts import Event
from bot.storage.tables import rounds, seen
from solver import Hand, Puzzle

# A round that would last longer than this was started under a clock that has since been put back.
_LONGEST = timedelta(hours=1)
_HANDS_AVOIDED = 60


class Stage(StrEnum):
    UNSENT = auto()  # Dealt, and its card is still to be sent.
    OPEN = auto()
    ENDED = auto()  # Its result is still to be shown.
    SHOWN = auto()  # The next round or the podium is to follow.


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
    plan: str = ""  # How its match goes on, in the game's own code.
    solution: str = ""
    number: int = 1
    stage: str = Stage.OPEN
    outcome: str = ""
    starter_id: int | None = None
    is_challenge: bool = False  # The starter chose the hand.
    played: bool = False
    idle: int = 0  # How many rounds in a row before it nobody played.
    message_id: int | None = None
    stale: bool = False  # Its card needs an edit.
    tried_at: datetime | None = None  # When this stage's message was first tried.

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.numbers, self.target, self.rules)

    def is_open(self, now: datetime) -> bool:
        return self.stage in (Stage.UNSENT, Stage.OPEN) and now < self.ends_at < now + _LONGEST


_COLUMNS = [rounds.c[name] for name in Round._fields]


def same_round(round_: Round) -> list[ColumnElement[bool]]:
    return [rounds.c[name] == getattr(round_, name) for name in ("channel_id", "numbers", "opened_at", "number")]


async def changed(connection: AsyncConnection, where: list[ColumnElement[bool]], **values: Any) -> Round | None:
    row = (await connection.execute(update(rounds).where(*where).values(values).returning(*_COLUMNS))).first()
    return Round(*row) if row else None


class Rounds:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self.known: dict[int, Round] = {}

    async def load(self) -> None:
        self.known = {row.channel_id: Round(*row) for row in await self._db.read(select(*_COLUMNS))}

    async def fetch(self, channel_id: int) -> Round | None:
        """As stored, where another process may have changed it."""
        return self._keep(channel_id, await self._db.read(select(*_COLUMNS).where(rounds.c.channel_id == channel_id)))

    async def start(self, round_: Round, event: Event, replacing: Round | None = None) -> tuple[Round, bool]:
        """The channel's round, and whether this event started it: another may have got there first."""
        async with self._db.transaction() as connection:
            if replacing:
                await connection.execute(delete(rounds).where(*same_round(replacing)))
            insert = self._db.insert(rounds).values(round_._asdict()).on_conflict_do_nothing()
            if started := (await connection.execute(insert)).rowcount > 0:
                await receipts.issue(self._db, connection, event, "started")
                await self._see(connection, round_)
            else:
                started = await receipts.outcome_of(connection, event) == "started"
            stored = list(await connection.execute(select(*_COLUMNS).where(rounds.c.channel_id == round_.channel_id)))
        return self._keep(round_.channel_id, stored) or round_, started

    async def change(self, round_: Round, **values: Any) -> Round | None:
        """None if it is no longer at that stage."""
        async with self._db.transaction() as connection:
            after = await changed(connection, [*same_round(round_), rounds.c.stage == round_.stage], **values)
            if after and after.number != round_.number:
                await self._see(connection, after)
        if after:
            self.known[after.channel_id] = after
        else:
            await self.fetch(round_.channel_id)
        return after

    async def note_message(self, round_: Round, message_id: int) -> None:
        """At whatever stage, since an answer can come before the card's id does."""
        await self._db.write(update(rounds).where(*same_round(round_)).values(message_id=message_id))
        await self.fetch(round_.channel_id)

    async def remove(self, round_: Round) -> None:
        await self._db.write(delete(rounds).where(*same_round(round_)))
        await self.fetch(round_.channel_id)

    async def seen_in(self, channel_id: int) -> list[Hand]:
        latest = select(seen.c.numbers).where(seen.c.channel_id == channel_id).order_by(seen.c.at.desc())
        return [row.numbers for row in await self._db.read(latest.limit(_HANDS_AVOIDED))]

    async def forget_seen_before(self, moment: datetime) -> None:
        await self._db.write(delete(seen).where(seen.c.at < moment))

    async def _see(self, connection: AsyncConnection, round_: Round) -> None:
        hand = self._db.insert(seen).values(channel_id=round_.channel_id, numbers=round_.numbers, at=round_.opened_at)
        await connection.execute(
            hand.on_conflict_do_update(index_elements=["channel_id", "numbers"], set_={"at": round_.opened_at})
        )

    def _keep(self, channel_id: int, rows: list[Row[*tuple[Any, ...]]]) -> Round | None:
        if rows:
            self.known[channel_id] = Round(*rows[0])
        else:
            self.known.pop(channel_id, None)
        return self.known.get(channel_id)
