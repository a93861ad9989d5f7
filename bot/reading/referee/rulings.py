"""What the referee is told, and what it decides."""

from dataclasses import dataclass, field
from enum import Enum, auto

from solver import Answer, InputError, Puzzle, Rules, Verdict


@dataclass(frozen=True, slots=True)
class Posed:
    """A puzzle that someone set. With a `last_target` it is a range, which accepts any of its targets."""

    puzzle: Puzzle
    last_target: int | None = None

    @property
    def targets(self) -> range:
        return range(self.puzzle.target, (self.puzzle.target if self.last_target is None else self.last_target) + 1)


@dataclass(frozen=True, slots=True)
class Scene:
    """Everything in sight of one check. The first of `typed`, `quoted`, `parent` and `games` to name a puzzle wins."""

    typed: str = ""  # After the command, or in a form: an answer, a puzzle, both, or just words.
    quoted: str | None = None  # The message being checked. If `typed` holds an answer, it can only name the puzzle.
    parent: str | Posed | None = None  # What that message, or the command itself, replied to.
    games: tuple[Puzzle, ...] = ()  # In play here, the channel's own first.
    puzzle: Puzzle | None = None  # Fixed, whatever the text says.
    rules: Rules = field(default_factory=Rules)  # What holds where no rules are named.
    added_rules: Rules = field(default_factory=Rules)  # What holds besides any that are named.
    in_worker: bool = False  # There is time to judge irrational and enormous values.


@dataclass(frozen=True, slots=True)
class Judged:
    """A verdict. `written` is the answer in the solver's grammar."""

    puzzle: Puzzle
    answer: Answer
    verdict: Verdict
    written: str
    left_to_right: bool = False  # It misses the target, but would hit it if worked from left to right.
    as_factorial: bool = False  # It would hit it if the `!` after it were a factorial, which the rules do not allow.
    other_answers: int = 0  # How many more right answers its message holds.


@dataclass(frozen=True, slots=True)
class OtherTarget:
    """The hand, rightly used to make `made`, as its author says. Nobody named a target, so `puzzle` has the usual."""

    puzzle: Puzzle
    answer: Answer
    written: str
    made: int


@dataclass(frozen=True, slots=True)
class Reading:
    """One thing that a message may mean, for a person to confirm."""

    puzzle: Puzzle
    answer: Answer
    written: str
    place: int  # Which of the message's answers it is, counted from 1.
    is_as_written: bool


@dataclass(frozen=True, slots=True)
class Unsure:
    """One reading, or up to four that would not all get the same verdict. They keep the order of the message."""

    readings: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class WhichHand:
    """No hand is in sight, and the answer's own numbers may not be it: the `11` of `11-9/9` could be two ones."""

    answer: Answer
    number: str


class NoVerdict(Enum):
    NO_ARITHMETIC = auto()
    UNCLEAR_WORDS = auto()  # Working in words that could not be put together.
    TOO_MUCH = auto()  # More numbers, signs or words than can be read quickly.
    NEEDS_WORKER = auto()  # Judging it may take a while. Ask again from a worker, with `in_worker` set.


@dataclass(frozen=True, slots=True)
class Unreadable:
    """No verdict and no reading. A `Verdict` is the cause when it needs a rule that is off, or is undecided."""

    cause: InputError | Verdict | WhichHand | NoVerdict


Ruling = Judged | OtherTarget | Unsure | Unreadable


@dataclass(frozen=True, slots=True)
class Attempt:
    """A message that plainly tries `puzzle`."""

    puzzle: Puzzle
    ruling: Ruling
    answers: tuple[Answer, ...]  # Every try in it that could be read, even one that was struck out.
    exact: bool  # A try has the hand's numbers, and no others.
    hidden: bool  # Every try is behind spoiler bars.
