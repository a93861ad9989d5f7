"""The referee finds the answer and the puzzle in a chat message, and gives a verdict only when it is sure of both.

A message in an exact form gets the verdict of `solver.check`, with no guessing. The exact forms are `ANSWER for PUZZLE`
and, where the puzzle is known, bare arithmetic. Any other message is read as a sentence, with one of three outcomes:

✅      The arithmetic is written in signs and is right for every puzzle that may be meant. No unread sign, operator
        word or number stands next to it. Other words do not matter, unless they may name a rule or a target.
❌      The arithmetic is written in signs and is wrong for every puzzle that may be meant. Also, everything else in the
        message, and in the message that set the puzzle, was read as the hand, the target or a rule, or is on the list
        in `harmless`. One other word, number or sign is enough to withhold the ❌.
Unsure  In every other case there is no mark, and the bot offers its readings for a person to confirm. Arithmetic that
        is written in words always has this outcome.

A message passes through these modules in order:

tokens      splits the message into tokens.
runs        joins neighbouring numbers and operators into runs of arithmetic.
spoken      rewrites verbs such as "subtract 2 from 7" as signs.
statements  attaches stated results, such as the `=5` of `7-2=5`.
candidates  groups statements into answers.
mentions    reads the remaining words for hands, targets and rules.
sources     picks the puzzles that each answer may be for.
trials      has the solver judge each answer against each of those puzzles.
judging     decides the outcome.

A "ticket" in these modules is a hand written as one number, such as 1158.
"""

from bot.reading.referee.chat import find_attempt, has_answer, may_calculate, read_expression
from bot.reading.referee.judging import judge_scene
from bot.reading.referee.mentions import Source
from bot.reading.referee.message import read_source
from bot.reading.referee.rulings import (
    Attempt,
    Judged,
    NoVerdict,
    OtherTarget,
    Posed,
    Reading,
    Ruling,
    Scene,
    Unreadable,
    Unsure,
    WhichHand,
)
from bot.reading.referee.tokens import TooMuch

__all__ = [
    "Attempt",
    "Judged",
    "NoVerdict",
    "OtherTarget",
    "Posed",
    "Reading",
    "Ruling",
    "Scene",
    "Source",
    "TooMuch",
    "Unreadable",
    "Unsure",
    "WhichHand",
    "find_attempt",
    "has_answer",
    "judge_scene",
    "may_calculate",
    "read_expression",
    "read_source",
]
