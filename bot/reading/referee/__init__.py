"""The referee: finds the answer and the puzzle in what people say, and judges only when it is sure of both.

A message is cut into `tokens`, whose meanings are settled by `context`, `bystanders` and `spoken`. What is arithmetic
forms `runs`, which `working` joins into candidate answers, and `stance` drops those that the author gave up. The
other numbers are `mentions` of hands and targets. `sources` finds the puzzles that each answer may be for, `readings`
has the solver judge each pair, and `choice` compares the verdicts.
"""

from bot.reading.referee.chat import attempt_at, expression_in, has_answer, may_calculate, question_in
from bot.reading.referee.choice import rule
from bot.reading.referee.rulings import (
    Attempt,
    Judged,
    LooseEnds,
    NeedsWorker,
    NoArithmetic,
    OtherTarget,
    Posed,
    Question,
    Ruling,
    Scene,
    Unreadable,
    WhichHand,
    WrongStep,
)

__all__ = [
    "Attempt",
    "Judged",
    "LooseEnds",
    "NeedsWorker",
    "NoArithmetic",
    "OtherTarget",
    "Posed",
    "Question",
    "Ruling",
    "Scene",
    "Unreadable",
    "WhichHand",
    "WrongStep",
    "attempt_at",
    "expression_in",
    "has_answer",
    "may_calculate",
    "question_in",
    "rule",
]
