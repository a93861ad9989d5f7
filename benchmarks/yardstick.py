"""Times `solver.solve` beside an independent exact solver in C++, which it compiles with g++.

uv run python -m benchmarks.yardstick [SEED]
"""

import math
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import combinations_with_replacement
from pathlib import Path

import solver
from solver import Puzzle
from solver.deal_spec import TILES

HANDS = {5: 200, 6: 20, 7: 8, 8: 3, 9: 2, 10: 1}
LARGEST_FOR_THE_YARDSTICK = 8  # Nine numbers take it minutes.


def far_puzzles(rng: random.Random, size: int) -> list[Puzzle]:
    """Few of these have a solution, so the whole search runs."""
    hands = [rng.sample(range(2, 26), size) for _ in range(HANDS[size])]
    tops = [min(math.prod(hand) // 4, 10**9) for hand in hands]
    return [Puzzle(hand, rng.randrange(top // 4, top)) for hand, top in zip(hands, tops, strict=True)]


def house_puzzles(rng: random.Random) -> dict[str, list[Puzzle]]:
    """Only those of these that have no solution are timed."""
    return {
        "countdown": [Puzzle(rng.sample(TILES, 6), rng.randrange(101, 1_000), "countdown") for _ in range(1_500)],
        "hectoc": [Puzzle(rng.choices(range(1, 10), k=6), rng.randrange(10**4, 10**5), "hectoc") for _ in range(40)],
        "anything": [Puzzle(rng.sample(range(2, 10), 4), rng.randrange(10**5, 10**6), "anything") for _ in range(20)],
    }


def ours(puzzles: list[Puzzle]) -> list[tuple[float, bool]]:
    """The processor time that each puzzle takes, and whether it has a solution."""
    warm_up = range(1, len(puzzles[0].numbers) + 1)
    solver.solve(warm_up, math.prod(warm_up), rules=puzzles[0].rules)  # A far target loads what the others need.
    results = []
    for puzzle in puzzles:
        start = time.thread_time()  # The threads that NumPy starts spin for a while, and no search uses them.
        solution = solver.solve(puzzle.numbers, puzzle.target, rules=puzzle.rules, seconds=120)
        results.append((time.thread_time() - start, solution is not None))
    return results


def table_rows(rng: random.Random) -> list[tuple[str, Callable[[Puzzle], object], list[Puzzle], int]]:
    """Each is a name, the work, its puzzles, and the size of hand whose time in the yardstick it is held against."""
    near = [Puzzle(rng.sample(range(1, 14), 5), rng.randrange(10, 100)) for _ in range(200)]
    beyond = [Puzzle(rng.sample(range(1, 14), 6), rng.randrange(10**5, 10**6)) for _ in range(20)]
    deals = house_puzzles(rng)["countdown"]
    return [
        ("5 numbers, the easiest solution", solver.solve, near, 5),
        ("6 numbers, the nearest to a far target", solver.nearest, beyond, 6),
        ("`countdown`, the nearest", solver.nearest, [deal for deal in deals if not solver.solve(deal)], 6),
        ("`countdown`, all 899 targets", lambda deal: solver.reach(deal, 101, 999), deals[:200], 6),
    ]


def time_each(work: Callable[[Puzzle], object], puzzles: list[Puzzle]) -> list[float]:
    """The first puzzle only warms up."""
    times = []
    for puzzle in puzzles:
        start = time.thread_time()
        work(puzzle)
        times.append(time.thread_time() - start)
    return times[1:]


def _seconds_in_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def theirs(binary: Path, puzzles: list[Puzzle]) -> tuple[float, list[bool]]:
    lines = "".join(" ".join(map(str, (puzzle.target, *puzzle.numbers))) + "\n" for puzzle in puzzles)
    start = _seconds_in_children()
    printed = subprocess.run([binary], input=lines, text=True, capture_output=True, check=True).stdout
    return (_seconds_in_children() - start) / len(puzzles), [word == "1" for word in printed.split()]


def main() -> None:
    rng = random.Random(sys.argv[1] if len(sys.argv) > 1 else "0")
    drawn = {4: [Puzzle(hand) for hand in combinations_with_replacement(range(10), 4)]}
    drawn |= {size: far_puzzles(rng, size) for size in HANDS}
    print("| search | `solver.solve`, ms | yardstick, ms | on numbers | times as fast |\n| --- |" + " ---: |" * 4)
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder) / "yardstick"
        subprocess.run(["g++", "-O2", "-std=c++17", Path(__file__).with_suffix(".cpp"), "-o", binary], check=True)
        yardstick = {}

        def row(name: str, times: list[float], size: int) -> None:
            mean, other = sum(times) / len(times), yardstick[size]
            print(f"| {name} | {mean * 1e3:,.3f} | {other * 1e3:,.3f} | {size} | {other / mean:.2f} |")

        for size, puzzles in drawn.items():
            times, solved = zip(*ours(puzzles), strict=True)
            if size <= LARGEST_FOR_THE_YARDSTICK:
                yardstick[size], expected = theirs(binary, puzzles)
                assert list(solved) == expected, "the two solvers disagree"
            row(f"{size} numbers", list(times), min(size, LARGEST_FOR_THE_YARDSTICK))
        for name, puzzles in house_puzzles(rng).items():
            row(f"`{name}`", [seconds for seconds, solved in ours(puzzles) if not solved], 6)
        for name, work, puzzles, size in table_rows(rng):
            row(name, time_each(work, puzzles), size)


if __name__ == "__main__":
    main()
