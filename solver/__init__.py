"""An exact solver for Make 10 and its relatives. docs/library.md describes the public names."""

from solver.analysis.counting import Count, count, equivalents, ways
from solver.analysis.dealer import deal, deal_many
from solver.analysis.difficulty import difficulty, stars
from solver.analysis.hints import Hint, Kind, LastStep, SmallerPuzzles, hints, hints_towards
from solver.analysis.survey import Profile, is_quick_to_count, profile, survey
from solver.analysis.ways import way_id
from solver.arithmetic import Undefined
from solver.checker.judging import check, judge
from solver.checker.verdicts import Reason, Verdict
from solver.deal_spec import LEVELS, Deal, Survey
from solver.engines.costs import cost
from solver.errors import GaveUp, InputError, Problem, TimeSliceEnded, time_slice
from solver.expression import DecimalNumber, Expression, Number, Operation, Unary, make_node
from solver.folding import MAX_TEXT, fold, fold_words
from solver.lines import as_line
from solver.notation.answers import Answer, read_answer
from solver.notation.deal_grammar import read_deal, read_survey, split_deal, take_deal, take_survey
from solver.notation.puzzles import (
    Terms,
    read_hand,
    read_puzzle,
    read_range,
    read_targets,
    take_puzzle,
)
from solver.notation.steps import WrongStep
from solver.operators import OPERATORS, Operator
from solver.printing import expression_code, expression_from_code, pretty, pretty_step, pretty_value
from solver.puzzle import (
    CARDS,
    DEFAULT_TARGET,
    MAX_TARGETS,
    MAX_TO_COUNT,
    MAX_TO_HINT,
    MAX_TO_RATE,
    MAX_TO_SOLVE,
    SECONDS,
    Hand,
    Puzzle,
    checked_hand,
    checked_target,
    max_to_count,
)
from solver.rules import CLASSIC, RULE_WORDS, Rules, read_rules, split_rules, take_rules
from solver.scanner import LINK, TAKEN, UNKNOWN, Scanner
from solver.solving import Bend, bend, nearest, reach, solvable, solve, solve_range
from solver.tokens import Token, TokenType, Vocabulary

__all__ = [
    "CARDS",
    "CLASSIC",
    "DEFAULT_TARGET",
    "LEVELS",
    "LINK",
    "MAX_TARGETS",
    "MAX_TEXT",
    "MAX_TO_COUNT",
    "MAX_TO_HINT",
    "MAX_TO_RATE",
    "MAX_TO_SOLVE",
    "OPERATORS",
    "RULE_WORDS",
    "SECONDS",
    "TAKEN",
    "UNKNOWN",
    "Answer",
    "Bend",
    "Count",
    "Deal",
    "DecimalNumber",
    "Expression",
    "GaveUp",
    "Hand",
    "Hint",
    "InputError",
    "Kind",
    "LastStep",
    "Number",
    "Operation",
    "Operator",
    "Problem",
    "Profile",
    "Puzzle",
    "Reason",
    "Rules",
    "Scanner",
    "SmallerPuzzles",
    "Survey",
    "Terms",
    "TimeSliceEnded",
    "Token",
    "TokenType",
    "Unary",
    "Undefined",
    "Verdict",
    "Vocabulary",
    "WrongStep",
    "as_line",
    "bend",
    "check",
    "checked_hand",
    "checked_target",
    "cost",
    "count",
    "deal",
    "deal_many",
    "difficulty",
    "equivalents",
    "expression_code",
    "expression_from_code",
    "fold",
    "fold_words",
    "hints",
    "hints_towards",
    "is_quick_to_count",
    "judge",
    "make_node",
    "max_to_count",
    "nearest",
    "pretty",
    "pretty_step",
    "pretty_value",
    "profile",
    "reach",
    "read_answer",
    "read_deal",
    "read_hand",
    "read_puzzle",
    "read_range",
    "read_rules",
    "read_survey",
    "read_targets",
    "solvable",
    "solve",
    "solve_range",
    "split_deal",
    "split_rules",
    "stars",
    "survey",
    "take_deal",
    "take_puzzle",
    "take_rules",
    "take_survey",
    "time_slice",
    "way_id",
    "ways",
]
