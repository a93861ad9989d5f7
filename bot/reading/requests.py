"""A request in plain words, such as "give me a hint for 1158", which is served only if all of it was read."""

import re
from typing import NamedTuple

from bot.reading.referee import Posed, Source, TooMuch, read_source
from solver import CLASSIC, MAX_TEXT, Puzzle, fold_words

# What may be asked for, by the command that gives it. Where two are asked, neither is served.
_ASKS = {
    "hint": r"\b(?:hints?|clues?|nudge)\b|ヒント|ひんと",
    "steps": r"\b(?:steps?(?: by step)?|the working|working out|walk me through|explain)\b|途中式|手順|過程|ステップ",
    "count": r"\b(?:how many(?: different)?(?: ways| solutions| answers)?|count)\b"
    r"|何通り|なんとおり|いくつ(?:ある)?|何個(?:ある)?",
    "ways": r"\b(?:list )?(?:(?:all|every)(?: of)?(?: the)? (?:solutions?|answers?|ways?)|(?:other )?ways|solutions)\b"
    r"|(?:すべて|全て|全部)の?(?:解き方|解答?|答え)|(?:解き方|解答?|答え)[をは]?(?:全部|すべて|全て)|全部(?=教え|見せ)|別解|解き方",
    "targets": r"\b(?:(?:what|which)(?: numbers| targets| else)? (?:can|could|does)|targets)\b|何が作れる?|作れる数",
    "puzzle": r"\b(?:(?:another|a new|new|a|next|one more) (?:puzzle|round)|another(?: one)?|one more)\b"
    r"|もう[一1]問|次の問題|新しい問題|問題を?(?:出して|だして)|出題",
    "stop": r"\b(?:stop|end|cancel)(?: the)?(?: match| round| game)?\b|ストップ|中止|終了|やめ[てる]",
}
_ASK = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _ASKS.items()))
_ABOUT_A_MESSAGE = re.compile(
    r"\b(?:right|correct|wrong|legit|valid|work|works|check|ok)\b|[合あ]って|正解|正し|判定|確認"
)
_EVERY_TARGET = range(1, 101)


class PlainRequest(NamedTuple):
    asks_for: str  # A key of `_ASKS`, or "make" for a solution.
    posed: Posed | None
    unread: str = ""  # The first part that was not understood.


def read_request(typed: str) -> PlainRequest | None:
    """None for a message that names no puzzle and asks for nothing."""
    text = fold_words(typed)
    asks = {found.lastgroup or "": found[0] for found in _ASK.finditer(text[:MAX_TEXT])}
    try:
        source = read_source(_ASK.sub(" ", text))
    except TooMuch:
        return None
    hands = source.plain_hands
    if not hands and not asks:
        return None
    asks_for, *others = asks or ["make"]
    unread = [*(asks[other] for other in others), *source.unread]
    if not hands:
        unread += map(str, source.numbers)
        return None if unread else PlainRequest(asks_for, None)
    if asks_for in ("puzzle", "stop"):  # These take no hand.
        unread.insert(0, asks[asks_for])
    targets = _targets(source, asks_for)
    unread += _unread_numbers(source, targets)
    if unread:
        return PlainRequest(asks_for, None, _clause_from(unread[0], text))
    puzzle = Puzzle(hands[0], targets[0] if targets else None, source.rules or source.doubtful_rules or CLASSIC)
    return PlainRequest(asks_for, Posed(puzzle, targets[-1] if targets else None))


def asks_for_a_check(typed: str) -> bool:
    """Whether a reply to someone's message asks if that message is right."""
    return bool(_ABOUT_A_MESSAGE.search(fold_words(typed)))


def _clause_from(part: str, text: str) -> str:
    """A part that was not understood, with the words after it: "without using brackets"."""
    words = r"\W+".join(map(re.escape, part.split()))
    found = re.search(rf"(?<![a-z0-9]){words}[^0-9,.?!、。]*", text)
    return found[0] if found else part


def _targets(source: Source, asks_for: str) -> range | None:
    if source.targets:
        return source.targets[0]
    return _EVERY_TARGET if asks_for == "targets" else None


def _unread_numbers(source: Source, targets: range | None) -> list[str]:
    """Any second hand or target, and any number that is neither."""
    hand, *other_hands = source.plain_hands
    unread = [" ".join(map(str, other)) for other in other_hands if sorted(other) != sorted(hand)]
    unread += [str(other[0]) for other in source.targets[1:]]
    read = {int("".join(map(str, hand))), *(targets[:1] if targets and source.targets else ())}
    return unread + [str(number) for number in source.numbers if number not in read]
