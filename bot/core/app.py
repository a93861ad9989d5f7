"""What a feature is given: the app, and who is calling from where."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar

from bot.core.cooldown import Cooldown
from bot.days import Calendar
from bot.storage.database import Database
from bot.storage.receipts import Event
from bot.workers import Workers
from solver import Hand

T = TypeVar("T")
Clock = Callable[[], datetime]

_QUICK_UP_TO = 4


def system_clock() -> datetime:
    return datetime.now(UTC)


class Quote(NamedTuple):
    """The message that a caller replied to or right-clicked, and the one that it replied to."""

    author_id: int
    text: str
    parent_text: str = ""


class Channel(NamedTuple):
    id: int
    missing: tuple[str, ...]  # Permissions that the daily post uses and the bot lacks there.


async def _nothing() -> None:
    return None


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    channel_id: int
    guild_id: int | None = None  # Set only in a server that the bot is a member of.
    language: str = "en"  # Of a reply that is not private.
    in_dm: bool = False
    can_whisper: bool = False  # Whether a private reply will really be private.
    manages_server: bool = False
    quote: Callable[[], Awaitable[Quote | None]] = _nothing
    find_channel: Callable[[str], Channel | None] = lambda _: None
    event_id: int | None = None  # Discord's id for the message or interaction.
    on_slow: Callable[[], None] = lambda: None  # Called before a search that may take seconds.


@dataclass(slots=True)
class App:
    db: Database
    workers: Workers
    now: Clock = system_clock
    random: Random = field(default_factory=SystemRandom)
    dealing: asyncio.Lock = field(default_factory=asyncio.Lock)
    cooldown: Cooldown | None = None
    reads_chat: bool = True  # False without the message content intent.
    observe: Callable[[str, str, float], None] = lambda request, outcome, seconds: None

    def steady_now(self) -> datetime:
        """The time that dates go by. Unlike the host's clock, it never goes back."""
        return self.db.timeline.steady(self.now())

    async def keep_time(self) -> None:
        if await self.db.timeline.keep(self.now()):
            await self.db.servers.load()

    def event(self, caller: Caller) -> Event:
        return Event(caller.user_id, caller.guild_id, self.now(), caller.event_id)

    async def today(self, caller: Caller) -> date:
        return (await self.calendar(caller)).today(self.steady_now())

    async def search(self, caller: Caller, numbers: Hand, job: Callable[..., T], *arguments: Hashable) -> T:
        """Runs a job in the lane that suits the size of its hand."""
        heavy = len(numbers) > _QUICK_UP_TO
        if heavy:
            caller.on_slow()
        return await self.workers.remember(job, *arguments, heavy_for=caller.user_id if heavy else None)

    async def home(self, caller: Caller) -> int | None:
        """The server that a caller is in or, anywhere else, the one where they last played."""
        return caller.guild_id or (await self.db.players.get(caller.user_id)).home_guild_id

    async def calendar(self, caller: Caller) -> Calendar:
        if caller.guild_id:
            return self.db.servers.get(caller.guild_id).calendar
        home = await self.home(caller)
        return (await self.db.servers.fetch(home)).calendar if home else Calendar()
