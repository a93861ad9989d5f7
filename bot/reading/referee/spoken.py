"""Rewrites arithmetic that is said with verbs, so that each operator stands between its operands.

"subtract 2 from 7" and 7から2を引く become `7 - 2`. Where one operand goes unsaid, a pronoun stands for it.
"""

import re

from bot.reading.referee import words
from bot.reading.referee.context import at
from bot.reading.referee.tokens import CLOSE, EQUALS, LINK, NUMBER, OPEN, PRONOUN, STOP, WORD, WORDED, Token, shape

_OPERAND = r"(?:t|\(*N\)*(?:\+\(*N\)*){0,8})"
_SAID = re.compile(
    rf"""(?P<verb>V)(?P<first>{_OPERAND})?(?:(?P<link>k)(?P<second>{_OPERAND}))?(?P<more>(?:\.?k?N(?![+o]))*)
    |(?:(?P<subject>{_OPERAND})(?P<particle>k)\.?)?(?P<object>{_OPERAND})(?P<case>k)?(?P<last>J)""",
    re.X,
)
_ONLY_BETWEEN = {"足す", "たす", "引く", "ひく", "掛ける", "かける", "割る", "わる"}


def with_operators(tokens: list[Token], text: str) -> list[Token]:
    for found in re.finditer(r"(?:(?<=[N)S.])J|(?<=[N)S])V)(?=[N(R])", shape(tokens)):  # 7ひく2, "7 take away 2"
        verb = tokens[found.start()]
        takes_two = at(tokens, found.end() + 1).text in ("by", "from")
        if text[verb.start : verb.end] in _ONLY_BETWEEN or (verb.kind == "V" and not takes_two):
            tokens[found.start()] = verb.turned(WORDED)
    result: list[Token] = []
    done = 0
    for found in _SAID.finditer(shape(tokens)):
        said, start, end = _english(tokens, found, text) if found["verb"] else _japanese(tokens, found)
        if said:
            result += [*tokens[done:start], said[0].turned(STOP, ","), *said]
            done = end
    return _with_equals(result + tokens[done:])


def _english(tokens: list[Token], found: re.Match[str], text: str) -> tuple[list[Token], int, int]:
    verb = tokens[found.start()]
    sign, that = verb.turned(WORDED), [verb.turned(PRONOUN, "that")]
    first, second = _operand(tokens, found, "first"), _operand(tokens, found, "second")
    link = tokens[found.start("link")].text if second else ""
    if text[verb.start : verb.end] == "take" and link != "from":  # "Take 8 and divide it by 4."
        return [], 0, 0
    if link in words.LINKS:
        end = found.end("second")
        said = [*second, sign, *first] if link == "from" else [*(first or that), sign, *second]
        if link == "and" and verb.text == "-":  # "Subtract 1 and 2."
            said = [*that, sign, *said]
    elif first:
        end = found.end("first")
        said = [*that, sign, *first]
    else:
        return [], 0, 0
    if link in ("", "and") and verb.text in "+*" and found["more"] and tokens[found.end() - 2].text == "and":
        listed = [token for token in tokens[found.start() : found.end()] if token.kind == NUMBER]  # "Add 1, 2 and 3."
        return [part for number in listed for part in (sign, number)][1:], found.start(), found.end()
    return said, found.start(), end


def _japanese(tokens: list[Token], found: re.Match[str]) -> tuple[list[Token], int, int]:
    verb = tokens[found.start("last")]
    subject, other = _operand(tokens, found, "subject"), _operand(tokens, found, "object")
    case = tokens[found.start("case")].text if found["case"] else ""
    start = found.start()
    if not subject or tokens[found.start("particle")].text not in words.LINKS:
        if not case and len(other) > 1:
            return [], 0, 0
        start = found.start("object")
        subject = [other[0].turned(PRONOUN, "that")]
    if case == "から":  # 2を7から引く
        subject, other = other, subject
    said = [*subject, verb.turned(WORDED), *other]
    after, beyond = at(tokens, found.end()), at(tokens, found.end() + 1)
    return [*said, verb.turned(LINK, "で")] if after.kind in "N." and beyond.kind != "J" else said, start, found.end()


def _operand(tokens: list[Token], found: re.Match[str], name: str) -> list[Token]:
    operand = tokens[found.start(name) : found.end(name)] if found[name] else []
    if len(operand) < 2:
        return operand
    return [operand[0].turned(OPEN, "("), *operand, operand[-1].turned(CLOSE, ")")]


def _with_equals(tokens: list[Token]) -> list[Token]:
    """A word such as "is" or "makes" is an equals sign between arithmetic and a number, and elsewhere just a word."""
    kinds = shape(tokens)
    dropped = set()
    for found in re.finditer(r"(?:[+oR][N(]*[Nt]|S)\)*(\.?k{1,2})(?=\+?\(?N)", kinds):
        *gap, word = range(*found.span(1))
        if re.fullmatch("0[0-9]+|[0-9]{2,}(?!00)[0-9]{2}", tokens[word + 1].text):
            continue  # A ticket, as in が6641の答え.
        if gap and tokens[word].text.startswith("to "):
            continue  # A new clause, as in "we won 9-4, to make 24 you need".
        if tokens[word].text in words.EQUALS | {"と"} and all(tokens[i].text in (",", "and", "で") for i in gap):
            tokens[word] = tokens[word].turned(EQUALS, "is")
            dropped.update(gap)
    for found in re.finditer(r"(?<![+o])t(?!o)|(?<![Nt)]o)(?<=[+o])t|k|[VJ]", kinds):
        if tokens[found.start()].kind in "tk":
            tokens[found.start()] = tokens[found.start()].turned(WORD)
    return [token for index, token in enumerate(tokens) if index not in dropped]
