"""What is stored about one person."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    BindParameter,
    ColumnElement,
    Executable,
    Select,
    bindparam,
    delete,
    func,
    literal,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backend.connection import Connections
from bot.storage.posts import mark_stale_statement
from bot.storage.receipts import Event
from bot.storage.tables import (
    bests,
    finds,
    firsts,
    members,
    players,
    plays,
    reminders,
    servers,
    trainees,
    trainings,
    winners,
)


class Player(NamedTuple):
    home_guild_id: int | None = None
    hidden: bool = False
    days: int = 0
    ways: int = 0
    hints: int = 0
    rounds_won: int = 0
    targets: int = 0


class Member(NamedTuple):
    id: int
    name: str | None


_COLUMNS = [players.c[name] for name in Player._fields]
_PERSONAL = players, members, plays, finds, winners, reminders, bests, trainees, trainings

_GET_MEMBER = select(*members.c["name", "gone"]).where(*(key == bindparam(key.name) for key in members.primary_key))
_ADD_MEMBER = members.insert()


def servers_of(user_id: int | BindParameter[int]) -> Select[Any]:
    return select(members.c.guild_id).where(members.c.user_id == user_id)


def _is_member(guild_id: int, user_id: int) -> ColumnElement[bool]:
    return (members.c.guild_id == guild_id) & (members.c.user_id == user_id)


async def _update_member(
    connection: AsyncConnection, guild_id: int, user_id: int, *, name: str | None, gone: bool
) -> None:
    """Leaves a hidden player unchanged, so that their name is never stored."""
    shown = select(players.c.user_id).where(players.c.user_id == user_id, ~players.c.hidden)
    updating = update(members).where(_is_member(guild_id, user_id), members.c.user_id.in_(shown))
    if (await connection.execute(updating.values(name=name, gone=gone))).rowcount:
        await connection.execute(mark_stale_statement([guild_id]))


def _add_server(db: Connections) -> Executable:
    return db.insert(servers).on_conflict_do_nothing()


def _add_player(db: Connections) -> Executable:
    player = db.insert(players)
    latest = {"home_guild_id": func.coalesce(player.excluded.home_guild_id, players.c.home_guild_id)}
    return player.on_conflict_do_update(index_elements=["user_id"], set_=latest).returning(*_COLUMNS)


async def upsert_player(db: Connections, connection: AsyncConnection, event: Event) -> int | None:
    """Adds or updates the rows of someone who played, and returns their home server: the last one they played in.

    This locks the player's row, so one player's transactions run one at a time.
    """
    user_id, guild_id = event.user_id, event.guild_id
    if guild_id:
        await connection.execute(db.build_once(_add_server), {"guild_id": guild_id})
    player = await connection.execute(db.build_once(_add_player), {"user_id": user_id, "home_guild_id": guild_id})
    stored = Player(*player.one())
    if guild_id:
        name, member = None if stored.hidden else event.name, {"guild_id": guild_id, "user_id": user_id}
        if not (known := (await connection.execute(_GET_MEMBER, member)).first()):
            await connection.execute(_ADD_MEMBER, {**member, "name": name})
        elif known.gone or name not in (None, known.name):
            await _update_member(connection, guild_id, user_id, name=name, gone=False)
        if not known and stored.days:  # The ways that a new member found elsewhere count in this server too.
            earlier = select(literal(guild_id, BigInteger), finds.c.day, finds.c.way).where(finds.c.user_id == user_id)
            await connection.execute(db.insert(firsts).from_select(firsts.c.keys(), earlier).on_conflict_do_nothing())
            await connection.execute(mark_stale_statement([guild_id]))
    return stored.home_guild_id


class Players:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def get(self, user_id: int) -> Player:
        rows = await self._db.read(select(*_COLUMNS).where(players.c.user_id == user_id))
        return Player(*rows[0]) if rows else Player()

    async def get_listed(self, user_id: int, guild_id: int | None) -> Member | None:
        """The player as this server's boards show them. None if they never played here, have left or are hidden."""
        shown = _is_member(guild_id or 0, user_id), ~players.c.hidden, ~members.c.gone
        rows = await self._db.read(select(members.c.user_id, members.c.name).join_from(members, players).where(*shown))
        return Member(*rows[0]) if rows else None

    async def servers(self, user_id: int) -> list[int]:
        return [row.guild_id for row in await self._db.read(servers_of(user_id))]

    async def set_hidden(self, user_id: int, hidden: bool) -> None:
        async with self._db.transaction() as connection:
            if hidden:
                await connection.execute(self._db.insert(players).values(user_id=user_id).on_conflict_do_nothing())
            changing = update(players).where(players.c.user_id == user_id, players.c.hidden != hidden)
            if (await connection.execute(changing.values(hidden=hidden))).rowcount:
                await connection.execute(update(members).where(members.c.user_id == user_id).values(name=None))
                for table in reminders, winners:
                    await connection.execute(delete(table).where(table.c.user_id == user_id))
                await connection.execute(mark_stale_statement(servers_of(user_id)))

    async def rename(self, guild_id: int, names: Mapping[int, str | None]) -> None:
        """Stores display names. None marks someone who has left, who stays off the boards until they play again."""
        async with self._db.transaction() as connection:
            for user_id, name in names.items():
                await _update_member(connection, guild_id, user_id, name=name, gone=name is None)

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        """Everything stored about a player. Ids are strings, because JavaScript would round them as numbers."""
        data = {}
        async with self._db.snapshot() as connection:
            queries = {
                table.name: select(table).where(table.c.user_id == user_id).order_by(*table.primary_key)
                for table in _PERSONAL
            }
            for records, query in queries.items():
                data[records] = [
                    {name: str(value) if value and name.endswith("_id") else value for name, value in row.items()}
                    for row in (await connection.execute(query)).mappings()
                ]
        return data

    async def erase(self, user_id: int) -> None:
        theirs = players.c.user_id == user_id
        async with self._db.transaction() as connection:
            # Lock the player's row first, as `upsert_player` does.
            await connection.execute(update(players).where(theirs).values(hidden=True))
            await connection.execute(mark_stale_statement(servers_of(user_id)))
            await connection.execute(delete(players).where(theirs))
