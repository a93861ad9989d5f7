"""Each channel's match, kept in memory as well so that ordinary chat costs no query.

A match is one row. Every change is a pure function that is applied with the row locked, so changes from two
requests or two processes happen one after the other.
"""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.match import Finish, Match, Player
from bot.storage import receipts
from bot.storage.backend.connection import Connections
from bot.storage.players import upsert_player
from bot.storage.receipts import Event
from bot.storage.tables import matches, members, players, seen
from solver import Hand

Move = Callable[[Match], Match]

_HANDS_AVOIDED = 60
_JSON = TypeAdapter(Match)
_IN_CHANNEL = matches.c.channel_id == bindparam("channel")
_GET = select(matches.c.state).where(_IN_CHANNEL)
_SET = update(matches).where(_IN_CHANNEL)
# An update that changes nothing takes the row's lock.
_LOCK = _SET.values(guild_id=matches.c.guild_id).returning(matches.c.state)


class Applied(NamedTuple):
    match: Match
    scored: bool  # The event gave its user a finish, or a better one.


def _to_json(match: Match) -> str:
    return _JSON.dump_json(match, exclude_defaults=True).decode()


def _finish_of(match: Match, user_id: int) -> Finish | None:
    return match.round.finishes.get(user_id) if match.round else None


class Matches:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self.known: dict[int, Match] = {}

    async def load(self) -> None:
        self.known = {row.channel_id: _JSON.validate_json(row.state) for row in await self._db.read(select(matches))}

    async def fetch(self, channel_id: int) -> Match | None:
        """The match as it is stored, since another process may have changed it."""
        before = self.known.get(channel_id)
        rows = await self._db.read(_GET, channel=channel_id)
        if self.known.get(channel_id) is before:  # A move that was made during the query is newer than its result.
            self._cache(channel_id, _JSON.validate_json(rows[0].state) if rows else None)
        return self.known.get(channel_id)

    async def start(self, match: Match, event: Event, replacing: Match | None = None) -> tuple[Match, bool]:
        """Returns the channel's match, and whether this event started it. Another may have got there first."""
        async with self._db.transaction() as connection:
            if replacing:
                await self._delete(connection, replacing)
            row = {"channel_id": match.channel_id, "guild_id": match.guild_id, "state": _to_json(match)}
            if started := bool(
                (await connection.execute(self._db.insert(matches).on_conflict_do_nothing(), row)).rowcount
            ):
                await receipts.issue(self._db, connection, event, "started")
                await self._note_hand(connection, match)
            else:
                started = await receipts.outcome_of(connection, event) == "started"
                match = await self._lock(connection, match.channel_id) or match
        self._cache(match.channel_id, match)
        return match, started

    async def apply(self, match: Match, move: Move, event: Event | None = None) -> Applied | None:
        """Stores a move, or returns None if the match has gone. A move that may score needs its `event`."""
        scored = False
        async with self._db.transaction() as connection:
            before = after = await self._lock(connection, match.channel_id)
            if is_same := before and before.started_at == match.started_at:
                assert before
                after = move(before)
                scored = await self._record_score(connection, before, after, event) if event else False
                if after != before:
                    await self._save(connection, before, after)
        self._cache(match.channel_id, after)
        return Applied(after, scored) if after and is_same else None

    async def remove(self, match: Match) -> None:
        async with self._db.transaction() as connection:
            await self._delete(connection, match)
        await self.fetch(match.channel_id)

    async def with_user(self, user_id: int) -> list[Match]:
        """The matches that may hold something about a user, in every process's servers."""
        rows = await self._db.read(select(matches.c.state).where(matches.c.state.contains(str(user_id))))
        return [_JSON.validate_json(row.state) for row in rows]

    async def export(self, user_id: int) -> list[dict[str, Any]]:
        """A user's own part in each match. The rest is left out, since it holds solutions and coming puzzles."""
        records = []
        for match in await self.with_user(user_id):
            record: dict[str, Any] = asdict(match.players[user_id]) if user_id in match.players else {}
            record |= {"is_starter": True} if match.starter_id == user_id else {}
            for round_ in filter(None, [match.previous, match.round]):
                part = asdict(round_.finishes[user_id]) if user_id in round_.finishes else {}
                part |= {"hints": round_.hints[user_id]} if user_id in round_.hints else {}
                record |= {f"round_{round_.number}": part} if part else {}
            records += [{"channel_id": str(match.channel_id), **record}] if record else []
        return records

    async def seen_in(self, channel_id: int) -> list[Hand]:
        latest = select(seen.c.numbers).where(seen.c.channel_id == channel_id).order_by(seen.c.at.desc())
        return [row.numbers for row in await self._db.read(latest.limit(_HANDS_AVOIDED))]

    async def forget_seen_before(self, moment: datetime) -> None:
        await self._db.write(delete(seen).where(seen.c.at < moment))

    async def _lock(self, connection: AsyncConnection, channel_id: int) -> Match | None:
        state = await connection.scalar(_LOCK, {"channel": channel_id})
        return _JSON.validate_json(state) if state else None

    async def _delete(self, connection: AsyncConnection, match: Match) -> None:
        stored = await self._lock(connection, match.channel_id)
        if stored and stored.started_at == match.started_at:
            await connection.execute(delete(matches).where(_IN_CHANNEL), {"channel": match.channel_id})

    async def _record_score(self, connection: AsyncConnection, before: Match, after: Match, event: Event) -> bool:
        if not (finish := _finish_of(after, event.user_id)):
            return False
        if finish == _finish_of(before, event.user_id):  # Another process may have scored this very event.
            return await receipts.outcome_of(connection, event) == "scored"
        await upsert_player(self._db, connection, event)
        await receipts.issue(self._db, connection, event, "scored")
        if finish.place == 1:
            winner = update(players).where(players.c.user_id == event.user_id)
            await connection.execute(winner.values(rounds_won=players.c.rounds_won + 1))
        return True

    async def _save(self, connection: AsyncConnection, before: Match, after: Match) -> None:
        await connection.execute(_SET, {"channel": after.channel_id, "state": _to_json(after)})
        if after.number != before.number:
            await self._note_hand(connection, after)
        for user_id, player in sorted(after.players.items()):
            old = before.players.get(user_id) or Player()
            points, wins = player.board_points - old.board_points, player.board_wins - old.board_wins
            if points or wins:
                member = update(members).where(members.c.guild_id == after.guild_id, members.c.user_id == user_id)
                await connection.execute(member.values(points=members.c.points + points, wins=members.c.wins + wins))

    async def _note_hand(self, connection: AsyncConnection, match: Match) -> None:
        if round_ := match.round:
            hand = {"channel_id": match.channel_id, "numbers": round_.task.puzzle.numbers, "at": round_.opened_at}
            insert = self._db.insert(seen).values(hand)
            await connection.execute(insert.on_conflict_do_update(index_elements=seen.primary_key, set_=hand))

    def _cache(self, channel_id: int, match: Match | None) -> None:
        if match:
            self.known[channel_id] = match
        else:
            self.known.pop(channel_id, None)
