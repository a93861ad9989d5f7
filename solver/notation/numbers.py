"""Finds the lists of numbers in a text, and parses one as a hand or as targets.

An *item* is a number, or several written without a break, such as `34-78` or `1~10`. A *group* is a list of items. A
*ticket* is a hand that is written as one number, such as 1158.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.folding import MAX_TEXT
from solver.puzzle import CARDS, MAX_TO_SOLVE, Hand, checked_hand, checked_target
from solver.scanner import LABEL, LINK, UNKNOWN, Scanner
from solver.tokens import TokenType

GAME_TARGETS = "10", "24"  # These two name their games, so they are targets wherever they may be.

_NUMBER = r"(?:[0-9.]*[0-9]|[ajqk])"
_SEPARATOR = r"(?:[-+*/:,;·~()&\n]|\.\.\.?|and|to|minus)"
_GROUP = rf"(?:(?:[-+·]|minus) ){{0,3}}{_NUMBER}(?:(?: {_SEPARATOR}){{0,2}} {_NUMBER})*(?: until)?"
_SPELLINGS = {"to": "~", "minus": "-", "and": ", ", "\n": ", ", "until": ""}
# An item runs on through a spaced dash, as in `34 - 78`, and through the comma of `1,200`.
_ITEM = re.compile(
    r"(?<![^\s(])[-+]?[0-9]{1,3}(?:,[0-9]{3})+(?=,?(?:[\s)]|$))"
    r"|(?:[-+]?[0-9.ajqk])(?:(?<=[0-9]) +- +| *~ *|[^\s,;&*·()])*"
)
_INTEGER = r"[-+]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
_RANGE = re.compile(rf"({_INTEGER})(?:\s*(?:-|\.{{2,3}}|~)\s*({_INTEGER}))?")
_CARD = re.compile(r"10|[2-9ajqk]")
_TICKET = re.compile(r"[0-9]{4,}|[0-9]{2} ?- ?[0-9]{2}|[0-9](?:[-./+][0-9]){3,}|(?=.*[jqk])(?:10|[2-9ajqk]){3,}")
# A Japanese number plate has dots for its leading zeros: ·1 23 is 0123.
_DOTTED_PLATE = re.compile(r"(?<![0-9·])(?<![0-9] )(?:·[0-9][ -]?[0-9]|··[ -]?[·0-9])[0-9](?![0-9·]| [0-9])")


class Role(Enum):
    """What the words beside a group say that it is."""

    NONE = auto()
    HAND = auto()
    NUMBER = auto()  # The hand is this one number, and not its digits.
    TARGET = auto()
    MADE = auto()  # The group follows "make", so it is the target unless it is the hand: "make 3478".


_ROLE_AFTER = {"with": Role.HAND, "hand": Role.HAND, "numbers": Role.HAND, "target": Role.TARGET}
_ROLE_AFTER |= {"make": Role.MADE, "=": Role.MADE, "→": Role.MADE}
_ROLE_BEFORE = {"used": Role.HAND, "made": Role.MADE}
_LINKS = {"for", "to", "is", "object", "just", "and", LABEL, LINK, *"-/*(),.#&", "**"}
MARKERS = {*_ROLE_AFTER, *_ROLE_BEFORE, *_LINKS}


class Item(NamedTuple):
    text: str
    places: range

    @property
    def is_ticket(self) -> bool:
        return bool(_TICKET.fullmatch(self.text))

    @property
    def span(self) -> range | None:
        """The whole numbers that the item names, if it is one number or a range."""
        if not (ends := _RANGE.fullmatch(self.text)):
            return None
        first, last = sorted(int(end.replace(",", "")) for end in (ends[1], ends[2] or ends[1]))
        return range(first, last + 1)


class Group(NamedTuple):
    items: Sequence[Item]
    role: Role = Role.NONE

    @property
    def places(self) -> range:
        return range(self.items[0].places.start, self.items[-1].places.stop)

    @property
    def span(self) -> range | None:
        return self.items[0].span if len(self.items) == 1 else None


def find_groups(scanner: Scanner) -> list[Group]:
    groups = []
    for phrase in scanner.find(_GROUP):
        for places in _split_at_links(scanner, phrase.places):
            items = _without_articles(list(_read_items(scanner, places)))
            for part in filter(None, _split_loose_ends(scanner, items)):
                groups.append(Group(part, _read_role(scanner, part)))
    return groups


def _split_at_links(scanner: Scanner, places: range) -> list[range]:
    """Splits `3 3 8 8 to 24` and `24 - 3388`, where the word or dash makes no range."""
    tokens, plain = scanner.tokens, scanner.text.plain
    cuts = [
        place
        for place in places[1:]
        if tokens[place].text == "to"
        or plain[tokens[place].start - 1 : tokens[place].end + 1] in (" - ", " / ")
        or (tokens[place].text == "(" and place > places.start + 2)
    ]
    if len(cuts) != 1:
        return [places]
    sides = range(places.start, cuts[0]), range(cuts[0] + 1, places.stop)
    left, right = ([tokens[place].text for place in side if tokens[place].type is TokenType.NUMBER] for side in sides)
    if not left or max(len(left), len(right)) > 2:
        return list(sides)
    is_range = len(left[-1]) < 4 if tokens[cuts[0]].text == "to" else max(len(left[-1]), len(right[0])) < 4
    return [places] if is_range or len(left[-1]) == len(right[0]) else list(sides)


def _read_items(scanner: Scanner, places: range) -> Iterator[Item]:
    text, owners = "", list[int]()
    for place in places:
        token, previous = scanner.tokens[place], scanner.tokens[place - 1]
        is_spaced = place > places.start and previous.end < token.start and previous.text != "minus"
        piece = " " * is_spaced + _SPELLINGS.get(token.text, token.text)
        text += piece
        owners += [place] * len(piece)
    text = _DOTTED_PLATE.sub(lambda plate: plate[0].replace("·", "0").replace(" ", "-"), text)
    for item in _ITEM.finditer(text):
        if len(item[0]) > MAX_TEXT:
            raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
        last = places[-1] if item.end() == len(text) else owners[item.end() - 1]
        yield Item(item[0], range(owners[item.start()], last + 1))


def _without_articles(items: list[Item]) -> list[Item]:
    """The letter a is an ace only in a hand of cards, or among other small numbers."""
    is_a_hand = len(items) > 2 or any(item.text in CARDS and item.text != "a" for item in items)
    return items if is_a_hand else [item for item in items if item.text != "a"]


def _split_loose_ends(scanner: Scanner, items: list[Item]) -> list[list[Item]]:
    """Splits off a number that belongs to the unknown word beside it, as in "day 5 1158" or "3 4 7 8, 2 tries"."""

    def is_loose(end: Item, rest: list[Item], neighbour: int, gap: range) -> bool:
        if not rest or scanner.code_at(neighbour) != UNKNOWN or end.text in GAME_TARGETS:
            return False
        is_word = end.text == "a" or scanner.tokens[end.places.start].is_word
        if len(rest) == 1:
            return rest[0].is_ticket or (is_word and not scanner.tokens[rest[0].places.start].is_word)
        if end.is_ticket:
            return False
        inner_gap = range(rest[0].places.stop, rest[1].places.start)
        return len(rest) > 3 and (is_word or (bool(gap) and not inner_gap))

    first: list[Item] = []
    if len(items) > 1 and is_loose(items[0], items[1:], items[0].places.start - 1, _gap(*items[:2])):
        first, items = items[:1], items[1:]
    if len(items) > 1 and is_loose(items[-1], items[:-1], items[-1].places.stop, _gap(*items[-2:])):
        return [first, items[:-1], items[-1:]]
    return [first, items]


def _gap(first: Item, second: Item) -> range:
    return range(first.places.stop, second.places.start)


def _markers_beside(scanner: Scanner, places: range) -> tuple[list[int], list[int]]:
    """Returns the places of the markers that stand before and after some tokens, with the nearest first."""

    def walk(place: int, step: int) -> Iterator[int]:
        while scanner.code_at(place) in MARKERS or (step < 0 and scanner.code_at(place) == "a"):
            yield place
            place += step

    return list(walk(places.start - 1, -1)), list(walk(places.stop, 1))


def take_group(scanner: Scanner, group: Group) -> None:
    """Marks a group as read, with the markers beside it."""
    before, after = _markers_beside(scanner, group.places)
    scanner.mark([*before, *group.places, *after])


def _read_role(scanner: Scanner, items: Sequence[Item]) -> Role:
    before, after = ([scanner.codes[place] for place in side] for side in _markers_beside(scanner, Group(items).places))
    if before[:2] == ["just", "with"]:
        return Role.NUMBER
    particle = next((code for code in after if code not in ("is", "object", ")", "*", "**")), "")
    if before[:1] in (["="], ["→"]) and scanner.code_at(items[0].places.start - 2).isdigit():
        return Role.TARGET
    # An equals sign says less than a word does: "numbers = 3388".
    named = sorted((code for code in before if code in _ROLE_AFTER), key=lambda code: not code.isalpha())
    role = _ROLE_AFTER[named[0]] if named else Role.NONE
    start = items[0].places.start
    if not named and before[:1] == ["is"] and "target" in scanner.codes[max(start - 4, 0) : start]:
        role = Role.TARGET  # As in "the target today is 30".
    if not named and before == ["for"] and start > 1 and items[0].places.stop == len(scanner.codes):
        role = Role.MADE if len(items) == 1 and len(items[0].text) < 3 else role  # As in "1234 but for 12".
    may_hold_target = role is Role.MADE and len(items) > 1  # As in `make10 3 4 7 8`, whatever particle follows.
    if role is Role.TARGET or particle not in _ROLE_BEFORE or may_hold_target:
        return role
    is_a_game = len(items) == 1 and items[0].text in GAME_TARGETS
    return Role.MADE if is_a_game else _ROLE_BEFORE[particle]


def parse_targets(scanner: Scanner, group: Group) -> range:
    if (span := group.span) is None:
        raise scanner.error(Problem.BAD_TARGET, group.places)
    checked_target(max(abs(span[0]), abs(span[-1])))
    return span


def parse_hand(scanner: Scanner, group: Group) -> Hand:
    is_alone = len(group.items) == 1
    for item in group.items:
        if problem := _find_problem(item.text, is_alone=is_alone):
            raise scanner.error(problem, item.places)
    pieces = [item.text for item in group.items]
    if is_alone and "," in pieces[0]:
        pieces = pieces[0].split(",")
    elif is_alone and not (group.role is Role.NUMBER and pieces[0].isdigit()):
        pieces = _CARD.findall(pieces[0]) if re.search("[ajqk]", pieces[0]) else re.findall("[0-9]", pieces[0])
    return checked_hand((CARDS.get(piece) or int(piece) for piece in pieces), MAX_TO_SOLVE, ordered=True)


def _find_problem(item: str, *, is_alone: bool) -> Problem | None:
    """Why an item cannot be part of a hand, or None if it can."""
    if item in CARDS or (item.isdigit() and (is_alone or len(item) < 3)):
        return None
    if is_alone and not _CARD.sub("", item).strip("./:+-") and re.search("[ajqk]", item):
        return None
    if item.startswith("-") or item.count(".") == 1:
        return Problem.NOT_WHOLE
    if re.search(r"[^0-9 ,./:+-]", item):
        return Problem.UNEXPECTED
    # `34-78 5`, `1,200 3` and `007 5` can each be read in two ways. `25,100` is too large to be one number.
    if is_alone:
        return Problem.UNCLEAR_GROUPING if re.fullmatch(r"[0-9],[0-9]{3}|.*,0.*", item) else None
    return None if re.fullmatch(r"(?!0[0-9]{2})[0-9]+", item) else Problem.UNCLEAR_GROUPING
