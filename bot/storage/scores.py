"""Who is playing a match and what they have scored, a server's board of points, and personal bests."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, Table, bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.players import upsert_player
from bot.storage.receipts import Event
from bot.storage.rounds import Round, Rounds
from bot.storage.tables import bests, entries, finishes, members, players


class Entry(NamedTuple):
    """One person's part in one round. An entry in the lobby says only that they have joined."""

    hints: int = 0
    shown: tuple[int, ...] = ()  # The values of their answers that were left showing in the channel.


class Finish(NamedTuple):
    """An answer that has scored."""

    number: int  # Of the round.
    user_id: int
    place: int  # Among those who solved the round, or 0 for a near miss.
    points: int
    seconds: int
    value: int
    answer: str
    in_the_open: bool  # It was typed in the channel.


class RoundState(NamedTuple):
    """A round with its players. `entries` and `finishes` are this round's, by each player's id."""

    round: Round
    entries: Mapping[int, Entry]
    finishes: Mapping[int, Finish]
    joined_earlier: frozenset[int] = frozenset()  # In the lobby, or by playing an earlier round.

    @property
    def joined(self) -> frozenset[int]:
        return self.joined_earlier.union(self.entries)


class Applied(NamedTuple):
    state: RoundState
    scored: bool  # The event gave its user a finish, or a better one.


class Scorer(NamedTuple):
    finish: Finish
    name: str | None
    hidden: bool


_COLUMNS = [finishes.c[name] for name in Finish._fields]
_SCORED = "scored"


def _in_round(table: Table) -> ColumnElement[bool]:
    return (table.c.channel_id == bindparam("channel")) & (table.c.number == bindparam("round"))


# Every move runs these, and building a statement costs more than running it.
_ENTRIES = select(*entries.c["user_id", "hints", "shown"]).where(_in_round(entries))
_FINISHES = select(*_COLUMNS).where(_in_round(finishes))
_JOINED_EARLIER = (
    select(entries.c.user_id)
    .distinct()
    .where(entries.c.channel_id == bindparam("channel"), entries.c.number < bindparam("round"))
)


def _upsert(db: Connections, table: Table) -> Executable:
    insert = db.insert(table)
    changed = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changed)


def _upsert_entry(db: Connections) -> Executable:
    return _upsert(db, entries)


def _upsert_finish(db: Connections) -> Executable:
    return _upsert(db, finishes)


def _on_the_board(state: RoundState, user_id: int) -> tuple[int, int]:
    """The points and wins that this round gives a player on the server's board."""
    finish = state.finishes.get(user_id)
    return (finish.points, int(finish.place == 1)) if finish and state.round.is_ranked else (0, 0)


class Scores:
    def __init__(self, connections: Connections, rounds: Rounds) -> None:
        self._db = connections
        self._rounds = rounds

    async def apply(self, round_: Round, event: Event, move: Callable[[RoundState], RoundState]) -> Applied | None:
        """Stores one player's move, with the round locked. Returns None if the match has left that round."""
        async with self._rounds.locked(round_) as locked:
            if not locked.round:
                return None
            connection = locked.connection
            before = await self._load_state(connection, locked.round)
            after = move(before)
            scored = after.finishes != before.finishes
            if after.entries != before.entries:
                await self._save_entry(connection, round_, event.user_id, after.entries[event.user_id])
            if scored:
                await self._save_finish(connection, before, after.finishes[event.user_id], event)
                await receipts.issue(self._db, connection, event, _SCORED)
            elif event.user_id in after.finishes:  # Another process may have scored this very event.
                scored = await receipts.outcome_of(connection, event) == _SCORED
            await self._update_board(connection, before, after)
            await locked.save(after.round)
        return Applied(after, scored)

    async def _load_state(self, connection: AsyncConnection, round_: Round) -> RoundState:
        key = {"channel": round_.channel_id, "round": round_.number}
        return RoundState(
            round_,
            {user_id: Entry(hints, shown) for user_id, hints, shown in await connection.execute(_ENTRIES, key)},
            {row.user_id: Finish(*row) for row in await connection.execute(_FINISHES, key)},
            frozenset(await connection.scalars(_JOINED_EARLIER, key)),
        )

    async def _save_entry(self, connection: AsyncConnection, round_: Round, user_id: int, entry: Entry) -> None:
        key = {"channel_id": round_.channel_id, "number": round_.number, "user_id": user_id}
        await connection.execute(self._db.build_once(_upsert_entry), key | entry._asdict())

    async def _save_finish(self, connection: AsyncConnection, before: RoundState, finish: Finish, event: Event) -> None:
        await upsert_player(self._db, connection, event)
        row = {"channel_id": before.round.channel_id, **finish._asdict()}
        await connection.execute(self._db.build_once(_upsert_finish), row)
        if finish.place == 1:
            winner = update(players).where(players.c.user_id == event.user_id)
            await connection.execute(winner.values(rounds_won=players.c.rounds_won + 1))

    async def _update_board(self, connection: AsyncConnection, before: RoundState, after: RoundState) -> None:
        """Adds what each player has gained, which is every point so far when a round comes to be ranked."""
        for user_id in sorted(after.finishes):
            (old_points, old_wins), (points, wins) = _on_the_board(before, user_id), _on_the_board(after, user_id)
            if (points, wins) != (old_points, old_wins):
                member = update(members).where(members.c.guild_id == after.round.guild_id, members.c.user_id == user_id)
                gains = {"points": members.c.points + points - old_points, "wins": members.c.wins + wins - old_wins}
                await connection.execute(member.values(gains))

    async def count_joined(self, round_: Round) -> int:
        query = select(func.count(entries.c.user_id.distinct())).where(entries.c.channel_id == round_.channel_id)
        return int((await self._db.read(query))[0][0])

    async def leave(self, round_: Round, user_id: int) -> None:
        """Takes back a join in the lobby, or in earlier rounds, so that the match no longer waits for this player."""
        earlier = entries.c.channel_id == round_.channel_id, entries.c.number < max(round_.number, 1)
        await self._db.write(delete(entries).where(*earlier, entries.c.user_id == user_id))

    async def of_match(self, round_: Round) -> list[Scorer]:
        """Every finish so far. Within each round the solvers come first, in order, and then the near misses."""
        member = (members.c.user_id == finishes.c.user_id) & (members.c.guild_id == round_.guild_id)
        query = (
            select(*_COLUMNS, members.c.name, players.c.hidden)
            .join_from(finishes, players)
            .outerjoin(members, member)
            .where(finishes.c.channel_id == round_.channel_id)
            .order_by(finishes.c.number, finishes.c.place == 0, finishes.c.place, finishes.c.seconds)
        )
        return [Scorer(Finish(*row[:-2]), row.name, row.hidden) for row in await self._db.read(query)]

    async def best(self, user_id: int, plan: str, seconds: int, set_at: datetime) -> tuple[int, bool]:
        """The best time with this one counted, and whether it is this one. Asking again gives the same answer."""
        insert = self._db.insert(bests).values(user_id=user_id, plan=plan, seconds=seconds, set_at=set_at)
        faster = insert.on_conflict_do_update(
            index_elements=bests.primary_key,
            set_={"seconds": seconds, "set_at": set_at},
            where=bests.c.seconds > seconds,
        )
        async with self._db.transaction() as connection:
            await connection.execute(faster)
            theirs = select(*bests.c["seconds", "set_at"]).where(bests.c.user_id == user_id, bests.c.plan == plan)
            best = (await connection.execute(theirs)).one()
        return best.seconds, best.set_at == set_at

    async def latest_bests(self, user_id: int, limit: int) -> list[tuple[str, int]]:
        """The kind of match and the seconds, for the personal bests that were set most recently."""
        query = select(*bests.c["plan", "seconds"]).where(bests.c.user_id == user_id).order_by(bests.c.set_at.desc())
        return [(row.plan, row.seconds) for row in await self._db.read(query.limit(limit))]
