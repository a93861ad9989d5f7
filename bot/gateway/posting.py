"""Sends each server's daily post exactly once, and keeps it up to date.

A post is claimed in the database, then sent, then recorded. A claim that was never recorded is
settled by looking in the channel. Where that is not allowed, the post is missed and not doubled.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

import discord

from bot.core.app import App
from bot.core.games import Venue
from bot.core.guard import guarded_in
from bot.games.daily import buttons
from bot.games.daily import post as daily_post
from bot.gateway.background import Background
from bot.gateway.callers import permissions_in, permissions_in_threads_of, server_language
from bot.gateway.rendering import button_ids
from bot.gateway.sending import edit, send, without_files
from bot.shards import Shards
from bot.storage.posts import Due, Post, touching
from bot.ui.messages import Role, say
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

# A claim this old is taken to be abandoned. If its sender is only slow, the nonce stops a second post.
_LEASE = timedelta(minutes=1)
# How long before its claim a post is looked for, in case this machine's clock is fast.
_CLOCK_ERROR = timedelta(minutes=10)
_UNKNOWN_GUILD = 10004


class _Channel(NamedTuple):
    messages: discord.PartialMessageable
    granted: discord.Permissions
    language: str


class Poster:
    def __init__(self, app: App, client: discord.Client, shards: Shards, background: Background) -> None:
        self._app = app
        self._posts = app.db.posts
        self._client = client
        self._shards = shards
        self._background = background

    async def send_due(self) -> None:
        for due in await self._posts.due(self._app.steady_now()):
            if not self._shards.own(due.guild_id):
                continue
            what = f"post the daily in server {due.guild_id}"
            if not (channel := self._channel(due.guild_id, due.channel_id)):
                self._background.hold(due, what, "its channel is gone or out of reach")
            elif not channel.granted.send_messages:
                self._background.hold(due, what, "no View Channel or Send Messages permission")
            else:
                await self._background.start(due, what, partial(self._post, due, channel))

    async def edit_stale(self) -> None:
        for post in await self._posts.stale():
            channel = self._channel(post.guild_id, post.channel_id)
            if self._shards.own(post.guild_id) and channel and channel.granted.view_channel:
                await self._start_edit(post, channel)

    async def _start_edit(self, post: Post, channel: _Channel) -> None:
        what = f"update the daily in server {post.guild_id}"
        await self._background.start((post.guild_id, post.day), what, partial(self._edit, post, channel))

    def _channel(self, guild_id: int, channel_id: int) -> _Channel | None:
        if not (guild := self._client.get_guild(guild_id)):
            return None
        messages = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        language, server = server_language(self._app, guild), self._app.db.servers.get(guild_id)
        if known := guild.get_channel_or_thread(channel_id):
            return _Channel(messages, permissions_in(known), language)
        # Discord hides an idle thread, and a message to it brings it back.
        parent = guild.get_channel(server.parent_id or 0) if channel_id == server.channel_id else None
        return _Channel(messages, permissions_in_threads_of(parent), language) if parent else None

    async def _post(self, due: Due, channel: _Channel) -> None:
        server = await self._app.db.servers.fetch(due.guild_id)
        if (server.channel_id, server.next_post_at) != (due.channel_id, due.at):
            return  # An admin or another process has been here since.
        await self._app.keep_time()  # A date that has been posted must never be gone back on.
        day, now = server.calendar.today(self._app.steady_now()), self._app.now()
        post = await self._posts.get(due.guild_id, day)
        if post and not post.message_id:
            if abs(now - post.claimed_at) < _LEASE:
                return
            post = await self._settled(post)
        if not post or post.message_id is None:
            claim = Post(due.guild_id, day, due.channel_id, now, ends_at=server.calendar.end(day))
            if not await self._posts.claim(claim, post):
                return
            post = await self._send(claim, channel)
        await self._posts.finish(due, post, server.calendar.end(day))
        # A post that pings was sent as text. It need not wait for `edit_stale` to become the card.
        if server.ping_role_id and (sent := await self._posts.get(due.guild_id, day)) and sent.message_id:
            await self._start_edit(sent, channel)

    async def _render(self, post: Post) -> Reply:
        server = self._app.db.servers.get(post.guild_id)
        ends_at = post.ends_at or server.calendar.end(post.day)
        reply = await daily_post.post(self._app, post.day, ends_at, post.guild_id, is_kept=True)
        if server.ping_role_id:
            role = Role(server.ping_role_id)
            reply = replace(reply, blocks=[say("daily-ping", role=role), *reply.blocks], pings=role)
        return await guarded_in(self._app, Venue(post.channel_id, post.guild_id, "en"), reply)

    async def _send(self, post: Post, channel: _Channel) -> Post:
        """It is rendered after the claim, so that any change that it misses marks the claim for an edit."""
        try:
            reply = await self._render(post)
            if reply.pings:
                # A card's push notification is empty, so the post goes as text, and is marked to be edited.
                reply = replace(without_files(reply), card=None)
                await self._app.db.connections.write(touching([post.guild_id], since=post.day))
        except Exception:
            await self._posts.release(post)
            raise
        nonce, language = f"{post.guild_id:x}-{post.day.toordinal():x}", channel.language
        try:
            message_id = await send(channel.messages, channel.granted, reply, language, nonce)
        except (discord.Forbidden, discord.NotFound):
            await self._posts.release(post)
            await self._forget_if_removed(post.guild_id)
            raise
        return post._replace(message_id=message_id)

    async def _forget_if_removed(self, guild_id: int) -> None:
        """discord.py keeps a server that removed the bot while the gateway was away."""
        try:
            await self._client.fetch_guild(guild_id, with_counts=False)
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_GUILD:
                await self._app.db.servers.forget(guild_id)

    async def _settled(self, post: Post) -> Post:
        """The claim with its message's id: None if it was never sent, and 0 if there is no telling."""
        if not (channel := self._channel(post.guild_id, post.channel_id)):
            return post  # Whatever was sent went with its channel.
        if channel.granted.read_message_history:
            with suppress(discord.Forbidden):
                async for message in channel.messages.history(limit=None, after=post.claimed_at - _CLOCK_ERROR):
                    if self._is_post(message, post.day):
                        return post._replace(message_id=message.id)
                return post
        log.warning("Skipping a daily in server %s: it may have been sent, and I cannot read history.", post.guild_id)
        return post._replace(message_id=0)

    def _is_post(self, message: discord.Message, day: date) -> bool:
        """Answers to `!daily` have the same buttons, but they reply to a message or an interaction."""
        if message.author != self._client.user or message.reference or message.interaction_metadata:
            return False
        return buttons.hint(day).id in button_ids(message.components)

    async def _edit(self, post: Post, channel: _Channel) -> None:
        """The post stays stale until the edit has been made, so a crash only repeats it."""
        message = channel.messages.get_partial_message(post.message_id or 0)
        try:
            await edit(message, channel.granted, await self._render(post), channel.language)
        except discord.NotFound:
            log.info("The daily in server %s was deleted, so it will not be updated.", post.guild_id)
            await self._posts.forget_message(post)
        else:
            await self._posts.edited(post)
