"""Each server's daily posts: which process may send one, and whether a sent one needs an edit."""

from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, ColumnElement, Executable, Select, delete, select, tuple_, update

from bot.days import DAY
from bot.storage.backend.connection import Connections
from bot.storage.tables import posts, servers


class DuePost(NamedTuple):
    guild_id: int
    channel_id: int
    at: datetime


class Post(NamedTuple):
    guild_id: int
    day: date
    channel_id: int
    claimed_at: datetime
    message_id: int | None = None
    ends_at: datetime | None = None
    changes: int = 0
    remind_at: datetime | None = None


_COLUMNS = [posts.c[name] for name in Post._fields]


def _is_post(guild_id: int, day: date) -> ColumnElement[bool]:
    return (posts.c.guild_id == guild_id) & (posts.c.day == day)


def mark_stale_statement(
    guild_ids: Select[Any] | list[int], since: date | BindParameter[date] = date.min
) -> Executable:
    """A statement that marks these servers' posts as stale. Run it in the transaction that changes what they show."""
    key = posts.c["guild_id", "day"]
    # The rows are locked in order, so that two people who share two servers cannot deadlock.
    shown = select(*key).where(posts.c.guild_id.in_(guild_ids), posts.c.day >= since).order_by(*key).with_for_update()
    return update(posts).where(tuple_(*key).in_(shown)).values(stale=True, changes=posts.c.changes + 1)


class Posts:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def due(self, now: datetime) -> list[DuePost]:
        query = select(servers.c.guild_id, servers.c.channel_id, servers.c.next_post_at)
        return [DuePost(*row) for row in await self._db.read(query.where(servers.c.next_post_at <= now))]

    async def get(self, guild_id: int, day: date) -> Post | None:
        rows = await self._db.read(select(*_COLUMNS).where(_is_post(guild_id, day)))
        return Post(*rows[0]) if rows else None

    async def last_day_before(self, guild_id: int, day: date) -> date | None:
        """The date of the server's previous post, if it was within about a week."""
        query = select(posts.c.day).where(posts.c.guild_id == guild_id, posts.c.day < day)
        rows = await self._db.read(query.order_by(posts.c.day.desc()).limit(1))
        return rows[0].day if rows else None

    async def claim(self, post: Post, abandoned: Post | None) -> bool:
        """Claims the right to send a post, or takes over an abandoned claim. Only one process that asks gets True."""
        if abandoned is None:
            return await self._db.write(self._db.insert(posts).values(post._asdict()).on_conflict_do_nothing())
        unchanged = (posts.c.claimed_at == abandoned.claimed_at) & posts.c.message_id.is_(None)
        taking = update(posts).where(_is_post(post.guild_id, post.day), unchanged)
        return await self._db.write(taking.values(channel_id=post.channel_id, claimed_at=post.claimed_at))

    async def release(self, post: Post) -> None:
        """Drops the claim on a post that certainly was not sent."""
        await self._db.write(delete(posts).where(_is_post(post.guild_id, post.day), posts.c.message_id.is_(None)))

    async def record_sent(self, due: DuePost, post: Post, next_post_at: datetime) -> None:
        """Records the message, and moves the schedule on unless an admin has changed it meanwhile."""
        unchanged = (servers.c.guild_id == due.guild_id) & (servers.c.next_post_at == due.at)
        async with self._db.transaction() as connection:
            await connection.execute(update(servers).where(unchanged).values(next_post_at=next_post_at))
            if post.message_id:
                sent = update(posts).where(_is_post(post.guild_id, post.day))
                await connection.execute(sent.values(message_id=post.message_id))

    async def stale(self) -> list[Post]:
        query = select(*_COLUMNS).where(posts.c.stale, posts.c.message_id.is_not(None))
        return [Post(*row) for row in await self._db.read(query)]

    async def mark_stale(self, guild_id: int, since: date = date.min) -> None:
        await self._db.write(mark_stale_statement([guild_id], since))

    async def record_edit(self, post: Post) -> None:
        """Records an edit that was rendered after `post` was read. Any change since then leaves it stale."""
        edited = update(posts).where(_is_post(post.guild_id, post.day))
        await self._db.write(edited.values(stale=posts.c.changes != post.changes))

    async def forget_message(self, post: Post) -> None:
        """Stops the edits of a post that was deleted. The claim stays, so the post is not sent again."""
        await self._db.write(update(posts).where(_is_post(post.guild_id, post.day)).values(message_id=None))

    async def forget_before(self, day: date) -> None:
        """Forgets the posts before `day`. The previous day keeps its row, which the recap in `day`'s post looks for."""
        async with self._db.transaction() as connection:
            await connection.execute(delete(posts).where(posts.c.day < day - DAY))
            last = posts.c.day < day, posts.c.message_id.is_not(None)
            await connection.execute(update(posts).where(*last).values(message_id=None))
