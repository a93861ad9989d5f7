"""The daily's card: the ticket, the buttons, who has solved, and a line about yesterday."""

from datetime import date, datetime

from bot.core.app import App
from bot.days import DAY
from bot.games.daily import buttons, hands, streaks, winners
from bot.storage.players import Member
from bot.ui import pictures, wording
from bot.ui.messages import Joined, Message, Moment, Person, say
from bot.ui.reply import Block, Card, File, Note, Reply, row
from bot.workers.jobs import tickets
from solver import Hand, Puzzle

_SOLVERS_NAMED = 4
_FINDERS_NAMED = 2


async def load_ticket(app: App, numbers: Hand) -> tickets.Ticket:
    return await app.workers.run_cached(tickets.analyse_ticket, numbers)


async def build_header(app: App, day: date, numbers: Hand) -> list[Block]:
    """Returns the ticket's picture and the task. The text repeats the picture, in case files cannot be attached."""
    picture = await app.workers.run_cached(pictures.draw_ticket, numbers, day)
    stars = wording.stars((await load_ticket(app, numbers)).stars)
    return [
        File(f"ticket_{day}.png", picture, say("daily-ticket", numbers=wording.hand(numbers))),
        say("daily-task", task=wording.task(Puzzle(numbers)), stars=stars),
    ]


async def build_post(app: App, day: date, ends_at: datetime, guild_id: int | None, *, is_kept: bool = False) -> Reply:
    """Builds the daily's card.

    Outside a server the card has no progress or recap. Players are named only if `is_kept`, which says that the bot
    will keep editing the post.
    """
    numbers = await hands.deal(app, day)
    blocks = [
        *await build_header(app, day, numbers),
        row(buttons.play(day), buttons.type_answer(day), buttons.hint(day)),
    ]
    ways, recap = len((await load_ticket(app, numbers)).ways), None
    if guild_id:
        blocks += await _describe_progress(app, guild_id, day, ways, is_kept)
        recap = await _describe_recap(app, guild_id, day - DAY, is_kept)
        if is_kept:
            blocks += await winners.describe_winners(app, guild_id, day)
    else:
        blocks.append(say("daily-ways", ways=ways))
    notes = [recap, say("daily-footer", day=day), say("daily-ends", ends=Moment(ends_at))]
    blocks += [Note(note) for note in notes if note]
    blocks.append(row(buttons.recap(day) if recap else None, buttons.earlier(day)))
    is_posted = is_kept or app.db.servers.get(guild_id or 0).next_post_at
    return Reply([*blocks, row(buttons.remind() if is_posted else None, buttons.train())], card=Card.DAILY)


async def _describe_progress(app: App, guild_id: int, day: date, ways: int, names: bool) -> list[Block]:
    tally = await app.db.boards.tally(guild_id, day)
    named = await app.db.boards.solvers(guild_id, day, _SOLVERS_NAMED) if tally.solvers and names else []
    solved = say("daily-solvers", solvers=tally.solvers)
    hunt = say("daily-hunt", found=len(tally.finders), ways=ways)
    streak = await streaks.count_server_streak(app, guild_id, day)
    blocks: list[Block] = [
        say("labelled", label=solved, value=_list_names(named, tally.solvers)) if named else solved,
        hunt,
    ]
    if streak > 1:
        blocks.append(say("daily-server-streak", days=streak))
    return blocks


async def _describe_recap(app: App, guild_id: int, day: date, names: bool) -> Message | Joined | None:
    if not (numbers := (await app.db.deals.get_hands(day)).get(day)):
        return None
    tally = await app.db.boards.tally(guild_id, day)
    if not tally.solvers and not await app.db.posts.get(guild_id, day):
        return None  # This server did not play that date.
    recap = say("recap", numbers=wording.hand(numbers), solvers=tally.solvers)
    by_rarity = sorted(tally.finders, key=tally.finders.__getitem__)
    if not names or len(by_rarity) < 2 or tally.finders[by_rarity[0]] == tally.finders[by_rarity[1]]:
        return recap
    named = await app.db.boards.finders(guild_id, day, by_rarity[0], _FINDERS_NAMED)
    if not named:
        return recap
    rarest = say("recap-rarest", names=_list_names(named, tally.finders[by_rarity[0]]))
    return Joined((recap, rarest), " · ")


def _list_names(named: list[Member], of: int) -> Message:
    return say("names", names=Joined(tuple(Person(*member) for member in named)), others=max(0, of - len(named)))
