"""One call to be made in a worker, and everyone who is waiting for it."""

import asyncio
from collections.abc import Callable
from typing import Any

from bot.workers.process import framed


class Job:
    def __init__(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        self.request = framed((function, arguments))
        self.deaths = 0
        self.on_finish: Callable[[object, Exception | None], None] | None = None
        self._askers: list[asyncio.Future[Any]] = []

    def result(self) -> asyncio.Future[Any]:
        """A future for each asker, so that cancelling one leaves the others waiting."""
        self._askers.append(asyncio.get_running_loop().create_future())
        return self._askers[-1]

    @property
    def is_wanted(self) -> bool:
        return not all(asker.cancelled() for asker in self._askers)

    def finish(self, result: object, error: Exception | None) -> None:
        if self.on_finish:
            self.on_finish(result, error)
        for asker in self._askers:
            if asker.cancelled():
                continue
            if error is None:
                asker.set_result(result)
            else:
                asker.set_exception(error)
