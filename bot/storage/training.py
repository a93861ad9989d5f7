"""Each trainee's rating and current puzzle, and the rated puzzles that they were dealt lately."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import delete, select, update

from bot.model.plan import Plan
from bot.storage.backend.connection import Connections
from bot.storage.players import upsert_player
from bot.storage.receipts import Event
from bot.storage.tables import trainees, trainings
from solver import Puzzle

_PUZZLES_KEPT = 500


class Trainee(NamedTuple):
    rating: int
    rated: int  # How many puzzles have changed the rating.
    number: int  # The current puzzle's number, counting every puzzle that the player has been dealt.
    puzzle: Puzzle
    dealt_at: datetime
    puzzle_rating: int | None = None  # None for a puzzle that is unrated.
    plan: Plan | None = None  # How the next puzzle is dealt, if the player chose a kind of deal.
    hints: int = 0
    is_done: bool = False  # The puzzle was the player's own hand, and has been solved or skipped.
    # These describe the rated puzzle that waits while the player practises a hand or a deal of their choice.
    aside_puzzle: Puzzle | None = None
    aside_rating: int = 0
    aside_hints: int = 0


class Past(NamedTuple):
    puzzle: str  # The puzzle's `key.code`.
    rating: int  # The player's rating when this puzzle was dealt.


_COLUMNS = [trainees.c[name] for name in Trainee._fields]


def _to_row(trainee: Trainee) -> dict[str, Any]:
    return {name: getattr(value, "code", value) for name, value in trainee._asdict().items()}


class Training:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def get(self, user_id: int) -> Trainee | None:
        if not (rows := await self._db.read(select(*_COLUMNS).where(trainees.c.user_id == user_id))):
            return None
        plan = Plan.from_code(rows[0].plan) if rows[0].plan else None
        aside = Puzzle.from_code(rows[0].aside_puzzle) if rows[0].aside_puzzle else None
        return Trainee(*rows[0])._replace(puzzle=Puzzle.from_code(rows[0].puzzle), plan=plan, aside_puzzle=aside)

    async def history(self, user_id: int) -> list[Past]:
        """The latest rated puzzles, oldest first."""
        query = select(*trainings.c["puzzle", "rating"]).where(trainings.c.user_id == user_id)
        return [Past(*row) for row in await self._db.read(query.order_by(trainings.c.number))]

    async def save(self, event: Event, before: Trainee | None, after: Trainee) -> bool:
        """Stores a change. Returns False if another request has changed the trainee first, so nothing counts twice."""
        user_id = event.user_id
        async with self._db.transaction() as connection:
            if before:
                unchanged = (
                    trainees.c.number == before.number,
                    trainees.c.hints == before.hints,
                    ~trainees.c.is_done | before.is_done,
                )
                change = update(trainees).where(trainees.c.user_id == user_id, *unchanged).values(_to_row(after))
                saved = await connection.execute(change)
            else:
                # Training is private, so it makes nobody a member of the server where they train.
                await upsert_player(self._db, connection, event._replace(guild_id=None))
                first = self._db.insert(trainees).values(user_id=user_id, **_to_row(after))
                saved = await connection.execute(first.on_conflict_do_nothing())
            if saved.rowcount and after.puzzle_rating is not None and not (before and before.number == after.number):
                past = {"number": after.number, "puzzle": after.puzzle.key.code, "rating": after.rating}
                await connection.execute(trainings.insert().values(user_id=user_id, **past))
                theirs = trainings.c.user_id == user_id
                kept = select(trainings.c.number).where(theirs).order_by(trainings.c.number.desc()).limit(_PUZZLES_KEPT)
                await connection.execute(delete(trainings).where(theirs, trainings.c.number.not_in(kept)))
        return saved.rowcount > 0
