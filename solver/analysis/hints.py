"""Hints towards the easiest solution, each telling more than the one before."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from solver.expression import Expression, Number
from solver.operators import OPERATORS
from solver.puzzle import MAX_TO_RATE, SECONDS, Hand, Puzzle, build_puzzle, max_to_count
from solver.rules import CLASSIC, Rules
from solver.solving import solve


class Kind(StrEnum):
    """What kind of step the solution takes."""

    SOLVABLE = auto()  # For a one-step solution, where naming the operator would give the answer away.
    ADDITION = auto()
    MULTIPLICATION = auto()
    DIVISION = auto()
    FRACTION = auto()  # Every solution has a fractional step.
    TRY_FRACTION = auto()  # This solution has a fractional step, but another may not.
    JOIN = auto()
    POWER = auto()
    ROOT = auto()
    FACTORIAL = auto()
    DOUBLE_FACTORIAL = auto()
    DECIMAL = auto()


_KIND_BY_OPERATOR = {"!!": Kind.DOUBLE_FACTORIAL, "!": Kind.FACTORIAL, "sqrt": Kind.ROOT, "^": Kind.POWER}


@dataclass(frozen=True, slots=True)
class LastStep:
    """The solution's last operator. An operand is None unless it is a plain number. A unary step has no `right`."""

    operator: str
    left: int | None
    right: int | None

    @property
    def pretty(self) -> str:
        """The step with a box for each hidden operand, such as `□ × 8` or `√□`."""
        return OPERATORS[self.operator].pretty.format(
            *("□" if side is None else side for side in (self.left, self.right))
        )

    def __str__(self) -> str:
        sides = ("?" if side is None else side for side in (self.left, self.right))
        return "the last step is " + OPERATORS[self.operator].ascii.format(*sides)


@dataclass(frozen=True, slots=True)
class SmallerPuzzles:
    """The value of each hidden operand of the last step, with the numbers that make it."""

    goals: tuple[tuple[Fraction, Hand], ...]

    def __str__(self) -> str:
        return "make " + ", and ".join(f"{value} from {' '.join(map(str, hand))}" for value, hand in self.goals)


Hint = Kind | LastStep | SmallerPuzzles | Expression


def hints(
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    seconds: float = SECONDS,
) -> list[Hint]:
    """Lists hints from the vaguest to the solution itself. The list is empty for an impossible hand."""
    puzzle = build_puzzle(numbers, target, rules, ordered, max_to_count)
    solution = solve(puzzle.numbers, puzzle.target, rules=puzzle.rules, seconds=seconds)
    return hints_towards(solution, puzzle) if solution else []


def hints_towards(solution: Expression, puzzle: Puzzle) -> list[Hint]:
    """The hints for one particular solution."""
    if len(list(solution.steps())) < 2:
        kind = _choose_kind(solution, puzzle) if _has_joined_digits(solution, puzzle.numbers) else Kind.SOLVABLE
        return [kind, solution]
    shown = [side.number if isinstance(side, Number) else None for side in solution.operands]
    left, right = shown if len(shown) == 2 else (shown[0], None)
    goals = tuple(
        (side.value, side.numbers if puzzle.ordered else tuple(sorted(side.numbers)))
        for side in solution.operands
        if not isinstance(side, Number)
    )
    return [_choose_kind(solution, puzzle), LastStep(solution.operator, left, right), SmallerPuzzles(goals), solution]


def needs_fraction(solution: Expression) -> bool:
    return any(step.value.denominator > 1 for step in solution.steps())


def _has_joined_digits(solution: Expression, hand: Hand) -> bool:
    return bool(Counter(solution.numbers) - Counter(hand))


def _choose_kind(solution: Expression, puzzle: Puzzle) -> Kind:
    operators = {step.operator for step in solution.steps()}
    for operator, kind in _KIND_BY_OPERATOR.items():
        if operator in operators:
            return kind
    if "." in str(solution):
        return Kind.DECIMAL
    if _has_joined_digits(solution, puzzle.numbers):
        return Kind.JOIN
    if needs_fraction(solution):
        return Kind.FRACTION if _always_needs_fraction(puzzle) else Kind.TRY_FRACTION
    if "/" in operators:
        return Kind.DIVISION
    return Kind.MULTIPLICATION if "*" in operators else Kind.ADDITION


def _always_needs_fraction(puzzle: Puzzle) -> bool:
    """Whether every solution is known to need a fraction. Only on a small classic hand does `solve` prove that."""
    if not puzzle.rules.is_rated or len(puzzle.numbers) > MAX_TO_RATE:
        return False
    easiest = solve(puzzle.numbers, puzzle.target, rules=puzzle.rules)
    return easiest is not None and needs_fraction(easiest)
