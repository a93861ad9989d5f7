"""Times each feature through the library and through `make10 chat`, beside a brute force.

uv run python -m benchmarks.solving [SEED]
"""

import math
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations_with_replacement, product
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import solver
from benchmarks import baseline
from solver.deal_spec import TILES

BRUTE_FORCE_SECONDS = 10  # For each row.


class Case(NamedTuple):
    library: Callable[[], object]
    message: str
    brute_force: Callable[[float], object] | None = None


def cases(feature: str, hand: list[int], target: int) -> Case:
    puzzle = f"{target} with {' '.join(map(str, hand))}"
    solve, patterns = partial(baseline.solve, hand, target), partial(baseline.patterns, hand, target)
    match feature.split()[0]:
        case "solve":
            return Case(partial(solver.solve, hand, target), f"!make {puzzle}", solve)
        case "ordered":
            return Case(partial(solver.solve, hand, target, ordered=True), f"!make {puzzle} in order")
        case "count" | "ways" as name:
            return Case(partial(getattr(solver, name), hand, target), f"!{name} {puzzle}", patterns)
        case "hint":
            return Case(partial(solver.hints, hand, target), f"!hint {puzzle}", solve)
        case "targets":
            return Case(partial(solver.reach, hand, 1, 100), f"!targets {puzzle.split(' ', 1)[1]}")
        case "range":
            brute_force = partial(baseline.reachable, hand, range(1, 101))
            return Case(
                partial(solver.solve_range, hand, 1, 100), f"!make 1-100 {puzzle.split(' ', 1)[1]}", brute_force
            )
    answer = "+".join(map(str, hand))
    return Case(partial(solver.check, answer, hand, target), f"!check {answer} for {puzzle}")


def house_case(feature: str, hand: list[int], target: int, rules: str) -> Case:
    numbers = f"with {' '.join(map(str, hand))} {rules}"
    match feature.split()[0]:
        case "solve":
            return Case(partial(solver.solve, hand, target, rules=rules), f"!make {target} {numbers}")
        case "steps":
            return Case(partial(solver.solve, hand, target, rules=rules), f"!steps {target} {numbers}")
        case "hint":
            return Case(partial(solver.hints, hand, target, rules=rules), f"!hint {target} {numbers}")
        case "targets":
            return Case(partial(solver.reach, hand, 1, 100, rules=rules), f"!targets 1-100 {numbers}")
        case "range":
            return Case(partial(solver.solve_range, hand, 1, 100, rules=rules), f"!make 1-100 {numbers}")
    answer = "+".join(map(str, hand))
    return Case(partial(solver.check, answer, hand, target, rules=rules), f"!check {answer} for {target} {numbers}")


def house_rows(rng: random.Random) -> Iterator[tuple[str, str, list[Case]]]:
    """Each preset on a small hand and a large one. A far target is tried only where the search must finish."""
    presets = {"countdown": (6, 9), "hectoc": (6, 9), "anything": (4, 8), "year": (4, 6), "spare": (6, 8)}
    features = "solve", "solve (far target)", "steps", "hint", "range of 100", "targets", "check"
    for rules, sizes in presets.items():
        usual = sizes[0]
        for feature, size in product(features, sizes):
            if size > usual and ("far" in feature or feature == "hint"):
                continue
            drawn = []
            for _ in range(10 if size == usual else 3):
                hand = rng.sample(TILES, size) if rules == "countdown" else rng.choices(range(1, 10), k=size)
                near = range(101, 1_000) if rules == "countdown" else range(10, 101)
                drawn.append(
                    house_case(feature, hand, rng.choice(range(10**5, 10**6) if "far" in feature else near), rules)
                )
            yield f"`{rules}`: {feature}", str(size), drawn


def komachi(target: int) -> Case:
    return Case(partial(solver.ways, range(1, 10), target, rules="komachi"), f"!ways target {target} komachi")


def survey(target: int, lowest: int, highest: int) -> Case:
    def brute_force(deadline: float) -> object:
        hands = combinations_with_replacement(range(lowest, highest + 1), 4)
        return [baseline.patterns(list(hand), target, deadline) for hand in hands]

    return Case(
        partial(solver.survey, target, lowest, highest), f"!survey {target} with {lowest}-{highest}", brute_force
    )


def rows(rng: random.Random) -> Iterator[tuple[str, str, list[Case]]]:
    features = {
        "solve": [4, 5, 6, 7, 8, 9, 10],
        "solve (far target)": [6, 7, 8, 9, 10],
        "ordered (far target)": [4, 10],
        "count": [4, 5, 6],
        "count (worst found)": [6],
        "ways": [4, 5, 6],
        "range of 100": [4, 6, 9],
        "targets": [4, 6, 7, 9],
        "check": [4, 10],
        "hint": [4, 5, 6],
    }
    for feature, sizes in features.items():
        for size in sizes:
            drawn = []
            for _ in range({4: 40, 5: 20, 6: 10, 7: 6, 10: 2}.get(size, 3)):
                hand, target = rng.sample(range(1, 14) if size == 4 else range(2, 26), size), rng.randint(10, 100)
                if "far" in feature:
                    target = rng.randint(1, 4) * min(math.prod(hand), 10**9) // 16 + 1
                if "worst" in feature:
                    hand, target = [0, *rng.sample(range(1000, 10_000), size - 1)], 0
                drawn.append(cases(feature, hand, target))
            yield feature, str(size), drawn[:3] if "worst" in feature else drawn
    yield "`komachi`: ways", "9", [komachi(rng.randrange(50, 150)) for _ in range(6)]
    yield "survey", "0–9", [survey(10, 0, 9)]
    yield "survey", "1–15", [survey(24, 1, 15)]


def bulk_rows(rng: random.Random) -> Iterator[tuple[str, float]]:
    """The work that only the library does, with its seconds."""
    for size, pool in (4, range(1, 14)), (5, range(1, 14)), (6, range(10)):
        hands, target = list(combinations_with_replacement(pool, size)), rng.randrange(10, 60)
        yield (
            f"`solvable`: {len(hands):,} hands of {size}, for {target}",
            timed(partial(solver.solvable, hands, target)),
        )
    for words in "target 1000-9999", "5 numbers 1-100 target 9999991", "6 numbers anything target 99991":
        yield f"`deal`: {words}", timed(partial(solver.deal, solver.read_deal(words), seed=rng.random()))


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    rng = random.Random(sys.argv[1] if len(sys.argv) > 1 else "0")
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("make10"), "chat", "--language", "en"]
        environment = os.environ | {"DATABASE_URL": f"sqlite:///{folder}/make10.db", "XDG_CACHE_HOME": folder}
        one_message = partial(subprocess.run, [*command, "!make10 3478"], env=environment, capture_output=True)
        print(f"`make10 chat '!make10 3478'`, start to exit: {min(timed(one_message) for _ in range(4)):.2f} s\n")
        with subprocess.Popen(command, env=environment, stdin=-1, stdout=-1, encoding="utf-8", bufsize=1) as chat:

            def ask(message: str) -> None:
                assert chat.stdin and chat.stdout
                print(message, file=chat.stdin)
                reply = list(iter(chat.stdout.readline, "\n"))
                assert not reply[0].startswith(("⚠", "⌛")), reply

            for size in range(4, 11):  # Imports and index tables are made once for each process.
                solver.solve([7] * size, 10**6 + 3)
                ask(f"!make 7 with {'7' * size}")
            print("| feature | numbers | library, ms | chat, ms | brute force, ms | library's lead |")
            print("| --- | --- | ---: | ---: | ---: | ---: |")
            for feature, size, drawn in chain(rows(rng), house_rows(rng)):
                library = mean(timed(case.library) for case in drawn)
                chatting = mean(timed(partial(ask, case.message)) for case in drawn)
                times = f"{library * 1e3:,.2f} | {chatting * 1e3:,.1f} | {compared(drawn, library)}"
                print(f"| {feature} | {size} | {times} |", flush=True)
    for work, seconds in bulk_rows(rng):
        print(f"{work}: {seconds * 1e3:,.0f} ms")


def compared(drawn: list[Case], library: float) -> str:
    if not all(case.brute_force for case in drawn):
        return " | "
    deadline = time.perf_counter() + BRUTE_FORCE_SECONDS
    try:
        seconds, over = mean(timed(partial(case.brute_force, deadline)) for case in drawn), ""
    except TimeoutError:
        seconds, over = BRUTE_FORCE_SECONDS / len(drawn), "over "
    return f"{over}{seconds * 1e3:,.0f} | {over}{seconds / library:,.0f}×"


if __name__ == "__main__":
    main()
