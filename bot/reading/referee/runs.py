"""Classifies the tokens whose meaning depends on their neighbours, and joins unbroken arithmetic into runs."""

import re
from collections.abc import Iterator, Sequence

from bot.reading.referee import words
from bot.reading.referee.tokens import ARITHMETIC, ENDS_OPERAND, STARTS_OPERAND, Kind, Token, token_at
from solver import CARDS

_PLATE = re.compile(r"[0-9]{2}-[0-9]{2}|[0-9](?:([-/])[0-9])(?:\1[0-9]){2}")
_CAPTION_JOINTS = {"-", ":", "·", "/"}


def join_runs(tokens: list[Token]) -> list[Token]:
    tokens = _drop_fillers(tokens)
    for index, token in enumerate(tokens):
        if token.kind is Kind.WORD:
            tokens[index] = _classify_letter(tokens, index)
    _classify_brackets(tokens)
    for index, token in enumerate(tokens):
        if token.text in (":", "·", "!", "!!") and not _is_arithmetic_here(tokens, index):
            tokens[index] = token.with_kind(Kind.BREAK)
    joined = [token for stretch in _split_stretches(tokens) for token in _join_stretch(stretch)]
    return _convert_plates(joined)


def merge_tokens(parts: Sequence[Token], text: str, *, worded: bool = False) -> Token:
    """Returns one run token that replaces several tokens."""
    return Token(
        Kind.RUN,
        text,
        min(part.start for part in parts),
        max(part.end for part in parts),
        parts[0].spaced,
        worded or any(part.worded and part.kind is not Kind.EQUALS for part in parts),
        all(part.hidden for part in parts),
        parts[0].struck,
    )


def numbers_in(text: str) -> list[str]:
    return re.findall(r"[0-9]*\.?[0-9]+|[⁰¹²³⁴-⁹]+|(?<![a-z])[ajqk](?![a-z])", text)


def _drop_fillers(tokens: list[Token]) -> list[Token]:
    """Reads "plus the other 4" as "plus 4", and "7 all times 2" as "7, times 2"."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        before = token_at(kept, len(kept) - 1)
        is_article = token.text == "a" and token_at(tokens, index + 1).kind is Kind.NUMBER
        awaits_operand = before.kind in (Kind.OPERATOR, Kind.VERB) or (before.worded and before.kind is Kind.PREFIX)
        if token.text == "all" and before.kind in ENDS_OPERAND:
            kept.append(token.with_kind(Kind.BREAK, ","))
        elif not ((token.text in words.FILLERS or is_article) and (awaits_operand or before.text in words.LINKS)):
            kept.append(token)
    return kept


def _classify_letter(tokens: list[Token], index: int) -> Token:
    """Reads an `x` before a number as multiplication, and a card's letter beside an operator as a number."""
    before, token, after = token_at(tokens, index - 1), tokens[index], token_at(tokens, index + 1)
    if token.text in ("x", "х") and (after.kind in STARTS_OPERAND or after.text in CARDS):
        return token.with_kind(Kind.OPERATOR, "*")
    if token.text in CARDS:
        follows = (
            before.kind is Kind.OPERATOR and token_at(tokens, index - 2).kind in ENDS_OPERAND and before.text != ":"
        )
        if follows or (after.kind is Kind.OPERATOR and after.text != ":") or after.text == "x":
            return token.with_kind(Kind.NUMBER)
    return token


def _classify_brackets(tokens: list[Token]) -> None:
    """Turns brackets around words, an equation or a bare number into punctuation."""
    opened: list[int] = []
    for end, token in enumerate(tokens):
        if token.kind is Kind.OPEN:
            opened.append(end)
        elif token.kind is Kind.CLOSE and opened:
            start = opened.pop()
            inside = tokens[start + 1 : end]
            if len(inside) == 1 and inside[0].kind is Kind.NUMBER:
                before, after = token_at(tokens, start - 1), token_at(tokens, end + 1)
                is_factor = before.kind in ARITHMETIC and not tokens[start].spaced
                is_prose = len(inside[0].text) > 3 or not (is_factor or Kind.OPERATOR in (before.kind, after.kind))
            else:
                is_prose = not inside or any(part.kind not in ARITHMETIC for part in inside)
            if is_prose:
                tokens[start], tokens[end] = tokens[start].with_kind(Kind.BREAK), token.with_kind(Kind.BREAK)
    for start in opened:
        if token_at(tokens, start + 1).kind not in STARTS_OPERAND:
            tokens[start] = tokens[start].with_kind(Kind.BREAK)


def _is_arithmetic_here(tokens: list[Token], index: int) -> bool:
    """Whether a `:` divides, a `·` multiplies or a `!` is a factorial. The puzzle's rules decide a final `!`."""
    before, token, after = token_at(tokens, index - 1), tokens[index], token_at(tokens, index + 1)
    if before.kind not in ENDS_OPERAND:
        return False
    if token.text in (":", "·"):
        return after.kind in STARTS_OPERAND and token.spaced == after.spaced
    if len(before.text) > 3 or token.worded:  # After a ticket, a `!` is an exclamation or the name of the rule.
        return len(before.text) <= 3
    goes_on = after.kind in (Kind.OPERATOR, Kind.EQUALS) and token_at(tokens, index + 2).kind in STARTS_OPERAND
    earlier = token_at(tokens, index - 2)
    follows_result = earlier.kind is Kind.EQUALS and not (earlier.worded and not after.spaced)  # Not "is 3!+4 right?"
    return not token.spaced and not follows_result and (goes_on or after.kind is Kind.CLOSE)


def _split_stretches(tokens: list[Token]) -> Iterator[list[Token]]:
    """Yields each stretch of arithmetic tokens as one list, and every other token as a list of its own."""
    stretch: list[Token] = []
    for token in tokens:
        if stretch and not _continues_stretch(stretch[-1], token):
            yield stretch
            stretch = []
        stretch.append(token)
    if stretch:
        yield stretch


def _continues_stretch(last: Token, token: Token) -> bool:
    if Kind.RESULT in (last.kind, token.kind):  # "That" is an operand only beside an operator in words.
        return any(one.kind is Kind.OPERATOR and one.worded for one in (last, token))
    if last.kind not in ARITHMETIC or token.kind not in ARITHMETIC or last.struck != token.struck:
        return False
    return not (last.kind in (Kind.NUMBER, Kind.SUFFIX) and token.kind is Kind.NUMBER)


def _join_stretch(stretch: list[Token]) -> list[Token]:
    """Joins a stretch into one run. Dangling operators and a ticket at either end stay outside the run."""
    start, end = 0, len(stretch)
    while start < end and stretch[start].kind in (Kind.OPERATOR, Kind.CLOSE, Kind.SUFFIX):
        start += 1
    while start < end and stretch[end - 1].kind in (Kind.OPERATOR, Kind.OPEN, Kind.PREFIX):
        end -= 1
    if end - start < 2:
        return stretch
    numbers = sum(part.kind is Kind.NUMBER for part in stretch)
    if stretch[start + 1].text == ":" and numbers > 4:  # The target in 1234で7:(2-1)*3+4 divides nothing.
        return [*stretch[: start + 1], stretch[start + 1].with_kind(Kind.BREAK), *_join_stretch(stretch[start + 2 :])]
    if _is_caption(stretch[start], stretch[start + 1], stretch[start + 1 : end]):
        return [*stretch[: start + 1], *_join_stretch(_drop_operator(stretch[start + 1 :], 0))]
    if _is_caption(stretch[end - 1], stretch[end - 2], stretch[start : end - 1]):
        return [*_join_stretch(_drop_operator(stretch[: end - 1], -1)), *stretch[end - 1 :]]
    parts = stretch[start:end]
    text = "".join(f" {part.text}" if part.spaced else part.text for part in parts).strip()
    return [*stretch[:start], merge_tokens(parts, text), *stretch[end:]]


def _is_caption(ticket: Token, joint: Token, rest: list[Token]) -> bool:
    """Whether a ticket is only a label before or after an answer made of its digits: `1158 - 8/(1-1/5)`."""
    if len(ticket.text) < 4 or not (joint.text in _CAPTION_JOINTS or joint.kind in (Kind.OPEN, Kind.CLOSE)):
        return False
    digits = "".join(part.text for part in rest if part.kind is Kind.NUMBER)
    if joint.text == ":" or (joint.spaced and sum(part.kind is Kind.NUMBER for part in rest) == 2):  # `3/15 - 1158`
        return True
    return len(digits) > 2 and sum(digit not in ticket.text for digit in digits) <= 1


def _drop_operator(tokens: list[Token], place: int) -> list[Token]:
    if tokens[place].kind is Kind.OPERATOR:
        del tokens[place]
    return tokens


def _convert_plates(tokens: list[Token]) -> list[Token]:
    """Turns number plates into lists. `34-78` is a plate, and so is `3-4-7-8` if there is other arithmetic."""
    runs = [index for index, token in enumerate(tokens) if token.kind is Kind.RUN]
    for index in runs:
        run = tokens[index]
        in_equation = any(
            token_at(tokens, beside).text == "=" and not tokens[beside].worded for beside in (index - 1, index + 1)
        )
        is_last_step = index == runs[-1] and len(runs) > 1
        if _PLATE.fullmatch(run.text) and not in_equation and not is_last_step and (len(run.text) == 5 or runs[1:]):
            tokens[index] = run.with_kind(Kind.LIST, " ".join(filter(str.isdigit, run.text)))
    return tokens
