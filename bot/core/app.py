"""The App gives every command and game the database, the worker processes and the clock."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from random import Random, SystemRandom
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.core.caller import Caller
from bot.core.cooldown import Cooldown
from bot.days import Calendar
from bot.storage.database import Database
from bot.storage.receipts import Event
from bot.workers import Workers
from bot.workers.jobs.solving import run_on_puzzle
from solver import Puzzle, Rules, cost

T = TypeVar("T")
Clock = Callable[[], datetime]

# A search estimated at over _QUICK seconds goes straight to the workers that are kept for long searches.
# One over _SLOW seconds also defers its reply.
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
    reads_chat: bool = True  # This is False without Discord's message content intent.
    # This cache holds state that may be lost in a restart.
    memory: LRUCache[Hashable, Any] = field(default_factory=lambda: LRUCache(5_000))
    privacy_url: str = ""
    contact: str = ""
    invite_url: str = ""  # Opening this link for a server also grants the permissions that the bot lacks there.
    record_request: Callable[[str, str, float], None] = lambda request, outcome, seconds: None

    async def search(
        self, caller: Caller, job: Callable[..., T], puzzle: Puzzle, *more: Hashable, seconds: float = 0
    ) -> T:
        """Runs `job(numbers, target, *more, rules=rules)` in a worker and caches the result.

        `seconds` is its estimated cost, which chooses the kind of worker. The default is the cost of one search.
        """
        seconds = seconds or cost(puzzle)
        if seconds > _SLOW:
            caller.on_slow()
        result: T = await self.workers.run_cached(
            run_on_puzzle,
            job,
            puzzle.search_key.code,
            *more,
            asker_id=caller.user_id,
            is_long=seconds > _QUICK,
        )
        return result

    def event(self, caller: Caller) -> Event:
        return Event(caller.user_id, caller.guild_id, self.now(), caller.event_id, caller.name)

    def rules(self, caller: Caller) -> Rules:
        """Returns the server's default rules for rounds, matches and checks."""
        return self.db.servers.get(caller.guild_id or 0).rules

    def steady_now(self) -> datetime:
        """Returns the time that decides the date. Unlike the host's clock, this time never goes back."""
        return self.db.timeline.latest_time(self.now())

    async def save_time(self) -> None:
        """Stores the latest time, and reloads the cached records if a wrong leap of the clock was undone."""
        if await self.db.timeline.save(self.now()):
            await self.db.refresh()

    async def calendar(self, caller: Caller) -> Calendar:
        """Returns the server's calendar. Outside a server, the one where the caller last played is used."""
        if caller.guild_id:
            return self.db.servers.get(caller.guild_id).calendar
        home = (await self.db.players.get(caller.user_id)).home_guild_id
        return (await self.db.servers.fetch(home)).calendar if home else Calendar()

    async def today(self, caller: Caller) -> date:
        return (await self.calendar(caller)).today(self.steady_now())
