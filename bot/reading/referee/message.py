"""Reads one message: as an exact form if it is one, and otherwise as a sentence."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.reading.referee.mentions import Source, read_mentions
from bot.reading.referee.sources import read_before_rules
from bot.reading.referee.spoken import join_arithmetic
from bot.reading.referee.statements import Statement, split_statements
from bot.reading.referee.tokens import Kind, normalise_message, tokenise
from solver import MAX_TEXT, InputError, fold_words, read_range, split_rules

_COMMAND = re.compile(r"\s*[!?.$/%&;>]{1,2} ?(?:(?=make)|[^\W\d]+)")
_FOR = re.compile(r"(?<![a-z])for(?![a-z])")
_ONLY_A_TARGET = re.compile(r"\s*(?:for |make |target )?(-?[0-9]{1,3})で?\s*")
_HAND_IN_BRACKETS = re.compile(r" \([0-9]{4,}\)\s*$")  # This names the hand, and multiplies nothing.
_MORE_THAN_A_PUZZLE = re.compile(r" - |[0-9][+*/][0-9]|[0-9]{4}-[0-9]")  # A remark, more arithmetic or a date.
_NO_TARGET = 987_654_321  # A puzzle that comes back with this default target named none.


@dataclass(frozen=True, slots=True)
class Sentence:
    statements: tuple[Statement, ...]
    source: Source


@dataclass(frozen=True, slots=True)
class ExactForm:
    """An answer that the solver's grammar reads completely, and the puzzle after "for", if there is one."""

    answer: str
    source: Source | None = None


@lru_cache(maxsize=32)  # The guard, the router and the command each ask about the same message.
def read_sentence(typed: str) -> Sentence:
    text = normalise_message(typed)
    statements, loose = split_statements(join_arithmetic(tokenise(text), text), text)
    chars = list(text)
    for token in [*(statement.run for statement in statements), *(one for one in loose if one.kind is Kind.ASIDE)]:
        chars[token.start : token.end] = "," * (token.end - token.start)
    return Sentence(tuple(statements), read_mentions(loose, "".join(chars)))


def read_exact_form(typed: str) -> ExactForm | None:
    if len(typed) > 2 * MAX_TEXT or "~~" in typed:  # Struck-out text is not part of the answer.
        return None
    answer, *puzzle = _FOR.split(fold_words(typed), maxsplit=1)
    if not puzzle:
        return ExactForm(typed.strip()) if _is_arithmetic(typed) and not _HAND_IN_BRACKETS.search(answer) else None
    source = _read_exact_puzzle(puzzle[0]) if not _MORE_THAN_A_PUZZLE.search(puzzle[0]) else None
    return ExactForm(answer.strip(), source) if source and _is_arithmetic(answer) else None


def read_askers_words(typed: str) -> Source:
    """Reads the words after the command in a check of someone else's message. A bare number is the target."""
    if target := _ONLY_A_TARGET.fullmatch(fold_words(typed[:MAX_TEXT])):
        return Source(targets=(range(int(target[1]), int(target[1]) + 1),), is_exact=True)
    return read_source(typed)


def read_source(typed: str) -> Source:
    """Reads what a message says about a puzzle. The message may be a bare puzzle, perhaps after a command's name."""
    folded = fold_words(typed[: MAX_TEXT + 1])
    command = _COMMAND.match(folded)
    source = _read_exact_puzzle(folded[command.end() :] if command else folded)
    if source and (source.targets or (command and len(source.hands[0]) > 2)):
        return source
    # With no target named, the last of a longer list may be one: "3 4 7 8, 10".
    if source and (len(source.hands[0]) == 4 or re.search("[0-9]{5}", folded)):
        return source
    sentence = read_sentence(typed)
    # Arithmetic beside a puzzle counts as unread, as it may be part of the hand or the target: "24 / 2 2 6 Q".
    unread = (*sentence.source.unread, *(statement.run.text for statement in sentence.statements))
    return replace(sentence.source, unread=unread)


def _is_arithmetic(text: str) -> bool:
    with suppress(InputError):
        read_before_rules(text.strip())
        return True
    return False


def _read_exact_puzzle(text: str) -> Source | None:
    try:
        puzzle, last = read_range(text.strip(), otherwise=_NO_TARGET)
    except InputError:
        return None
    targets = () if puzzle.target == _NO_TARGET else (range(puzzle.target, last + 1),)
    has_cards = bool(re.search(r"(?<![a-z])[ajqk](?![a-z])", text))
    return Source((puzzle.numbers,), targets, rules=split_rules(text)[0], has_cards=has_cards, is_exact=True)
