"""Sends each server's daily post exactly once, and keeps it up to date.

A post is claimed in the database, then sent, then recorded. If a claim was never recorded, the bot looks in the channel
to see whether the post was sent. If the bot may not read the channel, it skips the post rather than risk sending two.
"""

import logging
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.core.app import App
from bot.core.games import ChannelRefused, Chore, Outlet, Outlets, Venue
from bot.games.daily import buttons, winners
from bot.games.daily import post as daily_post
from bot.storage.boards import DateRange
from bot.storage.posts import DuePost, Post
from bot.ui.messages import Role, say
from bot.ui.reply import File, Reply

log = logging.getLogger(__name__)

# A claim this old is taken to be abandoned. If its sender is only slow, the nonce stops a second post.
_LEASE = timedelta(minutes=1)
# The search for a post starts this long before its claim, in case this machine's clock is fast.
_CLOCK_ERROR = timedelta(minutes=10)
# Discord can be asked about leavers only once a second, so a post that names winners waits this long for its turn.
_WAIT_FOR_NAMES = timedelta(minutes=10)
_UNKNOWN_MESSAGE = 0  # This id is recorded for a post that may have been sent.


async def posts_due(app: App) -> list[Chore]:
    return [
        Chore(due, f"post the daily in server {due.guild_id}", _venue_of(app, due), partial(_post_daily, app, due))
        for due in await app.db.posts.due(app.steady_now())
    ]


async def edits_due(app: App) -> list[Chore]:
    return [_edit_chore(app, post) for post in await app.db.posts.stale()]


def _edit_chore(app: App, post: Post) -> Chore:
    what = f"update the daily in server {post.guild_id}"
    return Chore((post.guild_id, post.day), what, _venue_of(app, post), partial(_edit, app, post))


def _venue_of(app: App, where: DuePost | Post) -> Venue:
    server = app.db.servers.get(where.guild_id)
    parent_id = server.parent_id if where.channel_id == server.channel_id else None
    return Venue(where.channel_id, where.guild_id, "en", parent_id)


async def _post_daily(app: App, due: DuePost, outlets: Outlets) -> Chore | None:
    posts, server = app.db.posts, await app.db.servers.fetch(due.guild_id)
    if (server.channel_id, server.next_post_at) != (due.channel_id, due.at):
        return None  # An admin or another process has changed the schedule since it was read.
    await app.save_time()  # After this post, a clock that is put back must not reopen the previous date.
    day, now = server.calendar.today(app.steady_now()), app.now()
    post = await posts.get(due.guild_id, day)
    if post and not post.message_id:
        if abs(now - post.claimed_at) < _LEASE:
            return None
        post = post._replace(message_id=await _find_message(post, outlets(_venue_of(app, post))))
    if not post or post.message_id is None:
        outlet, periods = outlets(_venue_of(app, due)), await winners.periods_to_announce(app, due.guild_id, day)
        for days in periods.values():
            is_checked = await winners.remove_leavers(app, due.guild_id, days, outlet.look_up_names)
            if not is_checked and now - due.at < _WAIT_FOR_NAMES:
                return None
        ends_at, reminder = server.calendar.end(day), server.calendar.reminder_after(now)
        claim = Post(due.guild_id, day, due.channel_id, now, None, ends_at, 0, reminder if reminder < ends_at else None)
        if not await posts.claim(claim, post):
            return None
        post = claim._replace(message_id=await _send(app, claim, periods, outlet))
    await posts.record_sent(due, post, server.calendar.end(day))
    # A post that pings was sent as plain text. Edit it into a card now, without waiting for the next poll.
    if server.ping_role_id and (sent := await posts.get(due.guild_id, day)) and sent.message_id:
        return _edit_chore(app, sent)
    return None


async def _render(app: App, post: Post) -> Reply:
    server = app.db.servers.get(post.guild_id)
    ends_at = post.ends_at or server.calendar.end(post.day)
    reply = await daily_post.build_post(app, post.day, ends_at, post.guild_id, is_kept=True)
    if not server.ping_role_id:
        return reply
    role = Role(server.ping_role_id)
    return replace(reply, blocks=[say("daily-ping", role=role), *reply.blocks], pings=[role])


async def _send(app: App, claim: Post, periods: dict[str, DateRange], outlet: Outlet) -> int:
    """Sends a claimed post. Rendering comes after the claim, so that any later change marks the post for an edit."""
    try:
        for name, days in periods.items():
            standings = await app.db.boards.medallists(claim.guild_id, days)
            await app.db.boards.announce(claim.guild_id, claim.day, name, standings)
        reply = await _render(app, claim)
        if reply.pings:  # A card's push notification is empty, so the post goes as text, marked to be edited.
            reply = replace(reply, blocks=[block for block in reply.blocks if not isinstance(block, File)], card=None)
            await app.db.posts.mark_stale(claim.guild_id, since=claim.day)
    except Exception:
        await app.db.posts.release(claim)
        raise
    try:
        return await outlet.send(reply, f"{claim.guild_id:x}-{claim.day.toordinal():x}")
    except ChannelRefused:
        await app.db.posts.release(claim)
        raise


async def _find_message(claim: Post, outlet: Outlet) -> int | None:
    """Returns the id of the message that an abandoned claim sent, or None if it sent none."""
    try:
        return await outlet.find(buttons.hint(claim.day).id, after=claim.claimed_at - _CLOCK_ERROR)
    except ChannelRefused:
        log.warning("Skipping a daily in server %s: it may have been sent, and I cannot read history.", claim.guild_id)
        return _UNKNOWN_MESSAGE


async def _edit(app: App, post: Post, outlets: Outlets) -> None:
    """Updates a post. The post stays marked as stale until the edit is made, so a crash only repeats the edit."""
    if await outlets(_venue_of(app, post)).edit(post.message_id or 0, await _render(app, post)):
        await app.db.posts.record_edit(post)
    else:
        log.info("The daily in server %s was deleted, so it will not be updated.", post.guild_id)
        await app.db.posts.forget_message(post)
