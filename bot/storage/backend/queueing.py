"""A first-come, first-served queue for an engine's connections."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

_QUERY_BUGS = exc.IntegrityError, exc.ProgrammingError
_NO_PRIVILEGE = "42501"


class Unavailable(Exception):
    """The database is locked, full or out of reach."""


class ConnectionQueue:
    """Callers wait for a connection in order, with no time limit while the queue keeps moving.

    The engine times out whoever holds a connection. If a holder fails, and nobody has succeeded for about `timeout`
    seconds, the database has stalled. Every waiter then fails at once, instead of timing out one after another.
    """

    def __init__(self, engine: AsyncEngine, size: int, timeout: float) -> None:
        self.engine = engine
        self._size = self._free = size
        self._stalled_after = 0.8 * timeout
        self._waiters: deque[asyncio.Future[Unavailable | None]] = deque()
        self._last_progress = 0.0

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[AsyncConnection]:
        clock = asyncio.get_running_loop().time
        if self._free == self._size:
            self._last_progress = clock()
        await self._acquire()
        try:
            async with self.engine.begin() as connection:
                yield connection
            self._last_progress = clock()
        except (exc.DBAPIError, OSError) as error:
            cause = getattr(error, "orig", error)
            if isinstance(error, _QUERY_BUGS) and getattr(cause, "sqlstate", None) != _NO_PRIVILEGE:
                raise
            failure = Unavailable(str(cause).partition("\n")[0] or type(error).__name__)
            if clock() - self._last_progress >= self._stalled_after:
                while self._wake_next(failure):
                    pass
            raise failure from error
        finally:
            self._release()

    async def _acquire(self) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiters.append(turn)
        try:
            failure = await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled() and not turn.result():
                self._release()  # The caller was cancelled just as its turn came, so pass the turn on.
            raise
        if failure:
            raise Unavailable(*failure.args)

    def _release(self) -> None:
        if not self._wake_next(None):
            self._free += 1

    def _wake_next(self, failure: Unavailable | None) -> bool:
        """Gives the first waiter its turn, or the failure if there is one. Returns False if nobody is waiting."""
        while self._waiters:
            if not (turn := self._waiters.popleft()).cancelled():
                turn.set_result(failure)
                return True
        return False
