"""Finds an answer or a puzzle inside ordinary chat."""

import re
from contextlib import suppress

from solver.errors import InputError, Problem
from solver.folding import Folded, blank
from solver.notation.answers import Answer, answer_in, read_answer
from solver.notation.puzzles import read_puzzle
from solver.puzzle import Puzzle

IN_ORDER = re.compile(
    r"\(?(?:in[ -]?(?:that |this )?order|ordered|(?:順番?(?:どおり|通り|固定)|この順番?|順番)[でに]?)\)?"
)
WITH = r"(?<![a-z])(?:with|from|using|out of)(?![a-z])"
FILLER = re.compile(
    r"\*|(?<![a-z])(?:please|pls|the|numbers|digits)(?![a-z])|を?(?:作|つく)[るってりれろたいまかすせんくださ]*"
)
AND = re.compile(r"(?<![a-z])and(?![a-z])|[と&;]")
_LONGEST_MESSAGE = 4_000
_NOT_PROSE = re.compile(r"<[@#t][^<>\s]*>|https?://\S+|(?<![0-9])20[0-9]{2}-[0-9]{2}-[0-9]{2}")
_DRAWN_OUT = re.compile(r"(?<=[ぁ-のば-ヺ])ー+")  # In わかったー it lengthens the vowel, and is no minus.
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
_ASIDE = re.compile(r"\((?![^()]*[0-9] *[-+*/x·] *[0-9])(?=[^()]*[^\W\d])[^()]*\)")
_MAKES = re.compile(
    r"(?<=[0-9)]) *(?:->|=>|→|makes|equals|gives|is|で|は)(?= *-?[0-9]+(?![0-9]| *[-+*/x·(]|[分秒]| *[ms]))"
)
# What may not touch an answer, which # stands for: a function's name, a variable or a dangling sign.
_ATTACHED = re.compile(r"[a-z]#|#[a-z]|[-+*/()] *#|# *[-+*/()]")
_BOLD_END = re.compile(r"(?<!\*)\*++(?= *=)")
_HAND = r"(?P<hand>[0-9]{1,9}(?:(?:[ ,·]+|-)[0-9]{1,4}(?![0-9])){0,8})"
_TARGET = r"(?P<target>-?[0-9]{1,9})"
_PUZZLES = [
    re.compile(rf"(?<![0-9]){_TARGET} +{WITH} +{_HAND}"),
    re.compile(rf"(?<![0-9]){_HAND} *(?:で|から|を使って|to (?:make|get))[ ,]*{_TARGET}"),
    re.compile(rf"make *{_TARGET}:? +{_HAND}"),
]
_TICKET = re.compile(r"(?<![-0-9+/*.:])(?:[0-9]{4}|[0-9](?:[ ,]+[0-9]){3})(?![-0-9+/*]|[ ,]+[0-9])")


def read_reply(typed: str) -> Answer:
    """An answer sent on purpose. Words may stand around it, so long as they hold no part of it."""
    try:
        return read_answer(typed)
    except InputError as error:
        if error.problem is not Problem.TOO_LONG:
            with suppress(InputError):
                text, start, end = _locate(typed)
                answer, rest = answer_in(text, start, end), f"{text.plain[:start]}#{text.plain[end:]}"
                if all(map(answer.uses, re.findall(r"[0-9]+", rest))) and not _ATTACHED.search(rest):
                    return answer
        raise


def find_answer(message: str) -> Answer:
    """The longest piece of arithmetic in a message."""
    return answer_in(*_locate(message))


def written_digits(message: str) -> list[str]:
    """The digits of each piece of arithmetic in a message, whether or not it can be parsed."""
    sides = (side for run in _runs(_prose(message)) for side in run[0].split("="))
    return [re.sub(r"[^0-9]", "", side) for side in sides]


def _runs(text: Folded) -> list[re.Match[str]]:
    text.plain = _MAKES.sub(lambda word: "=".rjust(len(word[0])), blank(_ASIDE, text.plain))
    return [run for run in _RUN.finditer(text.plain) if _OPERATION.search(run[0])]


def _locate(message: str) -> tuple[Folded, int, int]:
    text = _prose(blank(_DRAWN_OUT, message))
    if not (runs := _runs(text)):
        raise InputError(Problem.NO_ANSWER)
    run = max(runs, key=lambda run: len(re.findall(r"[0-9]+", run[0])))
    if "=" in run[0] and len(re.findall(r"[0-9]+", run[0])) < 5 and sum("=" in other[0] for other in runs) > 1:
        raise InputError(Problem.SEVERAL_STEPS)
    start = run.end() - len(re.sub(r"^(?:[ )*=]|- )+", "", run[0]))
    end = run.start() + len(run[0].rstrip(" (*-="))
    # A bracket around the whole remark belongs to the sentence, not to the arithmetic.
    surplus = text.plain.count(")", start, end) - text.plain.count("(", start, end)
    if surplus == 1 and text.plain[end - 1] == ")" and "(" in text.plain[:start]:
        end -= 1
    elif surplus == -1 and text.plain[start] == "(" and ")" in text.plain[end:]:
        start += 1
    arithmetic = blank(_BOLD_END, text.plain[start:end])
    text.plain = text.plain[:start] + arithmetic + text.plain[end:]
    return text, start, end


def find_puzzle(message: str, answer: Answer | None = None) -> Puzzle | None:
    """The puzzle that a message poses, such as "can you make 24 with 3 3 8 8?".

    An answer to it picks the hand out from other numbers, and supplies a target if none is named.
    """
    plain = blank(AND, blank(FILLER, _prose(message).plain))
    named = [f"{found['target']} with {found['hand']}" for pattern in _PUZZLES if (found := pattern.search(plain))]
    tickets = sorted(_TICKET.findall(plain), key=lambda digits: not (answer and answer.uses(digits)))
    ordered = " in order" if IN_ORDER.search(plain) else ""
    for typed in named + tickets:
        with suppress(InputError):
            puzzle = read_puzzle(typed + ordered, otherwise=answer.claim if answer else None)
            # "10 with 2 friends" is no puzzle.
            if len(puzzle.numbers) > 2 or (answer and answer.uses(puzzle.numbers)):
                return puzzle
    return None


def _prose(message: str) -> Folded:
    text = Folded(blank(_NOT_PROSE, message[:_LONGEST_MESSAGE]))
    text.plain = blank(_SMILEY, text.plain)
    return text
