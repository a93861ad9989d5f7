"""The daily post: the hand, the server's progress and yesterday's recap."""

from dataclasses import replace
from datetime import date, datetime

from bot import jobs
from bot.core.app import App
from bot.days import DAY
from bot.games.daily import deals
from bot.ui import pictures, wording
from bot.ui.messages import say
from bot.ui.reply import Button, File, Line, Reply, Spoiler
from solver import Hand, Puzzle

_FINDERS_NAMED = 3


def buttons(day: date) -> list[Button]:
    return [
        Button(say("button-answer"), "daily-form", str(day), main=True),
        Button(say("button-hint"), "daily-hint", f"0 {day}"),
        Button(say("button-give-up"), "daily-warn", str(day)),
    ]


async def ways_of(app: App, numbers: Hand) -> dict[str, str]:
    return await app.workers.remember(jobs.named_ways, numbers)


async def stars_of(app: App, numbers: Hand) -> str:
    return wording.stars(await app.workers.remember(jobs.stars, numbers))


async def post(app: App, day: date, ends_at: datetime, guild_id: int | None) -> Reply:
    """With no server it has no progress and no recap."""
    numbers = await deals.deal(app, day)
    ways = len(await ways_of(app, numbers))
    lines: list[Line] = [
        say("daily-title", day=str(day)),
        wording.task(Puzzle(numbers)),
        say("daily-facts", stars=await stars_of(app, numbers), ends=wording.moment(ends_at)),
    ]
    if guild_id:
        tally = await app.db.boards.tally(guild_id, day)
        hunt = say("daily-hunt", found=len(tally.finders), ways=ways)
        lines += [say("daily-progress", solvers=tally.solvers, hunt=hunt), *await _recap(app, guild_id, day - DAY)]
    else:
        lines.append(say("daily-ways", ways=ways))
    picture = await app.workers.remember(pictures.ticket, numbers, day)
    ticket = File(f"ticket_{day}.png", picture, say("daily-ticket", numbers=wording.hand(numbers)))
    return Reply(lines, buttons(day), [ticket])


async def _recap(app: App, guild_id: int, day: date) -> list[Line]:
    if not (numbers := (await app.db.deals.on(day)).get(day)):
        return []
    tally = await app.db.boards.tally(guild_id, day)
    if not tally.solvers and not await app.db.posts.get(guild_id, day):
        return []  # This server never played it.
    ways = await ways_of(app, numbers)
    # Of equally rare ways, the hardest.
    rarest = min((way for way in reversed(ways) if way in tally.finders), key=tally.finders.__getitem__, default=None)
    lines: list[Line] = ["", say("recap", numbers=wording.hand(numbers), solvers=tally.solvers)]
    spoilers = {way: Spoiler(Puzzle(numbers), wording.arithmetic(solution)) for way, solution in ways.items()}
    for way in filter(tally.finders.__contains__, ways):
        note = say("recap-finders", count=tally.finders[way])
        if way == rarest and (finders := await app.db.boards.finders(guild_id, day, way, _FINDERS_NAMED)):
            key, names = "recap-rarest" if len(ways) > 1 else "recap-only", " ".join(map(wording.mention, finders))
            note = say(key, names=names, others=tally.finders[way] - len(finders))
        lines.append(replace(spoilers[way], after=note))
    unfound = [spoiler for way, spoiler in spoilers.items() if way not in tally.finders]
    return [*lines, say("recap-unfound"), *unfound] if unfound else lines
