"""What a game must tell the rest of the bot. The guard, `check` and the chat ask these, and name no game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from bot.core.app import App
from bot.core.caller import Caller
from bot.reading.referee import Judged, OtherTarget, Ruling
from bot.ui.reply import Block, Reply
from solver import Answer, Puzzle, judge

Wanted = Callable[[Puzzle], bool]


class Live(ABC):
    """One puzzle of a game, while it is being played."""

    puzzle: Puzzle
    is_personal = False  # Everyone solves it for themselves, so an answer in the open spoils it.

    @property
    def targets(self) -> Collection[int]:
        """Every value that scores, and so is secret."""
        return (self.puzzle.target,)

    @abstractmethod
    async def attempt(self, app: App, caller: Caller, ruling: Judged | OtherTarget) -> Reply:
        """Takes the caller's own answer, right or wrong."""

    @abstractmethod
    def notice(self, caller: Caller) -> Sequence[Block]:
        """What is said in place of a solution."""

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

    def owns(self, ruling: Ruling) -> bool:
        """Whether it was ruled on as this puzzle, or is right both as another and as this."""
        if not isinstance(ruling, Judged | OtherTarget):
            return False
        is_right = isinstance(ruling, OtherTarget) or ruling.verdict.correct
        return ruling.puzzle.key == self.puzzle.key or (is_right and self.scores(ruling))


class Venue(NamedTuple):
    channel_id: int
    guild_id: int | None
    language: str  # For where the server has chosen none.


class Outlet(Protocol):
    """A channel that a game speaks in unasked."""

    async def send(self, reply: Reply, nonce: str) -> int | None:
        """The message's id, or None if it cannot be sent there. A nonce that was used lately is not sent again."""


class Game(ABC):
    @abstractmethod
    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Live | None:
        """The puzzle that is open to the caller, if it is wanted. Ask that before anything that costs a query."""

    async def puzzle_named_by(self, app: App, caller: Caller, value: object) -> Puzzle | None:
        """The puzzle that an argument of one of the game's buttons stands for."""
        return None

    def overheard(self, app: App, channel_id: int) -> Live | None:
        """The puzzle that takes answers from a channel's ordinary chat. It is asked about every message."""
        return None

    def due(self, app: App) -> list[Venue]:
        """Where something has ended, or is to be said. It is asked every few seconds."""
        return []

    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None:
        raise NotImplementedError


async def live_games(app: App, caller: Caller, wanted: Wanted = lambda puzzle: True) -> list[Live]:
    """The channel's own come first."""
    found = [live for game in app.catalogue.games if (live := await game.live(app, caller, wanted))]
    return sorted(found, key=lambda live: live.is_personal)
