"""The interface that each game implements. The guard, `check` and chat routing use only this, never a specific game."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Hashable, Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.request import Request
from bot.reading.rulings import Basis, Ruling
from bot.ui.reply import Block, Button, Removal, Reply, Row, row
from solver import Answer, Puzzle, judge

Wanted = Callable[[Puzzle], bool]


class Live(ABC):
    """One puzzle of a game, while it is being played."""

    puzzle: Puzzle
    is_personal = False  # A personal puzzle is solved by each player separately, so a public answer spoils it.
    takes_near_answers = False  # A check that names no puzzle is for this one even if it is a number off the hand.
    is_over = False  # The puzzle has just ended, so only a right answer is taken to be for it.
    verdict_has_status = False  # The reply to a scoring answer already holds all that `status` would return.

    @property
    @abstractmethod
    def ref(self) -> str:
        """The puzzle's reference, which goes in the ids of keypad buttons and forms. See `Game.ref`."""

    @property
    def targets(self) -> Collection[int]:
        """The values that score. The guard hides solutions for all of them."""
        return (self.puzzle.target,)

    @abstractmethod
    async def attempt(self, app: App, caller: Caller, ruling: Ruling) -> Reply:
        """Handles the caller's own answer, right or wrong."""

    def notice(self, caller: Caller) -> Sequence[Block]:
        """Returns the blocks that the guard shows in place of a solution."""
        return ()

    async def on_keypad_opened(self, app: App, caller: Caller) -> None:
        """Called when the caller's keypad first shows this puzzle."""
        return

    async def status(self, app: App, caller: Caller) -> Sequence[Block]:
        """Returns the blocks that a newly opened keypad shows beside its keys."""
        return ()

    def keypad_buttons(self) -> Row:
        """Returns the buttons below the keys. They never change, so that the keys never move."""
        return row()

    def hint_button(self) -> Button | None:
        return None

    def skip_button(self) -> Button | None:
        return None

    def retry(self, caller: Caller) -> Sequence[Block]:
        """Returns the blocks that follow an answer that did not score."""
        return ()

    def is_solved_by(self, value: Fraction | None) -> bool:
        """Whether an answer with this value leaves nothing better to find."""
        return value == self.puzzle.target

    def is_spoiled_by_answers(self, app: App) -> bool:
        """Whether a right answer that is typed in a channel must be removed."""
        return self.is_personal

    async def on_removal(
        self, app: App, caller: Caller, values: Collection[int], is_judged: bool, removal: Removal
    ) -> None:
        """Called once the bot has tried to remove the caller's message, which has answers that make these values."""
        return

    async def may_see(self, app: App, caller: Caller) -> bool:
        """Whether the caller may be shown solutions privately."""
        return False

    async def reply_to_others_answer(self, app: App, caller: Caller, answer: Answer, verdict: Reply) -> Reply:
        """Returns the reply to a check of someone else's correct answer."""
        return verdict

    def scores(self, ruling: Ruling) -> bool:
        if ruling.basis is Basis.PARTIAL:
            return False
        if ruling.verdict.correct and ruling.puzzle.key == self.puzzle.key:
            return True
        answer = ruling.answer
        if answer.value is None or answer.value not in self.targets:
            return False
        return judge(answer, Puzzle(self.puzzle.numbers, int(answer.value), self.puzzle.rules)).correct

    def owns(self, ruling: Ruling) -> bool:
        """Whether an answer was judged as this puzzle, or is right both for another puzzle and for this one."""
        return ruling.puzzle.key == self.puzzle.key or (ruling.verdict.correct and self.scores(ruling))


class Venue(NamedTuple):
    """The channel in which a game posts."""

    channel_id: int
    guild_id: int | None
    language: str  # This language is used if the server has chosen none.
    parent_id: int | None = None  # A thread's parent is kept because Discord hides idle threads.


class ChannelRefused(Exception):
    """Discord refused a request, for a lack of permission or for what the message says."""


class ChannelUnavailable(Exception):
    """A request failed in a way that may pass. It may or may not have taken effect."""


class Outlet(Protocol):
    """Sends and edits a game's own messages in a channel. It may raise ChannelRefused or ChannelUnavailable."""

    can_remove: bool  # The bot may delete other people's messages there.

    async def send(self, reply: Reply, nonce: str) -> int:
        """Sends a message and returns its id. Discord drops the message if its nonce was used recently."""

    async def edit(self, message_id: int, reply: Reply) -> bool:
        """Edits a message. Returns False if the message has been deleted."""

    async def remove(self, channel_id: int, message_id: int) -> Removal:
        """Deletes someone's message, in the channel or in one of its threads."""

    async def find(self, button_id: str, after: datetime) -> int | None:
        """Returns the id of a message with this button that the bot posted on its own after `after`, if any."""

    async def look_up_names(self, user_ids: list[int]) -> dict[int, str] | None:
        """Does what `Caller.look_up_names` does."""


Outlets = Callable[[Venue], Outlet]


class Chore(NamedTuple):
    """A background post or edit. Nobody is waiting for it, so replies go first."""

    key: Hashable  # Only one chore with this key runs at a time.
    what: str  # The log shows this text after "Could not".
    venue: Venue
    run: Callable[[Outlets], Awaitable["Chore | None"]]  # `run` may return another chore, which starts at once.


class Game(ABC):
    name: str

    def ref(self, token: object) -> str:
        """Returns a puzzle's reference. The token is whatever `resume` needs, in a few characters with no space."""
        return f"{self.name}.{token}"

    @abstractmethod
    async def resume(self, app: App, caller: Caller, token: str, *, was_open: bool = False) -> Live:
        """Returns the puzzle that a key or form is for, or the one that followed it. Otherwise raises Refusal."""

    async def live(self, app: App, caller: Caller, wanted: Wanted) -> Live | None:
        """Returns the secret puzzle that the caller can play, if `wanted` accepts it.

        Call `wanted` before any database query, because it rejects most puzzles.
        """
        return None

    async def puzzle_named_by(self, app: App, caller: Caller, value: object) -> Puzzle | None:
        """Returns the puzzle that an argument of one of the game's buttons stands for."""
        return None

    async def forget(self, app: App, user_id: int, *, only_name: bool) -> None:
        """Called when a user hides or deletes their data, for what deleting their row in `players` does not cover."""
        return

    async def tidy(self, app: App) -> None:
        """Deletes what the game no longer needs. This runs every hour."""
        return


class ChannelGame(Game):
    """A game that is played in a channel's chat, against the clock."""

    @abstractmethod
    def overheard(self, app: App, channel_id: int, parent_id: int | None) -> Sequence[Live]:
        """Returns the puzzles that take answers from a channel's chat, newest first. This runs for every message."""

    @abstractmethod
    def on_activity(self, app: App, caller: Caller) -> None:
        """Called for every request, and for chat in a channel that the game overhears."""

    @abstractmethod
    def control(self, app: App, caller: Caller, word: str) -> Button | None:
        """Returns the button that `!join`, `!leave`, `!start`, `!skip` or `!stop` stands for, if a game is on."""

    @abstractmethod
    def language_for(self, app: App, caller: Caller, request: Request) -> str | None:
        """Returns the language for the reply, if the request is about a game that has a language of its own."""

    @abstractmethod
    def is_busy(self, app: App) -> bool:
        """Whether `due` should run every second, and not every five."""

    @abstractmethod
    def due(self, app: App, channel_id: int | None = None) -> list[Venue]:
        """Returns the channels that need `advance`. This also runs after each reply."""

    @abstractmethod
    async def advance(self, app: App, venue: Venue, outlet: Outlet) -> None: ...


class PostedGame(Game):
    """A game that the bot posts on a schedule."""

    @abstractmethod
    async def prepare(self, app: App) -> None:
        """Does any work that is needed ahead of play. This runs at start-up and every minute."""

    @abstractmethod
    async def posts_due(self, app: App) -> list[Chore]:
        """Returns the posts that should be sent now. This runs every five seconds."""

    @abstractmethod
    async def edits_due(self, app: App) -> list[Chore]:
        """Returns the edits that should be made now. This runs every fifteen seconds."""


GAMES: list[Game] = []
G = TypeVar("G", bound=Game)


def register(game: G) -> G:
    GAMES.append(game)
    return game


def channel_games() -> list[ChannelGame]:
    return [game for game in GAMES if isinstance(game, ChannelGame)]


def posted_games() -> list[PostedGame]:
    return [game for game in GAMES if isinstance(game, PostedGame)]


async def resume(app: App, caller: Caller, ref: str, *, was_open: bool = False) -> Live:
    name, _, token = ref.partition(".")
    game = next(game for game in GAMES if game.name == name)
    return await game.resume(app, caller, token, was_open=was_open)


async def live_games(app: App, caller: Caller, wanted: Wanted = lambda puzzle: True) -> list[Live]:
    """Returns the puzzles that the caller can play, with the channel's round before the daily."""
    found = [live for game in GAMES if (live := await game.live(app, caller, wanted))]
    return sorted(found, key=lambda live: live.is_personal)
