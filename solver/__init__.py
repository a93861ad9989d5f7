"""An exact solver for Make 10 and its relatives. docs/library.md describes the public names."""

from solver.cores import way_id
from solver.counting import Count, count, equivalents, ways
from solver.errors import GaveUp, InputError, Problem
from solver.expression import Expression, Number, Operation
from solver.hinting import Hint, Kind, LastStep, SmallerPuzzles, hints
from solver.puzzle import (
    DEFAULT_TARGET,
    MAX_TEXT,
    MAX_TO_COUNT,
    MAX_TO_RATE,
    MAX_TO_SOLVE,
    SECONDS,
    Hand,
    Puzzle,
    checked_hand,
    checked_target,
)
from solver.rating import difficulty, stars
from solver.reading.answers import Answer, read_answer
from solver.reading.puzzles import read_puzzle, read_range, read_survey
from solver.reading.sentences import find_answer, find_puzzle, read_reply, written_digits
from solver.solving import nearest, solve, solve_range
from solver.surveys import Profile, profile, survey
from solver.verdicts import Reason, Verdict, check, judge

__all__ = [
    "DEFAULT_TARGET",
    "MAX_TEXT",
    "MAX_TO_COUNT",
    "MAX_TO_RATE",
    "MAX_TO_SOLVE",
    "SECONDS",
    "Answer",
    "Count",
    "Expression",
    "GaveUp",
    "Hand",
    "Hint",
    "InputError",
    "Kind",
    "LastStep",
    "Number",
    "Operation",
    "Problem",
    "Profile",
    "Puzzle",
    "Reason",
    "SmallerPuzzles",
    "Verdict",
    "check",
    "checked_hand",
    "checked_target",
    "count",
    "difficulty",
    "equivalents",
    "find_answer",
    "find_puzzle",
    "hints",
    "judge",
    "nearest",
    "profile",
    "read_answer",
    "read_puzzle",
    "read_range",
    "read_reply",
    "read_survey",
    "solve",
    "solve_range",
    "stars",
    "survey",
    "way_id",
    "ways",
    "written_digits",
]
