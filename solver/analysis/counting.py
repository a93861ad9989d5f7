"""Counts and lists the solutions of a hand, as patterns and as ways. docs/reference.md defines both."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from solver.analysis.tallies import PatternCount, PatternSet, Source, Ways, keep_easiest, name_pattern
from solver.analysis.ways import close_core, way_id
from solver.engines.easiest import total_penalty
from solver.engines.house import Tables, build_chain
from solver.errors import Deadline, GaveUp, InputError, Problem
from solver.expression import Expression, rearrangements, regroup_left
from solver.puzzle import MAX_TO_SOLVE, SECONDS, Puzzle, build_puzzle, max_to_count
from solver.rules import CLASSIC, Rules

_MAX_LINES = 60_000  # More would take too much memory.


@dataclass(frozen=True, slots=True)
class Count:
    ways: int
    patterns: int


def ways(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> list[Expression]:
    """The easiest solution of each way, easiest first."""
    return start_listing(build_puzzle(numbers, target, rules, ordered, max_to_count), Deadline(seconds)).list_ways()


def count(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Count:
    listing = start_listing(build_puzzle(numbers, target, rules, ordered, max_to_count), Deadline(seconds))
    return Count(listing.count_ways(), listing.count_patterns())


def equivalents(expression: Expression) -> list[Expression]:
    """The rearrangements of a pattern that look different, starting with the expression itself."""
    if len(expression.numbers) > MAX_TO_SOLVE:
        raise InputError(Problem.TOO_MANY_NUMBERS, limit=MAX_TO_SOLVE)
    return list({str(tree): tree for tree in rearrangements(expression)}.values())


def start_listing(puzzle: Puzzle, deadline: Deadline) -> "Trees | Lines":
    puzzle.rules.require_countable()
    return Lines(puzzle, deadline) if puzzle.rules.is_line else Trees(puzzle, deadline)


class Trees:
    """The solutions of a puzzle that allows brackets. They may be millions, so they are folded and never listed."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self.source = Source(puzzle.numbers, puzzle.rules, deadline)

    def list_ways(self) -> list[Expression]:
        cores = self._deadline.watch(Ways(self.source).for_target(self._puzzle.target).items())
        found = keep_easiest((close_core(core), scored) for core, scored in cores)
        easiest_first = sorted(found.values(), key=lambda scored: scored[0])
        return [regroup_left(expression) for _, expression in self._deadline.watch(easiest_first)]

    def count_ways(self) -> int:
        return len(set(map(close_core, self._deadline.watch(Ways(self.source).for_target(self._puzzle.target)))))

    def count_patterns(self) -> int:
        hand, target, rules = self._puzzle.numbers, self._puzzle.target, self._puzzle.rules
        # A pattern can arise twice in order, as (1+1)+1 is 1+(1+1), and where 12 may be joined or be in the hand.
        may_repeat = rules.ordered and (len(set(hand)) < len(hand) or ("joins" in rules and "spare" in rules))
        if may_repeat or ("joins" in rules and max(hand) > 9):
            return len(PatternSet(self.source).for_target(target))
        if "spare" not in rules:
            return PatternCount(self.source).for_target(target)
        tally = PatternCount(Source(hand, rules - "spare", self._deadline))
        parts = {part for size in range(len(hand)) for part in combinations(hand, size + 1)}
        return sum(tally.for_part(part, (target, 1)) for part in parts)


class Lines:
    """The solutions of a puzzle that must be one line. If its numbers are in order, each line is a way."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._ordered, self._deadline = puzzle.ordered, deadline
        self._lines: dict[Expression, None] = {}
        for line in build_chain(Tables(puzzle.rules, deadline)).solutions(puzzle.numbers, (puzzle.target, 1)):
            self._lines[line] = None
            if len(self._lines) > _MAX_LINES:
                raise GaveUp

    def list_ways(self) -> list[Expression]:
        penalties = {line: total_penalty(line) for line in self._deadline.watch(self._lines)}
        easiest_first = sorted(penalties, key=penalties.__getitem__)
        if self._ordered:
            return easiest_first
        found: dict[str, Expression] = {}
        for line in self._deadline.watch(easiest_first):
            found.setdefault(way_id(line), line)
        return list(found.values())

    def count_ways(self) -> int:
        return len(self._lines if self._ordered else set(map(way_id, self._deadline.watch(self._lines))))

    def count_patterns(self) -> int:
        return len(self._lines if self._ordered else set(map(_name_line, self._deadline.watch(self._lines))))


def _name_line(line: Expression) -> str:
    return name_pattern(line.operator, *map(_name_line, line.operands)) if line.operands else str(line)
