"""Counts and lists the solutions of a hand, as patterns and as ways. docs/playing.md defines both."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from solver.analysis.ways import CORE_KINDS, Core, Terms, close_core, combine_terms, extract_terms, number_core
from solver.engines.easiest import Scored, step_penalty
from solver.engines.exact import Fold, Search, Step
from solver.errors import InputError, Problem
from solver.expression import Expression, Number, Operation, rearrangements, regroup_left
from solver.operators import COMMUTATIVE
from solver.puzzle import MAX_TO_COUNT, MAX_TO_SOLVE, SECONDS, Hand, Puzzle, build_puzzle
from solver.ratios import Ratio
from solver.rules import CLASSIC, Rules

K = TypeVar("K")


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
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_COUNT)
    search = Search.from_puzzle(puzzle, seconds)
    return list_ways(search, puzzle.target)


def count(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> Count:
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_COUNT)
    search = Search.from_puzzle(puzzle, seconds)
    return Count(count_ways(search, puzzle.target), count_patterns(search, puzzle.target))


def equivalents(expression: Expression) -> list[Expression]:
    """The rearrangements of a pattern that look different, starting with the expression itself."""
    if len(expression.numbers) > MAX_TO_SOLVE:
        raise InputError(Problem.TOO_MANY_NUMBERS, limit=MAX_TO_SOLVE)
    return list({str(tree): tree for tree in rearrangements(expression)}.values())


def list_ways(search: Search, target: int) -> list[Expression]:
    found = _keep_easiest((close_core(core), scored) for core, scored in _Ways(search).for_target(target).items())
    return [regroup_left(expression) for _, expression in sorted(found.values(), key=lambda scored: scored[0])]


def count_ways(search: Search, target: int) -> int:
    return len({close_core(core) for core in _Ways(search).for_target(target)})


def count_patterns(search: Search, target: int) -> int:
    return len(_OrderedPatterns(search).for_target(target)) if search.ordered else _Patterns(search).for_target(target)


def _keep_easiest(entries: Iterable[tuple[K, Scored]]) -> dict[K, Scored]:
    """Keeps the entry with the lowest penalty for each key."""
    best: dict[K, Scored] = {}
    for key, scored in entries:
        if scored[0] < best.setdefault(key, scored)[0]:
            del best[key]  # Keeps the order of discovery, so ties fall as they do in `solve`.
            best[key] = scored
    return best


class _Ways(Fold[dict[Core, Scored]]):
    """Finds the easiest expression for each open core. solver.analysis.ways explains cores."""

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self._operands: dict[tuple[Hand, Ratio, str], dict[Terms, Scored]] = {}

    def list_steps(self, hand: Hand, value: Ratio) -> list[Step]:
        """In free order, every way to make a value from 0 up can be written with no negative step, which is easier."""
        steps = self.search.steps(hand, value)
        if self.search.ordered or value[0] < 0:
            return steps
        return [step for step in steps if step[2][0] >= 0 and step[4][0] >= 0]

    def number(self, number: int) -> dict[Core, Scored]:
        return {number_core(number): (0, Number(number))}

    def merge(self, steps: list[Step], value: Ratio) -> dict[Core, Scored]:
        best: dict[Core, Scored] = {}
        for operator, left, a, right, b in steps:
            self.search.deadline.check()
            kind, own_penalty = CORE_KINDS[operator], step_penalty(operator, right, value)
            rights = self._operand_terms(right, b, kind).items()
            for left_terms, (left_penalty, first) in self._operand_terms(left, a, kind).items():
                for right_terms, (right_penalty, second) in rights:
                    core = combine_terms(operator, left_terms, a, right_terms, b, value)
                    penalty = own_penalty + left_penalty + right_penalty
                    if (known := best.get(core)) is None or penalty < known[0]:
                        best.pop(core, None)
                        best[core] = penalty, Operation(operator, first, second)
        return best

    def _operand_terms(self, hand: Hand, value: Ratio, kind: str) -> dict[Terms, Scored]:
        """The easiest expression for each set of terms that one operand can contribute to a sum or product."""
        if (terms := self._operands.get((hand, value, kind))) is None:
            found = self.for_part(hand, value).items()
            terms = _keep_easiest((extract_terms(core, kind), scored) for core, scored in found)
            self._operands[hand, value, kind] = terms
        return terms


class _Patterns(Fold[int]):
    """Counts the patterns of a hand in free order."""

    def number(self, number: int) -> int:
        return 1

    def merge(self, steps: list[Step], value: Ratio) -> int:
        total = 0
        for operator, left, a, right, b in steps:
            lefts = self.for_part(left, a)
            is_symmetric = operator in COMMUTATIVE and (left, a) == (right, b)
            total += lefts * (lefts + 1) // 2 if is_symmetric else lefts * self.for_part(right, b)
        return total


class _OrderedPatterns(Fold[set[str]]):
    """Collects patterns as strings, because (1+1)+1 and 1+(1+1) are one pattern but come from different splits."""

    def number(self, number: int) -> set[str]:
        return {str(number)}

    def merge(self, steps: list[Step], value: Ratio) -> set[str]:
        return {
            f"({operator.join(sorted((x, y)) if operator in COMMUTATIVE else (x, y))})"
            for operator, left, a, right, b in steps
            for x in self.for_part(left, a)
            for y in self.for_part(right, b)
        }
