"""The referee's input, which is a Scene, and the rulings that it can return."""

from dataclasses import dataclass, field
from enum import Enum, auto

from solver import Answer, InputError, Puzzle, Rules, Verdict


@dataclass(frozen=True, slots=True)
class Posed:
    """A puzzle that someone set. With `last_target`, any target in the range is accepted."""

    puzzle: Puzzle
    last_target: int | None = None

    @property
    def targets(self) -> range:
        return range(self.puzzle.target, (self.puzzle.target if self.last_target is None else self.last_target) + 1)


@dataclass(frozen=True, slots=True)
class Scene:
    """The context of one check. The first of `typed`, `quoted`, `parent` and `games` to name a puzzle decides it."""

    typed: str = ""  # The text after the command or in a form may hold an answer, a puzzle, both or neither.
    # This is the message being checked. If `typed` holds an answer, this can only name the puzzle.
    quoted: str | None = None
    parent: str | Posed | None = None  # What the checked message, or else the command, was a reply to.
    games: tuple[Puzzle, ...] = ()  # These puzzles are being played here. The channel's own comes first.
    puzzle: Puzzle | None = None  # If set, this is the puzzle, whatever the text says.
    rules: Rules = field(default_factory=Rules)  # These rules apply if none are named.
    added_rules: Rules = field(default_factory=Rules)  # These rules apply as well as any that are named.
    in_worker: bool = False  # A worker has time to judge irrational and enormous values.


@dataclass(frozen=True, slots=True)
class Judged:
    """A verdict. `written` is the answer in the solver's grammar."""

    puzzle: Puzzle
    answer: Answer
    verdict: Verdict
    written: str
    left_to_right: bool = False  # The answer is wrong, but would be right if worked from left to right.
    as_factorial: bool = False  # The answer would be right if its final `!` were a factorial, which is not allowed.
    other_answers: int = 0  # The message holds this many more right answers.


@dataclass(frozen=True, slots=True)
class OtherTarget:
    """An answer that correctly makes `made`, as it claims. Nobody named a target, so `puzzle` has the default."""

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
    place: int  # This is the answer's position among the message's answers, counted from 1.
    is_as_written: bool


@dataclass(frozen=True, slots=True)
class Unsure:
    """One reading, or up to four that would not all get the same verdict, in the order of the message."""

    readings: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class WhichHand:
    """No hand was named, and the answer's numbers are ambiguous: the `11` of `11-9/9` could be two ones."""

    answer: Answer
    number: str


class NoVerdict(Enum):
    NO_ARITHMETIC = auto()
    UNCLEAR_WORDS = auto()  # Arithmetic in words could not be turned into an expression.
    TOO_MUCH = auto()  # The message has more numbers, signs or words than can be read quickly.
    NEEDS_WORKER = auto()  # Judging may be slow. Ask again from a worker, with `in_worker` set.


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A ruling with no verdict or reading. The cause is a `Verdict` if that is undecided or needs another rule."""

    cause: InputError | Verdict | WhichHand | NoVerdict


Ruling = Judged | OtherTarget | Unsure | Unreadable


@dataclass(frozen=True, slots=True)
class Attempt:
    """A message that clearly attempts `puzzle`."""

    puzzle: Puzzle
    ruling: Ruling
    answers: tuple[Answer, ...]  # These are all the message's readable attempts, even struck-out ones.
    uses_whole_hand: bool  # Some attempt uses the hand's numbers and no others.
    hidden: bool  # Every attempt is behind spoiler bars.
