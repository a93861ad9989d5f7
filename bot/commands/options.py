"""The arguments that several commands share."""

from bot.core.commands import Arguments, Option
from bot.reading.puzzles import one_target, posed_by_options, posed_in
from solver import Puzzle

IN_ORDER = Option("in_order", kind=bool)


def _puzzle_by_options(puzzle: str, rules: str = "", in_order: bool = False) -> Puzzle:
    return one_target(posed_by_options(puzzle, rules, in_order))


PUZZLE = Arguments(
    lambda words: one_target(posed_in(words)), _puzzle_by_options, (Option("puzzle", required=True), IN_ORDER)
)
