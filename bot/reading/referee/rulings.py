"""What the referee is told, and what it decides."""

from dataclasses import dataclass, field
from fractions import Fraction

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
    in_worker: bool = False  # There is time to judge irrational and enormous values.


@dataclass(frozen=True, slots=True)
class Judged:
    """A verdict. `written` is the answer as one expression, which `rule` reads back as it stands."""

    puzzle: Puzzle
    answer: Answer
    verdict: Verdict
    written: str
    left_to_right: bool = False  # It misses the target, but would hit it if worked from left to right.
    as_factorial: bool = False  # It would hit it if the `!` after it were a factorial, which the rules do not allow.


@dataclass(frozen=True, slots=True)
class WrongStep:
    """Working that says `step` makes `said`, when it makes `value`."""

    puzzle: Puzzle
    step: str
    said: str
    value: Fraction


@dataclass(frozen=True, slots=True)
class OtherTarget:
    """The hand, rightly used to make `made`, as its author says. Nobody named a target, so `puzzle` has the usual."""

    puzzle: Puzzle
    answer: Answer
    written: str
    made: int


@dataclass(frozen=True, slots=True)
class Question:
    """Two to four sensible readings, of which some are right and some are not."""

    readings: tuple[Judged, ...]


@dataclass(frozen=True, slots=True)
class NoArithmetic:
    """Nothing in the message is an answer."""


@dataclass(frozen=True, slots=True)
class WhichHand:
    """No hand is in sight, and the answer's own numbers may not be it: the `11` of `11-9/9` could be two ones."""

    answer: Answer
    number: str


@dataclass(frozen=True, slots=True)
class LooseEnds:
    """Numbers or words outside the arithmetic may be part of the answer, and could not be joined to it."""


@dataclass(frozen=True, slots=True)
class NeedsWorker:
    """Judging this may take a while. Ask again from a worker, with `in_worker` set."""


@dataclass(frozen=True, slots=True)
class Unreadable:
    """No verdict. `written` is the arithmetic that was found, and an InputError's position points into it.

    A `Verdict` is the cause when it is neither right nor wrong: it needs a rule that is off, or is undecided.
    """

    cause: InputError | Verdict | NoArithmetic | WhichHand | LooseEnds | NeedsWorker
    written: str = ""


Ruling = Judged | WrongStep | OtherTarget | Question | Unreadable


@dataclass(frozen=True, slots=True)
class Attempt:
    """A message that plainly tries `puzzle`."""

    puzzle: Puzzle
    ruling: Ruling
    exact: bool  # It has the hand's numbers, and no others.
    hidden: bool  # All of its arithmetic is behind spoiler bars.
