"""Makes one token of a hand that is written as several: `3 4 7 8`, "3, 4, 7 and 8", `34-78`."""

import re
from collections.abc import Callable, Iterator

from bot.reading.referee.context import at
from bot.reading.referee.tokens import LONE, NUMBER, SIGN, STOP, VERB, Token, shape, written

_GAP = re.compile(r"(?P<mark> ?[,·;&と]? {0,2})(?:an? )?|(?P<last>,? and (?:an? )?)")
_WITH = ("with", "from", "using")
_PLATE = re.compile(r"[0-9]{2}-[0-9]{2}")
_DASHED = re.compile(r"[0-9](?:-[0-9]){3}|[0-9](?:/[0-9]){3}")


def with_lists(tokens: list[Token], text: str, is_counted: Callable[[Token], bool]) -> list[Token]:
    tokens = tokens.copy()
    for members in reversed(list(_sequences(tokens, text))):
        if len(members) > 4 and is_counted(tokens[members[-1]]):
            members = members[:-1]
        members = _without_operands(tokens, members)
        before = at(tokens, members[0] - 1) if members else None
        if before and before.kind != VERB and len(members) >= (2 if before.text in ("for", "with", "from") else 3):
            first, last = members[0], members[-1]
            for beside in (first - 1, last + 1):
                if at(tokens, beside).kind == SIGN:
                    tokens[beside] = tokens[beside].turned(STOP)
            tokens[first : last + 1] = [_merged([tokens[index] for index in members], " ")]
    return _with_plates(_with_ranges(tokens))


def _merged(parts: list[Token], gap: str) -> Token:
    return parts[0].turned(LONE, gap.join(part.text for part in parts))._replace(end=parts[-1].end)


def _sequences(tokens: list[Token], text: str) -> Iterator[list[int]]:
    """The places of numbers that have the same mark between each and the next."""
    members: list[int] = []
    mark = None
    for index, token in enumerate(tokens):
        if token.kind not in (NUMBER, LONE) or len(token.text) > 3 or not token.text.isdigit():
            continue
        gap = _GAP.fullmatch(text, tokens[members[-1]].end, token.start) if members else None
        if gap and (gap["last"] or mark in (None, gap["mark"].strip())):
            mark = "and" if gap["last"] else gap["mark"].strip()
            members.append(index)
        elif gap and len(members) == 2:  # The second number of "streak 5, 3 4 7 8" begins a list.
            members, mark = [members[-1], index], gap["mark"].strip()
        else:
            yield from [members] * (len(members) > 1)
            members, mark = [index], None
    yield from [members] * (len(members) > 1)


def _without_operands(tokens: list[Token], members: list[int]) -> list[int]:
    """Of `3 4 7 8 8*(3-7/4)`, the last 8 belongs to the arithmetic. A spaced dash only sets a list off from it."""
    before, after = at(tokens, members[0] - 1), at(tokens, members[-1] + 1)
    takes_first = before.kind in "+oJR=" and at(tokens, members[0] - 2).kind in "N)SJ"
    takes_last = after.kind in "+oJS" or (after.text == "(" and not after.spaced)
    loose_before = before.text == "→" or (before.text == "-" and before.spaced)
    loose_after = after.text in ("(", ":") or (after.text == "-" and after.spaced)
    if len(members) - (takes_first and not loose_before) - (takes_last and not loose_after) in (4, 6):
        takes_first, takes_last = takes_first and not loose_before, takes_last and not loose_after
    return members[takes_first : len(members) - takes_last]


def _with_ranges(tokens: list[Token]) -> list[Token]:
    """The targets of "1 to 10 with 1234" and 1234で1〜10."""
    for found in reversed(list(re.finditer(r"(?<![+oRV(=N)])N[+k.](?=N(?![+oS()=N]))", shape(tokens)))):
        start = found.start()
        first, link, last = tokens[start], tokens[start + 1], tokens[start + 2]
        is_placed = at(tokens, start + 3).text in _WITH or at(tokens, start - 1).text in ("で", "make")
        rises = (
            (len(first.text), first.text) < (len(last.text), last.text) and len(last.text) < 4 and last.text.isdigit()
        )
        if is_placed and rises and link.text in ("-", "~", "..", "to", "から") and link.spaced == (link.text == "to"):
            tokens[start : start + 3] = [_merged([first, last], "..")]
    return tokens


def _with_plates(tokens: list[Token]) -> list[Token]:
    """`34-78` is a number plate, and so is `3-4-7-8` if there is other arithmetic."""
    kinds = shape(tokens)
    for found in reversed(list(re.finditer(r"(?<![+oR(=N)])N\+N(?:\+N\+N)?(?![+oS()=])", kinds))):
        parts = tokens[found.start() : found.end()]
        has_other = re.search(r"[N)][+o]\(*N\)*[+o]|\(N", kinds.replace(found[0], "", 1))
        if at(tokens, found.end()).text in _WITH:
            continue
        if _PLATE.fullmatch(written(parts)) or (has_other and _DASHED.fullmatch(written(parts))):
            tokens[found.start() : found.end()] = [_merged(parts, "")]
    return tokens
