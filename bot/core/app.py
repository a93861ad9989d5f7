"""What every command and game is given: the records, the workers and the clock."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from random import Random, SystemRandom
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.core.caller import Caller
from bot.core.cooldown import Cooldown
from bot.days import Calendar
from bot.jobs.solving import run_on_puzzle
from bot.storage.database import Database
from bot.storage.receipts import Event
from bot.workers import Workers
from solver import Puzzle, Rules, cost

T = TypeVar("T")
Clock = Callable[[], datetime]

# Estimated seconds. A search above the first goes to the heavy lane, and one above the second defers its reply.
_QUICK = 0.01
_SLOW = 0.4


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(slots=True)
class App:
    db: Database
    workers: Workers
    now: Clock = system_clock
    random: Random = field(default_factory=SystemRandom)
    cooldown: Cooldown | None = None
    reads_chat: bool = True  # False without the message content intent.
    memory: LRUCache[Hashable, Any] = field(
        default_factory=lambda: LRUCache(5_000)
    )  # For state that a restart may lose.
    privacy_url: str = ""
    contact: str = ""
    observe: Callable[[str, str, float], None] = lambda request, outcome, seconds: None

    async def search(
        self, caller: Caller, job: Callable[..., T], puzzle: Puzzle, *more: Hashable, seconds: float = 0
    ) -> T:
        """Runs `job(numbers, target, *more, rules=rules)` and remembers the result.

        `seconds` is its estimated cost, which chooses the lane. The default is the cost of one search.
        """
        seconds = seconds or cost(puzzle)
        if seconds > _SLOW:
            caller.on_slow()
        result: T = await self.workers.run_cached(
            run_on_puzzle, job, puzzle.key.code, *more, heavy_for=caller.user_id if seconds > _QUICK else None
        )
        return result

    def event(self, caller: Caller) -> Event:
        return Event(caller.user_id, caller.guild_id, self.now(), caller.event_id, caller.name)

    def rules(self, caller: Caller) -> Rules:
        """The rules that a round, a match or a check assumes."""
        return self.db.servers.get(caller.guild_id or 0).rules

    def steady_now(self) -> datetime:
        """The time that dates go by. Unlike the host's clock, it never goes back."""
        return self.db.timeline.latest_time(self.now())

    async def keep_time(self) -> None:
        if await self.db.timeline.save(self.now()):
            await self.db.refresh()

    async def calendar(self, caller: Caller) -> Calendar:
        """The server's calendar or, anywhere else, that of the server where the caller last played."""
        if caller.guild_id:
            return self.db.servers.get(caller.guild_id).calendar
        home = (await self.db.players.get(caller.user_id)).home_guild_id
        return (await self.db.servers.fetch(home)).calendar if home else Calendar()

    async def today(self, caller: Caller) -> date:
        return (await self.calendar(caller)).today(self.steady_now())
