"""`setup`: where and when the daily is posted, and how the bot behaves in a server."""

from dataclasses import replace
from datetime import time

from bot.core.actions import action, button_if_id_fits
from bot.core.app import App
from bot.core.caller import NEEDED_TO_POST, Caller, Channel
from bot.core.commands import Arguments, Option, command
from bot.core.options import suggest_rules
from bot.days import Calendar
from bot.reading.settings import SetupChanges, read_setup_options, take_changes
from bot.reading.text import Words
from bot.reading.words import language_typed_in
from bot.reading.zones import suggest_zones, zone_label
from bot.storage.servers import Server
from bot.ui import wording
from bot.ui.examples import examples
from bot.ui.messages import LANGUAGES, ChannelMention, Joined, Message, Moment, Role, say
from bot.ui.reply import Block, Note, Refusal, Reply, Tone, row

_DEFAULT_POST_TIME = time(9)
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
    if not caller.guild_id:
        raise Refusal(say("setup-needs-server"), example=False)
    if not caller.manages_server:
        raise Refusal(say("setup-needs-permission"), example=False)
    before = server = await app.db.servers.fetch(caller.guild_id)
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
    question = None
    if changes.posting or changes.channel is not None or changes.post_time or changes.zones:
        scheduled = await _apply_schedule(app, caller, server, changes)
        if len(changes.zones) > 1:
            question = _ask_which_zone(scheduled, changes)
        else:
            server = scheduled
    if changes.posting is False:
        server = replace(server, next_post_at=None)
    if is_guess and server != before and not question:
        button = button_if_id_fits(save.button(say("button-save"), str(changes)).with_tone(Tone.MAIN))
        return Reply([*_describe_settings(app, caller, server), say("nothing-changed-yet"), row(button)])
    if server != before and not is_guess:
        await app.db.servers.save(server)
    saved = [say("setup-saved")] if changes != SetupChanges() and not is_guess else []
    return question or Reply([*saved, *_describe_settings(app, caller, server)])


@action("setup.save")
async def save(app: App, caller: Caller, changes: str) -> Reply:
    return replace(await setup.run(app, caller, (take_changes(Words(changes)), False)), replaces=True)


def _is_in_japanese(caller: Caller) -> bool:
    """A full-width `！` is enough to get a reply in Japanese, but not to make Japanese the server's language."""
    return caller.language == "ja" and (
        caller.can_reply_privately or language_typed_in(caller.text, by_letters=True) == "ja"
    )


def _ask_which_zone(server: Server, changes: SetupChanges) -> Reply:
    """The schedule is not saved until a zone is chosen, since a change of zone can end the day."""
    wanted = server.channel_id or 0, server.calendar.post_time, server.language or "auto", changes.posting is not False
    choices = [choose_zone.button(zone_label(zone), *wanted, zone) for zone in changes.zones]
    return Reply([say("warning", cause=say("setup-which-zone")), row(*choices[:5]), row(*choices[5:10])])


@action("setup.zone")
async def choose_zone(
    app: App, caller: Caller, channel_id: int, post_time: time, language: str, posting: bool, zone: str
) -> Reply:
    changes = SetupChanges(posting, f"<#{channel_id}>", post_time, (zone,), language)
    return replace(await setup.run(app, caller, (changes, False)), replaces=True)


def _require_channel(caller: Caller, named: str | None) -> Channel:
    if not (channel := caller.find_channel(named or f"<#{caller.channel_id}>")):
        raise Refusal(say("setup-bad-channel"))
    return channel


def _find_daily_channel(caller: Caller, server: Server) -> Channel | None:
    """The channel where the daily is posted. Discord hides an idle thread, so its parent's permissions are used."""
    if channel := caller.find_channel(f"<#{server.channel_id}>"):
        return channel
    if parent := caller.find_channel(f"<#{server.parent_id}>"):
        return Channel(server.channel_id or 0, parent.missing, parent.id)
    return None


async def _apply_schedule(app: App, caller: Caller, server: Server, changes: SetupChanges) -> Server:
    channel: Channel | None
    if changes.channel is not None or not server.channel_id:
        channel = _require_channel(caller, changes.channel)
    else:
        channel = _find_daily_channel(caller, server)
    if not channel:
        raise Refusal(say("setup-channel-gone"))
    if lacking := [name for name in channel.missing if name in NEEDED_TO_POST]:
        cause = say(
            "setup-cannot-post", channel=ChannelMention(channel.id), permission=_permission_name(lacking[0], channel)
        )
        raise Refusal(cause, example=False)
    now, old = app.steady_now(), server.calendar
    usual_time = old.post_time if server.channel_id or old != Calendar() else _DEFAULT_POST_TIME
    calendar = old.with_schedule(next(iter(changes.zones), old.zone), changes.post_time or usual_time, now)
    if server.next_post_at and server.next_post_at <= now:
        next_post_at = now  # A post is still owed, perhaps because the old channel was broken.
    elif await app.db.posts.get(server.guild_id, old.today(now)):
        next_post_at = calendar.end(old.today(now))
    else:
        next_post_at = calendar.next_posting_time(now)
    return replace(
        server, channel_id=channel.id, parent_id=channel.parent_id, calendar=calendar, next_post_at=next_post_at
    )


def _describe_settings(app: App, caller: Caller, server: Server) -> list[Block]:
    where = Joined(tuple(map(ChannelMention, server.only_in))) if server.only_in else say("setup-everywhere")
    others = [
        say("setup-language", language=say(f"choice-{server.language or 'auto'}")),
        say("setup-prefix", prefix=server.prefix, where=where) if server.prefix else say("setup-no-prefix"),
        say("setup-rules", rules=wording.rules(server.rules)),
    ]
    if role := server.ping_role_id:
        keys = {True: "setup-ping", False: "setup-cannot-ping", None: "setup-role-gone"}
        others.append(say(keys[caller.can_ping(role, server.channel_id)], role=Role(role)))
    if not server.channel_id or not server.next_post_at:
        prefix = server.prefix if caller.prefix and server.prefix else None
        return [say("setup-off"), *others, say("example", example=examples("setup", prefix))]
    calendar, when = server.calendar, max(server.next_post_at, app.steady_now())
    zone, at = f"`{zone_label(calendar.zone)}`", f"{calendar.post_time:%H:%M}"
    blocks: list[Block] = [
        say("setup-on", channel=ChannelMention(server.channel_id), time=at, zone=zone),
        say("setup-next", when=Moment(when, countdown=False), countdown=Moment(when)),
        *others,
    ]
    if not (channel := _find_daily_channel(caller, server)):
        return [say("warning", cause=say("setup-channel-gone")), *others]
    for name in channel.missing:
        remark = say(f"setup-without-{name}", permission=_permission_name(name, channel))
        blocks.append(remark if name in NEEDED_TO_POST else Note(remark))
    return blocks


def _permission_name(name: str, channel: Channel) -> Message:
    in_thread = name == "send_messages" and channel.parent_id
    return say("permission-send_messages_in_threads" if in_thread else f"permission-{name}")
