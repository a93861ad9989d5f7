"""A few connections, and a fair queue for them."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

_OUR_FAULT = exc.IntegrityError, exc.ProgrammingError
_NO_PRIVILEGE = "42501"


class Unavailable(Exception):
    """The database is locked, full or out of reach."""


class Lane:
    """First come, first served, however long the line. It is sent away only when the database has stalled.

    The engine puts a time limit on whoever has a connection. If one of them fails, and nobody has
    succeeded for about that long, then those behind would only wait as long again for the same news.
    """

    def __init__(self, engine: AsyncEngine, size: int, patience: float) -> None:
        self.engine = engine
        self._size = self._free = size
        self._stall = 0.8 * patience
        self._line: deque[asyncio.Future[Unavailable | None]] = deque()
        self._moved_at = 0.0

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[AsyncConnection]:
        clock = asyncio.get_running_loop().time
        if self._free == self._size:
            self._moved_at = clock()
        await self._take_turn()
        try:
            async with self.engine.begin() as connection:
                yield connection
            self._moved_at = clock()
        except (exc.DBAPIError, OSError) as error:
            cause = getattr(error, "orig", error)
            if isinstance(error, _OUR_FAULT) and getattr(cause, "sqlstate", None) != _NO_PRIVILEGE:
                raise
            failure = Unavailable(str(cause).partition("\n")[0] or type(error).__name__)
            if clock() - self._moved_at >= self._stall:
                while self._call_next(failure):
                    pass
            raise failure from error
        finally:
            self._end_turn()

    async def _take_turn(self) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._line.append(turn)
        try:
            failure = await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled() and not turn.result():
                self._end_turn()  # Cancelled just as its turn came.
            raise
        if failure:
            raise Unavailable(*failure.args)

    def _end_turn(self) -> None:
        if not self._call_next(None):
            self._free += 1

    def _call_next(self, failure: Unavailable | None) -> bool:
        while self._line:
            if not (turn := self._line.popleft()).cancelled():
                turn.set_result(failure)
                return True
        return False
