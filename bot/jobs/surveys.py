"""Builds a survey's chart and CSV table."""

import csv
import io
from collections import Counter
from typing import NamedTuple

import solver
from bot.ui import pictures
from solver import Hand


class SurveyResult(NamedTuple):
    hands_by_patterns: dict[int, int]
    famously_hard: list[Hand]
    table: bytes
    hands: list[Hand]  # Each row of the table has one hand here.
    chart: bytes


def survey(target: int, lowest: int, highest: int, labels: list[str]) -> SurveyResult:
    hands = solver.survey(target, lowest, highest)
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["hand", "ways", "patterns", "stars", "famously_hard", "solution"])
    for hand in hands:
        # The spaces make a spreadsheet treat these two cells as text, so it keeps leading zeros and sees no dates.
        numbers = " ".join(map(str, hand.numbers))
        solution = solver.pretty(hand.easiest) if hand.easiest else ""
        stars = solver.stars(hand.difficulty) if hand.ways else ""
        writer.writerow([numbers, hand.ways, hand.patterns, stars, int(hand.famously_hard), solution])
    famous = [hand.numbers for hand in hands if hand.famously_hard]
    by_patterns = Counter(hand.patterns for hand in hands)
    content, chart = table.getvalue().encode("utf-8-sig"), pictures.draw_chart(by_patterns, *labels)
    return SurveyResult(by_patterns, famous, content, [hand.numbers for hand in hands], chart)
