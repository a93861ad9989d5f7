"""Finds the house rules in a text: "with powers", "no × or ÷", "only + and -"."""

import re
from functools import reduce
from operator import or_

from solver.operators import OPERATORS, Level
from solver.rule_table import BITS, MASKS
from solver.scanner import LINK, UNKNOWN, Scanner
from solver.tokens import TokenType
from solver.words import LANGUAGES

_RULE_NAMES = {word.replace(" ", "_"): mask for word, mask in MASKS.items() if not word.startswith("no ")}
_RULE_NAMES |= {"krypto": BITS["whole"], "negatives": BITS["minus"], "integers": BITS["no fractions"]}
# A sign with no operands names its rule, as in `1234 with ^`.
_RULE_SIGNS = {
    sign: BITS[entry.rule] for entry in OPERATORS.values() if entry.level > Level.SIGN for sign in entry.spellings
}
_BANS = {sign: BITS[f"no {sign}"] for sign in "+-*/"}
_BANS |= {"addition": _BANS["+"], "subtraction": _BANS["-"], "minus": _BANS["-"]}
_BANS |= {"multiplication": _BANS["*"], "division": _BANS["/"]}
# What "no" turns on. "No powers" turns nothing on, but it still says what the rules are.
_NEGATED = _BANS | {"fractions": BITS["no fractions"], "brackets": BITS["no brackets"], "reordering": BITS["in order"]}

_OPERATOR = f"(?:{'|'.join(map(re.escape, _BANS))})"
_NAME = f"(?:{'|'.join(map(re.escape, sorted({*_RULE_NAMES, *_RULE_SIGNS, *_NEGATED} - {'negatives'})))})"
_OPERATORS = f"{_OPERATOR}(?:(?: [,·&]| and| or){{0,2}} {_OPERATOR}){{0,3}}"
# Without "or", one "no" covers only a list of operators, since "no division, powers" turns powers on.
# No rule bans only negatives, so a list that holds them is left unread.
_NO = (
    f"(?:with )?no (?:{_NAME}(?: , {_NAME}){{0,5}}(?:(?: ,)? or {_NAME})+"
    f"|{_OPERATOR}(?:(?: ,| and| , and) (?!minus){_OPERATOR})+|{_NAME}(?! (?:, )?(?:or|and) negatives))"
    f"|(?:{_OPERATORS}|{_NAME})(?: is| and| object)? banned(?: used)?"
)
_ONLY = f"(?:with )?(?:only (?:with )?{_OPERATORS}|{_OPERATORS} only(?! {_OPERATOR})(?: used)?)"
_ALLOWED = (
    f"(?:(?:with|allowed|and|rules|only) )?(?P<name>{'|'.join(map(re.escape, _RULE_NAMES | _RULE_SIGNS))})"
    "(?P<confirmed>(?: is| and)? allowed| only| rules)?(?: used| object)?"
)
_GRAMMAR = {*_RULE_NAMES, *_NEGATED, *"ajqk", *(meaning for language in LANGUAGES for meaning in language.KEYWORDS)}
_STARTS = {*_RULE_NAMES, *_RULE_SIGNS, "no", "banned", "only"}


def take_bits(scanner: Scanner, *, is_list: bool) -> int | None:
    """Takes every phrase that names rules, and returns their mask. Returns None if there is no such phrase."""
    if _STARTS.isdisjoint(scanner.codes):
        return None
    masks = []
    for phrase in scanner.find(_ONLY):
        if not _is_arithmetic(scanner, phrase.places):
            allowed = _combine(_BANS, phrase.match[0])
            masks.append(reduce(or_, _BANS.values()) & ~allowed)
            codes = set(phrase.match[0].split(" "))
            if "minus" in codes and codes & {"-", "subtraction"}:  # Named beside subtraction, it is the rule.
                masks.append(BITS["minus"])
            scanner.mark(phrase.places, LINK)
    for phrase in scanner.find(_NO):
        if not _is_arithmetic(scanner, phrase.places):
            masks.append(_combine(_NEGATED, phrase.match[0]))
            scanner.mark(phrase.places, LINK)
    for phrase in scanner.find(_ALLOWED):
        name = phrase.match["name"]
        place = scanner.codes.index(name, phrase.places.start)
        if phrase.match["confirmed"] or _names_a_rule(scanner, place, is_list=is_list):
            masks.append(_RULE_NAMES.get(name) or _RULE_SIGNS.get(name, 0))
            scanner.mark(phrase.places, LINK)
    return reduce(or_, masks) if masks else None


def _combine(masks: dict[str, int], phrase: str) -> int:
    return reduce(or_, (masks.get(code, 0) for code in phrase.split(" ")))


def _is_arithmetic(scanner: Scanner, places: range) -> bool:
    """Whether a phrase ends in a sign that belongs to the number after it, as in "no -5" or "no, - 1+2".

    A sign with a space and then a whole hand after it is a rule: "no ÷ 1234".
    """
    last, following = scanner.tokens[places[-1]], scanner.tokens[places.stop : places.stop + 2]
    if last.type is not TokenType.SIGN or not following or following[0].type is not TokenType.NUMBER:
        return False
    return (last.text == "-" and last.end == following[0].start) or following[-1].type is TokenType.SIGN


def _names_a_rule(scanner: Scanner, place: int, *, is_list: bool) -> bool:
    """Whether a name is meant as a rule, and not as a sign, as punctuation or as an everyday word."""
    token, before, after = scanner.tokens[place], scanner.code_at(place - 1), scanner.code_at(place + 1)
    if token.is_word and scanner.text.plain.startswith("(", token.end):  # As in `factorial(4)`.
        return False
    if token.type is TokenType.RULE:
        return True
    if before in (UNKNOWN, "a", "no", "is") or (before, token.text) == ("or", "negatives"):
        return False
    if token.type is TokenType.KEYWORD:
        return True
    if token.type is TokenType.EVERYDAY_RULE and token.text != "minus":
        return is_list or before == "with" or not _is_beside_other_words(scanner, place)
    if token.text == "!" and not token.is_word:
        is_apart = not scanner.text.plain[: token.start][-1:].isalnum()
        return before == "with" or (is_apart and (is_list or "^" in (before, after) or "√" in (before, after)))
    if before.isdigit() and (after in _BANS or (token.is_word and scanner.tokens[place - 1].end == token.start)):
        return False
    is_emoticon = not token.is_word and token.text in (before, after, scanner.code_at(place - 2))
    has_operand = after == "(" or any(one.type is TokenType.NUMBER for one in scanner.tokens[place + 1 : place + 2])
    # In `minus 1234` a whole hand follows the rule's name.
    return not is_emoticon and (not has_operand or (len(after) > 3 and not before.isdigit()))


def _is_beside_other_words(scanner: Scanner, place: int) -> bool:
    """Whether a word stands beside one that is no part of the grammar, as in "my spare time"."""
    neighbours = (scanner.codes[one] for one in (place - 1, place + 1) if scanner.code_at(one))
    return any(code == UNKNOWN or (code.isalpha() and code not in _GRAMMAR) for code in neighbours)
