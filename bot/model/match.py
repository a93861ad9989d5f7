"""A match, its players and its rounds. `games/matches/lifecycle.py` has every move from one stage to another.

A match is stored as JSON under these field names. So a new field needs a default, and a renamed one a migration.
"""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from bot.model.plan import Plan
from solver import Puzzle

_AS_CODE = PlainSerializer(lambda value: value.code)


class Stage(StrEnum):
    LOBBY = auto()
    UNSENT = auto()  # A round is dealt, and its card is still to be sent.
    OPEN = auto()
    ENDED = auto()  # The card of the round or the lobby is still to be edited into its result.
    SHOWN = auto()  # The next round or the podium is to follow.


class Outcome(StrEnum):
    SOLVED = auto()
    ANSWERED = auto()  # A typed answer won, so the reply to it has already given the result.
    EXPOSED = auto()  # A solution was left showing in the channel.
    TIMED_OUT = auto()
    SKIPPED = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Task:
    """A puzzle with its solution."""

    puzzle: Annotated[Puzzle, PlainValidator(Puzzle.from_code), _AS_CODE]
    solution: str
    stars: int = 0  # An unrated hand has no stars.
    nearest: int | None = None  # If the target cannot be made, `solution` makes this instead.

    @property
    def best_value(self) -> int:
        return self.puzzle.target if self.nearest is None else self.nearest

    def miss(self, value: int | Fraction) -> Fraction:
        return abs(Fraction(value) - self.puzzle.target)

    def is_solved_by(self, value: int | Fraction) -> bool:
        return self.miss(value) == self.miss(self.best_value)


@dataclass(frozen=True, slots=True)
class Player:
    name: str | None = ""  # A hidden player has None. The name is empty if it is not known.
    team: int | None = None
    is_watching: bool = False  # The player keeps their points, but no round waits for them.
    points: int = 0
    wins: int = 0
    solve_seconds: tuple[int, ...] = ()  # One for each round that they solved.
    # How much of `points` and `wins` the server's board has been given.
    board_points: int = 0
    board_wins: int = 0


@dataclass(frozen=True, slots=True)
class Finish:
    """An answer that has scored."""

    value: int
    answer: str
    seconds: int
    place: int = 0  # This is the place among those who solved the round, or 0 for a near miss.
    points: int = 0


@dataclass(frozen=True, slots=True)
class Exposure:
    """An answer that was typed in the channel, and has not been removed yet."""

    user_id: int
    channel_id: int
    message_id: int
    value: int
    arrangement: str  # Its rearrangements have the same.
    late_at: datetime  # From this time on, it may have been copied.


@dataclass(frozen=True, slots=True)
class Round:
    task: Task
    number: int
    opened_at: datetime
    outcome: Outcome | None = None
    finishes: dict[int, Finish] = field(default_factory=dict)
    hints: dict[int, int] = field(default_factory=dict)
    shown: dict[int, int] = field(default_factory=dict)  # Each value that could not be removed, and who typed it.
    exposures: tuple[Exposure, ...] = ()
    roster: dict[int, int] = field(default_factory=dict)  # Each player's team when the round opened.
    is_active: bool = False  # A player has pressed or typed something.
    has_keypads: bool = False


@dataclass(frozen=True, slots=True)
class Posting:
    """How far the bot has got with the message that the match's stage calls for."""

    tried_at: datetime | None = None
    refusals: int = 0


@dataclass(frozen=True, slots=True)
class Match:
    """A single round is a match of one. Every mapping in a match is by user id, unless it says otherwise."""

    channel_id: int
    guild_id: int | None
    language: str  # This is used where the server has chosen none.
    plan: Annotated[Plan, PlainValidator(Plan.from_code), _AS_CODE]
    starter_id: int | None
    started_at: datetime
    stage: Stage
    deadline: datetime  # This is when the lobby or the round ends, or when it did.
    own_list: tuple[Task, ...] = ()  # The starter's own puzzles. Without them, the plan's are dealt.
    round: Round | None = None
    previous: Round | None = None
    players: dict[int, Player] = field(default_factory=dict)
    team_points: dict[int, Fraction] = field(default_factory=dict)  # This is by team, for the teams in play.
    is_ranked: bool | None = None  # This is decided when the first round ends.
    is_stopped: bool = False
    idle_rounds: int = 0
    card_ids: tuple[int, ...] = ()  # A thread on any of these messages shares the match.
    card_id: int | None = None  # This is the card of the lobby or the current round.
    is_stale: bool = False  # That card needs an edit.
    edited_at: datetime | None = None
    posting: Posting = Posting()

    @property
    def number(self) -> int:
        """The current round's number, or 0 in the lobby."""
        return self.round.number if self.round else 0

    @property
    def token(self) -> str:
        """This names the lobby or the current round in the ids of its buttons."""
        return self.token_of(self.round)

    def token_of(self, round_: Round | None) -> str:
        opened_at, number = (round_.opened_at, round_.number) if round_ else (self.started_at, 0)
        return f"{int(opened_at.timestamp()):x}-{number}"

    @property
    def setter_id(self) -> int | None:
        """Whoever brings their own puzzles to a server cannot play them."""
        return self.starter_id if self.own_list and self.guild_id else None

    @property
    def playing(self) -> list[int]:
        return [user_id for user_id, player in self.players.items() if not player.is_watching]
