"""Parses a puzzle, such as `3478`, `24 with 3 3 8 8 in order` or `1234で1〜10`."""

import re

from solver.errors import InputError, Problem
from solver.puzzle import DEFAULT_TARGET, MAX_TEXT, MAX_TO_SOLVE, Puzzle, checked_hand, checked_target
from solver.reading.text import Text, blank, is_fraction, is_power

IN_ORDER = re.compile(
    r"\(?(?:in[ -]?(?:that |this )?order|ordered|(?:順番?(?:どおり|通り|固定)|この順番?|順番)[でに]?)\)?"
)
WITH = r"(?<![a-z])(?:with|from|using|out of)(?![a-z])"
FILLER = re.compile(
    r"\*|(?<![a-z])(?:please|pls|the|numbers|digits)(?![a-z])|を?(?:作|つく)[るってりれろたいまかすせんくださ]*"
)
AND = re.compile(r"(?<![a-z])and(?![a-z])|[と&;]")
_TARGET_FIRST = re.compile(rf"(?P<target>.*?)(?:{WITH}|:(?=\s))(?P<hand>.*)", re.S)
_TARGET_LAST = re.compile(r"(?P<hand>.*?)(?:を使って|で|->|=>?|→)(?P<target>.*)", re.S)
INTEGER = r"[-+]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
_SPAN = re.compile(rf"({INTEGER})(?:\s*(?:-|\.{{2,3}}|~|to|から)\s*({INTEGER})(?:まで)?)?")
# A spaced dash, as in `34 - 78`, holds one token together.
_TOKEN = re.compile(r"(?:(?<=[0-9]) +- +|[^\s,·()])+")


def read_puzzle(typed: str, target: int | None = None, *, otherwise: int | None = None) -> Puzzle:
    """`target` is one that was named elsewhere, as in `!make24`. `otherwise` serves if none is named."""
    puzzle, last = read_range(typed, target, otherwise=otherwise)
    if last != puzzle.target:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return puzzle


def read_range(
    typed: str, target: int | None = None, *, otherwise: int | None = None, after_make: bool = False
) -> tuple[Puzzle, int]:
    """The puzzle for the first target of a range, and the last target.

    `after_make` is for text that follows a bare "make", where the first number may be the target.
    """
    text, plain = _prepared(typed)
    ordered = bool(IN_ORDER.search(plain))
    plain = text.plain = blank(AND, blank(IN_ORDER, plain))
    parts = _TARGET_FIRST.fullmatch(plain) or _TARGET_LAST.fullmatch(plain)
    tokens = list(_TOKEN.finditer(plain, *text.trim(*(parts.span("hand") if parts else (0, len(plain))))))
    named = plain[slice(*text.trim(*parts.span("target")))] if parts else ""
    if not named and target is None and _starts_with_target([token[0] for token in tokens], after_make):
        named = tokens.pop(0)[0]
    if named:
        first, last = _span(named, Problem.BAD_TARGET)
        if target is not None and (first, last) != (target, target):
            raise InputError(Problem.TWO_TARGETS)
    else:
        first = last = next(n for n in (target, otherwise, DEFAULT_TARGET) if n is not None)
    numbers = checked_hand(_numbers(text, tokens), MAX_TO_SOLVE, ordered=True)
    return Puzzle(numbers, checked_target(first), ordered), checked_target(last)


def read_survey(typed: str) -> tuple[int, int, int]:
    """The target and the lowest and highest number, from text such as `24 with 1-13`."""
    text, plain = _prepared(typed)
    if parts := _TARGET_FIRST.fullmatch(plain) or _TARGET_LAST.fullmatch(plain):
        words = [plain[slice(*text.trim(*parts.span(name)))] for name in ("target", "hand")]
    else:
        whole = plain[slice(*text.trim(0, len(plain)))]
        span = _SPAN.fullmatch(whole)
        words = ["", whole] if span and span[2] else [*whole.split(None, 1), "", ""]
    target, same = _span(words[0] or str(DEFAULT_TARGET), Problem.BAD_SURVEY)
    lowest, highest = _span(words[1] or "0-9", Problem.BAD_SURVEY)
    if same != target:
        raise InputError(Problem.BAD_SURVEY)
    return target, lowest, highest


def _prepared(typed: str) -> tuple[Text, str]:
    if len(typed) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    text = Text(typed)
    text.plain = blank(FILLER, text.plain)
    return text, text.plain


def _starts_with_target(tokens: list[str], after_make: bool) -> bool:
    if len(tokens) == 2 and sum(map(str.isdigit, tokens[1])) >= 3:
        return True
    if after_make and len(tokens) == 2 and len(tokens[0]) >= 4:  # "make 3388 24"
        raise InputError(Problem.TARGET_OR_NUMBER, found=tokens[1])
    if not after_make or len(tokens) < 3 or len(tokens[0]) < 2:
        return False
    # "make 10 3 4 7 8" is the game's own name. "make 24 3 3 8 8" could as well be five numbers.
    if not tokens[0].isdigit() or (tokens[0] == str(DEFAULT_TARGET) and len(tokens) > 4):
        return True
    raise InputError(Problem.TARGET_OR_NUMBER, found=tokens[0])


def _span(words: str, problem: Problem) -> tuple[int, int]:
    if not (span := _SPAN.fullmatch(words.strip("() "))):
        raise InputError(problem)
    first, last = sorted(int(end.replace(",", "")) for end in (span[1], span[2] or span[1]))
    return first, last


def _numbers(text: Text, tokens: list[re.Match[str]]) -> list[int]:
    for token in tokens:
        if re.search(r"(?<![0-9.])[0-9]*\.[0-9]+(?![0-9.])", token[0]) and token[0].count(".") == 1:
            raise text.error(Problem.NOT_WHOLE, token.start() + token[0].index("."))
        if re.match(r"-[0-9]", token[0]):
            raise text.error(Problem.NOT_WHOLE, token.start())
        if stranger := re.search(r"[^0-9 ./:+-]", token[0]):
            problem = Problem.NOT_WHOLE if is_fraction(stranger[0]) else Problem.UNEXPECTED
            problem = Problem.FORBIDDEN_OPERATION if is_power(stranger[0]) else problem
            raise text.error(problem, token.start() + stranger.start())
    if len(tokens) == 1:
        return [int(char) for char in tokens[0][0] if char.isdigit()]
    for token in tokens:
        # `34-78 5` and `1,000 5` can each be read in two ways.
        if not re.fullmatch(r"(?!0[0-9]{2})[0-9]+\.?", token[0]):
            raise text.error(Problem.UNCLEAR_GROUPING, token.start())
    return [int(token[0].rstrip(".")) for token in tokens]
