"""Finds each unbroken run of arithmetic, and the other ways in which one could be meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from bot.reading.referee.context import at
from bot.reading.referee.tokens import CLOSE, EQUALS, NUMBER, OPEN, SIGN, SUFFIX, WORDED, Token, literals, shape

Tokens = tuple[Token, ...]
_MOST_TO_REGROUP = 3


class Side(NamedTuple):
    equals: str  # What comes before it: "=", "→", "is", or nothing at the start of a run.
    tokens: Tokens


class Run(NamedTuple):
    lead: Token | None  # An operator with nothing before it, which may carry on from an earlier result.
    sides: list[Side]

    @property
    def start(self) -> int:
        return self.sides[0].tokens[0].start

    @property
    def end(self) -> int:
        return self.sides[-1].tokens[-1].end


def runs_in(tokens: list[Token]) -> Iterator[Run]:
    for found in re.finditer(r"[N+oRS()=t?]+", shape(tokens)):
        cuts = [index for index in range(found.start() + 1, found.end()) if _starts_afresh(tokens, index)]
        for start, end in pairwise([found.start(), *cuts, found.end()]):
            is_separator = start in cuts and tokens[start].kind == SIGN
            if run := _trimmed(tokens[start + is_separator : end]):
                yield run


def _starts_afresh(tokens: list[Token], index: int) -> bool:
    before, token = tokens[index - 1], tokens[index]
    if before.kind in "NSt" and (token.kind in "Nt" or (token.kind == "R" and token.spaced)):
        return True
    if before.struck != token.struck:
        return True
    if before.kind == CLOSE and token.kind == NUMBER and token.spaced:  # `8/(1-1/5) 10/10`, unlike `(1+1) 5`
        return at(tokens, index + 1).kind in "+)" and not at(tokens, index + 1).spaced and _is_long(tokens, index)
    if (
        before.kind != NUMBER
        or not token.spaced
        or not re.search(r"[N)S]=N$", shape(tokens[max(index - 3, 0) : index]))
    ):
        return False
    # After a result, as in `7-2=5 / 5+4=9`.
    following = at(tokens, index + 2)
    return token.kind == OPEN or (token.text in "-/" and following.kind == SIGN and not following.spaced)


def _is_long(tokens: list[Token], end: int) -> bool:
    return re.split("[^N+oRS()]", shape(tokens[max(end - 20, 0) : end]))[-1].count(NUMBER) >= 4


def _trimmed(tokens: list[Token]) -> Run | None:
    """Without the dashes, arrows and words at its ends. A `+` or `*` that touches the end stays, as a fault."""
    start, end, lead = 0, len(tokens), None
    while start < end and tokens[start].kind in "+o=)S":
        lead = tokens[start] if tokens[start].kind in "+o" else None
        start += 1
    is_tight = any(token.kind == SIGN and not token.spaced for token in tokens[start:])
    while start < end and _trails(tokens[end - 1], is_tight):
        end -= 1
    sides, equals = [], ""
    for found in re.finditer(r"=|[^=]+", shape(tokens[start:end])):
        part = tokens[start + found.start() : start + found.end()]
        if found[0] == EQUALS:
            equals = part[0].text
        else:
            sides.append(Side(equals, tuple(part)))
    return Run(lead, sides) if sides and re.search("[Nt]", shape(sides[0].tokens)) else None


def _trails(token: Token, is_tight: bool) -> bool:
    is_apart = token.kind == SIGN and token.spaced and (is_tight or token.text in ("^", "**"))
    return token.kind in "o=(" or token.text == "-" or is_apart


def shortened(tokens: Tokens) -> list[Tokens]:
    """The arithmetic on either side of a gap or a spaced dash, which may be where the answer really ends."""
    joints = [
        (index, index + (token.kind in "+o"))
        for index, token in _outside_brackets(tokens)
        if index and token.spaced and tokens[index - 1].kind in "N)S" and _may_part(tokens, index)
    ]
    starts = {0, *(after for _, after in joints[:1] + joints[-1:])}
    ends = {len(tokens), *(before for before, _ in joints[:1] + joints[-1:])}
    parts = (tokens[start:end] for start in sorted(starts) for end in sorted(ends))
    return [part for part in parts if len(part) < len(tokens) and len(literals(part)) > 1]


def _may_part(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    if token.kind in "N(" or (token.text == "-" and len(literals(tokens[index:])) == 1):
        return True
    return token.kind in "+o" and any(other.kind == SIGN and not other.spaced for other in tokens)


def _outside_brackets(tokens: Tokens) -> Iterator[tuple[int, Token]]:
    depths = accumulate(((token.kind == OPEN) - (token.kind == CLOSE) for token in tokens), initial=0)
    return ((index, token) for (index, token), depth in zip(enumerate(tokens), depths, strict=False) if not depth)


def bracketed(tokens: Sequence[Token]) -> Tokens:
    if len(tokens) == 1:
        return (*tokens,)
    return (tokens[0].turned(OPEN, "("), *tokens, tokens[-1].turned(CLOSE, ")"))


def regrouped(tokens: Tokens) -> list[Tokens]:
    """Every bracketing of operators that were said in words, since speech has no order of operations."""
    places = [index for index, token in _outside_brackets(tokens) if token.kind == WORDED]
    if not places or len(places) > _MOST_TO_REGROUP:
        return [tokens]
    return [
        (*bracketed(left), tokens[index], *bracketed(right))
        for index in places
        if 0 < index < len(tokens) - 1
        for left in regrouped(tokens[:index])
        for right in regrouped(tokens[index + 1 :])
    ]


def left_to_right(tokens: Tokens) -> Tokens:
    """Bracketed as a pocket calculator would work it."""
    places = [index for index, token in _outside_brackets(tokens) if token.kind in "+o" and index]
    places = [index for index in places if tokens[index - 1].kind in "N)S"]
    result = tokens[: places[0]] if places else tokens
    for start, end in pairwise([*places, len(tokens)]):
        result = (*bracketed(result), *tokens[start:end])
    return result


def with_factorial(tokens: Tokens) -> Tokens:
    """In brackets, so that it cannot be taken for excitement when it is read back."""
    return bracketed((*tokens, tokens[-1].turned(SUFFIX, "!")))
