"""What a game must tell the rest of the bot. The guard, `check` and the chat ask these, and name no game."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Hashable, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol, TypeVar

from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.referee import Judged, OtherTarget
from bot.ui.reply import Block, Button, Reply
from solver import Answer, Puzzle, judge

Wanted = Callable[[Puzzle], bool]


class Live(ABC):
    """One puzzle of a game, while it is being played."""

    puzzle: Puzzle
    is_personal = False  # Everyone solves it for themselves, so an answer in the open spoils it.

    @property
    @abstractmethod
    def ref(self) -> str:
        """The puzzle's name in the id of a key or a form: see `Game.ref`."""

    @property
    def targets(self) -> Collection[int]:
        """Every value that scores, and so is secret."""
        return (self.puzzle.target,)

    @abstractmethod
    async def attempt(self, app: App, caller: Caller, ruling: Judged | OtherTarget) -> Reply:
        """Takes the caller's own answer, right or wrong."""

    def notice(self, caller: Caller) -> Sequence[Block]:
        """What is said in place of a solution."""
        return ()

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        """What a keypad shows beside its keys when it is opened."""
        return ()

    def hint_button(self) -> Button | None:
        return None

    def retry(self, caller: Caller) -> Sequence[Block]:
        """What follows an answer that did not score."""
        return ()

    async def may_see(self, app: App, caller: Caller) -> bool:
        """Whether the caller may be shown solutions privately."""
        return False

    async def on_a_friends_answer(self, app: App, caller: Caller, answer: Answer, verdict: Reply) -> Reply:
        """The reply to checking someone else's right answer."""
        return verdict

    def scores(self, ruling: Judged | OtherTarget) -> bool:
        if isinstance(ruling, Judged) and ruling.verdict.correct and ruling.puzzle.key == self.puzzle.key:
            return True
        answer = ruling.answer
        if answer.value is None or answer.value not in self.targets:
            return False
        return judge(answer, Puzzle(self.puzzle.numbers, int(answer.value), self.puzzle.rules)).correct

    def owns(self, ruling: Judged | OtherTarget) -> bool:
        """Whether an answer was judged as this puzzle, or is right both for another puzzle and for this one."""
        is_right = isinstance(ruling, OtherTarget) or ruling.verdict.correct
        return ruling.puzzle.key == self.puzzle.key or (is_right and self.scores(ruling))


class Venue(NamedTuple):
    channel_id: int
    guild_id: int | None
    language: str  # For where the server has chosen none.
    parent_id: int | None = None  # For a thread that may have gone idle.


class ChannelRefused(Exception):
    """The bot may not do that in a channel, so there is no use in trying again soon."""


class Outlet(Protocol):
    """A channel that a game speaks in unasked."""

    async def send(self, reply: Reply, nonce: str) -> int:
        """The message's id. A nonce that was used lately is not sent again. Each method may raise ChannelRefused."""

    async def edit(self, message_id: int, reply: Reply) -> bool:
        """False if that message is gone."""

    async def find(self, button_id: str, after: datetime) -> int | None:
        """The id of a message with this button that the bot has sent unasked since a moment, if there is one."""


Outlets = Callable[[Venue], Outlet]


class Chore(NamedTuple):
    """A post or an edit that nobody is waiting for, so that it gives way to replies."""

    key: Hashable  # Only one chore with this key runs at a time.
    what: str  # For the log, after "Could not".
    venue: Venue
    run: Callable[[Outlets], Awaitable["Chore | None"]]  # It may return a chore that is to follow at once.


class Game(ABC):
    name: str

    def ref(self, token: object) -> str:
        """The token is whatever `resume` needs, in a few characters with no space."""
        return f"{self.name}.{token}"

    @abstractmethod
    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> Live:
        """The puzzle that a key or form is for, or the one that has followed it, or else a Refusal."""

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Live | None:
        """The secret puzzle that is open to the caller, if `wanted` accepts it. Call `wanted` before any query."""
        return None

    async def puzzle_named_by(self, app: App, caller: Caller, value: object) -> Puzzle | None:
        """The puzzle that an argument of one of the game's buttons stands for."""
        return None

    def overheard(self, app: App, channel_id: int, parent_id: int | None) -> Sequence[Live]:
        """The puzzles that take answers from a channel's chat, newest first. It is asked about every message."""
        return ()

    def due(self, app: App, channel_id: int | None = None) -> list[Venue]:
        """Where players are waiting for `advance`. Asked every five seconds, and after each reply in a channel."""
        return []

    def needs_fast_poll(self, app: App) -> bool:
        """Whether `due` is to be asked every second for now."""
        return False

    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None:
        raise NotImplementedError

    async def posts_due(self, app: App) -> list[Chore]:
        """Asked every five seconds."""
        return []

    async def edits_due(self, app: App) -> list[Chore]:
        """Asked every fifteen seconds."""
        return []

    async def prepare(self, app: App) -> None:
        """Called at the start, and every minute."""
        return

    async def tidy(self, app: App) -> None:
        """Called every hour, to delete what the game no longer needs."""
        return


GAMES: list[Game] = []
G = TypeVar("G", bound=Game)


def register(game: G) -> G:
    GAMES.append(game)
    return game


async def resume(app: App, caller: Caller, ref: str, *, was_open: bool = False) -> Live:
    name, _, token = ref.partition(".")
    game = next(game for game in GAMES if game.name == name)
    return await game.resume(app, caller, token, was_open=was_open)


async def live_games(app: App, caller: Caller, wanted: Wanted = lambda puzzle: True) -> list[Live]:
    """The puzzles that are open to the caller, with the channel's round before the daily."""
    found = [live for game in GAMES if (live := await game.live(app, caller, wanted))]
    return sorted(found, key=lambda live: live.is_personal)
