"""What a check starts from and ends in: a `Scene`, and the solver's `Ruling` on the answer that was found there."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from bot.reading.arithmetic import digits_of
from bot.reading.puzzles import Posed
from solver import Answer, Puzzle, Reason, Rules, Verdict, judge, read_answer


class Basis(StrEnum):
    """How far a verdict can be trusted, and so which mark the reply may show."""

    EXACT = auto()  # Nothing was skipped, so the verdict is the solver's: ✅ or ❌.
    READ = auto()  # Words were skipped, or the puzzle was assumed. The answer may get ✅, but never ❌.
    PARTIAL = auto()  # Something that may change the verdict was left unread, so there is no mark.


@dataclass(frozen=True, slots=True)
class Scene:
    """The context of one check."""

    message: str  # The message that holds the answer.
    asked: str = ""  # What the person who asks for the check says of the puzzle, apart from that message.
    parent: str | Posed | None = None  # What the message was a reply to.
    puzzle: Puzzle | None = None  # If set, this is the puzzle, whatever the texts say.
    round: Puzzle | None = None  # The channel's puzzle, which also takes an answer that is a number off.
    games: tuple[Puzzle, ...] = ()  # Every puzzle in play here. Each takes the answers that use its hand.
    rules: Rules = field(default_factory=Rules)  # These rules apply if none are named.
    in_worker: bool = False  # A worker has time to judge irrational and enormous values.


@dataclass(frozen=True, slots=True)
class Ruling:
    """The solver's verdict on an answer as it was read. `written` is that answer in the solver's grammar."""

    puzzle: Puzzle
    answer: Answer
    verdict: Verdict
    written: str
    basis: Basis = Basis.EXACT
    skipped: tuple[str, ...] = ()  # The unknown words around the answer.

    @property
    def is_ticked(self) -> bool:
        return self.verdict.correct and self.basis is not Basis.PARTIAL

    @property
    def needs_worker(self) -> bool:
        """Whether the verdict is put off. Under other rules, the solver refuses such an answer at once."""
        return self.answer.needs_worker and self.puzzle.rules.has_limits


def rule_on(written: str, posed: Posed, basis: Basis, *, in_worker: bool) -> Ruling:
    """In a range, the target is the one that the answer claims, or else the one that it makes."""
    puzzle = posed.puzzle
    answer = read_answer(written, rules=puzzle.rules, numbers=puzzle.numbers)
    ruling = Ruling(puzzle, answer, Verdict(Reason.UNDECIDED), written.strip(), basis)
    if ruling.needs_worker and not in_worker:
        return ruling
    verdict = judge(answer, puzzle)
    whole = [int(value) for value in (answer.claim, verdict.value) if value is not None and value == int(value)]
    target = next((value for value in whole if value in posed.targets), puzzle.target)
    if target != puzzle.target:
        puzzle = replace(puzzle, target=target)
        verdict = judge(answer, puzzle)
    return replace(ruling, puzzle=puzzle, verdict=verdict)


def uses_hand(answer: Answer, puzzle: Puzzle) -> bool:
    is_a_part = "spare" in puzzle.rules and digits_of(answer.literals) <= digits_of(puzzle.numbers)
    return answer.uses(puzzle.numbers) or (is_a_part and set(answer.numbers) <= set(puzzle.numbers))


def is_near(answer: Answer, puzzle: Puzzle, *, least_shared: int | None = None) -> bool:
    """Whether an answer takes at most one number from outside a hand, and by default nearly all of the hand."""
    left, foreign = Counter(puzzle.numbers), 0
    for number in answer.numbers:
        parts = Counter(map(int, str(number)) if "joins" in puzzle.rules and not left[number] else [number])
        if parts <= left:
            left -= parts
        else:
            foreign += 1
    usual = 3 if "spare" in puzzle.rules else max(len(puzzle.numbers) - 1, 1)
    return foreign <= 1 and len(puzzle.numbers) - left.total() >= min(usual, least_shared or usual)
