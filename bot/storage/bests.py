"""Each player's best time for each kind of time trial."""

from datetime import datetime

from sqlalchemy import select

from bot.model.plan import Plan
from bot.storage.backend.connection import Connections
from bot.storage.tables import bests


class Bests:
    def __init__(self, connections: Connections) -> None:
        self._db = connections

    async def add(self, user_id: int, plan: str, seconds: int, set_at: datetime) -> tuple[int, bool]:
        """Returns the best time with this one counted, and whether it is this one. Adding it again changes nothing."""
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
        return best.seconds, best.set_at == set_at.replace(microsecond=0)

    async def latest(self, user_id: int, limit: int) -> list[tuple[Plan, int, bool]]:
        """The plan and seconds of the latest bests, and whether each is for a deal that is no longer dealt that way."""
        query = select(*bests.c["plan", "seconds"]).where(bests.c.user_id == user_id).order_by(bests.c.set_at.desc())
        rows = await self._db.read(query.limit(limit))
        return [(Plan.from_code(code), seconds, code.endswith("~")) for code, seconds in rows]
