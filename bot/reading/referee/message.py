"""Reads one message, and accounts for every number in it."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.reading.referee.bystanders import set_apart
from bot.reading.referee.context import settled
from bot.reading.referee.mentions import NamedHand, Standing, Target, ends_clause, is_unexplained, mentions_in
from bot.reading.referee.rule_words import rules_in
from bot.reading.referee.rulings import Posed
from bot.reading.referee.runs import Run, runs_in
from bot.reading.referee.spoken import with_operators
from bot.reading.referee.tokens import Token, literals, plain, shape, tokenise
from solver import MAX_TEXT, InputError, Rules, read_range, split_rules

_COMMAND = re.compile(r"\s*[!?.$/%&;>]{1,2} ?(?:make|[^\W\d]+)")
_NO_TARGET = 987_654_321  # Shows that a puzzle names none.
_NEAR_MISS = re.compile(
    r"\b(?:close(?:st)?|nearest|nearly|almost|only|off by|(?:not|need) 10)\b|惜し|おしい|しか|ならな"
)


@dataclass(frozen=True, slots=True)
class Naming:
    """What one source says about the puzzle."""

    hands: tuple[NamedHand, ...] = ()
    targets: tuple[Target, ...] = ()
    rules: Rules | None = None
    doubtful_rules: Rules | None = None
    falls_short: bool = False  # Its author speaks of a near miss, so what the answer makes was not the aim.

    @staticmethod
    def of(posed: Posed) -> "Naming":
        hand = NamedHand(posed.puzzle.numbers, Standing.NAMED, targets=posed.targets)
        return Naming((hand,), rules=posed.puzzle.rules)


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    tokens: list[Token]
    runs: list[Run]
    naming: Naming


def read_message(typed: str) -> Message:
    text = plain(typed)
    tokens = settled(tokenise(text), text)
    tokens = with_operators(set_apart(tokens, text), text)
    runs = list(runs_in(tokens))
    sums = [run for run in runs if any(_calculates(side.tokens) for side in run.sides)]
    if not sums and (naming := _bare_puzzle(typed, text)):
        return Message(text, tokens, [], naming)
    # A number before the first equals sign may be a claim, and may also be a target: "make 24 → 8/(3-8/3)".
    used = {
        token.start
        for run in sums
        for side in run.sides
        if side.equals or _calculates(side.tokens)
        for token in side.tokens
    }
    loose = [token for token in tokens if token.kind in "Nha" and token.start not in used]
    digits = [Counter("".join(literals(side.tokens))) for run in sums for side in run.sides if _calculates(side.tokens)]
    hands, targets = mentions_in(loose, text, [used for used in digits if used.total() > 1])
    extents = [(run.start, run.end) for run in sums]
    hands = [_beside(hand, extents, text) for hand in hands]
    targets = [_aimed(target, extents, text) for target in targets]
    if not sums and any(hand.standing for hand in hands):
        targets = [replace(target, unexplained=is_unexplained(target, text)) for target in targets]
    spans = [*extents, *((hand.start, hand.end) for hand in hands if hand.standing)]
    return Message(
        text, tokens, runs, Naming(tuple(hands), tuple(targets), *rules_in(text, spans), bool(_NEAR_MISS.search(text)))
    )


def _calculates(tokens: tuple[Token, ...]) -> bool:
    return bool(re.search(r"[Nt)S][+oS?(]|\)N|R", shape(tokens)))


def _bare_puzzle(typed: str, text: str) -> Naming | None:
    """A message that is only a puzzle, perhaps after a command's name, in the grammar that commands use."""
    if len(text) > MAX_TEXT:
        return None
    command = _COMMAND.match(text)
    words = typed if not command else text if command[0].endswith("make") else text[command.end() :]
    with suppress(InputError):
        puzzle, last = read_range(words.lstrip("!?.$/%&;> "), otherwise=_NO_TARGET)
        targets = None if puzzle.target == _NO_TARGET else range(puzzle.target, last + 1)
        if len(puzzle.numbers) > 3 or targets or (command and len(puzzle.numbers) > 2):
            return Naming((NamedHand(puzzle.numbers, Standing.NAMED, targets=targets),), rules=split_rules(words)[0])
    return None


def _beside(hand: NamedHand, extents: list[tuple[int, int]], text: str) -> NamedHand:
    """A hand with only a label's colon or "for" between it and an answer is that answer's."""
    gaps = [text[hand.end : start] for start, _ in extents if 0 <= start - hand.end < 6]
    captions = any(re.fullmatch(r"[ )]*(?:[:\n→=-]|->|は|なら)?[\s(,]*", gap) and gap[:1] != "," for gap in gaps)
    follows_claim = any(text[end : hand.start] in (" with ", " from ", " using ") for _, end in extents)
    return replace(hand, attached=captions or _follows_for(hand.start, extents, text), follows_claim=follows_claim)


def _aimed(target: Target, extents: list[tuple[int, int]], text: str) -> Target:
    """So is the target in `(1+4)*4*5 for 100` and "for 24: 8/(3-8/3)", or one that is the whole message."""
    rest = text[target.start :].lstrip("0123456789")
    follows = (
        ends_clause(rest) and len(text) - len(rest) - target.start < 4 and _follows_for(target.start, extents, text)
    )
    leads = text.endswith("for ", 0, target.start) and rest.startswith(":")
    is_alone = not extents and re.fullmatch(r"\s*(?:for )?-?[0-9]{1,3}\s*で?", text)
    return replace(target, standing=Standing.NAMED) if follows or leads or is_alone else target


def _follows_for(start: int, extents: list[tuple[int, int]], text: str) -> bool:
    gaps = (text[end:start] for _, end in extents if 0 < start - end < 20)
    return any(re.fullmatch(r"[\s,(]*(?:in order )?(?:for|with|from|using) -?", gap) for gap in gaps)
