"""Settles the tokens whose meaning depends on their neighbours: brackets, `x`, `!`, `:`, "two", "plus" and "is"."""

import re

from bot.reading.referee import words
from bot.reading.referee.tokens import (
    BANG,
    CLOSE,
    EQUALS,
    FOREIGN,
    LINK,
    LONE,
    NUMBER,
    OPEN,
    SIGN,
    SPELLED,
    STOP,
    SUFFIX,
    WORD,
    Token,
    shape,
)
from solver import CARDS

_NOWHERE = Token(STOP, "", 0, 0, spaced=True)


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else _NOWHERE


def settled(tokens: list[Token], text: str) -> list[Token]:
    tokens = _without_fillers(tokens)
    _everyday_words(tokens, text)
    for step in (_letters, _signs, _brackets, _bangs):
        step(tokens)
    return tokens


def _without_fillers(tokens: list[Token]) -> list[Token]:
    """Reads "plus the other 4" as "plus 4", and "7 all times 2" as "7, times 2"."""
    kept: list[Token] = []
    for token in tokens:
        if token.text == "all" and kept and kept[-1].kind in "Nn)":
            kept.append(token.turned(STOP, ","))
        elif not (token.text in words.FILLERS and kept and kept[-1].kind in "oVkt"):
            kept.append(token)
    return kept


def _everyday_words(tokens: list[Token], text: str) -> None:
    """There is no arithmetic in "plus it's pretty", "less than a minute" or "took over 10"."""
    for found in re.finditer("(?<=o)t(?=w)", shape(tokens)):
        tokens[found.start()] = tokens[found.start()].turned(WORD)
    for found in re.finditer("[oV]", shape(tokens)):
        before, token, after = at(tokens, found.start() - 1), tokens[found.start()], at(tokens, found.end())
        word = text[token.start : token.end]
        goes_nowhere = after.kind in "w." and word in ("plus", "over", "less", "take")
        if goes_nowhere or (before.kind == WORD and before.text != "then" and word in ("over", "less")):
            tokens[found.start()] = token.turned(WORD, word)
    for found in re.finditer("(?<=N)S", shape(tokens)):  # After a hand, "factorial" is the rule.
        if len(tokens[found.start() - 1].text) > 3 and tokens[found.start()].spaced:
            tokens[found.start()] = tokens[found.start()].turned(WORD)
    for found in re.finditer("(?<=w)J", shape(tokens)):  # Nor in 時間かけて or 終わる.
        if not tokens[found.start() - 1].text.endswith(("を", "で", "も", "て", "全部", "方")):
            tokens[found.start()] = tokens[found.start()].turned(WORD, "")


def _letters(tokens: list[Token]) -> None:
    """A number word or a card is a number beside an operator, and `x` multiplies only before a number."""
    for found in re.finditer(SPELLED, shape(tokens)):
        index = found.start()
        before, token, after = at(tokens, index - 1), tokens[index], at(tokens, index + 1)
        if token.text in "xх":
            multiplies = after.kind in "N(R" or (after.kind == SPELLED and after.text not in "xх")
            tokens[index] = token.turned(SIGN, "*") if multiplies else token.turned(WORD)
        elif token.text in CARDS:
            if _is_operand(tokens, index) and not _is_an_article(tokens, index):
                tokens[index] = token.turned(NUMBER, str(CARDS[token.text]))
            elif token.text == "a" and before.kind in "oV" and after.kind == NUMBER:
                tokens[index] = token.turned(SIGN, "")  # "add a 4"
            else:
                tokens[index] = token.turned(WORD)
        else:
            linked = before.kind == LINK and at(tokens, index - 2).kind in "NV)t"
            counted = _is_operand(tokens, index) or before.kind in "oV=" or after.kind in "oJ" or linked
            tokens[index] = token.turned(NUMBER if counted or before.kind == "J" else LONE)
    tokens[:] = [token for token in tokens if token.text]


def _is_an_article(tokens: list[Token], index: int) -> bool:
    """The `a` of "10 + a bit of luck", and not the ace of "K*2-A-A for 24"."""
    before, token, after = at(tokens, index - 1), tokens[index], at(tokens, index + 1)
    if token.text != "a" or after.kind not in "wNa" or not after.spaced:
        return False
    is_arithmetic = before.kind == SIGN and (not token.spaced or before.text not in "+-")
    return after.kind == NUMBER or not (is_arithmetic or after.text in words.NEVER_NOUNS)


def _is_operand(tokens: list[Token], index: int) -> bool:
    for side in (-1, 1):
        sign, beyond = at(tokens, index + side), at(tokens, index + 2 * side)
        is_operator = (sign.kind in "+o" and sign.text != ":") or sign.text == "x"
        if is_operator and beyond.kind in ("Nn)" if side < 0 else "Nn("):
            is_dash = sign.text == "-" and sign.spaced and at(tokens, index - side).kind not in "+()="
            goes_on = side < 0 and tokens[index].text in CARDS and at(tokens, index - 3).spaced
            return not is_dash or (goes_on and at(tokens, index - 3).kind == SIGN)  # The last card of "K * 2 - A".
    return False


def _signs(tokens: list[Token]) -> None:
    """`8:4` divides and `8·4` multiplies, but only in the middle of other arithmetic."""
    for found in re.finditer(r"[+?]|(?<=[N)])w", shape(tokens)):
        index = found.start()
        before, token, after = at(tokens, index - 1), tokens[index], at(tokens, index + 1)
        between = before.kind in "N)" and after.kind in "N(" and token.spaced == after.spaced
        if token.text in (":", "·", "%"):
            alike = token.text in (at(tokens, index - 2).text, at(tokens, index + 2).text)
            label = token.text == ":" and (_ends_a_label(tokens, index) or not _amid_arithmetic(tokens, index))
            if not between or label or (alike and not _amid_arithmetic(tokens, index)):
                tokens[index] = token.turned(STOP)
        elif token.kind == FOREIGN and token.text[0].isalpha() and after.kind not in "N(":
            tokens[index] = token.turned(WORD)
        elif token.text in ("b", "n", "y", "z") and not token.spaced and at(tokens, index - 2).kind == SIGN:
            tokens[index] = token.turned(FOREIGN)  # The y of 2*5y.


def _ends_a_label(tokens: list[Token], index: int) -> bool:
    """Whether a colon comes after a lone number and before a whole answer, as in `7:(9-6)*2+1`, or after a list."""
    if at(tokens, index - 2).kind in "+o(" or tokens[index - 1].kind != NUMBER:
        return False
    rest = re.split("[^N+oRS()!n]", shape(tokens[index : index + 24]))[0]
    is_listed = NUMBER in shape(tokens[max(index - 3, 0) : index - 1])
    return len(tokens[index - 1].text) > 1 or is_listed or rest.count(NUMBER) >= 4


def _amid_arithmetic(tokens: list[Token], index: int) -> bool:
    """Whether an operator other than this one is near, and no label such as "try 2" ends here."""
    near = tokens[max(index - 6, 0) : index + 7]
    labelled = at(tokens, index - 2).kind == WORD and tokens[index].spaced
    return not labelled and any(token.kind in "+()=" and token.text != tokens[index].text for token in near)


def _brackets(tokens: list[Token]) -> None:
    """Brackets around words, an equation, a face or a bare number belong to the sentence."""
    kinds = shape(tokens)
    opened: list[int] = []
    for found in re.finditer(r"[()]", kinds):
        if found[0] == OPEN:
            opened.append(found.start())
        elif opened:
            start, end = opened.pop(), found.start()
            inside = kinds[start + 1 : end]
            if inside == NUMBER:
                glued = not tokens[start].spaced and at(tokens, start - 1).kind in "N)+R?"
                is_prose = len(tokens[start + 1].text) > 2 or not (glued or at(tokens, end + 1).kind in "+S")
                is_prose = is_prose and at(tokens, start - 1).kind not in "+oR"
            else:
                is_prose = NUMBER not in inside or bool(re.search(r"[w.=hakV]|NN", inside))
            if is_prose:
                tokens[start], tokens[end] = tokens[start].turned(STOP), tokens[end].turned(STOP)
    for start in opened:
        if at(tokens, start + 1).kind not in "N(+R":
            tokens[start] = tokens[start].turned(STOP)


def _bangs(tokens: list[Token]) -> None:
    """A `!` with more arithmetic after it is a factorial. One at the very end is settled by the rules."""
    for found in re.finditer(f"{BANG}+", shape(tokens)):
        first, end = found.span()
        before, after, beyond = at(tokens, first - 1), at(tokens, end), at(tokens, end + 1)
        follows_operand = before.kind in "N)S" and not tokens[first].spaced and len(before.text) < 3
        is_claim = at(tokens, first - 2).kind in (EQUALS, LINK) and before.text == "10"
        goes_on = after.kind in (CLOSE, EQUALS) or (after.kind in "+o" and beyond.kind in "N(R")
        is_said = after.text in ("is", "equals", "makes", "は", "で") and beyond.kind == NUMBER
        worked_out = is_said and len(before.text) == 1 and at(tokens, first - 2).kind not in "+o"
        is_factorial = follows_operand and not is_claim and (goes_on or (worked_out and before.kind == NUMBER))
        for index in range(first, end):
            tokens[index] = tokens[index].turned(SUFFIX if is_factorial else STOP)
