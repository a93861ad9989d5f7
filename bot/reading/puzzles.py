"""Reads the puzzle that a command is given, from words or from slash options."""

import re
from dataclasses import replace

from bot.reading.commands import ArgumentText
from bot.reading.referee import Posed
from solver import (
    CLASSIC,
    MAX_TEXT,
    InputError,
    Problem,
    Puzzle,
    Rules,
    read_hand,
    read_range,
    read_rules,
    read_targets,
    split_rules,
)

# This matches the 24 of `make24 3388`, but not the 1 of `make1-10 with 1234` or the 1234 of `make1234で7`.
_JOINED_TARGET = re.compile(r"([-−]?\d{1,20})(?:[\s:]+|(?=[,、]\s|[`「(\[]))(?![\sでを])(?=.)", re.S)
_GAME_NAMES = "10", "24"


def read_puzzle_argument(words: ArgumentText) -> Posed:
    """Reads the puzzle in the words after a command."""
    if words.joined and words.text in _GAME_NAMES:
        raise InputError(Problem.NO_NUMBERS)
    joined = _JOINED_TARGET.match(words.text) if words.joined else None
    # In `hint3478 in order` the digits are the hand, since nothing else could be.
    if joined and (joined[1] in _GAME_NAMES or re.search(r"\d", words.text[joined.end() :])):
        return Posed(*read_range(words.text[joined.end() :], int(joined[1].replace("−", "-"))))
    return Posed(*read_range(words.text))


def read_puzzle_options(puzzle: str, rules: str = "", in_order: bool = False, target: int | None = None) -> Posed:
    """Reads slash options that hold the whole puzzle in one text, such as `24 with 3388`."""
    option_rules = _combine_rules(rules, in_order)
    first, last = read_range(puzzle, target, rules=option_rules)
    return Posed(replace(first, rules=first.rules | option_rules), last)


def read_make_options(target: str, numbers: str, rules: str = "", in_order: bool = False) -> Posed:
    """Reads the options of `/make`, which has the target and the numbers in separate fields."""
    typed_rules, numbers = split_rules(numbers[: MAX_TEXT + 1])  # One character over, so a long text is still refused.
    first, last = read_targets(target)
    return Posed(Puzzle(read_hand(numbers), first, _combine_rules(rules, in_order) | (typed_rules or CLASSIC)), last)


def require_one_target(posed: Posed) -> Puzzle:
    if len(posed.targets) > 1:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return posed.puzzle


def read_one_target(typed: str) -> int:
    first, last = read_targets(typed)
    if first != last:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return first


def _combine_rules(rules: str, in_order: bool) -> Rules:
    return read_rules(rules) | ("in order" if in_order else CLASSIC)
