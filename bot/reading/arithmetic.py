"""Finds the arithmetic in a message.

A *stretch* is a longest run of numbers and signs. An answer is one stretch, or several in a row if it is given in
steps. Such a row is a *candidate*.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.reading.text import MAX_MESSAGE, UNITS, Words
from solver import CARDS, MAX_TEXT, OPERATORS, TokenType, fold

_MOST_SYMBOLS = 800
_MOST_STEPS = 9
_LAST_STRETCHES = 16  # Only this many, at the end of a message, are tried as the steps of one answer.
_BINARY = {sign for one in OPERATORS.values() if one.operands == 2 for sign in one.spellings} | {"**", "·", ":"}
_UNARY = {sign: one.pretty for one in OPERATORS.values() if one.operands == 1 for sign in one.spellings}
_POSTFIX = {sign for sign, form in _UNARY.items() if form.startswith("{}")} | {"^2", "^3"}
_PREFIX = _UNARY.keys() - _POSTFIX - _BINARY
_EQUALS = {"=", "→"}
_EQUALS_WORDS = {"is", "make", "used"}
_SEPARATORS = {",", ";", "\n", "and"}
_PUNCTUATION = {"-", ":", "·", "!", "*", "**"}  # These signs may be no more than that.
# Faces such as :) and ^^, and the asterisks of bold text.
_FACE = re.compile(r"(?<!\S)(?![-=]+>)(?=[^\s\w]*[:;<>])[^\s\w|]{2,}(?!\S)|\\?\(?\*?\^[-_ o]?\^[;*]?\)?/?|<3(?![0-9])")
_BOLD = re.compile(r"(?<![\w)])(?<![\w)] )\*\*(?=\S)([^*\n](?:[^*\n]|\*(?!\*)){0,200})\*\*")
_BULLET = re.compile(r"^ *(?:[-*] |[0-9][.)] )", re.M)
_CIRCLED_BULLET = re.compile(r"(?<!\S)[①-⑨](?= ?[(（]?\d+\s?[^\d\s])")
_ENDS_A_NAME = re.compile(r"(?<=[a-z]{4})(?<!sqrt)(?:10|24) ")  # As in `make10 (3-7/4)*8`.
_MINUS_SIGN = re.compile(r"(?<![a-z]-)\S")  # What follows a dash that is no hyphen and no punctuation.


class Stretch(NamedTuple):
    places: range
    pieces: tuple[str, ...]  # What each token stands for, as the solver writes it.

    @property
    def is_plain(self) -> bool:
        """Whether this may as well be a hand, a range or a score: `34-78`, `1-20`, `3-4-7-8`."""
        return all(piece == "-" or piece.isdigit() for piece in self.pieces)

    @property
    def is_date(self) -> bool:
        """Whether this may as well be a date or a score: `7/15`, `10/10`."""
        return len(self.pieces) == 3 and self.pieces[1] == "/"


class Candidate(NamedTuple):
    places: range
    text: str
    numbers: tuple[str, ...]  # The numbers that it takes from the hand, as far as can be told without parsing it.
    is_plain: bool

    @property
    def digits(self) -> Counter[str]:
        return digits_of(self.numbers)


class Arithmetic(NamedTuple):
    words: Words
    stretches: Sequence[Stretch]
    candidates: Sequence[Candidate]


def digits_of(numbers: Sequence[str | int]) -> Counter[str]:
    return Counter("".join(str(CARDS.get(str(number), number)) for number in numbers).replace(".", ""))


@lru_cache(maxsize=16)  # The router, the guard and the command each ask about the same message.
def find_arithmetic(typed: str) -> Arithmetic:
    """The result is shared, so copy its words before taking anything from them.

    A message that is too dense gets no verdict, but its two ends are still read, so that an answer there is removed.
    """
    typed = f"{typed[:MAX_TEXT]} ? {typed[-MAX_TEXT:]}" if is_too_dense(typed) else typed[:MAX_MESSAGE]
    words = Words(_without_decoration(typed))
    pieces = _read_pieces(words)
    stretches: list[Stretch] = []
    for places in _split(words, pieces):
        follows = bool(stretches) and _SEPARATORS.issuperset(words.codes[stretches[-1].places.stop : places.start])
        places = _trim(words, pieces, places, follows=follows)
        if _has_a_step(pieces[places.start : places.stop], follows=follows):
            stretches.append(Stretch(places, tuple(pieces[places.start : places.stop])))
    return Arithmetic(words, stretches, list(_list_candidates(words, stretches)))


def is_too_dense(typed: str) -> bool:
    """Whether a message has more digits and signs than any answer needs. Reading it would hold up other people."""
    if len(typed) <= MAX_TEXT:
        return False
    plain = fold(typed)  # One character may stand for many.
    symbols = sum(char.isnumeric() or not (char.isalpha() or char == " ") for char in plain)
    return symbols > _MOST_SYMBOLS or len(plain) > 2 * MAX_MESSAGE


def _without_decoration(typed: str) -> str:
    lines = [line for line in typed.split("\n") if line.strip()]
    if all(map(_BULLET.match, lines)):
        typed = _BULLET.sub("", typed)
    return _FACE.sub(" ", _BOLD.sub(r"\1", _CIRCLED_BULLET.sub("\n", typed)))


def _is_number(piece: str) -> bool:
    return (piece[-1:].isdigit() and piece not in _POSTFIX and piece.isascii()) or piece in CARDS or piece == "ans"


def _ends_operand(piece: str) -> bool:
    return _is_number(piece) or piece == ")" or piece in _POSTFIX or piece[-1:].isdigit()


def _starts_operand(piece: str) -> bool:
    return _is_number(piece) or piece == "(" or piece in _PREFIX


def _read_pieces(words: Words) -> list[str]:
    """Returns what each token stands for in arithmetic, or "" for one that is no part of any."""
    tokens = words.tokens
    texts = ["-" if token.text == "minus" else token.text for token in tokens] + ["", ""]
    pieces, has_sign = list[str](), False
    for place, token in enumerate(tokens):
        text, before, after = texts[place], pieces[-1] if pieces else "", texts[place + 1]
        if token.type is TokenType.NUMBER:
            is_part = _is_operand(words, place, texts)
        elif not token.is_word:
            is_part = token.type is TokenType.SIGN or text in ("(", ")", *_EQUALS)
        elif text in _BINARY:  # It may carry on from a result: "9 minus 6, times 2".
            back = next((piece for piece in pieces[:-4:-1] if piece), "") if texts[place - 1] in _SEPARATORS else before
            is_part = _ends_operand(back) and _starts_operand(after)
        elif text in _EQUALS_WORDS:
            is_result = _is_number(after) and len(after) < 4 and after != "a" and texts[place + 2] not in UNITS
            is_part, text = has_sign and _ends_operand(before) and is_result, "="
        else:
            is_part = (text in _POSTFIX and _ends_operand(before)) or (text in _PREFIX and _starts_operand(after))
            is_part = is_part or (text == "ans" and (before in _BINARY or after in _BINARY))
        pieces.append(text if is_part else "")
        has_sign = is_part and (has_sign or text in _BINARY)
    return pieces


def _is_operand(words: Words, place: int, texts: list[str]) -> bool:
    """A ticket beside an answer is its hand, and "a" before a word is no ace."""
    text, before, after = texts[place], texts[place - 1], texts[place + 1]
    token, plain = words.tokens[place], words.text.plain
    if text == "a":
        is_before_a_word = any(one.is_word and one.type is not TokenType.SIGN for one in words.tokens[place + 1 :][:1])
        return not (is_before_a_word and plain[token.start - 1 : token.start] == " ")
    if _ENDS_A_NAME.match(plain, token.start):
        return False
    if len(text) < 4 or not text.isdigit():
        return True
    if before == "=" or not {before, after}.isdisjoint({"+", "*", "/", "^", "√"}):
        return True
    # A dash beside it may be a minus sign or punctuation, so see whether the message also has its digits one by one.
    nearby = Counter(texts[max(place - 30, 0) : place + 30])
    return "-" in (before, after) and (Counter(text) - nearby).total() > 1


def _split(words: Words, pieces: list[str]) -> Iterator[range]:
    tokens, start = words.tokens, 0
    for place, piece in enumerate([*pieces, ""]):
        if not piece:
            if start < place:
                yield range(start, place)
            start = place + 1
        elif place > start and _ends_operand(pieces[place - 1]) and _starts_operand(piece):
            # `2(3+1)` and `(3+1) 2` may be products, but not `1 2` or `a (3+1)`. `4*5 (20)` states a result.
            is_spaced = tokens[place - 1].end < tokens[place].start
            is_named = tokens[place - 1].is_word or tokens[place].is_word or pieces[place - 1] in CARDS
            is_remark = piece == "(" and (pieces[place + 2 : place + 3] or [""])[0] in ("", ")")
            is_exclaimed = pieces[place - 1] in ("!", "!!") and _is_number(piece)
            if (is_spaced and (piece != "(" or is_remark)) or (is_named and piece not in _PREFIX) or is_exclaimed:
                yield range(start, place)
                start = place


def _trim(words: Words, pieces: list[str], places: range, *, follows: bool) -> range:
    """Drops the signs and brackets at either end that belong to the sentence. `follows` is for a later step."""
    start, stop = places.start, places.stop
    depth = pieces[start:stop].count("(") - pieces[start:stop].count(")")
    while start < stop:
        first, last = pieces[start], pieces[stop - 1]
        is_negative = first == "-" and bool(_MINUS_SIGN.match(words.text.plain, words.tokens[start].end))
        may_start = _starts_operand(first) or is_negative or (follows and (first in _BINARY or first in _EQUALS))
        ends_a_list = not follows and _ends_a_hand(words, start, "".join(pieces[start + 1 : start + 2]))
        if not _ends_operand(last) or (last == ")" and depth < 0):
            stop, depth = stop - 1, depth + (last == ")") - (last == "(")
        elif not may_start or ends_a_list or (first == "(" and depth > 0 and pieces[start:stop].count("(") == depth):
            start, depth = start + 1, depth + (first == ")") - (first == "(")
        else:
            break
    return range(start, stop)


def _ends_a_hand(words: Words, place: int, following: str) -> bool:
    """Whether a number is the last of a list, as the second 8 is in `3 3 8 8 = 8/(3-8/3)`."""
    codes = (code for code in reversed(words.codes[max(place - 10, 0) : place + 1]) if code != ",")
    listed = len(list(takewhile(_is_number, codes)))
    return listed in (3, 4) if following == "-" else listed > 2 and following in (*_EQUALS, "(", ":")


def _has_a_step(pieces: list[str], *, follows: bool) -> bool:
    signs = [piece for piece in pieces if not _is_number(piece) and piece not in ("(", ")", "!", *_EQUALS)]
    if follows and pieces and not _starts_operand(pieces[0]):
        return True
    numbers = sum(map(_is_number, pieces))
    return bool(numbers) and (bool(set(signs) - {"-"}) or (numbers > 1 and bool(signs or "(" in pieces)))


def _list_candidates(words: Words, stretches: list[Stretch]) -> Iterator[Candidate]:
    for last, stretch in enumerate(stretches):
        earliest = max(last - _MOST_STEPS + 1, len(stretches) - _LAST_STRETCHES, 0)
        text, pieces, is_plain = "", tuple[str, ...](), True
        for first in range(last, min(earliest, last) - 1, -1):
            step = stretches[first]
            if text:
                text = ("\n" if words.code_at(step.places.stop) == "\n" else ", ") + text
            text, pieces = _spell(words, step) + text, (*step.pieces, ",", *pieces)
            if len(text) > MAX_TEXT:
                break
            places, is_plain = range(step.places.start, stretch.places.stop), is_plain and step.is_plain
            yield Candidate(places, text, _numbers_used(pieces), is_plain)


def _spell(words: Words, stretch: Stretch) -> str:
    tokens = words.tokens[stretch.places.start : stretch.places.stop]
    gaps = [" " * (one.end < other.start) for one, other in pairwise(tokens)]
    return "".join(piece + gap for piece, gap in zip(stretch.pieces, [*gaps, ""], strict=True))


def _numbers_used(pieces: Sequence[str]) -> tuple[str, ...]:
    """Leaves out each stated result, and the next use of it."""
    numbers, results = list[str](), list[str]()
    for place, piece in enumerate(pieces):
        if piece in ("^2", "^3"):
            numbers.append(piece[1])
        elif not _is_number(piece) or piece == "ans":
            continue
        elif pieces[place - 1 - (pieces[place - 1] == "-")] in _EQUALS or (not place and pieces[1] in _EQUALS):
            is_used_at_once = not _BINARY.isdisjoint(pieces[place + 1 : place + 3])
            results += [] if is_used_at_once else [piece]
        elif piece in results:
            results.remove(piece)
        else:
            numbers.append(piece)
    return tuple(numbers)


def has_unread_neighbour(words: Words, places: range) -> bool:
    """Whether a sign, a digit, an operator word or a function's name beside some arithmetic was left unread."""
    first, name = words.tokens[places.start], words.tokens[places.start - 1]
    is_called = first.text == "(" and name.end == first.start and words.text.plain[name.end - 1].isascii()
    if is_called and name.is_word and places.start - 1 in words.unread():
        return True
    return _is_unread_beside(words, places.start, -1) or _is_unread_beside(words, places[-1], 1)


def _is_unread_beside(words: Words, edge: int, step: int) -> bool:
    """Looks at the three tokens on one side of `edge`, as far as an unknown word or the start of an alternative."""
    unread, is_adjacent = set(words.unread()), True
    if edge + step in unread and words.codes[edge + step][-1].isdigit() and not words.tokens[edge + step].is_word:
        return True
    for place in range(edge + step, min(max(edge + 4 * step, -1), len(words.tokens)), step):
        token = words.tokens[place]
        if token.type is TokenType.WORD or token.text == "or":
            break
        if token.is_word and (token.type is TokenType.SIGN or token.text == "minus"):
            if place in unread:
                return True
        elif token.type is TokenType.SIGN and is_adjacent:
            has_operand = token.text != "!" and words.code_at(place + step).isdigit()
            if has_operand or (place in unread and token.text not in _PUNCTUATION):
                return True
        is_adjacent = is_adjacent and token.text in _SEPARATORS
    return False
