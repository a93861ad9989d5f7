"""Turns a record into a puzzle and an answer. Raises ValueError, with the reason, rather than guess."""

import re
from typing import NamedTuple

import solver
from bot.cli.batch.files import Fields, field_name
from solver import CARDS, CLASSIC, Hand, InputError, Problem, Puzzle, Rules

_TARGET = re.compile(r"[-+]?(?:[0-9]{1,20}|[0-9]{1,3}(?:,[0-9]{3}){1,5})")
_LIST_NUMBER = re.compile(r"^\s*[0-9]+[.)]\s+")
_GAP = re.compile(r"(?<=\d)\D+(?=\d)")


class Defaults(NamedTuple):
    """What the options give to a record that has none."""

    target: int | None = None
    rules: Rules = CLASSIC


def read_words(words: str, defaults: Defaults) -> Puzzle:
    words = _LIST_NUMBER.sub("", words)
    puzzle = solver.read_puzzle(words, rules=defaults.rules, otherwise=defaults.target)
    gaps = [re.sub(" +", " ", gap) for gap in _GAP.findall(words)]
    is_one_list = len(gaps) == len(puzzle.numbers) - 1 > 1 and not any(map(str.isalpha, "".join(gaps)))
    if is_one_list:  # No number was taken as the target, though one at either end may be meant as it.
        stands_out = (
            defaults.target in (None, puzzle.numbers[-1]) and len(gaps) > 3 and puzzle.numbers[-1] > max(CARDS.values())
        )
        if stands_out or gaps[-1] not in gaps[:-1]:
            raise InputError(Problem.TARGET_OR_NUMBER, found=str(puzzle.numbers[-1]))
        if gaps[0] not in gaps[1:]:
            raise InputError(Problem.TARGET_OR_NUMBER, found=str(puzzle.numbers[0]))
    return puzzle


def split_answer(words: str) -> tuple[str, str]:
    """Splits `ANSWER for PUZZLE`, and its Japanese form, into the answer and the puzzle's words."""
    if len(words) > 2 * solver.MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=2 * solver.MAX_TEXT)
    scanner = solver.Scanner(words)
    if "for" in scanner.codes and scanner.quote([place := scanner.codes.index("for")]).isascii():
        marker = scanner.locate([place])
        return words[: marker.start].strip(), words[marker.stop :]
    if markers := scanner.find("used"):  # Japanese puts the puzzle first.
        marker = scanner.locate(markers[-1].places)
        return words[marker.stop :].strip(), words[: marker.start]
    raise ValueError("name the puzzle after 'for', as in: '8/(3-8/3)' for 24 with 3388")


def name_fields(fields: Fields) -> Fields:
    """The fields that have a meaning and are not empty, under their usual names."""
    named: Fields = {}
    for key, value in fields.items():
        is_given = (name := field_name(key)) and value is not None and str(value).strip()
        if name and is_given and named.setdefault(name, value) != value:
            raise ValueError(f"the record has two values for {name!r}")
    return named


def read_fields(named: Fields, defaults: Defaults) -> Puzzle:
    if "numbers" not in named:
        raise ValueError("the record has no 'numbers'")
    target = read_target(str(named["target"])) if "target" in named else defaults.target
    if target is None:
        raise ValueError("the record has no 'target': add one, or give --target")
    rules = named.get("rules", defaults.rules)
    if not isinstance(rules, Rules):
        rules = solver.read_rules(", ".join(map(str, rules)) if isinstance(rules, list) else str(rules))
    return Puzzle(_read_numbers(named["numbers"]), target, rules)


def read_target(text: str) -> int:
    """Takes only a plain number, since a spreadsheet may mean −2 by `(2)` or by `2-`."""
    if not _TARGET.fullmatch(plain := _drop_zero_decimals(solver.fold(text))):
        raise ValueError(f"the target must be a whole number such as 24 or -3, not {text[:20]!r}")
    return solver.checked_target(int(plain.replace(",", "")))


def _read_numbers(numbers: object) -> Hand:
    if not isinstance(numbers, list):
        return solver.read_hand(str(numbers))
    texts = [_drop_zero_decimals(str(number)).lower() for number in numbers]
    for text in texts:
        if not text.isdecimal() and text not in CARDS:
            raise InputError(Problem.NOT_WHOLE, found=text[:20])
    return tuple(CARDS.get(text) or int(text) for text in texts)


def _drop_zero_decimals(text: str) -> str:
    """Data frames write 24 as 24.0. Three zeros are left, since 1.000 may mean a thousand."""
    return re.sub(r"(?<=[0-9])\.00?$", "", text.strip())
