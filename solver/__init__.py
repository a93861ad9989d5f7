"""An exact solver for Make 10 and its relatives. docs/library.md describes the public names."""

from solver.cores import way_id
from solver.counting import Count, count, equivalents, ways
from solver.errors import GaveUp, InputError, Problem
from solver.expression import Expression, Number, Operation
from solver.hinting import Hint, Kind, LastStep, SmallerPuzzles, hints
from solver.puzzle import Puzzle
from solver.rating import difficulty, stars
from solver.reading.answers import Answer, read_answer
from solver.reading.puzzles import read_puzzle
from solver.solving import nearest, solve, solve_range
from solver.surveys import Profile, profile, survey
from solver.verdicts import Reason, Verdict, check

__all__ = [
    "Answer",
    "Count",
    "Expression",
    "GaveUp",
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
    "count",
    "difficulty",
    "equivalents",
    "hints",
    "nearest",
    "profile",
    "read_answer",
    "read_puzzle",
    "solve",
    "solve_range",
    "stars",
    "survey",
    "way_id",
    "ways",
]
