"""Remind me: one mention in the daily's channel, for those who asked and have neither solved nor given up.

A player is recorded as reminded before the message is sent. So a crash can lose a reminder, but never doubles one.
"""

from datetime import timedelta
from functools import partial

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Chore, Outlets, Venue
from bot.games.daily import buttons
from bot.reading.zones import zone_label
from bot.storage.reminders import DueReminder
from bot.ui.messages import ChannelMention, Joined, Person, say
from bot.ui.reply import Refusal, Reply, row

_MENTIONS_PER_MESSAGE = 84  # Each takes 23 of a message's 2,000 characters.
_TOO_LATE = timedelta(hours=3)


@action(buttons.REMIND)
async def toggle(app: App, caller: Caller) -> Reply:
    server = app.db.servers.get(caller.guild_id or 0)
    if not server.next_post_at or not server.channel_id:
        raise Refusal(say("remind-needs-posts"), example=False)
    if (await app.db.players.get(caller.user_id)).hidden:
        raise Refusal(say("remind-hidden"), example=False)
    if not await app.db.reminders.toggle(app.event(caller)):
        return Reply([say("remind-off")], private=True)
    where, zone = ChannelMention(server.channel_id), zone_label(server.calendar.zone)
    hour = server.calendar.reminder_hour
    return Reply([say("remind-on", channel=where, time=f"{hour:%H:%M}", zone=f"`{zone}`")], private=True)


@action("daily.no-reminders")
async def turn_off(app: App, caller: Caller) -> Reply:
    await app.db.reminders.turn_off(caller.user_id)
    return Reply([say("remind-off")], private=True)


async def reminders_due(app: App) -> list[Chore]:
    chores = []
    for due in await app.db.reminders.due(now := app.steady_now()):
        server = app.db.servers.get(due.guild_id)
        if server.channel_id and server.next_post_at and now - due.at < _TOO_LATE:
            venue = Venue(server.channel_id, due.guild_id, "en", server.parent_id)
            chores.append(Chore(due, f"remind server {due.guild_id}", venue, partial(_remind, app, due, venue)))
        else:
            await app.db.reminders.cancel(due)
    return chores


async def _remind(app: App, due: DueReminder, venue: Venue, outlets: Outlets) -> None:
    if app.db.servers.get(due.guild_id).calendar.today(app.steady_now()) != due.day:
        await app.db.reminders.cancel(due)
        return
    choices = row(buttons.play(due.day), turn_off.button(say("button-no-reminders")))
    while user_ids := await app.db.reminders.claim(due, app.steady_now(), _MENTIONS_PER_MESSAGE):
        people = tuple(map(Person, user_ids))
        reply = Reply([say("reminder"), Joined(people, " "), choices], pings=people)
        await outlets(venue).send(reply, f"remind {due.day} {user_ids[0]}")
        if len(people) < _MENTIONS_PER_MESSAGE:
            break
