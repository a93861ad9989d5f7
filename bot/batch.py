"""`make10 solve`, `check` and `deal`, for scripts and worksheets. They need only the solver."""

import json
import random
import sys
from collections.abc import Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

import solver
from solver import MAX_TEXT, GaveUp, InputError, Puzzle, Reason

_LONGEST_LINE = 4 * MAX_TEXT


class Status(IntEnum):
    """The exit status. A batch exits with the highest of its lines."""

    YES = 0
    NO = 1
    UNREADABLE = 2
    GAVE_UP = 3


class Result(NamedTuple):
    status: Status
    text: str
    fields: dict[str, object]


def solve(words: str, *, as_json: bool) -> Status:
    if words != "-":
        return _print(_solve(words), as_json=as_json)
    worst = Status.YES
    for line in _read_lines():
        result = _solve(line)
        # Each line of input gets a line of output, even a bad one, so that the two can be paired.
        print(_format(result, as_json=as_json), flush=True)
        worst = max(worst, result.status)
    return worst


def check(words: str, *, as_json: bool) -> Status:
    return _print(_check(words), as_json=as_json)


def deal(words: str, count: int, seed: str | None, *, as_json: bool) -> Status:
    rng, dealt = random.Random(seed), list[Result]()
    try:
        wanted, hands = solver.read_deal(words), list[solver.Hand]()
        while len(dealt) < count and (puzzle := solver.deal(wanted, avoid=hands, seed=rng.random())):
            hands.append(puzzle.numbers)
            dealt.append(_solve(str(puzzle)))
    except (InputError, GaveUp) as error:
        return _print(_failure(error, words), as_json=as_json)
    if as_json:
        for result in dealt:
            print(_format(result, as_json=True))
    elif dealt:
        _print_worksheet(wanted, hands, dealt)
    if len(dealt) < count:
        print(f"make10: found only {len(dealt)} different puzzles of that kind", file=sys.stderr)
        return Status.NO
    return max(result.status for result in dealt)


def _print_worksheet(wanted: solver.Deal, hands: list[solver.Hand], dealt: list[Result]) -> None:
    width = len(str(len(dealt)))
    if wanted.rules:
        print(f"Rules: {wanted.rules}\n")
    for number, (hand, result) in enumerate(zip(hands, dealt, strict=True), 1):
        print(f"{number:>{width}}. Make {result.fields['target']} with {' '.join(map(str, hand))}")
    print("\nAnswers\n")
    for number, result in enumerate(dealt, 1):
        print(f"{number:>{width}}. {result.text}")


def _read_lines() -> Iterator[str]:
    """Yields each line that is not blank. Only the start of a very long line is kept, which is enough to refuse it."""
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as stream:
        for line in iter(partial(stream.readline, _LONGEST_LINE), ""):
            rest = line
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                rest = stream.readline(_LONGEST_LINE)
            if len(line) == _LONGEST_LINE:
                yield line
            elif line.strip():
                yield line.strip()


def _solve(words: str) -> Result:
    try:
        puzzle = solver.read_puzzle(words)
        solution = solver.solve(puzzle)
    except (InputError, GaveUp) as error:
        return _failure(error, words)
    if solution:
        return Result(Status.YES, f"{solution} = {puzzle.target}", {**_fields(puzzle), "solution": str(solution)})
    text = "no solution within the search's limits" if puzzle.rules.has_limits else "no solution"
    return Result(Status.NO, text, {**_fields(puzzle), "solution": None})


def _check(words: str) -> Result:
    scanner = solver.Scanner(words)
    if "for" in scanner.codes and scanner.quote([place := scanner.codes.index("for")]).isascii():
        marker = scanner.locate([place])
        answer, puzzle_words = words[: marker.start], words[marker.stop :]
    elif markers := scanner.find("used"):  # Japanese puts the puzzle first.
        marker = scanner.locate(markers[-1].places)
        puzzle_words, answer = words[: marker.start], words[marker.stop :]
    else:
        return _failure(ValueError("name the puzzle after 'for', as in: '8/(3-8/3)' for 24 with 3388"), words)
    try:
        puzzle = solver.read_puzzle(puzzle_words)
    except InputError as error:
        return _failure(error, words)
    verdict = solver.check(answer, puzzle)
    if verdict.error:
        return _failure(verdict.error, words)
    fields = {**_fields(puzzle), "correct": verdict.correct, "reason": verdict.reason.value}
    if verdict.reason is Reason.UNDECIDED:
        return Result(Status.GAVE_UP, str(verdict), {**fields, "correct": None})
    return Result(Status.YES, "correct", fields) if verdict else Result(Status.NO, f"wrong: {verdict}", fields)


def _fields(puzzle: Puzzle) -> dict[str, object]:
    return {"numbers": puzzle.numbers, "target": puzzle.target, "rules": str(puzzle.rules)}


def _failure(error: ValueError | GaveUp, words: str) -> Result:
    status = Status.GAVE_UP if isinstance(error, GaveUp) else Status.UNREADABLE
    return Result(status, f"error: {error}", {"input": words[:MAX_TEXT], "error": str(error)})


def _format(result: Result, *, as_json: bool) -> str:
    return json.dumps(result.fields) if as_json else result.text


def _print(result: Result, *, as_json: bool) -> Status:
    is_error = "error" in result.fields and not as_json
    print(_format(result, as_json=as_json), file=sys.stderr if is_error else sys.stdout)
    return result.status
