"""Who scored in each round of a match, a server's board of points, and personal bests."""

from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.players import upsert_player
from bot.storage.receipts import Event
from bot.storage.rounds import Round, Rounds
from bot.storage.tables import bests, finishes, members, players


class Finish(NamedTuple):
    """An answer that has scored."""

    number: int  # Of the round.
    user_id: int
    place: int  # Among those who made the target exactly, or else 0.
    points: int
    seconds: int
    value: int
    answer: str
    in_the_open: bool


class Scorer(NamedTuple):
    finish: Finish
    name: str | None
    hidden: bool


class Award(NamedTuple):
    place: int  # As in `Finish`.
    points: int


class NoAward(StrEnum):
    LATE = "late"
    OWN_CHALLENGE = "own"
    NO_BETTER = "no-better"  # The player already has those points, or more.
    ALREADY_SHOWN = "shown"  # Someone has typed that value in the open.


# From the locked round and the answers that have scored in it: what this one is worth, and the round after it.
Decide = Callable[[Round, list[Finish]], tuple[Award | NoAward, Round]]

_COLUMNS = [finishes.c[name] for name in Finish._fields]


class Scores:
    def __init__(self, connections: Connections, rounds: Rounds) -> None:
        self._db = connections
        self._rounds = rounds

    async def record(self, round_: Round, event: Event, answer: Finish, decide: Decide) -> Award | NoAward:
        """Stores an answer with the place and points that `decide` gives it."""
        async with self._rounds.locked_for_answer(round_, event.at) as locked:
            connection = locked.connection
            if receipt := await receipts.outcome_of(connection, event):  # Another process has scored this event.
                return Award(*map(int, receipt.split(".")))
            if not locked.round:
                return NoAward.LATE
            here = finishes.c.channel_id == round_.channel_id, finishes.c.number == round_.number
            earlier = [Finish(*row) for row in await connection.execute(select(*_COLUMNS).where(*here))]
            award, after = decide(locked.round, earlier)
            if isinstance(award, Award):
                finish = answer._replace(place=award.place, points=award.points)
                # A better Countdown answer replaces the player's earlier one, and the board gains only the difference.
                points_before = sum(old.points for old in earlier if old.user_id == event.user_id)
                await self._add_finish(connection, round_, event, finish, finish.points - points_before)
                await receipts.issue(self._db, connection, event, f"{award.place}.{award.points}")
            await locked.save(after)
        return award

    async def _add_finish(
        self, connection: AsyncConnection, round_: Round, event: Event, finish: Finish, gained: int
    ) -> None:
        await upsert_player(self._db, connection, event)
        insert = self._db.insert(finishes).values(channel_id=round_.channel_id, **finish._asdict())
        await connection.execute(
            insert.on_conflict_do_update(index_elements=finishes.primary_key, set_=finish._asdict())
        )
        won = int(finish.place == 1)
        member = update(members).where(members.c.guild_id == event.guild_id, members.c.user_id == event.user_id)
        await connection.execute(member.values(points=members.c.points + gained, wins=members.c.wins + won))
        player = update(players).where(players.c.user_id == event.user_id)
        await connection.execute(player.values(rounds_won=players.c.rounds_won + won))

    async def of_match(self, round_: Round) -> list[Scorer]:
        """Every finish so far, best first within each round."""
        member = (members.c.user_id == finishes.c.user_id) & (members.c.guild_id == round_.guild_id)
        query = (
            select(*_COLUMNS, members.c.name, players.c.hidden)
            .join_from(finishes, players)
            .outerjoin(members, member)
            .where(finishes.c.channel_id == round_.channel_id)
            .order_by(finishes.c.number, finishes.c.points.desc(), finishes.c.place, finishes.c.seconds)
        )
        return [Scorer(Finish(*row[:-2]), row.name, row.hidden) for row in await self._db.read(query)]

    async def best(self, user_id: int, plan: str, seconds: int, set_at: datetime) -> tuple[int, bool]:
        """The best time with this one counted, and whether it is this one. Asking again gives the same answer."""
        insert = self._db.insert(bests).values(user_id=user_id, plan=plan, seconds=seconds, set_at=set_at)
        faster = insert.on_conflict_do_update(
            index_elements=bests.primary_key,
            set_={"seconds": seconds, "set_at": set_at},
            where=bests.c.seconds > seconds,
        )
        async with self._db.transaction() as connection:
            await connection.execute(faster)
            theirs = select(*bests.c["seconds", "set_at"]).where(bests.c.user_id == user_id, bests.c.plan == plan)
            best = (await connection.execute(theirs)).one()
        return best.seconds, best.set_at == set_at
