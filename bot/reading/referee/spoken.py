"""Rewrites arithmetic that uses verbs as runs of signs. Such a run is `worded`, so it gets a reading but no verdict.

"subtract 2 from 7" and 7から2を引く become `7-2`. A missing operand is the last result, written `ans`: `ans-2`.
"""

from bot.reading.referee import words
from bot.reading.referee.runs import join_runs, merge_tokens
from bot.reading.referee.tokens import HAS_VALUE, STARTS_OPERAND, Kind, Token, token_at

_LAST_RESULT = "ans"
_BETWEEN_NUMBERS = ("す", "く", "る")  # A Japanese verb that is used as a sign has one of these endings: 7ひく2.


def join_arithmetic(tokens: list[Token], text: str) -> list[Token]:
    """Returns the tokens with all arithmetic joined into runs, whether it is in signs or in words."""
    tokens = [_verb_to_operator(tokens, index, text) for index in range(len(tokens))]
    tokens = join_runs(tokens)
    readers = {Kind.VERB: _read_english_verb, Kind.JAPANESE_VERB: _read_japanese_verb}
    index = 0
    while index < len(tokens):
        read = readers.get(tokens[index].kind)
        if read and (found := read(tokens, index, text)):
            first, last, signs = found
            tokens[first : last + 1] = [merge_tokens(tokens[first : last + 1], signs, worded=True)]
            index = first
            if read is _read_japanese_verb and _states_result(tokens, index + 1):
                tokens.insert(index + 1, tokens[index].with_kind(Kind.EQUALS, "="))
        index += 1
    return tokens


def _verb_to_operator(tokens: list[Token], index: int, text: str) -> Token:
    """Turns a verb that stands between two numbers into an operator: "7 take away 2", 7ひく2."""
    before, verb = token_at(tokens, index - 1), tokens[index]
    if verb.kind not in (Kind.VERB, Kind.JAPANESE_VERB) or token_at(tokens, index + 1).kind not in STARTS_OPERAND:
        return verb
    if verb.kind is Kind.VERB:
        is_between = before.kind in (Kind.NUMBER, Kind.CLOSE) and token_at(tokens, index + 2).text not in ("by", "from")
    else:
        is_between = text[verb.end - 1] in _BETWEEN_NUMBERS and before.kind is not Kind.WORD
    return verb.with_kind(Kind.OPERATOR) if is_between else verb


def _format_operand(token: Token) -> str:
    return f"({token.text})" if token.kind is Kind.RUN else token.text


def _has_earlier_value(tokens: list[Token], index: int) -> bool:
    """Whether an earlier run or number, other than a ticket, gives a step something to continue from."""
    return any(one.kind is Kind.RUN or (one.kind is Kind.NUMBER and len(one.text) < 4) for one in tokens[:index])


def _read_english_verb(tokens: list[Token], index: int, text: str) -> tuple[int, int, str] | None:
    """Reads an English verb's phrase. Returns the indexes of its first and last tokens, and its text in signs."""
    verb, first, link, second = (token_at(tokens, index + offset) for offset in range(4))
    sign, is_only_take = verb.text, text[verb.start : verb.end] == "take"
    if first.kind is Kind.LIST or (first.kind is Kind.RESULT and " " in first.text):  # "Add 1, 2 and 3", "add them".
        has_earlier = first.kind is Kind.LIST or sum(token.kind is Kind.RUN for token in tokens[:index]) > 1
        return (index, index + 1, sign.join(first.text.split())) if has_earlier and not is_only_take else None
    if first.text == "by" and link.kind in HAS_VALUE:
        return index, index + 2, _LAST_RESULT + sign + _format_operand(link)
    if first.kind not in HAS_VALUE:
        return None
    if link.text in words.LINKS and second.kind in HAS_VALUE and (link.text == "from" or not is_only_take):
        operands = [_format_operand(first), _format_operand(second)]
        if link.text == "from":
            operands.reverse()
        elif link.text == "and" and sign == "-":  # "Subtract 1 and 2."
            operands.insert(0, _LAST_RESULT)
        return index, index + 3, sign.join(operands)
    # "Take 8 and divide it" and "just add 1+2+3+4" have nothing before them to work on.
    if (
        first.kind is Kind.RESULT
        or not _has_earlier_value(tokens, index)
        or (first.kind is Kind.RUN and len(first.text) > 6)
    ):
        return None
    return index, index + 1, _LAST_RESULT + sign + _format_operand(first)


def _read_japanese_verb(tokens: list[Token], index: int, text: str) -> tuple[int, int, str] | None:
    """Reads a Japanese verb's phrase, and returns the same as for an English one.

    The particles order the operands: から marks what is subtracted from, and を marks what is divided.
    """
    sign = tokens[index].text
    first, operands = _operands_before(tokens, index)
    if not operands:  # The かけて of 9-7=2、6-1=5、かけて10 takes both results.
        has_two = sum(token.kind is Kind.RUN for token in tokens[:index]) > 1 and _states_result(tokens, index + 1)
        return (index, index, _LAST_RESULT + sign + _LAST_RESULT) if has_two else None
    terms = [term for term, _ in operands]
    if len(terms) == 1 or (sign in "-/" and operands[0][1] == "と"):  # 3と3を引く takes both from the last result.
        if not _has_earlier_value(tokens, first):
            return None
        terms.insert(0, _LAST_RESULT)
    if len(terms) == 2 and (sign, operands[-1][1]) in (("-", "から"), ("/", "を")):
        terms.reverse()
    return first, index, sign.join(terms)


def _operands_before(tokens: list[Token], verb: int) -> tuple[int, list[tuple[str, str]]]:
    """Returns the index where a Japanese verb's phrase begins, and each operand with its particle."""
    first = verb
    if token_at(tokens, verb - 1).text == "全部":
        first -= 1
    operands: list[tuple[str, str]] = []
    while len(operands) < 2 or operands[0][1] == "と":
        place = first - 1
        if operands and token_at(tokens, place).text == ",":
            place -= 1
        particle = ""
        if token_at(tokens, place).text in words.PARTICLES:
            particle = token_at(tokens, place).text
            place -= 1
        operand = token_at(tokens, place)
        is_ticket = operand.kind is Kind.NUMBER and len(operand.text) > 3 and "." not in operand.text
        is_tied = not operands or particle in ("から", "を", "に", "と") or operand.kind is Kind.RESULT
        if operand.kind not in {*HAS_VALUE, Kind.LIST} or is_ticket or not is_tied:
            break
        *listed, last = [_format_operand(operand)] if operand.kind is Kind.RUN else operand.text.split()
        operands[:0] = [*((term, "と") for term in listed), (last, particle)]
        first = place
    return first, operands


def _states_result(tokens: list[Token], index: int) -> bool:
    """Whether the number after a verb is its result (引いて5), and not the next verb's operand (引いて5を足す)."""
    after = token_at(tokens, index + 1)
    maybe_verb = token_at(tokens, index + 2) if after.kind is Kind.WORD else after
    verb_follows = maybe_verb.kind is Kind.JAPANESE_VERB
    is_listed = after.text == "と" and token_at(tokens, index + 2).kind is Kind.NUMBER
    is_operand = verb_follows or is_listed or after.text in ("から", "を")
    return token_at(tokens, index).kind is Kind.NUMBER and not is_operand
