"""The daily post: the hand, the server's progress and yesterday's recap."""

from dataclasses import replace
from datetime import date, datetime

from bot.core.app import App
from bot.days import DAY
from bot.games.daily import buttons, deals
from bot.jobs import dealing
from bot.ui import pictures, wording
from bot.ui.messages import Listed, Moment, Person, say
from bot.ui.reply import Block, File, Heading, Note, Reply, Row, Spoiler, row
from solver import Hand, Puzzle

_FINDERS_NAMED = 3


def buttons_of(day: date) -> Row:
    return row(buttons.answer(day), buttons.hint(day), buttons.give_up(day))


async def ways_of(app: App, numbers: Hand) -> dict[str, str]:
    return await app.workers.remember(dealing.named_ways, numbers)


async def post(app: App, day: date, ends_at: datetime, guild_id: int | None) -> Reply:
    """With no server it has no progress and no recap."""
    numbers = await deals.deal(app, day)
    ways, stars = len(await ways_of(app, numbers)), await app.workers.remember(dealing.stars, numbers)
    blocks: list[Block] = [
        Heading(say("daily-title", day=day)),
        wording.task(Puzzle(numbers)),
        say("daily-facts", stars=wording.stars(stars), ends=Moment(ends_at)),
    ]
    if guild_id:
        tally = await app.db.boards.tally(guild_id, day)
        hunt = say("daily-hunt", found=len(tally.finders), ways=ways)
        blocks += [say("daily-progress", solvers=tally.solvers, hunt=hunt), *await _recap(app, guild_id, day - DAY)]
    else:
        blocks.append(say("daily-ways", ways=ways))
    picture = await app.workers.remember(pictures.ticket, numbers, day)
    ticket = File(f"ticket_{day}.png", picture, say("daily-ticket", numbers=wording.hand(numbers)))
    return Reply([*blocks, ticket, buttons_of(day)])


async def _recap(app: App, guild_id: int, day: date) -> list[Block]:
    if not (numbers := (await app.db.deals.on(day)).get(day)):
        return []
    tally = await app.db.boards.tally(guild_id, day)
    if not tally.solvers and not await app.db.posts.get(guild_id, day):
        return []  # This server never played it.
    ways = await ways_of(app, numbers)
    # Of equally rare ways, the hardest.
    rarest = min((way for way in reversed(ways) if way in tally.finders), key=tally.finders.__getitem__, default=None)
    blocks: list[Block] = ["", say("recap", numbers=wording.hand(numbers), solvers=tally.solvers)]
    spoilers = {way: Spoiler(Puzzle(numbers), solution, unasked=True) for way, solution in ways.items()}
    for way in filter(tally.finders.__contains__, ways):
        note = say("recap-finders", count=tally.finders[way])
        if way == rarest and (finders := await app.db.boards.finders(guild_id, day, way, _FINDERS_NAMED)):
            key, names = (
                "recap-rarest" if len(ways) > 1 else "recap-only",
                Listed(tuple(Person(*one) for one in finders)),
            )
            note = say(key, names=names, others=tally.finders[way] - len(finders))
        blocks.append(replace(spoilers[way], after=note))
    unfound = [spoiler for way, spoiler in spoilers.items() if way not in tally.finders]
    return [*blocks, Note(say("recap-unfound")), *unfound] if unfound else blocks
