"""The referee: finds the answer and the puzzle in a message, and judges only what it has wholly understood.

An exact form gets the verdict of `solver.check`, with no guessing. That is `ANSWER for PUZZLE`, or nothing but
arithmetic where the puzzle is known. Any other message is a sentence, and has one of three outcomes.

✅  Arithmetic written in signs is right for every puzzle that may be meant, and no unread sign, operator word or
    number touches it. The other words do not matter, unless they may be a rule or a target.
❌  Arithmetic written in signs is wrong for every puzzle that may be meant, and everything else in the message and in
    the puzzle's source was read as the hand, the target or a rule, or is on the list in `harmless`. One other word,
    number or sign is enough to withhold the ❌.
    Anything else is `Unsure`: no mark, only readings for a person to confirm. Working in words always ends here.

`tokens` cuts a message up, `runs` joins the tokens into arithmetic, and `spoken` turns verbs into signs. `statements`
adds stated results, and `candidates` groups statements into answers. `mentions` reads the rest for hands, targets and
rules, from which `sources` picks the puzzles. `trials` has the solver judge each pair, and `judging` decides.
"""

from bot.reading.referee.chat import attempt_at, expression_in, has_answer, may_calculate
from bot.reading.referee.judging import rule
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
    "attempt_at",
    "expression_in",
    "has_answer",
    "may_calculate",
    "read_source",
    "rule",
]
