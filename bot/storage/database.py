"""Opens the database, and gathers its stores."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy.exc import ProgrammingError

from bot.errors import StartupError
from bot.storage.backend.address import parse_url
from bot.storage.backend.connection import Connections, Unavailable
from bot.storage.backend.remedies import explain_open_failure
from bot.storage.backend.sqlite import create_file
from bot.storage.bests import Bests
from bot.storage.boards import Boards
from bot.storage.daily_hands import Deals
from bot.storage.matches import Matches
from bot.storage.players import Players
from bot.storage.plays import Plays
from bot.storage.posts import Posts
from bot.storage.reminders import Reminders
from bot.storage.schema import migrate
from bot.storage.servers import Servers
from bot.storage.timeline import Timeline
from bot.storage.training import Training
from bot.storage.uptime import Uptime


class Database:
    def __init__(self, connections: Connections) -> None:
        self.connections = connections
        self.bests = Bests(connections)
        self.boards = Boards(connections)
        self.deals = Deals(connections)
        self.matches = Matches(connections)
        self.players = Players(connections)
        self.plays = Plays(connections)
        self.posts = Posts(connections)
        self.reminders = Reminders(connections)
        self.servers = Servers(connections)
        self.timeline = Timeline(connections)
        self.training = Training(connections)
        self.uptime = Uptime(connections)

    async def refresh(self) -> None:
        """Reloads the data that is cached in memory because nearly every message needs it."""
        await self.servers.load()
        await self.matches.load()
        await self.timeline.load()
        await self.uptime.load()


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    address = parse_url(url)
    connections = Connections(address)
    try:
        database = Database(connections)
        try:
            if isinstance(address, Path):
                create_file(address)
            await migrate(connections)
            await database.refresh()
        except (Unavailable, ProgrammingError, OSError) as error:
            raise StartupError(explain_open_failure(address, error)) from None
        yield database
    finally:
        await connections.close()
