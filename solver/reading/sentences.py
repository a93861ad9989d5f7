"""Finds an answer or a puzzle inside ordinary chat."""

import re
from contextlib import suppress

from solver.errors import InputError, Problem
from solver.puzzle import Puzzle
from solver.reading.answers import Answer, answer_in
from solver.reading.puzzles import IN_ORDER, WITH, read_puzzle
from solver.reading.text import Text, blank

_LONGEST_MESSAGE = 4_000
_NOT_PROSE = re.compile(r"<[@#t][^<>\s]*>|https?://\S+")
_SMILEY = re.compile(r"[:;]-?\)|[:;]-?\((?![ (]*[0-9])")
# Signs that the parser refuses are part of the run, so that `3²+1` is refused and not read as `+1`.
_RUN = re.compile(
    r"""(?:[0-9]{3,}(?=\ +\()  # A hand written before the answer stands alone.
        |(?:(?![0-9]{3,}\ +\()[0-9]+(?!\ +[0-9]|[0-9])
           |[-+*/()=·^√ ⁰¹²³⁴-⁹¼-¾]|sqrt|\.(?=[0-9])|(?<=[0-9)]):(?=[0-9(])
           |(?<![a-z])x(?![a-z])|!(?=\ *[-+*/)])
         )*+[0-9]*)""",
    re.X,
)
_OPERATION = re.compile(r"[0-9)!⁰¹²³⁴-⁹] *[-+*/x·:^(][-( *√]*(?:sqrt\(?)?[0-9]|\)[0-9]")
_HAND = r"[0-9]{1,9}(?:(?:, ?|[ ·-])[0-9]{1,4}(?![0-9])){0,8}"
_PUZZLES = [
    re.compile(rf"(?<![0-9])(?P<target>-?[0-9]{{1,9}}) +{WITH} +(?P<hand>{_HAND})"),
    re.compile(rf"(?<![0-9])(?P<hand>{_HAND}) *で *(?P<target>-?[0-9]{{1,9}})"),
    re.compile(rf"make *(?P<target>-?[0-9]{{1,9}}):? +(?P<hand>{_HAND})"),
    re.compile(r"(?<![-0-9+/*.:])(?P<target>)(?P<hand>[0-9]{4}|[0-9](?:,? [0-9]){3})(?![-0-9+/*]|,? [0-9])"),
]


def find_answer(message: str) -> Answer:
    """The longest piece of arithmetic in a message."""
    text = _prose(message)
    runs = [run for run in _RUN.finditer(text.plain) if _OPERATION.search(run[0])]
    if not runs:
        raise InputError(Problem.NO_ANSWER)
    run = max(runs, key=lambda run: len(re.findall(r"[0-9]+", run[0])))
    start = run.end() - len(re.sub(r"^(?:[ )*=]|- )+", "", run[0]))
    end = run.start() + len(run[0].rstrip(" (*-="))
    # A bracket around the whole remark belongs to the sentence, not to the arithmetic.
    surplus = text.plain.count(")", start, end) - text.plain.count("(", start, end)
    if surplus == 1 and text.plain[end - 1] == ")" and "(" in text.plain[:start]:
        end -= 1
    elif surplus == -1 and text.plain[start] == "(" and ")" in text.plain[end:]:
        start += 1
    arithmetic = re.sub(r"\*+(?= *=)", lambda bold: " " * len(bold[0]), text.plain[start:end])
    text.plain = text.plain[:start] + arithmetic
    return answer_in(text, start, end)


def find_puzzle(message: str) -> Puzzle | None:
    """The puzzle that a message poses, such as "can you make 24 with 3 3 8 8?"."""
    plain = _prose(message).plain.replace("*", "")
    for pattern in _PUZZLES:
        if found := pattern.search(plain):
            with suppress(InputError):
                ordered = " in order" if IN_ORDER.search(plain) else ""
                return read_puzzle(f"{found['target']} with {found['hand']}{ordered}")
    return None


def _prose(message: str) -> Text:
    text = Text(blank(_NOT_PROSE, message[:_LONGEST_MESSAGE]))
    text.plain = blank(_SMILEY, text.plain)
    return text
