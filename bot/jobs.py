"""What workers do. Results are small, because the event loop has to unpickle them."""

import csv
import io
import random
from collections import Counter
from contextlib import suppress
from itertools import combinations_with_replacement
from typing import NamedTuple

import solver
from bot.ui import pictures
from solver import MAX_TO_RATE, SECONDS, Expression, Hand, Hint, Puzzle

_NEAREST_SECONDS = 0.05  # For a large hand, where it may take any number of searches.


class Solved(NamedTuple):
    """`ways` and `stars` are 0 where working them out would hold the reply up."""

    solution: str
    ways: int = 0
    stars: int = 0


class Impossible(NamedTuple):
    nearest: int | None = None
    solution: str = ""


class Surveyed(NamedTuple):
    hands_by_patterns: dict[int, int]
    famously_hard: list[Hand]
    table: bytes
    chart: bytes


def solve(puzzle: Puzzle) -> Expression | None:
    return solver.solve(puzzle.numbers, puzzle.target, ordered=puzzle.ordered)


def make(puzzle: Puzzle) -> Solved | Impossible:
    numbers, target, ordered = puzzle.numbers, puzzle.target, puzzle.ordered
    if len(numbers) <= MAX_TO_RATE:
        found = solver.profile(numbers, target, ordered=ordered)
        if found.easiest:
            return Solved(str(found.easiest), found.ways, solver.stars(found.difficulty))
    elif solution := solve(puzzle):
        return Solved(str(solution))
    with suppress(solver.GaveUp):
        seconds = SECONDS if len(numbers) <= MAX_TO_RATE else _NEAREST_SECONDS
        nearest = solver.nearest(numbers, target, ordered=ordered, seconds=seconds)
        return Impossible(int(nearest.value), str(nearest))
    return Impossible()


def make_range(puzzle: Puzzle, last: int) -> dict[int, str | None]:
    found = solver.solve_range(puzzle.numbers, puzzle.target, last, ordered=puzzle.ordered)
    return {target: str(solution) if solution else None for target, solution in found.items()}


def count(puzzle: Puzzle) -> solver.Count:
    return solver.count(puzzle.numbers, puzzle.target, ordered=puzzle.ordered)


def some_ways(puzzle: Puzzle, start: int, stop: int) -> tuple[int, list[str]]:
    """How many ways there are, and a slice of them."""
    ways = solver.ways(puzzle.numbers, puzzle.target, ordered=puzzle.ordered)
    return len(ways), list(map(str, ways[start:stop]))


def named_ways(numbers: Hand) -> dict[str, str]:
    """The easiest solution of each way to make 10, by the way's id, easiest first."""
    return {solver.way_id(way): str(way) for way in solver.ways(numbers)}


def stars(numbers: Hand) -> int:
    return solver.stars(solver.difficulty(numbers))


def equivalents(expression: Expression) -> list[str]:
    return list(map(str, solver.equivalents(expression)))


def hints(puzzle: Puzzle) -> list[Hint]:
    return solver.hints(puzzle.numbers, puzzle.target, ordered=puzzle.ordered)


def survey(target: int, lowest: int, highest: int) -> Surveyed:
    hands = solver.survey(target, lowest, highest)
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["hand", "ways", "patterns", "stars", "famously_hard"])
    for hand in hands:
        stars = solver.stars(hand.difficulty) if hand.ways else ""
        # With spaces in it, a spreadsheet takes the hand for text and keeps its leading zeros.
        writer.writerow([" ".join(map(str, hand.numbers)), hand.ways, hand.patterns, stars, int(hand.famously_hard)])
    famous = [hand.numbers for hand in hands if hand.famously_hard]
    by_patterns = Counter(hand.patterns for hand in hands)
    return Surveyed(by_patterns, famous, table.getvalue().encode(), pictures.chart(by_patterns))


def tickets_by_difficulty() -> list[Hand]:
    """The solvable four-digit hands that are not famously hard, easiest first."""
    fair = (hand for hand in solver.survey() if hand.ways and not hand.famously_hard)
    return [hand.numbers for hand in sorted(fair, key=lambda hand: hand.difficulty)]


def deal_round(target: int, pool: range, stars: range, barred: list[Hand], seed: float) -> tuple[Hand, int] | None:
    """A solvable hand and its stars: within `stars`, if the target has such a hand."""
    rng = random.Random(seed)
    hands = [hand for hand in combinations_with_replacement(pool, 4) if hand not in barred]
    rng.shuffle(hands)
    best, least_miss = None, 5
    for hand in filter(lambda hand: solver.solve(hand, target), hands):
        rating = solver.stars(solver.difficulty(hand, target))
        if (miss := min(abs(rating - wanted) for wanted in stars)) < least_miss:
            best, least_miss = (tuple(rng.sample(hand, 4)), rating), miss
        if not miss:
            break
    return best
