"""Reads the words around a message's arithmetic for the hands, targets and rules that they name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from bot.reading.referee import words
from bot.reading.referee.harmless import only_sets_a_puzzle, unread_words
from bot.reading.referee.patterns import UNIT
from bot.reading.referee.rulings import Posed
from bot.reading.referee.tokens import Kind, Token
from solver import CARDS, MAX_TO_SOLVE, Hand, InputError, Rules, read_hand, split_rules

_REACH = 32
_RULES_SPAN = 600
_CLAUSE_BREAKS = ",.;:?!()\n"
_CLAUSE = re.compile(f"[^{_CLAUSE_BREAKS}]+")
_TARGET_BEFORE = re.compile(
    r"(?:\b(?:target|goal)(?: number)?(?: for)?(?: today| tonight| this time)?(?: is| was| of| s)?|目標|ターゲット"
    r"|\b(?:make|makes|made|making|get|reach|hit|need|for|into)|[0-9ajqk)] ?(?:で|から|を|を使って|→|-+>|=>?))"
    r"[ ,:=はが(]*(?:-|minus |negative )?\Z"
)
_TARGET_AFTER = re.compile(
    r"\)? ?(?:(?:with|from|using|out of|game|possible)\b"
    r"|を?(?:作|つく|目指)|に(?:する|なる|し[てた]|でき)|を[0-9]|点?ゲーム)"
)
_MINUS_BEFORE = re.compile(r"(?:(?<![a-z0-9])-|minus |negative )\Z")
_MINUS_WORD = re.compile(r"(?<=make )(?:minus|negative)(?= [0-9])")
_GAME_TARGETS = (10, 24)
_COUNTDOWN_TILES = 6


@dataclass(frozen=True, slots=True)
class Source:
    """What one message says about the puzzle."""

    hands: tuple[Hand, ...] = ()  # Every list, and every number of three digits or more, may be a hand.
    targets: tuple[range, ...] = ()  # These targets were named clearly.
    likely_targets: tuple[int, ...] = ()  # These were named among unread words, or with no hand.
    numbers: tuple[int, ...] = ()  # This holds every number outside the arithmetic.
    rules: Rules | None = None
    doubtful_rules: Rules | None = None  # These rule words stood among other words, so they may be ordinary speech.
    unread: tuple[str, ...] = ()  # These words and signs were neither understood nor harmless.
    may_name_rules: bool = False  # Words about operators or order were left unread.
    has_cards: bool = False
    is_exact: bool = False  # The puzzle came from the bot, or was read by the solver's grammar.
    is_too_much: bool = False  # The message was too long to read, so it may name anything.

    @staticmethod
    def of(posed: Posed) -> "Source":
        return Source((posed.puzzle.numbers,), (posed.targets,), rules=posed.puzzle.rules, is_exact=True)

    @property
    def plain_hands(self) -> list[Hand]:
        """The hands that look like a hand whatever the answer is, unlike the target 952 of a Countdown puzzle."""
        found = []
        for hand in self.hands:
            number = as_number(hand)
            is_ticket = len(hand) == 4 and not any(number in span for span in self.targets)
            if is_ticket or self.is_exact or number not in self.numbers:
                found.append(hand)
        return found

    def is_understood_as(self, hand: Hand, target: int) -> bool:
        """Whether the message holds nothing but this puzzle, its rules and harmless words."""
        hands = {tuple(sorted(hand)), *(tuple(sorted(one)) for one in self.hands if as_number(one) == target)}
        numbers = {target, *(as_number(one) for one in self.hands)}
        all_read = {tuple(sorted(one)) for one in self.hands} <= hands and set(self.numbers) <= numbers
        return all_read and not (self.unread or self.may_name_rules) and self.doubtful_rules is None


def as_number(hand: Hand) -> int:
    return int("".join(map(str, hand)))


def read_mentions(loose: list[Token], text: str) -> Source:
    """Reads what a message says about the puzzle.

    `loose` are the tokens outside any arithmetic, and `text` is the message with its arithmetic and asides blanked out.
    """
    tokens = [part for token in loose for part in _split_off_target(token, text)]
    rules, without_rules = _split_nearby_rules(tokens, text)
    rest = _MINUS_WORD.sub(lambda found: " " * len(found[0]), without_rules)
    lists = [token.text.split() for token in tokens if token.kind is Kind.LIST]
    lone = [token for token in tokens if _is_whole_number(token)]
    long_numbers = sum(len(token.text) > 3 for token in lone)
    hands = [tuple(CARDS.get(item) or int(item) for item in items) for items in lists if len(items) <= MAX_TO_SOLVE]
    with suppress(InputError):
        hands += [read_hand(digits) for digits in dict.fromkeys(token.text for token in lone) if len(digits) > 2]
    for token in tokens:  # Blank out the numbers, so that one written as a word does not count as unread.
        if _is_whole_number(token) or token.kind in (Kind.LIST, Kind.RANGE):
            rest = rest[: token.start] + "0" * (token.end - token.start) + rest[token.end :]
    targets = [_range_of(token) for token in tokens if token.kind is Kind.RANGE]
    likely = []
    unread_in = cache(unread_words)  # Many numbers may share a clause, and searching one is slow.
    for token in lone:
        number = _read_signed_number(token, text)
        cue_before = _TARGET_BEFORE.search(text, max(token.start - _REACH, 0), token.start)
        is_cued = cue_before or _TARGET_AFTER.match(text, token.end)
        could_be_hand = len(token.text) > 3 and not lists and long_numbers == 1
        if not is_cued or could_be_hand or _is_ticket(token):
            continue
        is_understood = not unread_in(_clause_at(rest, token.start))
        if number in _GAME_TARGETS or (hands and is_understood):
            targets.append(range(number, number + 1))
        else:
            likely.append(number)
    large = {int(token.text) for token in lone if len(token.text) == 3}
    if not targets and len(large) == 1 and any(len(items) == _COUNTDOWN_TILES for items in lists):
        targets = [range(min(large), min(large) + 1)]
    is_sure = rules is None or _rules_stand_alone(text, without_rules, rest)
    decimals = [token.text for token in tokens if token.kind is Kind.NUMBER and not _is_whole_number(token)]
    # The last number of a list may count something else: "4 3 4 5 2 tries".
    units = [unit[0] for token in tokens if token.kind is Kind.LIST and (unit := UNIT.match(text, token.end))]
    return Source(
        tuple(dict.fromkeys(hands)),
        tuple(dict.fromkeys(targets)),
        tuple(likely),
        tuple(_read_signed_number(token, text) for token in lone),
        rules if is_sure else None,
        None if is_sure else rules,
        (*unread_words(rest), *decimals, *units),
        may_name_rules=bool(words.ABOUT_RULES.search(rest) or (rules is None and words.ANNOUNCES_RULES.search(rest))),
        has_cards=any(item in CARDS for items in lists for item in items),
    )


def _split_nearby_rules(tokens: list[Token], text: str) -> tuple[Rules | None, str]:
    """Splits the rules from a text. Finding rules is slow, so only the part around the last hand is searched."""
    hands = [token.start for token in tokens if token.kind in (Kind.LIST, Kind.NUMBER) and len(token.text) > 3]
    start = max(min(max(hands, default=0) - _RULES_SPAN // 2, len(text) - _RULES_SPAN), 0)
    rules, rest = split_rules(text[start : start + _RULES_SPAN])
    return rules, text[:start] + rest + text[start + _RULES_SPAN :]


def _is_whole_number(token: Token) -> bool:
    return token.kind is Kind.NUMBER and token.text.isdigit() and len(token.text) <= MAX_TO_SOLVE


def _is_ticket(token: Token) -> bool:
    return len(token.text) > 3 and not token.text.endswith("00")


def _split_off_target(token: Token, text: str) -> Iterator[Token]:
    """Splits the target from a list that includes it: "make 24 3 3 8 8", "25 50 75 100 3 6 952"."""
    items = token.text.split()
    if token.kind is not Kind.LIST or len(items) not in (5, _COUNTDOWN_TILES + 1):
        yield token
    elif items[0] == "a":  # This "a" is an article, not an ace.
        yield token.with_kind(Kind.LIST, " ".join(items[1:]))
    elif len(items[0]) > max(map(len, items[1:])) or (len(items[0]) == 3 and items[0] != "100"):
        yield token.with_kind(Kind.NUMBER, items[0])._replace(end=token.start + len(items[0]))
        yield token.with_kind(Kind.LIST, " ".join(items[1:]))
    elif len(items[-1]) == 3 and items[-1] != "100":
        yield token.with_kind(Kind.LIST, " ".join(items[:-1]))
        yield token.with_kind(Kind.NUMBER, items[-1])._replace(start=token.end - 3)
    elif len(items) == 5 and items[-1] in ("10", "24") and all(len(item) == 1 for item in items[:-1]):
        yield token.with_kind(Kind.LIST, " ".join(items[:-1]))  # The list may also be a hand of five.
        yield token
    else:
        yield token


def _range_of(token: Token) -> range:
    first, last = sorted(map(int, token.text.split()))
    return range(first, last + 1)


def _read_signed_number(token: Token, text: str) -> int:
    is_negative = _MINUS_BEFORE.search(text, max(token.start - _REACH, 0), token.start)
    return -int(token.text) if is_negative else int(token.text)


def _clause_at(text: str, position: int) -> str:
    start = 1 + max(text.rfind(mark, 0, position) for mark in _CLAUSE_BREAKS)
    ends = [end for mark in _CLAUSE_BREAKS if (end := text.find(mark, position)) >= 0]
    return text[start : min(ends, default=len(text))]


def _rules_stand_alone(text: str, without_rules: str, rest: str) -> bool:
    """Whether every clause that named a rule holds nothing else but the puzzle."""
    return all(
        only_sets_a_puzzle(rest[clause.start() : clause.end()])
        for clause in _CLAUSE.finditer(text)
        if clause[0] != without_rules[clause.start() : clause.end()]
    )
