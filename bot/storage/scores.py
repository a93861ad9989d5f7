"""Who scored in each round of a match, a server's board of points, and personal bests."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select, update

from bot.storage import receipts
from bot.storage.connection import Connections
from bot.storage.players import enrol
from bot.storage.receipts import Event
from bot.storage.rounds import Round, Rounds, Stage, changed, same_round
from bot.storage.tables import bests, finishes, members, players, rounds


class Finish(NamedTuple):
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


class Decision(NamedTuple):
    """What an answer is worth, in the game's own word for it, and what it does to the round."""

    word: str
    finish: Finish | None = None
    changes: dict[str, Any] | None = None


_COLUMNS = [finishes.c[name] for name in Finish._fields]


class Scores:
    def __init__(self, connections: Connections, rounds: Rounds) -> None:
        self._db = connections
        self._rounds = rounds

    async def record(
        self, round_: Round, event: Event, decide: Callable[[Round, list[Finish]], Decision]
    ) -> str | None:
        """The word that `decide` gave, or None if the round had ended. It sees the round locked, and its finishes."""
        async with self._db.transaction() as connection:
            is_open = [*same_round(round_), rounds.c.stage.in_([Stage.UNSENT, Stage.OPEN]), rounds.c.ends_at > event.at]
            locked = await changed(connection, is_open, played=True)
            if (word := await receipts.outcome_of(connection, event)) or not locked:
                return word
            here = finishes.c.channel_id == round_.channel_id, finishes.c.number == round_.number
            earlier = [Finish(*row) for row in await connection.execute(select(*_COLUMNS).where(*here))]
            word, finish, changes = decide(locked, earlier)
            if finish:
                await enrol(self._db, connection, event)
                insert = self._db.insert(finishes).values(channel_id=round_.channel_id, **finish._asdict())
                await connection.execute(
                    insert.on_conflict_do_update(index_elements=finishes.primary_key, set_=finish._asdict())
                )
                gained = finish.points - sum(old.points for old in earlier if old.user_id == event.user_id)
                won = int(finish.place == 1)
                member = update(members).where(members.c.guild_id == event.guild_id, members.c.user_id == event.user_id)
                await connection.execute(member.values(points=members.c.points + gained, wins=members.c.wins + won))
                player = update(players).where(players.c.user_id == event.user_id)
                await connection.execute(player.values(rounds_won=players.c.rounds_won + won))
                await receipts.issue(self._db, connection, event, word)
            after = await changed(connection, same_round(round_), **changes) if changes else None
        self._rounds.known[round_.channel_id] = after or locked
        return word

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
