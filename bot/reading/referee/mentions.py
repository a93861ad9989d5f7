"""Finds the hands and targets that a message names, and how plainly it names each."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from bot.reading.referee.tokens import ASIDE, Token
from solver import MAX_TEXT, Hand, InputError, Problem, read_hand, split_rules

_REACH = 32
_MOST = 6
_USUAL_TARGETS = ("10", "24", "100")


class Standing(IntEnum):
    UNLIKELY = 0  # "room 1204", "in 2027": it counts only if the answer bears it out.
    POSSIBLE = 1
    NAMED = 2


@dataclass(frozen=True, slots=True)
class Target:
    number: int
    standing: Standing
    start: int = 0
    unexplained: bool = False  # It comes with a hand that someone sets, so it may be the target in other words.


@dataclass(frozen=True, slots=True)
class NamedHand:
    numbers: Hand
    standing: Standing
    start: int = 0
    end: int = 0
    targets: range | None = None  # Those named for this very hand.
    attached: bool = False  # It stands right beside an answer.
    follows_claim: bool = False  # As in `= 24 with 3388`, where the claim is the target too.


class _Spot(NamedTuple):
    """A number, or a list of them, outside any arithmetic."""

    text: str
    start: int
    end: int
    is_aside: bool


_CARD_LIST = re.compile(r"(?<![\w+*/()-])(?:(?:10|[2-9ajqk]),? ){3,5}(?:10|[2-9ajqk])(?![a-z0-9+*/(-])")
_THE = r"(?:(?:the|my|these|those|this|today s|only|just|all|numbers?|digits|cards|tiles|hand|ticket):? )*"
_HAND_BEFORE = re.compile(
    r"(?:\b(?:for|with|from|using|use|solved?|solving|do|did|does|try|cracked|given|answer to|solution to|stuck on)"
    r"|\b(?:ticket|hand|numbers|digits|plate|puzzle|daily|cards|tiles|car|carriage)(?: number)?"
    r"(?: (?:is|was|are|were|says|said|reads|today))*|切符|きっぷ|ナンバ-|車両|問題|お題|数字)[ :はがの\n]*\Z"
)
_HAND_AFTER = re.compile(r" ?(?:[:→=]|->|[)]?(?:[はでをの]|なら|から|って)|(?:to )?makes? |in order)")
_NOT_A_HAND = re.compile(
    r"(?:\b(?:in|of|since|until|by|at|year|happy|room|pin|code|flight|score[d]?|rank|page|ext|level|day|not|than)"
    r"(?: (?:is|was|number))*|[#$¥€£]|部屋|暗証番号)[ :は]*\Z"
)
_YEAR_OR_ROUND = re.compile(r"19[5-9].|20[0-4].|[0-9]+00")
_TARGET_TO_HAND = re.compile(rf"[ ,]*(?:(?:with|from|using|out of|for|on)\b:? {_THE}|[:(] ?|を[ ,]*)[ (]*")
_HAND_TO_TARGET = re.compile(
    r"[ ,)]*(?:(?:で|から|を使って|を使い|をつかって|を|は)[ ,(]*|(?:→|-+>|=>?) ?"
    r"|(?:(?:to |can |and |you |i )*(?:make|makes|making|get|reach|hit)|for|into|to|\(?(?:target|goal)(?: is|:)?) ?)"
)
_WHEN = r"(?:today|tonight|now|this (?:time|round|week))\b"
_GOAL = rf"(?<!my )\b(?:target|goal)(?: number)?(?: (?:for )?{_WHEN})?(?: is| was| of| s)?"
_GOAL_BEFORE = re.compile(rf"{_GOAL}[ :=]*\Z")
_GOAL_ENDS = re.compile(rf" {_WHEN}")
_AIM_BEFORE = re.compile(
    r"(?:\b(?:make|made|making|to (?:get|reach|hit)|can (?:\w+ )?(?:get|reach|hit)|aiming for|going for)(?: an?)?"
    rf"|{_GOAL}|目標|タ-ゲット)[ :=はが]*\Z"
)
_AIM_AFTER = re.compile(r"\)? ?(?:を?(?:作|つく)|に(?:する|し[てた])|を目指|game\b|点?ゲ-ム|パズル)")
_LOOSE_AIM_BEFORE = re.compile(r"\b(?:for|got|get|reach(?:ed)?|hit|need|want)(?: to)? $")
_GOAL_NEARBY = re.compile(r"(?:\b(?:target|goal|aim(?:ing)?|going for)\b|目標|タ-ゲット)[^,.!?0-9\n]*\Z")
_TIME_BEFORE = re.compile(r"\b(?:at|since|until|by) \Z")
_HOW = re.compile(r":| (?:with|from|using|by|via|like)\b")
_SHORTFALL = re.compile(r"(?:\b(?:only|closest|nearest|best|keep|kept)\b|n ?o?t\b)[^,.!?0-9]*$")
_CLAUSE_ENDS = re.compile(
    r" ?(?:$|[^a-z とやァ-ン一-龥]|[作出]"
    r"|(?:with|from|using|by|via|like|is|it|you|i|just|do|and|out|in|try|use|this|too|as|here|was)\b)"
)


def ends_clause(rest: str) -> bool:
    """Whether a number with this after it stands by itself, and counts nothing."""
    return bool(_CLAUSE_ENDS.match(rest))


def is_unexplained(target: Target, text: str) -> bool:
    """Whether nothing shows a number to be a time, a count or a miss. Small ones must stand by themselves."""
    before, rest = _before(target.start, text), text[target.start :].lstrip("0123456789")
    if _SHORTFALL.search(before) or _TIME_BEFORE.search(before) or rest.startswith("しか") or target.number > 999:
        return False
    return target.number > 10 or ends_clause(rest) or bool(_AIM_BEFORE.search(before))


def mentions_in(loose: list[Token], text: str, sums: list[Counter[str]]) -> tuple[list[NamedHand], list[Target]]:
    """`loose` are the numbers that no arithmetic has used, and `sums` the digits of each piece of arithmetic."""
    spots = _spots(loose, text)
    hands = {index: hand for index, spot in enumerate(spots) if (hand := _hand(spot, text, sums))}
    bound: set[int] = set()
    for index, hand in list(hands.items()):
        if index not in bound and (place := _own_target(spots, index, text)) is not None:
            first, _, last = spots[place].text.partition("..")
            number = _signed(spots[place]._replace(text=first), text)
            hands[index] = replace(hand, standing=Standing.NAMED, targets=range(number, int(last or number) + 1))
            hands.pop(place, None)
            bound |= {index, place}
    free = [spot for index, spot in enumerate(spots) if index not in bound and _may_be_target(spot)]
    free = [spot for spot in free if spot.text.isdigit()]
    likeliest = sorted(hands.values(), key=lambda hand: -hand.standing)
    if len(likeliest) > _MOST and likeliest[_MOST].standing:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    return likeliest[: 2 * _MOST], [Target(_signed(spot, text), _aim(spot, text), spot.start) for spot in free]


def _spots(loose: list[Token], text: str) -> list[_Spot]:
    cards = [found for found in islice(_CARD_LIST.finditer(text), _MOST) if _has_cards(found[0])]
    spots = [_Spot(found[0], *found.span(), False) for found in cards]
    for token in loose:
        if any(found.start() <= token.start < found.end() for found in cards):
            continue
        first, *others = token.text.split() if token.kind != ASIDE else [token.text]
        if len(others) > 3 and _AIM_BEFORE.search(_before(token.start, text)):  # "make 24 3 3 8 8"
            spots.append(_Spot(first, token.start, token.start + len(first), False))
            spots.append(_Spot(" ".join(others), token.start + len(first) + 1, token.end, False))
            continue
        spots.append(_Spot(token.text, token.start, token.end, token.kind == ASIDE))
        # A list of five may be a hand that ran into another number, as in "I'm 14, 3, 4, 7, 8".
        parts = others if text.endswith(("i m ", "i am "), 0, token.start) else [first, *others]
        if len(others) == 4 and (digits := "".join(part for part in parts if len(part) == 1)):
            spots.append(_Spot(digits, token.start, token.end, True))
    return sorted(spots, key=lambda spot: spot.start)


def _has_cards(listed: str) -> bool:
    """An `a` at the start may be an article, unless the list is just a hand."""
    return bool(re.search("[jqk]| a", listed)) or (listed[0] == "a" and len(listed.split()) == 4)


def _before(start: int, text: str) -> str:
    return text[max(start - _REACH, 0) : start]


def _hand(spot: _Spot, text: str, sums: list[Counter[str]]) -> NamedHand | None:
    digits = re.sub(r"[^0-9]", "", spot.text) if spot.is_aside else spot.text
    # Two or three digits are a hand where some arithmetic has no others.
    is_borne_out = digits not in _USUAL_TARGETS and any(used <= Counter(digits) for used in sums)
    if len(digits) < (2 if is_borne_out else 3) or (spot.is_aside and len(digits) != 4):
        return None
    with suppress(InputError):
        numbers = read_hand(digits)
        return NamedHand(numbers, _standing(spot, len(numbers), text, is_borne_out), spot.start, spot.end)
    return None


def _standing(spot: _Spot, size: int, text: str, is_borne_out: bool) -> Standing:
    before = _before(spot.start, text)
    if spot.text.startswith(("#", "no.")) and _HAND_BEFORE.search(before):
        return Standing.POSSIBLE
    if spot.is_aside or (_NOT_A_HAND.search(before) and not before.endswith("out of ")):
        return Standing.UNLIKELY
    begins_line = not before.rpartition("\n")[2].strip(" (")
    heads_line = begins_line and re.match(r"[ )?]*(?:$|\n|[-(0-9])", text[spot.end : spot.end + 4])
    is_cued = bool(heads_line or _HAND_BEFORE.search(before) or _HAND_AFTER.match(text, spot.end))
    is_usual = size == 4 or (size > 2 and " " in spot.text and is_cued)
    if _YEAR_OR_ROUND.fullmatch(spot.text):
        return Standing.POSSIBLE if is_usual and is_cued else Standing.UNLIKELY
    if is_usual and is_cued:
        return Standing.NAMED
    is_a_pair = size == 2 and (ends_clause(text[spot.end :]) or split_rules(text[spot.end :][:_REACH])[0] is not None)
    is_unusual = (is_cued and (size > 4 or is_a_pair or is_borne_out)) or (size == 3 and is_borne_out)
    return Standing.POSSIBLE if is_usual or is_unusual else Standing.UNLIKELY


def _may_be_target(spot: _Spot) -> bool:
    return not spot.is_aside and bool(re.fullmatch(r"0|[1-9][0-9]{0,8}|[0-9]+\.\.[0-9]+", spot.text))


def _signed(spot: _Spot, text: str) -> int:
    is_negative = re.search(r"(?:^|[^a-z0-9])-$|(?:minus|negative) $", _before(spot.start, text))
    return -int(spot.text) if is_negative else int(spot.text)


def _digits(spot: _Spot) -> int:
    return len(spot.text.rpartition(".")[2])


def _own_target(spots: list[_Spot], index: int, text: str) -> int | None:
    """The place of the 24 in "24 with 3388" or 3388で24."""
    hand = spots[index]
    if hand.is_aside:
        return None
    for place in (index - 1, index + 1):
        if not (0 <= place < len(spots) and _may_be_target(spot := spots[place])) or _digits(spot) >= len(hand.text):
            continue
        if _SHORTFALL.search(_before(min(spot.start, hand.start), text)) or text.startswith("しか", spot.end):
            continue
        if place < index:
            gap = text[spot.end : hand.start]
            is_aimed = _AIM_BEFORE.search(_before(spot.start, text))
            is_plain = is_aimed or spot.text in _USUAL_TARGETS or re.search("with|from|using|out|を", gap)
            if (is_plain and _TARGET_TO_HAND.fullmatch(gap)) or (is_aimed and gap in (" ", ", ")):
                return place
        elif _HAND_TO_TARGET.fullmatch(text[hand.end : spot.start].removesuffix("-")):
            is_plain = spot.text in _USUAL_TARGETS or ".." in spot.text or _CLAUSE_ENDS.match(text, spot.end)
            return place if is_plain else None
    return None


def _aim(spot: _Spot, text: str) -> Standing:
    before = _before(spot.start, text).removesuffix("-")
    is_aimed = _AIM_AFTER.match(text, spot.end) or (_AIM_BEFORE.search(before) and _CLAUSE_ENDS.match(text, spot.end))
    is_aimed = is_aimed or (_GOAL_BEFORE.search(before) and _GOAL_ENDS.match(text, spot.end))
    if is_aimed and len(spot.text) < 4 and not _SHORTFALL.search(before):
        return Standing.NAMED
    if (
        is_aimed
        or _GOAL_NEARBY.search(before)
        or spot.text == "24"
        or (_LOOSE_AIM_BEFORE.search(before) and _HOW.match(text, spot.end))
    ):
        return Standing.POSSIBLE if len(spot.text) < 4 else Standing.UNLIKELY
    return Standing.UNLIKELY
