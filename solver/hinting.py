"""Hints towards the easiest solution, each telling more than the one before."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from solver.expression import Expression, Number, Operation
from solver.puzzle import DEFAULT_TARGET, MAX_TO_RATE, SECONDS, Hand, checked_hand
from solver.solving import solve


class Kind(StrEnum):
    """What kind of step the solution takes."""

    SOLVABLE = auto()  # All that can be said of two numbers without giving the answer.
    ADDITION = auto()
    MULTIPLICATION = auto()
    DIVISION = auto()
    FRACTION = auto()


@dataclass(frozen=True, slots=True)
class LastStep:
    """A side is None where it is more than one number."""

    operator: str
    left: int | None
    right: int | None


@dataclass(frozen=True, slots=True)
class SmallerPuzzles:
    """What is left to make before the last step, and from which numbers."""

    goals: tuple[tuple[Fraction, Hand], ...]


Hint = Kind | LastStep | SmallerPuzzles | Expression


def hints(
    numbers: Iterable[int], target: int = DEFAULT_TARGET, *, ordered: bool = False, seconds: float = SECONDS
) -> list[Hint]:
    """The last hint is the solution itself. An impossible hand has none."""
    hand = checked_hand(numbers, MAX_TO_RATE, ordered=ordered)
    solution = solve(hand, target, ordered=ordered, seconds=seconds)
    if not isinstance(solution, Operation) or len(hand) < 3:
        return [Kind.SOLVABLE, solution] if solution else []
    sides = solution.left, solution.right
    left, right = (side.number if isinstance(side, Number) else None for side in sides)
    goals = tuple(
        (side.value, side.numbers if ordered else tuple(sorted(side.numbers)))
        for side in sides
        if isinstance(side, Operation)
    )
    return [_kind(solution), LastStep(solution.operator, left, right), SmallerPuzzles(goals), solution]


def needs_fraction(solution: Expression) -> bool:
    return any(step.value.denominator > 1 for step in solution.steps())


def _kind(solution: Expression) -> Kind:
    operators = {step.operator for step in solution.steps()}
    if needs_fraction(solution):
        return Kind.FRACTION
    return Kind.DIVISION if "/" in operators else Kind.MULTIPLICATION if "*" in operators else Kind.ADDITION
