"""`setup`: where and when the daily is posted, and how the bot behaves in a server."""

import asyncio
from dataclasses import replace
from datetime import time

from bot.commands import setup_panel as panel
from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import NEEDED_TO_POST, Caller, Channel
from bot.core.commands import Arguments, Option, command
from bot.core.options import suggest_rules
from bot.reading.settings import SetupChanges, read_setup_options, take_changes
from bot.reading.text import Words
from bot.reading.words import language_typed_in
from bot.reading.zones import find_zones, suggest_zones
from bot.storage.servers import Server
from bot.ui import wording
from bot.ui.messages import LANGUAGES, ChannelMention, say
from bot.ui.reply import Button, Refusal, Reply

_OPTIONS = (
    Option("channel", kind=ChannelMention),
    Option("time"),
    Option("timezone", suggest=lambda typed, language: suggest_zones(typed, 25)),
    Option("language", choices=(*LANGUAGES, "auto")),
    Option("off", kind=bool),
    Option("prefix"),
    Option("only"),
    Option("rules", "server-rules", suggest=suggest_rules),
    Option("ping"),
)


def _read_words(words: Words) -> tuple[SetupChanges, bool]:
    """Also returns whether any words were skipped."""
    return take_changes(words), bool(words.skipped)


@command("setup", Arguments(_read_words, read_setup_options, _OPTIONS), for_admins=True, is_shared=True)
async def setup(app: App, caller: Caller, request: tuple[SetupChanges, bool]) -> Reply:
    changes, is_guess = request
    if changes.posting is None and changes.has_schedule:
        changes = changes._replace(posting=True)
    return await _change(app, caller, changes, is_guess=is_guess)


def open_button() -> Button:
    return open_panel.button(say("button-setup"))


@action("setup.open")
async def open_panel(app: App, caller: Caller) -> Reply:
    return replace(await _change(app, caller, SetupChanges()), private=True)


@action(panel.SAVE)
async def save(app: App, caller: Caller, changes: str) -> Reply:
    return replace(await _change(app, caller, take_changes(Words(changes))), replaces=True)


@action(panel.PICK)
async def pick(app: App, caller: Caller, setting: str, waiting: str) -> Reply:
    """Saves one menu's setting, so that two open panels cannot undo each other. `waiting` is saved with it."""
    changes, choice = take_changes(Words(waiting)), caller.fields.get("zone") or caller.choice
    match setting:
        case "channel":
            changes = changes._replace(channel=f"<#{choice}>")
        case "hour":
            changes = changes._replace(post_time=time.fromisoformat(choice))
        case "language":
            changes = changes._replace(language=choice)
        case "role":
            changes = changes._replace(ping=int(choice or 0))
        case _ if choice == panel.OTHER_ZONE:
            _require_admin(caller)
            return panel.zone_form(waiting)
        case _:
            if not (zones := find_zones(choice)):
                raise Refusal(say("setup-bad-zone", word=wording.quote(choice)), example=False)
            changes = changes._replace(zones=tuple(zones))
    return replace(await _change(app, caller, changes), replaces=True)


def _require_admin(caller: Caller) -> int:
    """Returns the server's id."""
    if not caller.guild_id:
        raise Refusal(say("setup-needs-server"), example=False)
    if not caller.manages_server:
        raise Refusal(say("setup-needs-permission"), example=False)
    return caller.guild_id


async def _change(app: App, caller: Caller, changes: SetupChanges, *, is_guess: bool = False) -> Reply:
    guild_id = _require_admin(caller)
    async with app.memory.setdefault((save, guild_id), asyncio.Lock()):
        before = await app.db.servers.fetch(guild_id)
        server = await _apply(app, caller, before, changes)
        if _needs_a_zone(before, changes):
            return panel.ask_for_zone(app, server, changes)
        if server != before and is_guess:
            return panel.propose(app, caller, server, changes)
        if server != before:
            await app.db.servers.save(server)
    return panel.build(app, caller, server, is_saved=changes != SetupChanges() and not is_guess)


def _needs_a_zone(server: Server, changes: SetupChanges) -> bool:
    """A posting time is never taken as UTC only because no zone was named."""
    sets_a_time = changes.post_time is not None or (changes.posting and not server.next_post_at)
    return len(changes.zones) > 1 or bool(sets_a_time and not changes.zones and not server.has_zone)


async def _apply(app: App, caller: Caller, server: Server, changes: SetupChanges) -> Server:
    if changes.language:
        server = replace(server, language=None if changes.language == "auto" else changes.language)
    elif _is_in_japanese(caller) and not server.language and changes != SetupChanges():
        server = replace(server, language="ja")
    if changes.prefix is not None:
        server = replace(server, prefix=changes.prefix)
    if changes.only_in is not None:
        channel_ids = (_require_channel(caller, named).id for named in changes.only_in)
        server = replace(server, only_in=tuple(dict.fromkeys(channel_ids)))
    if changes.rules is not None:
        server = replace(server, rules=changes.rules)
    if changes.ping and caller.can_ping(changes.ping, None) is None:
        raise Refusal(say("setup-which-role"), example=False)
    if changes.ping is not None:
        server = replace(server, ping_role_id=changes.ping or None)
    is_posting = bool(server.next_post_at) if changes.posting is None else changes.posting
    if changes.posting or changes.has_schedule:
        server = await _apply_schedule(app, caller, server, changes)
    return server if is_posting else replace(server, next_post_at=None)


def _is_in_japanese(caller: Caller) -> bool:
    """A full-width `！` is enough to get a reply in Japanese, but not to make Japanese the server's language."""
    return caller.language == "ja" and (
        caller.can_reply_privately or language_typed_in(caller.text, by_letters=True) == "ja"
    )


def _require_channel(caller: Caller, named: str | None) -> Channel:
    if not (channel := caller.find_channel(named or f"<#{caller.channel_id}>")):
        raise Refusal(say("setup-bad-channel"))
    return channel


async def _apply_schedule(app: App, caller: Caller, server: Server, changes: SetupChanges) -> Server:
    channel: Channel | None
    if changes.channel is not None or not server.channel_id:
        channel = _require_channel(caller, changes.channel)
    else:
        channel = panel.find_daily_channel(caller, server)
    if not channel:
        raise Refusal(say("setup-channel-gone"))
    if lacking := [name for name in channel.missing if name in NEEDED_TO_POST]:
        cause = say(
            "setup-cannot-post",
            channel=ChannelMention(channel.id),
            permission=panel.permission_name(lacking[0], channel),
        )
        raise Refusal(cause, example=False)
    now, old = app.steady_now(), server.calendar
    calendar = old.with_schedule(
        next(iter(changes.zones), old.zone), changes.post_time or panel.usual_time(server), now
    )
    if server.next_post_at and server.next_post_at <= now:
        next_post_at = now  # A post is still owed, perhaps because the old channel was broken.
    elif await app.db.posts.get(server.guild_id, old.today(now)):
        next_post_at = calendar.end(old.today(now))
    else:
        next_post_at = calendar.next_posting_time(now)
    server = replace(server, channel_id=channel.id, parent_id=channel.parent_id, next_post_at=next_post_at)
    return replace(server, calendar=calendar, has_zone=server.has_zone or bool(changes.zones))
