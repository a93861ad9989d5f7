"""Builds a survey's chart and CSV table."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import solver
from bot.ui import pictures
from solver import Hand, Profile, Survey


class SurveyResult(NamedTuple):
    """A survey that was not counted has only `solvable` and `table`."""

    solvable: int
    table: bytes
    hands: Sequence[Hand] = ()  # Each row of the table ends in a solution for one of these.
    single_pattern: int = 0
    famously_hard: Sequence[Hand] = ()
    chart: bytes = b""


def decide(asked: Survey) -> SurveyResult:
    hands = asked.list_hands()
    found = solver.solvable(hands, asked.target, rules=asked.rules)
    rows = ([_format_hand(hand), int(is_solvable)] for hand, is_solvable in zip(hands, found, strict=True))
    return SurveyResult(sum(found), _write_table(["hand", "solvable"], rows))


def count(asked: Survey, labels: list[str]) -> SurveyResult:
    hands = solver.survey(asked.target, asked.lowest, asked.highest, size=asked.size, rules=asked.rules)
    by_patterns = Counter(hand.patterns for hand in hands)
    return SurveyResult(
        len(hands) - by_patterns[0],
        _write_table(["hand", "ways", "patterns", "stars", "famously_hard", "solution"], map(_format_row, hands)),
        [hand.numbers for hand in hands],
        by_patterns[1],
        [hand.numbers for hand in hands if hand.famously_hard],
        pictures.draw_chart(by_patterns, *labels),
    )


def _format_hand(numbers: Hand) -> str:
    """The spaces make a spreadsheet treat the cell as text, so it keeps leading zeros and sees no dates."""
    return " ".join(map(str, numbers))


def _format_row(hand: Profile) -> list[object]:
    solution = solver.pretty(hand.easiest) if hand.easiest else ""
    stars = solver.stars(hand.difficulty) or ""
    return [_format_hand(hand.numbers), hand.ways, hand.patterns, stars, int(hand.famously_hard), solution]


def _write_table(header: list[str], rows: Iterable[Iterable[object]]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(header)
    writer.writerows(rows)
    return table.getvalue().encode("utf-8-sig")
