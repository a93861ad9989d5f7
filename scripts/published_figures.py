"""Reproduces the figures in docs/algorithm.md that were found without this solver. Exits 1 if any differs.

uv run python scripts/published_figures.py [NAME ...]
"""

import sys
import time
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations, combinations_with_replacement, count, product

import solver
from solver.deal_spec import TILES
from solver.engines.choice import Solver
from solver.errors import Deadline

# Tickets that make 10, in any order and in order, by an independent exact search.
TICKETS = {
    "minus": (8_147, 6_891),
    "joins": (8_899, 6_341),
    "powers": (9_161, 7_014),
    "joins powers": (9_607, 7_372),
    "factorials": (9_799, 8_947),
    "roots": (8_920, 8_290),
}


def tickets(rules: str) -> tuple[int, int]:
    in_any_order = cache(lambda hand: solver.solve(hand, rules=rules) is not None)
    hands = list(product(range(10), repeat=4))
    return (
        sum(in_any_order(tuple(sorted(hand))) for hand in hands),
        sum(solver.solve(hand, ordered=True, rules=rules) is not None for hand in hands),
    )


def countdown() -> tuple[int, int]:
    """Tile sets that reach 947, and all tile sets: github.com/andywarduk/countdown_numbers."""
    hands = set(combinations(sorted(TILES), 6))
    return sum(solver.solve(hand, 947, rules="countdown") is not None for hand in hands), len(hands)


def countdown_games() -> int:
    """Tile sets times targets from 100 to 999 that can be solved: github.com/andywarduk/countdown_numbers."""
    return sum(len(solver.reach(hand, 100, 999, rules="countdown")) for hand in set(combinations(sorted(TILES), 6)))


def all_ten() -> tuple[int, int]:
    """Hands of digits 1 to 9 that miss a target from 1 to 10, and all such hands: github.com/BP4769/All10."""
    hands = list(combinations_with_replacement(range(1, 10), 4))
    return sum(None in solver.solve_range(hand, 1, 10, rules="joins").values() for hand in hands), len(hands)


def missed_by_1234() -> list[int]:
    """From 0 to 100: puzzling.stackexchange.com, question 118708."""
    return sorted(set(range(101)) - solver.reach([1, 2, 3, 4], 0, 100, rules="powers roots factorials"))


def first_missed() -> list[int]:
    """By the numbers 1 to n: OEIS A071794."""
    hands = (range(1, size + 1) for size in range(1, 6))
    return [next(n for n in count(1) if solver.solve(hand, n, rules="spare powers") is None) for hand in hands]


def hectoc() -> int:
    """Hands with no solution, which it also prints: github.com/seism0saurus/hectoc."""
    rules, unsolved = solver.Rules.of("hectoc"), 0
    for hand in product(range(1, 10), repeat=6):
        # `solve` would go on to look for the solution that bends the rules least.
        if not Solver(hand, rules, Deadline(solver.SECONDS)).reaches(100):
            print("".join(map(str, hand)), flush=True)
            unsolved += 1
    return unsolved


FIGURES: dict[str, tuple[Callable[[], object], object]] = {
    **{rules: (partial(tickets, rules), counts) for rules, counts in TICKETS.items()},
    "countdown": (countdown, (9_017, 13_243)),
    "countdown-games": (countdown_games, 10_871_986),
    "all-ten": (all_ten, (119, 495)),
    "1234": (missed_by_1234, [85, 86, 93]),
    "first-missed": (first_missed, [2, 4, 11, 34, 178]),
    "hectoc": (hectoc, 166),
}


def main() -> int:
    differences = 0
    for name in sys.argv[1:] or FIGURES:
        work, expected = FIGURES[name]
        start, found = time.process_time(), work()
        differences += found != expected
        outcome = "as published" if found == expected else f"but {expected} was published"
        print(f"{name}: {found}, {outcome} ({time.process_time() - start:.0f} s)", flush=True)
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())
