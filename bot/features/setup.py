"""`setup`: where and when the daily is posted, and the server's language."""

import re
import unicodedata
from dataclasses import replace
from datetime import time
from typing import NamedTuple

from bot.features import wording
from bot.features.context import App, Caller, Channel
from bot.features.reply import Line, Refusal, Reply
from bot.features.zones import find_zone, zone_label
from bot.i18n import say
from bot.storage.servers import Server
from solver.puzzle import MAX_TEXT

NEEDED_TO_POST = ("view_channel", "send_messages")
WANTED_TO_POST = ("attach_files", "read_message_history")

_FIRST_TIME = time(9)
_CHANNEL = re.compile(r"<#\d+>|#\S+")
_TIME = re.compile(
    r"(?<![-+\w:])(?:(?P<half>午前|午後)\s?)?(?P<hour>[0-9]{1,2})(?:[:.時]?(?P<minute>[0-9]{2})分?|時)?"
    r"(?:\s?(?P<suffix>[ap])\.?m\.?)?(?![\w:])"
)
_LANGUAGES = {"en": "en", "english": "en", "英語": "en", "ja": "ja", "jp": "ja", "japanese": "ja", "日本語": "ja"}


class Wishes(NamedTuple):
    channel: str | None
    post_time: time | None
    zone: str | None
    language: str | None


async def setup(app: App, caller: Caller, argument: str) -> Reply:
    if not caller.guild_id:
        raise Refusal(say("setup-needs-server"), example=False)
    if not caller.manages_server:
        raise Refusal(say("setup-needs-permission"), example=False)
    server = await app.db.servers.fetch(caller.guild_id)
    plain = unicodedata.normalize("NFKC", argument[:MAX_TEXT]).lower().replace("−", "-")
    if plain in ("off", "オフ", "停止"):
        server = replace(server, channel_id=None, next_post_at=None)
    elif plain:
        wishes = read_wishes(plain)
        server = replace(server, language=wishes.language or server.language)
        if wishes.channel or wishes.post_time or wishes.zone:
            server = await _scheduled(app, caller, server, wishes)
    if plain:
        await app.db.servers.save(server)
    return Reply(_status(app, caller, server))


def read_wishes(plain: str) -> Wishes:
    channels, plain = _CHANNEL.findall(plain), _CHANNEL.sub(" ", plain)
    times, plain = list(_TIME.finditer(plain)), _TIME.sub(" ", plain)
    words = [word for word in re.split(r"[\s,、`]+", plain) if word not in ("", "at", "in", "on")]
    languages = [_LANGUAGES[word] for word in words if word in _LANGUAGES]
    if max(len(channels), len(times), len(languages)) > 1:
        raise Refusal(say("setup-twice"))
    place = " ".join(word for word in words if word not in _LANGUAGES)
    zone = find_zone(place)
    if place and not zone:
        raise Refusal(say("setup-bad-time" if place[0].isdigit() else "setup-bad-zone", word=wording.literal(place)))
    return Wishes(next(iter(channels), None), _time(times[0]) if times else None, zone, next(iter(languages), None))


def _time(typed: re.Match[str]) -> time:
    hour, minute = int(typed["hour"]), int(typed["minute"] or 0)
    twelve_hour = bool(typed["suffix"] or typed["half"])
    if hour > (12 if twelve_hour else 23) or minute > 59:
        raise Refusal(say("setup-bad-time", word=wording.literal(typed[0])))
    if twelve_hour:
        hour = hour % 12 + 12 * (typed["suffix"] == "p" or typed["half"] == "午後")
    return time(hour, minute)


async def _scheduled(app: App, caller: Caller, server: Server, wishes: Wishes) -> Server:
    named = wishes.channel or f"<#{server.channel_id or caller.channel_id}>"
    if not (channel := caller.find_channel(named)):
        raise Refusal(say("setup-bad-channel"))
    if lacking := [name for name in channel.missing if name in NEEDED_TO_POST]:
        cause = say("setup-cannot-post", channel=f"<#{channel.id}>", permission=say(f"permission-{lacking[0]}"))
        raise Refusal(cause, example=False)
    now, old = app.now(), server.calendar
    usual_time = old.post_time if server.channel_id or old.changed_at else _FIRST_TIME
    calendar = old.moved(wishes.zone or old.zone, wishes.post_time or usual_time, now)
    if await app.db.posts.get(server.guild_id, old.today(now)):
        next_post_at = calendar.end(old.today(now))
    elif server.next_post_at and server.next_post_at <= now and calendar.today(now) == old.today(now):
        next_post_at = now  # Today's post is still owed, perhaps because the old channel was broken.
    else:
        next_post_at = calendar.next_posting_time(now)
    return replace(server, channel_id=channel.id, calendar=calendar, next_post_at=next_post_at)


def _status(app: App, caller: Caller, server: Server) -> list[Line]:
    language = say("setup-language", language=say(f"language-{server.language or 'auto'}"))
    if not server.channel_id or not server.next_post_at:
        return [say("setup-off"), language, say("example", example=say("example-setup"))]
    where, calendar, when = f"<#{server.channel_id}>", server.calendar, max(server.next_post_at, app.now())
    lines: list[Line] = [
        say("setup-on", channel=where, time=f"{calendar.post_time:%H:%M}", zone=f"`{zone_label(calendar.zone)}`"),
        say("setup-next", when=wording.moment(when, "f"), countdown=wording.moment(when)),
        language,
    ]
    channel: Channel | None = caller.find_channel(where)
    if not channel:
        return [*lines, say("warning", cause=say("setup-channel-gone"))]
    return lines + [say(f"setup-without-{name}", permission=say(f"permission-{name}")) for name in channel.missing]
