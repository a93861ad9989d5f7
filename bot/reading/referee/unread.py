"""Finds an operation that a message names in words, but that was not read as part of its arithmetic."""

import re

from bot.reading.referee.message import Message
from bot.reading.referee.working import Candidate

_REACH = 60
_OPERATES_ON_WHAT_FOLLOWS = re.compile(
    r"(?:[⁰¹²³⁴-⁹ⁿ]|[方乗]根 ?|(?:\bfact|root)(?=\()|[a-z](?=\([0-9]+\))"
    r"|\b(?:sqr|sq ?rt|rt|(?:factorial|square|cube|reciprocal|inverse|log) of) ?)"
    r"(?=[0-9(√])|(?:\b(?:cube|cubic|nth|third|fourth|fifth)|[0-9](?:rd|th))[ -]?(?=root)"
)
_NOT_A_RULE = r"(?!根?[もは]?(?:あり|なし|ok|禁止))"
_OPERATES_ON_WHAT_PRECEDES = re.compile(
    rf"(?:の?(?:[平立]方|[二三四五六七八九十]乗|自乗|階乗|逆数|ル-ト)|根){_NOT_A_RULE}"
)
_OPERATION = re.compile(
    r"\b(?<!with )(?<!no )(?<!without )(?<!with square )(?<!no square )"
    r"(?:root(?:ed)?|sqrt|factorial|squared|cubed|(?:square|cube|double|flip) (?=the|both)|remainder|modulo"
    r"|(?:take|in) half|halved?|round(?:ed|ing)?(?: it)? (?:down|up|off)|floor(?:ed)?|abs(?:olute)?|negated?"
    r"|invert(?:ed)?|reciprocal)\b(?! (?:allowed|ok|needed))|(?<=[0-9)])\|"
    rf"|(?:ル-ト|[平立]方根|階乗|[二三自]乗|余り|剰余|切り?[捨上]|四捨五入|絶対値|逆数|符号|半分){_NOT_A_RULE}"
)


def has_unread_operation(answer: Candidate, message: Message) -> bool:
    """As in "cube root of 8 + 8" or 7+9の平方根, where any verdict on the rest would be false."""
    text = message.text
    for run in message.runs:
        if run.start in answer.runs:
            before = _OPERATES_ON_WHAT_FOLLOWS.finditer(text, max(run.start - 20, 0), run.start + 6)
            if any(found.end() == run.start for found in before) or _OPERATES_ON_WHAT_PRECEDES.match(text, run.end):
                return True
    return False


def speaks_of_an_operation(answer: Candidate, message: Message) -> bool:
    """As in "9+4+2+1, but root the 9", where the miss may be only in what was read. Beside a hand, it is a rule."""
    read = [(run.start, run.end) for run in message.runs if len(run.sides[0].tokens) > 2]
    read += [(token.start, token.end) for token in answer.tokens]
    read += [(hand.end, hand.end + 3) for hand in message.naming.hands if hand.standing]
    return any(
        not any(start <= found.start() < end for start, end in read)
        for found in _OPERATION.finditer(message.text, max(answer.start - _REACH, 0), answer.end + _REACH)
    )
