"""Splits an answer into steps, and each step into the sides of its equals signs."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from solver.notation.parser import BINARY_SIGNS, Tokens
from solver.tokens import Token

_FIGURE = re.compile(r"(-?)([0-9]*\.?[0-9]+)(?:/([1-9][0-9]*))?")
_DEPTH_CHANGE = {"(": 1, ")": -1}


class Side(NamedTuple):
    """The text on one side of an equals sign. `7-2=5, 5*2` has the sides `7-2`, `5` and `5*2`."""

    tokens: Tokens
    opens_step: bool  # False for a side that follows an equals sign.
    closes_step: bool


def split_sides(tokens: Tokens) -> list[Side]:
    sides = []
    for step in _split_steps(strip_brackets(tokens)):
        groups = groupby(strip_brackets(step), lambda token: token.text in ("=", "→"))
        parts = _move_claim_last([tuple(group) for is_equals, group in groups if not is_equals])
        sides += [Side(part, position == 0, position == len(parts) - 1) for position, part in enumerate(parts)]
    return sides


def join_tokens(tokens: Tokens) -> str:
    return "".join(token.text for token in tokens)


def read_figure(tokens: Tokens) -> Fraction | None:
    """The value of a figure, which is a result as people write one: `5`, `-5`, `0.8` or `4/5`. Otherwise None."""
    tokens = strip_brackets(tokens)
    if len(tokens) > 4 or any(_is_number(one) and _is_number(two) for one, two in pairwise(tokens)):
        return None
    figure = _FIGURE.fullmatch(join_tokens(tokens))
    return Fraction(figure[1] + figure[2]) / int(figure[3] or 1) if figure else None


def is_one_number(tokens: Tokens) -> bool:
    return "/" not in join_tokens(tokens) and read_figure(tokens) is not None


def _is_number(token: Token) -> bool:
    return token.text[-1].isdigit()


def strip_brackets(tokens: Tokens) -> Tokens:
    """Removes any brackets that enclose all of the tokens."""
    while len(tokens) > 2 and tokens[0].text == "(" and tokens[-1].text == ")":
        depths = list(accumulate(_DEPTH_CHANGE.get(token.text, 0) for token in tokens))
        if depths[-1] or 0 in depths[:-1]:
            break
        tokens = tokens[1:-1]
    return tokens


def _move_claim_last(parts: list[Tokens]) -> list[Tokens]:
    """Reads `10 = 5+5` as `5+5 = 10`."""
    if len(parts) < 2 or not is_one_number(parts[0]) or is_one_number(parts[1]):
        return parts
    if parts[0][0].text == "-" and "." in parts[0][-1].text:  # `-.2 = -1/5` is a step.
        return parts
    return parts[1:] if is_one_number(parts[-1]) else [*parts[1:], parts[0]]


def _split_steps(tokens: Tokens) -> Iterator[Tokens]:
    step: list[Token] = []
    for index, token in enumerate(tokens):
        following = tokens[index + 1 : index + 3]
        if token.text == "," or _ends_step(step, token, following):
            yield tuple(step)
            step = [token] if _is_number(token) else []
        elif token.text != "\n":
            step.append(token)
    yield tuple(step)


def _ends_step(step: list[Token], token: Token, following: Tokens) -> bool:
    """Whether this token marks the boundary between two steps. A new line, an arrow, a slash or a number can."""
    if not step or not following:
        return False
    equals = [position for position, earlier in enumerate(step) if earlier.text in ("=", "→")]
    if token.text == "\n":
        is_unfinished = step[-1].text in {*BINARY_SIGNS, "(", "=", "→"} or following[0].text in ("=", "→", ")", "\n")
        return not is_unfinished and (bool(equals) or following[0].text not in BINARY_SIGNS)
    if not equals or read_figure(tuple(step[equals[-1] + 1 :])) is None or len(following) < 2:
        return False
    if token.text == "/":  # `7-2=5 / 5+4=9`
        is_separator = step[-1].end < token.start and following[0].end == following[1].start
        return is_separator and following[1].text in BINARY_SIGNS
    return token.text == "→" or _is_number(token)
