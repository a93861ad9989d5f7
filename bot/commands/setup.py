"""`setup`: where and when the daily is posted, and the server's language."""

from dataclasses import replace
from datetime import time

from bot.core.app import App, Caller
from bot.days import Calendar
from bot.reading.settings import Wishes, read_wishes
from bot.reading.zones import zone_label
from bot.storage.servers import Server
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Line, Refusal, Reply

NEEDED_TO_POST = ("view_channel", "send_messages")
WANTED_TO_POST = ("attach_files", "read_message_history")

_FIRST_TIME = time(9)


async def setup(app: App, caller: Caller, argument: str) -> Reply:
    if not caller.guild_id:
        raise Refusal(say("setup-needs-server"), example=False)
    if not caller.manages_server:
        raise Refusal(say("setup-needs-permission"), example=False)
    server = await app.db.servers.fetch(caller.guild_id)
    wishes = read_wishes(argument)
    if wishes.language:
        server = replace(server, language=None if wishes.language == "auto" else wishes.language)
    if wishes.posting:
        server = await _scheduled(app, caller, server, wishes)
    elif wishes.posting is False:
        server = replace(server, next_post_at=None)
    if argument:
        await app.db.servers.save(server)
    return Reply(_status(app, caller, server))


async def _scheduled(app: App, caller: Caller, server: Server, wishes: Wishes) -> Server:
    named = wishes.channel or f"<#{server.channel_id or caller.channel_id}>"
    if not (channel := caller.find_channel(named)):
        raise Refusal(say("setup-bad-channel"))
    if lacking := [name for name in channel.missing if name in NEEDED_TO_POST]:
        cause = say("setup-cannot-post", channel=f"<#{channel.id}>", permission=say(f"permission-{lacking[0]}"))
        raise Refusal(cause, example=False)
    now, old = app.steady_now(), server.calendar
    first = not server.channel_id and old == Calendar()
    zone, post_time = (*wishes.zones, old.zone)[0], wishes.post_time or (_FIRST_TIME if first else old.post_time)
    calendar = old.moved(zone, post_time, now)
    if server.next_post_at and server.next_post_at <= now:
        next_post_at = now  # A post is still owed, perhaps because the old channel was broken.
    elif await app.db.posts.get(server.guild_id, old.today(now)):
        next_post_at = calendar.end(old.today(now))
    else:
        next_post_at = calendar.next_posting_time(now)
    return replace(server, channel_id=channel.id, calendar=calendar, next_post_at=next_post_at)


def _status(app: App, caller: Caller, server: Server) -> list[Line]:
    language = say("setup-language", language=say(f"language-{server.language or 'auto'}"))
    if not server.channel_id or not server.next_post_at:
        return [say("setup-off"), language, say("example", example=say("example-setup"))]
    where, calendar, when = f"<#{server.channel_id}>", server.calendar, max(server.next_post_at, app.steady_now())
    lines: list[Line] = [
        say("setup-on", channel=where, time=f"{calendar.post_time:%H:%M}", zone=f"`{zone_label(calendar.zone)}`"),
        say("setup-next", when=wording.moment(when, "f"), countdown=wording.moment(when)),
        language,
    ]
    channel = caller.find_channel(where)
    if not channel:
        return [*lines, say("warning", cause=say("setup-channel-gone"))]
    return lines + [say(f"setup-without-{name}", permission=say(f"permission-{name}")) for name in channel.missing]
