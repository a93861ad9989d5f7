"""Reads a request in plain words, such as "give me a hint for 1158". A request is served only if all of it is read."""

import re
from typing import NamedTuple

from bot.reading.referee import Posed, Source, TooMuch, read_source
from solver import CLASSIC, MAX_TEXT, Puzzle, fold_words

_ALL = r"(?:すべて|全て|全部)"
_SOLUTION = r"(?:解き方|解答?|答え)"
# These patterns find what is asked about a hand. Each key is the kind of request.
_ASKS = {
    "hint": r"\b(?:(?:an?|any|some) )?(?:little |small )?(?:hints?|clues?|tips?|nudge)\b|\b(?:first|one) step\b"
    r"|\b(?:(?:don['’]?t|do not) (?:tell|give|show) me the (?:answer|solution)|no spoilers)\b"
    rf"|(?:{_SOLUTION}の)?(?:ヒント|ひんと)(?:だけ)?|{_SOLUTION}は(?:言わないで|教えないで|いらない)",
    "steps": r"\b(?:steps?(?: by step)?|the working|working out|walk me through|explain)\b|途中式|手順|過程|ステップ",
    "count": r"\b(?:how many(?: different)?(?: ways| solutions| answers)?|count)\b"
    rf"|(?:{_SOLUTION}は)?(?:何通り|なんとおり|いくつ|何個)(?:ある|あります)?",
    "ways": r"\b(?:list )?(?:(?:all|every)(?: of)?(?: the)? (?:solutions?|answers?|ways?)|(?:other )?ways|solutions)\b"
    rf"|{_ALL}の?{_SOLUTION}|{_SOLUTION}[をは]?{_ALL}|全部(?=教え|見せ)|別解|解き方",
    "targets": r"\b(?:(?:what|which)(?: numbers| targets| else)? (?:can|could|does)|targets)\b|何が作れる?|作れる数",
}
_ASK = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _ASKS.items()))
# Someone who only says that they are stuck gets a hint, not the answer.
_IS_STUCK = re.compile(r"\bstuck\b|\bhelp(?: me)? with\b|助けて|たすけて|わから|わかんな")
_NEW_PUZZLE = re.compile(
    r"\b(?:(?:give|gimme|deal|new|next|another)\b.*\b(?:puzzle|round|one)"
    r"|another|one more|puzzle please|let['’]?s play)\b"
    r"|もう[一1]問|(?:次の|新しい)問題|問題を?(?:出して|だして|ちょうだい|ください)"
)
_NEW_PUZZLE_FILLER = re.compile(
    r"\b(?:can|could|you|i|have|get|give|gimme|deal|me|us|an?|the|new|next|another|one|more|puzzle|round|game|with"
    r"|let['’]?s|play|please|pls)\b|もう[一1]問|次の|新しい|[なの]?問題を?|出して|だして|ちょうだい|ください|お願い|[?!.。]"
)
_STOP = re.compile(
    r"(?:please )?(?:stop|end|cancel)(?: the)?(?: match| round| game| it)?(?: please)?|ストップ|中止|やめ[てる]"
)
_CHECK_REQUEST = re.compile(
    r"\b(?:right|correct|wrong|legit|valid|work|works|check|ok)\b|[合あ]って|正解|正し|判定|確認"
)


class PlainRequest(NamedTuple):
    """A request about a hand, with either its puzzle or the first part that was not understood."""

    asks_for: str  # A key of `_ASKS`, or "make" for a solution.
    posed: Posed | None
    unread: str = ""


def read_request(typed: str) -> PlainRequest | None:
    """Reads a request about a hand. Returns None if the message names no hand."""
    text = fold_words(typed)
    asks = {found.lastgroup or "": found[0] for found in _ASK.finditer(text)}
    try:
        source = read_source(_ASK.sub(" ", text))
    except TooMuch:
        return None
    if not source.plain_hands:
        return None
    asks_for, *others = asks or ["hint" if _IS_STUCK.search(text) else "make"]
    targets = source.targets[0] if source.targets else None
    if asks_for == "targets" and targets and len(targets) == 1:
        return PlainRequest(asks_for, None, str(targets[0]))
    if unread := [*(asks[other] for other in others), *source.unread, *_unread_numbers(source, targets)]:
        return PlainRequest(asks_for, None, _clause_from(unread[0], text))
    rules = source.rules or source.doubtful_rules or CLASSIC
    puzzle = Puzzle(source.plain_hands[0], targets[0] if targets else None, rules)
    return PlainRequest(asks_for, Posed(puzzle, targets[-1] if targets else None))


def command_without_hand(typed: str) -> str | None:
    """Turns a request such as "give me a hard puzzle" into a command line, whose command reads the other words."""
    text = fold_words(typed[: MAX_TEXT + 1]).strip()
    if _STOP.fullmatch(text.rstrip("!.。 ")):
        return "match stop"
    asks = {found.lastgroup for found in _ASK.finditer(text)}
    if asks == {"hint"} and not read_source(_ASK.sub(" ", text)).unread:
        return "hint"
    return f"puzzle {_NEW_PUZZLE_FILLER.sub(' ', text)}" if not asks and _NEW_PUZZLE.search(text) else None


def asks_for_a_check(typed: str) -> bool:
    """Whether a reply to someone's message asks if that message is right."""
    return bool(_CHECK_REQUEST.search(fold_words(typed)))


def _clause_from(part: str, text: str) -> str:
    """Returns a part that was not understood with the rest of its clause, such as "without using brackets"."""
    words = r"\W+".join(map(re.escape, part.split()))
    found = re.search(rf"[^ 0-9,.?!、。]{{0,20}}(?<![a-z0-9]){words}[^0-9,.?!、。]*", text)
    return found[0] if found else part


def _unread_numbers(source: Source, targets: range | None) -> list[str]:
    """Returns any second hand, any second target, and any number that is neither a hand nor a target."""
    hand, *other_hands = source.plain_hands
    unread = [" ".join(map(str, other)) for other in other_hands if sorted(other) != sorted(hand)]
    unread += [str(other[0]) for other in source.targets[1:]]
    read = {*(int("".join(map(str, one))) for one in source.plain_hands), *(targets[:1] if targets else ())}
    return unread + [str(number) for number in source.numbers if number not in read]
