"""Hints towards the easiest solution, each telling more than the one before."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from solver.expression import Expression, Number
from solver.operators import OPERATORS
from solver.puzzle import MAX_TO_HINT, MAX_TO_RATE, SECONDS, Hand, Puzzle, posed
from solver.rules import CLASSIC, Rules
from solver.solving import solve


class Kind(StrEnum):
    """What kind of step the solution takes."""

    SOLVABLE = auto()  # All that can be said of two numbers without giving the answer.
    ADDITION = auto()
    MULTIPLICATION = auto()
    DIVISION = auto()
    FRACTION = auto()  # No solution does without one.
    TRY_FRACTION = auto()  # This solution has one, and another may not.
    JOIN = auto()
    POWER = auto()
    ROOT = auto()
    FACTORIAL = auto()


_KINDS = {"!": Kind.FACTORIAL, "sqrt": Kind.ROOT, "^": Kind.POWER}


@dataclass(frozen=True, slots=True)
class LastStep:
    """A side is None where it is more than a bare number. A unary operator has only a `left`."""

    operator: str
    left: int | None
    right: int | None

    @property
    def pretty(self) -> str:
        """Such as `□ × 8` or `√□`."""
        return OPERATORS[self.operator].pretty.format(
            *("□" if side is None else side for side in (self.left, self.right))
        )

    def __str__(self) -> str:
        sides = ("?" if side is None else side for side in (self.left, self.right))
        return "the last step is " + OPERATORS[self.operator].ascii.format(*sides)


@dataclass(frozen=True, slots=True)
class SmallerPuzzles:
    """What is left to make before the last step, and from which numbers."""

    goals: tuple[tuple[Fraction, Hand], ...]

    def __str__(self) -> str:
        return "make " + ", and ".join(f"{value} from {' '.join(map(str, hand))}" for value, hand in self.goals)


Hint = Kind | LastStep | SmallerPuzzles | Expression


def hints(
    numbers: Iterable[int],
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> list[Hint]:
    """The last hint is the solution itself. An impossible hand has none."""
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_HINT)
    solution = solve(puzzle.numbers, puzzle.target, rules=puzzle.rules, seconds=seconds)
    return hints_towards(solution, puzzle) if solution else []


def hints_towards(solution: Expression, puzzle: Puzzle) -> list[Hint]:
    """The hints for one particular solution."""
    if len(list(solution.steps())) < 2:
        return [_kind(solution, puzzle) if _joins(solution, puzzle.numbers) else Kind.SOLVABLE, solution]
    left, right, *_ = (*(side.number if isinstance(side, Number) else None for side in solution.operands), None)
    goals = tuple(
        (side.value, side.numbers if puzzle.ordered else tuple(sorted(side.numbers)))
        for side in solution.operands
        if not isinstance(side, Number)
    )
    return [_kind(solution, puzzle), LastStep(solution.operator, left, right), SmallerPuzzles(goals), solution]


def needs_fraction(solution: Expression) -> bool:
    return any(step.value.denominator > 1 for step in solution.steps())


def _joins(solution: Expression, hand: Hand) -> bool:
    return bool(Counter(solution.numbers) - Counter(hand))


def _kind(solution: Expression, puzzle: Puzzle) -> Kind:
    operators = {step.operator for step in solution.steps()}
    if unusual := [kind for operator, kind in _KINDS.items() if operator in operators]:
        return unusual[0]
    if _joins(solution, puzzle.numbers):
        return Kind.JOIN
    if needs_fraction(solution):
        return Kind.FRACTION if _always_needs_fraction(puzzle) else Kind.TRY_FRACTION
    return Kind.DIVISION if "/" in operators else Kind.MULTIPLICATION if "*" in operators else Kind.ADDITION


def _always_needs_fraction(puzzle: Puzzle) -> bool:
    """Only for a small classic hand is the solution that `solve` gives sure to avoid fractions if any does."""
    if not puzzle.rules.countable or len(puzzle.numbers) > MAX_TO_RATE:
        return False
    easiest = solve(puzzle.numbers, puzzle.target, rules=puzzle.rules)
    return easiest is not None and needs_fraction(easiest)
