"""Open rounds, one for each channel, kept in memory as well so that ordinary chat costs no query."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select, update

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.players import enrol
from bot.storage.receipts import Event
from bot.storage.tables import players, rounds
from solver import Hand, Puzzle

# A round that would last longer than this was started under a clock that has since been put back.
_LONGEST = timedelta(hours=1)


class Round(NamedTuple):
    channel_id: int
    guild_id: int | None
    numbers: Hand
    target: int
    stars: int
    ends_at: datetime
    language: str  # For its ending, where there is no server to take one from.

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.numbers, self.target)

    def is_open(self, now: datetime) -> bool:
        return now < self.ends_at < now + _LONGEST


def _same(round_: Round) -> list[ColumnElement[bool]]:
    return [rounds.c[name] == getattr(round_, name) for name in ("channel_id", "numbers", "ends_at")]


class Rounds:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._known: dict[int, Round] = {}

    async def load(self) -> None:
        self._known = {row.channel_id: Round(*row) for row in await self._db.read(select(rounds))}

    def open_in(self, channel_id: int, now: datetime) -> Round | None:
        round_ = self._known.get(channel_id)
        return round_ if round_ and round_.is_open(now) else None

    def expired_in(self, channel_id: int, now: datetime) -> Round | None:
        return None if self.open_in(channel_id, now) else self._known.get(channel_id)

    def expired(self, now: datetime) -> list[Round]:
        return [round_ for round_ in self._known.values() if not round_.is_open(now)]

    async def start(self, round_: Round, event: Event) -> tuple[Round, bool]:
        """The channel's round, and whether this event started it: another may have got there first."""
        async with self._db.transaction() as connection:
            insert = self._db.insert(rounds).values(round_._asdict()).on_conflict_do_nothing()
            if started := (await connection.execute(insert)).rowcount > 0:
                await receipts.issue(self._db, connection, event, "started")
            else:
                stored = await connection.execute(select(rounds).where(rounds.c.channel_id == round_.channel_id))
                round_ = Round(*stored.one_or_none() or round_)
                started = await receipts.outcome_of(connection, event) == "started"
        self._known[round_.channel_id] = round_
        return round_, started

    async def win(self, round_: Round, event: Event) -> bool:
        """True for exactly one of the answers that arrive together: the one that deletes the row."""
        async with self._db.transaction() as connection:
            if won := (await connection.execute(delete(rounds).where(*_same(round_)))).rowcount > 0:
                await enrol(self._db, connection, event)
                winner = update(players).where(players.c.user_id == event.user_id)
                await connection.execute(winner.values(rounds_won=players.c.rounds_won + 1))
                await receipts.issue(self._db, connection, event, "won")
            else:
                won = await receipts.outcome_of(connection, event) == "won"
        self._drop(round_)
        return won

    async def is_stored(self, round_: Round) -> bool:
        """False if it has been won or ended, perhaps by another process."""
        return bool(await self._db.read(select(rounds).where(*_same(round_))))

    async def end(self, round_: Round) -> None:
        await self._db.write(delete(rounds).where(*_same(round_)))
        self._drop(round_)

    def _drop(self, round_: Round) -> None:
        if self._known.get(round_.channel_id) == round_:
            del self._known[round_.channel_id]
