"""Draws a server's settings as a panel of menus. `setup.py` has the actions that they name."""

from datetime import time

from bot.core.actions import LONGEST_ID, action_id
from bot.core.app import App
from bot.core.caller import NEEDED_TO_POST, Caller, Channel
from bot.days import Calendar
from bot.reading.settings import SetupChanges
from bot.reading.zones import zone_label
from bot.storage.servers import Server
from bot.ui import wording
from bot.ui.messages import LANGUAGES, ChannelMention, City, Joined, Message, Moment, Role, Value, say
from bot.ui.reply import (
    Block,
    Button,
    Card,
    Choice,
    Field,
    Form,
    Heading,
    Menu,
    Note,
    Refusal,
    Reply,
    Source,
    Tone,
    row,
)

SAVE, PICK = "setup.save", "setup.pick"
OTHER_ZONE = "other"

_DEFAULT_POST_TIME = time(9)
# A menu holds 25 choices: these, the server's own zone, and one for typing another.
_COMMON_ZONES = """
    Asia/Tokyo Asia/Seoul Asia/Shanghai Asia/Singapore Asia/Bangkok Asia/Kolkata Asia/Dubai Europe/Moscow Europe/Athens
    Africa/Johannesburg Europe/Berlin Africa/Lagos Europe/London UTC America/Sao_Paulo America/New_York America/Chicago
    America/Mexico_City America/Denver America/Los_Angeles Pacific/Honolulu Pacific/Auckland Australia/Sydney
"""


def build(app: App, caller: Caller, server: Server, *, is_saved: bool) -> Reply:
    at = f"{usual_time(server):%H:%M}"
    hours = [Choice(say("setup-hour", time=one), one) for one in sorted({at, *(f"{hour:02}:00" for hour in range(24))})]
    languages = [Choice(say("setup-language", language=say(f"choice-{one}")), one) for one in ("auto", *LANGUAGES)]
    zone, role = server.calendar.zone if server.has_zone else "", str(server.ping_role_id or "")
    channel = (
        find_daily_channel(caller, server) if server.channel_id else caller.find_channel(f"<#{caller.channel_id}>")
    )
    switch = Button(say("button-turn-on"), _id(SAVE, "on"), Tone.MAIN)
    if server.next_post_at:
        switch = Button(say("button-turn-off"), _id(SAVE, "off"))
    blocks: list[Block] = [
        say("setup-saved") if is_saved else Heading(say("setup-title")),
        *(_describe_posting(app, server) if server.next_post_at else [say("setup-not-started")]),
        Menu(
            say("setup-channel"),
            _id(PICK, "channel"),
            chosen=str(channel.id if channel else ""),
            source=Source.CHANNELS,
        ),
        Menu(say("setup-time"), _id(PICK, "hour"), hours, at),
        _zone_menu(app, [*_COMMON_ZONES.split(), zone], zone),
        Menu(say("setup-which-language"), _id(PICK, "language"), languages, server.language or "auto"),
        Menu(say("setup-role"), _id(PICK, "role"), chosen=role, source=Source.ROLES, is_optional=True),
        row(switch),
        *map(Note, _describe_manners(caller, server)),
        *_describe_permissions(app, server, channel),
    ]
    return Reply(blocks, card=Card.RESULT)


def propose(app: App, caller: Caller, server: Server, changes: SetupChanges) -> Reply:
    """Shows the settings as they would be. Nothing is saved on a guess."""
    language = say("setup-language", language=say(f"choice-{server.language or 'auto'}"))
    lines = [*_describe_posting(app, server), language, *_describe_manners(caller, server), say("nothing-changed-yet")]
    return Reply([*lines, row(Button(say("button-save"), _id(SAVE, str(changes)), Tone.MAIN))])


def ask_for_zone(app: App, server: Server, changes: SetupChanges) -> Reply:
    """Nothing is saved until a zone is chosen, since a change of zone can end the day."""
    where, at = ChannelMention(server.channel_id or 0), f"{server.calendar.post_time:%H:%M}"
    menu = _zone_menu(app, list(changes.zones) or _COMMON_ZONES.split(), "", str(changes._replace(zones=())))
    return Reply([say("setup-which-zone", channel=where, time=at), menu], card=Card.RESULT)


def zone_form(waiting: str) -> Reply:
    field = Field(say("setup-zone"), "zone", about=say("setup-zone-examples"))
    return Reply(form=Form(say("setup-zone"), _id(PICK, "zone", waiting), [field]))


def usual_time(server: Server) -> time:
    return server.calendar.post_time if server.channel_id or server.calendar != Calendar() else _DEFAULT_POST_TIME


def find_daily_channel(caller: Caller, server: Server) -> Channel | None:
    """The channel where the daily is posted. Discord hides an idle thread, so its parent's permissions are used."""
    if channel := caller.find_channel(f"<#{server.channel_id}>"):
        return channel
    if parent := caller.find_channel(f"<#{server.parent_id}>"):
        return Channel(server.channel_id or 0, parent.missing, parent.id)
    return None


def permission_name(name: str, channel: Channel) -> Message:
    in_thread = name == "send_messages" and channel.parent_id
    return say("permission-send_messages_in_threads" if in_thread else f"permission-{name}")


def _id(action: str, *arguments: str) -> str:
    if len(code := action_id(action, *arguments)) > LONGEST_ID:
        raise Refusal(say("setup-too-many"), example=False)
    return code


def _zone_menu(app: App, zones: list[str], chosen: str, waiting: str = "") -> Menu:
    choices = []
    for zone in filter(None, dict.fromkeys(zones)):
        name: Value = zone_label(zone) if zone.startswith(("UTC", "Etc/")) else City(zone)
        choices.append(
            Choice(say("setup-zone-now", zone=name, time=f"{Calendar(zone).local_time(app.now()):%H:%M}"), zone)
        )
    choices.append(Choice(say("setup-other-zone"), OTHER_ZONE))
    return Menu(say("setup-choose-zone"), _id(PICK, "zone", waiting), choices, chosen)


def _describe_posting(app: App, server: Server) -> list[Message]:
    if not server.channel_id or not server.next_post_at:
        return [say("setup-off")]
    calendar, when = server.calendar, max(server.next_post_at, app.steady_now())
    zone, at = f"`{zone_label(calendar.zone)}`", f"{calendar.post_time:%H:%M}"
    return [
        say("setup-on", channel=ChannelMention(server.channel_id), time=at, zone=zone),
        say("setup-next", when=Moment(when, countdown=False), countdown=Moment(when)),
    ]


def _describe_manners(caller: Caller, server: Server) -> list[Message]:
    where = Joined(tuple(map(ChannelMention, server.only_in))) if server.only_in else say("setup-everywhere")
    lines = [
        say("setup-prefix", prefix=server.prefix, where=where) if server.prefix else say("setup-no-prefix"),
        say("setup-rules", rules=wording.rules(server.rules)),
    ]
    if role := server.ping_role_id:
        keys = {True: "setup-ping", False: "setup-cannot-ping", None: "setup-role-gone"}
        lines.append(say(keys[caller.can_ping(role, server.channel_id)], role=Role(role)))
    return lines


def _describe_permissions(app: App, server: Server, channel: Channel | None) -> list[Block]:
    if not channel:
        return [say("warning", cause=say("setup-channel-gone"))] if server.channel_id else []
    blocks: list[Block] = []
    for name in channel.missing:
        remark = say(f"setup-without-{name}", permission=permission_name(name, channel))
        blocks.append(remark if name in NEEDED_TO_POST else Note(remark))
    if blocks:
        blocks.append(Note(say("setup-grant", url=f"{app.invite_url}&guild_id={server.guild_id}")))
    return blocks
