"""`top`: the server's board."""

from dataclasses import replace
from datetime import timedelta
from enum import StrEnum, auto

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.reading.choices import chosen
from bot.storage.boards import Span, Standing
from bot.ui.messages import Person, Text, say
from bot.ui.reply import Heading, Note, Reply, row

_TOP = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Period(StrEnum):
    WEEK = auto()
    ALL = auto()


_WORDS = {Period.WEEK: "week thisweek weekly 10 今週 週間", Period.ALL: "all alltime 全期間 通算"}
_PERIOD = Arguments(
    lambda words: chosen(words.text, _WORDS, "top-unknown-period"),
    lambda period=Period.WEEK: Period(period),
    (Option("period", choices=tuple(Period)),),
)


@command("top", _PERIOD)
async def top(app: App, caller: Caller, period: Period) -> Reply:
    today = await app.today(caller)
    monday = today - timedelta(days=today.weekday())
    week = (monday, monday + timedelta(days=6)) if period is Period.WEEK else None
    lines: list[Text] = [
        say(
            "top-row",
            rank=_MEDALS.get(one.rank, f"`{one.rank}`"),
            player=Person(one.user_id, one.name) if caller.guild_id else caller.person,
            days=one.days,
            ways=one.ways,
            hints=one.hints,
        )
        for one in await _standings(app, caller, week)
    ]
    if len(lines) > _TOP:
        lines.insert(_TOP, "⋯")
    return Reply(
        [
            Heading(say(f"top-{period}", monday=monday)),
            *(lines or [say("top-empty")]),
            Note(say("top-legend" if caller.guild_id else "top-alone")),
            row(*(switch.button(say(f"choice-{other}"), other) for other in Period if other is not period)),
        ]
    )


async def _standings(app: App, caller: Caller, days: Span) -> list[Standing]:
    """The bot is not told when someone leaves or changes their name, so it asks about those that it shows."""
    standings = await app.db.boards.standings(caller.guild_id, caller.user_id, days, _TOP)
    if (
        caller.guild_id
        and standings
        and (names := await caller.look_up([one.user_id for one in standings])) is not None
    ):
        changed = {one.user_id: names.get(one.user_id) for one in standings if names.get(one.user_id, "") != one.name}
        if changed:
            await app.db.players.rename(caller.guild_id, changed)
            return await app.db.boards.standings(caller.guild_id, caller.user_id, days, _TOP)
    return standings


@action("top.switch")
async def switch(app: App, caller: Caller, period: Period) -> Reply:
    return replace(await top.run(app, caller, period), private=True, replaces=True)
