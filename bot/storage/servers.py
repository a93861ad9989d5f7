"""Each server's settings, kept in memory as well because every reply needs them."""

from dataclasses import asdict, dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import Row, delete, select, update

from bot.days import Calendar
from bot.storage.backend.connection import Connections
from bot.storage.posts import mark_stale_statement
from bot.storage.tables import matches, owner, posts, servers
from solver import CLASSIC, Rules

_UTC_DAYS = Calendar()


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    language: str | None = None  # None follows the server's Discord language.
    channel_id: int | None = None
    next_post_at: datetime | None = None  # None while posts are off.
    calendar: Calendar = _UTC_DAYS
    parent_id: int | None = None  # Set if the daily's channel is a thread, which Discord hides while it is idle.
    prefix: str = "!"  # Empty if prefix commands are off.
    only_in: tuple[int, ...] = ()  # The channels where the prefix works. Empty means all of them.
    rules: Rules = CLASSIC  # What rounds, matches and checks assume.
    ping_role_id: int | None = None
    has_zone: bool = False  # An admin has named the calendar's zone.


@lru_cache(maxsize=4096)
def _default_server(guild_id: int) -> Server:
    return Server(guild_id)


def _server_from_row(row: Row[*tuple[Any, ...]]) -> Server:
    calendar = Calendar(row.zone, row.post_time, row.changed_at, row.changed_on) if row.zone else _UTC_DAYS
    posting = row.channel_id, row.next_post_at, calendar, row.parent_id
    manners = row.prefix, row.only_in, Rules.of(row.rules), row.ping_role_id
    return Server(row.guild_id, row.language, *posting, *manners, row.has_zone)


class Servers:
    def __init__(self, connections: Connections) -> None:
        self._db = connections
        self._cache: dict[int, Server] = {}

    async def load(self) -> None:
        self._cache = {row.guild_id: _server_from_row(row) for row in await self._db.read(select(servers))}

    def get(self, guild_id: int) -> Server:
        return self._cache.get(guild_id) or _default_server(guild_id)

    async def ids(self) -> list[int]:
        return [row.guild_id for row in await self._db.read(select(servers.c.guild_id))]

    async def fetch(self, guild_id: int) -> Server:
        """Reads the settings from the database and not the cache, in case another process has changed them."""
        for row in await self._db.read(select(servers).where(servers.c.guild_id == guild_id)):
            self._cache[guild_id] = _server_from_row(row)
            return self._cache[guild_id]
        self._cache.pop(guild_id, None)
        return Server(guild_id)

    async def save(self, server: Server) -> None:
        values = asdict(server)
        values |= values.pop("calendar") | {"rules": str(server.rules)}
        insert = self._db.insert(servers).values(values)
        before = self.get(server.guild_id)
        async with self._db.transaction() as connection:
            await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_=values))
            today = server.calendar.changed_on
            if today and server.calendar != before.calendar:
                current = update(posts).where(posts.c.guild_id == server.guild_id, posts.c.day == today)
                await connection.execute(current.values(ends_at=server.calendar.end(today)))
                unreminded = current.where(posts.c.remind_at.is_not(None))
                remind_at = server.calendar.reminder_after(server.calendar.start(today))
                await connection.execute(unreminded.values(remind_at=remind_at))
                await connection.execute(mark_stale_statement([server.guild_id], since=today))
            if (server.language, server.ping_role_id) != (before.language, before.ping_role_id):
                await connection.execute(mark_stale_statement([server.guild_id]))
        self._cache[server.guild_id] = server

    async def add(self, guild_id: int) -> bool:
        """Returns whether the server is new. Only one process that asks gets True."""
        return await self._db.write(self._db.insert(servers).values(guild_id=guild_id).on_conflict_do_nothing())

    async def forget(self, guild_id: int) -> None:
        """Deletes a server's settings, posts, matches and board. Its players keep their solves."""
        async with self._db.long_transaction() as connection:
            await connection.execute(delete(servers).where(servers.c.guild_id == guild_id))
            await connection.execute(delete(matches).where(matches.c.guild_id == guild_id))
        self._cache.pop(guild_id, None)

    async def claim_for_application(self, application_id: int) -> bool:
        """Whether this database belongs to that Discord application. The first application to ask becomes its owner."""
        claim = self._db.insert(owner).values(id=1, application_id=application_id)
        await self._db.write(claim.on_conflict_do_nothing())
        return bool(await self._db.read(select(owner).where(owner.c.application_id == application_id)))
